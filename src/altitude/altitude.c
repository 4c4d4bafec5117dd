#include "altitude/altitude.h"

#include "base/valid.h"

wc3loco_status wc3loco__altitude_init(altitude *heights, const wc3loco_world_def *def)
{
    *heights = (altitude){.allocator = def->allocator, .terrain = def->terrain};
    return WC3LOCO_OK;
}

void wc3loco__altitude_free(altitude *heights)
{
    wc3loco__release(&heights->allocator, heights->flights);
}

size_t wc3loco__altitude_deck_count(const altitude *heights)
{
    (void)heights;
    return 0;
}

wc3loco_status wc3loco__altitude_reserve_units(altitude *heights, size_t slots)
{
    return RESERVE(&heights->allocator, heights->flights, heights->flight_capacity, slots);
}

void wc3loco__altitude_add_unit(altitude *heights, uint32_t slot, const wc3loco_unit_def *def)
{
    heights->flights[slot] = (flight){def->fly_height, def->fly_height};
}

void wc3loco__altitude_remove_unit(altitude *heights, uint32_t slot)
{
    heights->flights[slot] = (flight){0};
}

void wc3loco__altitude_step(altitude *heights, float seconds)
{
    (void)heights;
    (void)seconds;
}

void wc3loco__altitude_describe_unit(const altitude *heights, uint32_t slot, wc3loco_unit_state *state)
{
    const wc3loco_terrain *terrain = heights->terrain;
    const float ground = bilinear(terrain->ground, terrain->columns, terrain_locate(terrain, state->position));
    state->fly_height = heights->flights[slot].height;
    state->default_fly_height = heights->flights[slot].default_height;
    const float z = ground + state->fly_height;
    state->altitude = (wc3loco_altitude){.z = z, .support = ground, .visible_z = z};
}

wc3loco_model wc3loco_default_model(void)
{
    return (wc3loco_model){.scale = 1};
}

bool wc3loco__valid_model(const wc3loco_model *model)
{
    return valid_size(model->scale);
}
