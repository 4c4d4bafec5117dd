/* The public calls that ask how to draw something. */
#include "altitude/model.h"
#include "world/world.h"

wc3loco_status wc3loco_get_pose(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_pose *pose)
{
    if (!pose)
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_unit_state state;
    TRY(wc3loco_get_unit(world, unit, &state));
    *pose = (wc3loco_pose){.body = state.body,
                           .position = state.position,
                           .facing = state.facing,
                           .altitude = state.altitude,
                           .model = world->motion.units.items[unit.slot].def.model};
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_appearance(const wc3loco_world *world, const wc3loco_pose *pose,
                                      wc3loco_appearance *appearance)
{
    if (!world || !appearance || !wc3loco__valid_pose(pose))
        return WC3LOCO_INVALID_ARGUMENT;
    *appearance = wc3loco__appearance(&world->altitude, pose);
    return WC3LOCO_OK;
}
