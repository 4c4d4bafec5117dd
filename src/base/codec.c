#include "base/codec.h"

#include "base/hash.h"
#include "base/result.h"

static file_place place_of(const codec *io)
{
    return (file_place){.offset = (int64_t)io->at};
}

void wc3loco__codec_refuse(codec *io, const char *fault)
{
    if (codec_ok(io))
        io->status = wc3loco__fail(io->error, WC3LOCO_DAMAGED, place_of(io), "in the %s, %s", io->subject, fault);
}

bool wc3loco__codec_try(codec *io, wc3loco_status status)
{
    if (status == WC3LOCO_OUT_OF_MEMORY && codec_ok(io))
        io->status = wc3loco__fail(io->error, status, place_of(io), "there is no memory for the %s", io->subject);
    else if (status != WC3LOCO_OK)
        wc3loco__codec_refuse(io, "something is invalid, or past a limit");
    return codec_ok(io);
}

uint64_t wc3loco__hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    return XXH64(bytes, size, seed);
}

static void pass_by(codec *io, const void *bytes, size_t size)
{
    if (io->mode == CODEC_HASHING)
        io->hash = wc3loco__hash_bytes(bytes, size, io->hash);
    io->emptied += size;
}

void wc3loco__codec_empty_window(codec *io)
{
    pass_by(io, io->out, io->at);
    io->at = 0;
}

const uint8_t *wc3loco__codec_take(codec *io, size_t size)
{
    if (!codec_require(io, size <= io->end - io->at, "the section ends early"))
        return NULL;
    io->at += size;
    return io->in + io->at - size;
}

void wc3loco__codec_put(codec *io, const void *bytes, size_t size)
{
    if (size <= io->end - io->at) {
        memcpy(io->out + io->at, bytes, size);
        io->at += size;
        return;
    }
    wc3loco__codec_empty_window(io);
    pass_by(io, bytes, size);
}

void wc3loco__code_count(codec *io, size_t *count, size_t most, size_t item_size)
{
    uint32_t number = (uint32_t)*count;
    code_u32(io, &number);
    if (!is_reading(io))
        return;
    codec_require(io, number <= most, "a count is past its limit");
    codec_require(io, number <= (io->end - io->at) / item_size, "a list is longer than its section");
    *count = codec_ok(io) ? number : 0;
}

void wc3loco__code_pool(codec *io, pool *ids, const wc3loco_allocator *allocator, uint32_t limit)
{
    size_t used = ids->used;
    wc3loco__code_count(io, &used, limit, sizeof *ids->generations);
    if (used == 0)
        return;
    if (!is_reading(io)) {
        wc3loco__codec_put(io, ids->generations, used * sizeof *ids->generations);
        return;
    }
    if (!wc3loco__codec_try(io, wc3loco__pool_reserve(ids, allocator, (uint32_t)used, limit)))
        return;
    for (uint32_t slot = 0; slot < used; slot++) {
        uint32_t generation = 0;
        code_u32(io, &generation);
        wc3loco__pool_put(ids, slot, generation);
    }
}
