/* The public call that sets a unit's fly height. */
#include "world/world.h"

wc3loco_status wc3loco_set_fly_height(wc3loco_world *world, wc3loco_unit_id unit, float height, float rate)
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
