#include "motion/targets.h"

#include "motion/orders.h"
#include "motion/route.h"
#include "placement/rings.h"

static const unit_record *quarry_of(const scene *world, const wc3loco_order *order)
{
    const bool there = pool_has(&world->motion->ids, order->unit.slot, order->unit.generation);
    return there ? unit_in(world, order->unit.slot) : NULL;
}

vec2 wc3loco__goal_of(const scene *world, const unit_record *self, const task *given)
{
    const wc3loco_order *order = &given->order;
    if (is_chase(order))
        return quarry_of(world, order) ? quarry_of(world, order)->position : self->position;
    if (order->kind == WC3LOCO_ORDER_APPROACH_OBSTACLE) {
        const obstacle_record *target = obstacles_find(world->obstacles, order->obstacle);
        return target ? wc3loco__stamp_nearest_point(&target->shape, world->map, self->position) : self->position;
    }
    return order->kind == WC3LOCO_ORDER_FACE ? self->position : given->place;
}

bool wc3loco__has_lost_target(const scene *world, const wc3loco_order *order)
{
    if (order->kind == WC3LOCO_ORDER_APPROACH_OBSTACLE)
        return !obstacles_find(world->obstacles, order->obstacle);
    return is_chase(order) && !quarry_of(world, order);
}

static bool is_near_obstacle(const scene *world, const unit_record *self, vec2 position, const stamp *shape)
{
    const float reach = self->task.order.range + self->def.body.collision_size;
    const wc3loco_rect body = rect_bounds(world->map, body_cells(cell_of(world->map, position), self->fit->side));
    /* The rectangle is a cheap bound on the search through the texture's cells. */
    const float at_least = vec_distance(position, rect_nearest_point(rect_bounds(world->map, shape->cells), position));
    if (at_least > reach + MAX_BODY_SIDE * WC3LOCO_CELL_SIZE)
        return false;
    const vec2 nearest = wc3loco__stamp_nearest_point(shape, world->map, position);
    return vec_distance(position, nearest) <= reach || vec_equal(rect_nearest_point(body, nearest), nearest);
}

static bool is_near_unit(const scene *world, const unit_record *self, vec2 position, const unit_record *quarry)
{
    const float reach = self->task.order.range + self->def.body.collision_size + quarry->def.body.collision_size;
    const cell_rect body = body_cells(cell_of(world->map, position), self->fit->side);
    return vec_distance(position, quarry->position) <= reach ||
           rects_overlap(rect_grown(body, 1), occupant_cells(occupant_of(world, quarry)));
}

bool wc3loco__is_in_range(const scene *world, const unit_record *self, vec2 position)
{
    const wc3loco_order *order = &self->task.order;
    if (is_chase(order))
        return quarry_of(world, order) && is_near_unit(world, self, position, quarry_of(world, order));
    if (order->kind == WC3LOCO_ORDER_APPROACH_OBSTACLE) {
        const obstacle_record *target = obstacles_find(world->obstacles, order->obstacle);
        return target && is_near_obstacle(world, self, position, &target->shape);
    }
    return order->range > 0 && vec_distance(position, self->goal) <= order->range;
}

/* The nearest free place that touches these cells and is in range. */
static bool find_free_side(const scene *world, const unit_record *self, cell_rect target, vec2 *best)
{
    const space room = room_among(world, self, STANCE_STANDING);
    ring_search rings = wc3loco__rings_round(&room, target, self->fit->side);
    bool found = false;
    for (cell at; wc3loco__rings_next(&rings, &at);) {
        const vec2 place = cell_centre(world->map, at);
        if ((!found || vec_distance(self->position, place) < vec_distance(self->position, *best)) &&
            wc3loco__is_in_range(world, self, place) && wc3loco__connected(self->fit, cell_under(world, self), at)) {
            *best = place;
            found = true;
        }
    }
    return found;
}

static bool try_other_side_of_obstacle(const scene *world, unit_record *self, const obstacle_record *target)
{
    vec2 side = target->position;
    const bool free_side =
        self->route.ending != ROUTE_BLOCKED && find_free_side(world, self, target->shape.cells, &side);
    /* Failing that, the place nearest to its middle may still be in range. */
    if (!free_side && vec_equal(self->goal, target->position))
        return false;
    wc3loco__set_off(world, self, side);
    return true;
}

bool wc3loco__try_other_side(const scene *world, unit_record *self)
{
    /* A side can be free and yet walled in by units, and each try starts the timeout again. */
    if (self->sides_tried == MAX_SIDES_TRIED)
        return false;
    self->sides_tried++;
    const wc3loco_order *order = &self->task.order;
    const obstacle_record *building = obstacles_find(world->obstacles, order->obstacle);
    if (order->kind == WC3LOCO_ORDER_APPROACH_OBSTACLE && building)
        return try_other_side_of_obstacle(world, self, building);
    const unit_record *quarry = quarry_of(world, order);
    errand trip = {.planned_for = self->goal, .ending = ROUTE_ARRIVES};
    if (order->kind != WC3LOCO_ORDER_APPROACH_UNIT || !quarry || self->route.ending != ROUTE_ARRIVES ||
        !find_free_side(world, self, occupant_cells(occupant_of(world, quarry)), &trip.end))
        return false;
    trip.goal = cell_of(world->map, trip.end);
    wc3loco__adopt_route(world, self, &trip, &trip.goal, 1, true);
    wc3loco__restart_progress(world, self);
    return true;
}
