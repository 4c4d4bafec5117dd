#include "formats/lookup.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/result.h"

enum { FIRST_CAPACITY = 64 };

/* The key's entry, or the free one where it would go. */
static lookup_entry *entry_for(const lookup *map, uint64_t key)
{
    size_t at = (size_t)XXH64(&key, sizeof key, 0) & (map->capacity - 1);
    while (map->entries[at].used && map->entries[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->entries[at];
}

const uint32_t *wc3loco__lookup_find(const lookup *map, uint64_t key)
{
    const lookup_entry *entry = map->capacity > 0 ? entry_for(map, key) : NULL;
    return entry && entry->used ? &entry->value : NULL;
}

static wc3loco_status grow(const wc3loco_allocator *allocator, lookup *map)
{
    lookup grown = {.count = map->count, .capacity = map->capacity > 0 ? 2 * map->capacity : FIRST_CAPACITY};
    grown.entries = wc3loco__allocate(allocator, grown.capacity, sizeof *grown.entries);
    if (!grown.entries)
        return WC3LOCO_OUT_OF_MEMORY;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].used)
            *entry_for(&grown, map->entries[i].key) = map->entries[i];
    wc3loco__release(allocator, map->entries);
    *map = grown;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__lookup_set(const wc3loco_allocator *allocator, lookup *map, uint64_t key, uint32_t value)
{
    if (map->count >= map->capacity / 4 * 3)
        TRY(grow(allocator, map));
    lookup_entry *entry = entry_for(map, key);
    map->count += !entry->used;
    *entry = (lookup_entry){.key = key, .value = value, .used = true};
    return WC3LOCO_OK;
}

void wc3loco__lookup_release(const wc3loco_allocator *allocator, lookup *map)
{
    wc3loco__release(allocator, map->entries);
    *map = (lookup){0};
}
