/* Where a trained unit leaves its building. */
#ifndef WC3LOCO_PLACEMENT_EXITS_H
#define WC3LOCO_PLACEMENT_EXITS_H

#include "placement/rings.h"

/* The def must be valid, and `room` must be that of its body, with its regions prepared. */
wc3loco_place wc3loco__find_exit(const space *room, const wc3loco_terrain *terrain, const wc3loco_exit_def *def,
                                 int32_t rings);

#endif
