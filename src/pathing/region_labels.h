/* What a fit plane keeps of its regions: their graph, and the blocks where that is out of date. */
#ifndef WC3LOCO_PATHING_REGION_LABELS_H
#define WC3LOCO_PATHING_REGION_LABELS_H

#include "pathing/components.h"

/* A zeroed struct has no labels yet. */
typedef struct regions {
    component_graph graph;
    uint32_t *stale; /* The blocks that have changed since they were cut. */
    int32_t stale_count;
    bool *is_stale;
} regions;

/* Gives a zeroed struct an empty graph, with every block stale. */
wc3loco_status wc3loco__regions_start(regions *labels, const wc3loco_allocator *allocator, const frame *map);

/* Notes that the fit bits of some cells have changed. It never allocates. */
void wc3loco__regions_touch(regions *labels, cell_rect changed);
void wc3loco__regions_free(regions *labels, const wc3loco_allocator *allocator);

#endif
