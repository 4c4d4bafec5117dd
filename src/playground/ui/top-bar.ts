/** Scenes, the user's files, rules, and saving. */
import type { Source } from 'wc3loco';

import { fetchFiles, listDropped, listPicked, settingsOf, sortFiles, type GivenFile } from '../files.js';
import { saveScenario } from '../play/save.js';
import type { RuleChoice } from '../play/scenario.js';
import { SCENES, type Scene } from '../scenes.js';
import type { Session } from '../session.js';
import { attempt, check, checked, element, make, on, radios, setText, showMessage } from './page.js';
import { showNotes } from './panel.js';

const OWN_MAP_TIP = 'Zoom in, and add some units with the Unit tool.';

export function chosenRules(): RuleChoice {
    return { preset: checked('preset'), mover: checked('mover') } as RuleChoice;
}

export class TopBar {
    private readonly menu = element('scene', HTMLSelectElement);
    private scenes = SCENES;
    private current = 0;

    /** Kept for the next map. */
    private game: Source[] = [];

    constructor(private readonly session: Session) {}

    wire(): void {
        on('scene', 'change', () => this.openScene(this.scenes, this.menu.selectedIndex, this.game));
        on('save', 'click', this.save.bind(this));
        for (const radio of [...radios('preset'), ...radios('mover')]) {
            radio.addEventListener('change', () => void attempt(this.switchRules.bind(this)));
        }
        for (const id of ['open-files', 'open-folder']) {
            const input = element(id, HTMLInputElement);
            on(id, 'change', async () => {
                const files = input.files ? listPicked(input.files) : [];
                input.value = '';
                await this.openFiles(files);
            });
        }
        this.acceptDrops();
        this.show();
    }

    private acceptDrops(): void {
        for (const type of ['dragover', 'dragleave', 'drop'] as const) {
            addEventListener(type, (event) => {
                const { dataTransfer } = event;
                if (!dataTransfer?.types.includes('Files')) return;
                event.preventDefault();
                document.body.classList.toggle('dropping', type === 'dragover');
                if (type === 'drop') void attempt(async () => this.openFiles(await listDropped(dataTransfer)));
            });
        }
    }

    /** Shows what is playing, which after a failure is not what was picked. */
    private show(): void {
        const { rules, stage } = this.session.play;
        this.menu.replaceChildren(...this.scenes.map(({ setting }) => new Option(setting.title)));
        this.menu.selectedIndex = this.current;
        check('preset', rules.preset);
        check('mover', rules.mover);
        showNotes(stage.map.getMapReport());
        setText('tip', this.scenes[this.current]?.tip ?? '');
    }

    /** Takes on the menu and the game data only if the scene opens. If it is the present one, its play is kept. */
    private async openScene(scenes: readonly Scene[], index: number, game: Source[]): Promise<void> {
        try {
            const scene = scenes[index];
            if (!scene) return;
            const setting = SCENES.includes(scene) ? scene.setting : { ...scene.setting, game };
            await fetchFiles(setting);
            if (scene === this.scenes[this.current]) this.session.restage(setting, this.session.play.rules);
            else this.session.open({ ...scene, setting });
            [this.scenes, this.current, this.game] = [scenes, index, game];
        } finally {
            this.show();
        }
    }

    private switchRules(): void {
        try {
            this.session.restage(this.session.play.setting, chosenRules());
        } finally {
            this.show();
        }
    }

    /** Game data alone goes to the user's map, if that is playing. */
    private async openFiles(files: GivenFile[]): Promise<void> {
        const delivery = await sortFiles(files);
        const game = delivery.game.length ? delivery.game : this.game;
        if (delivery.map) {
            const own = settingsOf(delivery.map).map((setting) => ({
                setting,
                steps: [],
                selected: [],
                tip: OWN_MAP_TIP,
            }));
            await this.openScene([...SCENES, ...own], SCENES.length, game);
        } else if (this.current >= SCENES.length) {
            await this.openScene(this.scenes, this.current, game);
        } else {
            this.game = game;
            showMessage("The game's data is kept for the next map that you open.");
        }
    }

    private save(): void {
        const { play } = this.session;
        const link = make('a');
        link.href = URL.createObjectURL(new Blob([saveScenario(play)], { type: 'application/json' }));
        link.download = `${play.setting.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}.json`;
        link.click();
        setTimeout(() => {
            URL.revokeObjectURL(link.href);
        }, 60_000);
    }
}
