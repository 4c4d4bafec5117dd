/* How much room a body has to move in, with the units near it as walls. */
#ifndef WC3LOCO_PLACEMENT_POCKETS_H
#define WC3LOCO_PLACEMENT_POCKETS_H

#include "pathing/space.h"

/* The cells that the body can walk to from one where it can be. Units count only if they shut it in within about 31
 * cells. The regions must be prepared. */
int32_t wc3loco__places_in_reach(const space *room, cell from);

#endif
