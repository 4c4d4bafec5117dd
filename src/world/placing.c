#include "world/placing.h"

#include "placement/rings.h"

static wc3loco_place place_for_unit(const wc3loco_world *world, uint32_t slot, vec2 point)
{
    if (world->motion.units.items[slot].def.body.move_type == WC3LOCO_MOVE_NONE)
        return (wc3loco_place){.found = true, .position = point};
    const space room = wc3loco__unit_space(world, slot);
    return wc3loco__relocate(&room, world->terrain, point, world->rules.relocation_rings);
}

wc3loco_place wc3loco__place_unit(wc3loco_world *world, uint32_t slot, vec2 point)
{
    const wc3loco_place found = place_for_unit(world, slot, point);
    if (found.found) {
        wc3loco__cancel_orders(world, slot);
        wc3loco__put_unit(world, slot, found.position);
    }
    return found;
}

wc3loco_place wc3loco__unstick_unit(wc3loco_world *world, uint32_t slot)
{
    const wc3loco_place found = place_for_unit(world, slot, world->motion.units.items[slot].position);
    if (found.ring > 0)
        wc3loco__put_unit(world, slot, found.position);
    return found;
}

/* The caster cannot stay where it was: an image may have been given its cells. Some slot must have room. */
static int32_t slot_for_caster(const wc3loco_mirror *plan, int32_t chosen)
{
    if (plan->bodies[chosen].result.found)
        return chosen;
    int32_t first = 0;
    while (!plan->bodies[first].result.found)
        first++;
    return first;
}

void wc3loco__fill_mirror_slots(wc3loco_world *world, wc3loco_unit_id caster, const wc3loco_mirror *plan,
                                int32_t chosen, wc3loco_unit_id *units)
{
    const int32_t caster_slot = slot_for_caster(plan, chosen);
    wc3loco_unit_def image = wc3loco__current_def(world, caster.slot);
    wc3loco__cancel_orders(world, caster.slot);
    wc3loco__put_unit(world, caster.slot, plan->bodies[caster_slot].result.position);
    for (int32_t i = 0; i < plan->count; i++) {
        image.position = plan->bodies[i].result.position;
        if (i == caster_slot)
            units[i] = caster;
        else
            units[i] = plan->bodies[i].result.found ? wc3loco__spawn_unit(world, &image) : (wc3loco_unit_id){0};
    }
}
