/* A* over plots. A plot is entered at one cell, the best so far, so lengths are a little long, but every way found
 * is a real one. */
#ifndef WC3LOCO_ROUTING_PLOT_SEARCH_H
#define WC3LOCO_ROUTING_PLOT_SEARCH_H

#include "routing/gate_network.h"
#include "routing/heap.h"
#include "routing/plots.h"

/* The cell of a point, and the cells whose centres are in range of it. */
typedef struct breach_goal {
    vec2 point;
    float range;
} breach_goal;

/* A zeroed struct is empty. */
typedef struct plot_search {
    plot_map map;
    heap open;
    gate_link *links;
    size_t link_count, link_capacity;

    breach_goal goal;
    cell goal_cell;
    uint32_t reach;      /* No cell in range is further from the goal's than this. */
    uint32_t after_jump; /* The least that is left to walk from any gate's landing. */
    uint32_t current;    /* The plot whose neighbours are being offered. */

    /* The outcome. Parents lead from `last` back to NO_SLOT. */
    bool arrived;
    uint32_t last; /* The goal's plot, or the nearest to it so far. */
    cell end;      /* In that plot. */
    int32_t work;
} plot_search;

/* The body must fit at `start`. It stops short of the goal if there is no way, or once the work is spent. */
wc3loco_status wc3loco__search_plots(plot_search *finder, const wc3loco_allocator *allocator,
                                     const breach_ground *ground, const gates *links, cell start, breach_goal goal,
                                     int32_t max_work);
void wc3loco__plot_search_free(plot_search *finder, const wc3loco_allocator *allocator);

static inline bool is_at_goal(const frame *map, breach_goal goal, cell at)
{
    return cell_equal(at, cell_of(map, goal.point)) || vec_distance(cell_centre(map, at), goal.point) <= goal.range;
}

/* In whole world units. */
static inline uint32_t walk_cost(cell from, cell to)
{
    enum { STEP = 32, DIAGONAL_EXTRA = 13 };
    const int32_t across = abs_i32(to.x - from.x);
    const int32_t along = abs_i32(to.y - from.y);
    return (uint32_t)(max_i32(across, along) * STEP + min_i32(across, along) * DIAGONAL_EXTRA);
}

#endif
