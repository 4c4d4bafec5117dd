#include "motion/movers/goals.h"

#include "motion/movers/setting_off.h"
#include "motion/orders/phase.h"
#include "motion/places/groups.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/units/gait.h"
#include "motion/units/targets.h"
#include "placement/rings.h"

#include "base/angles.h"
#include "routing/reach.h"

static const float ARRIVAL_HEADING_ERROR = 0.2f;
static const float HOVERING_TIME = 0.7f;

/* The nearest free place that touches these cells and is in range. */
static bool find_free_side(const motion_context *context, const unit_record *self, cell_rect target, vec2 *best)
{
    const space room = space_among(context, self, STANCE_STANDING);
    ring_search rings = wc3loco__rings_round(&room, target, self->fit->side);
    bool found = false;
    for (cell at; wc3loco__rings_next(&rings, &at);) {
        const vec2 place = cell_centre(context->map, at);
        if ((!found || vec_distance(self->position, place) < vec_distance(self->position, *best)) &&
            wc3loco__is_in_range(context, self, place) &&
            wc3loco__connected(self->fit, cell_under(context, self), at)) {
            *best = place;
            found = true;
        }
    }
    return found;
}

static bool try_other_side_of_obstacle(const motion_context *context, unit_record *self, const obstacle_record *target)
{
    vec2 side = target->position;
    const bool free_side = plan_of(context, self)->route.ending != ROUTE_BLOCKED &&
                           find_free_side(context, self, target->shape.cells, &side);
    /* Failing that, the place nearest to its middle may still be in range. */
    if (!free_side && vec_equal(plan_of(context, self)->goal, target->position))
        return false;
    wc3loco__set_off(context, self, side);
    return true;
}

static bool try_other_side(const motion_context *context, unit_record *self)
{
    /* A side can be free and yet walled in by units, and each try starts the timeout again. */
    if (member_of(context, self)->sides_tried == MAX_SIDES_TRIED)
        return false;
    member_of(context, self)->sides_tried++;
    const wc3loco_order *order = &self->task.order;
    const obstacle_record *building = obstacles_find(context->obstacles, order->obstacle);
    if (self->task.target == TARGET_OBSTACLE && building)
        return try_other_side_of_obstacle(context, self, building);
    const unit_record *other = unit_named(context, order->unit);
    route_request request = {.planned_for = plan_of(context, self)->goal, .ending = ROUTE_ARRIVES};
    if (!is_chase(&self->task) || wc3loco__kind_of(order)->sequel == SEQUEL_WAITS || !other ||
        plan_of(context, self)->route.ending != ROUTE_ARRIVES ||
        !find_free_side(context, self, occupant_cells(occupant_of(context, other)), &request.end))
        return false;
    request.goal = cell_of(context->map, request.end);
    wc3loco__adopt_route(context, self, &request, &request.goal, 1, true);
    wc3loco__restart_progress(context, self);
    return true;
}

static void conclude(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    if (wc3loco__conclude_order(context, self, how))
        wc3loco__set_off(context, self, self->task.place);
}

/* The middle of a building is never reachable, yet its side may be. */
static bool walls_allow_range(const motion_context *context, const unit_record *self)
{
    const cell at = cell_under(context, self);
    return !is_to_point(&self->task) && fit_has(self->fit, at) &&
           wc3loco__is_in_range(
               context, self,
               cell_centre(context->map, wc3loco__closest_reachable(self->fit, at, plan_of(context, self)->goal)));
}

static wc3loco_event_kind event_at_end(const motion_context *context, const unit_record *self)
{
    if (plan_of(context, self)->route.ending == ROUTE_FALLS_SHORT && !walls_allow_range(context, self))
        return WC3LOCO_EVENT_FELL_SHORT;
    if (plan_of(context, self)->route.ending == ROUTE_BLOCKED || !is_to_point(&self->task))
        return WC3LOCO_EVENT_BLOCKED;
    return wc3loco__event_at_place(context, self);
}

/* It has walked all the way before the planner came to it. */
static bool needed_no_route(const motion_context *context, const unit_record *self)
{
    return plan_of(context, self)->route.ending == ROUTE_PROVISIONAL && is_to_point(&self->task) &&
           self->task.group == NO_SLOT && fit_has(self->fit, cell_under(context, self));
}

