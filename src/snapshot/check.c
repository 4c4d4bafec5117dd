#include "snapshot/check.h"

#include "base/agree.h"
#include "pathing/grid_state.h"
#include "snapshot/snapshot.h"
#include "world/snapshot.h"

static wc3loco_status compare(const wc3loco_world *world, wc3loco_world *copy, wc3loco_error *error)
{
    if (wc3loco__hash_world(world) != wc3loco__hash_world(copy))
        return report_fault(error, "a running hash differs from what it sums");
    if (!pools_agree(&world->obstacles.ids, &copy->obstacles.ids) ||
        !pools_agree(&world->altitude.decks.stamps.ids, &copy->altitude.decks.stamps.ids))
        return report_fault(error, "a pool's free slots differ from its generations");
    TRY(wc3loco__check_grid(&world->grid, &copy->grid, error));
    return report_fault(error, wc3loco__motion_fault(world, copy));
}

static wc3loco_status copy_world(const wc3loco_world *world, wc3loco_world **copy, wc3loco_error *error)
{
    size_t size = 0;
    (void)wc3loco__save_snapshot(world, NULL, 0, &size);
    uint8_t *bytes = wc3loco__allocate(&world->allocator, size, 1);
    if (!bytes)
        return WC3LOCO_OUT_OF_MEMORY;
    (void)wc3loco__save_snapshot(world, bytes, size, &size);
    const wc3loco_status status = wc3loco__read_snapshot(world, (wc3loco_bytes){bytes, size}, copy, error);
    wc3loco__release(&world->allocator, bytes);
    return status;
}

wc3loco_status wc3loco__check_world(const wc3loco_world *world, wc3loco_error *error)
{
    wc3loco_world *copy = NULL;
    wc3loco_status status = copy_world(world, &copy, error);
    if (status == WC3LOCO_OK)
        status = compare(world, copy, error);
    wc3loco__world_destroy(copy);
    if (status == WC3LOCO_OUT_OF_MEMORY)
        return wc3loco__fail(error, status, NO_FILE_PLACE, "there is no memory for a copy of the world");
    return status;
}
