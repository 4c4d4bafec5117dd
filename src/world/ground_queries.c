/* The public calls that ask how high something is, and how to draw it. */
#include "altitude/ground_check.h"
#include "altitude/model.h"
#include "world/world.h"

const char *wc3loco_surface_text(wc3loco_surface surface)
{
    switch (surface) {
    case WC3LOCO_SURFACE_GROUND:
        return "ground";
    case WC3LOCO_SURFACE_WATER:
        return "water";
    case WC3LOCO_SURFACE_DECK:
        return "deck";
    }
    return "unknown";
}

wc3loco_status wc3loco_check_ground(const wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point, float fly_height,
                                    wc3loco_altitude *result)
{
    if (!world || !result || !valid_body(body) || !valid_point(point) || !valid_length(fly_height))
        return WC3LOCO_INVALID_ARGUMENT;
    check_ground(&world->altitude, body, point, fly_height, 1, result);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_supports(const wc3loco_world *world, wc3loco_body body, const wc3loco_vec2 *points,
                                    size_t count, float *supports)
{
    if (!world || !valid_body(body) || (count > 0 && (!points || !supports)))
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__find_supports(&world->altitude, body, points, count, supports);
}

wc3loco_status wc3loco_get_location_z(const wc3loco_world *world, wc3loco_vec2 point, float *z)
{
    if (!world || !z || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_altitude top; /* Ground, water and decks all carry a hoverer. */
    check_surface(&world->altitude, (wc3loco_body){WC3LOCO_MOVE_HOVER, 0}, point, 0, &top);
    *z = top.support;
    return WC3LOCO_OK;
}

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
                           .model = world->motion.units[unit.slot].def.model};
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
