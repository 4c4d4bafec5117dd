/* The public calls that change one field of a unit's def. */
#include "motion/repulsion.h"
#include "motion/roster.h"
#include "world/world.h"

/* A copy of the unit's def, to change and then pass to redefine(). */
static wc3loco_status def_of(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_unit_def *def)
{
    TRY(check_unit(world, unit));
    *def = world->motion.units[unit.slot].def;
    return WC3LOCO_OK;
}

static wc3loco_status redefine(wc3loco_world *world, wc3loco_unit_id unit, const wc3loco_unit_def *def)
{
    if (!wc3loco__valid_unit_def(def))
        return WC3LOCO_INVALID_ARGUMENT;
    const scene parts = scene_of(world);
    unit_record *self = unit_in(&parts, unit.slot);
    if (def->owner != self->def.owner)
        wc3loco__roster_hand_over(&parts, self, def->owner);
    self->def = *def;
    return WC3LOCO_OK;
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
    const scene parts = scene_of(world);
    wc3loco__stir_drift(&parts, unit_in(&parts, unit.slot));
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
    world->motion.units[unit.slot].def.user_data = user_data;
    return WC3LOCO_OK;
}
