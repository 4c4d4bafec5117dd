/* A unit's search: exact while that is cheap, and then guided by the region graph.
 *
 * Guided, it finds a chain of portals to the goal, and joins every few of them by a short search. Pulled straight, the
 * route is a little longer than the shortest. Where a gate could beat the chain, the search is exact after all, so
 * that each jump brings the goal nearer and a unit that plans again after it can never go round in a circle. */
#ifndef WC3LOCO_ROUTING_GUIDED_SEARCH_H
#define WC3LOCO_ROUTING_GUIDED_SEARCH_H

#include "routing/search.h"

typedef enum guide_phase {
    GUIDE_TRYING,  /* `fine` runs from end to end, until its patience is spent. */
    GUIDE_COARSE,  /* `coarse` runs from the goal back to the start, so that its parents lead forwards. */
    GUIDE_JOINING, /* `fine` runs from the last corner to a portal. */
    GUIDE_EXACT    /* `fine` runs from end to end. */
} guide_phase;

/* A zeroed struct is valid. */
typedef struct guided_search {
    guide_phase phase;
    int32_t patience;
    search fine, coarse;
    uint32_t portal; /* The node of `coarse` that `fine` is joining. */
    cell *corners;   /* Of what is joined so far. */
    size_t corner_count, corner_capacity;
    size_t most_fine_nodes, most_coarse_nodes; /* As last reserved. Unlike the capacities, these have no history. */
} guided_search;

/* As wc3loco__search_reserve(). It must come between loading a search and running it. */
wc3loco_status wc3loco__guided_reserve(guided_search *guide, const wc3loco_allocator *allocator, const gates *links,
                                       int32_t work, bool resuming);
void wc3loco__guided_free(guided_search *guide, const wc3loco_allocator *allocator);

/* The body must fit at both cells. Here and while it runs, the regions must be prepared. An overlay may lie
 * on the plane: the route keeps out of it, and the search is exhausted only if there is no way. */
void wc3loco__guided_begin(guided_search *guide, fit_plane *fit, const gates *links, cell start, cell goal);

/* Counts *work down, and pauses when less than 1,000 may be left. If the plane changes between
 * calls the search still ends, but its route may be blocked. */
search_state wc3loco__guided_run(guided_search *guide, const fit_plane *fit, int32_t *work);

/* The corners of the route up to its first jump or, if it is not found, towards the nearest place seen. They last until
 * the next call on this search. */
int32_t wc3loco__guided_corners(guided_search *guide, const cell **corners, gate_hop *hop);

#endif
