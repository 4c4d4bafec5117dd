#include "world/units.h"

#include "motion/interventions.h"
#include "placement/rings.h"

space wc3loco__unit_space(const wc3loco_world *world, uint32_t slot)
{
    return space_of(&world->occupancy, &world->rules, &world->motion.units.items[slot], STANCE_MOVING);
}

wc3loco_status wc3loco__reserve_units(wc3loco_world *world, wc3loco_body body, uint32_t count)
{
    const motion_context context = context_of(world);
    TRY(wc3loco__motion_reserve(&context, body, count));
    return wc3loco__altitude_reserve_units(&world->altitude, pool_slots_needed(&world->motion.units.ids, count));
}

wc3loco_unit_id wc3loco__spawn_unit(wc3loco_world *world, const wc3loco_unit_def *def)
{
    const motion_context context = context_of(world);
    const uint32_t slot = wc3loco__motion_spawn(&context, def);
    wc3loco__altitude_add_unit(&world->altitude, slot, def);
    return unit_id_of(world, slot);
}

wc3loco_unit_def wc3loco__current_def(const wc3loco_world *world, uint32_t slot)
{
    const unit_record *self = &world->motion.units.items[slot];
    wc3loco_unit_def def = self->def;
    def.position = self->position;
    def.facing = self->facing;
    def.relocate = true;
    def.fly_height = world->altitude.flights[slot].default_height;
    return def;
}

void wc3loco__put_unit(wc3loco_world *world, uint32_t slot, vec2 position)
{
    const motion_context context = context_of(world);
    wc3loco__motion_put(&context, unit_in(&context, slot), position);
}

void wc3loco__cancel_orders(wc3loco_world *world, uint32_t slot)
{
    const motion_context context = context_of(world);
    wc3loco__cancel_all_orders(&context, unit_in(&context, slot));
}

wc3loco_status wc3loco__reshape_unit(wc3loco_world *world, uint32_t slot, passage shape, bool relocates)
{
    const motion_context context = context_of(world);
    unit_record *self = unit_in(&context, slot);
    wc3loco_place place = {.found = true};
    if (relocates && shape.body.move_type != WC3LOCO_MOVE_NONE) {
        fit_plane *fit = NULL;
        TRY(wc3loco__prepare_passage(&context, shape, &fit));
        const layer_kind layer = covered_layer(shape);
        const bool collides = shape.pathing && (layer != LAYER_AIR || world->rules.flyers_block_flyers);
        const space room = crowded_space(fit, &world->occupancy, collides ? layer : LAYER_NONE, slot);
        place = wc3loco__relocate(&room, world->terrain, self->position, world->rules.relocation_rings);
    }
    if (!place.found)
        return WC3LOCO_NO_ROOM;
    TRY(wc3loco__motion_reshape(&context, self, shape));
    if (place.ring > 0)
        wc3loco__motion_put(&context, self, place.position);
    return note_change(world, slot, WC3LOCO_CHANGE_EDITED);
}
