/* What each kind of order leads to, and when it is done. */
#ifndef WC3LOCO_MOTION_GOALS_H
#define WC3LOCO_MOTION_GOALS_H

#include "motion/motion.h"

/* Where a task leads for now. If its target is gone, the unit's own position. */
vec2 wc3loco__goal_of(const scene *world, const unit_record *self, const task *given);

/* Whether an order needs wc3loco__watch_order() on every step. */
bool wc3loco__needs_watching(const wc3loco_rules *rules, const wc3loco_order *order);

/* Whether a goal is so far from the one that the route was planned for that the route will not do. */
bool wc3loco__goal_has_strayed(const unit_record *self, vec2 goal);

/* Follows the target, and ends the order if it is done. False if the unit has nothing more to do in this step. */
bool wc3loco__watch_order(const scene *world, unit_record *self, float turn_left);

/* The unit has come to its route's end. */
void wc3loco__finish_route(const scene *world, unit_record *self);

/* Takes stock a few times a second: plans again if the unit gains no ground, and in the end gives up. */
void wc3loco__review_progress(const scene *world, unit_record *self);

#endif
