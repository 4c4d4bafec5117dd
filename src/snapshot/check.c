#include "snapshot/check.h"

#include "base/agree.h"
#include "motion/motion_state.h"
#include "pathing/grid_state.h"
#include "snapshot/load.h"
#include "snapshot/snapshot.h"

static wc3loco_status compare(const wc3loco_world *world, wc3loco_world *copy, wc3loco_error *error)
{
    if (wc3loco__hash_world(world) != wc3loco__hash_world(copy))
        return report_fault(error, "a running hash differs from what it sums");
    if (!pools_agree(&world->obstacles.ids, &copy->obstacles.ids) ||
        !pools_agree(&world->altitude.decks.stamps.ids, &copy->altitude.decks.stamps.ids))
        return report_fault(error, "a pool's free slots differ from its generations");
    TRY(wc3loco__check_grid(&world->grid, &copy->grid, error));
    if (!sets_agree(&world->altitude.changing, &copy->altitude.changing))
        return report_fault(error, "a set of units is wrong");
    const motion_context kept = reading_context(world);
    const motion_context rebuilt = context_of(copy);
    return report_fault(error, wc3loco__motion_fault(&kept, &rebuilt));
}

wc3loco_status wc3loco__check_world(const wc3loco_world *world, wc3loco_error *error)
{
    wc3loco_world *copy = NULL;
    wc3loco_status status = wc3loco__copy_world(world, &world->allocator, WITHOUT_PLANES, &copy, error);
    if (status == WC3LOCO_OK)
        status = compare(world, copy, error);
    wc3loco__world_destroy(copy);
    if (status == WC3LOCO_OUT_OF_MEMORY)
        return wc3loco__fail(error, status, NO_FILE_PLACE, "there is no memory for a copy of the world");
    return status;
}
