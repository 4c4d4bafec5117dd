/** A world in which things have names, and on which steps act just as they do in `wc3loco run`. */
import {
    CellFlag,
    defaultRules,
    GameMap,
    gameRadians,
    retailRules,
    solidTexture,
    Terrain,
    TILE_SIZE,
    type DeckId,
    type GateId,
    type Given,
    type MapObject,
    type ObstacleId,
    type Order,
    type Rules,
    type Source,
    type UnitId,
    type World,
} from 'wc3loco';

import { toPoint, type FlatMap, type OrderStep, type RuleChoice, type Setting, type Step } from './scenario.js';

export interface Entity {
    name: string;
    unit?: UnitId;
    obstacle?: ObstacleId;
    remains?: ObstacleId;
    deck?: DeckId;
    gate?: GateId;
    destructable?: boolean;
}

/** The files that the loader found in each source, by the source's name. */
export type FilesRead = Map<string, Map<string, Uint8Array>>;

const WALL = CellFlag.unwalkable | CellFlag.unbuildable | CellFlag.unswimmable | CellFlag.unamphibious;

/** The command's user data for an obstacle that no map placed. It is part of the hash. */
const NOT_PLACED = 2n ** 64n - 1n;

function flatTerrain({ cells: [width, height], blocked }: FlatMap): Terrain {
    const cells = new Uint8Array(width * height);
    for (const [x0, y0, x1, y1] of blocked) {
        for (let row = y0; row <= y1; row++) cells.fill(WALL, row * width + x0, row * width + x1 + 1);
    }
    return Terrain.create({ width, height, cells });
}

function recorded(source: Source, filesRead: FilesRead): Source {
    const files = new Map<string, Uint8Array>();
    filesRead.set(source.name, files);
    return {
        name: source.name,
        read(file) {
            const bytes = source.read(file);
            if (bytes) files.set(file, bytes);
            return bytes;
        },
    };
}

/** As the command opens it. */
export function openMap({ map, campaignMap, game, placedUnits }: Setting, rules: Rules, read: FilesRead): GameMap {
    if ('read' in map) {
        const source = recorded(map, read);
        const where = campaignMap === undefined ? { map: source } : { map: campaignMap, campaign: source };
        const data = game.map((each) => recorded(each, read));
        return GameMap.open({ ...where, game: data, rules, addUnits: placedUnits, addGates: true });
    }
    const terrain = flatTerrain(map);
    try {
        return GameMap.open({ map: { name: 'flat', read: () => undefined }, terrain, rules, addObjects: false });
    } finally {
        terrain.dispose();
    }
}

export class Stage {
    readonly filesRead: FilesRead = new Map();
    readonly map: GameMap;
    readonly world: World;

    /** What is in the world now. */
    entities = new Map<string, Entity>();

    /** Goes up whenever an entity may have come, gone or changed its look. */
    revision = 0;

    constructor(setting: Setting, { preset, mover }: RuleChoice) {
        const rules = { ...(preset === 'retail' ? retailRules() : defaultRules()), mover };
        this.map = openMap(setting, rules, this.filesRead);
        this.world = this.map.world;
        this.map.listObjects().forEach((object, index) => {
            this.namePlaced(object, index);
        });
    }

    private namePlaced({ type, editorId, kind, unit, obstacle, remains, deck, gate }: MapObject, index: number): void {
        const usual = `${kind === 'gate' ? kind : type}#${editorId}`.replace(/[^ -~]/g, '?');
        const name = this.entities.has(usual) ? `${usual}/${index}` : usual;
        this.add({ name, unit, obstacle, remains, deck, gate, destructable: kind === 'destructable' });
    }

    private add(entity: Entity): void {
        this.entities.set(entity.name, entity);
    }

    unit(name: string | undefined): UnitId | undefined {
        const unit = name === undefined ? undefined : this.entities.get(name)?.unit;
        return unit === 0 ? undefined : unit;
    }

    /** The game's mover takes angles as a map's script would give them. */
    toRadians(degrees: number): number {
        return this.world.getWorldInfo().rules.mover === 'game' ? gameRadians(degrees) : degrees * (Math.PI / 180);
    }

