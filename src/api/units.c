/* The calls of wc3loco/units.h. */
#include "world/units.h"
#include "base/angles.h"
#include "motion/interventions.h"
#include "motion/units/gait.h"
#include "motion/units/turns.h"
#include "placement/rings.h"

wc3loco_unit_def wc3loco_default_unit_def(void)
{
    return (wc3loco_unit_def){.relocate = true,
                              .body = {WC3LOCO_MOVE_FOOT, 16},
                              .gait = {.speed = 270, .turn_rate = 0.6f, .prop_window = PI / 3},
                              .repulsion = {.enabled = true},
                              .model = wc3loco_default_model()};
}

wc3loco_status wc3loco_add_unit(wc3loco_world *world, const wc3loco_unit_def *def, wc3loco_unit_id *unit)
{
    if (!def || !unit || !wc3loco__valid_unit_def(def))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, def->body, wc3loco_default_filter(), &room));
    TRY(wc3loco__reserve_units(world, def->body, 1));
    wc3loco_unit_def placed = *def;
    if (def->relocate && def->body.move_type != WC3LOCO_MOVE_NONE) {
        const wc3loco_place place =
            wc3loco__relocate(&room, world->terrain, def->position, world->rules.relocation_rings);
        if (!place.found)
            return WC3LOCO_NO_ROOM;
        placed.position = place.position;
    }
    *unit = wc3loco__spawn_unit(world, &placed);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_remove_unit(wc3loco_world *world, wc3loco_unit_id unit)
{
    TRY(check_unit(world, unit));
    const motion_context context = context_of(world);
    wc3loco__altitude_remove_unit(&world->altitude, unit.slot);
    wc3loco__motion_remove(&context, unit_in(&context, unit.slot));
    return WC3LOCO_OK;
}

static void describe(const wc3loco_world *world, const motion_context *context, const unit_record *self,
                     wc3loco_unit_state *state)
{
    *state = (wc3loco_unit_state){.position = self->position,
                                  .facing = self->facing,
                                  .velocity =
                                      self->next_speed > 0 ? vec_scale(self->heading, self->next_speed) : (vec2){0, 0},
                                  .body = self->def.body,
                                  .gait = self->def.gait,
                                  .speed = self->speed,
                                  .has_order = has_order(self),
                                  .goal = has_order(self) ? context->mover->goal(context, self) : self->position,
                                  .queued_orders = agenda_of(context, self)->queue_count,
                                  .paused = self->paused,
                                  .pathing = self->pathing,
                                  .ignores_units = self->ignores_units,
                                  .owner = self->def.owner,
                                  .user_data = self->def.user_data,
                                  .hidden = self->hidden,
                                  .grounded = self->grounded};
    wc3loco__altitude_describe_unit(&world->altitude, self->slot, state);
}

