/* What the rows that load one world share. */
#ifndef BENCH_LOADS_H
#define BENCH_LOADS_H

#include "bench.h"
#include "support/ledger.h"

typedef struct drawn_world {
    ledger book;
    wc3loco_terrain *terrain;
    wc3loco_world *world;
} drawn_world;

/* A square map, which is open if `is_wall` is null. */
void draw_world(drawn_world *made, int32_t side, bool (*is_wall)(int32_t x, int32_t y), wc3loco_rules rules);
void destroy_drawn_world(drawn_world *made);

wc3loco_unit_id add_walker(wc3loco_world *world, wc3loco_vec2 position);

/* Keeps the longest time in *worst. */
wc3loco_counters timed_step(wc3loco_world *world, double *worst);
double worst_step(wc3loco_world *world, int32_t steps);

#endif
