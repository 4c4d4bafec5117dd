#include "motion/orders/orders_state.h"

#include "base/valid.h"
#include "motion/orders/phase.h"
#include "motion/units/gait.h"

enum { TASK_SIZE = 63, EVENT_SIZE = 25 };

static void code_order(codec *io, wc3loco_order *order)
{
    CODE_KIND(io, wc3loco_order_kind, order->kind, LAST_ORDER_KIND);
    code_vector(io, &order->point, WC3LOCO_MAX_LENGTH);
    code_u32(io, &order->unit.slot);
    code_u32(io, &order->unit.generation);
    code_u32(io, &order->obstacle.slot);
    code_u32(io, &order->obstacle.generation);
    code_size(io, &order->range);
    code_length(io, &order->facing);
    code_bool(io, &order->queued);
    code_bool(io, &order->match_speed);
    code_u64(io, &order->tag);
    if (io->version < 2)
        return;
    code_vector(io, &order->area.min, WC3LOCO_MAX_LENGTH);
    code_vector(io, &order->area.max, WC3LOCO_MAX_LENGTH);
    codec_require(io, valid_rect(order->area), "an order's area is inside out");
    code_bool(io, &order->exact_range);
    code_bool(io, &order->face_target);
    code_bool(io, &order->loose);
}

/* Version 1 gave each member of a group its own place, and told of the group by a radius or a slot. */
static void migrate_group(codec *io, int32_t owner, task *given)
{
    float formation_radius = 0;
    uint32_t large_group = NO_SLOT;
    code_f32(io, &formation_radius, 0, 4 * WC3LOCO_MAX_LENGTH);
    code_u32(io, &large_group);
    const bool in_group = formation_radius > 0 || large_group != NO_SLOT;
    given->group = in_group ? 1 + (uint32_t)owner : 0;
    given->group_size = large_group != NO_SLOT ? WC3LOCO_MAX_UNITS : 1 + in_group;
    if (in_group)
        given->place = given->order.point;
}

static void code_task(codec *io, const motion_context *context, int32_t owner, task *given)
{
    code_order(io, &given->order);
    code_point(io, &given->place);
    code_size(io, &given->speed_cap);
    if (io->version < 2) {
        migrate_group(io, owner, given);
    } else {
        code_u32(io, &given->group);
        code_u32(io, &given->group_size);
    }
    if (!is_reading(io))
        return;
    context->orders->open_orders++;
    given->target = wc3loco__kind_of(&given->order)->target;
}

void wc3loco__code_orders(codec *io, const motion_context *context, unit_record *self)
{
    agenda *own = agenda_of(context, self);
    bool ordered = has_order(self);
    code_bool(io, &ordered);
    if (!ordered)
        return;
    code_task(io, context, self->def.owner, &self->task);
    if (!codec_ok(io))
        return;
    if (io->version < 2)
        code_u32(io, &(uint32_t){0}); /* Its place in a large group. */
    code_point(io, &own->patrol_return);
    wc3loco__code_count(io, &own->queue_count, WC3LOCO_MAX_QUEUED_ORDERS, TASK_SIZE);
    if (is_reading(io) &&
        !wc3loco__codec_try(io, RESERVE(context->allocator, own->queue, own->queue_capacity, own->queue_count)))
        return;
    for (size_t i = 0; i < own->queue_count; i++)
        code_task(io, context, self->def.owner, &own->queue[i]);
    if (!is_reading(io) || !codec_require(io, self->def.body.move_type != WC3LOCO_MOVE_NONE, "scenery has an order") ||
        !wc3loco__codec_try(io, context->mover->prepare(context, self->fit)))
        return;
    context->orders->units_with_orders++;
    wc3loco__set_phase(context, self, active_phase(self));
    wc3loco__refresh_speed(context->rules, self);
}

void wc3loco__code_phase(codec *io, const motion_context *context, unit_record *self)
{
    unit_phase phase = self->phase;
    CODE_KIND(io, unit_phase, phase, PHASE_WALKING);
    if (phase != self->phase &&
        codec_require(io, is_mover(self) && phase >= PHASE_TURNING, "a unit's phase does not suit its order"))
        wc3loco__set_phase(context, self, phase);
}

static void code_event_list(codec *io, event_list *list, const wc3loco_allocator *allocator)
{
    wc3loco__code_count(io, &list->count, UINT32_MAX, EVENT_SIZE);
    if (is_reading(io) && !wc3loco__codec_try(io, RESERVE(allocator, list->items, list->capacity, list->count)))
        return;
    for (size_t i = 0; i < list->count; i++) {
        wc3loco_event *event = &list->items[i];
        CODE_KIND(io, wc3loco_event_kind, event->kind, WC3LOCO_EVENT_TARGET_LOST);
        code_u32(io, &event->unit.slot);
        code_u32(io, &event->unit.generation);
        code_u64(io, &event->user_data);
        code_u64(io, &event->order_tag);
    }
}

void wc3loco__code_events(codec *io, const motion_context *context)
{
    if (io->version >= 2)
        code_u32(io, &context->orders->last_group);
    else
        context->orders->last_group = WC3LOCO_MAX_OWNERS;
    code_event_list(io, &context->orders->published, context->allocator);
    code_event_list(io, &context->orders->pending, context->allocator);
    if (is_reading(io) && codec_ok(io))
        wc3loco__codec_try(io, wc3loco__reserve_events(context, 0));
}
