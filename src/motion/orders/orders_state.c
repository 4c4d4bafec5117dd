#include "motion/orders/orders_state.h"

#include "base/valid.h"
#include "motion/orders/phase.h"
#include "motion/places/places.h"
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

static void code_task(codec *io, const motion_context *context, task *given)
{
    code_order(io, &given->order);
    code_point(io, &given->place);
    code_size(io, &given->speed_cap);
    code_f32(io, &given->formation_radius, 0, 4 * WC3LOCO_MAX_LENGTH);
    code_u32(io, &given->group);
    if (!is_reading(io))
        return;
    context->orders->open_orders++;
    given->target = wc3loco__kind_of(&given->order)->target;
    if (given->group != NO_SLOT &&
        codec_require(io, pool_in_use(&context->places->groups.ids, given->group), "an order names no group"))
        context->places->groups.items[given->group].members++;
}

void wc3loco__code_orders(codec *io, const motion_context *context, unit_record *self)
{
    agenda *own = agenda_of(context, self);
    bool ordered = has_order(self);
    code_bool(io, &ordered);
    if (!ordered)
        return;
    code_task(io, context, &self->task);
    if (!codec_ok(io))
        return;
    const int32_t count = self->task.group == NO_SLOT ? 0 : context->places->groups.items[self->task.group].place_count;
    code_i32(io, self->task.group == NO_SLOT ? &(int32_t){-1} : &member_of(context, self)->group_place, -1, count - 1);
    code_point(io, &own->patrol_return);
    wc3loco__code_count(io, &own->queue_count, WC3LOCO_MAX_QUEUED_ORDERS, TASK_SIZE);
    if (is_reading(io) &&
        !wc3loco__codec_try(io, RESERVE(context->allocator, own->queue, own->queue_capacity, own->queue_count)))
        return;
    for (size_t i = 0; i < own->queue_count; i++)
        code_task(io, context, &own->queue[i]);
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
    code_event_list(io, &context->orders->published, context->allocator);
    code_event_list(io, &context->orders->pending, context->allocator);
    if (is_reading(io) && codec_ok(io))
        wc3loco__codec_try(io, wc3loco__reserve_events(context, 0));
}
