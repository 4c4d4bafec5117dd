/* When an order is done, and how it ends. */
#ifndef WC3LOCO_MOTION_MOVERS_GOALS_H
#define WC3LOCO_MOTION_MOVERS_GOALS_H

#include "motion/orders/orders.h"
#include "motion/steering/steering.h"

/* Follows the target, and ends the order if it is done. False if the unit has nothing more to do in this step. */
bool wc3loco__watch_order(const motion_context *context, unit_record *self);

/* The unit has come to its route's end. */
void wc3loco__finish_route(const motion_context *context, unit_record *self);

/* Counts the steps that a unit walks while all but at its route's end. Past any honest need, it has arrived. */
void wc3loco__note_last_steps(const motion_context *context, unit_record *self);

#endif
