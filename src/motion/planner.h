/* The line for routes, and the one work budget that owners share. */
#ifndef WC3LOCO_MOTION_PLANNER_H
#define WC3LOCO_MOTION_PLANNER_H

#include "motion/motion.h"

/* A unit that is in line already keeps its place. */
void wc3loco__request(const scene *world, unit_record *self, need wanted);
void wc3loco__withdraw_request(const scene *world, unit_record *self);

/* Drops all that was being done for the unit's old goal, but for its place in the quick line. */
void wc3loco__withdraw_long_search(const scene *world, unit_record *self);

wc3loco_status wc3loco__planner_reserve(const scene *world);
void wc3loco__planner_free(planner *plans, const wc3loco_allocator *allocator);

/* Spends the step's budget. */
void wc3loco__planner_run(const scene *world);

enum { WAITING_REACH = 8 };

/* Cells from the start of the unit's long search; 0 if it has none. */
static inline int32_t cells_from_search(const scene *world, const unit_record *self)
{
    const planner *plans = &world->motion->planner;
    return plans->long_slot == self->slot ? ring_distance(cell_under(world, self), plans->long_errand.start) : 0;
}

/* While its long search goes on, a unit stays near enough to that search's start to find its way back. */
static inline bool must_await_route(const scene *world, const unit_record *self)
{
    return cells_from_search(world, self) >= WAITING_REACH;
}

#endif
