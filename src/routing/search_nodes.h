/* A search's nodes: their costs, their index and their queue. */
#ifndef WC3LOCO_ROUTING_SEARCH_NODES_H
#define WC3LOCO_ROUTING_SEARCH_NODES_H

#include "routing/search.h"

enum {
    NODE_BITS = 24,
    LAST_NODE = (1 << NODE_BITS) - 1,
    OFFER_WORK = 12, /* For each lead. */
    GATES_TO_TRY = 1 << DIRECTIONS
};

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

/* Queues the far end of a gate that the current node is in. */
void wc3loco__search_offer_jump(search *finder, const gate_link *link);

/* The gates that lead on from a node's zone. The search must take gates. */
static inline const link_set *exits_from(const search *finder, uint32_t number)
{
    return &finder->network->zones[finder->zones[number]].exits;
}

#endif
