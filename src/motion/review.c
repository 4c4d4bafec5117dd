#include "motion/review.h"

#include "motion/goals.h"
#include "motion/groups.h"
#include "motion/lanes.h"
#include "motion/orders.h"
#include "motion/planner.h"
#include "motion/route.h"
#include "motion/traffic.h"
#include "motion/veering.h"

static const float JOSTLING_REACH = 16 * WC3LOCO_CELL_SIZE;

static bool has_timed_out(const scene *world, const unit_record *self)
{
    if (world->rules->order_timeout == 0 || self->task.order.kind == WC3LOCO_ORDER_FOLLOW ||
        self->task.order.kind == WC3LOCO_ORDER_FACE)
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

/* Units that cannot have the goal itself would contend for the last gaps round it for ever. */
static bool has_jostled_enough(const scene *world, const unit_record *self)
{
    return self->progress.hindered && steps_since(world, self->moved_at) >= world->motion->steps.second &&
           steps_since(world, self->progress.record_at) >= 2 * world->motion->steps.patience &&
           is_to_point(&self->task.order) && is_final(self->route.ending) && !vec_equal(self->route.end, self->goal) &&
           remaining_length(world->map, self) <= JOSTLING_REACH && has_standing_unit_within(world, self, BESIDE);
}

static void review_progress(const scene *world, unit_record *self)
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
        wc3loco__end_order(world, self, wc3loco__event_at_place(world, self));
    } else if (has_jostled_enough(world, self)) {
        wc3loco__finish_route(world, self);
    } else if (stuck && steps_since(world, self->request.served_at) >= patience) {
        wc3loco__request(world, self, NEED_ROUTE_ROUND_UNITS);
    } else if (!is_chase(&self->task.order) && self->request.wanted < NEED_ROUTE &&
               (wc3loco__take_place(world, self) || wc3loco__goal_has_strayed(self, self->goal))) {
        wc3loco__request(world, self, NEED_ROUTE);
    }
}

static bool is_in_jam(const scene *world, const unit_record *self)
{
    const traffic *flow = &world->motion->traffic;
    const cell at = cell_under(world, self);
    return flow->closed_tiles > 0 && frame_contains(world->map, at) && jam_at(flow, at) > CLOSING_JAM;
}

void wc3loco__take_stock(const scene *world)
{
    motion *all = world->motion;
    for (uint32_t i = 0; i < all->due.count; i++) {
        unit_record *self = unit_from(all, &all->due, i);
        if (self->has_order)
            review_progress(world, self);
        if (is_mover(self)) {
            wc3loco__keep_to_lane(world, self);
            wc3loco__veer_from_jams(world, self);
        }
        const bool gaining = steps_since(world, self->progress.record_at) <= all->steps.second;
        const bool calm = gaining && !self->lane.active && self->task.group == NO_SLOT && !is_in_jam(world, self);
        self->review_at = all->now + (calm ? 3 : 1) * all->steps.review;
    }
}
