/* A hash map from 64-bit keys to 32-bit values. Nothing iterates over it, so its order never shows. */
#ifndef WC3LOCO_FORMATS_LOOKUP_H
#define WC3LOCO_FORMATS_LOOKUP_H

#include "wc3loco/base.h"

typedef struct lookup_entry {
    uint64_t key;
    uint32_t value;
    bool used;
} lookup_entry;

/* All zero is an empty one. */
typedef struct lookup {
    lookup_entry *entries;
    size_t count;
    size_t capacity; /* 0 or a power of two. */
} lookup;

/* Null if the key is not there. Valid until the next change. */
const uint32_t *wc3loco__lookup_find(const lookup *map, uint64_t key);

wc3loco_status wc3loco__lookup_set(const wc3loco_allocator *allocator, lookup *map, uint64_t key, uint32_t value);
void wc3loco__lookup_release(const wc3loco_allocator *allocator, lookup *map);

#endif
