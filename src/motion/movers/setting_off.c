#include "motion/movers/setting_off.h"

#include "motion/orders/phase.h"
#include "motion/places/groups.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/units/targets.h"

void wc3loco__replan(const motion_context *context, unit_record *self)
{
    wake(context, self);
    if (!is_mover(self))
        return;
    wc3loco__end_detour(context, self);
    wc3loco__request(context, self, REQUEST_ROUTE);
}

/* The planner may take some steps, so the unit starts straight for the goal. */
void wc3loco__set_off(const motion_context *context, unit_record *self, vec2 goal)
{
    plan_of(context, self)->goal = goal;
    wc3loco__withdraw_long_search(context, self);
    pilot_of(context, self)->lane = (lane){0};
    wc3loco__head_straight_for_goal(context, self);
    wc3loco__restart_progress(context, self);
    wc3loco__replan(context, self);
}

bool wc3loco__head_for_place(const motion_context *context, unit_record *self)
{
    if (!wc3loco__take_place(context, self))
        return false;
    pilot_of(context, self)->lane = (lane){0};
    return true;
}

bool wc3loco__goal_has_strayed(const motion_context *context, const unit_record *self, vec2 goal)
{
    return vec_distance(goal, plan_of(context, self)->route.planned_for) > vec_distance(self->position, goal) / 10;
}

/* A goal that is dragged a little on every step must not starve the unit of a route. */
static bool can_keep_going(const motion_context *context, const unit_record *self, vec2 goal)
{
    const bool going = plan_of(context, self)->route.ending != ROUTE_PROVISIONAL ||
                       plan_of(context, self)->ticket.queue == QUEUE_SERVING;
    return going && plan_of(context, self)->route.ending != ROUTE_BLOCKED &&
           !wc3loco__goal_has_strayed(context, self, goal);
}

void wc3loco__begin_journey(const motion_context *context, unit_record *self, unit_phase before)
{
    route_plan *own = plan_of(context, self);
    pilot *state = pilot_of(context, self);
    const vec2 goal = wc3loco__goal_of(context, self, &self->task);
    if (before == PHASE_IDLE) {
        own->held_until = state->rank_until = context->now;
        own->avoided_at = own->ticket.served_at = context->now - context->steps.second;
        state->review_at = context->now + self->slot % context->steps.review;
    }
    member_of(context, self)->sides_tried = 0;
    member_of(context, self)->settled.holds = false;
    state->watches_range = needs_watching(context->rules, &self->task);
    if (self->task.target == TARGET_NONE) {
        wc3loco__withdraw_request(context, self);
        wc3loco__set_off(context, self, goal);
    } else if (before == PHASE_WALKING && can_keep_going(context, self, goal)) {
        own->goal = goal;
        if (own->route.ending != ROUTE_PROVISIONAL && !vec_equal(goal, own->route.end))
            own->route.ending = ROUTE_GOES_ON;
        wc3loco__restart_progress(context, self);
    } else {
        wc3loco__set_off(context, self, goal);
    }
}
