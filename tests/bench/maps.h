/* The maps that are measured on. */
#ifndef BENCH_MAPS_H
#define BENCH_MAPS_H

#include "support/moving_ai.h"
#include "wc3loco/map.h"

#define ONE_CELL ((wc3loco_body){WC3LOCO_MOVE_FOOT, 0})

/* A course, and the same map as a world. */
typedef struct stage {
    const char *name;
    course plain;
    wc3loco_terrain *terrain;
    wc3loco_world *world;
} stage;

/* These two end the program with status 2, after saying why, if a file is bad. */
wc3loco_terrain *read_terrain(const char *map_path);
stage read_stage(const char *name, const char *map_path, const char *scenario_path);

/* Woods and lakes, with random trips between them. */
stage generate_stage(uint64_t seed, int32_t side, size_t trips);

/* The same map with 4 by 4 farms on a tenth of its ground, and every second trip that still has a way. */
stage stage_with_farms(const stage *open, uint64_t seed);

/* The cells where the default body fits, and every second trip that it can make. It borrows the world, so destroy only
 * its course. */
stage stage_for_default_body(const stage *narrow);

void destroy_stage(stage *made);

/* A map of the shared folder with the game's tables or, if `shared` is null, the demo map. */
wc3loco_map *open_real_map(const char *shared, const char *name, wc3loco_map_def def);

spot random_open_spot(const plain_map *map, uint64_t *seed);

static inline wc3loco_vec2 point_of(spot at)
{
    return (wc3loco_vec2){((float)at.x + 0.5f) * WC3LOCO_CELL_SIZE, ((float)at.y + 0.5f) * WC3LOCO_CELL_SIZE};
}

#endif
