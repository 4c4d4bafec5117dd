/* What the live grid stores, and the flags that this gives a cell. */
#ifndef WC3LOCO_PATHING_GRID_CELLS_H
#define WC3LOCO_PATHING_GRID_CELLS_H

#include "pathing/fit_plane.h"
#include "pathing/stamp.h"
#include "terrain/terrain.h"

/* Which things a cell's flags come from. */
typedef enum grid_sources { FROM_NOTHING = 0, FROM_TERRAIN = 1, FROM_STAMPS = 2, FROM_BOTH = 3 } grid_sources;

enum {
    PATCH_SIDE = 8,
    COUNTED_FLAGS = 5, /* The bits of STAMP_FLAGS. */
    /* Nothing at all, then each of the four blocking flags from each choice of sources. */
    BLOCKING_KINDS = 1 + 4 * FROM_BOTH,
    MAX_GRID_CHANGES = 32
};

typedef struct live_cell {
    uint16_t counts[COUNTED_FLAGS];
    uint8_t stamped;            /* The flags whose count is not 0. */
    wc3loco_cell_flags toggled; /* The terrain's flags that overrides invert. */
} live_cell;

/* Cells are stored only where something has touched the map. */
typedef struct grid_patch {
    live_cell cells[PATCH_SIDE * PATCH_SIDE];
    uint16_t stamps; /* Reserved here, laid or not. It bounds every count. */
} grid_patch;

/* Blocking flags that some cells have gained or lost. */
typedef struct grid_change {
    cell_rect cells;
    wc3loco_cell_flags closed, opened;
} grid_change;

/* The planes of all bodies that the same cells block. Each is made when it is first asked for. */
typedef struct blocking_kind {
    wc3loco_cell_flags blocked_by;
    grid_sources sources;
    bitplane open;
    fit_plane *fits[MAX_BODY_SIDE];
} blocking_kind;

typedef struct grid {
    wc3loco_allocator allocator;
    const wc3loco_terrain *terrain;
    frame map;
    grid_patch **patches;
    int32_t patch_columns, patch_rows;
    blocking_kind kinds[BLOCKING_KINDS];
    grid_change changes[MAX_GRID_CHANGES]; /* Since units last looked. The last one absorbs any excess. */
    int32_t change_count;
    uint64_t override_hash; /* A sum over the toggled cells, so that the state hash need not visit them. */
} grid;

wc3loco_cell_flags wc3loco__grid_flags(const grid *live, cell at, grid_sources sources);

/* Null where nothing has touched the map. */
static inline live_cell *live_cell_at(const grid *live, cell at)
{
    const uint32_t x = (uint32_t)at.x;
    const uint32_t y = (uint32_t)at.y;
    grid_patch *patch = live->patches[y / PATCH_SIDE * (uint32_t)live->patch_columns + x / PATCH_SIDE];
    return patch ? &patch->cells[y % PATCH_SIDE * PATCH_SIDE + x % PATCH_SIDE] : NULL;
}

static inline wc3loco_cell_flags combine_flags(wc3loco_cell_flags terrain, const live_cell *state, grid_sources sources)
{
    const uint32_t walkers = WC3LOCO_UNWALKABLE | WC3LOCO_UNAMPHIBIOUS;
    uint32_t flags = sources & FROM_TERRAIN ? (uint32_t)(terrain ^ (state ? state->toggled : 0)) : 0;
    const uint32_t stamped = state && (sources & FROM_STAMPS) ? state->stamped : 0;
    /* A deck opens the terrain only: never a building that stands on it. */
    if (stamped & STAMP_OPENS)
        flags &= ~walkers;
    return (wc3loco_cell_flags)(flags | (stamped & ALL_FLAGS) | (stamped & WC3LOCO_UNWALKABLE ? walkers : 0));
}

#endif
