/* The terrain under many points at once. */
#ifndef WC3LOCO_TERRAIN_BATCH_H
#define WC3LOCO_TERRAIN_BATCH_H

#include "terrain/batch_kernels.h"

bool wc3loco__valid_points(const vec2 *points, size_t count);
void wc3loco__terrain_heights(const wc3loco_terrain *terrain, const terrain_batch *batch);

#endif
