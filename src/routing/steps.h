/* The eight steps between cells. A diagonal one may not cut a corner. */
#ifndef WC3LOCO_ROUTING_STEPS_H
#define WC3LOCO_ROUTING_STEPS_H

#include "pathing/fit_plane.h"

/* Directions run anticlockwise from east, so the odd ones are diagonal. */
enum { DIRECTIONS = 8, NO_DIRECTION = DIRECTIONS };

static inline cell step_of(int32_t direction)
{
    static const cell STEPS[DIRECTIONS] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return STEPS[direction];
}

static inline bool is_diagonal(int32_t direction)
{
    return direction & 1;
}

static inline int32_t turned(int32_t direction, int32_t eighths)
{
    return (direction + eighths) & (DIRECTIONS - 1);
}

static inline cell cell_moved(cell from, cell step, int32_t count)
{
    return (cell){from.x + step.x * count, from.y + step.y * count};
}

/* A slot in a table of 2^bits. The factors spread every small patch of cells evenly. */
static inline uint32_t cell_hash(cell at, int32_t bits)
{
    return ((uint32_t)at.x * UINT32_C(0xC13FA9A9) + (uint32_t)at.y * UINT32_C(0x91E10DA5)) >> (32 - bits);
}

/* `from` must be on the map. */
static inline bool step_is_legal(const fit_plane *fit, cell from, cell step)
{
    const cell to = cell_moved(from, step, 1);
    return plane_get(&fit->rows, to.x, to.y) && plane_get(&fit->rows, to.x, from.y) &&
           plane_get(&fit->rows, from.x, to.y);
}

#endif
