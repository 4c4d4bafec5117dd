/** What the generator cannot tell from the headers. It stops at anything else that does not follow their habits. */

/** Calls that the classes make by hand, as they make or end a handle, or give a result of another shape. */
export const BY_HAND = new Set([
    'create_terrain',
    'read_terrain',
    'destroy_terrain',
    'create_world',
    'copy_world',
    'destroy_world',
    'get_events',
    'read_tables',
    'destroy_tables',
    'list_campaign_maps',
    'open_map',
    'close_map',
    'get_map_world',
    'step_missile',
    'read_texture',
    'convert_pixels',
]);

/** Calls that JavaScript has no use for: its enums are text already, and it has no paths. */
export const LEFT_OUT = /^((?!refusal).*_text|path_source|default_(map_def|world_def|terrain_def|terrain_files))$/;

/** Questions for which this status is an answer, which the result tells too. */
export const ANSWERS: Record<string, string> = {
    find_place: 'no_room',
    find_exit: 'no_room',
    check_site: 'site_refused',
    preview_build: 'site_refused',
    preview_build_from: 'site_refused',
    find_site: 'site_refused',
    request_field: 'pending',
};

/** Arguments that may be left out. */
export const OPTIONAL: Record<string, string> = {
    'set_unit_fly_height.rate': '0',
    'check_ground.fly_height': '0',
    'mirror_unit.images': '1',
    'mirror_unit.caster_slot': '0',
};

const CELLS = '{width} * {height}';
const VERTICES = '((({width} + 3) >> 2) + 1) * ((({height} + 3) >> 2) + 1)';

/** The length of each array that has no count of its own, from the fields before it. */
export const LENGTHS: Record<string, string> = {
    'texture.cells': CELLS,
    'terrain_def.cells': CELLS,
    'terrain_def.ground': VERTICES,
    'terrain_def.water': VERTICES,
    'terrain_def.cliff_levels': VERTICES,
    'terrain_def.vertex_flags': VERTICES,
    'deck_profile.heights': '{column_count} * {row_count}',
};

/** A struct without a default function needs all of its fields, unless it is here: then the others may be zero. */
export const NEEDED_FIELD: Record<string, string> = { order: 'kind' };

/** Structs that only the runtime touches. */
export const HIDDEN = new Set(['allocator', 'source', 'bytes']);
