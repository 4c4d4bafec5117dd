#include "world/units.h"

#include "motion/interventions.h"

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
