/* A unit's surroundings as 32 by 32 bits, and floods through them. Cells here are counted from its south-west. */
#ifndef WC3LOCO_MOTION_WINDOW_H
#define WC3LOCO_MOTION_WINDOW_H

#include "pathing/space.h"

enum { WINDOW_SIDE = 32, WINDOW_MIDDLE = 16, MAX_FLOOD_RINGS = 48 };

/* Row y is rows[y + 1]. The two outer rows are always 0. */
typedef struct window {
    uint32_t rows[WINDOW_SIDE + 2];
} window;

/* Each ring holds all the cells reached so far. It grows by four and by eight neighbours in turn, which is nearly round,
 * and cuts no corner. */
typedef struct flood {
    int32_t last;
    window rings[MAX_FLOOD_RINGS + 1];
} flood;

#define WINDOW_CENTRE ((cell){WINDOW_MIDDLE, WINDOW_MIDDLE})

/* Where a body can be round a cell of the map. That cell itself is always free. */
void wc3loco__window_round(window *free_cells, const space *room, cell centre);
void wc3loco__window_close(window *free_cells, cell_rect cells);

/* Floods until it touches `wanted`, which may be null, or stops growing. Returns whether it touched. */
bool wc3loco__flood(flood *water, const window *free_cells, cell seed, const window *wanted, int32_t max_rings);

/* The ring that first reaches a cell, or INT32_MAX. */
int32_t wc3loco__flood_ring(const flood *water, cell at);

/* Of the cells in both windows, the one furthest in a direction. False if there is none. */
bool wc3loco__window_pick(const window *a, const window *b, vec2 direction, cell *picked);

/* The cells from one that the flood reached to its seed, both included. Of equal steps it takes the nearest to `lean`. */
int32_t wc3loco__flood_path(const flood *water, const window *free_cells, cell from, vec2 lean,
                            cell path[MAX_FLOOD_RINGS + 1]);

/* Rewrites a path that starts at the centre as the few cells to steer at. `from` is the exact start, measured in world
 * units from the window's corner. Returns their count, which is 0 for a path of one cell. */
int32_t wc3loco__window_straighten(const window *free_cells, vec2 from, cell *path, int32_t count);

static inline bool window_has(const window *cells, cell at)
{
    return (uint32_t)at.x < WINDOW_SIDE && (uint32_t)at.y < WINDOW_SIDE && (cells->rows[at.y + 1] >> at.x & 1);
}

static inline void window_add(window *cells, cell at)
{
    cells->rows[at.y + 1] |= UINT32_C(1) << at.x;
}

static inline cell to_window(cell centre, cell at)
{
    return (cell){at.x - centre.x + WINDOW_MIDDLE, at.y - centre.y + WINDOW_MIDDLE};
}

static inline cell from_window(cell centre, cell at)
{
    return (cell){at.x + centre.x - WINDOW_MIDDLE, at.y + centre.y - WINDOW_MIDDLE};
}

static inline cell_rect rect_to_window(cell centre, cell_rect cells)
{
    return (cell_rect){to_window(centre, cells.min), to_window(centre, cells.max)};
}

#endif
