#include "motion/orders/orders.h"

#include "base/angles.h"
#include "base/result.h"
#include "motion/orders/phase.h"
#include "motion/steering/repulsion.h"
#include "motion/units/gait.h"
#include "motion/units/targets.h"

#include <string.h>

wc3loco_status wc3loco__orders_reserve(const motion_context *context, size_t slots)
{
    orders *all = context->orders;
    TRY(RESERVE(context->allocator, all->agendas, all->capacity, slots));
    TRY(slot_list_reserve(&all->members, context->allocator, slots));
    return slot_set_reserve(&all->listed, context->allocator, slots);
}

void wc3loco__orders_free(orders *all, const wc3loco_allocator *allocator)
{
    for (size_t slot = 0; slot < all->capacity; slot++)
        wc3loco__release(allocator, all->agendas[slot].queue);
    wc3loco__release(allocator, all->agendas);
    wc3loco__release(allocator, all->pending.items);
    wc3loco__release(allocator, all->published.items);
    wc3loco__release(allocator, all->members.slots);
    slot_set_free(&all->listed, allocator);
}

wc3loco_status wc3loco__reserve_events(const motion_context *context, size_t count)
{
    orders *all = context->orders;
    return RESERVE(context->allocator, all->pending.items, all->pending.capacity,
                   all->pending.count + all->open_orders + count);
}

/* Leaves in `members` those of the units that can move. */
static wc3loco_status list_members(const motion_context *context, const wc3loco_unit_id *units, size_t count)
{
    orders *all = context->orders;
    size_t distinct = 0;
    all->members.count = 0;
    for (; distinct < count && !slot_set_has(&all->listed, units[distinct].slot); distinct++) {
        const uint32_t slot = units[distinct].slot;
        slot_set_put(&all->listed, slot, true);
        slot_list_add_if(&all->members, slot, unit_in(context, slot)->def.body.move_type != WC3LOCO_MOVE_NONE);
    }
    for (size_t i = 0; i < distinct; i++)
        slot_set_put(&all->listed, units[i].slot, false);
    if (distinct < count)
        return WC3LOCO_INVALID_ARGUMENT;
    return all->members.count > 0 ? WC3LOCO_OK : WC3LOCO_IMMOBILE;
}

static wc3loco_status prepare_for_order(const motion_context *context, const unit_record *self,
                                        const wc3loco_order *order)
{
    agenda *own = agenda_of(context, self);
    if (order->queued && has_order(self)) {
        if (own->queue_count == WC3LOCO_MAX_QUEUED_ORDERS)
            return WC3LOCO_LIMIT_EXCEEDED;
        TRY(RESERVE(context->allocator, own->queue, own->queue_capacity, own->queue_count + 1));
    }
    return context->mover->prepare(context, self->fit);
}

static float slowest_speed(const motion_context *context, const slot_list *members)
{
    float slowest = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        const wc3loco_unit_def *def = &unit_in(context, members->slots[i])->def;
        const float speed = wc3loco__clamp_speed(context->rules, def->gait, def->body.move_type);
        if (speed > 0 && (slowest == 0 || speed < slowest))
            slowest = speed;
    }
    return slowest;
}

static bool repeats_order(const unit_record *self, const wc3loco_order *order)
{
    const wc3loco_order *current = &self->task.order;
    return has_order(self) && !order->queued && order->kind == current->kind &&
           vec_equal(order->point, current->point) && order->unit.slot == current->unit.slot &&
           order->unit.generation == current->unit.generation && order->obstacle.slot == current->obstacle.slot &&
           order->obstacle.generation == current->obstacle.generation && order->range == current->range &&
           order->facing == current->facing && order->match_speed == current->match_speed &&
           order->tag == current->tag && vec_equal(order->area.min, current->area.min) &&
           vec_equal(order->area.max, current->area.max) && order->exact_range == current->exact_range &&
           order->face_target == current->face_target;
}

wc3loco_status wc3loco__order_units(const motion_context *context, const wc3loco_unit_id *units, size_t count,
                                    const wc3loco_order *order)
{
    slot_list *members = &context->orders->members;
    TRY(list_members(context, units, count));
    TRY(wc3loco__reserve_events(context, members->count));
    for (uint32_t i = 0; i < members->count; i++)
        TRY(prepare_for_order(context, unit_in(context, members->slots[i]), order));
    task common = lone_task(*order);
    if (order->match_speed && members->count > 1)
        common.speed_cap = slowest_speed(context, members);
    bool is_new = false;
    for (uint32_t i = 0; i < members->count; i++)
        is_new = is_new || !repeats_order(unit_in(context, members->slots[i]), order);
    common.group_size = members->count;
    if (members->count > 1 && is_new)
        common.group = context->orders->last_group % UINT32_MAX + 1;
    TRY(context->mover->give(context, members, &common));
    context->orders->last_group = common.group ? common.group : context->orders->last_group;
    return WC3LOCO_OK;
}

static void begin_task(const motion_context *context, unit_record *self, const task *next)
{
    const unit_phase before = self->phase;
    context->orders->units_with_orders += before == PHASE_IDLE;
    self->task = *next;
    self->pace = 1;
    self->aligned = self->aligned && before != PHASE_IDLE;
    agenda_of(context, self)->patrol_return = self->position;
    wc3loco__set_phase(context, self, active_phase(self));
    wc3loco__refresh_speed(context->rules, self);
    wc3loco__stir_drift(context, self);
    context->mover->begin(context, self, before);
}

