/** The part of the scenario format that the page plays and saves. */
import type { Mover, MoveType, Source, Vec2 } from 'wc3loco';

export type Pair = [x: number, y: number];

export interface UnitKind {
    move: MoveType;
    collision: number;
    speed: number;
    fly_height?: number;
}

export type OrderStep = { units: string[]; queue?: true } & (
    { do: 'move' | 'patrol'; to: Pair } | { do: 'approach'; target: string }
);

export type Step =
    | OrderStep
    | ({ do: 'unit'; name: string; at: Pair; owner: number; facing?: number } & UnitKind)
    | { do: 'stop'; units: string[] }
    | { do: 'build'; name: string; at: Pair; cells: Pair; builder?: string }
    | { do: 'mirror'; unit: string; images: string[] }
    | { do: 'elevator'; name: string; level: number }
    | { do: 'set'; unit: string; facing: number }
    | { do: 'gate'; name: string; area: [...Pair, ...Pair]; to: Pair }
    | { do: 'ally'; owners: number[] }
    | { do: 'remove'; name: string };

export interface FlatMap {
    cells: Pair;
    blocked: [x0: number, y0: number, x1: number, y1: number][];
}

/** Where a play takes place. */
export interface Setting {
    title: string;
    map: FlatMap | Source;
    /** With this, `map` is a campaign. */
    campaignMap?: string;
    game: Source[];
    placedUnits: boolean;
}

export interface RuleChoice {
    preset: 'default' | 'retail';
    mover: Mover;
}

export function toPoint([x, y]: Pair): Vec2 {
    return { x, y };
}

/** Whole numbers keep a saved file easy to read and to edit. */
export function toPair({ x, y }: Vec2): Pair {
    return [Math.round(x), Math.round(y)];
}

export function formatHash(hash: bigint): string {
    return hash.toString(16).padStart(16, '0');
}
