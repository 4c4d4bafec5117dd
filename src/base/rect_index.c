#include "base/rect_index.h"

#include <string.h>

#include "base/result.h"

/* A bin is two to this power cells a side. */
static int32_t bin_shift(int32_t tier)
{
    return 3 + 2 * tier;
}

static int32_t bins_along(int32_t cells, int32_t tier)
{
    return ((cells - 1) >> bin_shift(tier)) + 1;
}

static cell_rect onto_map(const frame *map, cell_rect cells)
{
    return (cell_rect){rect_nearest_cell(frame_cells(map), cells.min), rect_nearest_cell(frame_cells(map), cells.max)};
}

static int32_t tier_of(cell_rect cells)
{
    int32_t tier = 0;
    while (max_i32(rect_width(cells), rect_height(cells)) > 1 << bin_shift(tier))
        tier++;
    return tier;
}

static uint32_t *head_of(const rect_index *index, const frame *map, cell_rect cells)
{
    const int32_t tier = tier_of(cells);
    const cell bin = {cells.min.x >> bin_shift(tier), cells.min.y >> bin_shift(tier)};
    return &index->bins[tier][bin.y * bins_along(map->width, tier) + bin.x];
}

wc3loco_status wc3loco__index_reserve(rect_index *index, const wc3loco_allocator *allocator, const frame *map,
                                      cell_rect cells, size_t slots)
{
    TRY(RESERVE(allocator, index->entries, index->capacity, slots));
    const int32_t tier = tier_of(onto_map(map, cells));
    if (index->bins[tier])
        return WC3LOCO_OK;
    const size_t count = (size_t)bins_along(map->width, tier) * (size_t)bins_along(map->height, tier);
    index->bins[tier] = wc3loco__allocate(allocator, count, sizeof(uint32_t));
    if (!index->bins[tier])
        return WC3LOCO_OUT_OF_MEMORY;
    memset(index->bins[tier], 0xFF, count * sizeof(uint32_t)); /* NO_SLOT */
    return WC3LOCO_OK;
}

void wc3loco__index_enter(rect_index *index, const frame *map, uint32_t slot, cell_rect cells)
{
    cells = onto_map(map, cells);
    int32_t *longest = &index->longest[tier_of(cells)];
    *longest = max_i32(*longest, max_i32(rect_width(cells), rect_height(cells)));
    uint32_t *head = head_of(index, map, cells);
    index->entries[slot] = (rect_entry){.cells = cells, .next = *head, .previous = NO_SLOT, .present = true};
    if (*head != NO_SLOT)
        index->entries[*head].previous = slot;
    *head = slot;
}

void wc3loco__index_leave(rect_index *index, const frame *map, uint32_t slot)
{
    rect_entry *entry = &index->entries[slot];
    *(entry->previous == NO_SLOT ? head_of(index, map, entry->cells) : &index->entries[entry->previous].next) =
        entry->next;
    if (entry->next != NO_SLOT)
        index->entries[entry->next].previous = entry->previous;
    entry->present = false;
}

void wc3loco__index_free(rect_index *index, const wc3loco_allocator *allocator)
{
    for (int32_t tier = 0; tier < INDEX_TIERS; tier++)
        wc3loco__release(allocator, index->bins[tier]);
    wc3loco__release(allocator, index->entries);
}

static cell_rect bins_for(const rect_index *index, cell_rect cells, int32_t tier)
{
    const int32_t shift = bin_shift(tier);
    const int32_t reach = max_i32(index->longest[tier] - 1, 0);
    return (cell_rect){{max_i32(cells.min.x - reach, 0) >> shift, max_i32(cells.min.y - reach, 0) >> shift},
                       {cells.max.x >> shift, cells.max.y >> shift}};
}

/* For two rectangles on the map, with one branch. */
static bool meet(const cell_rect *a, const cell_rect *b)
{
    return ((a->max.x - b->min.x) | (b->max.x - a->min.x) | (a->max.y - b->min.y) | (b->max.y - a->min.y)) >= 0;
}

rect_scan wc3loco__rects_in(const rect_index *index, const frame *map, cell_rect cells)
{
    cells = onto_map(map, cells);
    const cell_rect finest = bins_for(index, cells, 0);
    const bool by_slots = (size_t)rect_width(finest) * (size_t)rect_height(finest) > index->capacity;
    return (rect_scan){.index = index,
                       .map = map,
                       .cells = cells,
                       .bin_range = EMPTY_RECT,
                       .tier = -1,
                       .upcoming = by_slots ? 0 : NO_SLOT,
                       .by_slots = by_slots};
}

static uint32_t next_by_slots(rect_scan *scan)
{
    while (scan->upcoming < scan->index->capacity) {
        const rect_entry *entry = &scan->index->entries[scan->upcoming++];
        if (entry->present && meet(&entry->cells, &scan->cells))
            return scan->upcoming - 1;
    }
    return NO_SLOT;
}

static bool open_next_bin(rect_scan *scan)
{
    while (scan->bin.y > scan->bin_range.max.y) {
        if (scan->tier == INDEX_TIERS - 1)
            return false;
        if (scan->index->bins[++scan->tier]) {
            scan->bin_range = bins_for(scan->index, scan->cells, scan->tier);
            scan->bin = scan->bin_range.min;
        }
    }
    scan->upcoming =
        scan->index->bins[scan->tier][scan->bin.y * bins_along(scan->map->width, scan->tier) + scan->bin.x];
    if (scan->bin.x++ == scan->bin_range.max.x)
        scan->bin = (cell){scan->bin_range.min.x, scan->bin.y + 1};
    return true;
}

uint32_t wc3loco__next_rect(rect_scan *scan)
{
    if (scan->by_slots)
        return next_by_slots(scan);
    do {
        while (scan->upcoming != NO_SLOT) {
            const uint32_t slot = scan->upcoming;
            const rect_entry *entry = &scan->index->entries[slot];
            scan->upcoming = entry->next;
            if (meet(&entry->cells, &scan->cells))
                return slot;
        }
    } while (open_next_bin(scan));
    return NO_SLOT;
}
