/* How near a body can get to a goal. */
#ifndef WC3LOCO_ROUTING_REACH_H
#define WC3LOCO_ROUTING_REACH_H

#include "pathing/space.h"

/* The nearest place where the body can be, however far away. Fails with WC3LOCO_NO_ROOM. */
wc3loco_status wc3loco__find_destination(const space *room, vec2 point, vec2 *destination);

/* The goal's cell if it connects to `from`, which must fit. Else the cell that does whose centre is nearest to the
 * goal; ties go south, then west. The regions must be prepared. */
cell wc3loco__closest_reachable(const fit_plane *fit, cell from, vec2 goal);

/* The same between points: *end is the goal itself if that can be reached, and then the answer is true. */
bool wc3loco__reach_towards(const fit_plane *fit, vec2 from, vec2 goal, vec2 *end);

#endif
