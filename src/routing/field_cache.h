/* The fields that a host has asked for: a queue of goals, one field being built, and the finished ones. */
#ifndef WC3LOCO_ROUTING_FIELD_CACHE_H
#define WC3LOCO_ROUTING_FIELD_CACHE_H

#include "routing/field.h"
#include "wc3loco/routing.h"

enum { MAX_QUEUED_FIELDS = 4096 };

typedef struct field_key {
    const fit_plane *fit;
    cell goal;
} field_key;

typedef struct cached_field {
    field_key key;
    uint64_t version;    /* Of the plane that it was built on. */
    uint64_t last_asked; /* On the cache's clock. */
    uint32_t generation; /* 0 in an empty slot. */
    field flow;
} cached_field;

typedef struct field_cache {
    field_key *queue; /* Oldest first. */
    size_t queued, queue_capacity;

    field next; /* That of the first in the queue, once `started`. It inherits the memory of a dropped field. */
    bool started;
    uint64_t next_version;
    int32_t saved_work;

    cached_field *slots;
    size_t slot_count, slot_capacity;
    size_t bytes, byte_limit;
    uint64_t clock;
    uint32_t last_generation;
} field_cache;

void wc3loco__field_cache_free(field_cache *cache, const wc3loco_allocator *allocator);

/* These three behave as their public calls do. */
wc3loco_status wc3loco__field_cache_request(field_cache *cache, const wc3loco_allocator *allocator, field_key key,
                                            wc3loco_field_id *id);
wc3loco_status wc3loco__field_cache_advance(field_cache *cache, const wc3loco_allocator *allocator, int32_t max_work);
void wc3loco__field_cache_resize(field_cache *cache, const wc3loco_allocator *allocator, size_t bytes);

/* Null for a stale id. */
const cached_field *wc3loco__field_cache_find(const field_cache *cache, wc3loco_field_id id);

#endif
