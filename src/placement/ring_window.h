/* A head start for the ring search. */
#ifndef WC3LOCO_PLACEMENT_RING_WINDOW_H
#define WC3LOCO_PLACEMENT_RING_WINDOW_H

#include "placement/ring_search.h"
#include "terrain/terrain.h"

/* A search round one cell that has already passed the rings with no place, at the cost of two rows for each.
 * With a terrain, only places on that cliff level count. */
ring_search wc3loco__rings_with_room(const space *room, const wc3loco_terrain *terrain, int32_t level, cell at,
                                     int32_t rings);

#endif
