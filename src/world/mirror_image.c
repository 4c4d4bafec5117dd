/* The public calls of Mirror Image. */
#include "placement/mirror.h"
#include "world/world.h"

wc3loco_mirror_def wc3loco_default_mirror_def(void)
{
    return (wc3loco_mirror_def){
        .body = wc3loco_default_unit_def().body, .filter = wc3loco_default_filter(), .images = 1};
}

wc3loco_status wc3loco_find_mirror(wc3loco_world *world, const wc3loco_mirror_def *def, wc3loco_mirror *mirror)
{
    if (!def || !mirror || !valid_point(def->position) || !valid_length(def->facing) ||
        !valid_between(def->images, 1, WC3LOCO_MAX_IMAGES))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, def->body, def->filter, &room));
    wc3loco__plan_mirror(&room, world->terrain, &world->rules, def, mirror);
    return WC3LOCO_OK;
}

static wc3loco_status plan_cast(wc3loco_world *world, wc3loco_unit_id caster, int32_t images, wc3loco_mirror *plan)
{
    const unit_record *self = &world->motion.units[caster.slot];
    wc3loco_mirror_def def = wc3loco_default_mirror_def();
    def.body = self->def.body;
    def.filter.ignore = caster;
    def.position = self->position;
    def.facing = self->facing;
    def.images = images;
    return wc3loco_find_mirror(world, &def, plan);
}

static uint32_t slots_with_room(const wc3loco_mirror *plan)
{
    uint32_t count = 0;
    for (int32_t i = 0; i < plan->count; i++)
        count += plan->bodies[i].result.found;
    return count;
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

static void fill_slots(wc3loco_world *world, wc3loco_unit_id caster, const wc3loco_mirror *plan, int32_t caster_slot,
                       wc3loco_unit_id *units)
{
    wc3loco_unit_def image = world->motion.units[caster.slot].def;
    wc3loco_unit_state now = {0};
    wc3loco__altitude_describe_unit(&world->altitude, caster.slot, &now);
    image.fly_height = now.default_fly_height;
    image.facing = world->motion.units[caster.slot].facing;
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

wc3loco_status wc3loco_mirror_unit(wc3loco_world *world, wc3loco_unit_id caster, int32_t images, int32_t caster_slot,
                                   wc3loco_unit_id *units, size_t capacity, wc3loco_mirror *mirror)
{
    if (!units || !valid_between(caster_slot, 0, images))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, caster));
    wc3loco_mirror plan;
    TRY(plan_cast(world, caster, images, &plan));
    if (capacity < (size_t)plan.count)
        return WC3LOCO_BUFFER_TOO_SMALL;
    const uint32_t bodies = slots_with_room(&plan);
    if (bodies > 0) {
        TRY(wc3loco__reserve_units(world, world->motion.units[caster.slot].def.body, bodies - 1));
        fill_slots(world, caster, &plan, slot_for_caster(&plan, caster_slot), units);
    }
    if (mirror)
        *mirror = plan;
    return bodies > 0 ? WC3LOCO_OK : WC3LOCO_NO_ROOM;
}
