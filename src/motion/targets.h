/* What an order leads to: a point, a unit or an obstacle. */
#ifndef WC3LOCO_MOTION_TARGETS_H
#define WC3LOCO_MOTION_TARGETS_H

#include "motion/motion.h"

/* Where a task leads for now. If its target is gone, the unit's own position. */
vec2 wc3loco__goal_of(const scene *world, const unit_record *self, const task *given);

bool wc3loco__has_lost_target(const scene *world, const wc3loco_order *order);

/* Whether the unit, at this position, would be in range of its order's target. */
bool wc3loco__is_in_range(const scene *world, const unit_record *self, vec2 position);

/* For a unit that has ended its route out of range: sends it to another side of its target. False if there is none. */
bool wc3loco__try_other_side(const scene *world, unit_record *self);

#endif