    /** Gives the step as it was played, or nothing if what it names is absent. A step that throws changes nothing. */
    apply(step: Step): Step | undefined {
        this.revision++;
        switch (step.do) {
            case 'unit':
                return this.addUnit(step);
            case 'build':
                return this.build(step);
            case 'mirror':
                return this.mirror(step);
            case 'elevator':
                return this.lift(step);
            case 'remove':
                return this.remove(step);
            case 'set':
                return this.turn(step);
            case 'gate':
                return this.addGate(step);
            case 'ally':
                return this.ally(step);
            case 'stop':
                return this.stop(step);
            default:
                return this.order(step);
        }
    }

    private addUnit(step: Step & { do: 'unit' }): Step {
        const unit = this.world.addUnit({
            position: toPoint(step.at),
            facing: this.toRadians(step.facing ?? 0),
            body: { moveType: step.move, collisionSize: step.collision },
            gait: { speed: step.speed },
            flyHeight: step.fly_height,
            owner: step.owner,
        });
        this.add({ name: step.name, unit });
        return step;
    }

    private build(step: Step & { do: 'build' }): Step {
        const builder = this.unit(step.builder);
        const obstacle = { position: toPoint(step.at), texture: solidTexture(...step.cells), userData: NOT_PLACED };
        this.add({ name: step.name, obstacle: this.world.build({ obstacle, builder }).obstacle });
        return builder ? step : { ...step, builder: undefined };
    }

    private mirror(step: Step & { do: 'mirror' }): Step | undefined {
        const caster = this.unit(step.unit);
        if (!caster) return undefined;
        const { units } = this.world.mirrorUnit(caster, step.images.length);
        step.images.forEach((name, index) => {
            const unit = units[index + 1];
            if (unit && unit !== caster) this.add({ name, unit });
        });
        return step;
    }

    private turn(step: Step & { do: 'set' }): Step | undefined {
        const unit = this.unit(step.unit);
        if (unit) this.world.setUnitFacing(unit, this.toRadians(step.facing));
        return unit && step;
    }

    private addGate(step: Step & { do: 'gate' }): Step {
        const [west, south, east, north] = step.area;
        const area = { min: toPoint([west, south]), max: toPoint([east, north]) };
        this.add({ name: step.name, gate: this.world.addGate({ area, destination: toPoint(step.to) }) });
        return step;
    }

    private ally(step: Step & { do: 'ally' }): Step {
        for (const one of step.owners) {
            for (const other of step.owners) if (one < other) this.world.setAlliance(one, other, true);
        }
        return step;
    }

    private lift(step: Step & { do: 'elevator' }): Step | undefined {
        const deck = this.entities.get(step.name)?.deck;
        if (!deck) return undefined;
        this.world.setDeckOccluderHeight(deck, (step.level - 1) * TILE_SIZE);
        return step;
    }

    private remove(step: Step & { do: 'remove' }): Step | undefined {
        const entity = this.entities.get(step.name);
        if (!entity) return undefined;
        if (entity.unit) this.world.removeUnit(entity.unit);
        if (entity.obstacle) this.world.removeObstacle(entity.obstacle);
        if (entity.remains) this.world.removeObstacle(entity.remains);
        if (entity.deck) this.world.removeDeck(entity.deck);
        if (entity.gate) this.world.removeGate(entity.gate);
        this.entities.delete(step.name);
        return step;
    }

    private stop(step: Step & { do: 'stop' }): Step | undefined {
        const units = step.units.filter((name) => this.unit(name));
        for (const unit of units.flatMap((name) => this.unit(name) ?? [])) this.world.stopUnit(unit);
        return units.length ? { ...step, units } : undefined;
    }

    private orderOf(step: OrderStep): (Given<Order> & Pick<Order, 'kind'>) | undefined {
        if (step.do !== 'approach') return { kind: step.do, point: toPoint(step.to) };
        const { unit, obstacle } = this.entities.get(step.target) ?? {};
        if (unit) return { kind: 'approach_unit', unit };
        return obstacle ? { kind: 'approach_obstacle', obstacle } : undefined;
    }

    private order(step: OrderStep): Step | undefined {
        const target = step.do === 'approach' ? step.target : undefined;
        const units = step.units.filter((name) => name !== target && this.unit(name));
        const [first, ...others] = units.flatMap((name) => this.unit(name) ?? []);
        const order = this.orderOf(step);
        if (!first || !order) return undefined;
        if (others.length) this.world.orderGroup([first, ...others], { ...order, queued: step.queue });
        else this.world.orderUnit(first, { ...order, queued: step.queue });
        return { ...step, units };
    }
}
