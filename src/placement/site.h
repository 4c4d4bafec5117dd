/* Where a building may go. */
#ifndef WC3LOCO_PLACEMENT_SITE_H
#define WC3LOCO_PLACEMENT_SITE_H

#include "pathing/grid.h"
#include "pathing/space.h"
#include "wc3loco/placement.h"

/* The centre that a building or an item takes when it is put at a valid point. Its texture need not be valid. */
vec2 wc3loco__snap_site(const frame *map, const wc3loco_build_def *def, vec2 point);

typedef struct site_fault {
    wc3loco_refusal refusal;
    cell at;
    uint32_t blocker; /* A unit's slot, or NO_SLOT. */
} site_fault;

/* The first cell, from the south and then from the west, that keeps `shape` off the grid. `builder` may be NO_SLOT. */
site_fault wc3loco__find_site_fault(const grid *live, const occupancy *units, const wc3loco_build_def *def,
                                    const stamp *shape, uint32_t builder);

/* The legal site nearest to the def's position, among those of the cells round it. `anywhere` has every cell of the
 * map, and names the units and the builder. False if there is none. */
bool wc3loco__find_nearest_site(const grid *live, const space *anywhere, const wc3loco_build_def *def, stamp shape,
                                int32_t rings, vec2 *position);

#endif
