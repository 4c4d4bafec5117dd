/* Sending a unit of the smooth mover on its way. */
#ifndef WC3LOCO_MOTION_MOVERS_SETTING_OFF_H
#define WC3LOCO_MOTION_MOVERS_SETTING_OFF_H

#include "motion/orders/orders.h"
#include "motion/steering/steering.h"

/* Asks for a new route from where the unit is, if it is going anywhere. A waiting unit wakes. */
void wc3loco__replan(const motion_context *context, unit_record *self);

/* Sends the unit to a new goal within its order. */
void wc3loco__set_off(const motion_context *context, unit_record *self, vec2 goal);

/* Gives a member of a large group that has come near a place. False if nothing changed. */
bool wc3loco__head_for_place(const motion_context *context, unit_record *self);

/* Whether a goal is so far from the one that the route was planned for that the route will not do. */
bool wc3loco__goal_has_strayed(const motion_context *context, const unit_record *self, vec2 goal);

void wc3loco__begin_journey(const motion_context *context, unit_record *self, unit_phase before);

static inline bool needs_watching(const wc3loco_rules *rules, const task *given)
{
    return !is_to_point(given) || rules->arrival_range > 0;
}

#endif
