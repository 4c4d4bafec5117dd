/* A search's nodes: their costs, their index and their queue. */
#ifndef WC3LOCO_ROUTING_SEARCH_NODES_H
#define WC3LOCO_ROUTING_SEARCH_NODES_H

#include "routing/search.h"

enum {
    /* Their ratio is within 4e-10 of the root of 2, and the longest route on the largest map costs under 2^40. */
    STRAIGHT_COST = 33461,
    DIAGONAL_COST = 47321,
    NODE_BITS = 24,
    LAST_NODE = (1 << NODE_BITS) - 1,
    OFFER_WORK = 12 /* For each lead. */
};

static inline uint64_t octile_cost(cell from, cell to)
{
    const int32_t across = abs_i32(to.x - from.x);
    const int32_t along = abs_i32(to.y - from.y);
    return (uint64_t)max_i32(across, along) * STRAIGHT_COST +
           (uint64_t)min_i32(across, along) * (DIAGONAL_COST - STRAIGHT_COST);
}

static inline cell node_cell(const search_node *node)
{
    return (cell){node->x, node->y};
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

/* A cell that the current node leads to, and the direction of the last step there. */
typedef struct search_lead {
    int16_t x, y;
    int32_t arrival;
} search_lead;

/* Queues each lead, in order, unless its cell already has as short a way. It overwrites the list. */
void wc3loco__search_offer(search *finder, search_lead *leads, int32_t count);

#endif
