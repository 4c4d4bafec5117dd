/* Region labels: which cells of a fit plane connect. */
#ifndef WC3LOCO_PATHING_REGIONS_H
#define WC3LOCO_PATHING_REGIONS_H

#include "base/bitplane.h"

/* A zeroed struct has no labels yet. */
typedef struct regions {
    bool labelled;
} regions;

/* Notes that the fit bits of some cells have changed. It never allocates. */
void wc3loco__regions_touch(regions *labels, cell_rect changed);
void wc3loco__regions_free(regions *labels, const wc3loco_allocator *allocator);

#endif
