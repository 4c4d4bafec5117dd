/* The map of the game's coarse search: four levels of squares over blocks of 2 by 2 cells. */
#ifndef WC3LOCO_PATHING_COARSE_MAP_H
#define WC3LOCO_PATHING_COARSE_MAP_H

#include "pathing/gates.h"

enum { COARSE_LEVELS = 4 };

/* A square has the blocking flags of all its cells, and these in the bits that those leave free. The game tells blocked
 * squares from mixed ones, but no search comes out differently for that. */
enum {
    COARSE_GATE = 0x01, /* It holds part of an entrance. That splits every square above a block. */
    COARSE_OFF_MAP = 0x08,
    COARSE_STALE = 0x10 /* The flags of this block are not those of its cells. */
};

/* One piece of memory, with no pointers. */
typedef struct coarse_map {
    size_t size;           /* Bytes. */
    int32_t width, height; /* In blocks. */
    size_t stale_count;
    uint64_t stale_hash; /* A sum over the stale blocks, so that the state hash need not look for them. */
    cell_rect entrances[WC3LOCO_MAX_GATES]; /* The blocks that are marked, by gate slot. */
    uint32_t entrance_count;
    int32_t level_starts[COARSE_LEVELS], level_columns[COARSE_LEVELS];
    uint8_t squares[];
} coarse_map;

/* Every block starts clear. Null if there is no memory. */
coarse_map *wc3loco__coarse_create(const wc3loco_allocator *allocator, const frame *cells);

/* Sets the blocking flags and the staleness of a block on the map. The squares above it wait for
 * wc3loco__coarse_sum_up(). */
void wc3loco__coarse_put(coarse_map *map, cell block, uint8_t flags);
void wc3loco__coarse_sum_up(coarse_map *map, cell_rect blocks);

/* Brings the marks of entrances up to date. A gate that is off has them too. */
void wc3loco__coarse_mark_gates(coarse_map *map, const gates *all);

static inline cell block_of(cell at)
{
    return (cell){at.x >> 1, at.y >> 1};
}

/* The blocks of the map that hold some cells. */
static inline cell_rect blocks_under(const coarse_map *map, cell_rect cells)
{
    const cell_rect all = {{0, 0}, {map->width - 1, map->height - 1}};
    return rect_is_empty(cells) ? EMPTY_RECT
                                : rect_intersection((cell_rect){block_of(cells.min), block_of(cells.max)}, all);
}

/* The square of a level that holds a block of the map. */
static inline int32_t coarse_index(const coarse_map *map, int32_t level, cell block)
{
    return map->level_starts[level] + (block.y >> level) * map->level_columns[level] + (block.x >> level);
}

static inline uint8_t coarse_flags(const coarse_map *map, int32_t level, cell block)
{
    const bool inside = (uint32_t)block.x < (uint32_t)map->width && (uint32_t)block.y < (uint32_t)map->height;
    return inside ? map->squares[coarse_index(map, level, block)] : COARSE_OFF_MAP;
}

/* The level of the largest clear square that holds a block, or -1. */
static inline int32_t coarse_clear_level(const coarse_map *map, cell block, wc3loco_cell_flags blocked_by)
{
    if (coarse_flags(map, 0, block) & (blocked_by | COARSE_OFF_MAP))
        return -1;
    /* A square has all the flags of those below it, so the clear ones can be counted. */
    int32_t clear = 0;
    for (int32_t level = 1; level < COARSE_LEVELS; level++)
        clear += !(map->squares[coarse_index(map, level, block)] & (blocked_by | COARSE_OFF_MAP | COARSE_GATE));
    return clear;
}

#endif
