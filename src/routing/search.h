/* The shortest route between two cells: A* over jump points, on a budget of work. */
#ifndef WC3LOCO_ROUTING_SEARCH_H
#define WC3LOCO_ROUTING_SEARCH_H

#include "routing/search_nodes.h"

/* Counts *work down, and pauses when less than 300 may be left. How the work is sliced does not change the route. If
 * the plane changes between calls the search still ends, but its route may be blocked. */
search_state wc3loco__search_run(search *finder, const fit_plane *fit, int32_t *work);

#endif
