/* The public calls that ask where a body fits. */

#include "world/world.h"

wc3loco_filter wc3loco_default_filter(void)
{
    return (wc3loco_filter){.terrain = true, .obstacles = true, .units = true};
}

wc3loco_filter wc3loco_static_filter(void)
{
    return (wc3loco_filter){.terrain = true, .obstacles = true};
}

static grid_sources sources_of(wc3loco_filter filter)
{
    return (grid_sources)((filter.terrain ? FROM_TERRAIN : 0) | (filter.obstacles ? FROM_STAMPS : 0));
}

wc3loco_status wc3loco__query_space(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, space *room)
{
    if (!world || !valid_body(body))
        return WC3LOCO_INVALID_ARGUMENT;
    const bool ignores_one = filter.ignore.generation != 0;
    if (ignores_one)
        TRY(check_unit(world, filter.ignore));
    fit_plane *fit = NULL;
    TRY(wc3loco__grid_fit(&world->grid, wc3loco_blocking_flags(body.move_type), sources_of(filter),
                          body_side(body.collision_size), &fit));
    *room =
        crowded_space(fit, &world->occupancy, filter.units ? blocking_layer(body.move_type, &world->rules) : LAYER_NONE,
                      ignores_one ? filter.ignore.slot : NO_SLOT);
    return WC3LOCO_OK;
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
    *sweep = public_sweep(world, swept);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_prepare_body(wc3loco_world *world, wc3loco_body body)
{
    space room;
    TRY(wc3loco__query_space(world, body, wc3loco_static_filter(), &room));
    return wc3loco__prepare_regions(room.fit, &world->allocator);
}
