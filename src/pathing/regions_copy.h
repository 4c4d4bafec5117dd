/* Copies region labels, which is several times as fast as cutting them again. */
#ifndef WC3LOCO_PATHING_REGIONS_COPY_H
#define WC3LOCO_PATHING_REGIONS_COPY_H

#include "pathing/region_labels.h"

/* Fills a zeroed struct, which the caller frees even after a failure. It takes only the room that is in use. */
wc3loco_status wc3loco__regions_copy(regions *labels, const wc3loco_allocator *allocator, const regions *source);

#endif
