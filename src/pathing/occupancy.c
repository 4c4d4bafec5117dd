#include "pathing/occupancy.h"

#include <string.h>

#include "base/result.h"

void wc3loco__occupancy_init(occupancy *units, const frame *map)
{
    *units = (occupancy){.map = *map,
                         .bin_columns = (map->width + BIN_SIDE - 1) / BIN_SIDE,
                         .bin_rows = (map->height + BIN_SIDE - 1) / BIN_SIDE};
}

void wc3loco__occupancy_free(occupancy *units, const wc3loco_allocator *allocator)
{
    for (occupancy_layer *layer = units->layers; layer < units->layers + LAYER_COUNT; layer++) {
        for (int32_t i = 0; i < STANCE_COUNT; i++)
            wc3loco__plane_free(&layer->at_least[i], allocator);
        wc3loco__plane_free(&layer->shared, allocator);
        wc3loco__release(allocator, layer->bins);
    }
    wc3loco__release(allocator, units->occupants);
}

static wc3loco_status reserve_plane(bitplane *plane, const wc3loco_allocator *allocator, const frame *map)
{
    return plane->words ? WC3LOCO_OK : wc3loco__plane_init(plane, allocator, map->width, map->height);
}

wc3loco_status wc3loco__occupancy_reserve(occupancy *units, const wc3loco_allocator *allocator, layer_kind layer,
                                          size_t slots)
{
    TRY(RESERVE(allocator, units->occupants, units->capacity, slots));
    if (layer == LAYER_NONE || units->layers[layer].bins)
        return WC3LOCO_OK;
    occupancy_layer *made = &units->layers[layer];
    for (int32_t i = 0; i < STANCE_COUNT; i++)
        TRY(reserve_plane(&made->at_least[i], allocator, &units->map));
    TRY(reserve_plane(&made->shared, allocator, &units->map));
    const size_t bins = (size_t)units->bin_columns * (size_t)units->bin_rows;
    made->bins = wc3loco__allocate(allocator, bins, sizeof *made->bins);
    if (!made->bins)
        return WC3LOCO_OUT_OF_MEMORY;
    memset(made->bins, 0xFF, bins * sizeof *made->bins); /* NO_SLOT */
    return WC3LOCO_OK;
}

/* Bodies off the map are kept in the nearest bin. */
static cell bin_of(const occupancy *units, cell at)
{
    return (cell){clamp_i32(at.x, 0, units->map.width - 1) / BIN_SIDE,
                  clamp_i32(at.y, 0, units->map.height - 1) / BIN_SIDE};
}

static uint32_t *bin_head(const occupancy *units, const occupant *body)
{
    const cell bin = bin_of(units, body->at);
    return &units->layers[body->layer].bins[bin.y * units->bin_columns + bin.x];
}

static void link_occupant(occupancy *units, uint32_t slot)
{
    occupant *body = &units->occupants[slot];
    uint32_t *head = bin_head(units, body);
    body->previous = NO_SLOT;
    body->next = *head;
    if (*head != NO_SLOT)
        units->occupants[*head].previous = slot;
    *head = slot;
}

static void unlink_occupant(occupancy *units, uint32_t slot)
{
    const occupant *body = &units->occupants[slot];
    *(body->previous == NO_SLOT ? bin_head(units, body) : &units->occupants[body->previous].next) = body->next;
    if (body->next != NO_SLOT)
        units->occupants[body->next].previous = body->previous;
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

static void paint(occupancy_layer *layer, cell_rect cells, stance firmness)
{
    const uint64_t row = low_bits(rect_width(cells));
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        const uint64_t covered = plane_read(&layer->at_least[STANCE_MOVING], cells.min.x, y) & row;
        if (covered) {
            layer->shared_count += count_bits(covered & ~plane_read(&layer->shared, cells.min.x, y));
            plane_set(&layer->shared, cells.min.x, y, covered);
        }
        for (uint32_t i = 0; i <= firmness; i++)
            plane_set(&layer->at_least[i], cells.min.x, y, row);
    }
}

static void erase(bitplane *plane, cell_rect cells)
{
    for (int32_t y = cells.min.y; y <= cells.max.y; y++)
        plane_clear(plane, cells.min.x, y, low_bits(rect_width(cells)));
}

