#include "motion/motion_state.h"

#include "altitude/altitude_state.h"
#include "base/agree.h"
#include "motion/interventions.h"
#include "motion/orders/orders_state.h"
#include "motion/steering/repulsion.h"
#include "motion/units/gait.h"
#include "motion/units/units_state.h"
#include "pathing/occupancy_state.h"

void wc3loco__code_units(codec *io, const motion_context *context, altitude *heights)
{
    pool *ids = &context->units->ids;
    if (io->version >= 2)
        code_alliances(io, &context->units->alliances);
    wc3loco__code_pool(io, ids, context->allocator, WC3LOCO_MAX_UNITS);
    /* With no more units to come, this makes room for every slot of the pool. */
    if (is_reading(io) && ids->used > 0 && codec_ok(io) &&
        wc3loco__codec_try(io, wc3loco__motion_reserve(context, (wc3loco_body){0}, 0)))
        wc3loco__codec_try(io, wc3loco__altitude_reserve_units(heights, ids->used));
    for (uint32_t slot = 0; codec_ok(io) && seek_in_use(ids, &slot); slot++) {
        unit_record *self = unit_in(context, slot);
        if (is_reading(io)) {
            *self = (unit_record){.slot = slot, .pace = 1};
            context->mover->heed(context, self, UNIT_ADDED);
        }
        wc3loco__code_unit(io, context, self);
        wc3loco__code_flight(io, heights, slot);
        wc3loco__code_orders(io, context, self);
    }
}

static void code_grid_changes(codec *io, grid *live)
{
    code_i32(io, &live->change_count, 0, MAX_GRID_CHANGES);
    for (grid_change *change = live->changes; change < live->changes + live->change_count; change++) {
        code_cell(io, &change->cells.min, &live->map);
        code_cell(io, &change->cells.max, &live->map);
        code_u8(io, &change->closed, BLOCKING_FLAGS);
        code_u8(io, &change->opened, BLOCKING_FLAGS);
    }
}

void wc3loco__code_motion(codec *io, const motion_context *context)
{
    for (uint32_t slot = 0; seek_in_use(&context->units->ids, &slot); slot++) {
        wc3loco__code_phase(io, context, unit_in(context, slot));
        wc3loco__code_walk(io, context, unit_in(context, slot));
    }
    wc3loco__code_drift(io, context);
    code_grid_changes(io, context->grid);
    context->mover->code(io, context);
}

void wc3loco__restart_motion(const motion_context *context)
{
    context->grid->change_count = 0;
    for (uint32_t slot = 0; seek_in_use(&context->units->ids, &slot); slot++) {
        unit_record *self = unit_in(context, slot);
        wc3loco__set_facing(self, self->facing);
        wc3loco__stir_drift(context, self);
        if (has_order(self))
            context->mover->begin(context, self, PHASE_IDLE);
    }
}

static int32_t kind_of(const grid *live, const fit_plane *fit)
{
    int32_t kind = 0;
    while (kind < BLOCKING_KINDS && live->kinds[kind].fits[fit->side - 1] != fit)
        kind++;
    return kind;
}

static const char *unit_fault(const motion_context *kept, const motion_context *rebuilt, uint32_t slot)
{
    const unit_record *self = unit_in(kept, slot);
    const unit_record *twin = unit_in(rebuilt, slot);
    const occupant *body = &kept->occupancy->occupants[slot];
    const occupant *twin_body = &rebuilt->occupancy->occupants[slot];
    if (!cell_equal(body->at, twin_body->at) || body->side != twin_body->side || self->fit->side != body->side ||
        body->layer != twin_body->layer)
        return "a unit's cells differ from its body and position";
    if (self->slot != slot || self->speed != twin->speed || self->turn_speed != twin->turn_speed)
        return "a unit's speed differs from its gait";
    if (kind_of(kept->grid, self->fit) != kind_of(rebuilt->grid, twin->fit) ||
        (has_order(self) && twin->fit->routes_units && !self->fit->routes_units))
        return "a unit has the wrong fit plane";
    if (self->phase != twin->phase || body->stance != twin_body->stance || self->next_speed != twin->next_speed ||
        agenda_of(kept, self)->queue_count != agenda_of(rebuilt, twin)->queue_count)
        return "a unit's state differs from its orders";
    return NULL;
}

const char *wc3loco__motion_fault(const motion_context *kept, const motion_context *rebuilt)
{
    const orders *given = kept->orders;
    if (given->units_with_orders != rebuilt->orders->units_with_orders ||
        given->open_orders != rebuilt->orders->open_orders)
        return "a count of orders is wrong";
    if (!pools_agree(&kept->units->ids, &rebuilt->units->ids))
        return "a pool's free slots differ from its generations";
    if (given->pending.count + given->open_orders > given->pending.capacity)
        return "an open order has no room for its event";
    if (!sets_agree(&kept->units->busy, &rebuilt->units->busy) ||
        !sets_agree(&given->listed, &rebuilt->orders->listed) ||
        !sets_agree(&kept->drifters->active, &rebuilt->drifters->active))
        return "a set of units is wrong";
    for (uint32_t slot = 0; seek_in_use(&kept->units->ids, &slot); slot++) {
        const char *fault = unit_fault(kept, rebuilt, slot);
        if (fault)
            return fault;
    }
    return wc3loco__occupancy_fault(kept->occupancy, rebuilt->occupancy);
}
