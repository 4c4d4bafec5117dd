import { TerrainCalls } from './generated/calls.js';
import * as c from './generated/codecs.js';
import type { TerrainDef, TerrainFiles } from './generated/types.js';
import { open } from './runtime/calls.js';
import * as rt from './runtime/codecs.js';
import { Resource } from './runtime/handle.js';
import { wasm } from './runtime/instance.js';

/** The immutable ground of a map. Any number of worlds can share one. */
export class Terrain extends TerrainCalls {
    /** From a size in cells, and any arrays of heights and cells. */
    static create(def: rt.Given<TerrainDef> & Pick<TerrainDef, 'width' | 'height'>): Terrain {
        return adopt(
            open('Terrain.create', (out) => wasm.wc3loco_create_terrain(rt.put(c.terrainDef, def, 'def'), out)),
        );
    }

    /** From a map's war3map.w3e and war3map.wpm. */
    static read(files: rt.Given<TerrainFiles> & Pick<TerrainFiles, 'w3e' | 'wpm'>): Terrain {
        return adopt(
            open('Terrain.read', (out, error) =>
                wasm.wc3loco_read_terrain(rt.put(c.terrainFiles, files, 'files'), out, error),
            ),
        );
    }
}

function adopt(pointer: number): Terrain {
    return new Terrain(pointer, new Resource(wasm.wc3loco_destroy_terrain.bind(wasm, pointer)));
}
