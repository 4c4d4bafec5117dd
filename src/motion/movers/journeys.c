#include "motion/movers/journeys.h"

#include "motion/orders/phase.h"
#include "motion/places/march.h"
#include "motion/places/parties.h"
#include "motion/places/review.h"
#include "motion/places/tuning.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/units/targets.h"
#include "pathing/sweep.h"
#include "routing/reach.h"

enum { STRAIGHT_REACH = 64 }; /* Cells. A line that is longer is left to the planner, which pays for it. */

void wc3loco__replan(const motion_context *context, unit_record *self)
{
    wake(context, self);
    if (!is_mover(self))
        return;
    wc3loco__end_detour(context, self);
    wc3loco__request(context, self, REQUEST_ROUTE);
}

void wc3loco__rejoin(const motion_context *context, unit_record *self)
{
    wc3loco__leave_party(context, self);
    self->pace = 1;
    slot_set_put(&context->places->unjoined, self->slot, has_order(self) && self->task.target != TARGET_NONE);
}

/* The planner may take some steps, so the unit starts straight for the goal. */
static void set_off(const motion_context *context, unit_record *self, vec2 goal)
{
    plan_of(context, self)->goal = goal;
    wc3loco__withdraw_long_search(context, self);
    wc3loco__head_straight_for_goal(context, self);
    wc3loco__restart_progress(context, self);
    wc3loco__replan(context, self);
}

static bool has_strayed(const motion_context *context, const unit_record *self, vec2 goal)
{
    return vec_distance(goal, plan_of(context, self)->route.planned_for) > vec_distance(self->position, goal) / 10;
}

/* A goal that is dragged a little on every step must not starve the unit of a route. */
static bool can_keep_going(const motion_context *context, const unit_record *self, vec2 goal)
{
    const route_plan *own = plan_of(context, self);
    return (own->route.ending != ROUTE_PROVISIONAL || own->ticket.queue == QUEUE_SERVING) &&
           !has_strayed(context, self, goal);
}

static void drag_goal(route_plan *own, vec2 goal)
{
    own->goal = goal;
    if (is_final(own->route.ending) && !vec_equal(goal, own->route.planned_for))
        own->route.ending = ROUTE_GOES_ON;
}

void wc3loco__begin_journey(const motion_context *context, unit_record *self, unit_phase before)
{
    route_plan *own = plan_of(context, self);
    pilot *state = pilot_of(context, self);
    const vec2 goal = wc3loco__goal_of(context, self, &self->task);
    if (before == PHASE_IDLE) {
        own->avoided_at = own->mended_at = own->ticket.served_at = context->now - context->steps.second;
        *state = fresh_pilot(context->now + 1 + self->slot % context->steps.review);
    }
    own->shut_out = false;
    own->door = (door){0};
    own->queues_until = context->now;
    state->is_alert = true;
    wc3loco__rejoin(context, self);
    if (self->task.target == TARGET_NONE)
        wc3loco__withdraw_request(context, self);
    if (self->task.target != TARGET_NONE && before == PHASE_WALKING && can_keep_going(context, self, goal)) {
        drag_goal(own, goal);
        wc3loco__restart_progress(context, self);
    } else {
        set_off(context, self, goal);
    }
}

static bool go_straight(const motion_context *context, unit_record *self, vec2 goal)
{
    const route *way = &plan_of(context, self)->route;
    const space ground = static_space(self->fit);
    const cell end = cell_of(context->map, goal);
    const bool is_same_line =
        way->next + 1 == way->count && way->ending == ROUTE_ARRIVES && cell_equal(end, cell_of(context->map, way->end));
    if (!is_same_line && (ring_distance(cell_under(context, self), end) > STRAIGHT_REACH ||
                          !wc3loco__line_is_clear(&ground, self->position, goal) ||
                          wc3loco__gates_may_shorten(self->fit, context->gates, cell_under(context, self), end)))
        return false;
    wc3loco__withdraw_request(context, self);
    wc3loco__shift_route(context, self, goal, &end, 1);
    return true;
}

