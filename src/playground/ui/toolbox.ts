/** The choice of tool, and each tool's options. */
import { MAX_OWNERS } from 'wc3loco';

import { KINDS, type KindName } from '../play/kinds.js';
import { addTool, type Recruit } from '../tools/add.js';
import { breachTool } from '../tools/breach.js';
import { farmTool } from '../tools/farm.js';
import { gateTool } from '../tools/gate.js';
import { mirrorTool } from '../tools/mirror.js';
import { removeTool } from '../tools/remove.js';
import { selectTool } from '../tools/select.js';
import type { Tool } from '../tools/tool.js';
import { ownerColour } from '../view/palette.js';
import { check, checked, choiceIn, element, numberIn, on, radios } from './page.js';

function chosenRecruit(): Recruit {
    const stem = choiceIn('kind') as KindName;
    const kind = { ...KINDS[stem], collision: numberIn('collision'), speed: numberIn('unit-speed') };
    return { stem, kind, owner: Number(choiceIn('owner')), count: numberIn('count') };
}

/** Each is made anew when it is picked up. */
const TOOLS: Record<string, () => Tool> = {
    add: () => addTool(chosenRecruit),
    farm: () => farmTool(() => Number(choiceIn('farm-side'))),
    mirror: () => mirrorTool(() => numberIn('images')),
    breach: () => breachTool(() => numberIn('break-cost')),
    gate: gateTool,
    remove: () => removeTool,
};

function showKind(): void {
    const { collision, speed } = KINDS[choiceIn('kind') as KindName];
    element('collision', HTMLInputElement).valueAsNumber = collision;
    element('unit-speed', HTMLInputElement).valueAsNumber = speed;
}

function showOwner(): void {
    element('owner', HTMLElement).style.setProperty('--owner', ownerColour(Number(choiceIn('owner'))));
}

export class Toolbox {
    tool = selectTool;

    constructor() {
        const kinds = Object.entries(KINDS).map(([name, { move }]) => new Option(`${name} (${move})`, name));
        element('kind', HTMLSelectElement).append(...kinds);
        element('owner', HTMLSelectElement).append(
            ...Array.from({ length: MAX_OWNERS }, (_, owner) => new Option(String(owner))),
        );
        on('kind', 'change', showKind);
        on('owner', 'change', showOwner);
        on('tools', 'change', () => {
            this.pick(checked('tool') ?? 'select');
        });
        showKind();
        showOwner();
        this.pick('select');
    }

    pick(name: string): void {
        check('tool', name);
        this.tool = TOOLS[name]?.() ?? selectTool;
        document.body.dataset.tool = name;
        for (const options of document.querySelectorAll<HTMLElement>('section[data-tool]')) {
            options.hidden = options.dataset.tool !== name;
        }
    }

    /** From 1, in the page's order. */
    pickByNumber(number: number): void {
        const radio = radios('tool')[number - 1];
        if (radio) this.pick(radio.value);
    }
}
