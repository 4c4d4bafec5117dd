/** The units that the page offers: at least one of each movement type. */
import type { UnitKind } from './scenario.js';

export const KINDS = {
    footman: { move: 'foot', collision: 16, speed: 270 },
    sheep: { move: 'foot', collision: 16, speed: 380 },
    wolf: { move: 'foot', collision: 32, speed: 410 },
    knight: { move: 'horse', collision: 32, speed: 350 },
    gryphon: { move: 'fly', collision: 16, speed: 320, fly_height: 240 },
    sorceress: { move: 'hover', collision: 16, speed: 270, fly_height: 30 },
    ship: { move: 'float', collision: 48, speed: 270 },
    naga: { move: 'amph', collision: 32, speed: 270 },
    ward: { move: 'none', collision: 0, speed: 0 },
} satisfies Record<string, UnitKind>;

export type KindName = keyof typeof KINDS;
