#include "snapshot/load.h"

#include "motion/game/tick.h"
#include "snapshot/sections.h"
#include "snapshot/snapshot.h"
#include "world/ground.h"

static codec reader_of(wc3loco_bytes snapshot, wc3loco_error *error)
{
    return (codec){
        .mode = CODEC_READING, .in = snapshot.data, .end = snapshot.size, .subject = "world", .error = error};
}

/* Null, with the reader failed, if the header is refused or there is no memory. */
static wc3loco_world *begin_reading(codec *io, const wc3loco_world *like, const wc3loco_allocator *allocator)
{
    io->status = wc3loco__read_header(io, like->terrain);
    wc3loco_world *fresh = codec_ok(io) ? wc3loco__world_create_bare(like->terrain, &like->rules, allocator) : NULL;
    wc3loco__codec_try(io, fresh ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY);
    return fresh;
}

static bool finish_reading(codec *io, wc3loco_world *fresh)
{
    wc3loco__code_other_sections(io, fresh);
    return codec_require(io, io->at == io->end, "bytes follow the last section");
}

/* The host's handle comes to hold the fresh world, and the old one is destroyed. */
static void replace_world(wc3loco_world *world, wc3loco_world *fresh)
{
    const wc3loco_world old = *world;
    *world = *fresh;
    *fresh = old;
    wc3loco__world_destroy(fresh);
}

wc3loco_status wc3loco__load_snapshot(wc3loco_world *world, wc3loco_bytes snapshot, wc3loco_error *error)
{
    codec io = reader_of(snapshot, error);
    wc3loco_world *fresh = begin_reading(&io, world, &world->allocator);
    if (!fresh)
        return io.status;
    ground_loan loan;
    wc3loco__lend_ground(&loan, world, fresh);
    wc3loco__code_ground_sections(&io, fresh);
    if (finish_reading(&io, fresh)) {
        wc3loco__keep_ground(fresh);
        wc3loco__router_succeed(&fresh->router, &world->router);
        wc3loco__game_succeed(fresh->motion.game, world->motion.game);
        replace_world(world, fresh);
    } else {
        wc3loco__return_ground(&loan);
        wc3loco__world_destroy(fresh);
    }
    return io.status;
}

/* The planes come once the cells are in place, so that nothing has to patch them. */
static wc3loco_world *read_copy(codec *io, const wc3loco_world *source, const wc3loco_allocator *allocator,
                                copy_planes planes)
{
    wc3loco_world *fresh = begin_reading(io, source, allocator);
    if (!fresh)
        return NULL;
    wc3loco__codec_try(io, wc3loco__grid_init(&fresh->grid, allocator, source->terrain));
    wc3loco__code_ground_sections(io, fresh);
    wc3loco__keep_ground(fresh);
    if (planes == WITH_PLANES && codec_ok(io))
        wc3loco__codec_try(io, wc3loco__grid_copy_planes(&fresh->grid, &source->grid));
    wc3loco__router_succeed(&fresh->router, &source->router);
    if (finish_reading(io, fresh))
        return fresh;
    wc3loco__world_destroy(fresh);
    return NULL;
}

wc3loco_status wc3loco__copy_world(const wc3loco_world *source, const wc3loco_allocator *allocator, copy_planes planes,
                                   wc3loco_world **copy, wc3loco_error *error)
{
    size_t size = 0;
    (void)wc3loco__save_snapshot(source, NULL, 0, &size);
    uint8_t *bytes = wc3loco__allocate(allocator, size, 1);
    if (!bytes)
        return WC3LOCO_OUT_OF_MEMORY;
    (void)wc3loco__save_snapshot(source, bytes, size, &size);
    codec io = reader_of((wc3loco_bytes){bytes, size}, error);
    wc3loco_world *fresh = read_copy(&io, source, allocator, planes);
    wc3loco__release(allocator, bytes);
    if (fresh)
        *copy = fresh;
    return io.status;
}

wc3loco_status wc3loco__trim_world(wc3loco_world *world)
{
    wc3loco_world *fresh = NULL;
    /* Stale labels would carry the components of obstacles that are gone. */
    TRY(wc3loco__grid_refresh_labels(&world->grid));
    const wc3loco_status status = wc3loco__copy_world(world, &world->allocator, WITH_PLANES, &fresh, NULL);
    if (fresh)
        replace_world(world, fresh);
    return status;
}
