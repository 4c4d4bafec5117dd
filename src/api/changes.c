/* The public call that lists what the last step changed. */
#include "world/world.h"

wc3loco_status wc3loco_get_changes(const wc3loco_world *world, wc3loco_change *changes, size_t capacity, size_t *count)
{
    if (!world || !count || (!changes && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    const journal *log = &world->motion.units.journal;
    size_t found = 0;
    for (size_t i = 0; i < log->entry_count; i++) {
        wc3loco_change change = log->entries[i].change;
        change.flags &= PUBLIC_CHANGES;
        if (change.flags && found++ < capacity)
            changes[found - 1] = change;
    }
    return report_count(found, capacity, count);
}
