/* The public calls that make textures, change the live grid, and ask where a body fits. */
#include "base/angles.h"
#include "base/area.h"
#include "formats/tga_texture.h"
#include "world/world.h"

enum { RGBA_CHANNELS = 4 };

wc3loco_status wc3loco_read_texture(wc3loco_bytes tga, wc3loco_cell_flags *cells, size_t capacity,
                                    wc3loco_texture *texture, wc3loco_error *error)
{
    if ((!tga.data && tga.size > 0) || (!cells && capacity > 0) || !texture)
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE, "a pointer is null");
    picture image;
    TRY(wc3loco__check_tga(tga, &image, error));
    if (!cells || capacity < pixel_count(&image)) {
        *texture = (wc3loco_texture){.width = image.width, .height = image.height};
        return wc3loco__fail(error, WC3LOCO_BUFFER_TOO_SMALL, NO_FILE_PLACE,
                             "the texture needs room for %d by %d cells", image.width, image.height);
    }
    uint8_t *pixels = wc3loco__decode_tga(tga);
    if (!pixels)
        return wc3loco__fail(error, WC3LOCO_OUT_OF_MEMORY, NO_FILE_PLACE, "out of memory");
    image.pixels = pixels;
    *texture = wc3loco__texture_of_picture(&image, cells);
    wc3loco__release_pixels(pixels);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_convert_pixels(wc3loco_bytes rgba, int32_t width, int32_t height, wc3loco_cell_flags *cells,
                                      size_t capacity, wc3loco_texture *texture)
{
    if (!rgba.data || width < 1 || height < 1 || (!cells && capacity > 0) || !texture)
        return WC3LOCO_INVALID_ARGUMENT;
    if (width > WC3LOCO_MAX_TEXTURE_SIDE || height > WC3LOCO_MAX_TEXTURE_SIDE)
        return WC3LOCO_LIMIT_EXCEEDED;
    const picture image = {.width = width, .height = height, .channels = RGBA_CHANNELS, .pixels = rgba.data};
    if (rgba.size / RGBA_CHANNELS < pixel_count(&image))
        return WC3LOCO_INVALID_ARGUMENT;
    if (!cells || capacity < pixel_count(&image))
        return WC3LOCO_BUFFER_TOO_SMALL;
    *texture = wc3loco__texture_of_picture(&image, cells);
    return WC3LOCO_OK;
}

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

wc3loco_status wc3loco_set_obstacle_break_cost(wc3loco_world *world, wc3loco_obstacle_id obstacle, float break_cost)
{
    if (!valid_size(break_cost))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_obstacle(world, obstacle));
    wc3loco__obstacles_set_break_cost(&world->obstacles, &world->grid, obstacle.slot, break_cost);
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
                                      .user_data = item->user_data,
                                      .solid = rect_bounds(&world->grid.map, item->solid),
                                      .break_cost = item->break_cost};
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

wc3loco_status wc3loco_set_terrain_area_flags(wc3loco_world *world, wc3loco_area area, wc3loco_cell_flags flags,
                                              bool set)
{
    if (!world || !valid_area(area) || (flags & ~ALL_FLAGS))
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__grid_override_area(&world->grid, area, flags, set);
}

wc3loco_filter wc3loco_default_filter(void)
{
    return (wc3loco_filter){.terrain = true, .obstacles = true, .units = true};
}

wc3loco_filter wc3loco_static_filter(void)
{
    return (wc3loco_filter){.terrain = true, .obstacles = true};
}

wc3loco_status wc3loco_get_cell_flags(const wc3loco_world *world, wc3loco_filter filter, wc3loco_vec2 point,
                                      wc3loco_cell_flags *flags)
{
    if (!world || !flags || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    *flags = wc3loco__grid_flags(&world->grid, cell_of(&world->grid.map, point), sources_of(filter));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_get_footprint(const wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point,
                                     wc3loco_rect *footprint)
{
    if (!world || !footprint || !valid_body(body) || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    const frame *map = &world->grid.map;
    *footprint = rect_bounds(map, body_cells(cell_of(map, point), body_side(body.collision_size)));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_test_point(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 point,
                                  bool *fits)
{
    if (!fits || !valid_point(point))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, body, filter, &room));
    *fits = space_has(&room, cell_of(&world->grid.map, point));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_test_line(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 from,
                                 wc3loco_vec2 to, bool *clear)
{
    if (!clear || !valid_point(from) || !valid_point(to))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, body, filter, &room));
    *clear = wc3loco__line_is_clear(&room, from, to);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_sweep_body(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 from,
                                  wc3loco_vec2 to, wc3loco_sweep *sweep)
{
    if (!sweep || !valid_point(from) || !valid_point(to))
        return WC3LOCO_INVALID_ARGUMENT;
    space room;
    TRY(wc3loco__query_space(world, body, filter, &room));
    const sweep_result swept = wc3loco__sweep(&room, from, to);
    *sweep = wc3loco__public_sweep(world, &room, filter.obstacles ? wc3loco_blocking_flags(body.move_type) : 0, swept);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_prepare_body(wc3loco_world *world, wc3loco_body body)
{
    space room;
    TRY(wc3loco__query_space(world, body, wc3loco_static_filter(), &room));
    return wc3loco__prepare_regions(room.fit, &world->allocator);
}
