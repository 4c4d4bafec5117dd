/* The game's own short search and its test of sight, down to the order of its heap. */
#ifndef WC3LOCO_ROUTING_FINE_SEARCH_H
#define WC3LOCO_ROUTING_FINE_SEARCH_H

#include "pathing/space.h"

enum {
    FINE_SEARCH_POPS = 700,
    FINE_SEARCH_WORK_PER_POP = 50,
    FINE_SEARCH_NODES = 8 * FINE_SEARCH_POPS + 1,
    FINE_INDEX_BITS = 13
};

typedef struct fine_node {
    int16_t x, y;
    uint16_t cost;
    uint16_t parent;
} fine_node;

typedef struct fine_entry {
    int32_t estimate;
    uint16_t cost; /* The entry is stale once its node has a lower one. */
    uint16_t node;
} fine_entry;

/* Scratch, of about 110 KiB. Nothing in it outlasts a search but the route's cells. */
typedef struct fine_search {
    int32_t node_count, entry_count;
    fine_node nodes[FINE_SEARCH_NODES];
    fine_entry entries[FINE_SEARCH_NODES];
    uint16_t index[1 << FINE_INDEX_BITS]; /* A hash table from a cell to its node's number plus 1. */
    cell cells[FINE_SEARCH_POPS + 1];
} fine_search;

typedef struct fine_route {
    const cell *cells; /* Every cell, from the start to the goal, or else to the nearest cell that was seen. */
    int32_t count;
    bool reached;
    bool met_block; /* Some step that it tried was blocked. */
    int32_t cost;   /* 15 for a straight step and 21 for a diagonal one. */
    int32_t pops;
} fine_route;

/* The start must be on the map. The cells that the body already covers there are not tested. */
fine_route wc3loco__fine_search(fine_search *scratch, const space *room, cell start, cell goal);

/* Samples the line once for each cell of its length, and tests neither end. */
bool wc3loco__in_fine_sight(const space *room, vec2 from, vec2 to);

/* Whether nothing blocks the cells that a body newly covers on arriving at a cell by a step. A diagonal step takes in
 * the cells of both of its straight steps. */
bool wc3loco__enters_freely(const space *room, cell to, cell step);

#endif
