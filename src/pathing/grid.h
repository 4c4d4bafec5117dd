/* The live grid: the terrain's cells, one world's overrides and stamps, and the fit planes made from them. */
#ifndef WC3LOCO_PATHING_GRID_H
#define WC3LOCO_PATHING_GRID_H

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

wc3loco_status wc3loco__grid_init(grid *live, const wc3loco_allocator *allocator, const wc3loco_terrain *terrain);
void wc3loco__grid_free(grid *live);

/* A stamp is reserved once, then laid and lifted any number of times without failing, then released while lifted. */
wc3loco_status wc3loco__grid_reserve(grid *live, const stamp *shape);
void wc3loco__grid_lay(grid *live, const stamp *shape, bool laid);
void wc3loco__grid_release(grid *live, const stamp *shape);

/* The cell must be on the map. */
wc3loco_status wc3loco__grid_override(grid *live, cell at, wc3loco_cell_flags flags, bool set);

wc3loco_cell_flags wc3loco__grid_flags(const grid *live, cell at, grid_sources sources);

/* `blocked_by` is one blocking flag, or 0. The plane lives as long as the grid. */
wc3loco_status wc3loco__grid_fit(grid *live, wc3loco_cell_flags blocked_by, grid_sources sources, int32_t side,
                                 fit_plane **fit);

/* Brings every plane up to date with some cells. */
void wc3loco__grid_refresh_planes(grid *live, cell_rect cells);

/* 0 for no flag, and 1 to 4 for one blocking flag. */
static inline int32_t blocking_flag_index(wc3loco_cell_flags flag)
{
    return (flag != 0) + (flag >= WC3LOCO_UNFLYABLE) + (flag >= WC3LOCO_UNSWIMMABLE) + (flag >= WC3LOCO_UNAMPHIBIOUS);
}

#endif
