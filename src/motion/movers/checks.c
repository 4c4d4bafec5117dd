#include "motion/movers/checks.h"

#include "motion/movers/goals.h"
#include "motion/movers/setting_off.h"
#include "motion/places/groups.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/steering/lanes.h"
#include "motion/steering/traffic.h"
#include "motion/steering/veering.h"

static const float JOSTLING_REACH = 16 * WC3LOCO_CELL_SIZE;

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
    if (is_waiting(self) && plan_of(context, self)->route.ending == ROUTE_FALLS_SHORT)
        return WC3LOCO_EVENT_FELL_SHORT;
    return plan_of(context, self)->progress.hindered ? WC3LOCO_EVENT_BLOCKED : WC3LOCO_EVENT_TIMED_OUT;
}

/* Units that cannot have the goal itself would contend for the last gaps round it for ever. */
static bool has_jostled_enough(const motion_context *context, const unit_record *self)
{
    return plan_of(context, self)->progress.hindered && steps_since(context, self->moved_at) >= context->steps.second &&
           steps_since(context, plan_of(context, self)->progress.least_on_order_at) >= 2 * context->steps.patience &&
           is_to_point(&self->task) && is_final(plan_of(context, self)->route.ending) &&
           !vec_equal(plan_of(context, self)->route.end, plan_of(context, self)->goal) &&
           remaining_length(context, self) <= JOSTLING_REACH && has_standing_unit_within(context, self, BESIDE);
}

static void review_progress(const motion_context *context, unit_record *self)
{
    if (!is_waiting(self))
        wc3loco__note_progress(context, self);
    const moment patience = context->steps.patience;
    const bool stuck = plan_of(context, self)->progress.hindered &&
                       steps_since(context, plan_of(context, self)->progress.least_on_route_at) >= patience;
    if (has_timed_out(context, self)) {
        wc3loco__end_order(context, self, timeout_event(context, self));
    } else if (is_waiting(self) || plan_of(context, self)->route.ending == ROUTE_PROVISIONAL) {
        return;
    } else if (stuck && wc3loco__is_among_group(context, self)) {
        wc3loco__end_order(context, self, wc3loco__event_at_place(context, self));
    } else if (has_jostled_enough(context, self)) {
        wc3loco__finish_route(context, self);
    } else if (stuck && steps_since(context, plan_of(context, self)->ticket.served_at) >= patience) {
        wc3loco__request(context, self, REQUEST_ROUTE_ROUND_UNITS);
    } else if (!is_chase(&self->task) && plan_of(context, self)->ticket.wanted < REQUEST_ROUTE &&
               (wc3loco__head_for_place(context, self) ||
                wc3loco__goal_has_strayed(context, self, plan_of(context, self)->goal))) {
        wc3loco__request(context, self, REQUEST_ROUTE);
    }
}

static bool is_in_jam(const motion_context *context, const unit_record *self)
{
    const traffic *flow = &context->steering->traffic;
    const cell at = cell_under(context, self);
    return flow->closed_tiles > 0 && frame_contains(context->map, at) && jam_at(flow, at) > CLOSING_JAM;
}

void wc3loco__run_checks(const motion_context *context)
{
    steering *all = context->steering;
    for (uint32_t i = 0; i < all->due.count; i++) {
        unit_record *self = unit_in(context, all->due.slots[i]);
        if (has_order(self))
            review_progress(context, self);
        if (is_mover(self)) {
            wc3loco__keep_to_lane(context, self);
            wc3loco__veer_from_jams(context, self);
        }
        const bool gaining =
            steps_since(context, plan_of(context, self)->progress.least_on_order_at) <= context->steps.second;
        const bool calm = gaining && !pilot_of(context, self)->lane.active && self->task.group == NO_SLOT &&
                          !is_in_jam(context, self);
        pilot_of(context, self)->review_at = context->now + (calm ? 3 : 1) * context->steps.review;
    }
}
