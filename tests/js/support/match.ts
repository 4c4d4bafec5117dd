/** A long, seeded match on the demo map. It runs in Node.js and in a browser alike. */
import { folderSource, Wc3locoError } from 'wc3loco';

import { KINDS } from '../../../src/playground/play/kinds.js';
import { formatHash, type Pair, type RuleChoice, type Step } from '../../../src/playground/play/scenario.js';
import { Stage } from '../../../src/playground/play/stage.js';
import { seeded } from './random.js';

/** Bytes are plain numbers, so that they can cross into a page. */
export interface MatchSetup {
    files: [string, number[]][];
    rules: RuleChoice;
}

export interface Match {
    /** Those before each tick. */
    steps: Step[][];
    hashes: string[];
}

export const BUSY_TICKS = 2500;

/** These follow with no step, so that a snapshot can play them alone. */
export const QUIET_TICKS = 500;

const UNITS = 40;

function openStage({ files, rules }: MatchSetup): Stage {
    const map = folderSource(files.map(([name, bytes]) => [name, Uint8Array.from(bytes)]));
    return new Stage({ title: 'match', map, game: [], placedUnits: true }, rules);
}

function drawStep(stage: Stage, random: (limit: number) => number, name: string): Step {
    const pick = <T>(items: readonly T[]): T => items[random(items.length)] as T;
    const entities = [...stage.entities.values()];
    const units = entities.filter(({ unit }) => unit).map((entity) => entity.name);
    const some = (count: number): string[] => [...new Set(Array.from({ length: count }, () => pick(units)))];
    const at: Pair = [random(3584), random(2304)];
    if (units.length < UNITS)
        return { do: 'unit', name, at, owner: random(3), facing: random(360), ...pick(Object.values(KINDS)) };

    const unit = pick(units);
    const { x, y } = stage.world.getUnit(stage.unit(unit) ?? (NaN as never)).position;
    const queue = random(4) === 0 || undefined;
    return pick<Step>([
        { do: 'move', units: [unit], to: at, queue },
        { do: 'move', units: some(8), to: at, queue },
        { do: 'move', units: some(30), to: at },
        { do: 'patrol', units: some(3), to: at },
        { do: 'approach', units: some(4), target: pick(entities).name, queue },
        { do: 'approach', units: some(2), target: unit },
        { do: 'stop', units: some(2) },
        { do: 'build', name, at: [Math.round(x), Math.round(y)], cells: [4, 4], builder: unit },
        { do: 'mirror', unit, images: [name] },
        { do: 'set', unit, facing: random(360) },
        { do: 'remove', name: pick(entities).name },
        { do: 'remove', name: unit },
        { do: 'elevator', name: 'Bele#2', level: 1 + random(3) },
        { do: 'ally', owners: [0, 1] },
        random(8)
            ? { do: 'stop', units: [unit] }
            : { do: 'gate', name, area: [...at, at[0] + 128, at[1] + 128], to: [random(3584), random(2304)] },
    ]);
}

function hashEachTick(stage: Stage, ticks: number, before?: (tick: number) => void): string[] {
    const hashes = Array.from({ length: ticks }, (_, tick) => {
        before?.(tick);
        stage.world.step();
        return formatHash(stage.world.getHash());
    });
    stage.world.checkWorld();
    stage.map.dispose();
    return hashes;
}

export function playMatch(setup: MatchSetup): Match {
    const stage = openStage(setup);
    const random = seeded(19);
    const steps: Step[][] = [];
    const hashes = hashEachTick(stage, BUSY_TICKS + QUIET_TICKS, (tick) => {
        let played: Step | undefined;
        try {
            if (tick < BUSY_TICKS && (tick < UNITS || random(4) === 0))
                played = stage.apply(drawStep(stage, random, `thing${tick}`));
        } catch (error) {
            if (!(error instanceof Wc3locoError && ['no_room', 'site_refused', 'immobile'].includes(error.status)))
                throw error;
        }
        steps.push(played ? [played] : []);
    });
    return { steps, hashes };
}

export function resumeMatch(setup: MatchSetup, snapshot: number[]): string[] {
    const stage = openStage(setup);
    stage.world.loadSnapshot(Uint8Array.from(snapshot));
    return hashEachTick(stage, QUIET_TICKS);
}
