#include "motion/orders.h"

#include <string.h>

#include "base/result.h"
#include "motion/goals.h"
#include "motion/groups.h"
#include "motion/planner.h"
#include "motion/repulsion.h"
#include "motion/route.h"
#include "motion/stride.h"
#include "motion/targets.h"
#include "motion/traffic.h"

wc3loco_status wc3loco__reserve_orders(const scene *world, size_t count)
{
    motion *all = world->motion;
    TRY(wc3loco__traffic_reserve(&all->traffic, &all->allocator, world->map));
    return RESERVE(&all->allocator, all->pending.items, all->pending.capacity,
                   all->pending.count + all->open_orders + count);
}

wc3loco_status wc3loco__prepare_for_routes(fit_plane *fit, const wc3loco_allocator *allocator)
{
    fit->routes_units = true;
    return wc3loco__prepare_regions(fit, allocator);
}

wc3loco_status wc3loco__prepare_for_order(const scene *world, unit_record *self, const wc3loco_order *order)
{
    const wc3loco_allocator *allocator = &world->motion->allocator;
    if (order->queued && self->has_order) {
        if (self->queue_count == WC3LOCO_MAX_QUEUED_ORDERS)
            return WC3LOCO_LIMIT_EXCEEDED;
        TRY(RESERVE(allocator, self->queue, self->queue_capacity, self->queue_count + 1));
    }
    return wc3loco__prepare_for_routes(self->fit, allocator);
}

bool wc3loco__repeats_order(const unit_record *self, const wc3loco_order *order)
{
    const wc3loco_order *current = &self->task.order;
    return self->has_order && !order->queued && order->kind == current->kind &&
           vec_equal(order->point, current->point) && order->unit.slot == current->unit.slot &&
           order->unit.generation == current->unit.generation && order->obstacle.slot == current->obstacle.slot &&
           order->obstacle.generation == current->obstacle.generation && order->range == current->range &&
           order->facing == current->facing && order->match_speed == current->match_speed && order->tag == current->tag;
}

void wc3loco__refresh_stance(const scene *world, unit_record *self)
{
    const bool stands = occupant_of(world, self)->stance == STANCE_STANDING;
    if (stands != is_mover(self))
        return;
    wc3loco__occupancy_move(world->occupancy, self->slot, cell_under(world, self), natural_stance(self));
    self->moved_at = world->motion->now;
}

void wc3loco__replan(const scene *world, unit_record *self)
{
    self->waiting = false;
    if (!is_mover(self))
        return;
    wc3loco__refresh_stance(world, self);
    wc3loco__end_detour(world, self);
    wc3loco__request(world, self, NEED_ROUTE);
}

/* The planner may take some steps, so the unit starts straight for the goal. */
void wc3loco__set_off(const scene *world, unit_record *self, vec2 goal)
{
    self->goal = goal;
    wc3loco__withdraw_long_search(world, self);
    wc3loco__head_straight_for_goal(world, self);
    wc3loco__restart_progress(world, self);
    wc3loco__replan(world, self);
}

/* A goal that is dragged a little on every step must not starve the unit of a route. */
static bool can_keep_going(const unit_record *self, vec2 goal)
{
    const bool going = self->route.ending != ROUTE_PROVISIONAL || self->request.line == LINE_SERVING;
    return is_mover(self) && going && self->route.ending != ROUTE_BLOCKED && !wc3loco__goal_has_strayed(self, goal);
}