wc3loco_status wc3loco_get_units(const wc3loco_world *world, const wc3loco_unit_id *units, size_t count,
                                 wc3loco_unit_state *states)
{
    if (!world || (count > 0 && (!units || !states)))
        return WC3LOCO_INVALID_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        TRY(check_unit(world, units[i]));
    const motion_context context = reading_context(world);
    for (size_t i = 0; i < count; i++)
        describe(world, &context, unit_in(&context, units[i].slot), &states[i]);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_unit(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_unit_state *state)
{
    return wc3loco_get_units(world, &unit, 1, state);
}

wc3loco_status wc3loco_get_unit_def(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_unit_def *def)
{
    if (!def)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    *def = wc3loco__current_def(world, unit.slot);
    return WC3LOCO_OK;
}

bool wc3loco_next_unit(const wc3loco_world *world, wc3loco_unit_id *unit)
{
    return world && unit && wc3loco__pool_next(&world->motion.units.ids, &unit->slot, &unit->generation);
}

wc3loco_status wc3loco_set_unit_xy(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 position)
{
    if (!valid_point(position))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    wc3loco__put_unit(world, unit.slot, position);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_knock_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 to, wc3loco_sweep *sweep)
{
    if (!valid_point(to))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const space room = wc3loco__unit_space(world, unit.slot);
    const sweep_result swept = wc3loco__sweep(&room, world->motion.units.items[unit.slot].position, to);
    const motion_context context = context_of(world);
    wc3loco__motion_slide(&context, unit_in(&context, unit.slot), swept.end);
    if (sweep)
        *sweep = wc3loco__public_sweep(world, &room, flags_that_block(&world->motion.units.items[unit.slot]), swept);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_facing(wc3loco_world *world, wc3loco_unit_id unit, float facing)
{
    if (!valid_length(facing))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const motion_context context = context_of(world);
    wc3loco__end_turn(&context, unit_in(&context, unit.slot));
    wc3loco__set_facing(unit_in(&context, unit.slot), facing);
    return note_change(world, unit.slot, 0);
}

wc3loco_status wc3loco_turn_unit(wc3loco_world *world, wc3loco_unit_id unit, float facing, float seconds)
{
    if (!valid_length(facing) || !valid_size(seconds))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const motion_context context = context_of(world);
    wc3loco__begin_turn(&context, unit_in(&context, unit.slot), facing, seconds);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_gait(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_gait gait)
{
    if (!wc3loco__valid_gait(gait))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const motion_context context = context_of(world);
    wc3loco__motion_set_gait(&context, unit_in(&context, unit.slot), gait);
    return note_change(world, unit.slot, WC3LOCO_CHANGE_EDITED);
}

wc3loco_status wc3loco_set_unit_paused(wc3loco_world *world, wc3loco_unit_id unit, bool paused)
{
    TRY(check_unit(world, unit));
    const motion_context context = context_of(world);
    wc3loco__motion_pause(&context, unit_in(&context, unit.slot), paused);
    return note_change(world, unit.slot, WC3LOCO_CHANGE_EDITED);
}

/* The unit's passage, to change and then pass to wc3loco__reshape_unit(). */
static wc3loco_status shape_of(wc3loco_world *world, wc3loco_unit_id unit, passage *shape)
{
    TRY(check_unit(world, unit));
    *shape = passage_of(unit_at(world, unit.slot));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_body(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body)
{
    passage shape;
    TRY(shape_of(world, unit, &shape));
    if (!valid_body(body))
        return WC3LOCO_INVALID_ARGUMENT;
    shape.body = body;
    shape.grounded &= body.move_type == WC3LOCO_MOVE_FLY;
    return wc3loco__reshape_unit(world, unit.slot, shape, true);
}

wc3loco_status wc3loco_set_unit_hidden(wc3loco_world *world, wc3loco_unit_id unit, bool hidden)
{
    passage shape;
    TRY(shape_of(world, unit, &shape));
    if (shape.hidden == hidden)
        return WC3LOCO_OK;
    shape.hidden = hidden;
    return wc3loco__reshape_unit(world, unit.slot, shape, !hidden);
}

wc3loco_status wc3loco_set_unit_pathing(wc3loco_world *world, wc3loco_unit_id unit, bool pathing)
{
    passage shape;
    TRY(shape_of(world, unit, &shape));
    shape.pathing = pathing;
    return wc3loco__reshape_unit(world, unit.slot, shape, false);
}

wc3loco_status wc3loco_set_unit_ignores_units(wc3loco_world *world, wc3loco_unit_id unit, bool ignores_units)
{
    passage shape;
    TRY(shape_of(world, unit, &shape));
    shape.ignores_units = ignores_units;
    return wc3loco__reshape_unit(world, unit.slot, shape, false);
}

/* A copy of the unit's def, to change and then pass to redefine(). */
static wc3loco_status def_of(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_unit_def *def)
{
    TRY(check_unit(world, unit));
    *def = world->motion.units.items[unit.slot].def;
    return WC3LOCO_OK;
}

static wc3loco_status redefine(wc3loco_world *world, wc3loco_unit_id unit, const wc3loco_unit_def *def)
{
    if (!wc3loco__valid_unit_def(def))
        return WC3LOCO_INVALID_ARGUMENT;
    const motion_context context = context_of(world);
    unit_record *self = unit_in(&context, unit.slot);
    if (def->owner != self->def.owner)
        wc3loco__motion_set_owner(&context, self, def->owner);
    self->def = *def;
    return note_change(world, unit.slot, WC3LOCO_CHANGE_EDITED);
}

wc3loco_status wc3loco_set_unit_model(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_model model)
{
    wc3loco_unit_def def;
    TRY(def_of(world, unit, &def));
    def.model = model;
    return redefine(world, unit, &def);
}

wc3loco_status wc3loco_set_unit_move_floor(wc3loco_world *world, wc3loco_unit_id unit, float move_floor)
{
    wc3loco_unit_def def;
    TRY(def_of(world, unit, &def));
    def.move_floor = move_floor;
    TRY(redefine(world, unit, &def));
    world->altitude.flights[unit.slot].floor = move_floor;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_repulsion(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_repulsion repulsion)
{
    wc3loco_unit_def def;
    TRY(def_of(world, unit, &def));
    def.repulsion = repulsion;
    TRY(redefine(world, unit, &def));
    const motion_context context = context_of(world);
    wc3loco__stir_drift(&context, unit_in(&context, unit.slot));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_formation_rank(wc3loco_world *world, wc3loco_unit_id unit, int32_t rank)
{
    wc3loco_unit_def def;
    TRY(def_of(world, unit, &def));
    def.formation_rank = rank;
    return redefine(world, unit, &def);
}

wc3loco_status wc3loco_set_unit_owner(wc3loco_world *world, wc3loco_unit_id unit, int32_t owner)
{
    wc3loco_unit_def def;
    TRY(def_of(world, unit, &def));
    def.owner = owner;
    return redefine(world, unit, &def);
}

wc3loco_status wc3loco_set_unit_user_data(wc3loco_world *world, wc3loco_unit_id unit, uint64_t user_data)
{
    TRY(check_unit(world, unit));
    world->motion.units.items[unit.slot].def.user_data = user_data;
    return note_change(world, unit.slot, WC3LOCO_CHANGE_EDITED);
}
