/* Generational ids. The owner keeps its items in an array of its own, indexed by slot. */
#ifndef WC3LOCO_BASE_POOL_H
#define WC3LOCO_BASE_POOL_H

#include "base/slot_set.h"

/* The lowest free slot is always taken next, so the generations are the whole state. A zeroed pool is empty. */
typedef struct pool {
    uint32_t *generations; /* Odd while the slot is in use. */
    size_t capacity;
    slot_set free_slots; /* Below `used`. */
    uint32_t used;       /* Slots that have ever been taken. */
    uint32_t count;      /* Slots in use. */
} pool;

/* Makes sure that `more` slots can be taken. Items are then needed for the slots below pool_slots_needed(). */
wc3loco_status wc3loco__pool_reserve(pool *ids, const wc3loco_allocator *allocator, uint32_t more, uint32_t limit);
uint32_t wc3loco__pool_take(pool *ids);
void wc3loco__pool_give_back(pool *ids, uint32_t slot);

/* For restoring. Any reserved slot up to `used` can be given a generation, and so come into use or be free. */
wc3loco_status wc3loco__pool_reserve_slots(pool *ids, const wc3loco_allocator *allocator, size_t slots);
void wc3loco__pool_put(pool *ids, uint32_t slot, uint32_t generation);
void wc3loco__pool_drop_last(pool *ids);

void wc3loco__pool_free(pool *ids, const wc3loco_allocator *allocator);

/* Moves an id on to the next one in use; generation 0 starts at the first. False after the last. */
bool wc3loco__pool_next(const pool *ids, uint32_t *slot, uint32_t *generation);

static inline size_t pool_slots_needed(const pool *ids, uint32_t more)
{
    return ids->count + more > ids->used ? ids->count + more : ids->used;
}

static inline uint32_t pool_next_free(const pool *ids)
{
    return ids->count < ids->used ? slot_set_next(&ids->free_slots, 0) : ids->used;
}

static inline bool pool_in_use(const pool *ids, uint32_t slot)
{
    return slot < ids->used && ids->generations[slot] % 2 == 1;
}

static inline bool pool_has(const pool *ids, uint32_t slot, uint32_t generation)
{
    return pool_in_use(ids, slot) && ids->generations[slot] == generation;
}

/* Moves *slot up to the first in use, itself included. False if there is none. */
static inline bool seek_in_use(const pool *ids, uint32_t *slot)
{
    while (*slot < ids->used && !pool_in_use(ids, *slot))
        ++*slot;
    return *slot < ids->used;
}

#endif
