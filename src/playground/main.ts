/** The playground: puts the parts together, and runs the frames. */
import { Wc3locoError, type UnitArrays } from 'wc3loco';

import { FIRST_SCENE } from './scenes.js';
import { Session } from './session.js';
import { showClock, wireClock } from './ui/clock.js';
import { wireButtons, wireKeys } from './ui/keys.js';
import { element, explain, setText } from './ui/page.js';
import { showPoint, showSelection } from './ui/panel.js';
import { Pointer } from './ui/pointer.js';
import { Toolbox } from './ui/toolbox.js';
import { chosenRules, TopBar } from './ui/top-bar.js';
import { WHITE } from './view/palette.js';
import { View } from './view/view.js';

/** After a longer pause between frames, such as in a hidden tab, the play does not make up the time. */
const LONGEST_FRAME_SECONDS = 0.25;

const canvas = element('moving', HTMLCanvasElement);
const session = new Session(FIRST_SCENE, chosenRules());
const view = new View(element('still', HTMLCanvasElement), canvas);
const toolbox = new Toolbox();
const pointer = new Pointer(canvas, view.camera, session, toolbox);
new TopBar(session).wire();
wireClock(session);
wireButtons(session, view.camera);
wireKeys(session, view.camera, toolbox);

function drawPreview(): string | undefined {
    const { aim, box } = pointer;
    if (box) {
        view.pen.rect(box, { fill: WHITE, alpha: 0.15 });
        view.pen.rect(box, { stroke: WHITE, width: 1.5 });
    }
    try {
        return aim && !box ? toolbox.tool.preview?.(session, aim, view.pen) : undefined;
    } catch (error) {
        if (!(error instanceof Wc3locoError)) throw error;
        return explain(error);
    }
}

function show(): void {
    view.draw(session, element('routes', HTMLInputElement).checked);
    setText('preview', drawPreview() ?? '');
    const { target } = session;
    setText(
        'hint',
        target === undefined ? toolbox.tool.hint(session) : `Playing the same steps again, up to tick ${target}…`,
    );
    showSelection(session);
    showPoint(session, pointer.aim?.point);
    showClock(session);
}

/** A paused page is drawn again only when the user, the units or the view have changed. */
let shown: { units: UnitArrays; view: string } | undefined;
for (const type of ['pointermove', 'pointerup', 'pointerout', 'keydown', 'click', 'change']) {
    addEventListener(type, () => (shown = undefined));
}

let lastFrame: number | undefined;

function frame(now: number): void {
    requestAnimationFrame(frame);
    session.run(Math.min((now - (lastFrame ?? now)) / 1000, LONGEST_FRAME_SECONDS));
    lastFrame = now;
    if (session.paused && shown?.units === session.units && shown.view === view.camera.key) return;
    show();
    shown = { units: session.units, view: view.camera.key };
}

requestAnimationFrame(frame);
