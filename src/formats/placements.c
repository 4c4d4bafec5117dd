#include "formats/placements.h"

#include "base/memory.h"
#include "base/valid.h"

enum {
    FIRST_VERSION = 7,
    VERSION_WITH_DOODAD_DROPS = 8,
    VERSION_WITH_LIGHTS = 12,
    LAST_VERSION = 13,
    FIRST_SUBVERSION = 9,
    SUBVERSION_WITH_ATTRIBUTES = 10,
    SUBVERSION_WITH_ITEM_TABLE = 11,
    COUNT_AT = 12,
    FIRST_SKIN_AT = 52,
    SHORTEST_RECORD = 42,
    LIGHT_SIZE = 36,
    WORD = 4
};

typedef struct layout {
    int32_t version, subversion;
    bool has_skins;
} layout;

static void skip_words(cursor *in, size_t count)
{
    (void)cursor_take(in, count, WORD);
}

static void skip_list_of_words(cursor *in, size_t words_each)
{
    cursor_skip_list(in, words_each * WORD);
}

static void skip_drops(cursor *in, bool has_item_table)
{
    skip_words(in, has_item_table);
    for (uint32_t sets = cursor_u32(in); sets > 0 && !in->overrun; sets--)
        skip_list_of_words(in, 2);
}

static void read_common_part(cursor *in, const layout *format, placed_record *record)
{
    record->type = cursor_u32(in);
    record->variation = cursor_u32(in);
    record->position = cursor_vec3(in);
    record->facing = cursor_f32(in);
    record->scale = cursor_vec3(in);
    skip_words(in, format->has_skins);
    skip_words(in, format->version >= VERSION_WITH_LIGHTS); /* Group. */
    cursor_skip(in, 1); /* Flags: working objects often have none set, so life alone says what is alive. */
}

static void read_doodad_part(cursor *in, const layout *format, placed_record *record)
{
    record->life = cursor_u8(in);
    if (format->version >= VERSION_WITH_DOODAD_DROPS)
        skip_drops(in, true);
    skip_words(in, format->version == LAST_VERSION); /* Its meaning is not known. */
}

static type_id read_likeliest(cursor *in)
{
    type_id likeliest = 0;
    int32_t best = 0;
    for (size_t left = cursor_count(in, sizeof(type_id) + WORD); left > 0; left--) {
        const type_id type = cursor_u32(in);
        const int32_t percent = cursor_i32(in);
        if (percent > best) {
            best = percent;
            likeliest = type;
        }
    }
    return likeliest;
}

static wc3loco_status read_random_choice(cursor *in, random_choice *choice)
{
    const file_place place = cursor_place(in, in->at);
    const int32_t kind = cursor_i32(in);
    if (!valid_between(kind, RANDOM_NONE, RANDOM_FROM_LIST))
        return wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "a unit has the unknown random kind %d", kind);
    choice->kind = (random_kind)kind;
    if (kind == RANDOM_BY_LEVEL) {
        skip_words(in, 1);
    } else if (kind == RANDOM_FROM_GROUP) {
        choice->group = cursor_i32(in);
        choice->column = cursor_i32(in);
    } else if (kind == RANDOM_FROM_LIST) {
        choice->likeliest = read_likeliest(in);
    }
    return WC3LOCO_OK;
}

static wc3loco_status read_unit_part(cursor *in, const layout *format, placed_record *record)
{
    record->owner = cursor_u32(in);
    cursor_skip(in, 2);
    skip_words(in, 2); /* Hit points and mana. */
    skip_drops(in, format->subversion >= SUBVERSION_WITH_ITEM_TABLE);
    skip_words(in, 3); /* Gold, acquisition range and hero level. */
    skip_words(in, format->subversion >= SUBVERSION_WITH_ATTRIBUTES ? 3 : 0);
    skip_list_of_words(in, 2); /* Inventory. */
    skip_list_of_words(in, 3); /* Abilities. */
    TRY(read_random_choice(in, &record->random));
    skip_words(in, 1); /* Colour. */
    record->gate_region = cursor_i32(in);
    return WC3LOCO_OK;
}

static wc3loco_status read_record(cursor *in, placement_file file, const layout *format, placed_record *record)
{
    const file_place place = cursor_place(in, in->at);
    read_common_part(in, format, record);
    if (file == DOODAD_FILE)
        read_doodad_part(in, format, record);
    else
        TRY(read_unit_part(in, format, record));
    record->editor_id = cursor_i32(in);
    if (format->version >= VERSION_WITH_LIGHTS) {
        skip_words(in, 2); /* Roll and pitch. */
        cursor_skip_list(in, LIGHT_SIZE);
    }
    TRY(cursor_check(in, "a placed object"));
    if (!valid_point3(record->position) || !valid_length(record->facing))
        return wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "an object's position or angle is out of range");
    return WC3LOCO_OK;
}

static wc3loco_status read_header(cursor *in, layout *format, size_t *count)
{
    TRY(cursor_begin(in, "W3do"));
    format->version = cursor_i32(in);
    format->subversion = cursor_i32(in);
    *count = cursor_u32(in);
    TRY(cursor_check(in, "its header"));
    const bool is_current = valid_between(format->version, VERSION_WITH_LIGHTS, LAST_VERSION);
    if (!(is_current || valid_between(format->version, FIRST_VERSION, VERSION_WITH_DOODAD_DROPS)) ||
        !valid_between(format->subversion, FIRST_SUBVERSION, SUBVERSION_WITH_ITEM_TABLE))
        return wc3loco__fail(in->error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(in, WORD),
                             "version %d.%d; only 7, 8, 12 and 13, with 9 to 11 after the point, can be read",
                             format->version, format->subversion);
    if (*count > cursor_left(in) / SHORTEST_RECORD)
        return wc3loco__fail(in->error, WC3LOCO_TRUNCATED, cursor_place(in, COUNT_AT),
                             "the file is too short for the %u objects of its header", (unsigned)*count);
    /* Patch 1.32 added a skin id and kept the version. Without one, a byte of flags below 8 stands in its place. */
    format->has_skins = is_current || (*count > 0 && in->bytes.data[FIRST_SKIN_AT] >= ' ');
    return WC3LOCO_OK;
}

static wc3loco_status read_records(cursor *in, placement_file file, const layout *format, placed_records *records)
{
    for (size_t i = 0; i < records->count; i++)
        TRY(read_record(in, file, format, &records->items[i]));
    if (file == DOODAD_FILE) {
        skip_words(in, 1);
        skip_list_of_words(in, 4);
        TRY(cursor_check(in, "its terrain doodads"));
    }
    /* Real files can have a stray last byte, but not a stray record. */
    if (cursor_left(in) >= SHORTEST_RECORD)
        return wc3loco__fail(in->error, WC3LOCO_DAMAGED, cursor_place(in, in->at),
                             "the file holds more than the %u objects of its header", (unsigned)records->count);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__read_placements(wc3loco_bytes bytes, placement_file file, const wc3loco_allocator *allocator,
                                        placed_records *records, wc3loco_error *error)
{
    cursor in = cursor_on(bytes, NULL, error);
    layout format = {0};
    placed_records read = {0};
    TRY(read_header(&in, &format, &read.count));
    read.items = wc3loco__allocate(allocator, read.count, sizeof *read.items);
    if (!read.items)
        return WC3LOCO_OUT_OF_MEMORY;
    const wc3loco_status status = read_records(&in, file, &format, &read);
    if (status == WC3LOCO_OK)
        *records = read;
    else
        wc3loco__release(allocator, read.items);
    return status;
}
