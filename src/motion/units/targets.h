/* What a task leads to, and the one test of range. */
#ifndef WC3LOCO_MOTION_UNITS_TARGETS_H
#define WC3LOCO_MOTION_UNITS_TARGETS_H

#include "motion/units/unit.h"

/* The point of a task's target that is nearest to `from`; `from` itself if the target is gone. */
vec2 wc3loco__target_point(const motion_context *context, const task *given, vec2 from);

/* A rectangle round the whole of a target that is not lost. */
wc3loco_rect wc3loco__target_bounds(const motion_context *context, const task *given);

bool wc3loco__has_lost_target(const motion_context *context, const task *given);

/* The distance from the target's point within which a body's centre is in range. */
float wc3loco__reach_of(const motion_context *context, const task *given, float collision_size);

/* How far inside the range a body at a position is; 0 if it only touches the target, and below 0 out of range. */
float wc3loco__depth_in_range(const motion_context *context, const task *given, float collision_size, vec2 position);

/* Where a task leads for now. */
static inline vec2 wc3loco__goal_of(const motion_context *context, const unit_record *self, const task *given)
{
    return wc3loco__target_point(context, given, self->position);
}

/* Whether the unit, at this position, would be in range of its task's target. Never, for a point with no range. */
static inline bool wc3loco__is_in_range(const motion_context *context, const unit_record *self, vec2 position)
{
    return !is_to_point(&self->task) &&
           wc3loco__depth_in_range(context, &self->task, self->def.body.collision_size, position) >= 0;
}

#endif
