#include "pathing/gates.h"

#include "base/result.h"

typedef struct cell_span {
    int32_t first, last;
} cell_span;

/* The cells along one axis whose centres lie from `low` to `high`, or else the one that holds their middle. */
static cell_span centres_between(float low, float high, float origin)
{
    const int64_t from = to_subcells(low, origin);
    const int64_t to = to_subcells(high, origin);
    const cell_span held = {(int32_t)((from + SUBCELLS / 2 - 1) >> SUBCELL_BITS),
                            (int32_t)((to - SUBCELLS / 2) >> SUBCELL_BITS)};
    const int32_t middle = (int32_t)((from + to) >> (SUBCELL_BITS + 1));
    return held.first <= held.last ? held : (cell_span){middle, middle};
}

void wc3loco__gates_put(gates *all, uint32_t slot, const frame *map, const wc3loco_gate_def *def)
{
    const cell_span across = centres_between(def->area.min.x, def->area.max.x, map->origin.x);
    const cell_span along = centres_between(def->area.min.y, def->area.max.y, map->origin.y);
    const cell_rect cells = {{across.first, along.first}, {across.last, along.last}};
    all->items[slot] = (gate_record){*def, rect_intersection(cells, frame_cells(map))};
    all->items[slot].def.enabled = false;
    wc3loco__gates_enable(all, slot, def->enabled);
}

wc3loco_status wc3loco__gates_add(gates *all, const wc3loco_allocator *allocator, const frame *map,
                                  const wc3loco_gate_def *def, wc3loco_gate_id *id)
{
    TRY(wc3loco__pool_reserve(&all->ids, allocator, 1, WC3LOCO_MAX_GATES));
    TRY(RESERVE(allocator, all->items, all->capacity, pool_slots_needed(&all->ids, 1)));
    const uint32_t slot = wc3loco__pool_take(&all->ids);
    wc3loco__gates_put(all, slot, map, def);
    *id = (wc3loco_gate_id){slot, all->ids.generations[slot]};
    return WC3LOCO_OK;
}

void wc3loco__gates_enable(gates *all, uint32_t slot, bool enabled)
{
    if (all->items[slot].def.enabled == enabled)
        return;
    all->items[slot].def.enabled = enabled;
    all->enabled_count += enabled ? 1 : -1;
    all->revision++;
}

void wc3loco__gates_remove(gates *all, uint32_t slot)
{
    wc3loco__gates_enable(all, slot, false);
    wc3loco__pool_give_back(&all->ids, slot);
}

void wc3loco__gates_free(gates *all, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, all->items);
    wc3loco__pool_free(&all->ids, allocator);
    *all = (gates){0};
}
