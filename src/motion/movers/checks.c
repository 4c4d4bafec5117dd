#include "motion/movers/checks.h"

#include "motion/movers/journeys.h"
#include "motion/places/aim.h"
#include "motion/places/march.h"
#include "motion/places/review.h"
#include "motion/places/tuning.h"
#include "motion/routes/following.h"
#include "motion/routes/mending.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/steering/glimpses.h"
#include "motion/steering/lanes.h"
#include "motion/steering/look_ahead.h"
#include "motion/steering/narrows.h"
#include "motion/steering/tuning.h"

static bool has_timed_out(const motion_context *context, const unit_record *self)
{
    if (context->rules->order_timeout == 0 || !wc3loco__kind_of(&self->task.order)->times_out)
        return false;
    const float going_round = self->speed > 0 ? plan_of(context, self)->progress.setback / self->speed : 0;
    return (float)steps_since(context, plan_of(context, self)->progress.least_on_order_at) * context->rules->tick >=
           context->rules->order_timeout + going_round;
}

static wc3loco_event_kind timeout_event(const motion_context *context, const unit_record *self)
{
    if (is_waiting(self) && can_walk(self))
        return WC3LOCO_EVENT_FELL_SHORT;
    return plan_of(context, self)->progress.hindered && can_walk(self) ? WC3LOCO_EVENT_BLOCKED
                                                                       : WC3LOCO_EVENT_TIMED_OUT;
}

/* A busy planner makes an order late, and must not lose it. */
static bool awaits_route(const motion_context *context, const unit_record *self)
{
    const route_plan *own = plan_of(context, self);
    return own->ticket.wanted == REQUEST_ROUTE && is_mover(self) &&
           (own->route.ending == ROUTE_PROVISIONAL || !own->progress.hindered);
}

/* A trapped unit has one straight way out, and cannot go round whoever is on it. */
static bool cannot_step_out(const motion_context *context, const unit_record *self)
{
    return is_mover(self) && occupant_of(context, self)->stance == STANCE_STALLED &&
           !fit_has(self->fit, cell_under(context, self)) &&
           steps_since(context, self->moved_at) >= context->steps.patience;
}

static bool looks_far(const motion_context *context, const unit_record *self)
{
    const moment period = context->steps.review;
    return (context->now / period + self->slot / period) % CHECKS_A_FAR_LOOK == 0;
}

static void look_along_route(const motion_context *context, unit_record *self)
{
    const route_plan *own = plan_of(context, self);
    const vec2 steered_at = self->steering_point;
    const float pace = self->pace;
    self->pace = wished_pace(context, self);
    if (own->detour.kind == DETOUR_YIELD || member_of(context, self)->on_place ||
        !fit_has(self->fit, cell_under(context, self)))
        return;
    if (!is_final(own->route.ending))
        wc3loco__head_for(context, self, own->goal);
    if (wc3loco__door_has_cleared(context, self))
        wc3loco__request(context, self, REQUEST_ROUTE_ROUND_UNITS);
    if (looks_far(context, self))
        pilot_of(context, self)->awaits_turn = wc3loco__awaits_turn(context, self);
    const bool minds_lanes = pilot_of(context, self)->lane.queue_limit < LONGEST_QUEUE ||
                             has_fellows(member_of(context, self)) || looks_far(context, self);
    if (minds_lanes && wc3loco__find_lane(context, self))
        wc3loco__heed_oncoming(context, self, pilot_of(context, self)->lane.active);
    wc3loco__choose_heading(context, self, false);
    const route_cut cut = own->detour.kind == DETOUR_SWERVE ? CUT_BY_NOTHING : wc3loco__cut_ahead(context, self);
    if (cut != CUT_BY_NOTHING)
        wc3loco__ask_to_mend(context, self, cut == CUT_BY_UNITS);
    if (vec_equal(steered_at, self->steering_point) && self->pace == pace)
        return;
    /* A unit that has only walked on has its whole turn left. */
    self->turn_left =
        pilot_of(context, self)->walked_at == context->now ? self->turn_left : self->turn_speed * context->rules->tick;
    wc3loco__choose_velocity(context, self);
    show_choice(context, self);
}

static void check(const motion_context *context, unit_record *self)
{
    route_plan *own = plan_of(context, self);
    if (is_mover(self))
        wc3loco__note_progress(context, self);
    if (awaits_route(context, self))
        own->progress.least_on_order_at = context->now;
    if (has_timed_out(context, self))
        wc3loco__end_order(context, self, timeout_event(context, self));
    else if (is_mover(self) && own->shut_out && seconds_since(context, self->moved_at) >= PATIENCE &&
             !member_of(context, self)->on_place)
        wc3loco__conclude_journey(context, self, wc3loco__event_when_shut_out(context, self));
    else if (cannot_step_out(context, self))
        wc3loco__end_order(context, self, WC3LOCO_EVENT_FELL_SHORT);
    else if (is_mover(self))
        look_along_route(context, self);
}

/* The units that are due lie far apart in memory, and a check would spend most of its time waiting for them.
 * gcc drops a call to a function that only prefetches. */
__attribute__((always_inline)) static inline void prefetch(const motion_context *context, uint32_t slot)
{
    const route_plan *own = &context->routes->plans[slot];
    __builtin_prefetch(&own->detour);
    __builtin_prefetch(&own->progress);
    __builtin_prefetch(&own->route);
    __builtin_prefetch(&own->route.points[4]);
    __builtin_prefetch(&context->occupancy->occupants[slot]);
    __builtin_prefetch(&context->places->members[slot]);
    __builtin_prefetch(&context->places->members[slot].march);
    __builtin_prefetch(&context->steering->pilots[slot]);
    __builtin_prefetch(&context->steering->pilots[slot].lane);
    __builtin_prefetch(&prefetch_unit(context->units, slot)->task);
}

void wc3loco__run_checks(const motion_context *context)
{
    slot_list *due = &context->steering->due;
    wc3loco__sort_by_place(&context->steering->glimpses, due);
    for (uint32_t i = 0; i < due->count; i++) {
        unit_record *self = listed_unit(context, due, i);
        prefetch(context, due->slots[i + 2 < due->count ? i + 2 : i]);
        pilot_of(context, self)->check_at = context->now + context->steps.review;
        if (has_order(self))
            check(context, self);
    }
}
