/* war3map.w3r: a map's named regions. */
#ifndef WC3LOCO_FORMATS_W3R_H
#define WC3LOCO_FORMATS_W3R_H

#include "wc3loco/map.h"

typedef struct map_regions {
    wc3loco_map_region *items;
    size_t count;
    uint8_t *file; /* A copy, which holds their names. */
} map_regions;

/* Release them after a failure too. */
wc3loco_status wc3loco__read_w3r(wc3loco_bytes bytes, const wc3loco_allocator *allocator, map_regions *regions,
                                 wc3loco_error *error);

/* Leaves none. */
void wc3loco__release_regions(const wc3loco_allocator *allocator, map_regions *regions);

#endif
