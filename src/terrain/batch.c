#include "terrain/batch.h"

bool wc3loco__valid_points(const vec2 *points, size_t count)
{
    size_t done = BEST_KERNEL(wc3loco__valid_points)(points, count);
    while (done < count && valid_point(points[done]))
        done++;
    return done == count;
}

void wc3loco__terrain_heights(const wc3loco_terrain *terrain, const terrain_batch *batch)
{
    for (size_t i = BEST_KERNEL(wc3loco__terrain_heights)(terrain, batch); i < batch->count; i++) {
        const tile_point at = terrain_locate(terrain, batch->points[i]);
        const float ground = bilinear(terrain->ground, terrain->columns, at);
        batch->heights[i] = batch->above_water ? terrain_above_water(terrain, at, ground) : ground;
        batch->tiles[i] = at.vertex;
    }
}
