/* The public calls that add, remove and describe units. */
#include "base/angles.h"
#include "placement/rings.h"
#include "world/world.h"

wc3loco_unit_def wc3loco_default_unit_def(void)
{
    return (wc3loco_unit_def){.relocate = true,
                              .body = {WC3LOCO_MOVE_FOOT, 16},
                              .gait = {.speed = 270, .turn_rate = 0.6f, .prop_window = PI / 3},
                              .repulsion = {.enabled = true},
                              .model = wc3loco_default_model()};
}

space wc3loco__unit_space(const wc3loco_world *world, uint32_t slot)
{
    const unit_record *self = &world->motion.units[slot];
    const wc3loco_move_type type = self->def.body.move_type;
    fit_plane *fit = NULL;
    wc3loco__grid_fit((grid *)&world->grid, self->pathing ? wc3loco_blocking_flags(type) : 0, FROM_BOTH,
                      body_side(self->def.body.collision_size), &fit);
    const bool collides = self->pathing && !self->ignores_units;
    return crowded_space(fit, &world->occupancy, collides ? blocking_layer(type, &world->rules) : LAYER_NONE, slot);
}

wc3loco_status wc3loco__reserve_units(wc3loco_world *world, wc3loco_body body, uint32_t count)
{
    motion *all = &world->motion;
    TRY(wc3loco__pool_reserve(&all->ids, &world->allocator, count, WC3LOCO_MAX_UNITS));
    const size_t slots = pool_slots_needed(&all->ids, count);
    TRY(RESERVE(&world->allocator, all->units, all->capacity, slots));
    TRY(wc3loco__altitude_reserve_units(&world->altitude, slots));
    return wc3loco__occupancy_reserve(&world->occupancy, &world->allocator, body_layer(body.move_type), slots);
}

wc3loco_unit_id wc3loco__spawn_unit(wc3loco_world *world, const wc3loco_unit_def *def)
{
    const uint32_t slot = wc3loco__pool_take(&world->motion.ids);
    world->motion.units[slot] = (unit_record){def->position, wc3loco__wrap_angle(def->facing), slot, true, false, *def};
    wc3loco__occupancy_enter(&world->occupancy, slot, body_layer(def->body.move_type),
                             body_side(def->body.collision_size), cell_of(&world->grid.map, def->position),
                             STANCE_STANDING);
    wc3loco__altitude_add_unit(&world->altitude, slot, def);
    return unit_id_of(world, slot);
}

void wc3loco__put_unit(wc3loco_world *world, uint32_t slot, vec2 position)
{
    world->motion.units[slot].position = position;
    wc3loco__occupancy_move(&world->occupancy, slot, cell_of(&world->grid.map, position), STANCE_STANDING);
}

void wc3loco__cancel_orders(wc3loco_world *world, uint32_t slot)
{
    (void)world;
    (void)slot;
}

wc3loco_status wc3loco_add_unit(wc3loco_world *world, const wc3loco_unit_def *def, wc3loco_unit_id *unit)
{
    if (!def || !unit || !valid_point(def->position))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, def->body, wc3loco_default_filter(), &room));
    wc3loco_unit_def placed = *def;
    if (def->relocate && def->body.move_type != WC3LOCO_MOVE_NONE) {
        const wc3loco_place place =
            wc3loco__relocate(&room, world->terrain, def->position, world->rules.relocation_rings);
        if (!place.found)
            return WC3LOCO_NO_ROOM;
        placed.position = place.position;
    }
    TRY(wc3loco__reserve_units(world, def->body, 1));
    *unit = wc3loco__spawn_unit(world, &placed);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_remove_unit(wc3loco_world *world, wc3loco_unit_id unit)
{
    TRY(check_unit(world, unit));
    wc3loco__altitude_remove_unit(&world->altitude, unit.slot);
    wc3loco__occupancy_leave(&world->occupancy, unit.slot);
    wc3loco__pool_give_back(&world->motion.ids, unit.slot);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_unit(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_unit_state *state)
{
    TRY(check_unit(world, unit));
    const unit_record *self = &world->motion.units[unit.slot];
    *state = (wc3loco_unit_state){.position = self->position,
                                  .facing = self->facing,
                                  .body = self->def.body,
                                  .gait = self->def.gait,
                                  .user_data = self->def.user_data};
    wc3loco__altitude_describe_unit(&world->altitude, unit.slot, state);
    return WC3LOCO_OK;
}

bool wc3loco_next_unit(const wc3loco_world *world, wc3loco_unit_id *unit)
{
    return world && unit && wc3loco__pool_next(&world->motion.ids, &unit->slot, &unit->generation);
}

wc3loco_status wc3loco_set_unit_xy(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 position)
{
    TRY(check_unit(world, unit));
    wc3loco__put_unit(world, unit.slot, position);
    return WC3LOCO_OK;
}
