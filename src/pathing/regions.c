#include "pathing/regions.h"

void wc3loco__regions_touch(regions *labels, cell_rect changed)
{
    labels->labelled = labels->labelled && rect_is_empty(changed);
}

void wc3loco__regions_free(regions *labels, const wc3loco_allocator *allocator)
{
    (void)allocator;
    labels->labelled = false;
}
