#include "motion/goals.h"

#include "base/angles.h"
#include "motion/groups.h"
#include "motion/orders.h"
#include "motion/planner.h"
#include "motion/route.h"
#include "motion/stride.h"

static const float ARRIVAL_HEADING_ERROR = 0.2f;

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

bool wc3loco__needs_watching(const wc3loco_rules *rules, const wc3loco_order *order)
{
    const bool to_point = order->kind == WC3LOCO_ORDER_MOVE || order->kind == WC3LOCO_ORDER_PATROL;
    return !to_point || order->range > 0 || rules->arrival_range > 0;
}

bool wc3loco__goal_has_strayed(const unit_record *self, vec2 goal)
{
    return vec_distance(goal, self->route.planned_for) > vec_distance(self->position, goal) / 10;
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

static bool is_in_range(const scene *world, const unit_record *self, vec2 position)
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

static void begin_waiting(const scene *world, unit_record *self)
{
    self->waiting = true;
    self->pace = 0;
    wc3loco__refresh_stance(world, self);
}

/* A patrol turns round and a follower waits. Any other order ends. */
static void conclude(const scene *world, unit_record *self, wc3loco_event_kind how)
{
    if (self->task.order.kind == WC3LOCO_ORDER_FOLLOW) {
        begin_waiting(world, self);
    } else if (self->task.order.kind == WC3LOCO_ORDER_PATROL && how != WC3LOCO_EVENT_BLOCKED) {
        const vec2 next = self->patrol_return;
        self->patrol_return = self->task.place;
        self->task.place = next;
        self->pace = 0;
        wc3loco__set_off(world, self, next);
    } else {
        wc3loco__end_order(world, self, how);
    }
}

static bool is_to_point(const wc3loco_order *order)
{
    return order->range == 0 && !is_chase(order) && order->kind != WC3LOCO_ORDER_APPROACH_OBSTACLE;
}

/* An obstacle's nearest side may be shut while another is open. */
static bool has_other_side(const scene *world, const unit_record *self)
{
    const obstacle_record *target = obstacles_find(world->obstacles, self->task.order.obstacle);
    return self->task.order.kind == WC3LOCO_ORDER_APPROACH_OBSTACLE && target &&
           !vec_equal(self->goal, target->position);
}

void wc3loco__finish_route(const scene *world, unit_record *self)
{
    const wc3loco_order *order = &self->task.order;
    const route_ending ending = self->route.ending;
    self->pace = 0;
    if (is_in_range(world, self, self->position))
        conclude(world, self, WC3LOCO_EVENT_ARRIVED);
    else if (ending == ROUTE_NEARS)
        wc3loco__request(world, self, NEED_ROUTE_ROUND_UNITS);
    else if (!is_final(ending) || self->request.wanted > NEED_FINE_ROUTE || wc3loco__take_place(world, self))
        wc3loco__request(world, self, NEED_ROUTE);
    else if (has_other_side(world, self))
        wc3loco__set_off(world, self, obstacles_find(world->obstacles, order->obstacle)->position);
    else if (is_chase(order) && (ending != ROUTE_BLOCKED || order->kind == WC3LOCO_ORDER_FOLLOW))
        begin_waiting(world, self);
    else if (ending == ROUTE_FALLS_SHORT || wc3loco__group_falls_short(world, self))
        conclude(world, self, WC3LOCO_EVENT_FELL_SHORT);
    else
        conclude(world, self,
                 ending != ROUTE_BLOCKED && is_to_point(order) ? WC3LOCO_EVENT_ARRIVED : WC3LOCO_EVENT_BLOCKED);
}

/* The game's arrival: near the end, stand, face it, and stop there. */
static bool is_arriving(const scene *world, unit_record *self, float turn_left)
{
    const vec2 to_end = vec_sub(self->route.end, self->position);
    if (!is_final(self->route.ending) || vec_length(to_end) > world->rules->arrival_range)
        return false;
    const float bearing = vec_length(to_end) > 0 ? wc3loco__angle_of(to_end) : self->facing;
    self->pace = 0;
    if (fabsf(turn_between(self->facing, bearing)) <= ARRIVAL_HEADING_ERROR)
        wc3loco__finish_route(world, self);
    else
        wc3loco__turn_towards(self, bearing, turn_left);
    return true;
}

static void track_quarry(const scene *world, unit_record *self)
{
    self->goal = wc3loco__goal_of(world, self, &self->task);
    const moment since_route = steps_since(world, self->request.served_at);
    const bool moved = !cell_equal(cell_of(world->map, self->goal), cell_of(world->map, self->route.planned_for));
    if (self->request.wanted >= NEED_ROUTE || since_route < world->motion->steps.stall)
        return;
    /* Walls tell a waiting unit when they open. Units do not, so it looks again now and then. */
    const bool held_by_units = self->route.ending != ROUTE_FALLS_SHORT && since_route >= world->motion->steps.second;
    if (self->waiting ? moved || held_by_units : moved && wc3loco__goal_has_strayed(self, self->goal)) {
        if (moved)
            wc3loco__restart_progress(world, self);
        wc3loco__replan(world, self);
    }
}

static bool has_lost_target(const scene *world, const wc3loco_order *order)
{
    if (order->kind == WC3LOCO_ORDER_APPROACH_OBSTACLE)
        return !obstacles_find(world->obstacles, order->obstacle);
    return is_chase(order) && !quarry_of(world, order);
}

bool wc3loco__watch_order(const scene *world, unit_record *self, float turn_left)
{
    const wc3loco_order *order = &self->task.order;
    if (order->kind == WC3LOCO_ORDER_FACE) {
        if (wc3loco__turn_towards(self, wc3loco__wrap_angle(order->facing), turn_left))
            wc3loco__end_order(world, self, WC3LOCO_EVENT_ARRIVED);
        return false;
    }
    if (has_lost_target(world, order)) {
        wc3loco__end_order(world, self, WC3LOCO_EVENT_TARGET_LOST);
        return false;
    }
    if (is_in_range(world, self, self->position)) {
        wc3loco__withdraw_request(world, self);
        self->route.ending = ROUTE_GOES_ON;
        conclude(world, self, WC3LOCO_EVENT_ARRIVED);
        return false;
    }
    if (is_chase(order))
        track_quarry(world, self);
    return !self->waiting &&
           !(world->rules->arrival_range > 0 && is_to_point(order) && is_arriving(world, self, turn_left));
}

static bool has_timed_out(const scene *world, const unit_record *self)
{
    if (world->rules->order_timeout == 0 || self->task.order.kind == WC3LOCO_ORDER_FOLLOW)
        return false;
    const float going_round = self->speed > 0 ? self->progress.setback / self->speed : 0;
    return (float)steps_since(world, self->progress.record_at) * world->rules->tick >=
           world->rules->order_timeout + going_round;
}

static wc3loco_event_kind timeout_event(const unit_record *self)
{
    if (self->waiting && self->route.ending == ROUTE_FALLS_SHORT)
        return WC3LOCO_EVENT_FELL_SHORT;
    return self->progress.hindered ? WC3LOCO_EVENT_BLOCKED : WC3LOCO_EVENT_TIMED_OUT;
}

void wc3loco__review_progress(const scene *world, unit_record *self)
{
    if (!self->waiting)
        wc3loco__note_progress(world, self);
    const moment patience = world->motion->steps.patience;
    const bool stuck = self->progress.hindered && steps_since(world, self->progress.best_at) >= patience;
    if (has_timed_out(world, self)) {
        wc3loco__end_order(world, self, timeout_event(self));
    } else if (self->waiting || self->route.ending == ROUTE_PROVISIONAL) {
        return;
    } else if (stuck && wc3loco__is_among_group(world, self)) {
        wc3loco__end_order(world, self,
                           wc3loco__group_falls_short(world, self) ? WC3LOCO_EVENT_FELL_SHORT : WC3LOCO_EVENT_ARRIVED);
    } else if (stuck && steps_since(world, self->request.served_at) >= patience) {
        wc3loco__request(world, self, NEED_ROUTE_ROUND_UNITS);
    } else if (!is_chase(&self->task.order) && self->request.wanted < NEED_ROUTE &&
               (wc3loco__take_place(world, self) || wc3loco__goal_has_strayed(self, self->goal))) {
        wc3loco__request(world, self, NEED_ROUTE);
    }
}
