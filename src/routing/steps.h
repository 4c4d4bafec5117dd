/* The eight steps between cells. A diagonal one may not cut a corner. */
#ifndef WC3LOCO_ROUTING_STEPS_H
#define WC3LOCO_ROUTING_STEPS_H

#include "pathing/regions.h"

/* Directions are octants, so the odd ones are diagonal. */
enum { DIRECTIONS = 8, NO_DIRECTION = DIRECTIONS };

/* Their ratio is within 4e-10 of the root of 2, and the longest route on the largest map costs under 2^40. */
enum { STRAIGHT_COST = 33461, DIAGONAL_COST = 47321 };

static inline uint64_t octile_cost(cell from, cell to)
{
    const int32_t across = abs_i32(to.x - from.x);
    const int32_t along = abs_i32(to.y - from.y);
    return (uint64_t)max_i32(across, along) * STRAIGHT_COST +
           (uint64_t)min_i32(across, along) * (DIAGONAL_COST - STRAIGHT_COST);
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

/* In cells, with whole numbers at their centres. */
typedef struct grid_point {
    double x, y;
} grid_point;

static inline grid_point grid_point_of(const frame *map, vec2 point)
{
    return (grid_point){(double)to_subcells(point.x, map->origin.x) / SUBCELLS - 0.5,
                        (double)to_subcells(point.y, map->origin.y) / SUBCELLS - 0.5};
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
