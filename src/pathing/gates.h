/* Way gates: one-way links with ids. */
#ifndef WC3LOCO_PATHING_GATES_H
#define WC3LOCO_PATHING_GATES_H

#include "base/cells.h"
#include "base/pool.h"
#include "wc3loco/gates.h"

typedef struct gate_record {
    wc3loco_gate_def def;
    cell_rect entry; /* On the map, and so perhaps empty. */
} gate_record;

/* A zeroed struct is empty. */
typedef struct gates {
    pool ids;
    gate_record *items;
    size_t capacity;
    int32_t enabled_count;
    uint64_t revision; /* Counts each gate that comes on or goes off. It is saved, so it may shape what units do. */
} gates;

/* For questions about walking alone. */
#define NO_GATES (&(const gates){0})

/* The def must be valid. */
wc3loco_status wc3loco__gates_add(gates *all, const wc3loco_allocator *allocator, const frame *map,
                                  const wc3loco_gate_def *def, wc3loco_gate_id *id);
void wc3loco__gates_remove(gates *all, uint32_t slot);
void wc3loco__gates_enable(gates *all, uint32_t slot, bool enabled);
void wc3loco__gates_free(gates *all, const wc3loco_allocator *allocator);

/* Fills a slot that is in use and holds no enabled gate. */
void wc3loco__gates_put(gates *all, uint32_t slot, const frame *map, const wc3loco_gate_def *def);

/* Null for a stale id. */
static inline const gate_record *gates_find(const gates *all, wc3loco_gate_id id)
{
    return pool_has(&all->ids, id.slot, id.generation) ? &all->items[id.slot] : NULL;
}

#endif
