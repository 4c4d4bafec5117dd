/* Occupancy in the self-check. A snapshot holds none of it: it follows from the units. */
#ifndef WC3LOCO_PATHING_OCCUPANCY_STATE_H
#define WC3LOCO_PATHING_OCCUPANCY_STATE_H

#include "pathing/occupancy.h"

/* How the two differ, or null. */
const char *wc3loco__occupancy_fault(const occupancy *kept, const occupancy *rebuilt);

#endif
