/* Takes slots in any order, and gives each back once, lowest first. It costs by what it holds. */
#ifndef WC3LOCO_BASE_SLOT_SORTER_H
#define WC3LOCO_BASE_SLOT_SORTER_H

#include "base/result.h"
#include "base/slot_set.h"

/* A zeroed struct is empty. */
typedef struct slot_sorter {
    slot_set slots;
    slot_set words; /* Those of `slots` that are not 0. */
} slot_sorter;

static inline wc3loco_status sorter_reserve(slot_sorter *sorter, const wc3loco_allocator *allocator, size_t slots)
{
    TRY(slot_set_reserve(&sorter->slots, allocator, slots));
    return slot_set_reserve(&sorter->words, allocator, sorter->slots.capacity);
}

static inline void sorter_free(slot_sorter *sorter, const wc3loco_allocator *allocator)
{
    slot_set_free(&sorter->slots, allocator);
    slot_set_free(&sorter->words, allocator);
}

/* It takes no branch. */
static inline void sorter_add_if(slot_sorter *sorter, uint32_t slot, bool wanted)
{
    const uint32_t word = slot / WORD_BITS;
    sorter->slots.words[word] |= (uint64_t)wanted << slot % WORD_BITS;
    sorter->words.words[word / WORD_BITS] |= (uint64_t)wanted << word % WORD_BITS;
}

/* Removes the lowest slot, which is `from` or more. NO_SLOT if there is none. */
static inline uint32_t sorter_take(slot_sorter *sorter, uint32_t from)
{
    const uint32_t word = slot_set_next(&sorter->words, from / WORD_BITS);
    if (word == NO_SLOT)
        return NO_SLOT;
    const uint64_t slots = sorter->slots.words[word];
    sorter->slots.words[word] = slots & (slots - 1);
    sorter->words.words[word / WORD_BITS] ^= (uint64_t)((slots & (slots - 1)) == 0) << word % WORD_BITS;
    return word * WORD_BITS + (uint32_t)lowest_bit(slots);
}

/* Empties the sorter. */
#define TAKE_EACH_SLOT(slot, sorter)                                                                                   \
    for (uint32_t slot = sorter_take(sorter, 0); (slot) != NO_SLOT; (slot) = sorter_take(sorter, slot))

#endif
