#include "motion/units/units.h"

#include "altitude/model.h"
#include "base/result.h"
#include "base/valid.h"
#include "motion/units/changes.h"
#include "motion/units/gait.h"

bool wc3loco__valid_gait(wc3loco_gait gait)
{
    return valid_size(gait.speed) && valid_size(gait.turn_rate) && valid_size(gait.prop_window) &&
           valid_length(gait.min_speed) && valid_length(gait.max_speed);
}

bool wc3loco__valid_unit_def(const wc3loco_unit_def *def)
{
    return valid_point(def->position) && valid_length(def->facing) && valid_body(def->body) &&
           wc3loco__valid_gait(def->gait) && valid_length(def->fly_height) && valid_length(def->move_floor) &&
           valid_between(def->owner, 0, WC3LOCO_MAX_OWNERS - 1) &&
           valid_between(def->formation_rank, 0, FORMATION_RANKS - 1) &&
           valid_between(def->repulsion.strength, 0, REPULSION_STRENGTHS - 1) &&
           valid_between(def->repulsion.group, 0, REPULSION_GROUPS - 1) && wc3loco__valid_model(&def->model);
}

wc3loco_status wc3loco__prepare_passage(const motion_context *context, passage shape, fit_plane **fit)
{
    const wc3loco_cell_flags flags = shape.pathing ? wc3loco_blocking_flags(shape.body.move_type) : 0;
    TRY(wc3loco__occupancy_reserve_layer(context->occupancy, context->allocator, covered_layer(shape)));
    return wc3loco__grid_fit(context->grid, flags, FROM_BOTH, body_side(shape.body.collision_size), fit);
}

wc3loco_status wc3loco__units_reserve(const motion_context *context, wc3loco_body body, uint32_t count)
{
    unit_table *all = context->units;
    TRY(wc3loco__pool_reserve(&all->ids, context->allocator, count, WC3LOCO_MAX_UNITS));
    const size_t slots = pool_slots_needed(&all->ids, count);
    TRY(RESERVE(context->allocator, all->items, all->capacity, slots));
    TRY(slot_set_reserve(&all->busy, context->allocator, slots));
    TRY(slot_set_reserve(&all->turning, context->allocator, slots));
    TRY(wc3loco__journal_reserve(&all->journal, context->allocator, slots));
    TRY(wc3loco__occupancy_reserve_slots(context->occupancy, context->allocator, slots));
    fit_plane *fit = NULL;
    return count == 0 ? WC3LOCO_OK : wc3loco__prepare_passage(context, (passage){.body = body, .pathing = true}, &fit);
}

void wc3loco__units_free(unit_table *all, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, all->items);
    wc3loco__pool_free(&all->ids, allocator);
    slot_set_free(&all->busy, allocator);
    slot_set_free(&all->turning, allocator);
    wc3loco__journal_free(&all->journal, allocator);
}

void wc3loco__take_up_cells(const motion_context *context, const unit_record *self, stance firmness)
{
    context->units->widest = max_f32(context->units->widest, self->def.body.collision_size);
    wc3loco__occupancy_enter(context->occupancy, self->slot, covered_layer(passage_of(self)), self->fit->side,
                             cell_of(context->map, self->position), firmness);
}

unit_record *wc3loco__units_add(const motion_context *context, const wc3loco_unit_def *def)
{
    const uint32_t slot = wc3loco__pool_take(&context->units->ids);
    unit_record *self = unit_in(context, slot);
    *self = (unit_record){.position = def->position, .slot = slot, .pace = 1, .pathing = true, .def = *def};
    /* It was reserved. */
    (void)wc3loco__prepare_passage(context, (passage){.body = def->body, .pathing = true}, &self->fit);
    wc3loco__set_facing(self, def->facing);
    wc3loco__refresh_speed(context->rules, self);
    wc3loco__take_up_cells(context, self, STANCE_STANDING);
    context->units->journal.sightings[slot] = first_sighting(self->position, self->facing, 0);
    journal_note(&context->units->journal, slot, WC3LOCO_CHANGE_ADDED);
    return self;
}

void wc3loco__units_remove(const motion_context *context, unit_record *self)
{
    wc3loco__occupancy_leave(context->occupancy, self->slot);
    wc3loco__note_departure(context->units, self);
    slot_set_put(&context->units->turning, self->slot, false);
    wc3loco__pool_give_back(&context->units->ids, self->slot);
    *self = (unit_record){0};
}

void wc3loco__set_passage(const motion_context *context, unit_record *self, passage shape, fit_plane *fit)
{
    wc3loco__occupancy_leave(context->occupancy, self->slot);
    self->fit = fit;
    self->def.body = shape.body;
    self->pathing = shape.pathing;
    self->ignores_units = shape.ignores_units;
    self->hidden = shape.hidden;
    self->grounded = shape.grounded;
    wc3loco__take_up_cells(context, self, natural_stance(self));
    wc3loco__refresh_speed(context->rules, self);
}

void wc3loco__set_position(const motion_context *context, unit_record *self, vec2 position)
{
    journal_note_jump(&context->units->journal, self->slot, self->position, position);
    self->position = position;
    self->aligned = false;
    wc3loco__occupancy_move(context->occupancy, self->slot, cell_of(context->map, position), natural_stance(self));
}
