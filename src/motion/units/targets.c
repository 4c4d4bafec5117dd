#include "motion/units/targets.h"

vec2 wc3loco__goal_of(const motion_context *context, const unit_record *self, const task *given)
{
    if (given->target == TARGET_NONE || wc3loco__has_lost_target(context, given))
        return self->position;
    if (given->target == TARGET_OBSTACLE)
        return wc3loco__stamp_nearest_point(&obstacles_find(context->obstacles, given->order.obstacle)->shape,
                                            context->map, self->position);
    return given->target == TARGET_UNIT ? unit_named(context, given->order.unit)->position : given->place;
}

bool wc3loco__has_lost_target(const motion_context *context, const task *given)
{
    if (given->target == TARGET_OBSTACLE)
        return !obstacles_find(context->obstacles, given->order.obstacle);
    return given->target == TARGET_UNIT && !unit_named(context, given->order.unit);
}

static bool is_near_obstacle(const motion_context *context, const unit_record *self, vec2 position, const stamp *shape)
{
    const float reach = self->task.order.range + self->def.body.collision_size;
    const wc3loco_rect body = rect_bounds(context->map, body_cells(cell_of(context->map, position), self->fit->side));
    /* The rectangle is a cheap bound on the search through the texture's cells. */
    const float at_least =
        vec_distance(position, rect_nearest_point(rect_bounds(context->map, shape->cells), position));
    if (at_least > reach + MAX_BODY_SIDE * WC3LOCO_CELL_SIZE)
        return false;
    const vec2 nearest = wc3loco__stamp_nearest_point(shape, context->map, position);
    return vec_distance(position, nearest) <= reach || vec_equal(rect_nearest_point(body, nearest), nearest);
}

static bool is_near_unit(const motion_context *context, const unit_record *self, vec2 position,
                         const unit_record *other)
{
    const float reach = self->task.order.range + self->def.body.collision_size + other->def.body.collision_size;
    const cell_rect body = body_cells(cell_of(context->map, position), self->fit->side);
    return vec_distance(position, other->position) <= reach ||
           rects_overlap(rect_grown(body, 1), occupant_cells(occupant_of(context, other)));
}

bool wc3loco__is_in_range(const motion_context *context, const unit_record *self, vec2 position)
{
    const task *given = &self->task;
    if (wc3loco__has_lost_target(context, given))
        return false;
    if (given->target == TARGET_UNIT)
        return is_near_unit(context, self, position, unit_named(context, given->order.unit));
    if (given->target == TARGET_OBSTACLE)
        return is_near_obstacle(context, self, position,
                                &obstacles_find(context->obstacles, given->order.obstacle)->shape);
    return given->order.range > 0 && vec_distance(position, given->place) <= given->order.range;
}
