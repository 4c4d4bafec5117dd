/* An allocator that keeps count, and can be told to fail. */
#ifndef LEDGER_H
#define LEDGER_H

#include <stdlib.h>

#include "wc3loco/base.h"

typedef struct ledger {
    size_t calls, blocks, bytes;
    size_t failing_call; /* The one, counted from 1, that gets no memory; 0 for none. */
} ledger;

typedef union ledger_entry {
    size_t size;
    max_align_t alignment;
} ledger_entry;

static inline void *ledger_allocate(void *user_data, size_t size)
{
    ledger *book = user_data;
    ledger_entry *entry = ++book->calls == book->failing_call ? NULL : malloc(sizeof *entry + size);
    if (!entry)
        return NULL;
    entry->size = size;
    book->blocks++;
    book->bytes += size;
    return entry + 1;
}

static inline void ledger_release(void *user_data, void *memory)
{
    ledger *book = user_data;
    ledger_entry *entry = (ledger_entry *)memory - 1;
    book->blocks--;
    book->bytes -= entry->size;
    free(entry);
}

static inline wc3loco_allocator ledger_allocator(ledger *book)
{
    return (wc3loco_allocator){ledger_allocate, ledger_release, book};
}

#endif
