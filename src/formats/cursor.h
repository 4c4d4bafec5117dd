/* Reads little-endian values from a file in memory. A read past the end gives zeros and is remembered, so a reader
 * checks once for a whole record. */
#ifndef WC3LOCO_FORMATS_CURSOR_H
#define WC3LOCO_FORMATS_CURSOR_H

#include <string.h>

#include "base/result.h"
#include "base/vector.h"

/* Four letters such as "hfoo", the first in the lowest byte. */
typedef uint32_t type_id;

enum { TYPE_ID_LENGTH = 4 };

static inline type_id type_id_at(const char *letters)
{
    type_id id = 0;
    for (size_t i = 0; i < TYPE_ID_LENGTH; i++)
        id |= (type_id)(uint8_t)letters[i] << 8 * i;
    return id;
}

static inline void spell_type_id(type_id id, char letters[TYPE_ID_LENGTH + 1])
{
    for (size_t i = 0; i < TYPE_ID_LENGTH; i++)
        letters[i] = (char)(id >> 8 * i & UINT8_MAX);
    letters[TYPE_ID_LENGTH] = '\0';
}

typedef struct cursor {
    wc3loco_bytes bytes;
    size_t at; /* After an overrun it stays where that read began. */
    bool overrun;
    const char *file;
    wc3loco_error *error;
} cursor;

static inline cursor cursor_on(wc3loco_bytes bytes, const char *file, wc3loco_error *error)
{
    return (cursor){.bytes = bytes, .file = file, .error = error};
}

static inline size_t cursor_left(const cursor *in)
{
    return in->overrun ? 0 : in->bytes.size - in->at;
}

static inline file_place cursor_place(const cursor *in, size_t offset)
{
    return (file_place){.file = in->file, .offset = (int64_t)offset};
}

/* Steps over `count` items and returns the first; null if the file ends sooner. */
static inline const uint8_t *cursor_take(cursor *in, size_t count, size_t item_size)
{
    if (in->overrun || !in->bytes.data || count > cursor_left(in) / item_size) {
        in->overrun = true;
        return NULL;
    }
    const uint8_t *first = in->bytes.data + in->at;
    in->at += count * item_size;
    return first;
}

static inline void cursor_skip(cursor *in, size_t size)
{
    (void)cursor_take(in, size, 1);
}

static inline uint16_t u16_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static inline uint8_t cursor_u8(cursor *in)
{
    const uint8_t *bytes = cursor_take(in, 1, 1);
    return bytes ? bytes[0] : 0;
}

static inline uint32_t cursor_u32(cursor *in)
{
    const uint8_t *bytes = cursor_take(in, 1, 4);
    return bytes ? u16_at(bytes) | (uint32_t)u16_at(bytes + 2) << 16 : 0;
}

static inline int32_t cursor_i32(cursor *in)
{
    return (int32_t)cursor_u32(in);
}

static inline float cursor_f32(cursor *in)
{
    const uint32_t bits = cursor_u32(in);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline wc3loco_vec2 cursor_vec2(cursor *in)
{
    const float x = cursor_f32(in);
    return (wc3loco_vec2){x, cursor_f32(in)};
}

static inline wc3loco_vec3 cursor_vec3(cursor *in)
{
    const wc3loco_vec2 level = cursor_vec2(in);
    return (wc3loco_vec3){level.x, level.y, cursor_f32(in)};
}

/* Text that ends with a zero byte; empty after an overrun. */
static inline const char *cursor_text(cursor *in)
{
    const uint8_t *end = cursor_left(in) > 0 ? memchr(in->bytes.data + in->at, 0, cursor_left(in)) : NULL;
    const uint8_t *text = cursor_take(in, end ? (size_t)(end - in->bytes.data) - in->at + 1 : SIZE_MAX, 1);
    return text ? (const char *)text : "";
}

static inline void cursor_skip_texts(cursor *in, size_t count)
{
    for (size_t i = 0; i < count; i++)
        (void)cursor_text(in);
}

/* The length of a list whose items have at least `item_size` bytes; 0, and an overrun, if the file is too short. */
static inline size_t cursor_count(cursor *in, size_t item_size)
{
    const uint32_t count = cursor_u32(in);
    in->overrun = in->overrun || count > cursor_left(in) / item_size;
    return in->overrun ? 0 : count;
}

/* Steps over a count and that many items. */
static inline void cursor_skip_list(cursor *in, size_t item_size)
{
    (void)cursor_take(in, cursor_u32(in), item_size);
}

/* Fails if any read so far ran past the end. `what` is such as "its header". */
static inline wc3loco_status cursor_check(const cursor *in, const char *what)
{
    if (!in->overrun)
        return WC3LOCO_OK;
    (void)wc3loco__fail(in->error, WC3LOCO_TRUNCATED, cursor_place(in, in->at), "the file ends inside %s", what);
    return WC3LOCO_TRUNCATED;
}

static inline wc3loco_status check_file_size(uint64_t size, const char *file, wc3loco_error *error)
{
    if (size <= WC3LOCO_MAX_FILE_BYTES)
        return WC3LOCO_OK;
    return wc3loco__fail(error, WC3LOCO_LIMIT_EXCEEDED, whole_file(file), "the file is larger than the limit of %d MiB",
                         WC3LOCO_MAX_FILE_BYTES >> 20);
}

/* Checks the file's size, and steps over the four letters that name its kind. */
static inline wc3loco_status cursor_begin(cursor *in, const char *magic)
{
    TRY(check_file_size(in->bytes.size, in->file, in->error));
    const uint8_t *found = cursor_take(in, 1, 4);
    if (found && memcmp(found, magic, 4) != 0)
        return wc3loco__fail(in->error, WC3LOCO_WRONG_FORMAT, cursor_place(in, 0),
                             "the file does not start with \"%s\", so it is of another kind", magic);
    return cursor_check(in, "its header");
}

#endif
