/** The scenes that the page comes with. */
import { folderSource } from 'wc3loco';

import { DEMO_FILES } from './demo-map.js';
import { block } from './play/blocks.js';
import { KINDS, type KindName } from './play/kinds.js';
import type { FlatMap, Pair, Setting, Step } from './play/scenario.js';

export interface Scene {
    setting: Setting;
    steps: Step[];
    selected: string[];
    /** Something to try. */
    tip: string;
}

/** Writes the steps of a scene. */
class Script {
    readonly steps: Step[] = [];
    private readonly counts = new Map<string, number>();

    private name(stem: string): string {
        const number = (this.counts.get(stem) ?? 0) + 1;
        this.counts.set(stem, number);
        return `${stem}${number}`;
    }

    add(
        kind: KindName,
        owner: number,
        at: Pair,
        { count = 1, columns = Math.ceil(Math.sqrt(count)), facing = 0 } = {},
    ): string[] {
        return block(KINDS[kind], at, count, columns).map((point) => {
            const name = this.name(kind);
            this.steps.push({ do: 'unit', name, at: point, owner, facing, ...KINDS[kind] });
            return name;
        });
    }

    send(order: 'move' | 'patrol', units: string[], to: Pair): void {
        this.steps.push({ do: order, units, to });
    }

    build(at: Pair, side = 4): void {
        this.steps.push({ do: 'build', name: this.name('farm'), at, cells: [side, side] });
    }

    on(title: string, map: FlatMap, selected: string[], tip: string): Scene {
        return { setting: { title, map, game: [], placedUnits: false }, steps: this.steps, selected, tip };
    }
}

function river(): Scene {
    const script = new Script();
    const squad = [
        ...script.add('footman', 0, [400, 1150], { count: 9 }),
        ...script.add('knight', 0, [680, 1100], { count: 2, columns: 1 }),
    ];
    script.send('move', squad, [3250, 1000]);
    script.send('patrol', script.add('gryphon', 3, [700, 1900]), [3000, 900]);
    script.send('patrol', script.add('ship', 1, [1740, 2120], { facing: 270 }), [1810, 190]);
    script.send('patrol', script.add('naga', 2, [1000, 1750]), [2150, 1500]);
    script.send('patrol', script.add('sorceress', 3, [2300, 250]), [2750, 700]);
    script.add('sheep', 1, [448, 448], { count: 2 });
    script.add('wolf', 5, [1150, 380], { facing: 180 });
    const setting = { title: 'River crossing', map: folderSource(DEMO_FILES, 'demo'), game: [], placedUnits: false };
    const tip = 'Select the wolf, pick Breach, and point at the sheep. Or click the grey elevator to move it.';
    return { setting, steps: script.steps, selected: squad, tip };
}

function sheepTag(): Scene {
    const script = new Script();
    // A sheep fits through the gaps of a lattice, and a wolf does not.
    for (let x = 832; x <= 1600; x += 192) {
        for (let y = 64; y <= 1024; y += 192) script.build([x, y]);
    }
    for (let y = 64; y <= 1088; y += 128) script.build([2176, y]);
    const wolf = script.add('wolf', 0, [200, 300]);
    const sheep = script.add('sheep', 1, [560, 560]);
    script.add('sheep', 1, [2450, 600], { facing: 180 });
    script.add('sheep', 1, [1250, 1420], { facing: 180 });
    script.add('wolf', 0, [656, 1392], { facing: 90 });
    script.send('move', sheep, [1950, 740]);
    script.send('move', wolf, [1950, 560]);
    const blocked: FlatMap['blocked'] = [
        [22, 34, 83, 35],
        [22, 36, 23, 51],
        [17, 34, 21, 41],
        [17, 45, 21, 51],
    ];
    return script.on(
        'Sheep Tag',
        { cells: [84, 52], blocked },
        wolf,
        'Select the wolf in the nook, pick Mirror, and point north: its image lands across the wall.',
    );
}

function gate(): Scene {
    const script = new Script();
    const army = [
        ...script.add('footman', 1, [520, 1200], { count: 48, columns: 8 }),
        ...script.add('knight', 1, [520, 400], { count: 12 }),
    ];
    script.send('move', army, [2500, 900]);
    const blocked: FlatMap['blocked'] = [
        [46, 0, 49, 23],
        [46, 34, 49, 59],
    ];
    return script.on(
        'Sixty at a gate',
        { cells: [96, 60], blocked },
        army,
        'Switch the mover to Game, and see the same order played as Warcraft III would.',
    );
}

function thousand(): Scene {
    const script = new Script();
    const [width, height] = [12288, 7680];
    script.steps.push({ do: 'ally', owners: [0, 1, 2, 3] });
    for (let squad = 0; squad < 20; squad++) {
        const angle = (squad / 20) * 2 * Math.PI;
        const at = (turn: number): Pair => [
            Math.round(width / 2 + Math.cos(angle + turn) * width * 0.43),
            Math.round(height / 2 + Math.sin(angle + turn) * height * 0.42),
        ];
        script.send('patrol', script.add('footman', squad % 4, at(0), { count: 50 }), at(2));
    }
    const blocked: FlatMap['blocked'] = [
        [180, 108, 203, 131],
        [110, 70, 125, 85],
        [110, 154, 125, 169],
        [258, 70, 273, 85],
        [258, 154, 273, 169],
    ];
    return script.on(
        'A thousand on patrol',
        { cells: [384, 240], blocked },
        [],
        'Build farms in their way, or drag a box round a few hundred and send them somewhere.',
    );
}

export const FIRST_SCENE = river();
export const SCENES: readonly Scene[] = [FIRST_SCENE, sheepTag(), gate(), thousand()];
