#include "routing/router.h"

enum { DEFAULT_CACHE_BYTES = 8 << 20 };

void wc3loco__router_init(router *routes, const wc3loco_allocator *allocator)
{
    *routes = (router){.allocator = *allocator, .fields.byte_limit = DEFAULT_CACHE_BYTES};
}

void wc3loco__router_free(router *routes)
{
    wc3loco__path_query_free(&routes->path, &routes->allocator);
    wc3loco__breach_query_free(&routes->breach, &routes->allocator);
    wc3loco__field_cache_free(&routes->fields, &routes->allocator);
}

void wc3loco__router_succeed(router *routes, const router *old)
{
    routes->fields.byte_limit = old->fields.byte_limit;
    routes->fields.last_generation = old->fields.last_generation;
}
