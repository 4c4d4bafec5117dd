/* What an A* over cells keeps, whatever steps it takes: its nodes, their index and their queue. */
#ifndef WC3LOCO_ROUTING_SEARCH_NODES_H
#define WC3LOCO_ROUTING_SEARCH_NODES_H

#include "routing/gate_network.h"
#include "routing/heap.h"
#include "routing/rays.h"

typedef enum search_state { SEARCH_PENDING, SEARCH_FOUND, SEARCH_EXHAUSTED } search_state;

/* The way from a node's parent runs diagonally first, then straight. With no direction of arrival, it is a jump. */
typedef struct search_node {
    uint64_t cost;
    int16_t x, y;
    uint32_t parent : 24; /* The first node, the start, is its own parent. */
    uint32_t arrival : 7; /* A direction, or NO_DIRECTION. */
    uint32_t expanded : 1;
} search_node;

/* A zeroed struct is valid. What precedes `queue` is its state, and wc3loco__search_restore() rebuilds the rest. */
typedef struct search {
    cell start, goal;
    search_state state;
    uint32_t current;    /* The node being expanded. */
    uint32_t directions; /* A bit for each direction that it has still to try, and one above them for gates. */
    int32_t walked;      /* Steps taken along the first of them, if that is a diagonal; or the next gate's slot. */
    uint32_t node_count;
    search_node *nodes;
    bool is_hasty;         /* It overrates the way that is left, and so ends sooner, perhaps with a longer route. */
    bool takes_gates;      /* Else the next two are not in use. */
    gate_network *network; /* As the gates and the regions were at the beginning. */
    uint8_t *zones;        /* Each node's. */

    heap queue;      /* Open nodes. An entry whose node has been expanded is skipped. */
    uint32_t *index; /* A hash table from a cell to its node's number plus 1. */
    int32_t index_bits;
    ray *rays; /* Null, unless its owner wants long searches to go faster and will never save one. */
    bool casts_rays;
    cell *corners;
    size_t node_capacity, zone_capacity, index_capacity, corner_capacity, ray_capacity;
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

/* The route runs to the goal or, if that is not found, to the node nearest to it, and its jumps cut it into legs. This
 * gives the start and every turning cell of one leg, which last until the next call on this search, and its jump. */
int32_t wc3loco__search_leg(search *finder, int32_t leg, const cell **corners, gate_hop *hop);

/* The first leg. */
int32_t wc3loco__search_corners(search *finder, const cell **corners);

/* Makes room for this many nodes, and entries in the queue, in all. */
wc3loco_status wc3loco__search_reserve_nodes(search *finder, const wc3loco_allocator *allocator, size_t nodes,
                                             size_t queued);

/* Makes room for the corners of any route through the nodes that have room. */
wc3loco_status wc3loco__search_reserve_corners(search *finder, const wc3loco_allocator *allocator);

/* Rebuilds the rest of a search from its saved part. False if that part is not of a search on this map. */
bool wc3loco__search_restore(search *finder, const frame *map);

enum {
    NODE_BITS = 24,
    LAST_NODE = (1 << NODE_BITS) - 1,
    MAX_LEADS = MAX_BLOCK_COMPONENTS + 1, /* In one offer. */
    EXPANSION_WORK = 12,
    OFFER_WORK = 12, /* For each lead. */
    GATES_TO_TRY = 1 << DIRECTIONS
};

static inline cell node_cell(const search_node *node)
{
    return (cell){node->x, node->y};
}

/* No way from a node to the goal costs less. */
static inline uint64_t node_least_left(const search *finder, uint32_t number)
{
    const cell at = node_cell(&finder->nodes[number]);
    return finder->takes_gates ? wc3loco__least_to_goal(finder->network, finder->zones[number], at)
                               : octile_cost(at, finder->goal);
}

/* Among equal estimates the newest node comes first: it tends to be nearest to the goal. */
static inline uint64_t queue_key(uint64_t estimate, uint32_t node)
{
    return estimate << NODE_BITS | (LAST_NODE - node);
}

static inline uint32_t node_of_key(uint64_t key)
{
    return LAST_NODE - (uint32_t)(key & LAST_NODE);
}

/* Makes the best open node the current one. False if that ends the search. */
static inline bool search_take_next(search *finder)
{
    while (finder->queue.count > 0) {
        const uint32_t number = node_of_key(heap_pop(&finder->queue));
        search_node *node = &finder->nodes[number];
        if (node->expanded)
            continue;
        node->expanded = true;
        finder->current = number;
        if (cell_equal(node_cell(node), finder->goal))
            finder->state = SEARCH_FOUND;
        return finder->state == SEARCH_PENDING;
    }
    finder->state = SEARCH_EXHAUSTED;
    return false;
}

/* A cell that the current node leads to, and the direction of the last step there. */
typedef struct search_lead {
    int16_t x, y;
    int32_t arrival;
} search_lead;

/* Null if the cell has none. */
const search_node *wc3loco__search_node_at(const search *finder, cell at);

/* Queues each lead, in order, unless its cell already has as short a way. It overwrites the list. */
void wc3loco__search_offer(search *finder, search_lead *leads, int32_t count);

/* Queues the far end of a gate that the current node is in. */
void wc3loco__search_offer_jump(search *finder, const gate_link *link);

/* The gates that lead on from a node's zone. The search must take gates. */
static inline const link_set *exits_from(const search *finder, uint32_t number)
{
    return &finder->network->zones[finder->zones[number]].exits;
}

#endif