void wc3loco__head_for(const motion_context *context, unit_record *self, vec2 goal)
{
    route_plan *own = plan_of(context, self);
    if (vec_equal(goal, own->goal) && (is_final(own->route.ending) || !has_strayed(context, self, goal)))
        return;
    const bool is_new = !vec_equal(goal, own->goal);
    const bool is_place = member_of(context, self)->has_place;
    drag_goal(own, goal);
    if (member_of(context, self)->march.active ||
        (!is_place && !is_chase(&self->task) && own->route.ending != ROUTE_PROVISIONAL &&
         !has_strayed(context, self, goal)))
        return;
    if (is_new && is_place) {
        own->shut_out = false;
        own->mended_at = context->now - context->steps.second;
        if (own->detour.kind != DETOUR_YIELD)
            wc3loco__end_detour(context, self);
    }
    if (own->route.ending == ROUTE_PROVISIONAL) {
        wc3loco__head_straight_for_goal(context, self);
    } else if (go_straight(context, self, goal)) {
        wake(context, self);
        if (is_new)
            wc3loco__restart_progress(context, self);
        pilot_of(context, self)->check_at = is_place ? context->now : pilot_of(context, self)->check_at;
    } else if (own->ticket.wanted < REQUEST_ROUTE &&
               (is_waiting(self)
                    ? !cell_equal(cell_of(context->map, goal), cell_of(context->map, own->route.planned_for))
                    : has_strayed(context, self, goal)) &&
               (is_place || steps_since(context, own->ticket.served_at) >= context->steps.stall)) {
        wc3loco__restart_progress(context, self);
        wake(context, self);
        wc3loco__request(context, self, REQUEST_ROUTE);
    }
}

void wc3loco__ask_to_mend(const motion_context *context, unit_record *self, bool by_units)
{
    route_plan *own = plan_of(context, self);
    if (own->route.ending == ROUTE_PROVISIONAL || own->ticket.wanted >= REQUEST_MEND ||
        steps_since(context, own->mended_at) < (own->shut_out ? context->steps.second : context->steps.stall))
        return;
    own->progress.stopped = own->progress.stopped || !by_units;
    if (by_units)
        wc3loco__report_trouble(context, self, false);
    wc3loco__request(context, self, REQUEST_MEND);
}

void wc3loco__conclude_journey(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    pilot_of(context, self)->is_alert = true;
    /* A chaser that walls shut out waits for a gap. */
    if (how == WC3LOCO_EVENT_FELL_SHORT && is_chase(&self->task))
        wc3loco__set_phase(context, self, PHASE_WAITING);
    else if (wc3loco__conclude_order(context, self, how))
        wc3loco__begin_journey(context, self, PHASE_TURNING);
    if (is_waiting(self) && party_of(context, self))
        member_of(context, self)->rest =
            (resting){true, how, cell_centre(context->map, party_of(context, self)->anchor)};
    if (has_order(self) && !is_mover(self)) {
        wc3loco__withdraw_request(context, self);
        fall_out(context, self);
    }
}

/* It has walked all the way before the planner came to it. */
static bool needed_no_route(const motion_context *context, const unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    return way->ending == ROUTE_PROVISIONAL && vec_equal(way->end, plan_of(context, self)->goal) &&
           fit_has(self->fit, cell_under(context, self));
}

void wc3loco__finish_route(const motion_context *context, unit_record *self)
{
    const route_plan *own = plan_of(context, self);
    party_member *state = member_of(context, self);
    const party *fellows = party_of(context, self);
    self->next_speed = 0;
    if (state->on_place)
        return;
    if (!needed_no_route(context, self) && (!is_final(own->route.ending) || own->ticket.wanted == REQUEST_RECHECK ||
                                            own->ticket.wanted == REQUEST_ROUTE)) {
        fall_out(context, self);
        wc3loco__request(context, self, REQUEST_ROUTE);
        return;
    }
    const wc3loco_event_kind how = wc3loco__event_at_place(context, self);
    const bool is_on_place =
        state->has_place && vec_equal(state->place, own->goal) && own->route.ending != ROUTE_FALLS_SHORT;
    /* Only a review may leave a member on its place, since a better one may have opened, or a fellow may need it to
     * move on. */
    const bool may_be_traded = agenda_of(context, self)->queue_count == 0;
    if (is_on_place && (may_be_traded || how == WC3LOCO_EVENT_BLOCKED)) {
        state->on_place = true;
        wc3loco__call_review(context, self);
    } else if (fellows && !target_moves(context, fellows) && !is_on_place &&
               (how == WC3LOCO_EVENT_BLOCKED || state->has_place) &&
               seconds_since(context, self->moved_at) < 2 * PATIENCE) {
        wc3loco__report_trouble(context, self, false);
    } else if (how != WC3LOCO_EVENT_BLOCKED || !is_chase(&self->task) || !fellows || !target_moves(context, fellows)) {
        wc3loco__conclude_journey(context, self, how);
    }
}
