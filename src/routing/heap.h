/* A binary heap of distinct keys, least first. Its owner reserves the room. */
#ifndef WC3LOCO_ROUTING_HEAP_H
#define WC3LOCO_ROUTING_HEAP_H

#include <stddef.h>
#include <stdint.h>

typedef struct heap {
    uint64_t *keys;
    size_t count, capacity;
} heap;

static inline void heap_raise(heap *queue, size_t slot, uint64_t key)
{
    for (; slot > 0 && key < queue->keys[(slot - 1) / 2]; slot = (slot - 1) / 2)
        queue->keys[slot] = queue->keys[(slot - 1) / 2];
    queue->keys[slot] = key;
}

static inline void heap_push(heap *queue, uint64_t key)
{
    heap_raise(queue, queue->count++, key);
}

/* The gap sinks to a leaf before the last key fills it, which leaves no branch to mispredict on the way down. */
static inline uint64_t heap_pop(heap *queue)
{
    uint64_t *keys = queue->keys;
    const uint64_t least = keys[0];
    const size_t count = --queue->count;
    size_t gap = 0;
    for (size_t child = 1; child < count; child = 2 * gap + 1) {
        child += keys[child + 1] < keys[child];
        keys[gap] = keys[child];
        gap = child;
    }
    heap_raise(queue, gap, keys[count]);
    return least;
}

#endif
