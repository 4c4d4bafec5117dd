#include "formats/w3i.h"

#include "base/memory.h"
#include "base/valid.h"

/* The first version that has each addition. */
enum {
    FIRST_VERSION = 18,
    WITH_DATA_SET = 23,
    WITH_WEATHER = 25,
    WITH_GAME_VERSION = 27,
    WITH_LANGUAGE = 28,
    WITH_DATA_VERSION = 31,
    WITH_ZOOM = 32,
    WITH_LEAST_ZOOM = 33,
    LAST_VERSION = 39,
    EDITOR_WITH_HUD = 6140
};

enum { MELEE_FLAG = 0x4, SHORTEST_PLAYER = 33, SHORTEST_FORCE = 9, SHORTEST_GROUP = 13, WORD = 4 };
enum { DEFAULT_SET, CUSTOM_SET, MELEE_SET };
enum { REIGN_OF_CHAOS, FROZEN_THRONE, FORSAKEN_KINGDOM };

typedef struct info_reader {
    cursor in;
    const wc3loco_allocator *allocator;
    w3i_file *info;
} info_reader;

static void skip_since(info_reader *reader, int32_t version, size_t size)
{
    cursor_skip(&reader->in, reader->info->version >= version ? size : 0);
}

static wc3loco_status read_head(info_reader *reader)
{
    cursor *in = &reader->in;
    w3i_file *info = reader->info;
    info->version = cursor_i32(in);
    TRY(cursor_check(in, "its header"));
    if (!valid_between(info->version, FIRST_VERSION, LAST_VERSION))
        return wc3loco__fail(in->error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(in, 0),
                             "version %d; only %d to %d can be read", info->version, FIRST_VERSION, LAST_VERSION);
    cursor_skip(in, WORD); /* How often it was saved. */
    info->editor_version = cursor_i32(in);
    skip_since(reader, WITH_GAME_VERSION, 16);
    cursor_skip_texts(in, 4);
    const file_place place = cursor_place(in, in->at);
    const vec2 corner = cursor_vec2(in);
    info->camera_bounds = rect_of_corners(corner, cursor_vec2(in));
    cursor_skip(in, 16); /* The other two corners. */
    bool valid = valid_rect(info->camera_bounds);
    for (size_t side = 0; side < MARGIN_COUNT; side++) {
        info->margins[side] = cursor_i32(in);
        valid = valid && valid_between(info->margins[side], 0, WC3LOCO_MAX_MAP_SIDE);
    }
    cursor_skip(in, 8); /* The playable size, which follows from the margins. */
    info->melee = cursor_u32(in) & MELEE_FLAG;
    cursor_skip(in, 1); /* Tileset. */
    TRY(cursor_check(in, "its header"));
    return valid ? WC3LOCO_OK : wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "the map's bounds are out of range");
}

static data_set choose_tables(const w3i_file *info, int32_t set, int32_t edition)
{
    if (!valid_between(edition, REIGN_OF_CHAOS, info->version < LAST_VERSION ? FROZEN_THRONE : FORSAKEN_KINGDOM))
        edition = info->version == FIRST_VERSION ? REIGN_OF_CHAOS : FROZEN_THRONE;
    const bool is_melee = set == MELEE_SET || (set != CUSTOM_SET && info->melee);
    if (edition == REIGN_OF_CHAOS)
        return is_melee ? MELEE_V0 : CUSTOM_V0;
    return edition == FROZEN_THRONE && !is_melee ? CUSTOM_V1 : BASE_DATA;
}

static wc3loco_status read_settings(info_reader *reader)
{
    cursor *in = &reader->in;
    w3i_file *info = reader->info;
    const bool has_set = info->version >= WITH_DATA_SET;
    cursor_skip(in, WORD); /* The loading screen. */
    skip_since(reader, LAST_VERSION, WORD);
    cursor_skip_texts(in, has_set ? 4 : 3);
    const int32_t set = cursor_i32(in);
    cursor_skip_texts(in, has_set ? 4 : 3); /* The prologue. */
    skip_since(reader, WITH_DATA_SET, 20);  /* Fog. */
    skip_since(reader, LAST_VERSION, 24);
    skip_since(reader, WITH_WEATHER, WORD);
    cursor_skip_texts(in, has_set); /* Sound, light and the water's colour. */
    skip_since(reader, WITH_DATA_SET, 5);
    info->has_lua = info->version >= WITH_LANGUAGE && cursor_i32(in) == 1;
    skip_since(reader, WITH_DATA_VERSION, WORD); /* Graphics modes. */
    const int32_t edition = info->version >= WITH_DATA_VERSION ? cursor_i32(in) : -1;
    skip_since(reader, WITH_ZOOM, 8);
    skip_since(reader, WITH_LEAST_ZOOM, WORD);
    skip_since(reader, LAST_VERSION, 40); /* Water. */
    info->tables = choose_tables(info, has_set ? set : DEFAULT_SET, edition);
    return cursor_check(in, "its settings");
}

