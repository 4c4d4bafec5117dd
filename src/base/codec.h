/* One description of a struct, field by field, serves to save it, to load it and to hash it.
 *
 * Values are little-endian. Only a reader stores through the pointers that it is given, and what it stores is always
 * within the range named, so a description needs to look at `status` only before it relies on an allocation. */
#ifndef WC3LOCO_BASE_CODEC_H
#define WC3LOCO_BASE_CODEC_H

#include <string.h>

#include "base/cells.h"
#include "base/pool.h"

typedef enum codec_mode { CODEC_MEASURING, CODEC_HASHING, CODEC_WRITING, CODEC_READING } codec_mode;

typedef struct codec {
    codec_mode mode;
    uint32_t version;  /* Of the format. A field that a later version added is coded only from that version on. */
    uint8_t *out;      /* The snapshot or, to measure and to hash, a window that is emptied when it is full. */
    const uint8_t *in; /* The snapshot being read. */
    size_t at, end;
    size_t emptied;        /* Bytes that have left the window. */
    uint64_t hash;         /* Of those bytes. */
    const char *subject;   /* What is being read, such as "units". */
    wc3loco_status status; /* The first failure. After it every read gives the least value allowed. */
    wc3loco_error *error;
} codec;

/* Fails with WC3LOCO_DAMAGED. `fault` is such as "a route has no points". */
void wc3loco__codec_refuse(codec *io, const char *fault);

/* Takes the status of a call that rebuilds something. False if it, or anything before it, has failed. */
bool wc3loco__codec_try(codec *io, wc3loco_status status);

__attribute__((nonnull)) uint64_t wc3loco__hash_bytes(const void *bytes, size_t size, uint64_t seed);

void wc3loco__codec_empty_window(codec *io);

/* The next bytes of the snapshot, or null. */
const uint8_t *wc3loco__codec_take(codec *io, size_t size);
void wc3loco__codec_put(codec *io, const void *bytes, size_t size);

/* The length of a list whose items take at least `item_size` bytes, so that no list outgrows its file. */
void wc3loco__code_count(codec *io, size_t *count, size_t most, size_t item_size);

/* A reader fills a zeroed pool. */
void wc3loco__code_pool(codec *io, pool *ids, const wc3loco_allocator *allocator, uint32_t limit);

static inline bool is_reading(const codec *io)
{
    return io->mode == CODEC_READING;
}

static inline bool codec_ok(const codec *io)
{
    return io->status == WC3LOCO_OK;
}

/* Only a reader checks. False if anything has failed. */
static inline bool codec_require(codec *io, bool holds, const char *fault)
{
    if (is_reading(io) && !holds)
        wc3loco__codec_refuse(io, fault);
    return codec_ok(io);
}

/* Unlike ==, it tells 0 from -0, as the hash does. */
static inline bool same_bits(float a, float b)
{
    uint32_t bits[2];
    memcpy(bits, (const float[]){a, b}, sizeof bits);
    return bits[0] == bits[1];
}

/* One number, of at most 8 bytes. */
static inline void code_number(codec *io, void *value, size_t size)
{
    if (is_reading(io)) {
        const bool is_there = codec_require(io, size <= io->end - io->at, "the section ends early");
        memcpy(value, is_there ? io->in + io->at : (const uint8_t[sizeof(uint64_t)]){0}, size);
        io->at += is_there ? size : 0;
        return;
    }
    if (io->end - io->at < size)
        wc3loco__codec_empty_window(io);
    uint8_t *to = io->out + io->at;
    io->at += size;
    memcpy(to, value, size);
}

static inline void code_u32(codec *io, uint32_t *value)
{
    code_number(io, value, sizeof *value);
}

static inline void code_u64(codec *io, uint64_t *value)
{
    code_number(io, value, sizeof *value);
}

static inline void code_i32(codec *io, int32_t *value, int32_t low, int32_t high)
{
    code_number(io, value, sizeof *value);
    if (is_reading(io) && !codec_require(io, *value >= low && *value <= high, "a whole number is out of range"))
        *value = low;
}

static inline void code_u8(codec *io, uint8_t *value, uint8_t most)
{
    code_number(io, value, sizeof *value);
    if (is_reading(io) && !codec_require(io, *value <= most, "a flag or a kind is unknown"))
        *value = 0;
}

/* An enum or a bool from 0 to `last`, in one byte. */
#define CODE_KIND(io, type, field, last)                                                                               \
    do {                                                                                                               \
        uint8_t kind_byte = (uint8_t)(field);                                                                          \
        code_u8(io, &kind_byte, last);                                                                                 \
        if (is_reading(io))                                                                                            \
            (field) = (type)kind_byte;                                                                                 \
    } while (0)

static inline void code_bool(codec *io, bool *value)
{
    CODE_KIND(io, bool, *value, true);
}

static inline void code_f32(codec *io, float *value, float low, float high)
{
    code_number(io, value, sizeof *value);
    if (is_reading(io) && !codec_require(io, *value >= low && *value <= high, "a value is out of range, or no number"))
        *value = low;
}

/* As valid_size(). */
static inline void code_size(codec *io, float *value)
{
    code_f32(io, value, 0, WC3LOCO_MAX_LENGTH);
}

/* As valid_length(). */
static inline void code_length(codec *io, float *value)
{
    code_f32(io, value, -WC3LOCO_MAX_LENGTH, WC3LOCO_MAX_LENGTH);
}

static inline void code_vector(codec *io, vec2 *value, float most)
{
    code_f32(io, &value->x, -most, most);
    code_f32(io, &value->y, -most, most);
}

/* A point that the world has worked out. The side of an obstacle can lie further out than any that a host names. */
static inline void code_point(codec *io, vec2 *value)
{
    code_vector(io, value, 2 * WC3LOCO_MAX_LENGTH);
}

/* A unit vector, or zero. That of a very short vector is far from exact. */
static inline void code_direction(codec *io, vec2 *value)
{
    code_vector(io, value, 2);
}

static inline void code_cell(codec *io, cell *at, const frame *map)
{
    code_i32(io, &at->x, 0, map->width - 1);
    code_i32(io, &at->y, 0, map->height - 1);
}

#endif