static void report(const motion_context *context, unit_record *self, const task *ended, wc3loco_event_kind how)
{
    orders *all = context->orders;
    all->open_orders--;
    all->pending.items[all->pending.count++] =
        (wc3loco_event){.kind = how,
                        .unit = {self->slot, context->units->ids.generations[self->slot]},
                        .user_data = self->def.user_data,
                        .order_tag = ended->order.tag};
    context->mover->end(context, self, ended, how);
}

static void cancel_queue(const motion_context *context, unit_record *self)
{
    agenda *own = agenda_of(context, self);
    for (size_t i = 0; i < own->queue_count; i++)
        report(context, self, &own->queue[i], WC3LOCO_EVENT_CANCELLED);
    own->queue_count = 0;
}

static void come_to_rest(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    context->orders->units_with_orders--;
    self->pace = 1;
    wc3loco__set_phase(context, self, PHASE_IDLE);
    wc3loco__refresh_speed(context->rules, self);
    wc3loco__stir_drift(context, self);
    context->mover->rest(context, self, how);
}

void wc3loco__give_task(const motion_context *context, unit_record *self, const task *given)
{
    if (!context->mover->restarts_repeats && repeats_order(self, &given->order)) {
        cancel_queue(context, self);
        return;
    }
    context->orders->open_orders++;
    agenda *own = agenda_of(context, self);
    if (has_order(self) && given->order.queued) {
        own->queue[own->queue_count++] = *given;
        return;
    }
    if (has_order(self))
        report(context, self, &self->task, WC3LOCO_EVENT_CANCELLED);
    cancel_queue(context, self);
    begin_task(context, self, given);
}

void wc3loco__end_order(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    agenda *own = agenda_of(context, self);
    report(context, self, &self->task, how);
    if (own->queue_count == 0) {
        come_to_rest(context, self, how);
        return;
    }
    const task next = own->queue[0];
    memmove(own->queue, own->queue + 1, --own->queue_count * sizeof *own->queue);
    self->next_speed = 0;
    begin_task(context, self, &next);
}

void wc3loco__cancel_all_orders(const motion_context *context, unit_record *self)
{
    if (!has_order(self))
        return;
    report(context, self, &self->task, WC3LOCO_EVENT_CANCELLED);
    cancel_queue(context, self);
    come_to_rest(context, self, WC3LOCO_EVENT_CANCELLED);
}

bool wc3loco__conclude_order(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    const order_sequel sequel = wc3loco__kind_of(&self->task.order)->sequel;
    if (sequel == SEQUEL_TURNS_ROUND && how != WC3LOCO_EVENT_BLOCKED) {
        const vec2 next = agenda_of(context, self)->patrol_return;
        agenda_of(context, self)->patrol_return = self->task.place;
        self->task.place = next;
        self->next_speed = 0;
        return true;
    }
    if (sequel == SEQUEL_WAITS)
        wc3loco__set_phase(context, self, PHASE_WAITING);
    else if (how == WC3LOCO_EVENT_ARRIVED && self->task.order.face_target)
        wc3loco__set_phase(context, self, PHASE_TURNING);
    else
        wc3loco__end_order(context, self, how);
    return false;
}

static float wanted_facing(const motion_context *context, const unit_record *self)
{
    if (self->task.target == TARGET_NONE)
        return wc3loco__wrap_angle(self->task.order.facing);
    const vec2 way = vec_sub(self->task.target == TARGET_POINT ? self->task.order.point
                                                               : wc3loco__goal_of(context, self, &self->task),
                             self->position);
    return vec_equal(way, (vec2){0, 0}) ? self->facing : wc3loco__angle_of(way);
}

void wc3loco__turn_to_order(const motion_context *context, unit_record *self)
{
    if (wc3loco__has_lost_target(context, &self->task)) {
        wc3loco__end_order(context, self, WC3LOCO_EVENT_TARGET_LOST);
        return;
    }
    if (!wc3loco__turn_towards(self, wanted_facing(context, self), self->turn_speed * context->rules->tick) ||
        is_waiting(self))
        return;
    if (self->task.target == TARGET_NONE || is_to_point(&self->task) ||
        wc3loco__is_in_range(context, self, self->position)) {
        wc3loco__end_order(context, self, WC3LOCO_EVENT_ARRIVED);
        return;
    }
    /* Its target has left while it turned. */
    wake(context, self);
    context->mover->begin(context, self, PHASE_TURNING);
}

wc3loco_activity_kind wc3loco__activity_of(const motion_context *context, const unit_record *self, uint32_t *blocker)
{
    if (self->phase == PHASE_TURNING)
        return WC3LOCO_ACTIVITY_TURNING;
    if (!can_walk(self))
        return WC3LOCO_ACTIVITY_IDLE;
    if (is_waiting(self))
        return wc3loco__is_in_range(context, self, self->position) ? WC3LOCO_ACTIVITY_IN_RANGE
                                                                   : WC3LOCO_ACTIVITY_SHUT_OUT;
    return is_mover(self) ? context->mover->activity(context, self, blocker) : WC3LOCO_ACTIVITY_IDLE;
}
