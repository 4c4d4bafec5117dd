/* What a task leads to: a point, a unit or an obstacle. */
#ifndef WC3LOCO_MOTION_UNITS_TARGETS_H
#define WC3LOCO_MOTION_UNITS_TARGETS_H

#include "motion/units/unit.h"

/* Where a task leads for now. If its target is gone, the unit's own position. */
vec2 wc3loco__goal_of(const motion_context *context, const unit_record *self, const task *given);

bool wc3loco__has_lost_target(const motion_context *context, const task *given);

/* Whether the unit, at this position, would be in range of its task's target. */
bool wc3loco__is_in_range(const motion_context *context, const unit_record *self, vec2 position);

#endif
