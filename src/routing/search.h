/* The shortest route between two cells: A* over jump points, on a budget of work. */
#ifndef WC3LOCO_ROUTING_SEARCH_H
#define WC3LOCO_ROUTING_SEARCH_H

#include "routing/gate_network.h"
#include "routing/heap.h"

typedef enum search_state { SEARCH_PENDING, SEARCH_FOUND, SEARCH_EXHAUSTED } search_state;

/* The way from a node's parent runs diagonally first, then straight. With no direction of arrival, it is a jump. */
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
    uint32_t directions; /* A bit for each direction that it has still to try, and one above them for gates. */
    int32_t walked;      /* Steps taken along the first of them, if that is a diagonal; or the next gate's slot. */
    uint32_t node_count;
    search_node *nodes;
    bool takes_gates;      /* Else the next two are not in use. */
    gate_network *network; /* As the gates and the regions were at the beginning. */
    uint8_t *zones;        /* Each node's. */

    heap queue;      /* Open nodes. An entry whose node has been expanded is skipped. */
    uint32_t *index; /* A hash table from a cell to its node's number plus 1. */
    int32_t index_bits;
    cell *corners;
    size_t node_capacity, zone_capacity, index_capacity, corner_capacity;
} search;

/* Makes room for `work` on a fresh search or, when resuming, on top of the pending one. */
wc3loco_status wc3loco__search_reserve(search *finder, const wc3loco_allocator *allocator, int32_t work, bool resuming);
void wc3loco__search_free(search *finder, const wc3loco_allocator *allocator);

/* The body must fit at both cells. */
void wc3loco__search_begin(search *finder, cell start, cell goal);

/* After this, searches on it may take gates. */
wc3loco_status wc3loco__search_reserve_gates(search *finder, const wc3loco_allocator *allocator);

/* Lets a search that has just begun take gates. The regions must be prepared. */
void wc3loco__search_admit_gates(search *finder, fit_plane *fit, const gates *links);

/* No way that takes a gate costs less. NO_WAY if there is none. */
uint64_t wc3loco__search_least_by_gates(const search *finder);

/* Counts *work down, and pauses when less than 300 may be left. How the work is sliced does not change the route. If
 * the plane changes between calls the search still ends, but its route may be blocked. */
search_state wc3loco__search_run(search *finder, const fit_plane *fit, int32_t *work);

/* The route runs to the goal or, if that is not found, to the node nearest to it, and its jumps cut it into legs. This
 * gives the start and every turning cell of one leg, which last until the next call on this search, and its jump. */
int32_t wc3loco__search_leg(search *finder, int32_t leg, const cell **corners, gate_hop *hop);

/* The first leg. */
int32_t wc3loco__search_corners(search *finder, const cell **corners);

/* Makes room for `node_count` saved nodes. */
wc3loco_status wc3loco__search_reserve_nodes(search *finder, const wc3loco_allocator *allocator, size_t node_count);

/* Rebuilds the rest of a search from its saved part. False if that part is not of a search on this map. */
bool wc3loco__search_restore(search *finder, const frame *map);

#endif
