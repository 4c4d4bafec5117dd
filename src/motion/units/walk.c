#include "motion/units/walk.h"

#include "base/angles.h"
#include "motion/units/gait.h"
#include "pathing/sweep.h"

/* A unit that walked on with its steering point inside its turning circle would go round it for ever. */
static bool would_circle(const motion_context *context, const unit_record *self, vec2 to_point)
{
    const float diameter = 2 * self->speed / self->turn_speed;
    const float squared = vec_dot(to_point, to_point);
    const float step = self->speed * context->rules->tick;
    return squared < diameter * fabsf(vec_cross(self->heading, to_point)) || squared <= step * step;
}

float wc3loco__steer(const motion_context *context, unit_record *self, bool on_the_spot)
{
    const float turn_left = self->turn_left;
    const vec2 to_point = vec_sub(self->steering_point, self->position);
    const float distance = vec_length(to_point);
    const float bearing = distance > 0 ? wc3loco__angle_of(to_point) : self->facing;
    const float turn = fabsf(turn_between(self->facing, bearing));
    if (turn <= turn_left) {
        self->facing = wc3loco__wrap_angle(bearing);
        self->heading = distance > 0 ? vec_scale(to_point, 1 / distance) : self->heading;
        self->distance = distance;
        self->aligned = true;
    } else {
        wc3loco__turn_towards(self, bearing, turn_left);
    }

    /* The window is tested before the turn. In a long step, the turn costs only the time that it takes. */
    const float tick = context->rules->tick;
    float share = turn < self->prop_window ? 1 : 0;
    if (has_long_ticks(context->rules) && self->aligned && self->prop_window > 0)
        share = max_f32(1 - standing_time(self, turn) / tick, 0);
    self->next_speed =
        !self->aligned && (on_the_spot || would_circle(context, self, to_point)) ? 0 : share * self->pace * self->speed;
    self->aligned = self->aligned && self->prop_window > 0;
    self->turn_left -= min_f32(turn, turn_left);
    return min_f32(turn, turn_left);
}

/* The slow way, for a move that is near a wall or another body. False if it was stopped. */
static bool sweep_to(const motion_context *context, unit_record *self, vec2 to, cell to_cell, bool may_walk_out)
{
    const space room = space_among(context, self, STANCE_MOVING);
    const cell from = cell_under(context, self);
    sweep_result swept = wc3loco__sweep(&room, self->position, to);
    if (!fit_has(self->fit, from) && swept.blocker == NO_SLOT && cell_equal(swept.stopped_by, to_cell) &&
        self->aligned && may_walk_out)
        swept = (sweep_result){.clear = true, .end = to, .blocker = NO_SLOT};
    self->position = swept.end;
    self->blocker = swept.blocker;
    const cell reached = cell_of(context->map, swept.end);
    if (!cell_equal(reached, from)) {
        wc3loco__occupancy_move(context->occupancy, self->slot, reached, STANCE_MOVING);
        self->moved_at = context->now;
    }
    return swept.clear;
}

static bool move_to(const motion_context *context, unit_record *self, vec2 to, bool may_walk_out)
{
    const cell from = cell_under(context, self);
    const cell to_cell = cell_of(context->map, to);
    if (!cell_equal(from, to_cell)) {
        if (!slide(context->occupancy, self->fit, self->slot, to_cell))
            return sweep_to(context, self, to, to_cell, may_walk_out);
        self->moved_at = context->now;
    }
    self->position = to;
    return true;
}

move_outcome wc3loco__move_for(const motion_context *context, unit_record *self, bool may_walk_out, float *seconds)
{
    const float travel = self->speed * *seconds;
    if (!self->aligned) {
        /* It is still turning. If that way is shut, it stands and goes on turning. */
        move_to(context, self, vec_add(self->position, vec_scale(self->heading, travel)), may_walk_out);
        return MOVE_UNDER_WAY;
    }
    const float distance = self->distance;
    self->distance = max_f32(distance - travel, 0);
    if (!move_to(context, self, point_short_by(self, self->distance), may_walk_out)) {
        /* A stop can leave it a hair off its line. */
        self->distance = vec_distance(self->position, self->steering_point);
        self->heading = self->distance > 0 ? vec_unit(vec_sub(self->steering_point, self->position)) : self->heading;
        return MOVE_STOPPED;
    }
    if (self->distance > 0)
        return MOVE_UNDER_WAY;
    *seconds -= distance / self->speed;
    return MOVE_ON_POINT;
}
