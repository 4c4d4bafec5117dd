/* Where to stand to be in range of something. */
#ifndef WC3LOCO_ROUTING_APPROACH_H
#define WC3LOCO_ROUTING_APPROACH_H

#include "pathing/space.h"
#include "pathing/stamp.h"
#include "wc3loco/routing.h"

/* The target is `shape` or, if that is null, the def's area. False if the body fits nowhere in range. */
bool wc3loco__find_approach(const space *room, const wc3loco_approach_def *def, const stamp *shape, vec2 *point);

#endif
