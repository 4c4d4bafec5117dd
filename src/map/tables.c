#include "map/tables.h"

#include "base/memory.h"
#include "base/valid.h"

static const struct {
    char name[28];
    type_family family;
} TABLES[TABLE_COUNT] = {
    [UNIT_WEAPONS] = {"Units\\UnitWeapons.slk", FAMILY_UNIT},
    [UNIT_BALANCE] = {"Units\\UnitBalance.slk", FAMILY_UNIT},
    [UNIT_UI] = {"Units\\UnitUI.slk", FAMILY_UNIT},
    [UNIT_DATA] = {"Units\\UnitData.slk", FAMILY_UNIT},
    [DESTRUCTABLE_DATA] = {"Units\\DestructableData.slk", FAMILY_DESTRUCTABLE},
    [WATER_DATA] = {"TerrainArt\\Water.slk", FAMILY_WATER},
};

const char *wc3loco__table_name(table_kind kind)
{
    return TABLES[kind].name;
}

type_family wc3loco__table_family(table_kind kind)
{
    return TABLES[kind].family;
}

wc3loco_status wc3loco__load_speed_limits(const source_list *sources, size_t count, const char *name,
                                          speed_limits *limits, bool *found, wc3loco_error *error)
{
    loaded_file file;
    TRY(wc3loco__load_file(sources, count, name, &file, error));
    if (found)
        *found = file.data != NULL;
    if (!file.data)
        return WC3LOCO_OK;
    return wc3loco__finish_file(&sources->allocator, &file,
                                wc3loco__read_speed_limits(file_bytes(&file), limits, error), error);
}

wc3loco_status wc3loco__load_tables(const source_list *sources, size_t count, wc3loco_tables *tables,
                                    wc3loco_error *error)
{
    tables->allocator = sources->allocator;
    for (size_t i = 0; i < TABLE_COUNT; i++) {
        loaded_file file;
        TRY(wc3loco__load_file(sources, count, TABLES[i].name, &file, error));
        if (!file.data)
            continue;
        type_table *table = &tables->types[i];
        table->allocator = sources->allocator;
        const wc3loco_status status = wc3loco__read_slk_types(file_bytes(&file), TABLES[i].family, table, error);
        TRY(wc3loco__finish_file(&sources->allocator, &file, status, error));
    }
    return wc3loco__load_speed_limits(sources, count, "Units\\MiscGame.txt", &tables->limits, &tables->has_limits,
                                      error);
}

void wc3loco__release_tables(wc3loco_tables *tables)
{
    for (size_t i = 0; i < TABLE_COUNT; i++)
        wc3loco__release_type_table(&tables->types[i]);
}

static wc3loco_status read_any_table(source_list *opened, const wc3loco_source *sources, size_t count,
                                     wc3loco_tables *tables, wc3loco_error *error)
{
    for (size_t i = 0; i < count; i++)
        TRY(wc3loco__sources_add(opened, sources[i], true, error));
    TRY(wc3loco__load_tables(opened, count, tables, error));
    bool found = tables->has_limits;
    for (size_t i = 0; i < TABLE_COUNT; i++)
        found = found || table_was_read(&tables->types[i]);
    if (!found)
        return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(count == 1 ? sources[0].path : NULL),
                             "none of the game's tables is there, such as %s", TABLES[UNIT_DATA].name);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco_read_tables(const wc3loco_source *sources, size_t count, const wc3loco_allocator *allocator,
                                   wc3loco_tables **tables, wc3loco_error *error)
{
    source_list opened = {.allocator = allocator ? *allocator : (wc3loco_allocator){0}};
    if (!wc3loco__valid_sources(sources, count) || !valid_allocator(&opened.allocator) || !tables)
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, whole_file(NULL), "a pointer or a source is null");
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
