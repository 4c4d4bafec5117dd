/* A rectangle of the map as one body sees it, and floods of walking distance through it. */
#ifndef WC3LOCO_MOTION_ROUTES_LOCAL_GRID_H
#define WC3LOCO_MOTION_ROUTES_LOCAL_GRID_H

#include "pathing/fit_plane.h"

/* A cell holds CLOSED_CELL, UNREACHED, or its distance from the flood's seeds plus FLOOD_START. Its lowest bit marks a
 * toll. */
enum { CLOSED_CELL = 0, FLOOD_START = 2, UNREACHED = 0xFFFE, STRAIGHT_STEP = 10, DIAGONAL_STEP = 14, TOLLED_STEP = 50 };

/* With its border, the largest grid has no more cells than 16 bits can count. */
enum { MAX_LOCAL_HALF = 126, STEP_KINDS = 3 };

/* Room for two grids and one flood at a time. Nothing in it outlasts a call. */
typedef struct local_scratch {
    uint16_t *values[2];
    uint64_t *keys; /* The flood's queues. Between floods it has room for a key for each cell. */
    size_t value_capacity[2], key_capacity;
} local_scratch;

typedef struct local_grid {
    cell_rect cells; /* On the map. A border of closed cells lies round them. */
    int32_t stride;
    uint16_t *values;
} local_grid;

/* Dijkstra's search. With one queue for each cost of a step, each queue is in order by itself. */
typedef struct local_flood {
    local_grid grid;
    uint32_t *first[STEP_KINDS], *end[STEP_KINDS]; /* An entry is a value above an index. */
} local_flood;

/* For grids that reach `half` cells from their middle. */
wc3loco_status wc3loco__local_reserve(local_scratch *scratch, const wc3loco_allocator *allocator, int32_t half);
void wc3loco__local_free(local_scratch *scratch, const wc3loco_allocator *allocator);

/* Opens the cells where the body fits. `cells` must touch the map. `which` is 0 or 1. */
local_grid wc3loco__local_grid(const local_scratch *scratch, int32_t which, const fit_plane *fit, cell_rect cells);

/* The other grid of the scratch, made equal to one that has not been flooded. */
local_grid wc3loco__local_copy(const local_scratch *scratch, const local_grid *original);

/* Cells outside the grid are dropped. */
void wc3loco__local_close(const local_grid *local, cell_rect cells);
void wc3loco__local_toll(const local_grid *local, cell_rect cells);

local_flood wc3loco__flood_begin(const local_scratch *scratch, const local_grid *local);

/* Seeds come before the flood runs, or after it has run dry. The cell is inside the grid, and may be closed. */
void wc3loco__flood_seed(local_flood *spread, cell at, int32_t value);

/* The index of the nearest cell that is not settled yet, or -1. */
int32_t wc3loco__flood_next(local_flood *spread);

void wc3loco__flood_all(local_flood *spread);

/* Quicker, where only the reach matters: every cell that the seeds lead to takes their value. */
void wc3loco__flood_level(local_flood *spread);

/* The few points to steer at from `from`, which lies in the flood's seed, to a cell that it reached. Returns their
 * count; past `capacity` they stop short. */
int32_t wc3loco__local_path(const local_grid *local, const frame *map, vec2 from, cell to, vec2 *points,
                            int32_t capacity);

/* Whether a straight line keeps to open cells without a toll, and well off their corners. The first cell is not tested.
 */
bool wc3loco__local_sees(const local_grid *local, const frame *map, vec2 from, vec2 to);

static inline int32_t local_index(const local_grid *local, cell at)
{
    return (at.y - local->cells.min.y + 1) * local->stride + at.x - local->cells.min.x + 1;
}

static inline cell local_cell(const local_grid *local, int32_t index)
{
    return (cell){local->cells.min.x + index % local->stride - 1, local->cells.min.y + index / local->stride - 1};
}

static inline int32_t local_area(const local_grid *local)
{
    return rect_width(local->cells) * rect_height(local->cells);
}

/* For any cell at all. */
static inline uint16_t local_value(const local_grid *local, cell at)
{
    return rect_contains(local->cells, at) ? local->values[local_index(local, at)] : CLOSED_CELL;
}

static inline bool is_reached(uint16_t value)
{
    return value != CLOSED_CELL && value < UNREACHED;
}

/* The distance, in cells, that a reached value stands for. */
static inline float cells_flooded(uint16_t value)
{
    return (float)((value & ~1) - FLOOD_START) * (1.0f / STRAIGHT_STEP);
}

#endif
