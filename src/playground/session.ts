/** What the user has in front of them: a play, its clock, and a selection. */
import type { UnitArrays, UnitId, World } from 'wc3loco';

import { Play } from './play/play.js';
import type { RuleChoice, Setting, Step } from './play/scenario.js';
import type { Entity } from './play/stage.js';
import type { Scene } from './scenes.js';

/** A slow machine slows the play down, and keeps the page alive. */
const STEPPING_MS = 8;
const SEEKING_MS = 40;

const KINDS_OF_ID = ['unit', 'obstacle', 'deck', 'gate'] as const;

function begin({ setting, steps }: Scene, rules: RuleChoice): Play {
    return new Play(
        setting,
        rules,
        steps.map((step) => ({ tick: 0, step })),
    );
}

export class Session {
    play: Play;
    paused = false;
    speed = 1;

    /** Names, so that it outlasts a rewind and a change of rules. */
    selection: string[];

    /** The tick that the play is hurrying to. */
    target: number | undefined;

    /** The units now, and one tick ago, for drawing between the two. */
    units: UnitArrays;
    earlier: UnitArrays;

    /** How each unit's last order ended. */
    readonly outcomes = new Map<UnitId, string>();

    private owedTicks = 0;
    private readonly byId = new Map<string, Entity>();

    constructor(scene: Scene, rules: RuleChoice) {
        this.play = begin(scene, rules);
        this.selection = scene.selected;
        this.units = this.earlier = this.refresh();
    }

    get world(): World {
        return this.play.stage.world;
    }

    /** From 0 at the earlier units to 1 at the present ones. */
    get blend(): number {
        return this.paused ? 1 : Math.min(this.owedTicks, 1);
    }

    get selected(): { name: string; unit: UnitId }[] {
        return this.selection.flatMap((name) => {
            const unit = this.play.stage.unit(name);
            return unit ? { name, unit } : [];
        });
    }

    entityOf(id: number, kind: (typeof KINDS_OF_ID)[number] = 'unit'): Entity | undefined {
        return this.byId.get(`${kind} ${id}`);
    }

    /** If the scene fails to open, the present one goes on. */
    open(scene: Scene): void {
        this.adopt(begin(scene, this.play.rules));
        this.selection = scene.selected;
        this.target = undefined;
        this.paused = false;
    }

    /** Plays the same steps again, up to the same tick. */
    restage(setting: Setting, rules: RuleChoice): void {
        const tick = this.target ?? this.play.tick;
        this.adopt(this.play.restage(setting, rules));
        this.seek(tick);
    }

    /** Keeps the steps before one that throws. */
    act(...steps: Step[]): void {
        if (this.target !== undefined) throw new Error('Wait a moment: the play is still catching up.');
        try {
            for (const step of steps) this.play.act(step);
        } finally {
            this.refresh();
        }
    }

    seek(tick: number): void {
        this.target = Math.max(tick, 0);
        if (this.target < this.play.tick) this.outcomes.clear();
        this.play.jumpTowards(this.target);
        this.catchUp(this.target);
    }

    /** Lets some seconds of the user's time go by. */
    run(seconds: number): void {
        if (this.target !== undefined) {
            this.catchUp(this.target);
            return;
        }
        if (this.paused) return;
        const deadline = performance.now() + STEPPING_MS;
        this.owedTicks += (seconds * this.speed) / this.play.secondsPerTick;
        while (this.owedTicks >= 1) {
            const { revision } = this.play.stage;
            this.advance();
            this.earlier = this.units;
            this.units = revision === this.play.stage.revision ? this.world.getUnitArrays() : this.refresh();
            this.owedTicks = performance.now() < deadline ? this.owedTicks - 1 : this.owedTicks % 1;
        }
    }

    private catchUp(target: number): void {
        const deadline = performance.now() + SEEKING_MS;
        while (this.play.tick < target && performance.now() < deadline) this.advance();
        if (this.play.tick === target) this.target = undefined;
        this.refresh();
    }

    private advance(): void {
        this.play.advance();
        for (const { unit, kind } of this.world.getEvents()) this.outcomes.set(unit, kind);
    }

    private adopt(play: Play): void {
        this.play.dispose();
        this.play = play;
        this.outcomes.clear();
        this.refresh();
    }

    private refresh(): UnitArrays {
        this.byId.clear();
        for (const entity of this.play.stage.entities.values()) {
            for (const kind of KINDS_OF_ID) if (entity[kind]) this.byId.set(`${kind} ${entity[kind]}`, entity);
        }
        return (this.units = this.earlier = this.world.getUnitArrays());
    }
}
