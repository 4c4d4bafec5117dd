/* A match in which sheep and wolves cross the whole map, alone and in packs, and the sheep build farms. */
#ifndef BENCH_SHEEP_TAG_H
#define BENCH_SHEEP_TAG_H

#include "bench.h"

enum { SHEEP_TAG_UNITS = 24, SHEEP_TAG_FARMS = 1000, TICKS_A_MINUTE = 2000 };

typedef struct sheep_tag {
    wc3loco_world *world;
    uint64_t seed;
    wc3loco_unit_id units[SHEEP_TAG_UNITS];
    wc3loco_obstacle_id farms[SHEEP_TAG_FARMS]; /* Once all stand, a new one takes the place of the oldest. */
    int32_t farms_built;
} sheep_tag;

/* The map, with the bodies of sheep and wolves prepared. */
wc3loco_map *open_sheep_tag(const bench *run);

sheep_tag begin_sheep_tag(wc3loco_world *world);

/* Gives the tick's orders, and steps. */
void play_tick(sheep_tag *match);

/* The first does nothing if the site is refused. */
void build_at_a_sheep(sheep_tag *match);
void build_anywhere(sheep_tag *match);

#endif
