#include "base/valid.h"
#include "terrain/terrain.h"

wc3loco_status wc3loco_get_terrain_info(const wc3loco_terrain *terrain, wc3loco_terrain_info *info)
{
    if (!terrain || !info)
        return WC3LOCO_INVALID_ARGUMENT;
    *info = (wc3loco_terrain_info){.width = terrain->map.width,
                                   .height = terrain->map.height,
                                   .origin = terrain->map.origin,
                                   .tileset = terrain->tileset,
                                   .hash = terrain->hash};
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_sample_terrain(const wc3loco_terrain *terrain, wc3loco_vec2 point,
                                      wc3loco_terrain_sample *sample)
{
    if (!terrain || !sample || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    const tile_point in_tile = terrain_locate(terrain, point);
    const cell at = cell_of(&terrain->map, point);
    const wc3loco_cell_flags flags = terrain_flags(terrain, at);
    *sample = (wc3loco_terrain_sample){.ground = bilinear(terrain->ground, terrain->columns, in_tile),
                                       .water = bilinear(terrain->water, terrain->columns, in_tile),
                                       .has_water = terrain->tile_has_water[in_tile.vertex],
                                       .cliff_level = terrain_cliff_level(terrain, at),
                                       .wpm = terrain_wpm(terrain, at),
                                       .flags = flags,
                                       .walkable = !(flags & WC3LOCO_UNWALKABLE),
                                       .flyable = !(flags & WC3LOCO_UNFLYABLE),
                                       .swimmable = !(flags & WC3LOCO_UNSWIMMABLE),
                                       .buildable = !(flags & WC3LOCO_UNBUILDABLE)};
    return WC3LOCO_OK;
}
