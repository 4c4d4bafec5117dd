/* What the game's fine search and its test of sight see. They test only the cells that a body enters, never those that
 * it is already on. */
#ifndef WC3LOCO_ROUTING_FINE_SIGHT_H
#define WC3LOCO_ROUTING_FINE_SIGHT_H

#include "pathing/space.h"

typedef struct fine_space {
    space room;
    const bitplane *open;   /* The cells that the room's fit plane was made from. */
    const uint32_t *passed; /* The slots of more units that do not count. */
    int32_t passed_count;
} fine_space;

/* A body's square with the ring of cells round it, a byte to a row from the south-west. */
typedef uint64_t body_window;

enum { MAX_ENTERED_CELLS = MAX_BODY_SIDE * MAX_BODY_SIDE };

/* The cells that a body enters on arriving at a cell by a step, in the game's order, which repeats none. Only the
 * step's signs count. With no step, that is its whole square. Returns the count. */
int32_t wc3loco__entered_cells(int32_t side, cell to, cell step, cell entered[MAX_ENTERED_CELLS]);

/* The same in the window of a body at `centre`, which is `to` or the cell that the step starts from. */
body_window wc3loco__entered_window(int32_t side, cell centre, cell to, cell step);

/* The blocked cells in the window of a body at any cell at all. */
body_window wc3loco__blocked_window(const fine_space *among, cell centre);

/* Samples the line once for each cell of its length, and tests neither end. Points are in cells. */
bool wc3loco__in_fine_sight(const fine_space *among, vec2 from, vec2 to);

static inline cell_rect window_cells(cell centre, int32_t side)
{
    return rect_grown(body_cells(centre, side), 1);
}

/* Whether the ring round a body holds any of some cells. */
static inline bool ring_touches(cell centre, int32_t side, cell_rect cells)
{
    const cell_rect square = body_cells(centre, side);
    return rects_overlap(rect_grown(square, 1), cells) &&
           !(rect_contains(square, cells.min) && rect_contains(square, cells.max));
}

/* For a point that is measured in cells from the map's corner. */
static inline cell cell_holding(vec2 point)
{
    const cell truncated = {(int32_t)point.x, (int32_t)point.y};
    return (cell){truncated.x - (point.x < (float)truncated.x), truncated.y - (point.y < (float)truncated.y)};
}

/* From world units to that measure. */
static inline vec2 measured_in_cells(const frame *map, vec2 point)
{
    return vec_scale(vec_sub(point, map->origin), 1 / WC3LOCO_CELL_SIZE);
}

#endif
