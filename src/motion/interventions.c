#include "motion/interventions.h"

#include "base/result.h"
#include "motion/orders/orders.h"
#include "motion/orders/phase.h"
#include "motion/steering/repulsion.h"
#include "motion/units/gait.h"

wc3loco_status wc3loco__motion_reserve(const motion_context *context, wc3loco_body body, uint32_t count)
{
    TRY(wc3loco__units_reserve(context, body, count));
    const size_t slots = pool_slots_needed(&context->units->ids, count);
    TRY(wc3loco__orders_reserve(context, slots));
    TRY(wc3loco__drifters_reserve(context, slots));
    return context->mover->reserve(context, slots);
}

uint32_t wc3loco__motion_spawn(const motion_context *context, const wc3loco_unit_def *def)
{
    unit_record *self = wc3loco__units_add(context, def);
    wc3loco__stir_drift(context, self);
    context->mover->heed(context, self, UNIT_ADDED);
    return self->slot;
}

void wc3loco__motion_remove(const motion_context *context, unit_record *self)
{
    wc3loco__cancel_all_orders(context, self);
    wc3loco__forget_drift(context, self);
    wc3loco__units_remove(context, self);
}

void wc3loco__motion_put(const motion_context *context, unit_record *self, vec2 position)
{
    const bool changes_cell = !cell_equal(cell_of(context->map, position), cell_under(context, self));
    wc3loco__set_position(context, self, position);
    wc3loco__stir_drift(context, self);
    context->mover->heed(context, self, changes_cell ? UNIT_MOVED : UNIT_SHIFTED);
}

void wc3loco__motion_slide(const motion_context *context, unit_record *self, vec2 position)
{
    wc3loco_change_flags *flags = &context->units->journal.sightings[self->slot].flags;
    const wc3loco_change_flags jumped = *flags & PUT_BY_HOST;
    wc3loco__motion_put(context, self, position);
    *flags = (*flags & ~(wc3loco_change_flags)PUT_BY_HOST) | jumped;
}

static void follow_pin(const motion_context *context, unit_record *self, bool was_pinned)
{
    if (is_pinned(self) == was_pinned)
        return;
    wake(context, self);
    context->mover->heed(context, self, UNIT_PAUSED);
}

wc3loco_status wc3loco__motion_reshape(const motion_context *context, unit_record *self, passage shape)
{
    fit_plane *fit = NULL;
    TRY(wc3loco__prepare_passage(context, shape, &fit));
    if (has_order(self))
        TRY(context->mover->prepare(context, fit));

    if (shape.body.move_type == WC3LOCO_MOVE_NONE)
        wc3loco__cancel_all_orders(context, self);
    const bool changes_way = fit != self->fit || covered_layer(shape) != covered_layer(passage_of(self));
    const bool was_pinned = is_pinned(self);
    wc3loco__set_passage(context, self, shape, fit);
    wc3loco__stir_drift(context, self);
    follow_pin(context, self, was_pinned);
    context->mover->heed(context, self, changes_way ? UNIT_RESHAPED : UNIT_SHIFTED);
    return WC3LOCO_OK;
}

void wc3loco__motion_set_gait(const motion_context *context, unit_record *self, wc3loco_gait gait)
{
    self->def.gait = gait;
    wc3loco__refresh_speed(context->rules, self);
    context->mover->heed(context, self, UNIT_SHIFTED);
}

void wc3loco__motion_set_owner(const motion_context *context, unit_record *self, int32_t owner)
{
    self->def.owner = owner;
    wc3loco__stir_drift(context, self);
    context->mover->heed(context, self, UNIT_REOWNED);
}

void wc3loco__motion_pause(const motion_context *context, unit_record *self, bool paused)
{
    const bool was_pinned = is_pinned(self);
    self->paused = paused;
    follow_pin(context, self, was_pinned);
}
