import { Wc3locoError } from './error.js';
import { GameMapCalls, TablesCalls } from './generated/calls.js';
import * as c from './generated/codecs.js';
import * as offsets from './generated/offsets.js';
import type { MapDef, MapObject } from './generated/types.js';
import { check, open, withRoom } from './runtime/calls.js';
import * as rt from './runtime/codecs.js';
import { Resource } from './runtime/handle.js';
import { wasm } from './runtime/instance.js';
import { withLoan } from './runtime/readers.js';
import * as scratch from './runtime/scratch.js';
import { archiveSource, type Source } from './sources.js';
import { Terrain } from './terrain.js';
import { World } from './world.js';

/** The game's parsed tables, for any number of maps to share. */
export class Tables extends TablesCalls {
    /** Reads each table from the first source that has it. */
    static read(sources: readonly Source[]): Tables {
        const pointer = withLoan((loan) =>
            open('Tables.read', (out, error) =>
                wasm.wc3loco_read_tables(loan.putAll(sources, 'sources'), sources.length, 0, out, error),
            ),
        );
        return new Tables(pointer, new Resource(wasm.wc3loco_destroy_tables.bind(wasm, pointer)));
    }
}

export interface MapOptions extends rt.Given<MapDef> {
    /** Or the name of a map in the campaign. */
    map: Source | string;
    /** The campaign that holds the map. Its changes and imports apply. */
    campaign?: Source;
    /** Searched in order, after the map, for tables and textures. */
    game?: readonly Source[];
    /** Tables to share. Any in the map itself still win. */
    tables?: Tables;
    /** Replaces the map's own, to share it between copies. */
    terrain?: Terrain;
}

/** An open map: one world, and the types and placed objects that filled it. */
export class GameMap extends GameMapCalls {
    /** This handle ends with the map. */
    readonly world: World;

    constructor(pointer: number, resource: Resource) {
        super(pointer, resource);
        const world = wasm.wc3loco_get_map_world(pointer);
        const terrain = this.own(new Terrain(terrainOf(world), resource));
        this.world = this.own(new World(world, resource, terrain));
    }

    /** Missing game data is no failure: see getMapReport(). The map reads textures from its sources until its end. */
    static open({ map, campaign, game = [], tables, terrain, ...options }: MapOptions): GameMap {
        return withLoan((loan) => {
            const pointer = open('GameMap.open', (out, error) => {
                const def = rt.put(c.mapDef, options, 'options');
                const fields = offsets.mapDef;
                loan.write(
                    def + fields.map,
                    campaign && typeof map === 'string' ? innerMap(campaign, map) : map,
                    'options.map',
                );
                if (campaign) loan.write(def + fields.campaign, campaign, 'options.campaign');
                rt.uint32.write(def + fields.game, loan.putAll(game, 'options.game'), 'options.game');
                rt.uint32.write(def + fields.gameCount, game.length, 'options.game');
                rt.uint32.write(def + fields.tables, tables ? tables.pointer : 0, 'options.tables');
                rt.uint32.write(def + fields.terrain, terrain ? terrain.pointer : 0, 'options.terrain');
                return wasm.wc3loco_open_map(def, out, error);
            });
            const needs = [loan, tables, terrain].flatMap((shared) => shared?.resource ?? []);
            return new GameMap(pointer, new Resource(wasm.wc3loco_close_map.bind(wasm, pointer), needs));
        });
    }

    /** Every placed object that the load added, by its index. */
    listObjects(): MapObject[] {
        return scratch.within(() => {
            const objects: MapObject[] = [];
            const at = rt.room(c.mapObject);
            while (c.status.take(wasm.wc3loco_get_map_object(this.pointer, objects.length, at)) === 'ok') {
                objects.push(c.mapObject.read(at));
            }
            return objects;
        });
    }
}

/** The names of the maps in a campaign (.w3n), in its order. */
export function listCampaignMaps(campaign: Source): string[] {
    return withLoan((loan) =>
        scratch.within(() => {
            const [source, count, error] = [loan.putAll([campaign], 'campaign'), rt.room(rt.uint32), rt.room(c.error)];
            const maps = rt.objects(c.campaignMap);
            let at = 0;
            const list = (capacity: number): number =>
                wasm.wc3loco_list_campaign_maps(source, 0, (at = maps.room(capacity)), capacity, count, error);
            check(
                'listCampaignMaps',
                withRoom(() => rt.uint32.read(count), list),
                error,
            );
            return maps.read(at, rt.uint32.read(count)).map(({ name }) => name);
        }),
    );
}

function innerMap(campaign: Source, name: string): Source {
    const bytes = campaign.read(name);
    if (bytes) return archiveSource(bytes, name);
    const maps = listCampaignMaps(campaign).join(', ');
    throw new Wc3locoError('not_found', `it has no map named ${name}, but ${maps}`, { file: campaign.name });
}

function terrainOf(world: number): number {
    return scratch.within(() => {
        const info = rt.room(c.worldInfo);
        check('getWorldInfo', wasm.wc3loco_get_world_info(world, info));
        return rt.uint32.read(info + offsets.worldInfo.terrain);
    });
}
