/* A copy of a fit plane with units closed into it, so that region labels know of them too. */
#ifndef WC3LOCO_ROUTING_CROWDED_PLANE_H
#define WC3LOCO_ROUTING_CROWDED_PLANE_H

#include "pathing/space.h"

/* Makes *copy, which starts as null, show the cells of a space. Only the cells that differ are touched. */
wc3loco_status wc3loco__copy_space(const space *room, const wc3loco_allocator *allocator, fit_plane **copy);

#endif
