#include "motion/routes/following.h"

#include "motion/routes/fine_route.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"

enum { MAX_LEGS_IN_A_STEP = 6 };

/* A wide turn would carry a unit that has met a wall past the mouth of a narrow way again and again. */
static float steer(const motion_context *context, unit_record *self)
{
    const progress *gains = &plan_of(context, self)->progress;
    return wc3loco__steer(context, self, gains->stopped && !gains->hindered);
}

/* A unit that a building has landed on walks out through it, to the first point of a real route. */
static move_outcome move_for(const motion_context *context, unit_record *self, float *seconds)
{
    const route_plan *own = plan_of(context, self);
    return wc3loco__move_for(context, self, own->route.next == 0 && own->ticket.wanted == REQUEST_NOTHING, seconds);
}

static bool is_held(const motion_context *context, const unit_record *self)
{
    const bool waits = plan_of(context, self)->detour.kind == DETOUR_YIELD
                           ? vec_equal(self->position, self->steering_point)
                           : is_queueing(context, self);
    return waits || must_await_route(context, self);
}

move_outcome wc3loco__walk_on(const motion_context *context, unit_record *self, float *seconds)
{
    const float turned = steer(context, self);
    *seconds -= standing_time(self, turned);
    return self->aligned && *seconds > 0 ? move_for(context, self, seconds) : MOVE_UNDER_WAY;
}

move_outcome wc3loco__advance(const motion_context *context, unit_record *self, float *seconds)
{
    /* Its steering point may have changed since it steered, and a long step along the old heading would go far astray.
     */
    if (has_long_ticks(context->rules) && !self->aligned)
        steer(context, self);
    *seconds = context->rules->tick * (self->next_speed / self->speed);
    move_outcome outcome = move_for(context, self, seconds);
    for (int32_t legs = 1; outcome == MOVE_ON_POINT && wc3loco__pass_target(context, self); legs++) {
        if (!has_long_ticks(context->rules) || legs == MAX_LEGS_IN_A_STEP || is_held(context, self))
            return MOVE_UNDER_WAY;
        if (context->rules->planner == WC3LOCO_PLANNER_RETAIL)
            wc3loco__look_ahead(context, self);
        outcome = wc3loco__walk_on(context, self, seconds);
    }
    return outcome;
}

void wc3loco__update_waypoint(const motion_context *context, unit_record *self)
{
    if (context->rules->planner == WC3LOCO_PLANNER_RETAIL)
        wc3loco__follow_fine_route(context, self);
    else if (self->moved_at == context->now)
        wc3loco__cut_corner(context, self, CORNER_REACH);
}

void wc3loco__choose_velocity(const motion_context *context, unit_record *self)
{
    if (self->aligned)
        self->next_speed = self->pace * self->speed;
    else
        steer(context, self);
    if (is_held(context, self))
        self->next_speed = 0;
}
