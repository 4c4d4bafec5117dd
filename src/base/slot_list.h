/* A list of slots, with room made in advance. */
#ifndef WC3LOCO_BASE_SLOT_LIST_H
#define WC3LOCO_BASE_SLOT_LIST_H

#include "base/memory.h"

typedef struct slot_list {
    uint32_t *slots;
    uint32_t count;
    size_t capacity;
} slot_list;

static inline wc3loco_status slot_list_reserve(slot_list *list, const wc3loco_allocator *allocator, size_t slots)
{
    return RESERVE(allocator, list->slots, list->capacity, slots);
}

/* It takes no branch, so there must be room whether or not the slot is wanted. */
static inline void slot_list_add_if(slot_list *list, uint32_t slot, bool wanted)
{
    list->slots[list->count] = slot;
    list->count += wanted;
}

#endif
