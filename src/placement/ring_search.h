/* The one ring search. It yields the cells where a body can be, ring by ring, in the game's order. */
#ifndef WC3LOCO_PLACEMENT_RING_SEARCH_H
#define WC3LOCO_PLACEMENT_RING_SEARCH_H

#include "pathing/space.h"

/* Ring r is the border of the core grown by r. It starts one cell east of its south-west corner and runs
 * anticlockwise. */
typedef struct ring_search {
    const space *room;
    cell_rect core;
    int32_t ring, last_ring; /* Lower last_ring at any time to stop sooner. */
    int32_t side;            /* 0 to 3: south, east, north, west. */
    int32_t line;            /* The side's row or column. */
    int32_t low, high;       /* What is left of the side, on the map. */
    int32_t word_start;
    uint64_t word; /* Cells from word_start that are still to be yielded. */
} ring_search;

/* Searches rings 1 to last_ring. */
ring_search wc3loco__rings_round(const space *room, cell_rect core, int32_t last_ring);

/* False when none is left. `search->ring` is the ring of the cell found. */
bool wc3loco__rings_next(ring_search *search, cell *found);

#endif
