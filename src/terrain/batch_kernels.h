/* The vector kernels behind batch.h. Each does the work of its plain function for the first points, with the same bits,
 * and returns how many. */
#ifndef WC3LOCO_TERRAIN_BATCH_KERNELS_H
#define WC3LOCO_TERRAIN_BATCH_KERNELS_H

#include "base/avx2.h"
#include "terrain/terrain.h"

enum { BATCH_SIZE = 256 };

typedef struct terrain_batch {
    const vec2 *points;
    size_t count;     /* At most BATCH_SIZE. */
    bool above_water; /* Take the higher of ground and water. */
    float *heights;   /* Filled for each point. */
    int32_t *tiles;   /* Likewise. */
} terrain_batch;

size_t wc3loco__valid_points_128(const vec2 *points, size_t count);
size_t wc3loco__terrain_heights_128(const wc3loco_terrain *terrain, const terrain_batch *batch);

#ifdef WC3LOCO_HAS_AVX2
size_t wc3loco__valid_points_avx2(const vec2 *points, size_t count);
size_t wc3loco__terrain_heights_avx2(const wc3loco_terrain *terrain, const terrain_batch *batch);
#endif

#endif
