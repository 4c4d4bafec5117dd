import { Wc3locoError } from './error.js';
import { refusalText, WorldCalls } from './generated/calls.js';
import * as c from './generated/codecs.js';
import * as offsets from './generated/offsets.js';
import type { BuildDef, OrderEvent, Site, UnitId, WorldDef } from './generated/types.js';
import { open } from './runtime/calls.js';
import * as rt from './runtime/codecs.js';
import { Resource } from './runtime/handle.js';
import { wasm } from './runtime/instance.js';
import * as scratch from './runtime/scratch.js';
import { Terrain } from './terrain.js';
import { readUnitArrays, type UnitArrays } from './unit-arrays.js';

export interface WorldOptions extends rt.Given<WorldDef> {
    terrain: Terrain;
}

/** One match: obstacles, decks and units on a terrain. */
export class World extends WorldCalls {
    /** The ground that it stands on. This handle ends with the world. */
    readonly terrain: Terrain;

    constructor(pointer: number, resource: Resource, terrain: Terrain) {
        super(pointer, resource);
        this.terrain = this.own(new Terrain(terrain.pointer, terrain.resource));
    }

    static create({ terrain, ...options }: WorldOptions): World {
        if (!(terrain instanceof Terrain)) rt.refuse('options.terrain', 'a Terrain', terrain);
        const pointer = open('World.create', (out) => {
            const def = rt.put(c.worldDef, options, 'options');
            rt.uint32.write(def + offsets.worldDef.terrain, terrain.pointer, 'terrain');
            return wasm.wc3loco_create_world(def, out);
        });
        return adopt(pointer, terrain);
    }

    /** A world with the same state, ids and prepared bodies. It may outlive this one. */
    copy(): World {
        const pointer = open('copy', (out) => wasm.wc3loco_copy_world(this.pointer, 0, out));
        return adopt(pointer, this.terrain);
    }

    /** How orders ended in the last step, led by those that the host's calls ended before it. */
    getEvents(): OrderEvent[] {
        return scratch.within(() => {
            const events = rt.room(c.events);
            wasm.wc3loco_get_events(events, this.pointer);
            return c.events.read(events).items;
        });
    }

    /** The state of some units, or of all. */
    getUnitArrays(units: ArrayLike<UnitId> = this.listUnits()): UnitArrays {
        return readUnitArrays(this.pointer, units);
    }

    /** Checks the site, stamps the building and unsticks the builder: all of it, or nothing. */
    override build(def: rt.Given<BuildDef>): Site {
        const { refusal, refusedAt } = this.checkSite(def);
        if (refusal === 'none') return super.build(def);
        throw new Wc3locoError(
            'site_refused',
            `build: refused at ${refusedAt.x}, ${refusedAt.y}: ${refusalText(refusal)}`,
        );
    }
}

function adopt(pointer: number, terrain: Terrain): World {
    const resource = new Resource(wasm.wc3loco_destroy_world.bind(wasm, pointer), [terrain.resource]);
    return new World(pointer, resource, terrain);
}
