/* The host's own search and field cache. Units never use them. */
#ifndef WC3LOCO_ROUTING_ROUTER_H
#define WC3LOCO_ROUTING_ROUTER_H

#include "routing/breach.h"
#include "routing/field_cache.h"
#include "routing/path_query.h"

typedef struct router {
    wc3loco_allocator allocator;
    path_query path;
    breach_query breach;
    field_cache fields;
} router;

/* It allocates nothing. */
void wc3loco__router_init(router *routes, const wc3loco_allocator *allocator);
void wc3loco__router_free(router *routes);

/* For a world that takes the place of another: it keeps the cache's size, and repeats none of the old field ids. */
void wc3loco__router_succeed(router *routes, const router *old);

#endif
