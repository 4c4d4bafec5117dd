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
    for (occupancy_layer *layer = units->layers; layer <= units->layers + LAYER_NONE; layer++) {
        wc3loco__plane_free(&layer->covered, allocator);
        wc3loco__plane_free(&layer->standing, allocator);
        wc3loco__plane_free(&layer->shared, allocator);
        wc3loco__release(allocator, layer->bins);
    }
    wc3loco__release(allocator, units->occupants);
}

static wc3loco_status reserve_plane(bitplane *plane, const wc3loco_allocator *allocator, const frame *map)
{
    return plane->words ? WC3LOCO_OK : wc3loco__plane_init(plane, allocator, map->width, map->height);
}

static wc3loco_status reserve_bins(occupancy *units, const wc3loco_allocator *allocator, layer_kind layer)
{
    occupancy_layer *made = &units->layers[layer];
    if (made->bins)
        return WC3LOCO_OK;
    const size_t bins = (size_t)units->bin_columns * (size_t)units->bin_rows;
    made->bins = wc3loco__allocate(allocator, bins, sizeof *made->bins);
    if (!made->bins)
        return WC3LOCO_OUT_OF_MEMORY;
    memset(made->bins, 0xFF, bins * sizeof *made->bins); /* NO_SLOT */
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__occupancy_reserve_slots(occupancy *units, const wc3loco_allocator *allocator, size_t slots)
{
    return RESERVE(allocator, units->occupants, units->capacity, slots);
}

wc3loco_status wc3loco__occupancy_reserve_layer(occupancy *units, const wc3loco_allocator *allocator, layer_kind layer)
{
    occupancy_layer *made = &units->layers[layer];
    if (layer != LAYER_NONE) {
        TRY(reserve_plane(&made->covered, allocator, &units->map));
        TRY(reserve_plane(&made->standing, allocator, &units->map));
        TRY(reserve_plane(&made->shared, allocator, &units->map));
    }
    return reserve_bins(units, allocator, layer);
}

static void paint(occupancy_layer *layer, cell_rect cells, stance firmness)
{
    const uint64_t row = low_bits(rect_width(cells));
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        const uint64_t covered = plane_read(&layer->covered, cells.min.x, y) & row;
        if (covered) {
            layer->shared_count += count_bits(covered & ~plane_read(&layer->shared, cells.min.x, y));
            plane_set(&layer->shared, cells.min.x, y, covered);
        }
        plane_set(&layer->covered, cells.min.x, y, row);
        if (firmness == STANCE_STANDING)
            plane_set(&layer->standing, cells.min.x, y, row);
    }
}

static void erase(bitplane *plane, cell_rect cells)
{
    for (int32_t y = cells.min.y; y <= cells.max.y; y++)
        plane_clear(plane, cells.min.x, y, low_bits(rect_width(cells)));
}

static void erase_all(occupancy_layer *layer, cell_rect cells)
{
    erase(&layer->covered, cells);
    erase(&layer->standing, cells);
    erase(&layer->shared, cells);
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
    layer->shared_count -= count_shared(layer, cells);
    erase_all(layer, cells);
    occupant_scan scan = wc3loco__occupants_in(units, kind, cells);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;) {
        const occupant *other = &units->occupants[slot];
        paint(layer, rect_intersection(occupant_cells(other), cells), (stance)other->stance);
        if (plane_is_all(&layer->shared, cells, true) && plane_is_all(&layer->standing, cells, true))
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
    if (layer != LAYER_NONE && plane_contains(&units->layers[layer].covered, at))
        wc3loco__stack_occupant(units, slot);
    else
        link_occupant(units, slot);
    units->layers[layer].body_count++;
    if (layer == LAYER_NONE)
        return;
    units->layers[layer].standing_count += firmness == STANCE_STANDING;
    const cell_rect cells = cells_on_map(units, body);
    if (!rect_is_empty(cells))
        paint(&units->layers[layer], cells, firmness);
}

void wc3loco__occupancy_leave(occupancy *units, uint32_t slot)
{
    const occupant *body = &units->occupants[slot];
    unlink_occupant(units, slot);
    units->layers[body->layer].body_count--;
    if (body->layer == LAYER_NONE)
        return;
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
    erase(&layer->covered, cells);
    if (body->stance == STANCE_STANDING)
        erase(&layer->standing, cells);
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

/* The list runs through `next`. */
static uint32_t lift_bin(occupancy *units, uint32_t *head, uint32_t lifted)
{
    while (*head != NO_SLOT) {
        const uint32_t slot = *head;
        occupant *body = &units->occupants[slot];
        occupancy_layer *layer = &units->layers[body->layer];
        const cell_rect cells = cells_on_map(units, body);
        if (body->layer != LAYER_NONE && !rect_is_empty(cells))
            erase_all(layer, cells);
        layer->shared_count = layer->standing_count = layer->body_count = 0;
        *head = body->next;
        body->next = lifted;
        lifted = slot;
    }
    return lifted;
}

uint32_t wc3loco__occupancy_lift_all(occupancy *units)
{
    uint32_t lifted = NO_SLOT;
    /* A slot whose body has left still names some bin, and it does no harm to look there. */
    for (size_t slot = 0; slot < units->capacity; slot++)
        if (units->occupants[slot].side > 0)
            lifted = lift_bin(units, bin_head(units, &units->occupants[slot]), lifted);
    return lifted;
}

void wc3loco__occupancy_put_back(occupancy *units, uint32_t lifted)
{
    while (lifted != NO_SLOT) {
        const occupant body = units->occupants[lifted];
        wc3loco__occupancy_enter(units, lifted, (layer_kind)body.layer, body.side, body.at, (stance)body.stance);
        lifted = body.next;
    }
}