static wc3loco_status read_players(info_reader *reader)
{
    cursor *in = &reader->in;
    w3i_file *info = reader->info;
    const size_t count = cursor_count(in, SHORTEST_PLAYER);
    info->starts = wc3loco__allocate(reader->allocator, count, sizeof *info->starts);
    if (!info->starts)
        return WC3LOCO_OUT_OF_MEMORY;
    for (; info->start_count < count; info->start_count++) {
        const file_place place = cursor_place(in, in->at);
        wc3loco_start_location *start = &info->starts[info->start_count];
        start->player = cursor_i32(in);
        cursor_skip(in, 12); /* Controller, race, and whether the start is fixed. */
        skip_since(reader, LAST_VERSION, info->editor_version >= EDITOR_WITH_HUD ? WORD : 0);
        cursor_skip_texts(in, 1);
        start->position = cursor_vec2(in);
        cursor_skip(in, 8); /* Priorities of allies, and then of enemies. */
        skip_since(reader, WITH_DATA_VERSION, 8);
        if (!valid_point(start->position))
            return wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "a start location is out of range");
    }
    return cursor_check(in, "its players");
}

static uint64_t column_key(int32_t group, int32_t column)
{
    return (uint64_t)(uint32_t)group << 32 | (uint32_t)column;
}

/* One row serves a whole group, so that a camp of creeps stays one camp. */
static wc3loco_status read_group(info_reader *reader)
{
    cursor *in = &reader->in;
    const int32_t group = cursor_i32(in);
    cursor_skip_texts(in, 1);
    const size_t columns = cursor_count(in, WORD);
    cursor_skip(in, columns * WORD);
    const uint8_t *likeliest = NULL;
    int32_t best = 0;
    for (size_t rows = cursor_count(in, (columns + 1) * WORD); rows > 0; rows--) {
        const int32_t percent = cursor_i32(in);
        const uint8_t *row = cursor_take(in, columns, sizeof(type_id));
        if (percent > best) {
            best = percent;
            likeliest = row;
        }
    }
    for (size_t column = 0; column < columns && !in->overrun; column++)
        TRY(wc3loco__lookup_set(reader->allocator, &reader->info->random_types, column_key(group, (int32_t)column),
                                likeliest ? type_id_at((const char *)likeliest + column * sizeof(type_id)) : 0));
    return WC3LOCO_OK;
}

/* The game needs nothing behind the players, so protected maps break off anywhere from there. */
static wc3loco_status read_groups(info_reader *reader)
{
    cursor *in = &reader->in;
    for (size_t forces = cursor_count(in, SHORTEST_FORCE); forces > 0; forces--) {
        cursor_skip(in, 8);
        cursor_skip_texts(in, 1);
    }
    cursor_skip_list(in, 16); /* Upgrades. */
    cursor_skip_list(in, 8);  /* Technology. */
    for (size_t groups = cursor_count(in, SHORTEST_GROUP); groups > 0; groups--)
        TRY(read_group(reader));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__read_w3i(wc3loco_bytes bytes, const wc3loco_allocator *allocator, w3i_file *info,
                                 wc3loco_error *error)
{
    *info = (w3i_file){0};
    info_reader reader = {cursor_on(bytes, NULL, error), allocator, info};
    TRY(read_head(&reader));
    TRY(read_settings(&reader));
    TRY(read_players(&reader));
    return read_groups(&reader);
}

void wc3loco__release_w3i(const wc3loco_allocator *allocator, w3i_file *info)
{
    wc3loco__release(allocator, info->starts);
    wc3loco__lookup_release(allocator, &info->random_types);
    *info = (w3i_file){0};
}

bool wc3loco__likeliest_type(const w3i_file *info, const random_choice *choice, type_id *type)
{
    const type_id *named = choice->kind == RANDOM_FROM_LIST ? &choice->likeliest : NULL;
    if (choice->kind == RANDOM_FROM_GROUP)
        named = wc3loco__lookup_find(&info->random_types, column_key(choice->group, choice->column));
    /* An id such as "YYU:" is a further random pick. */
    if (!named || (*named & UINT8_MAX) == 'Y')
        return false;
    *type = *named;
    return true;
}

const char *wc3loco__data_set_name(data_set set)
{
    static const char NAMES[DATA_SET_COUNT][10] = {"", "Custom_V0", "Custom_V1", "Melee_V0"};
    return NAMES[set];
}
