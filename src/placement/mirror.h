/* Mirror Image: where each body of a cast lands. */
#ifndef WC3LOCO_PLACEMENT_MIRROR_H
#define WC3LOCO_PLACEMENT_MIRROR_H

#include "placement/rings.h"

/* The def must be valid, and `room` must be that of its body and filter. */
void wc3loco__plan_mirror(const space *room, const wc3loco_terrain *terrain, const wc3loco_rules *rules,
                          const wc3loco_mirror_def *def, wc3loco_mirror *mirror);

#endif
