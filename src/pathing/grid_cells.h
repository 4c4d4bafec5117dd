/* What the live grid stores, and the flags that this gives a cell. */
#ifndef WC3LOCO_PATHING_GRID_CELLS_H
#define WC3LOCO_PATHING_GRID_CELLS_H

#include <limits.h>

#include "base/slot_set.h"
#include "pathing/coarse_map.h"
#include "pathing/fit_plane.h"
#include "pathing/stamp.h"
#include "terrain/terrain.h"

/* Which things a cell's flags come from. */
typedef enum grid_sources {
    FROM_NOTHING = 0,
    FROM_TERRAIN = 1,
    FROM_STAMPS = 2,
    FROM_BOTH = 3,
    FROM_LASTING = 4 /* Both, but what can be broken blocks nothing. */
} grid_sources;

/* Stamps that can be broken are counted in these bits in place of their blocking flags. Only obstacles break, and their
 * unwalkable pixels are unswimmable too. */
enum { BREAKABLE_WALL = 0x10, BREAKABLE_ROOF = 0x20 };

enum {
    PATCH_SIDE = 8,
    PATCH_CELLS = PATCH_SIDE * PATCH_SIDE,
    MAX_PATCH_STAMPS = UINT16_MAX,
    /* Nothing at all, then each of the four blocking flags from each choice of sources. */
    BLOCKING_KINDS = 1 + 4 * FROM_LASTING,
    MAX_GRID_CHANGES = 32
};

/* A byte of flags for each of PATCH_SIDE cells, from the west. */
typedef uint64_t flag_row;

/* Cells are stored only where something has touched the map. */
typedef struct grid_patch {
    uint32_t stamps; /* Reserved here, laid or not. It bounds every count. */
    uint32_t digit_count;
    flag_row toggled[PATCH_SIDE]; /* The terrain's flags that overrides invert. */
    /* For each flag, the stamps that lay it, in binary: each digit stands in the flag's own bit. */
    flag_row digits[][PATCH_SIDE];
} grid_patch;

/* A cell's override. The place counts cells patch by patch. */
typedef struct cell_override {
    uint32_t place;
    wc3loco_cell_flags toggled;
} cell_override;

/* Blocking flags that some cells have gained or lost. */
typedef struct grid_change {
    cell_rect cells;
    wc3loco_cell_flags closed, opened;
} grid_change;

static inline void merge_change(grid_change *into, grid_change added)
{
    *into =
        (grid_change){rect_union(into->cells, added.cells), into->closed | added.closed, into->opened | added.opened};
}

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
    slot_set overridden;      /* The patches that have ever had an override. */
    int32_t overfull_patches; /* With more than MAX_PATCH_STAMPS. Only a load passes through that. */
    blocking_kind kinds[BLOCKING_KINDS];
    grid_change changes[MAX_GRID_CHANGES]; /* Since units last looked. Any excess joins the nearest. */
    int32_t change_count;
    uint64_t override_hash;   /* A sum over the toggled cells, so that the state hash need not visit them. */
    cell_override *displaced; /* By a load that may yet be refused. */
    size_t displaced_count, displaced_capacity;
    coarse_map *coarse;        /* Null unless the game's mover needs it. */
    coarse_map *former_coarse; /* Set aside by such a load. */
} grid;

wc3loco_cell_flags wc3loco__grid_flags(const grid *live, cell at, grid_sources sources);

/* The cell must be on the map. */
static inline uint32_t grid_place(const grid *live, cell at)
{
    const uint32_t x = (uint32_t)at.x;
    const uint32_t y = (uint32_t)at.y;
    return (y / PATCH_SIDE * (uint32_t)live->patch_columns + x / PATCH_SIDE) * PATCH_CELLS +
           y % PATCH_SIDE * PATCH_SIDE + x % PATCH_SIDE;
}

static inline cell grid_cell(const grid *live, uint32_t place)
{
    const int32_t patch = (int32_t)(place / PATCH_CELLS);
    const int32_t within = (int32_t)(place % PATCH_CELLS);
    return (cell){patch % live->patch_columns * PATCH_SIDE + within % PATCH_SIDE,
                  patch / live->patch_columns * PATCH_SIDE + within / PATCH_SIDE};
}

static inline wc3loco_cell_flags toggled_at(const grid *live, uint32_t place)
{
    const grid_patch *patch = live->patches[place / PATCH_CELLS];
    return patch ? ((const wc3loco_cell_flags *)patch->toggled)[place % PATCH_CELLS] : 0;
}

/* One row of a patch's cells, whether or not the patch has been made. */
typedef struct patch_row {
    grid_patch *patch;
    uint32_t row;
    flag_row terrain;
} patch_row;

/* The row that holds a cell of the map. */
static inline patch_row patch_row_at(const grid *live, cell at)
{
    const int32_t west = at.x & -PATCH_SIDE;
    const uint8_t *first = &live->terrain->cells[at.y * live->map.width + west];
    flag_row saved = 0;
    if (west + PATCH_SIDE <= live->map.width)
        memcpy(&saved, first, sizeof saved);
    else
        memcpy(&saved, first, (size_t)(live->map.width - west));
    return (patch_row){live->patches[grid_place(live, at) / PATCH_CELLS], (uint32_t)at.y % PATCH_SIDE,
                       decode_wpm(saved)};
}

static inline flag_row row_flags(patch_row cells, grid_sources sources)
{
    const uint8_t walkers = WC3LOCO_UNWALKABLE | WC3LOCO_UNAMPHIBIOUS;
    const flag_row from_terrain = sources & (FROM_TERRAIN | FROM_LASTING) ? UINT64_MAX : 0;
    if (!cells.patch)
        return cells.terrain & from_terrain;
    flag_row stamped = 0;
    for (uint32_t i = 0; sources >= FROM_STAMPS && i < cells.patch->digit_count; i++)
        stamped |= cells.patch->digits[i][cells.row];
    if (sources != FROM_LASTING)
        stamped |= where_bit(stamped, BREAKABLE_WALL, WC3LOCO_UNWALKABLE | WC3LOCO_UNSWIMMABLE) |
                   where_bit(stamped, BREAKABLE_ROOF, WC3LOCO_UNFLYABLE);
    /* A deck opens the terrain only: never a building that stands on it. */
    const flag_row ground =
        (cells.terrain ^ cells.patch->toggled[cells.row]) & from_terrain & ~where_bit(stamped, STAMP_OPENS, walkers);
    return ground | (stamped & (STAMP_FLAGS & ALL_FLAGS) * EACH_BYTE) | where_bit(stamped, WC3LOCO_UNWALKABLE, walkers);
}

#endif
