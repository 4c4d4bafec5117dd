/* All that moves units: one state for each layer. */
#ifndef WC3LOCO_MOTION_MOTION_H
#define WC3LOCO_MOTION_MOTION_H

#include "motion/orders/orders.h"
#include "motion/places/places.h"
#include "motion/steering/repulsion.h"
#include "motion/steering/steering.h"

typedef struct motion {
    durations steps;
    wc3loco_counters counters;
    const mover *mover;
    unit_table units;
    routes routes;
    places places;
    steering steering;
    drifters drifters;
    struct game_mover *game; /* Null under the smooth mover. */
    orders orders;
} motion;

void wc3loco__motion_init(motion *all, const wc3loco_rules *rules);
void wc3loco__motion_free(motion *all, const wc3loco_allocator *allocator);

#endif
