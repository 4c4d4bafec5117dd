/* The game's own short search, down to the order of its heap. */
#ifndef WC3LOCO_ROUTING_FINE_SEARCH_H
#define WC3LOCO_ROUTING_FINE_SEARCH_H

#include "routing/fine_sight.h"
#include "routing/game_heap.h"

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
    int32_t estimate;
} fine_node;

/* Scratch, of about 130 KiB. Nothing in it outlasts a search but the route's cells. */
typedef struct fine_search {
    int32_t node_count, entry_count;
    fine_node nodes[FINE_SEARCH_NODES];
    game_heap_entry entries[FINE_SEARCH_NODES];
    uint16_t index[1 << FINE_INDEX_BITS]; /* A hash table from a cell to its node's number plus 1. */
    cell cells[FINE_SEARCH_POPS + 1];
} fine_search;

typedef struct fine_route {
    const cell *cells; /* Every cell, from the start to where the search ended. */
    int32_t count;
    bool reached;
    bool met_block; /* Some cell next to the body was blocked, somewhere that it looked. */
    int32_t cost;   /* 15 for a straight step and 21 for a diagonal one. */
    int32_t pops;   /* The one that would pass FINE_SEARCH_POPS counts too. */
} fine_route;

/* It ends at the goal, or as soon as the body touches the cells of `target`, which may be empty, or else at the nearest
 * cell that was seen. The start's coordinates must fit in 16 bits. */
fine_route wc3loco__fine_search(fine_search *scratch, const fine_space *among, cell start, cell goal, cell_rect target);

#endif
