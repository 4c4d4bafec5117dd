/* How near a body can get to a goal. */
#ifndef WC3LOCO_ROUTING_REACH_H
#define WC3LOCO_ROUTING_REACH_H

#include "pathing/fit_plane.h"

/* The goal's cell if it connects to `from`, which must fit. Else the cell that does whose centre is nearest to the
 * goal; ties go south, then west. The regions must be prepared. */
cell wc3loco__closest_reachable(const fit_plane *fit, cell from, vec2 goal);

#endif
