/* A map's changes to the stock types, and its new types. */
#include <float.h>
#include <math.h>

#include "formats/type_table.h"

enum { FIRST_VERSION = 1, VERSION_WITH_SETS = 3 };

typedef enum value_kind { VALUE_INTEGER, VALUE_REAL, VALUE_BOUNDED_REAL, VALUE_TEXT } value_kind;

typedef struct override_reader {
    cursor in;
    int32_t version;
    type_family family;
    type_table *table;
} override_reader;

static wc3loco_status read_field(override_reader *reader, type_id type)
{
    cursor *in = &reader->in;
    const file_place place = cursor_place(in, in->at);
    const type_field field = wc3loco__field_of_id(reader->family, cursor_u32(in));
    const uint32_t kind = cursor_u32(in);
    if (kind > VALUE_TEXT)
        return wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "a field has the unknown value type %u",
                             (unsigned)kind);
    const char *text = kind == VALUE_TEXT ? cursor_text(in) : NULL;
    float number = 0;
    if (!text)
        number = kind == VALUE_INTEGER ? (float)cursor_i32(in) : cursor_f32(in);
    cursor_skip(in, sizeof(type_id));
    TRY(cursor_check(in, "a field"));
    if (field == FIELD_NONE)
        return WC3LOCO_OK;
    if (text && field_is_text(field))
        return wc3loco__set_text(reader->table, type, field, wc3loco__trim(span_of(text)));
    if (!text && !field_is_text(field) && fabsf(number) <= FLT_MAX)
        return wc3loco__set_number(reader->table, type, field, number);
    if (field_is_art(field))
        return WC3LOCO_OK;
    return wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "a field needs %s and holds something else",
                         field_is_text(field) ? "text" : "a number");
}

static wc3loco_status read_object(override_reader *reader)
{
    cursor *in = &reader->in;
    const type_id base = cursor_u32(in);
    const type_id new_type = cursor_u32(in);
    const type_id type = new_type != 0 ? new_type : base;
    const bool has_sets = reader->version >= VERSION_WITH_SETS;
    for (uint32_t sets = has_sets ? cursor_u32(in) : 1; sets > 0 && !in->overrun; sets--) {
        cursor_skip(in, has_sets ? 4 : 0); /* The set's flags. */
        for (uint32_t fields = cursor_u32(in); fields > 0; fields--)
            TRY(read_field(reader, type));
    }
    TRY(cursor_check(in, "an object"));
    /* A map can change a type that its campaign made. */
    if (new_type == 0 && wc3loco__has_field(reader->table, type, FIELD_BASE))
        return WC3LOCO_OK;
    return wc3loco__set_base(reader->table, type, base);
}

static wc3loco_status read_objects(override_reader *reader)
{
    for (uint32_t objects = cursor_u32(&reader->in); objects > 0; objects--)
        TRY(read_object(reader));
    return cursor_check(&reader->in, "a list of objects");
}

wc3loco_status wc3loco__read_overrides(wc3loco_bytes bytes, type_family family, type_table *table, wc3loco_error *error)
{
    TRY(check_file_size(bytes.size, NULL, error));
    override_reader reader = {.in = cursor_on(bytes, NULL, error), .family = family, .table = table};
    reader.version = cursor_i32(&reader.in);
    TRY(cursor_check(&reader.in, "its header"));
    if (reader.version < FIRST_VERSION || reader.version > VERSION_WITH_SETS)
        return wc3loco__fail(error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(&reader.in, 0),
                             "version %d; only 1 to 3 can be read", reader.version);
    TRY(read_objects(&reader)); /* The changed ones. */
    return read_objects(&reader);
}
