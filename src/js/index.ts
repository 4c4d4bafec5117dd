/** wc3loco: units that stand, fly, route, collide and jump as in Warcraft III. */
export { Wc3locoError, type Failure } from './error.js';
export * from './functions.js';
export * from './generated/functions.js';
export * from './generated/types.js';
export { GameMap, listCampaignMaps, Tables, type MapOptions } from './map.js';
export type { Big, Given } from './runtime/codecs.js';
export { archiveSource, folderSource, type Source } from './sources.js';
export { Terrain } from './terrain.js';
export type { UnitArrays } from './unit-arrays.js';
export { World, type WorldOptions } from './world.js';
