#include "cross.h"

#include <math.h>
#include <stdio.h>

enum { MAX_TICKS = 5000 };

static bool is_near(float a, float b)
{
    return fabsf(a - b) < 0.01f;
}

bool cross(wc3loco_world *world, wc3loco_vec2 start, wc3loco_vec2 goal)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = start;
    wc3loco_unit_id unit;
    if (wc3loco_add_unit(world, &def, &unit) != WC3LOCO_OK ||
        wc3loco_order_unit(world, unit, wc3loco_move_order(goal)) != WC3LOCO_OK)
        return false;

    wc3loco_unit_state state;
    int ticks = 0;
    do {
        if (wc3loco_step(world) != WC3LOCO_OK || wc3loco_get_unit(world, unit, &state) != WC3LOCO_OK)
            return false;
    } while (++ticks < MAX_TICKS && state.has_order);
    printf("x %.1f, y %.1f, z %.1f after %d ticks\n", state.position.x, state.position.y, state.altitude.z, ticks);

    wc3loco_world_info info;
    wc3loco_terrain_sample sample;
    return wc3loco_get_world_info(world, &info) == WC3LOCO_OK &&
           wc3loco_sample_terrain(info.terrain, goal, &sample) == WC3LOCO_OK && is_near(state.position.x, goal.x) &&
           is_near(state.position.y, goal.y) && is_near(state.altitude.z, sample.ground);
}
