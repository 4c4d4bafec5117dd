#include "motion/units/targets.h"

bool wc3loco__has_lost_target(const motion_context *context, const task *given)
{
    if (given->target == TARGET_OBSTACLE) {
        const obstacle_record *obstacle = obstacles_find(context->obstacles, given->order.obstacle);
        return !obstacle || !obstacle->enabled;
    }
    if (given->target != TARGET_UNIT)
        return false;
    const unit_record *target = unit_named(context, given->order.unit);
    return !target || target->hidden;
}

static const stamp *shape_of(const motion_context *context, const task *given)
{
    return &context->obstacles->items[given->order.obstacle.slot].shape;
}

wc3loco_rect wc3loco__target_bounds(const motion_context *context, const task *given)
{
    if (given->target == TARGET_OBSTACLE)
        return rect_bounds(context->map, shape_of(context, given)->cells);
    const vec2 point = is_chase(given) ? unit_in(context, given->order.unit.slot)->position : given->place;
    return given->target == TARGET_AREA ? given->order.area : (wc3loco_rect){point, point};
}

vec2 wc3loco__target_point(const motion_context *context, const task *given, vec2 from)
{
    if (given->target == TARGET_NONE || wc3loco__has_lost_target(context, given))
        return from;
    if (given->target == TARGET_OBSTACLE)
        return wc3loco__stamp_nearest_point(shape_of(context, given), context->map, from);
    return rect_nearest_point(wc3loco__target_bounds(context, given), from);
}

float wc3loco__reach_of(const motion_context *context, const task *given, float collision_size)
{
    if (given->target == TARGET_POINT)
        return given->order.range;
    return given->order.range + collision_size +
           (is_chase(given) ? unit_in(context, given->order.unit.slot)->def.body.collision_size : 0);
}

static bool touches(const motion_context *context, const task *given, cell_rect body, vec2 nearest)
{
    if (given->order.exact_range || given->target == TARGET_POINT)
        return false;
    if (is_chase(given))
        return rects_overlap(rect_grown(body, 1),
                             occupant_cells(&context->occupancy->occupants[given->order.unit.slot]));
    return vec_equal(rect_nearest_point(rect_bounds(context->map, body), nearest), nearest);
}

float wc3loco__depth_in_range(const motion_context *context, const task *given, float collision_size, vec2 position)
{
    if (given->target == TARGET_NONE || wc3loco__has_lost_target(context, given))
        return -WC3LOCO_MAX_LENGTH;
    const float reach = wc3loco__reach_of(context, given, collision_size);
    /* The rectangle is a cheap bound on the search through a texture's cells. */
    const float at_most =
        reach - vec_distance(position, rect_nearest_point(wc3loco__target_bounds(context, given), position));
    if (at_most < -2 * MAX_BODY_SIDE * WC3LOCO_CELL_SIZE)
        return at_most;
    const vec2 nearest = wc3loco__target_point(context, given, position);
    const float depth = reach - vec_distance(position, nearest);
    const cell_rect body = body_cells(cell_of(context->map, position), body_side(collision_size));
    return depth < 0 && touches(context, given, body, nearest) ? 0 : depth;
}
