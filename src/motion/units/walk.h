/* A unit's walk towards its steering point: turning, and the swept move. */
#ifndef WC3LOCO_MOTION_UNITS_WALK_H
#define WC3LOCO_MOTION_UNITS_WALK_H

#include "motion/units/unit.h"
#include "pathing/slide.h"

/* Above this a step is too long to be a single move and a single turn. */
static inline bool has_long_ticks(const wc3loco_rules *rules)
{
    return rules->tick > 1.0f / 32;
}

static inline void steer_at(unit_record *self, vec2 point)
{
    self->aligned = self->aligned && vec_equal(point, self->steering_point);
    self->steering_point = point;
}

/* Seconds that a unit stands before a turn brings it inside its window. */
static inline float standing_time(const unit_record *self, float turn)
{
    return max_f32(turn - self->prop_window, 0) / self->turn_speed;
}

/* Turns to the steering point with what is left of this step's turn, and sets the next speed. Returns the angle turned.
 */
float wc3loco__steer(const motion_context *context, unit_record *self, bool on_the_spot);

typedef enum move_outcome { MOVE_UNDER_WAY, MOVE_ON_POINT, MOVE_STOPPED } move_outcome;

/* Takes from *seconds the time that it used. With `may_walk_out`, a unit that a building has landed on walks through
 * it. */
move_outcome wc3loco__move_for(const motion_context *context, unit_record *self, bool may_walk_out, float *seconds);

/* Measured back from the steering point, so that rounding cannot add up along a leg. */
static inline vec2 point_short_by(const unit_record *self, float distance)
{
    return vec_sub(self->steering_point, vec_scale(self->heading, distance));
}

/* A whole step for a unit that walks straight on, and stays short of its steering point. False if it did nothing. */
static inline bool cruise(const motion_context *context, unit_record *self)
{
    const float distance = self->distance - self->next_speed * context->rules->tick;
    if (!self->aligned | (self->next_speed != self->pace * self->speed) | (self->next_speed == 0) | (distance <= 1))
        return false;
    const vec2 to = point_short_by(self, distance);
    const cell to_cell = cell_of(context->map, to);
    const cell from = cell_under(context, self);
    /* A slide that stays in its cell costs less than a branch that cannot be predicted. */
    if (!slide(context->occupancy, self->fit, self->slot, to_cell))
        return false;
    const bool changes_cell = (from.x != to_cell.x) | (from.y != to_cell.y);
    self->moved_at += changes_cell * steps_since(context, self->moved_at);
    self->position = to;
    self->distance = distance;
    return true;
}

#endif
