/* The map in tiles of 8 by 8 cells, as one kind of body sees it. It is a cache: a tile is worked out when it is first
 * asked for, from the fit plane alone. */
#ifndef WC3LOCO_MOTION_ROUTES_PRICES_TILES_H
#define WC3LOCO_MOTION_ROUTES_PRICES_TILES_H

#include "pathing/fit_plane.h"

enum { TILE_SIDE = 8, TILE_CELLS = TILE_SIDE * TILE_SIDE, ALL_LINKS = 0xFF };

typedef struct tile {
    uint8_t room;  /* Cells where the body fits. */
    uint8_t hub;   /* The one of them nearest the middle, counted by rows. */
    uint8_t links; /* A bit for each octant in which the next tile's hub can be walked to. */
    bool measured : 1, linked : 1;
    bool open : 1;   /* The body fits all over it and its neighbours. */
    bool narrow : 1; /* Walls reach into it, and into every tile that it links to. */
} tile;

typedef struct tile_graph {
    fit_plane *fit;
    int32_t columns, rows;
    tile *tiles;
} tile_graph;

static inline int32_t tiles_across(int32_t cells)
{
    return (cells + TILE_SIDE - 1) / TILE_SIDE;
}

static inline cell cell_on_map(const frame *map, vec2 point)
{
    return rect_nearest_cell(frame_cells(map), cell_of(map, point));
}

/* Tiles have coordinates as cells do. The cell must be on the map. */
static inline cell tile_under(cell at)
{
    return (cell){(int32_t)((uint32_t)at.x / TILE_SIDE), (int32_t)((uint32_t)at.y / TILE_SIDE)};
}

static inline cell_rect all_tiles(const tile_graph *graph)
{
    return (cell_rect){{0, 0}, {graph->columns - 1, graph->rows - 1}};
}

void wc3loco__link_tile(const tile_graph *graph, cell at);

static inline const tile *tile_at(const tile_graph *graph, cell at)
{
    const tile *found = &graph->tiles[at.y * graph->columns + at.x];
    if (!found->linked)
        wc3loco__link_tile(graph, at);
    return found;
}

static inline cell hub_cell(cell at, const tile *measured)
{
    return (cell){at.x * TILE_SIDE + measured->hub % TILE_SIDE, at.y * TILE_SIDE + measured->hub / TILE_SIDE};
}

/* Two cells are joined if a body can walk from one to the other within this. */
static inline cell_rect box_of_link(cell one, cell other)
{
    return rect_union(rect_of_cell(one), rect_of_cell(other));
}

/* Finds a tile at or beside a cell of the map whose hub is joined to it. */
bool wc3loco__find_joined_tile(const tile_graph *graph, cell from, cell *found);

/* Follows a change to the flags of some cells. */
void wc3loco__forget_tiles(const tile_graph *graph, cell_rect changed);

#endif
