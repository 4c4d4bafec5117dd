/* A map's types, in layers: the game's tables or those that the map brings, its campaign's changes, and its own. */
#include "formats/slk.h"
#include "map/stages.h"

static const char WITHOUT_IT[] = "The map is loaded without it.";

/* Finishes the file. */
static wc3loco_status pass_over_empty(wc3loco_map *map, loaded_file *file, wc3loco_error *error)
{
    const wc3loco_status status = wc3loco__fail(error, WC3LOCO_TRUNCATED, NO_FILE_PLACE, "the map's table is empty");
    return wc3loco__excuse(&map->report, wc3loco__finish_file(&map->allocator, file, status, error), error, WITHOUT_IT);
}

static wc3loco_status load_brought_table(wc3loco_map *map, table_kind kind, wc3loco_error *error)
{
    loaded_file file;
    TRY(wc3loco__load_file(&map->sources, IN_MAP | IN_CAMPAIGN, wc3loco__table_name(kind), &file, error));
    if (!file.data)
        return WC3LOCO_OK;
    if (kind != SPEED_LIMITS && wc3loco__slk_is_empty(file_bytes(&file)))
        return pass_over_empty(map, &file, error);
    return wc3loco__read_table(&map->allocator, &file, kind, &map->types.brought, error);
}

static wc3loco_status load_table(wc3loco_map *map, const wc3loco_map_def *def, table_kind kind, wc3loco_error *error)
{
    map_types *types = &map->types;
    const wc3loco_status status = load_brought_table(map, kind, error);
    const bool blocks_nothing = is_profile(kind) || kind == ITEM_DATA;
    TRY(blocks_nothing ? wc3loco__excuse(&map->report, status, error, WITHOUT_IT) : status);
    const table_set *set = &types->brought;
    if (!set->has[kind]) {
        if (!def->tables)
            TRY(wc3loco__load_game_table(&map->sources, kind, 1u << map->info.tables, &types->game, error));
        set = set_with(def->tables ? def->tables : &types->game, map->info.tables, kind);
    }
    if (kind != SPEED_LIMITS)
        types->stock[kind] = &set->types[kind];
    else if (def->use_map_speed_limits)
        types->limits = set->limits;
    return WC3LOCO_OK;
}

typedef struct change_file {
    source_role role;
    type_family family;
    char name[21];
} change_file;

/* A later file wins, field by field. */
static const change_file CHANGE_FILES[] = {
    {IN_CAMPAIGN, FAMILY_UNIT, "war3campaign.w3u"},
    {IN_CAMPAIGN, FAMILY_UNIT, "war3campaignSkin.w3u"},
    {IN_CAMPAIGN, FAMILY_DESTRUCTABLE, "war3campaign.w3b"},
    {IN_CAMPAIGN, FAMILY_DESTRUCTABLE, "war3campaignSkin.w3b"},
    {IN_CAMPAIGN, FAMILY_ITEM, "war3campaign.w3t"},
    {IN_MAP, FAMILY_UNIT, "war3map.w3u"},
    {IN_MAP, FAMILY_UNIT, "war3mapSkin.w3u"},
    {IN_MAP, FAMILY_DESTRUCTABLE, "war3map.w3b"},
    {IN_MAP, FAMILY_DESTRUCTABLE, "war3mapSkin.w3b"},
    {IN_MAP, FAMILY_ITEM, "war3map.w3t"},
};

static wc3loco_status load_changes(wc3loco_map *map, const change_file *which, wc3loco_error *error)
{
    loaded_file file;
    TRY(wc3loco__load_file(&map->sources, which->role, which->name, &file, error));
    if (!file.data)
        return WC3LOCO_OK;
    if (file.size == 0)
        return pass_over_empty(map, &file, error);
    type_table *table = &map->types.changes[which->family];
    table->allocator = map->allocator;
    const wc3loco_status status = wc3loco__read_overrides(file_bytes(&file), which->family, table, error);
    return wc3loco__finish_file(&map->allocator, &file, status, error);
}

static wc3loco_status load_own_limits(wc3loco_map *map, wc3loco_error *error)
{
    loaded_file file;
    TRY(wc3loco__load_file(&map->sources, IN_MAP, "war3mapMisc.txt", &file, error));
    if (!file.data)
        TRY(wc3loco__load_file(&map->sources, IN_CAMPAIGN, "war3campaignMisc.txt", &file, error));
    if (!file.data)
        return WC3LOCO_OK;
    const wc3loco_status status = wc3loco__read_speed_limits(file_bytes(&file), &map->types.limits, error);
    return wc3loco__finish_file(&map->allocator, &file, status, error);
}

wc3loco_status wc3loco__load_types(wc3loco_map *map, const wc3loco_map_def *def, wc3loco_error *error)
{
    for (table_kind kind = 0; kind < TABLE_FILE_COUNT; kind++)
        TRY(load_table(map, def, kind, error));
    for (size_t i = 0; i < sizeof CHANGE_FILES / sizeof *CHANGE_FILES; i++) {
        const wc3loco_status status = load_changes(map, &CHANGE_FILES[i], error);
        const bool of_items = CHANGE_FILES[i].family == FAMILY_ITEM;
        TRY(of_items ? wc3loco__excuse(&map->report, status, error, "Its items may count as unknown.") : status);
    }
    return def->use_map_speed_limits ? load_own_limits(map, error) : WC3LOCO_OK;
}
