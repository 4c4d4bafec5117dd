/* Finds the rectangles of cells that overlap another. Each is in one bin: that of its south-west corner, in the finest
 * tier whose bins are as large as it is. What lies off the map counts as on the nearest edge. */
#ifndef WC3LOCO_BASE_RECT_INDEX_H
#define WC3LOCO_BASE_RECT_INDEX_H

#include "base/cells.h"
#include "base/slot_set.h"

enum { INDEX_TIERS = 6 };

typedef struct rect_entry {
    cell_rect cells;
    uint32_t next, previous; /* In its bin. */
    bool present;
} rect_entry;

/* A zeroed struct is empty. */
typedef struct rect_index {
    uint32_t *bins[INDEX_TIERS];  /* Null until first needed. */
    int32_t longest[INDEX_TIERS]; /* No side in a tier is longer. */
    rect_entry *entries;          /* By slot. */
    size_t capacity;
} rect_index;

/* After this, these cells can enter under any slot below `slots`. */
wc3loco_status wc3loco__index_reserve(rect_index *index, const wc3loco_allocator *allocator, const frame *map,
                                      cell_rect cells, size_t slots);
void wc3loco__index_enter(rect_index *index, const frame *map, uint32_t slot, cell_rect cells);
void wc3loco__index_leave(rect_index *index, const frame *map, uint32_t slot);
void wc3loco__index_free(rect_index *index, const wc3loco_allocator *allocator);

/* The order depends on history, so no result may depend on it. */
typedef struct rect_scan {
    const rect_index *index;
    const frame *map;
    cell_rect cells, bin_range;
    cell bin;
    int32_t tier;
    uint32_t upcoming;
    bool by_slots; /* There are fewer of those than bins to look in. */
} rect_scan;

rect_scan wc3loco__rects_in(const rect_index *index, const frame *map, cell_rect cells);

/* NO_SLOT after the last. */
uint32_t wc3loco__next_rect(rect_scan *scan);

#endif
