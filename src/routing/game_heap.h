/* The heap of the game's two searches. Its order among equal keys decides which of two equal routes a unit takes. */
#ifndef WC3LOCO_ROUTING_GAME_HEAP_H
#define WC3LOCO_ROUTING_GAME_HEAP_H

#include <stdint.h>

typedef struct game_heap_entry {
    int32_t estimate; /* The entry is stale once its node has a lower one. */
    int32_t node;
} game_heap_entry;

/* A new entry rises past its equals. */
static inline void game_heap_push(game_heap_entry *entries, int32_t *count, game_heap_entry entry)
{
    int32_t slot = (*count)++;
    for (; slot > 0 && entries[(slot - 1) / 2].estimate >= entry.estimate; slot = (slot - 1) / 2)
        entries[slot] = entries[(slot - 1) / 2];
    entries[slot] = entry;
}

/* The last entry sinks towards the right of two equal children, and stops above its equals. */
static inline game_heap_entry game_heap_pop(game_heap_entry *entries, int32_t *count)
{
    const game_heap_entry first = entries[0];
    const int32_t left = --*count;
    const game_heap_entry last = entries[left];
    int32_t slot = 0;
    for (int32_t child = 1; child < left; child = 2 * slot + 1) {
        child += child + 1 < left && entries[child + 1].estimate <= entries[child].estimate;
        if (last.estimate <= entries[child].estimate)
            break;
        entries[slot] = entries[child];
        slot = child;
    }
    entries[slot] = last;
    return first;
}

#endif
