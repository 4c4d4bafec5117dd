/* When an order is done, and how it ends. */
#ifndef WC3LOCO_MOTION_GOALS_H
#define WC3LOCO_MOTION_GOALS_H

#include "motion/motion.h"

/* Whether an order needs wc3loco__watch_order() on every step. */
bool wc3loco__needs_watching(const wc3loco_rules *rules, const wc3loco_order *order);

/* Whether a goal is so far from the one that the route was planned for that the route will not do. */
bool wc3loco__goal_has_strayed(const unit_record *self, vec2 goal);

/* Follows the target, and ends the order if it is done. False if the unit has nothing more to do in this step. */
bool wc3loco__watch_order(const scene *world, unit_record *self, float turn_left);

/* The unit has come to its route's end. */
void wc3loco__finish_route(const scene *world, unit_record *self);

/* Counts the steps that a unit walks while all but at its route's end. Past any honest need, it has arrived. */
void wc3loco__note_last_steps(const scene *world, unit_record *self);

#endif
