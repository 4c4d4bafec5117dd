#include "base/sort.h"

static void sink(uint64_t *heap, size_t count, size_t at, uint64_t key)
{
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] <= key)
            break;
        heap[at] = heap[child];
    }
    heap[at] = key;
}

void wc3loco__sort_keys(uint64_t *keys, size_t count)
{
    for (size_t at = count / 2; at-- > 0;)
        sink(keys, count, at, keys[at]);
    while (count-- > 1) {
        const uint64_t last = keys[count];
        keys[count] = keys[0];
        sink(keys, count, 0, last);
    }
}
