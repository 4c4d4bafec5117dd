#include "pathing/gates_state.h"

#include "base/valid.h"

void wc3loco__code_gates(codec *io, gates *all, const wc3loco_allocator *allocator, const frame *map)
{
    wc3loco__code_pool(io, &all->ids, allocator, WC3LOCO_MAX_GATES);
    if (is_reading(io) && !wc3loco__codec_try(io, RESERVE(allocator, all->items, all->capacity, all->ids.used)))
        return;
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++) {
        wc3loco_gate_def def = all->items[slot].def;
        code_vector(io, &def.area.min, WC3LOCO_MAX_LENGTH);
        code_vector(io, &def.area.max, WC3LOCO_MAX_LENGTH);
        code_vector(io, &def.destination, WC3LOCO_MAX_LENGTH);
        code_bool(io, &def.enabled);
        code_u64(io, &def.user_data);
        if (is_reading(io) && codec_require(io, valid_rect(def.area), "an area is inside out"))
            wc3loco__gates_put(all, slot, map, &def);
    }
    code_u64(io, &all->revision);
}
