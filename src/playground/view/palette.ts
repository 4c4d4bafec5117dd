/** The colours of the map and of what is drawn on it. */
export type Rgb = readonly [number, number, number];

export const LOW_GROUND: Rgb = [150, 189, 120];
export const HIGH_GROUND: Rgb = [226, 217, 164];
export const FLAT_GROUND: Rgb = [181, 205, 152];
export const SHALLOW_WATER: Rgb = [160, 214, 224];
export const DEEP_WATER: Rgb = [62, 134, 192];

export const BACKDROP = '#151a21';
export const INK = '#1c222b';
export const WHITE = '#ffffff';
export const GOOD = '#0f8a4d';
export const BAD = '#d92b3a';
export const MAGIC = '#7a35c2';

/** The game's first twelve, a little calmer. */
const OWNERS = [
    '#e0343f',
    '#2457e6',
    '#12b5a0',
    '#8a3fd1',
    '#e8b80c',
    '#f5821f',
    '#25a83a',
    '#e85bb0',
    '#8d939b',
    '#7ebff1',
    '#106246',
    '#7a4a1c',
];

export function ownerColour(owner: number): string {
    return OWNERS[owner % OWNERS.length] ?? INK;
}
