/** The keyboard, and the buttons that act on the view and the selection. */
import type { Session } from '../session.js';
import type { Camera } from '../view/camera.js';
import { attempt, element, on, showMessage } from './page.js';
import type { Toolbox } from './toolbox.js';

const PAN_PIXELS = 80;
const ZOOM_FACTOR = 1.5;

const BUTTON_KEYS: Record<string, string> = {
    ' ': 'pause',
    ',': 'back',
    '.': 'step',
    s: 'stop',
    '+': 'zoom-in',
    '=': 'zoom-in',
    '-': 'zoom-out',
};
const PAN_KEYS: Record<string, [number, number]> = {
    arrowleft: [1, 0],
    arrowright: [-1, 0],
    arrowup: [0, 1],
    arrowdown: [0, -1],
};

export function wireButtons(session: Session, camera: Camera): void {
    on('zoom-in', 'click', camera.zoom.bind(camera, ZOOM_FACTOR, undefined));
    on('zoom-out', 'click', camera.zoom.bind(camera, 1 / ZOOM_FACTOR, undefined));
    on('zoom-fit', 'click', camera.fit.bind(camera, undefined));
    on('dismiss', 'click', showMessage.bind(null, ''));
    on('stop', 'click', () => {
        session.act({ do: 'stop', units: session.selected.map(({ name }) => name) });
    });
    on('ally', 'click', () => {
        session.act({
            do: 'ally',
            owners: [...new Set(session.selected.map(({ unit }) => session.world.getUnit(unit).owner))],
        });
    });
}

/** A control keeps the keys that mean something to it. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
    if (!(target instanceof HTMLElement) || target === document.body) return false;
    return target.matches('select, [type=number]') || key === ' ' || key.startsWith('Arrow');
}

export function wireKeys(session: Session, camera: Camera, toolbox: Toolbox): void {
    // A control that was clicked lets go of the keys, so that Space still pauses.
    addEventListener('pointerup', () =>
        setTimeout(() => document.querySelector<HTMLElement>(':focus:not(select, [type=number])')?.blur()),
    );
    addEventListener('keydown', (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
        const key = event.key.toLowerCase();
        const [button, pan] = [BUTTON_KEYS[key], PAN_KEYS[key]];
        if (button) element(button, HTMLElement).click();
        else if (pan) camera.pan(pan[0] * PAN_PIXELS, pan[1] * PAN_PIXELS);
        else if (key === 'escape') toolbox.pick('select');
        else if (/^\d$/.test(key)) toolbox.pickByNumber(Number(key));
        else if (key === 'delete') {
            void attempt(() => {
                session.act(...session.selected.map(({ name }) => ({ do: 'remove' as const, name })));
            });
        } else return;
        event.preventDefault();
    });
}
