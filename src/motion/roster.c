#include "motion/roster.h"

#include "base/result.h"
#include "motion/orders.h"
#include "motion/planner.h"
#include "motion/repulsion.h"
#include "motion/route.h"
#include "motion/stride.h"

static wc3loco_status find_fit(const scene *world, wc3loco_body body, bool pathing, fit_plane **fit)
{
    return wc3loco__grid_fit(world->grid, pathing ? wc3loco_blocking_flags(body.move_type) : 0, FROM_BOTH,
                             body_side(body.collision_size), fit);
}

wc3loco_status wc3loco__roster_reserve(const scene *world, wc3loco_body body, uint32_t count)
{
    motion *all = world->motion;
    TRY(wc3loco__pool_reserve(&all->ids, &all->allocator, count, WC3LOCO_MAX_UNITS));
    const size_t slots = pool_slots_needed(&all->ids, count);
    TRY(RESERVE(&all->allocator, all->units, all->capacity, slots));
    TRY(slot_set_reserve(&all->busy, &all->allocator, slots));
    TRY(slot_set_reserve(&all->listed, &all->allocator, slots));
    TRY(slot_list_reserve(&all->lagging, &all->allocator, slots));
    TRY(slot_list_reserve(&all->blocked, &all->allocator, slots));
    TRY(slot_list_reserve(&all->due, &all->allocator, slots));
    TRY(slot_list_reserve(&all->members, &all->allocator, slots));
    TRY(slot_list_reserve(&all->staying, &all->allocator, slots));
    TRY(slot_set_reserve(&all->drifting, &all->allocator, slots));
    TRY(wc3loco__occupancy_reserve(world->occupancy, &all->allocator, body_layer(body.move_type), slots));
    fit_plane *fit = NULL;
    return find_fit(world, body, true, &fit);
}

static void take_up_cells(const scene *world, unit_record *self)
{
    const wc3loco_body body = self->def.body;
    wc3loco__occupancy_enter(world->occupancy, self->slot, covered_layer(body.move_type, self->ignores_units),
                             body_side(body.collision_size), cell_of(world->map, self->position), natural_stance(self));
    wc3loco__stir_drift(world, self);
}

uint32_t wc3loco__roster_spawn(const scene *world, const wc3loco_unit_def *def)
{
    const uint32_t slot = wc3loco__pool_take(&world->motion->ids);
    unit_record *self = unit_in(world, slot);
    *self = (unit_record){.position = def->position,
                          .slot = slot,
                          .pathing = true,
                          .request = {.line = LINE_NONE},
                          .group_place = -1,
                          .def = *def};
    (void)find_fit(world, def->body, true, &self->fit); /* It was reserved. */
    wc3loco__set_facing(self, def->facing);
    wc3loco__refresh_speed(world->rules, self);
    take_up_cells(world, self);
    return slot;
}

void wc3loco__roster_remove(const scene *world, unit_record *self)
{
    motion *all = world->motion;
    wc3loco__cancel_all_orders(world, self);
    wc3loco__occupancy_leave(world->occupancy, self->slot);
    slot_set_put(&all->drifting, self->slot, false);
    wc3loco__pool_give_back(&all->ids, self->slot);
    wc3loco__release(&all->allocator, self->queue);
    *self = (unit_record){0};
}

void wc3loco__roster_put(const scene *world, unit_record *self, vec2 position)
{
    const cell to = cell_of(world->map, position);
    const bool changes_cell = !cell_equal(to, cell_under(world, self));
    self->position = position;
    self->aligned = false;
    wc3loco__occupancy_move(world->occupancy, self->slot, to, natural_stance(self));
    wc3loco__stir_drift(world, self);
    if (!changes_cell)
        return;
    self->settled.holds = false;
    if (cells_from_search(world, self) >= 2 * WAITING_REACH)
        wc3loco__withdraw_long_search(world, self);
    wc3loco__replan(world, self);
}

wc3loco_status wc3loco__roster_reshape(const scene *world, unit_record *self, passage shape)
{
    const wc3loco_allocator *allocator = &world->motion->allocator;
    fit_plane *fit = NULL;
    TRY(find_fit(world, shape.body, shape.pathing, &fit));
    TRY(wc3loco__occupancy_reserve(world->occupancy, allocator, body_layer(shape.body.move_type), 0));
    if (self->has_order)
        TRY(wc3loco__prepare_for_routes(fit, allocator));

    if (shape.body.move_type == WC3LOCO_MOVE_NONE)
        wc3loco__cancel_all_orders(world, self);
    const bool changes_way = fit != self->fit || shape.ignores_units != self->ignores_units;
    wc3loco__occupancy_leave(world->occupancy, self->slot);
    self->fit = fit;
    self->def.body = shape.body;
    self->pathing = shape.pathing;
    self->ignores_units = shape.ignores_units;
    take_up_cells(world, self);
    wc3loco__refresh_speed(world->rules, self);
    if (changes_way) {
        wc3loco__withdraw_request(world, self);
        wc3loco__replan(world, self);
    }
    return WC3LOCO_OK;
}

void wc3loco__roster_hand_over(const scene *world, unit_record *self, int32_t owner)
{
    const need wanted = self->request.wanted;
    wc3loco__withdraw_request(world, self);
    self->def.owner = owner;
    if (wanted != NEED_NOTHING)
        wc3loco__request(world, self, wanted);
    wc3loco__stir_drift(world, self);
}

void wc3loco__roster_pause(const scene *world, unit_record *self, bool paused)
{
    if (self->paused == paused)
        return;
    self->paused = paused;
    self->pace = 0;
    slot_set_put(&world->motion->busy, self->slot, self->has_order && !paused);
    wc3loco__withdraw_request(world, self);
    wc3loco__refresh_stance(world, self);
    /* It has not been told of changes while it stood, and the pause must not count towards its timeout. */
    wc3loco__restart_progress(world, self);
    wc3loco__replan(world, self);
}
