/* The host's own search and field cache. Units never use them. */
#ifndef WC3LOCO_ROUTING_ROUTER_H
#define WC3LOCO_ROUTING_ROUTER_H

#include "wc3loco/routing.h"

typedef struct router {
    wc3loco_allocator allocator;
} router;

/* It allocates nothing. */
void wc3loco__router_init(router *routes, const wc3loco_allocator *allocator);
void wc3loco__router_free(router *routes);

#endif
