/** A play: steps on a line of ticks, which can be wound back and played again. */
import { Wc3locoError } from 'wc3loco';

import type { RuleChoice, Setting, Step } from './scenario.js';
import { Stage, type Entity } from './stage.js';

export interface Cue {
    tick: number;
    step: Step;
    /** What became of it when its tick last came. Under other rules, a site may be taken. */
    played?: Step;
}

/** The state at a tick, before that tick's cues. */
interface Checkpoint {
    tick: number;
    snapshot: Uint8Array;
    entities: Map<string, Entity>;
    cuesPlayed: number;
}

const MOST_CHECKPOINTS = 64;

export class Play {
    readonly stage: Stage;
    readonly secondsPerTick: number;
    tick = 0;

    private readonly cues: Cue[];
    private cuesPlayed = 0;
    private checkpoints: Checkpoint[] = [];
    private checkpointTicks = 32;

    /** `end` is the furthest tick that the play has reached. */
    constructor(
        readonly setting: Setting,
        readonly rules: RuleChoice,
        cues: readonly Cue[],
        public end = 0,
    ) {
        this.stage = new Stage(setting, rules);
        this.secondsPerTick = this.stage.world.getWorldInfo().rules.tick;
        this.cues = cues.map(({ tick, step }) => ({ tick, step }));
        this.keepCheckpoint();
        this.playCues();
    }

    dispose(): void {
        this.stage.map.dispose();
    }

    /** The same steps from the start, in another setting or under other rules. */
    restage(setting: Setting, rules: RuleChoice): Play {
        return new Play(setting, rules, this.cues, this.end);
    }

    get history(): Cue[] {
        return this.cues.slice(0, this.cuesPlayed);
    }

    /** Unused names that start with a stem. */
    newNames(stem: string, count: number): string[] {
        const taken = new Set(this.cues.flatMap(({ step }) => namesGivenBy(step)));
        const names: string[] = [];
        for (let number = 1; names.length < count; number++) {
            if (!taken.has(`${stem}${number}`)) names.push(`${stem}${number}`);
        }
        return names;
    }

    /** Plays a step now, in place of whatever came later. One that throws leaves the play as it was. */
    act(step: Step): void {
        const played = this.stage.apply(step);
        if (!played) return;
        this.cues.splice(this.cuesPlayed++, Infinity, { tick: this.tick, step, played });
        this.checkpoints = this.checkpoints.filter(({ tick }) => tick <= this.tick);
        this.end = this.tick;
    }

    advance(): void {
        this.stage.world.step();
        this.end = Math.max(this.end, ++this.tick);
        if (this.tick >= (this.checkpoints.at(-1)?.tick ?? 0) + this.checkpointTicks) this.keepCheckpoint();
        this.playCues();
    }

    /** Goes to the last checkpoint that is not after a tick, unless advancing from here is the shorter way. */
    jumpTowards(target: number): void {
        const checkpoint = this.checkpoints.findLast(({ tick }) => tick <= target);
        if (!checkpoint || (this.tick <= target && checkpoint.tick <= this.tick)) return;
        this.stage.world.loadSnapshot(checkpoint.snapshot);
        this.stage.entities = new Map(checkpoint.entities);
        this.stage.revision++;
        this.tick = checkpoint.tick;
        this.cuesPlayed = checkpoint.cuesPlayed;
        this.playCues();
    }

    private playCues(): void {
        for (let cue = this.cues[this.cuesPlayed]; cue?.tick === this.tick; cue = this.cues[++this.cuesPlayed]) {
            try {
                cue.played = this.stage.apply(cue.step);
            } catch (error) {
                if (!(error instanceof Wc3locoError)) throw error;
                cue.played = undefined;
            }
        }
    }

    private keepCheckpoint(): void {
        if (this.checkpoints.length === MOST_CHECKPOINTS) {
            this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0);
            this.checkpointTicks *= 2;
        }
        const { tick, cuesPlayed, stage } = this;
        this.checkpoints.push({
            tick,
            cuesPlayed,
            snapshot: stage.world.saveSnapshot(),
            entities: new Map(stage.entities),
        });
    }
}

function namesGivenBy(step: Step): string[] {
    if (step.do === 'mirror') return step.images;
    return 'name' in step ? [step.name] : [];
}
