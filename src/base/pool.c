#include "base/pool.h"

#include "base/result.h"

wc3loco_status wc3loco__pool_reserve_slots(pool *ids, const wc3loco_allocator *allocator, size_t slots)
{
    TRY(RESERVE(allocator, ids->generations, ids->capacity, slots));
    return slot_set_reserve(&ids->free_slots, allocator, slots);
}

wc3loco_status wc3loco__pool_reserve(pool *ids, const wc3loco_allocator *allocator, uint32_t more, uint32_t limit)
{
    if (more > limit - ids->count)
        return WC3LOCO_LIMIT_EXCEEDED;
    return wc3loco__pool_reserve_slots(ids, allocator, pool_slots_needed(ids, more));
}

void wc3loco__pool_put(pool *ids, uint32_t slot, uint32_t generation)
{
    ids->count -= pool_in_use(ids, slot);
    ids->used += slot == ids->used;
    ids->generations[slot] = generation;
    ids->count += pool_in_use(ids, slot);
    slot_set_put(&ids->free_slots, slot, !pool_in_use(ids, slot));
}

void wc3loco__pool_drop_last(pool *ids)
{
    wc3loco__pool_put(ids, ids->used - 1, 0);
    slot_set_put(&ids->free_slots, --ids->used, false);
}

uint32_t wc3loco__pool_take(pool *ids)
{
    const uint32_t slot = pool_next_free(ids);
    wc3loco__pool_put(ids, slot, ids->generations[slot] + 1);
    return slot;
}

void wc3loco__pool_give_back(pool *ids, uint32_t slot)
{
    wc3loco__pool_put(ids, slot, ids->generations[slot] + 1);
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
