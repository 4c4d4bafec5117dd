#include "map/tables.h"

#include "base/memory.h"
#include "base/valid.h"
#include "map/foreign.h"

const char *wc3loco__table_name(table_kind kind)
{
    static const char NAMES[TABLE_FILE_COUNT][28] = {
        [UNIT_WEAPONS] = "Units\\UnitWeapons.slk",
        [UNIT_BALANCE] = "Units\\UnitBalance.slk",
        [UNIT_UI] = "Units\\UnitUI.slk",
        [UNIT_DATA] = "Units\\UnitData.slk",
        [UNIT_SKIN] = "Units\\UnitSkin.txt",
        [UNIT_WEAPONS_SKIN] = "Units\\UnitWeaponsSkin.txt",
        [UNIT_WEAPONS_FUNC] = "Units\\UnitWeaponsFunc.txt",
        [DESTRUCTABLE_DATA] = "Units\\DestructableData.slk",
        [DESTRUCTABLE_SKIN] = "Units\\DestructableSkin.txt",
        [ITEM_DATA] = "Units\\ItemData.slk",
        [WATER_DATA] = "TerrainArt\\Water.slk",
        [SPEED_LIMITS] = "Units\\MiscGame.txt",
    };
    return NAMES[kind];
}

static wc3loco_status read_types(const wc3loco_allocator *allocator, wc3loco_bytes bytes, table_kind kind,
                                 type_table *table, wc3loco_error *error)
{
    table->allocator = *allocator;
    const wc3loco_status status = (is_profile(kind) ? wc3loco__read_profile_types
                                                    : wc3loco__read_slk_types)(bytes, table_family(kind), table, error);
    if (status != WC3LOCO_OK)
        wc3loco__release_type_table(table);
    return status;
}

wc3loco_status wc3loco__read_table(const wc3loco_allocator *allocator, loaded_file *file, table_kind kind,
                                   table_set *set, wc3loco_error *error)
{
    const wc3loco_status status = kind == SPEED_LIMITS
                                      ? wc3loco__read_speed_limits(file_bytes(file), &set->limits, error)
                                      : read_types(allocator, file_bytes(file), kind, &set->types[kind], error);
    set->has[kind] = status == WC3LOCO_OK;
    return wc3loco__finish_file(allocator, file, status, error);
}

/* Within one source a data set comes before the base, but an earlier source's base comes before both. */
wc3loco_status wc3loco__load_game_table(const source_list *sources, table_kind kind, uint32_t sets,
                                        wc3loco_tables *tables, wc3loco_error *error)
{
    for (size_t i = 0; i < sources->count; i++) {
        const source *from = &sources->items[i];
        for (uint32_t set = DATA_SET_COUNT; from->role == IN_GAME && sets != 0 && set-- > 0;) {
            loaded_file file = {0};
            if (set == BASE_DATA || (sets >> set & 1))
                TRY(wc3loco__load_from(&sources->allocator, from, (data_set)set, wc3loco__table_name(kind), &file,
                                       error));
            if (!file.data)
                continue;
            sets = set == BASE_DATA ? 0 : sets & ~(1u << set);
            TRY(wc3loco__read_table(&sources->allocator, &file, kind, &tables->sets[set], error));
        }
    }
    return WC3LOCO_OK;
}

void wc3loco__release_table_set(table_set *set)
{
    for (size_t i = 0; i < TABLE_COUNT; i++)
        wc3loco__release_type_table(&set->types[i]);
}

void wc3loco__release_tables(wc3loco_tables *tables)
{
    for (size_t i = 0; i < DATA_SET_COUNT; i++)
        wc3loco__release_table_set(&tables->sets[i]);
}

static wc3loco_status read_any_table(source_list *opened, const wc3loco_source *sources, size_t count,
                                     wc3loco_tables *tables, wc3loco_error *error)
{
    for (size_t i = 0; i < count; i++)
        TRY(wc3loco__sources_add(opened, sources[i], IN_GAME, error));
    bool found = false;
    for (table_kind kind = 0; kind < TABLE_FILE_COUNT; kind++) {
        TRY(wc3loco__load_game_table(opened, kind, (1u << DATA_SET_COUNT) - 1, tables, error));
        for (size_t set = 0; set < DATA_SET_COUNT; set++)
            found = found || tables->sets[set].has[kind];
    }
    if (found)
        return WC3LOCO_OK;
    const source *packed = NULL;
    TRY(wc3loco__find_packed_install(opened, &packed));
    if (packed)
        return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(packed->path), PACKED_INSTALL);
    return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(count == 1 ? sources[0].path : NULL),
                         "none of the game's tables is there, such as %s", wc3loco__table_name(UNIT_DATA));
}

wc3loco_status wc3loco_read_tables(const wc3loco_source *sources, size_t count, const wc3loco_allocator *allocator,
                                   wc3loco_tables **tables, wc3loco_error *error)
{
    source_list opened = {.allocator = allocator ? *allocator : (wc3loco_allocator){0}};
    if (!wc3loco__valid_sources(sources, count) || !valid_allocator(&opened.allocator) || !tables)
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE, "a pointer or a source is null");
    wc3loco_tables *made = wc3loco__allocate(&opened.allocator, 1, sizeof *made);
    if (!made)
        return wc3loco__conclude(WC3LOCO_OUT_OF_MEMORY, NULL, error);
    made->allocator = opened.allocator;
    wc3loco_error cause = {0};
    const wc3loco_status status = read_any_table(&opened, sources, count, made, &cause);
    wc3loco__sources_close(&opened);
    if (status == WC3LOCO_OK)
        *tables = made;
    else
        wc3loco_destroy_tables(made);
    return wc3loco__conclude(status, &cause, error);
}

void wc3loco_destroy_tables(wc3loco_tables *tables)
{
    if (!tables)
        return;
    const wc3loco_allocator allocator = tables->allocator;
    wc3loco__release_tables(tables);
    wc3loco__release(&allocator, tables);
}
