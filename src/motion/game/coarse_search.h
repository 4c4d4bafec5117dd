/* The game's long search: A* over the clear squares of the coarse map. */
#ifndef WC3LOCO_MOTION_GAME_COARSE_SEARCH_H
#define WC3LOCO_MOTION_GAME_COARSE_SEARCH_H

#include "pathing/coarse_map.h"
#include "pathing/gates.h"
#include "routing/game_heap.h"

enum {
    MOST_COARSE_POPS = 5000,
    /* Nodes, and heap entries. Real maps need some 5,000; past this, a search ends as if out of budget. */
    COARSE_OFFERS = 16384,
    COARSE_INDEX_BITS = 15,
    NO_GATE = UINT8_MAX
};

typedef struct coarse_node {
    int16_t x, y; /* The block at which the search first found the square. */
    uint8_t level;
    uint8_t gate; /* The slot of the one that leads here from the parent, or NO_GATE. */
    uint16_t parent;
    uint16_t index_slot;
    int32_t cost, estimate;
} coarse_node;

typedef struct coarse_point {
    vec2 at;      /* In cells. */
    uint8_t gate; /* The slot of the one that leads here from the point before, or NO_GATE. */
} coarse_point;

/* Scratch, of about 0.5 MiB. It starts zeroed. */
typedef struct coarse_search {
    int32_t node_count;
    coarse_node nodes[COARSE_OFFERS];
    game_heap_entry entries[COARSE_OFFERS];
    uint16_t index[1 << COARSE_INDEX_BITS]; /* A hash table from a square to its node's number plus 1. */
    coarse_point points[MOST_COARSE_POPS + 1];
} coarse_search;

typedef struct coarse_query {
    const coarse_map *map;
    const gates *gates;
    const frame *cells;
    wc3loco_cell_flags blocked_by;
    bool wide;        /* The body needs two blocks. */
    int32_t budget;   /* Pops, at most MOST_COARSE_POPS. */
    vec2 start, goal; /* In cells. */
} coarse_query;

typedef struct coarse_route {
    const coarse_point *points; /* They last until the next search. */
    int32_t count;
    bool reached; /* Else the route is short, and ends as near as the search came. */
    int32_t pops;
    int32_t length; /* In cells, roughly. */
} coarse_route;

coarse_route wc3loco__coarse_search(coarse_search *scratch, const coarse_query *query);

#endif
