#include "motion/goals.h"

#include "base/angles.h"
#include "motion/groups.h"
#include "motion/orders.h"
#include "motion/planner.h"
#include "motion/route.h"
#include "motion/stride.h"
#include "motion/targets.h"
#include "routing/reach.h"

static const float ARRIVAL_HEADING_ERROR = 0.2f;
static const float HOVERING_TIME = 0.7f;

bool wc3loco__needs_watching(const wc3loco_rules *rules, const wc3loco_order *order)
{
    return !is_to_point(order) || rules->arrival_range > 0;
}

bool wc3loco__goal_has_strayed(const unit_record *self, vec2 goal)
{
    return vec_distance(goal, self->route.planned_for) > vec_distance(self->position, goal) / 10;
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

/* The middle of a building is never reachable, yet its side may be. */
static bool walls_allow_range(const scene *world, const unit_record *self)
{
    const cell at = cell_under(world, self);
    return !is_to_point(&self->task.order) && fit_has(self->fit, at) &&
           wc3loco__is_in_range(world, self,
                                cell_centre(world->map, wc3loco__closest_reachable(self->fit, at, self->goal)));
}

static wc3loco_event_kind event_at_end(const scene *world, const unit_record *self)
{
    if (self->route.ending == ROUTE_FALLS_SHORT && !walls_allow_range(world, self))
        return WC3LOCO_EVENT_FELL_SHORT;
    if (self->route.ending == ROUTE_BLOCKED || !is_to_point(&self->task.order))
        return WC3LOCO_EVENT_BLOCKED;
    return wc3loco__event_at_place(world, self);
}

/* It has walked all the way before the planner came to it. */
static bool needed_no_route(const scene *world, const unit_record *self)
{
    return self->route.ending == ROUTE_PROVISIONAL && is_to_point(&self->task.order) && self->task.group == NO_SLOT &&
           fit_has(self->fit, cell_under(world, self));
}

void wc3loco__finish_route(const scene *world, unit_record *self)
{
    const wc3loco_order *order = &self->task.order;
    const route_ending ending = self->route.ending;
    self->pace = 0;
    if (wc3loco__is_in_range(world, self, self->position))
        conclude(world, self, WC3LOCO_EVENT_ARRIVED);
    else if (needed_no_route(world, self))
        conclude(world, self, wc3loco__event_at_place(world, self));
    else if (ending == ROUTE_NEARS)
        wc3loco__request(world, self, NEED_ROUTE_ROUND_UNITS);
    else if (!is_final(ending) || self->request.wanted == NEED_RECHECK || self->request.wanted == NEED_ROUTE ||
             wc3loco__take_place(world, self))
        wc3loco__request(world, self, NEED_ROUTE);
    else if (wc3loco__try_other_side(world, self))
        return;
    else if (is_chase(order) && (ending != ROUTE_BLOCKED || order->kind == WC3LOCO_ORDER_FOLLOW))
        begin_waiting(world, self);
    else
        conclude(world, self, event_at_end(world, self));
}

void wc3loco__note_last_steps(const scene *world, unit_record *self)
{
    const float near = self->speed * world->rules->tick + (float)self->fit->side * WC3LOCO_CELL_SIZE / 2;
    if (self->pace == 0 || !self->aligned || self->distance > near || !vec_equal(self->target, self->route.end) ||
        !is_final(self->route.ending))
        return;
    if ((float)++self->progress.last_steps * world->rules->tick > HOVERING_TIME + near / self->speed)
        wc3loco__finish_route(world, self);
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
        if (moved) {
            wc3loco__restart_progress(world, self);
            self->sides_tried = 0;
        }
        wc3loco__replan(world, self);
    }
}

bool wc3loco__watch_order(const scene *world, unit_record *self, float turn_left)
{
    const wc3loco_order *order = &self->task.order;
    if (order->kind == WC3LOCO_ORDER_FACE) {
        if (wc3loco__turn_towards(self, wc3loco__wrap_angle(order->facing), turn_left))
            wc3loco__end_order(world, self, WC3LOCO_EVENT_ARRIVED);
        return false;
    }
    if (wc3loco__has_lost_target(world, order)) {
        wc3loco__end_order(world, self, WC3LOCO_EVENT_TARGET_LOST);
        return false;
    }
    if (wc3loco__is_in_range(world, self, self->position)) {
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
