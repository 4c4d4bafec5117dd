/* The public calls that save, load, copy, trim, hash and check a world. */
#include "snapshot/snapshot.h"
#include "snapshot/check.h"
#include "snapshot/load.h"

wc3loco_status wc3loco_get_hash(const wc3loco_world *world, uint64_t *hash)
{
    if (!world || !hash)
        return WC3LOCO_INVALID_ARGUMENT;
    *hash = wc3loco__hash_world(world);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_save_snapshot(const wc3loco_world *world, uint8_t *buffer, size_t capacity, size_t *size)
{
    if (!world || !size || (!buffer && capacity > 0))
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__save_snapshot(world, buffer, capacity, size);
}

wc3loco_status wc3loco_load_snapshot(wc3loco_world *world, wc3loco_bytes snapshot, wc3loco_error *error)
{
    if (!world || (!snapshot.data && snapshot.size > 0))
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE, "the world or the snapshot is null");
    return wc3loco__load_snapshot(world, snapshot, error);
}

wc3loco_status wc3loco_copy_world(const wc3loco_world *world, const wc3loco_allocator *allocator, wc3loco_world **copy)
{
    if (!world || !copy || (allocator && !valid_allocator(allocator)))
        return WC3LOCO_INVALID_ARGUMENT;
    return wc3loco__copy_world(world, allocator ? allocator : &world->allocator, WITH_PLANES, copy, NULL);
}

wc3loco_status wc3loco_trim_world(wc3loco_world *world)
{
    return world ? wc3loco__trim_world(world) : WC3LOCO_INVALID_ARGUMENT;
}

wc3loco_status wc3loco_check_world(const wc3loco_world *world, wc3loco_error *error)
{
    if (!world)
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE, "the world is null");
    return wc3loco__check_world(world, error);
}