void wc3loco__finish_route(const motion_context *context, unit_record *self)
{
    const wc3loco_order *order = &self->task.order;
    const route_ending ending = plan_of(context, self)->route.ending;
    self->next_speed = 0;
    if (wc3loco__is_in_range(context, self, self->position))
        conclude(context, self, WC3LOCO_EVENT_ARRIVED);
    else if (needed_no_route(context, self))
        conclude(context, self, wc3loco__event_at_place(context, self));
    else if (ending == ROUTE_NEARS)
        wc3loco__request(context, self, REQUEST_ROUTE_ROUND_UNITS);
    else if (!is_final(ending) || plan_of(context, self)->ticket.wanted == REQUEST_RECHECK ||
             plan_of(context, self)->ticket.wanted == REQUEST_ROUTE || wc3loco__head_for_place(context, self))
        wc3loco__request(context, self, REQUEST_ROUTE);
    else if (try_other_side(context, self))
        return;
    else if (is_chase(&self->task) && (ending != ROUTE_BLOCKED || wc3loco__kind_of(order)->sequel == SEQUEL_WAITS))
        wc3loco__set_phase(context, self, PHASE_WAITING);
    else
        conclude(context, self, event_at_end(context, self));
}

void wc3loco__note_last_steps(const motion_context *context, unit_record *self)
{
    const float near = self->speed * context->rules->tick + (float)self->fit->side * WC3LOCO_CELL_SIZE / 2;
    if (self->next_speed == 0 || !self->aligned || self->distance > near ||
        !vec_equal(self->steering_point, plan_of(context, self)->route.end) ||
        !is_final(plan_of(context, self)->route.ending))
        return;
    if ((float)++plan_of(context, self)->progress.last_steps * context->rules->tick >
        HOVERING_TIME + near / self->speed)
        wc3loco__finish_route(context, self);
}

/* The game's arrival: near the end, stand, face it, and stop there. */
static bool is_arriving(const motion_context *context, unit_record *self, float turn_left)
{
    const vec2 to_end = vec_sub(plan_of(context, self)->route.end, self->position);
    if (!is_final(plan_of(context, self)->route.ending) || vec_length(to_end) > context->rules->arrival_range)
        return false;
    const float bearing = vec_length(to_end) > 0 ? wc3loco__angle_of(to_end) : self->facing;
    self->next_speed = 0;
    if (fabsf(turn_between(self->facing, bearing)) <= ARRIVAL_HEADING_ERROR)
        wc3loco__finish_route(context, self);
    else
        wc3loco__turn_towards(self, bearing, turn_left);
    return true;
}

static void track_target(const motion_context *context, unit_record *self)
{
    plan_of(context, self)->goal = wc3loco__goal_of(context, self, &self->task);
    const moment since_route = steps_since(context, plan_of(context, self)->ticket.served_at);
    const bool moved = !cell_equal(cell_of(context->map, plan_of(context, self)->goal),
                                   cell_of(context->map, plan_of(context, self)->route.planned_for));
    if (plan_of(context, self)->ticket.wanted >= REQUEST_ROUTE || since_route < context->steps.stall)
        return;
    /* Walls tell a waiting unit when they open. Units do not, so it looks again now and then. */
    const bool held_by_units =
        plan_of(context, self)->route.ending != ROUTE_FALLS_SHORT && since_route >= context->steps.second;
    if (is_waiting(self) ? moved || held_by_units
                         : moved && wc3loco__goal_has_strayed(context, self, plan_of(context, self)->goal)) {
        if (moved) {
            wc3loco__restart_progress(context, self);
            member_of(context, self)->sides_tried = 0;
        }
        wc3loco__replan(context, self);
    }
}

bool wc3loco__watch_order(const motion_context *context, unit_record *self)
{
    if (self->phase == PHASE_TURNING) {
        wc3loco__turn_to_order(context, self);
        return false;
    }
    if (wc3loco__has_lost_target(context, &self->task)) {
        wc3loco__end_order(context, self, WC3LOCO_EVENT_TARGET_LOST);
        return false;
    }
    if (wc3loco__is_in_range(context, self, self->position)) {
        wc3loco__withdraw_request(context, self);
        plan_of(context, self)->route.ending = ROUTE_GOES_ON;
        conclude(context, self, WC3LOCO_EVENT_ARRIVED);
        return false;
    }
    if (is_chase(&self->task))
        track_target(context, self);
    return !is_waiting(self) && !(context->rules->arrival_range > 0 && is_to_point(&self->task) &&
                                  is_arriving(context, self, self->turn_left));
}