static int32_t count_shared(const occupancy_layer *layer, cell_rect cells)
{
    int32_t count = 0;
    for (int32_t y = cells.min.y; layer->shared_count > 0 && y <= cells.max.y; y++)
        count += count_bits(plane_read(&layer->shared, cells.min.x, y) & low_bits(rect_width(cells)));
    return count;
}

/* Bits cannot be counted down, so cells that were shared are painted again from the bodies that remain. */
static void repaint(occupancy *units, layer_kind kind, cell_rect cells)
{
    occupancy_layer *layer = &units->layers[kind];
    for (int32_t i = 0; i < STANCE_COUNT; i++)
        erase(&layer->at_least[i], cells);
    layer->shared_count -= count_shared(layer, cells);
    erase(&layer->shared, cells);
    occupant_scan scan = wc3loco__occupants_in(units, kind, cells);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;) {
        const occupant *other = &units->occupants[slot];
        paint(layer, rect_intersection(occupant_cells(other), cells), (stance)other->stance);
        if (plane_is_all(&layer->shared, cells, true) && plane_is_all(&layer->at_least[STANCE_STANDING], cells, true))
            return;
    }
}

static bool covers(const occupant *other, const occupant *body)
{
    return cell_equal(other->at, body->at) && other->side >= body->side && other->stance >= body->stance;
}

/* Whether two bodies cover one that has just been unlinked, so that no bit changes. Without this, each step of a stack
 * of flyers would repaint it once for each of them. Bodies that travel together lie side by side in their bin. */
static bool is_covered_twice(const occupancy *units, const occupant *body)
{
    int32_t found = 0;
    for (uint32_t before = body->previous, after = body->next; found < 2 && (before != NO_SLOT || after != NO_SLOT);) {
        if (before != NO_SLOT) {
            found += covers(&units->occupants[before], body);
            before = units->occupants[before].previous;
        }
        if (after != NO_SLOT) {
            found += covers(&units->occupants[after], body);
            after = units->occupants[after].next;
        }
    }
    return found >= 2;
}

static cell_rect cells_on_map(const occupancy *units, const occupant *body)
{
    return rect_intersection(occupant_cells(body), frame_cells(&units->map));
}

void wc3loco__occupancy_enter(occupancy *units, uint32_t slot, layer_kind layer, int32_t side, cell at, stance firmness)
{
    occupant *body = &units->occupants[slot];
    *body = (occupant){.at = at, .side = (uint8_t)side, .layer = (uint8_t)layer, .stance = (uint8_t)firmness};
    if (layer == LAYER_NONE)
        return;
    link_occupant(units, slot);
    units->layers[layer].standing_count += firmness == STANCE_STANDING;
    const cell_rect cells = cells_on_map(units, body);
    if (!rect_is_empty(cells))
        paint(&units->layers[layer], cells, firmness);
}

void wc3loco__occupancy_leave(occupancy *units, uint32_t slot)
{
    const occupant *body = &units->occupants[slot];
    if (body->layer == LAYER_NONE)
        return;
    unlink_occupant(units, slot);
    units->layers[body->layer].standing_count -= body->stance == STANCE_STANDING;
    const cell_rect cells = cells_on_map(units, body);
    if (rect_is_empty(cells))
        return;
    occupancy_layer *layer = &units->layers[body->layer];
    if (count_shared(layer, cells) > 0) {
        if (!is_covered_twice(units, body))
            repaint(units, (layer_kind)body->layer, cells);
        return;
    }
    for (uint32_t i = 0; i <= body->stance; i++)
        erase(&layer->at_least[i], cells);
}

void wc3loco__occupancy_move(occupancy *units, uint32_t slot, cell to, stance firmness)
{
    const occupant body = units->occupants[slot];
    wc3loco__occupancy_leave(units, slot);
    wc3loco__occupancy_enter(units, slot, (layer_kind)body.layer, body.side, to, firmness);
}

void wc3loco__occupancy_change_bin(occupancy *units, uint32_t slot, cell to)
{
    unlink_occupant(units, slot);
    units->occupants[slot].at = to;
    link_occupant(units, slot);
}
