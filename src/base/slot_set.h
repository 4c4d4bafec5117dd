/* A set of slots that is walked in rising order, so that no result depends on how it was filled. */
#ifndef WC3LOCO_BASE_SLOT_SET_H
#define WC3LOCO_BASE_SLOT_SET_H

#include "base/bits.h"
#include "base/memory.h"

#define NO_SLOT UINT32_MAX

typedef struct slot_set {
    uint64_t *words;
    size_t capacity; /* Words. */
} slot_set;

static inline wc3loco_status slot_set_reserve(slot_set *set, const wc3loco_allocator *allocator, size_t slots)
{
    return RESERVE(allocator, set->words, set->capacity, (slots + WORD_BITS - 1) / WORD_BITS);
}

static inline void slot_set_free(slot_set *set, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, set->words);
}

static inline bool slot_set_has(const slot_set *set, uint32_t slot)
{
    return slot / WORD_BITS < set->capacity && (set->words[slot / WORD_BITS] >> slot % WORD_BITS & 1);
}

static inline void slot_set_put(slot_set *set, uint32_t slot, bool member)
{
    const uint64_t bit = UINT64_C(1) << slot % WORD_BITS;
    uint64_t *word = &set->words[slot / WORD_BITS];
    *word = member ? *word | bit : *word & ~bit;
}

/* The lowest member that is `from` or more, or NO_SLOT. */
static inline uint32_t slot_set_next(const slot_set *set, uint32_t from)
{
    uint64_t unvisited = UINT64_MAX << from % WORD_BITS;
    for (uint32_t index = from / WORD_BITS; index < set->capacity; index++, unvisited = UINT64_MAX) {
        const uint64_t members = set->words[index] & unvisited;
        if (members)
            return index * WORD_BITS + (uint32_t)lowest_bit(members);
    }
    return NO_SLOT;
}

/* The set may change during the loop. */
#define FOR_EACH_SLOT(slot, set)                                                                                       \
    for (uint32_t slot = slot_set_next(set, 0); (slot) != NO_SLOT; (slot) = slot_set_next(set, (slot) + 1))

#endif
