/* The public calls that change a unit's fly height: at a rate, and by taking off and landing. */
#include "world/world.h"

wc3loco_status wc3loco_set_unit_fly_height(wc3loco_world *world, wc3loco_unit_id unit, float height, float rate)
{
    if (!valid_length(height) || !valid_size(rate))
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_unit_state state;
    TRY(wc3loco_get_unit(world, unit, &state));
    height_change change = {.from = state.fly_height, .to = height};
    if (world->rules.fly_height_has_rate && rate > 0)
        change.seconds = min_f32(fabsf(height - change.from) / rate, WC3LOCO_MAX_LENGTH);
    wc3loco__altitude_change_height(&world->altitude, unit.slot, change);
    return WC3LOCO_OK;
}

static bool flies(wc3loco_body body)
{
    return body.move_type == WC3LOCO_MOVE_FLY;
}

/* The fly height that keeps a unit at a z, now that it has another support. It never has to rise out of a cliff. */
static float descent_start(const wc3loco_world *world, wc3loco_unit_id unit, float z, float end_height)
{
    wc3loco_unit_state landed;
    wc3loco_get_unit(world, unit, &landed);
    return clamp_f32(z - landed.altitude.support, end_height, WC3LOCO_MAX_LENGTH);
}

static wc3loco_status change_form(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body, height_change change)
{
    if (!valid_body(body) || !valid_length(change.to) || !valid_size(change.seconds))
        return WC3LOCO_INVALID_ARGUMENT;
    wc3loco_unit_state before;
    TRY(wc3loco_get_unit(world, unit, &before));
    if (flies(before.body) == flies(body))
        return WC3LOCO_OK;
    TRY(wc3loco_set_unit_body(world, unit, body));
    wc3loco__cancel_orders(world, unit.slot);
    change.from = flies(body) ? 0 : descent_start(world, unit, before.altitude.z, change.to);
    wc3loco__altitude_change_form(&world->altitude, unit.slot, change);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_take_off_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body, float height,
                                     float seconds)
{
    if (!flies(body))
        return WC3LOCO_INVALID_ARGUMENT;
    return change_form(world, unit, body, (height_change){.to = height, .seconds = seconds});
}

wc3loco_status wc3loco_land_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body, float height,
                                 float seconds)
{
    if (flies(body))
        return WC3LOCO_INVALID_ARGUMENT;
    return change_form(world, unit, body, (height_change){.to = height, .seconds = seconds});
}
