#include "pathing/occupants.h"

void wc3loco__stack_occupant(occupancy *units, uint32_t slot)
{
    occupant *const all = units->occupants;
    uint32_t top = *bin_head(units, &all[slot]);
    while (top != NO_SLOT && !(cell_equal(all[top].at, all[slot].at) && all[top].side == all[slot].side))
        top = all[all[top].other_end].next;
    if (top == NO_SLOT) {
        link_occupant(units, slot);
        return;
    }
    link_before(units, slot, top);
    const uint32_t bottom = all[top].other_end;
    all[top].is_top = false;
    all[top].other_end = NO_SLOT;
    all[slot].other_end = bottom;
    all[bottom].other_end = slot;
}

occupant_scan wc3loco__occupants_in(const occupancy *units, layer_kind layer, cell_rect cells)
{
    const cell_rect centres = centres_touching(cells, MAX_BODY_SIDE);
    const cell_rect range = {bin_of(units, centres.min), bin_of(units, centres.max)};
    return (occupant_scan){.units = units,
                           .bins = layer == LAYER_NONE ? NULL : units->layers[layer].bins,
                           .cells = cells,
                           .bin_range = range,
                           .bin = range.min,
                           .upcoming = NO_SLOT};
}

uint32_t wc3loco__next_occupant(occupant_scan *scan)
{
    for (;;) {
        while (scan->upcoming != NO_SLOT) {
            const uint32_t slot = scan->upcoming;
            const occupant *body = &scan->units->occupants[slot];
            scan->upcoming = body->next;
            if (rects_overlap(occupant_cells(body), scan->cells))
                return slot;
            skip_stack(scan, body);
        }
        if (!scan->bins || scan->bin.y > scan->bin_range.max.y)
            return NO_SLOT;
        scan->upcoming = scan->bins[scan->bin.y * scan->units->bin_columns + scan->bin.x];
        if (scan->bin.x++ == scan->bin_range.max.x)
            scan->bin = (cell){scan->bin_range.min.x, scan->bin.y + 1};
    }
}

uint32_t wc3loco__occupant_on(const occupancy *units, layer_kind layer, cell at)
{
    /* A body's centre is within two cells, so at most one neighbouring bin on each axis can hold it. */
    const cell own = bin_of(units, at);
    const cell beside = bin_of(units, (cell){at.x + (at.x % BIN_SIDE < BIN_SIDE / 2 ? -1 : 2),
                                             at.y + (at.y % BIN_SIDE < BIN_SIDE / 2 ? -1 : 2)});
    const cell bins[] = {own, {beside.x, own.y}, {own.x, beside.y}, beside};
    for (size_t i = 0; i < sizeof bins / sizeof *bins; i++) {
        uint32_t slot = units->layers[layer].bins[bins[i].y * units->bin_columns + bins[i].x];
        for (; slot != NO_SLOT; slot = units->occupants[slot].next) {
            const occupant *body = &units->occupants[slot];
            const cell corner = occupant_cells(body).min;
            if (((uint32_t)(at.x - corner.x) < body->side) & ((uint32_t)(at.y - corner.y) < body->side))
                return slot;
        }
    }
    return NO_SLOT;
}

uint32_t wc3loco__lowest_occupant(const occupancy *units, layer_kind layer, cell_rect cells, uint32_t from)
{
    uint32_t lowest = NO_SLOT;
    occupant_scan scan = wc3loco__occupants_in(units, layer, cells);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;)
        if (slot >= from && slot < lowest)
            lowest = slot;
    return lowest;
}

uint32_t wc3loco__first_occupant(const occupancy *units, layer_kind layer, cell_rect cells, uint32_t ignored)
{
    const uint32_t lowest = wc3loco__lowest_occupant(units, layer, cells, 0);
    return lowest == ignored && lowest != NO_SLOT ? wc3loco__lowest_occupant(units, layer, cells, ignored + 1) : lowest;
}