static void begin_task(const scene *world, unit_record *self, const task *next)
{
    motion *all = world->motion;
    const vec2 goal = wc3loco__goal_of(world, self, next);
    const bool keeps_going = can_keep_going(self, goal);
    if (!self->has_order) {
        all->units_with_orders++;
        self->aligned = false;
        self->held_until = self->rank_until = all->now;
        self->avoided_at = self->request.served_at = all->now - all->steps.second;
        self->review_at = all->now + self->slot % all->steps.review;
    }
    self->task = *next;
    self->has_order = true;
    self->waiting = false;
    self->patrol_return = self->position;
    self->sides_tried = 0;
    self->settled.holds = false;
    self->watches_range = wc3loco__needs_watching(world->rules, &next->order);
    slot_set_put(&all->busy, self->slot, !self->paused);
    wc3loco__refresh_speed(world->rules, self);
    wc3loco__refresh_stance(world, self);
    wc3loco__stir_drift(world, self);

    if (next->order.kind == WC3LOCO_ORDER_FACE) {
        self->pace = 0;
        wc3loco__withdraw_request(world, self);
        wc3loco__set_off(world, self, goal);
    } else if (keeps_going) {
        self->goal = goal;
        if (self->route.ending != ROUTE_PROVISIONAL && !vec_equal(goal, self->route.end))
            self->route.ending = ROUTE_GOES_ON;
        wc3loco__restart_progress(world, self);
    } else {
        wc3loco__set_off(world, self, goal);
    }
}

static void report(const scene *world, const unit_record *self, const task *ended, wc3loco_event_kind how)
{
    motion *all = world->motion;
    all->open_orders--;
    all->pending.items[all->pending.count++] = (wc3loco_event){.kind = how,
                                                               .unit = {self->slot, all->ids.generations[self->slot]},
                                                               .user_data = self->def.user_data,
                                                               .order_tag = ended->order.tag};
    wc3loco__leave_group(all, ended->group);
}

static void close_current(const scene *world, unit_record *self, wc3loco_event_kind how)
{
    wc3loco__give_up_place(world, self, how == WC3LOCO_EVENT_ARRIVED);
    report(world, self, &self->task, how);
}

static void cancel_queue(const scene *world, unit_record *self)
{
    for (size_t i = 0; i < self->queue_count; i++)
        report(world, self, &self->queue[i], WC3LOCO_EVENT_CANCELLED);
    self->queue_count = 0;
}

static void come_to_rest(const scene *world, unit_record *self)
{
    wc3loco__withdraw_request(world, self);
    world->motion->units_with_orders--;
    slot_set_put(&world->motion->busy, self->slot, false);
    self->has_order = self->waiting = false;
    self->pace = 0;
    wc3loco__refresh_speed(world->rules, self);
    wc3loco__refresh_stance(world, self);
    wc3loco__stir_drift(world, self);
}

void wc3loco__give_task(const scene *world, unit_record *self, const task *given)
{
    if (wc3loco__repeats_order(self, &given->order)) {
        cancel_queue(world, self);
        return;
    }
    world->motion->open_orders++;
    if (self->has_order && given->order.queued) {
        self->queue[self->queue_count++] = *given;
        return;
    }
    if (self->has_order)
        close_current(world, self, WC3LOCO_EVENT_CANCELLED);
    cancel_queue(world, self);
    begin_task(world, self, given);
}

void wc3loco__end_order(const scene *world, unit_record *self, wc3loco_event_kind how)
{
    close_current(world, self, how);
    if (self->queue_count == 0) {
        const wc3loco_order *order = &self->task.order;
        if (order->kind == WC3LOCO_ORDER_MOVE && is_to_point(order) && how <= WC3LOCO_EVENT_FELL_SHORT)
            self->settled = (settling){true, how == WC3LOCO_EVENT_FELL_SHORT, order->point};
        come_to_rest(world, self);
        return;
    }
    const task next = self->queue[0];
    memmove(self->queue, self->queue + 1, --self->queue_count * sizeof *self->queue);
    self->pace = 0;
    begin_task(world, self, &next);
}

void wc3loco__cancel_all_orders(const scene *world, unit_record *self)
{
    if (!self->has_order)
        return;
    close_current(world, self, WC3LOCO_EVENT_CANCELLED);
    cancel_queue(world, self);
    come_to_rest(world, self);
}
