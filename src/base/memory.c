#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *wc3loco__allocate(const wc3loco_allocator *allocator, size_t count, size_t item_size)
{
    if (count > SIZE_MAX / item_size)
        return NULL;
    const size_t size = count == 0 ? 1 : count * item_size;
    if (!allocator->allocate)
        return calloc(1, size);
    void *memory = allocator->allocate(allocator->user_data, size);
    return memory ? memset(memory, 0, size) : NULL;
}

void *wc3loco__duplicate(const wc3loco_allocator *allocator, const void *items, size_t count, size_t item_size)
{
    if (count == 0 || count > SIZE_MAX / item_size)
        return wc3loco__allocate(allocator, count, item_size);
    const size_t size = count * item_size;
    void *copy = allocator->allocate ? allocator->allocate(allocator->user_data, size) : malloc(size);
    return copy ? memcpy(copy, items, size) : NULL;
}

void wc3loco__release(const wc3loco_allocator *allocator, void *memory)
{
    if (!allocator->release)
        free(memory);
    else if (memory)
        allocator->release(allocator->user_data, memory);
}

wc3loco_status wc3loco__grow(const wc3loco_allocator *allocator, void *array_address, size_t *capacity, size_t needed,
                             size_t item_size)
{
    const size_t doubled = *capacity < 4 ? 8 : 2 * *capacity;
    const size_t count = needed > doubled ? needed : doubled;
    void *grown = wc3loco__allocate(allocator, count, item_size);
    if (!grown)
        return WC3LOCO_OUT_OF_MEMORY;
    /* The array's pointer has its own type, so it is read and written as bytes. */
    void *old = NULL;
    memcpy(&old, array_address, sizeof old);
    if (old)
        memcpy(grown, old, *capacity * item_size);
    wc3loco__release(allocator, old);
    memcpy(array_address, &grown, sizeof grown);
    *capacity = count;
    return WC3LOCO_OK;
}
