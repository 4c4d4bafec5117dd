/* The public calls that change a unit and leave its orders alone. */
#include "motion/roster.h"
#include "motion/stride.h"

#include "placement/rings.h"
#include "world/world.h"

void wc3loco__put_unit(wc3loco_world *world, uint32_t slot, vec2 position)
{
    const scene parts = scene_of(world);
    wc3loco__roster_put(&parts, unit_in(&parts, slot), position);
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
    const sweep_result swept = wc3loco__sweep(&room, world->motion.units[unit.slot].position, to);
    wc3loco__put_unit(world, unit.slot, swept.end);
    if (sweep)
        *sweep = public_sweep(world, swept);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_facing(wc3loco_world *world, wc3loco_unit_id unit, float facing)
{
    if (!valid_length(facing))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    wc3loco__set_facing(&world->motion.units[unit.slot], facing);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_gait(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_gait gait)
{
    if (!wc3loco__valid_gait(gait))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_unit(world, unit));
    unit_record *self = &world->motion.units[unit.slot];
    self->def.gait = gait;
    wc3loco__refresh_speed(&world->rules, self);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_paused(wc3loco_world *world, wc3loco_unit_id unit, bool paused)
{
    TRY(check_unit(world, unit));
    const scene parts = scene_of(world);
    wc3loco__roster_pause(&parts, unit_in(&parts, unit.slot), paused);
    return WC3LOCO_OK;
}

static wc3loco_status reshape(wc3loco_world *world, wc3loco_unit_id unit, passage shape)
{
    const scene parts = scene_of(world);
    return wc3loco__roster_reshape(&parts, unit_in(&parts, unit.slot), shape);
}

wc3loco_status wc3loco_set_unit_body(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body)
{
    TRY(check_unit(world, unit));
    const unit_record *self = &world->motion.units[unit.slot];
    const wc3loco_filter filter = {self->pathing, self->pathing, self->pathing && !self->ignores_units, unit};
    space room;
    TRY(wc3loco__query_space(world, body, filter, &room));
    wc3loco_place place = {.found = true, .position = self->position};
    if (body.move_type != WC3LOCO_MOVE_NONE)
        place = wc3loco__relocate(&room, world->terrain, self->position, world->rules.relocation_rings);
    if (!place.found)
        return WC3LOCO_NO_ROOM;
    TRY(reshape(world, unit, (passage){body, self->pathing, self->ignores_units}));
    if (place.ring > 0)
        wc3loco__put_unit(world, unit.slot, place.position);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_unit_pathing(wc3loco_world *world, wc3loco_unit_id unit, bool pathing)
{
    TRY(check_unit(world, unit));
    const unit_record *self = &world->motion.units[unit.slot];
    return reshape(world, unit, (passage){self->def.body, pathing, self->ignores_units});
}

wc3loco_status wc3loco_set_unit_ignores_units(wc3loco_world *world, wc3loco_unit_id unit, bool ignores_units)
{
    TRY(check_unit(world, unit));
    const unit_record *self = &world->motion.units[unit.slot];
    return reshape(world, unit, (passage){self->def.body, self->pathing, ignores_units});
}
