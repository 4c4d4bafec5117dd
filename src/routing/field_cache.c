#include "routing/field_cache.h"

#include <string.h>

#include "base/memory.h"
#include "base/result.h"
#include "routing/allowance.h"

/* Visits that memory is reserved for at a time: first enough for most whole fields, then a few more. */
enum { FIRST_VISITS = 1400, FURTHER_VISITS = 64 };

void wc3loco__field_cache_free(field_cache *cache, const wc3loco_allocator *allocator)
{
    for (size_t i = 0; i < cache->slot_count; i++)
        wc3loco__field_free(&cache->slots[i].flow, allocator);
    wc3loco__field_free(&cache->next, allocator);
    wc3loco__release(allocator, cache->slots);
    wc3loco__release(allocator, cache->queue);
    *cache = (field_cache){0};
}

static bool still_holds(field_basis basis, const fit_plane *fit, const gates *links)
{
    return basis.plane_version == fit->version && basis.gate_revision == links->revision;
}

static bool is_current(const cached_field *slot, const gates *links)
{
    return slot->generation != 0 && still_holds(slot->basis, slot->key.fit, links);
}

static bool same_key(field_key a, field_key b)
{
    return a.fit == b.fit && cell_equal(a.goal, b.goal);
}

const cached_field *wc3loco__field_cache_find(const field_cache *cache, const gates *links, wc3loco_field_id id)
{
    const cached_field *slot = id.slot < cache->slot_count ? &cache->slots[id.slot] : NULL;
    return slot && slot->generation == id.generation && is_current(slot, links) ? slot : NULL;
}

static wc3loco_status enqueue(field_cache *cache, const wc3loco_allocator *allocator, field_key key)
{
    for (size_t i = 0; i < cache->queued; i++)
        if (same_key(cache->queue[i], key))
            return WC3LOCO_OK;
    if (cache->queued == MAX_QUEUED_FIELDS)
        return WC3LOCO_LIMIT_EXCEEDED;
    TRY(RESERVE(allocator, cache->queue, cache->queue_capacity, cache->queued + 1));
    cache->queue[cache->queued++] = key;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__field_cache_request(field_cache *cache, const wc3loco_allocator *allocator, const gates *links,
                                            field_key key, wc3loco_field_id *id)
{
    for (uint32_t i = 0; i < cache->slot_count; i++) {
        cached_field *slot = &cache->slots[i];
        if (same_key(slot->key, key) && is_current(slot, links)) {
            slot->last_asked = ++cache->clock;
            *id = (wc3loco_field_id){i, slot->generation};
            return WC3LOCO_OK;
        }
    }
    TRY(enqueue(cache, allocator, key));
    *id = (wc3loco_field_id){0};
    return WC3LOCO_PENDING;
}

static void drop(field_cache *cache, const wc3loco_allocator *allocator, cached_field *slot)
{
    cache->bytes -= field_bytes(&slot->flow);
    if (cache->next.windows)
        wc3loco__field_free(&slot->flow, allocator);
    else
        cache->next = slot->flow;
    *slot = (cached_field){0};
}

/* Null if only the newest field is left. */
static cached_field *least_wanted(const field_cache *cache)
{
    cached_field *least = NULL;
    for (size_t i = 0; i < cache->slot_count; i++) {
        cached_field *slot = &cache->slots[i];
        if (slot->generation != 0 && slot->generation != cache->last_generation &&
            (!least || slot->last_asked < least->last_asked))
            least = slot;
    }
    return least;
}

static void trim(field_cache *cache, const wc3loco_allocator *allocator, const gates *links)
{
    for (size_t i = 0; i < cache->slot_count; i++)
        if (cache->slots[i].generation != 0 && !is_current(&cache->slots[i], links))
            drop(cache, allocator, &cache->slots[i]);
    for (cached_field *slot; cache->bytes > cache->byte_limit && (slot = least_wanted(cache)) != NULL;)
        drop(cache, allocator, slot);
}

void wc3loco__field_cache_resize(field_cache *cache, const wc3loco_allocator *allocator, const gates *links,
                                 size_t bytes)
{
    cache->byte_limit = bytes;
    if (bytes == 0)
        cache->last_generation++; /* So that none is the newest. */
    trim(cache, allocator, links);
    if (!cache->started)
        wc3loco__field_free(&cache->next, allocator);
}

static void dequeue(field_cache *cache)
{
    memmove(cache->queue, cache->queue + 1, --cache->queued * sizeof *cache->queue);
    cache->started = false;
}

static void keep_finished(field_cache *cache, const wc3loco_allocator *allocator, const gates *links)
{
    size_t empty = 0;
    while (empty < cache->slot_count && cache->slots[empty].generation != 0)
        empty++;
    cache->slot_count += empty == cache->slot_count;
    cache->last_generation += cache->last_generation == UINT32_MAX ? 2 : 1;
    cache->slots[empty] = (cached_field){.key = cache->queue[0],
                                         .basis = cache->next_basis,
                                         .last_asked = ++cache->clock,
                                         .generation = cache->last_generation,
                                         .flow = cache->next};
    cache->bytes += field_bytes(&cache->next);
    cache->next = (field){0};
    dequeue(cache);
    trim(cache, allocator, links);
}

static wc3loco_status build_slice(field_cache *cache, const wc3loco_allocator *allocator, const gates *links,
                                  int32_t *work)
{
    const field_key key = cache->queue[0];
    const frame *map = &key.fit->map;
    const bool resuming = cache->started && still_holds(cache->next_basis, key.fit, links);
    const int32_t windows = (map->width / WINDOW_PITCH + 1) * (map->height / WINDOW_PITCH + 1);
    const int32_t most = FIELD_VISIT_WORK * min_i32(windows, resuming ? FURTHER_VISITS : FIRST_VISITS);
    TRY(RESERVE(allocator, cache->slots, cache->slot_capacity, cache->slot_count + 1));
    TRY(wc3loco__field_reserve(&cache->next, allocator, map, most, resuming));
    TRY(wc3loco__field_reserve_gates(&cache->next, allocator, links));
    if (!resuming) {
        wc3loco__field_begin(&cache->next, key.goal);
        wc3loco__field_admit_gates(&cache->next, key.fit, links);
    }
    cache->started = true;
    cache->next_basis = (field_basis){key.fit->version, links->revision};
    int32_t slice = min_i32(*work, most);
    *work -= slice;
    if (wc3loco__field_run(&cache->next, key.fit, &slice))
        keep_finished(cache, allocator, links);
    *work += slice;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__field_cache_advance(field_cache *cache, const wc3loco_allocator *allocator, const gates *links,
                                            int32_t max_work)
{
    int32_t work = allowance(cache->saved_work, max_work);
    while (cache->queued > 0 && work >= FIELD_VISIT_WORK) {
        if (fit_has(cache->queue[0].fit, cache->queue[0].goal))
            TRY(build_slice(cache, allocator, links, &work));
        else
            dequeue(cache); /* Something stands on the goal now, so its askers will want another cell. */
    }
    cache->saved_work = cache->queued > 0 ? work : 0;
    return WC3LOCO_OK;
}
