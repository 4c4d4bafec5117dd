/* The ground as a breach search sees it. Each tile of the map is cut along every row and column where something
 * changes, into plots: rectangles in all of which a body overlaps the same obstacles. Open ground is one plot a tile,
 * and a farm makes about five. Tiles are cut when a search first comes to them. */
#ifndef WC3LOCO_ROUTING_PLOTS_H
#define WC3LOCO_ROUTING_PLOTS_H

#include "base/slot_list.h"
#include "pathing/obstacles.h"
#include "pathing/sides.h"

enum { PLOT_TILE_SIDE = 16 };

/* Costs are whole world units, so that no sum depends on its order. They stop growing here. */
#define MAX_BREACH_COST (UINT32_C(1) << 30)

typedef struct plot {
    int16_t west, south, east, north;
    uint32_t tolls[SIDE_COUNT]; /* For the obstacles that a body newly overlaps as it comes in through each side. */
    bool is_wall;
    /* The rest is the search's. A wall is settled from the start, and an estimate is UINT32_MAX until there is one. */
    bool is_settled, by_gate;
    int16_t entry_x, entry_y;
    uint32_t cost, estimate, parent;
} plot;

typedef struct plot_tile {
    uint64_t search; /* The last that cut it. */
    uint32_t first;
    uint8_t columns[PLOT_TILE_SIDE], rows[PLOT_TILE_SIDE]; /* A cell's plot is `first` plus one of each. */
} plot_tile;

/* What stands in the way of one body. */
typedef struct breach_ground {
    const obstacles *all;
    wc3loco_cell_flags blocked_by;
    fit_plane *now;     /* Where it fits. */
    fit_plane *lasting; /* Where it would, with everything broken that can be. */
} breach_ground;

/* A zeroed struct is empty. */
typedef struct plot_map {
    breach_ground ground;
    uint64_t search;
    plot_tile *tiles;
    int32_t tile_columns;
    plot *plots;
    size_t count, capacity;
    slot_list near; /* See wc3loco__list_breakable(). */
    int64_t work;   /* Spent on cutting. */
} plot_map;

/* Forgets all plots. */
wc3loco_status wc3loco__plots_begin(plot_map *map, const wc3loco_allocator *allocator, const breach_ground *ground);
void wc3loco__plots_free(plot_map *map, const wc3loco_allocator *allocator);

/* Makes room to cut this many tiles. Plots may move. */
wc3loco_status wc3loco__plots_reserve(plot_map *map, const wc3loco_allocator *allocator, size_t tiles);

/* Fills `near` with the breakable obstacles that a body on some cells could overlap, in no fixed order. */
void wc3loco__list_breakable(plot_map *map, cell_rect centres);

/* Use plot_at(). */
void wc3loco__cut_tile(plot_map *map, plot_tile *tile, cell corner);

/* The cell must be on the map, and there must be room to cut its tile. */
static inline plot *plot_at(plot_map *map, cell at)
{
    const uint32_t x = (uint32_t)at.x;
    const uint32_t y = (uint32_t)at.y;
    plot_tile *tile = &map->tiles[y / PLOT_TILE_SIDE * (uint32_t)map->tile_columns + x / PLOT_TILE_SIDE];
    if (tile->search != map->search)
        wc3loco__cut_tile(map, tile, (cell){at.x - at.x % PLOT_TILE_SIDE, at.y - at.y % PLOT_TILE_SIDE});
    return &map->plots[tile->first + tile->columns[x % PLOT_TILE_SIDE] + tile->rows[y % PLOT_TILE_SIDE]];
}

static inline cell_rect plot_cells(const plot *part)
{
    return (cell_rect){{part->west, part->south}, {part->east, part->north}};
}

static inline cell plot_entry(const plot *part)
{
    return (cell){part->entry_x, part->entry_y};
}

/* Neither may exceed twice MAX_BREACH_COST. */
static inline uint32_t add_costs(uint32_t a, uint32_t b)
{
    return a + b < MAX_BREACH_COST ? a + b : MAX_BREACH_COST;
}

/* At least 1 for an obstacle that can be broken, so that no way breaks one for nothing. */
static inline uint32_t toll_of(const obstacle_record *item)
{
    return (uint32_t)item->break_cost + 1;
}

#endif
