#include "base/pool.h"

#include "base/result.h"

wc3loco_status wc3loco__pool_reserve(pool *ids, const wc3loco_allocator *allocator, uint32_t more, uint32_t limit)
{
    if (more > limit - ids->count)
        return WC3LOCO_LIMIT_EXCEEDED;
    const size_t needed = pool_slots_needed(ids, more);
    TRY(RESERVE(allocator, ids->generations, ids->capacity, needed));
    return slot_set_reserve(&ids->free_slots, allocator, needed);
}

uint32_t wc3loco__pool_take(pool *ids)
{
    const uint32_t slot = ids->count < ids->used ? slot_set_next(&ids->free_slots, 0) : ids->used++;
    slot_set_put(&ids->free_slots, slot, false);
    ids->generations[slot]++;
    ids->count++;
    return slot;
}

void wc3loco__pool_give_back(pool *ids, uint32_t slot)
{
    slot_set_put(&ids->free_slots, slot, true);
    ids->generations[slot]++;
    ids->count--;
}

void wc3loco__pool_free(pool *ids, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, ids->generations);
    slot_set_free(&ids->free_slots, allocator);
}

bool wc3loco__pool_next(const pool *ids, uint32_t *slot, uint32_t *generation)
{
    for (uint64_t next = *generation == 0 ? 0 : (uint64_t)*slot + 1; next < ids->used; next++) {
        if (pool_in_use(ids, (uint32_t)next)) {
            *slot = (uint32_t)next;
            *generation = ids->generations[next];
            return true;
        }
    }
    return false;
}
