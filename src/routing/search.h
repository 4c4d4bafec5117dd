/* The shortest route between two cells: A* over jump points, on a budget of work. */
#ifndef WC3LOCO_ROUTING_SEARCH_H
#define WC3LOCO_ROUTING_SEARCH_H

#include "routing/heap.h"
#include "routing/steps.h"

typedef enum search_state { SEARCH_PENDING, SEARCH_FOUND, SEARCH_EXHAUSTED } search_state;

/* The way from a node's parent runs diagonally first, then straight. */
typedef struct search_node {
    uint64_t cost;
    int16_t x, y;
    uint32_t parent : 24; /* The first node, the start, is its own parent. */
    uint32_t arrival : 7; /* A direction, or NO_DIRECTION. */
    uint32_t expanded : 1;
} search_node;

/* A zeroed struct is valid. To save a pending search, keep what precedes `queue` and then see
 * wc3loco__search_restore(). */
typedef struct search {
    cell start, goal;
    search_state state;
    uint32_t current;    /* The node being expanded. */
    uint32_t directions; /* A bit for each direction that it has still to try. */
    int32_t walked;      /* Steps taken along the first of them, if that is a diagonal. */
    uint32_t node_count;
    search_node *nodes;

    heap queue;      /* Open nodes. An entry whose node has been expanded is skipped. */
    uint32_t *index; /* A hash table from a cell to its node's number plus 1. */
    int32_t index_bits;
    cell *corners;
    size_t node_capacity, index_capacity, corner_capacity;
} search;

/* Makes room for `work` on a fresh search or, when resuming, on top of the pending one. */
wc3loco_status wc3loco__search_reserve(search *finder, const wc3loco_allocator *allocator, int32_t work, bool resuming);
void wc3loco__search_free(search *finder, const wc3loco_allocator *allocator);

/* The body must fit at both cells. */
void wc3loco__search_begin(search *finder, cell start, cell goal);

/* Counts *work down, and pauses when less than 300 may be left. How the work is sliced does not change the route. If
 * the plane changes between calls the search still ends, but its route may be blocked. */
search_state wc3loco__search_run(search *finder, const fit_plane *fit, int32_t *work);

/* The start and every turning cell up to the goal or, if that is not found, up to the node nearest to it. They last
 * until the next call on this search. */
int32_t wc3loco__search_corners(search *finder, const cell **corners);

/* Makes room for `node_count` saved nodes. */
wc3loco_status wc3loco__search_reserve_nodes(search *finder, const wc3loco_allocator *allocator, size_t node_count);

/* Rebuilds the rest of a search from its saved part. False if that part is not of a search on this map. */
bool wc3loco__search_restore(search *finder, const frame *map);

#endif
