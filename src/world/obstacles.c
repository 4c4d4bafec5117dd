/* The public calls that change the live grid. */
#include "base/angles.h"
#include "world/world.h"

wc3loco_texture wc3loco_solid_texture(int32_t width, int32_t height)
{
    return (wc3loco_texture){.width = width, .height = height, .fill = WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE};
}

int32_t wc3loco_quarter_turns(float facing)
{
    const float quarters = valid_length(facing) ? wc3loco__wrap_angle(facing) / (PI / 2) : 0;
    return ((int32_t)floorf(quarters + 0.5f) + 1) % 4;
}

wc3loco_obstacle_def wc3loco_default_obstacle_def(void)
{
    return (wc3loco_obstacle_def){.texture = wc3loco_solid_texture(4, 4), .enabled = true};
}

static wc3loco_status check_obstacle(const wc3loco_world *world, wc3loco_obstacle_id id)
{
    if (!world)
        return WC3LOCO_INVALID_ARGUMENT;
    return obstacles_find(&world->obstacles, id) ? WC3LOCO_OK : WC3LOCO_STALE_ID;
}

wc3loco_status wc3loco_add_obstacle(wc3loco_world *world, const wc3loco_obstacle_def *def,
                                    wc3loco_obstacle_id *obstacle)
{
    if (!world || !def || !obstacle)
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__obstacles_add(&world->obstacles, &world->grid, def, obstacle);
}

wc3loco_status wc3loco_remove_obstacle(wc3loco_world *world, wc3loco_obstacle_id obstacle)
{
    TRY(check_obstacle(world, obstacle));
    wc3loco__obstacles_remove(&world->obstacles, &world->grid, obstacle.slot);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_obstacle_enabled(wc3loco_world *world, wc3loco_obstacle_id obstacle, bool enabled)
{
    TRY(check_obstacle(world, obstacle));
    wc3loco__obstacles_enable(&world->obstacles, &world->grid, obstacle.slot, enabled);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_set_obstacle_user_data(wc3loco_world *world, wc3loco_obstacle_id obstacle, uint64_t user_data)
{
    TRY(check_obstacle(world, obstacle));
    wc3loco__obstacles_set_user_data(&world->obstacles, obstacle.slot, user_data);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_obstacle(const wc3loco_world *world, wc3loco_obstacle_id obstacle,
                                    wc3loco_obstacle_state *state)
{
    if (!state)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_obstacle(world, obstacle));
    const obstacle_record *item = &world->obstacles.items[obstacle.slot];
    *state = (wc3loco_obstacle_state){.position = item->position,
                                      .bounds = rect_bounds(&world->grid.map, item->shape.cells),
                                      .enabled = item->enabled,
                                      .user_data = item->user_data};
    return WC3LOCO_OK;
}

bool wc3loco_next_obstacle(const wc3loco_world *world, wc3loco_obstacle_id *obstacle)
{
    return world && obstacle && wc3loco__pool_next(&world->obstacles.ids, &obstacle->slot, &obstacle->generation);
}

wc3loco_status wc3loco_set_terrain_flags(wc3loco_world *world, wc3loco_vec2 point, wc3loco_cell_flags flags, bool set)
{
    if (!world || !valid_point(point) || (flags & ~ALL_FLAGS))
        return WC3LOCO_INVALID_ARGUMENT;
    const cell at = cell_of(&world->grid.map, point);
    if (!frame_contains(&world->grid.map, at))
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__grid_override(&world->grid, at, flags, set);
}
