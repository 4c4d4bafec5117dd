/* Where a building may go. */
#ifndef WC3LOCO_PLACEMENT_SITE_H
#define WC3LOCO_PLACEMENT_SITE_H

#include "pathing/grid.h"
#include "pathing/occupancy.h"
#include "wc3loco/placement.h"

/* The centre that a building or an item takes. Its position must be valid; its texture need not be. */
vec2 wc3loco__snap_site(const frame *map, const wc3loco_build_def *def);

typedef struct site_fault {
    wc3loco_refusal refusal;
    cell at;
    uint32_t blocker; /* A unit's slot, or NO_SLOT. */
} site_fault;

/* The first cell, from the south and then from the west, that keeps `shape` off the grid. `builder` may be NO_SLOT. */
site_fault wc3loco__find_site_fault(const grid *live, const occupancy *units, const wc3loco_build_def *def,
                                    const stamp *shape, uint32_t builder);

#endif
