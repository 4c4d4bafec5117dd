/* Pulling a route straight. */
#ifndef WC3LOCO_ROUTING_SMOOTH_H
#define WC3LOCO_ROUTING_SMOOTH_H

#include "pathing/space.h"

/* Writes the waypoints that follow `from`, which lies in the first corner's cell, and returns their number. Each leg
 * is a clear line, and turns move in to the obstacles that cause them. Once *work runs out, the remaining corners are
 * copied as they are. *complete says whether the last corner was written, as it is whenever `capacity` >= `count`. */
int32_t wc3loco__pull_straight(const space *room, vec2 from, const cell *corners, int32_t count, cell *out,
                               int32_t capacity, bool *complete, int32_t *work);

#endif
