#include "formats/mdx.h"

#include "base/memory.h"
#include "base/valid.h"
#include "formats/lines.h"
#include "formats/lookup.h"

enum {
    VERSION_WITH_DETAIL = 900,
    NAME_SIZE = 80,
    SEQUENCE_SIZE = 132,
    VERTEX_SIZE = 12,
    INDEX_SIZE = 2,
    UNSELECTABLE = 4,
    LINEAR = 1,
    WORD = 4
};

typedef struct model_reader {
    const wc3loco_allocator *allocator;
    uint32_t version;
    cursor sequences, geosets, fades; /* Each over its chunk. */
    int64_t first_frame, last_frame;  /* Of standing. */
    lookup hidden;                    /* Numbers of geosets. */
    mesh *surface;
} model_reader;

/* A cursor over the next `size` bytes, which counts offsets from the file's start. */
static cursor take_part(cursor *in, size_t size)
{
    cursor part = *in;
    cursor_skip(in, size);
    part.bytes.size = in->at;
    part.overrun = in->overrun;
    return part;
}

/* The size of a geoset or a fade counts itself. */
static cursor take_record(cursor *in)
{
    return take_part(in, cursor_u32(in) - (uint32_t)WORD);
}

static wc3loco_status find_chunks(cursor *in, model_reader *reader)
{
    TRY(cursor_begin(in, "MDLX"));
    while (cursor_left(in) >= sizeof(type_id) + WORD) {
        const type_id id = cursor_u32(in);
        cursor chunk = take_part(in, cursor_u32(in));
        if (id == type_id_at("VERS"))
            reader->version = cursor_u32(&chunk);
        else if (id == type_id_at("SEQS"))
            reader->sequences = chunk;
        else if (id == type_id_at("GEOS"))
            reader->geosets = chunk;
        else if (id == type_id_at("GEOA"))
            reader->fades = chunk;
    }
    return cursor_check(in, "a chunk");
}

/* "Stand", or else the first sequence whose name starts so. */
static void find_standing(model_reader *reader)
{
    bool found = false;
    while (cursor_left(&reader->sequences) >= SEQUENCE_SIZE) {
        cursor sequence = take_part(&reader->sequences, SEQUENCE_SIZE);
        const char *text = (const char *)cursor_take(&sequence, NAME_SIZE, 1);
        const span name = wc3loco__trim((span){text, strnlen(text, NAME_SIZE)});
        const bool exact = wc3loco__span_is(name, "Stand");
        if (exact || (!found && wc3loco__span_starts_with(name, "Stand"))) {
            found = true;
            reader->first_frame = cursor_u32(&sequence);
            reader->last_frame = cursor_u32(&sequence);
        }
        if (exact)
            return;
    }
}

/* The first key within the standing frames replaces the plain alpha. */
static float standing_alpha(const model_reader *reader, cursor *fade, float plain)
{
    if (cursor_left(fade) < WORD || cursor_u32(fade) != type_id_at("KGAO"))
        return plain;
    const uint32_t keys = cursor_u32(fade);
    const bool has_tangents = cursor_i32(fade) > LINEAR;
    cursor_skip(fade, WORD);
    for (uint32_t i = 0; i < keys && !fade->overrun; i++) {
        const int32_t frame = cursor_i32(fade);
        const float alpha = cursor_f32(fade);
        cursor_skip(fade, has_tangents ? 8 : 0);
        if (frame >= reader->first_frame && frame <= reader->last_frame)
            return alpha;
    }
    return plain;
}

static wc3loco_status find_hidden(model_reader *reader)
{
    while (cursor_left(&reader->fades) > 0) {
        cursor fade = take_record(&reader->fades);
        const float plain = cursor_f32(&fade);
        cursor_skip(&fade, 16); /* Flags and colour. */
        const uint32_t geoset = cursor_u32(&fade);
        const float alpha = standing_alpha(reader, &fade, plain);
        TRY(cursor_check(&fade, "a geoset's fade"));
        if (alpha == 0)
            TRY(wc3loco__lookup_set(reader->allocator, &reader->hidden, geoset, 0));
    }
    return WC3LOCO_OK;
}

static cursor take_array(cursor *geoset, size_t item_size)
{
    cursor_skip(geoset, sizeof(type_id));
    return take_part(geoset, cursor_count(geoset, item_size) * item_size);
}

static wc3loco_status read_corner(cursor vertices, cursor *indices, wc3loco_vec3 *corner)
{
    const file_place place = cursor_place(indices, indices->at);
    (void)cursor_take(&vertices, u16_at(cursor_take(indices, 1, INDEX_SIZE)), VERTEX_SIZE);
    *corner = cursor_vec3(&vertices);
    if (vertices.overrun || !valid_point3(*corner))
        return wc3loco__fail(indices->error, WC3LOCO_DAMAGED, place, "a triangle's corner is missing or out of range");
    return WC3LOCO_OK;
}

static wc3loco_status add_triangles(model_reader *reader, cursor vertices, cursor indices)
{
    mesh *surface = reader->surface;
    const size_t total = surface->count + cursor_left(&indices) / INDEX_SIZE / 3;
    if (total > MAX_MESH_TRIANGLES)
        return wc3loco__fail(indices.error, WC3LOCO_LIMIT_EXCEEDED, cursor_place(&indices, indices.at),
                             "the model has more than the limit of %d triangles", MAX_MESH_TRIANGLES);
    TRY(RESERVE(reader->allocator, surface->triangles, surface->capacity, total));
    for (; surface->count < total; surface->count++)
        for (size_t i = 0; i < 3; i++)
            TRY(read_corner(vertices, &indices, &surface->triangles[surface->count].corners[i]));
    return WC3LOCO_OK;
}

static wc3loco_status read_geoset(model_reader *reader, uint32_t number)
{
    enum { VERTICES = 0, INDICES = 4, ARRAY_COUNT = 8 };
    static const uint8_t ITEM_SIZES[ARRAY_COUNT] = {VERTEX_SIZE, VERTEX_SIZE, WORD, WORD, INDEX_SIZE, 1, WORD, WORD};
    cursor geoset = take_record(&reader->geosets);
    cursor arrays[ARRAY_COUNT];
    for (size_t i = 0; i < ARRAY_COUNT; i++)
        arrays[i] = take_array(&geoset, ITEM_SIZES[i]);
    cursor_skip(&geoset, 8); /* Material and group. */
    const uint32_t flags = cursor_u32(&geoset);
    const int32_t detail = reader->version >= VERSION_WITH_DETAIL ? cursor_i32(&geoset) : 0;
    TRY(cursor_check(&geoset, "a geoset"));
    if ((flags & UNSELECTABLE) || detail > 0 || wc3loco__lookup_find(&reader->hidden, number))
        return WC3LOCO_OK;
    return add_triangles(reader, arrays[VERTICES], arrays[INDICES]);
}

static wc3loco_status read_model(cursor *in, model_reader *reader)
{
    TRY(find_chunks(in, reader));
    find_standing(reader);
    TRY(find_hidden(reader));
    for (uint32_t number = 0; cursor_left(&reader->geosets) > 0; number++)
        TRY(read_geoset(reader, number));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__read_mdx(wc3loco_bytes bytes, const wc3loco_allocator *allocator, mesh *surface,
                                 wc3loco_error *error)
{
    *surface = (mesh){0};
    cursor in = cursor_on(bytes, NULL, error);
    model_reader reader = {.allocator = allocator, .last_frame = -1, .surface = surface};
    const wc3loco_status status = read_model(&in, &reader);
    wc3loco__lookup_release(allocator, &reader.hidden);
    return status;
}
