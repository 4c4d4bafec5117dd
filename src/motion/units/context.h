/* The parts of a world that motion acts on, for the length of one call. */
#ifndef WC3LOCO_MOTION_UNITS_CONTEXT_H
#define WC3LOCO_MOTION_UNITS_CONTEXT_H

#include "pathing/gates.h"
#include "pathing/obstacles.h"
#include "pathing/occupancy.h"
#include "wc3loco/world.h"

/* A count of steps. It may wrap, so compare two only by their difference. */
typedef uint32_t moment;

/* Common times, in steps. */
typedef struct durations {
    moment stall, review, half_second, second, patience;
} durations;

/* The layers' states are incomplete types here, so a file can reach only those whose headers it may include. */
typedef struct motion_context {
    const wc3loco_allocator *allocator;
    const wc3loco_rules *rules;
    const frame *map;
    grid *grid;
    occupancy *occupancy;
    const obstacles *obstacles;
    const gates *gates;
    wc3loco_counters *counters;
    moment now;
    durations steps;

    struct unit_table *units;
    struct routes *routes;
    struct places *places;
    struct steering *steering;
    struct drifters *drifters;
    struct game_mover *game; /* Null under the smooth mover. */
    struct orders *orders;
    const struct mover *mover;
} motion_context;

static inline moment steps_in(float seconds, float tick)
{
    return (moment)max_f32(seconds / tick + 0.5f, 1);
}

static inline moment steps_since(const motion_context *context, moment then)
{
    return context->now - then;
}

static inline float seconds_since(const motion_context *context, moment then)
{
    return (float)steps_since(context, then) * context->rules->tick;
}

static inline bool has_come(const motion_context *context, moment due)
{
    return steps_since(context, due) <= INT32_MAX;
}

#endif
