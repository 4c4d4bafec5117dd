#include "routing/router.h"

void wc3loco__router_init(router *routes, const wc3loco_allocator *allocator)
{
    *routes = (router){.allocator = *allocator};
}

void wc3loco__router_free(router *routes)
{
    *routes = (router){0};
}
