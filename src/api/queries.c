/* The public calls that find what is in an area. */
#include "base/area.h"
#include "world/unit_search.h"

wc3loco_unit_filter wc3loco_default_unit_filter(void)
{
    return (wc3loco_unit_filter){.owners = WC3LOCO_ALL_OWNERS, .ground = true, .air = true};
}

/* Checks what all the calls share, and makes room to sort the slots of a pool. */
static wc3loco_status begin(wc3loco_world *world, wc3loco_area area, const pool *slots)
{
    return valid_area(area) ? sorter_reserve(&world->found, &world->allocator, slots->used) : WC3LOCO_INVALID_ARGUMENT;
}

wc3loco_status wc3loco_find_units(wc3loco_world *world, wc3loco_area area, wc3loco_unit_filter filter,
                                  wc3loco_unit_id *ids, size_t capacity, size_t *count)
{
    if (!world || !count || (!ids && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    if (filter.ignore.generation != 0)
        TRY(check_unit(world, filter.ignore));
    TRY(begin(world, area, &world->motion.units.ids));
    wc3loco__collect_units(world, area, &filter);
    size_t found = 0;
    TAKE_EACH_SLOT (slot, &world->found)
        if (found++ < capacity)
            ids[found - 1] = unit_id_of(world, slot);
    return report_count(found, capacity, count);
}

wc3loco_status wc3loco_find_nearest_unit(wc3loco_world *world, wc3loco_area area, wc3loco_unit_filter filter,
                                         wc3loco_unit_id *unit)
{
    if (!world || !unit)
        return WC3LOCO_INVALID_ARGUMENT;
    if (filter.ignore.generation != 0)
        TRY(check_unit(world, filter.ignore));
    TRY(begin(world, area, &world->motion.units.ids));
    *unit = unit_id_of(world, wc3loco__nearest_unit(world, area, &filter));
    return WC3LOCO_OK;
}

static bool marks_area(const frame *map, const stamp *shape, wc3loco_area area, wc3loco_cell_flags flags)
{
    if (!shape->pixels)
        return pixel_flags(shape->fill) & flags;
    const cell_rect cells = rect_intersection(cells_round(map, area), shape->cells);
    for (cell at = cells.min; at.y <= cells.max.y; at.y++)
        for (at.x = cells.min.x; at.x <= cells.max.x; at.x++)
            if ((pixel_flags(stamp_pixel(shape, at)) & flags) && area_touches(area, rect_bounds(map, rect_of_cell(at))))
                return true;
    return false;
}

wc3loco_status wc3loco_find_obstacles(wc3loco_world *world, wc3loco_area area, wc3loco_cell_flags flags,
                                      wc3loco_obstacle_id *ids, size_t capacity, size_t *count)
{
    if (!world || !count || (!ids && capacity > 0) || (flags & ~ALL_FLAGS))
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(begin(world, area, &world->obstacles.ids));
    const frame *map = &world->grid.map;
    rect_scan scan = wc3loco__rects_in(&world->obstacles.index, map, cells_round(map, area));
    for (uint32_t slot; (slot = wc3loco__next_rect(&scan)) != NO_SLOT;) {
        const obstacle_record *item = &world->obstacles.items[slot];
        sorter_add_if(&world->found, slot,
                      area_touches(area, rect_bounds(map, item->shape.cells)) &&
                          (!flags || (item->enabled && marks_area(map, &item->shape, area, flags))));
    }
    size_t found = 0;
    TAKE_EACH_SLOT (slot, &world->found)
        if (found++ < capacity)
            ids[found - 1] = obstacle_id_of(&world->obstacles, slot);
    return report_count(found, capacity, count);
}

wc3loco_status wc3loco_find_decks(wc3loco_world *world, wc3loco_area area, wc3loco_deck_id *ids, size_t capacity,
                                  size_t *count)
{
    if (!world || !count || (!ids && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    const obstacles *stamps = &world->altitude.decks.stamps;
    TRY(begin(world, area, &stamps->ids));
    /* A deck's rectangle is not snapped, and lies within a cell of its stamp. */
    const frame *map = &world->grid.map;
    rect_scan scan = wc3loco__rects_in(&stamps->index, map, rect_grown(cells_round(map, area), 1));
    for (uint32_t slot; (slot = wc3loco__next_rect(&scan)) != NO_SLOT;)
        sorter_add_if(&world->found, slot, area_touches(area, deck_bounds(&stamps->items[slot])));
    size_t found = 0;
    TAKE_EACH_SLOT (slot, &world->found)
        if (found++ < capacity)
            ids[found - 1] = (wc3loco_deck_id){slot, stamps->ids.generations[slot]};
    return report_count(found, capacity, count);
}
