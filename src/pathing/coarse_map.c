#include "pathing/coarse_map.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

coarse_map *wc3loco__coarse_create(const wc3loco_allocator *allocator, const frame *cells)
{
    const cell last = block_of((cell){cells->width - 1, cells->height - 1});
    int32_t starts[COARSE_LEVELS + 1] = {0};
    for (int32_t level = 0; level < COARSE_LEVELS; level++)
        starts[level + 1] = starts[level] + ((last.x >> level) + 1) * ((last.y >> level) + 1);
    const size_t size = sizeof(coarse_map) + (size_t)starts[COARSE_LEVELS];
    coarse_map *map = wc3loco__allocate(allocator, 1, size);
    if (!map)
        return NULL;
    map->size = size;
    map->width = last.x + 1;
    map->height = last.y + 1;
    for (int32_t level = 0; level < COARSE_LEVELS; level++) {
        map->level_starts[level] = starts[level];
        map->level_columns[level] = (last.x >> level) + 1;
    }
    return map;
}

static uint64_t hash_stale(cell block, uint8_t flags)
{
    const int32_t fields[] = {block.x, block.y, flags & ~COARSE_GATE};
    return XXH64(fields, sizeof fields, 0);
}

void wc3loco__coarse_put(coarse_map *map, cell block, uint8_t flags)
{
    uint8_t *kept = &map->squares[coarse_index(map, 0, block)];
    if (*kept & COARSE_STALE) {
        map->stale_count--;
        map->stale_hash -= hash_stale(block, *kept);
    }
    *kept = (uint8_t)(flags | (*kept & COARSE_GATE));
    if (*kept & COARSE_STALE) {
        map->stale_count++;
        map->stale_hash += hash_stale(block, *kept);
    }
}

void wc3loco__coarse_sum_up(coarse_map *map, cell_rect blocks)
{
    if (rect_is_empty(blocks))
        return;
    for (int32_t below = 0, level = 1; level < COARSE_LEVELS; below = level++) {
        const int32_t half = 1 << below;
        for (int32_t y = blocks.min.y >> level << level; y <= blocks.max.y; y += 2 * half) {
            for (int32_t x = blocks.min.x >> level << level; x <= blocks.max.x; x += 2 * half) {
                const uint8_t flags = coarse_flags(map, below, (cell){x, y}) |
                                      coarse_flags(map, below, (cell){x + half, y}) |
                                      coarse_flags(map, below, (cell){x, y + half}) |
                                      coarse_flags(map, below, (cell){x + half, y + half});
                map->squares[coarse_index(map, level, (cell){x, y})] = flags & (uint8_t)~COARSE_STALE;
            }
        }
    }
}

static void mark(coarse_map *map, cell_rect blocks, bool marked)
{
    for (int32_t y = blocks.min.y; y <= blocks.max.y; y++) {
        for (int32_t x = blocks.min.x; x <= blocks.max.x; x++) {
            uint8_t *flags = &map->squares[coarse_index(map, 0, (cell){x, y})];
            *flags = (uint8_t)(marked ? *flags | COARSE_GATE : *flags & ~COARSE_GATE);
        }
    }
    wc3loco__coarse_sum_up(map, blocks);
}

void wc3loco__coarse_mark_gates(coarse_map *map, const gates *all)
{
    bool changed = false;
    for (; map->entrance_count < all->ids.used; map->entrance_count++)
        map->entrances[map->entrance_count] = EMPTY_RECT;
    for (uint32_t slot = 0; slot < map->entrance_count; slot++) {
        const cell_rect blocks = pool_in_use(&all->ids, slot) ? blocks_under(map, all->items[slot].entry) : EMPTY_RECT;
        if (memcmp(&blocks, &map->entrances[slot], sizeof blocks) == 0)
            continue;
        mark(map, map->entrances[slot], false);
        map->entrances[slot] = blocks;
        changed = true;
    }
    /* Entrances may overlap, so taking one mark off can take part of another. */
    for (uint32_t slot = 0; changed && slot < map->entrance_count; slot++)
        mark(map, map->entrances[slot], true);
}
