/* An order's life: given, begun, and ended with one event. */
#ifndef WC3LOCO_MOTION_ORDERS_H
#define WC3LOCO_MOTION_ORDERS_H

#include "motion/motion.h"

static inline task lone_task(wc3loco_order order)
{
    return (task){.order = order, .place = order.point, .group = NO_SLOT};
}

/* Makes room for the events of `count` more orders. */
wc3loco_status wc3loco__reserve_orders(const scene *world, size_t count);

/* Labels a plane now, so that the first step on it is no slower than the rest. */
wc3loco_status wc3loco__prepare_for_routes(fit_plane *fit, const wc3loco_allocator *allocator);

/* With wc3loco__reserve_orders(), all that wc3loco__give_task() needs. */
wc3loco_status wc3loco__prepare_for_order(const scene *world, unit_record *self, const wc3loco_order *order);

bool wc3loco__repeats_order(const unit_record *self, const wc3loco_order *order);

/* A repeat of the current order only cancels those queued behind it. */
void wc3loco__give_task(const scene *world, unit_record *self, const task *given);

/* Begins the next order, if one is queued. */
void wc3loco__end_order(const scene *world, unit_record *self, wc3loco_event_kind how);
void wc3loco__cancel_all_orders(const scene *world, unit_record *self);

/* Makes the unit's cells as firm as its state says. */
void wc3loco__refresh_stance(const scene *world, unit_record *self);

/* Asks for a new route from where the unit is, if it is going anywhere. A waiting unit wakes. */
void wc3loco__replan(const scene *world, unit_record *self);

/* Sends the unit to a new goal within its order. */
void wc3loco__set_off(const scene *world, unit_record *self, vec2 goal);

#endif
