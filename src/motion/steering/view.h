/* A unit's surroundings as 32 by 32 bits, and floods through them. Cells here are counted from its south-west. */
#ifndef WC3LOCO_MOTION_STEERING_VIEW_H
#define WC3LOCO_MOTION_STEERING_VIEW_H

#include "pathing/space.h"

enum { VIEW_SIDE = 32, VIEW_MIDDLE = 16, MAX_FLOOD_RINGS = 48 };

/* Row y is rows[y + 1]. The two outer rows are always 0. */
typedef struct view {
    uint32_t rows[VIEW_SIDE + 2];
} view;

/* Each ring holds all the cells reached so far. It grows by four and by eight neighbours in turn, which is nearly
 * round, and cuts no corner. */
typedef struct flood {
    int32_t last;
    view rings[MAX_FLOOD_RINGS + 1];
} flood;

#define VIEW_CENTRE ((cell){VIEW_MIDDLE, VIEW_MIDDLE})

/* Where a body can be round a cell of the map. That cell itself is always free. */
void wc3loco__view_round(view *free_cells, const space *room, cell centre);
void wc3loco__view_close(view *free_cells, cell_rect cells);

/* Floods until it touches `wanted`, which may be null, or stops growing. Returns whether it touched. */
bool wc3loco__flood(flood *rings_out, const view *free_cells, cell seed, const view *wanted, int32_t max_rings);

/* Of the cells in both views, the one furthest in a direction. False if there is none. */
bool wc3loco__view_pick(const view *a, const view *b, vec2 direction, cell *picked);

/* The cells from one that the flood reached to its seed, both included. Of equal steps it takes the nearest to `lean`.
 */
int32_t wc3loco__flood_path(const flood *rings_out, const view *free_cells, cell from, vec2 lean,
                            cell path[MAX_FLOOD_RINGS + 1]);

/* Rewrites a path that starts at the centre as the few cells to steer at. `from` is the exact start, measured in world
 * units from the view's corner. Returns their count, which is 0 for a path of one cell. */
int32_t wc3loco__view_straighten(const view *free_cells, vec2 from, cell *path, int32_t count);

static inline bool view_has(const view *cells, cell at)
{
    return (uint32_t)at.x < VIEW_SIDE && (uint32_t)at.y < VIEW_SIDE && (cells->rows[at.y + 1] >> at.x & 1);
}

static inline void view_add(view *cells, cell at)
{
    cells->rows[at.y + 1] |= UINT32_C(1) << at.x;
}

static inline cell to_view(cell centre, cell at)
{
    return (cell){at.x - centre.x + VIEW_MIDDLE, at.y - centre.y + VIEW_MIDDLE};
}

static inline cell from_view(cell centre, cell at)
{
    return (cell){at.x + centre.x - VIEW_MIDDLE, at.y + centre.y - VIEW_MIDDLE};
}

static inline cell_rect rect_to_view(cell centre, cell_rect cells)
{
    return (cell_rect){to_view(centre, cells.min), to_view(centre, cells.max)};
}

#endif
