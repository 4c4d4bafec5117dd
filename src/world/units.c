/* The public calls that add, remove and describe units. */
#include "base/angles.h"
#include "motion/formation.h"
#include "motion/repulsion.h"
#include "motion/roster.h"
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
           valid_between(def->repulsion.group, 0, 15) && wc3loco__valid_model(&def->model);
}

space wc3loco__unit_space(const wc3loco_world *world, uint32_t slot)
{
    return space_of(&world->occupancy, &world->rules, &world->motion.units[slot], STANCE_MOVING);
}

wc3loco_status wc3loco__reserve_units(wc3loco_world *world, wc3loco_body body, uint32_t count)
{
    const scene parts = scene_of(world);
    TRY(wc3loco__roster_reserve(&parts, body, count));
    return wc3loco__altitude_reserve_units(&world->altitude, pool_slots_needed(&world->motion.ids, count));
}

wc3loco_unit_id wc3loco__spawn_unit(wc3loco_world *world, const wc3loco_unit_def *def)
{
    const scene parts = scene_of(world);
    const uint32_t slot = wc3loco__roster_spawn(&parts, def);
    wc3loco__altitude_add_unit(&world->altitude, slot, def);
    return unit_id_of(world, slot);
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
    const scene parts = scene_of(world);
    wc3loco__altitude_remove_unit(&world->altitude, unit.slot);
    wc3loco__roster_remove(&parts, unit_in(&parts, unit.slot));
    return WC3LOCO_OK;
}

static vec2 destination_of(const unit_record *self)
{
    if (!self->has_order)
        return self->position;
    return is_final(self->route.ending) ? self->route.end : self->goal;
}

wc3loco_status wc3loco_get_unit(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_unit_state *state)
{
    if (!state)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    const unit_record *self = &world->motion.units[unit.slot];
    *state = (wc3loco_unit_state){.position = self->position,
                                  .facing = self->facing,
                                  .velocity = self->pace > 0 ? vec_scale(self->heading, self->pace) : (vec2){0, 0},
                                  .body = self->def.body,
                                  .gait = self->def.gait,
                                  .speed = self->speed,
                                  .has_order = self->has_order,
                                  .goal = destination_of(self),
                                  .queued_orders = self->queue_count,
                                  .paused = self->paused,
                                  .pathing = self->pathing,
                                  .ignores_units = self->ignores_units,
                                  .owner = self->def.owner,
                                  .user_data = self->def.user_data};
    wc3loco__altitude_describe_unit(&world->altitude, unit.slot, state);
    return WC3LOCO_OK;
}

bool wc3loco_next_unit(const wc3loco_world *world, wc3loco_unit_id *unit)
{
    return world && unit && wc3loco__pool_next(&world->motion.ids, &unit->slot, &unit->generation);
}
