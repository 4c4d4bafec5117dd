/* Memory from the host's allocator. */
#ifndef WC3LOCO_BASE_MEMORY_H
#define WC3LOCO_BASE_MEMORY_H

#include "wc3loco/base.h"

/* Zeroed memory for `count` items, or null. */
void *wc3loco__allocate(const wc3loco_allocator *allocator, size_t count, size_t item_size);

/* As wc3loco__allocate(), filled from `items`. */
void *wc3loco__duplicate(const wc3loco_allocator *allocator, const void *items, size_t count, size_t item_size);

/* Accepts null. */
void wc3loco__release(const wc3loco_allocator *allocator, void *memory);

/* Use RESERVE. */
wc3loco_status wc3loco__grow(const wc3loco_allocator *allocator, void *array_address, size_t *capacity, size_t needed,
                             size_t item_size);

/* Makes room for `needed` items in `array`, a pointer, and updates `capacity`, a size_t. New items are zero. On failure
 * nothing changes. */
#define RESERVE(allocator, array, capacity, needed)                                                                    \
    ((needed) <= (capacity) ? WC3LOCO_OK : wc3loco__grow(allocator, &(array), &(capacity), needed, sizeof *(array)))

#endif
