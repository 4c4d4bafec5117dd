/* How near a body can get to a goal. */
#ifndef WC3LOCO_ROUTING_REACH_H
#define WC3LOCO_ROUTING_REACH_H

#include "pathing/gates.h"
#include "pathing/space.h"

/* The nearest place where the body can be, however far away. Fails with WC3LOCO_NO_ROOM. */
wc3loco_status wc3loco__find_destination(const space *room, vec2 point, vec2 *destination);

/* As wc3loco__connected(), but through gates too, and so one way. Here and below, the regions must be prepared. */
bool wc3loco__can_reach(fit_plane *fit, const gates *links, cell from, cell to);

/* False if no way through a gate can be shorter than an unhindered walk. The body must fit at both cells. */
bool wc3loco__gates_may_shorten(fit_plane *fit, const gates *links, cell from, cell to);

/* The goal's cell if it can be reached from `from`, which must fit. Else the cell that can whose centre is nearest to
 * the goal; ties go south, then west. */
cell wc3loco__closest_through_gates(fit_plane *fit, const gates *links, cell from, vec2 goal);

/* The same between points: *end is the goal itself if that can be reached, and then the answer is true. */
bool wc3loco__reach_towards(fit_plane *fit, const gates *links, vec2 from, vec2 goal, vec2 *end);

#endif
