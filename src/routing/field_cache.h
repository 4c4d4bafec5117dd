/* The fields that a host has asked for: a queue of goals, one field being built, and the finished ones. */
#ifndef WC3LOCO_ROUTING_FIELD_CACHE_H
#define WC3LOCO_ROUTING_FIELD_CACHE_H

#include "routing/field.h"
#include "wc3loco/routing.h"

enum { MAX_QUEUED_FIELDS = 4096 };

typedef struct field_key {
    fit_plane *fit;
    cell goal;
} field_key;

/* What a field was built on. */
typedef struct field_basis {
    uint64_t plane_version, gate_revision;
} field_basis;

typedef struct cached_field {
    field_key key;
    field_basis basis;
    uint64_t last_asked; /* On the cache's clock. */
    uint32_t generation; /* 0 in an empty slot. */
    field flow;
} cached_field;

typedef struct field_cache {
    field_key *queue; /* Oldest first. */
    size_t queued, queue_capacity;

    field next; /* That of the first in the queue, once `started`. It inherits the memory of a dropped field. */
    bool started;
    field_basis next_basis;
    int32_t saved_work;

    cached_field *slots;
    size_t slot_count, slot_capacity;
    size_t bytes, byte_limit;
    uint64_t clock;
    uint32_t last_generation;
} field_cache;

void wc3loco__field_cache_free(field_cache *cache, const wc3loco_allocator *allocator);

/* These three behave as their public calls do. */
wc3loco_status wc3loco__field_cache_request(field_cache *cache, const wc3loco_allocator *allocator, const gates *links,
                                            field_key key, wc3loco_field_id *id);
wc3loco_status wc3loco__field_cache_advance(field_cache *cache, const wc3loco_allocator *allocator, const gates *links,
                                            int32_t max_work);
void wc3loco__field_cache_resize(field_cache *cache, const wc3loco_allocator *allocator, const gates *links,
                                 size_t bytes);

/* Null for a stale id. */
const cached_field *wc3loco__field_cache_find(const field_cache *cache, const gates *links, wc3loco_field_id id);

#endif
