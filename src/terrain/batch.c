#include "terrain/batch.h"

bool wc3loco__valid_points(const vec2 *points, size_t count)
{
    size_t done = 0;
#ifdef WC3LOCO_HAS_AVX2
    if (avx2_is_usable())
        done = wc3loco__valid_points_avx2(points, count);
#endif
    while (done < count && valid_point(points[done]))
        done++;
    return done == count;
}

void wc3loco__terrain_heights(const wc3loco_terrain *terrain, const terrain_batch *batch)
{
    size_t done = 0;
#ifdef WC3LOCO_HAS_AVX2
    if (avx2_is_usable())
        done = wc3loco__terrain_heights_avx2(terrain, batch);
#endif
    for (size_t i = done; i < batch->count; i++) {
        const tile_point at = terrain_locate(terrain, batch->points[i]);
        const float ground = bilinear(terrain->ground, terrain->columns, at);
        batch->heights[i] = batch->above_water ? terrain_above_water(terrain, at, ground) : ground;
        batch->tiles[i] = at.vertex;
    }
}
