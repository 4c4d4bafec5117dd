/* The game's tables. */
#ifndef WC3LOCO_MAP_TABLES_H
#define WC3LOCO_MAP_TABLES_H

#include "formats/speed_limits.h"
#include "formats/type_table.h"
#include "map/sources.h"

/* Where two of one family have a value, the earlier wins: first its place in The Frozen Throne, then in Reign of Chaos,
 * and last the text profile that Reforged moved it to. */
typedef enum table_kind {
    UNIT_WEAPONS,
    UNIT_BALANCE,
    UNIT_UI,
    UNIT_DATA,
    UNIT_SKIN,
    UNIT_WEAPONS_SKIN,
    UNIT_WEAPONS_FUNC,
    DESTRUCTABLE_DATA,
    DESTRUCTABLE_SKIN,
    ITEM_DATA,
    WATER_DATA,
    TABLE_COUNT,
    SPEED_LIMITS = TABLE_COUNT, /* Found as a table is, but it has no types. */
    TABLE_FILE_COUNT
} table_kind;

static inline type_family table_family(table_kind kind)
{
    if (kind <= DESTRUCTABLE_SKIN)
        return kind < DESTRUCTABLE_DATA ? FAMILY_UNIT : FAMILY_DESTRUCTABLE;
    return kind == ITEM_DATA ? FAMILY_ITEM : FAMILY_WATER;
}

static inline bool is_profile(table_kind kind)
{
    return (kind >= UNIT_SKIN && kind <= UNIT_WEAPONS_FUNC) || kind == DESTRUCTABLE_SKIN;
}

/* The tables of one folder. All zero is none. */
typedef struct table_set {
    bool has[TABLE_FILE_COUNT];
    type_table types[TABLE_COUNT];
    speed_limits limits;
} table_set;

struct wc3loco_tables {
    wc3loco_allocator allocator;
    table_set sets[DATA_SET_COUNT];
};

/* The set that has a table for a map that asks for `set`. */
static inline const table_set *set_with(const wc3loco_tables *tables, data_set set, table_kind kind)
{
    return &tables->sets[tables->sets[set].has[kind] ? set : BASE_DATA];
}

static inline bool table_was_read(const type_table *table)
{
    return table->columns != 0;
}

/* Its path in the game's archives. */
const char *wc3loco__table_name(table_kind kind);

/* Reads a file into a set, and finishes the file. After a failure the set is as it was. */
wc3loco_status wc3loco__read_table(const wc3loco_allocator *allocator, loaded_file *file, table_kind kind,
                                   table_set *set, wc3loco_error *error);

/* Reads one table from the game's sources, for each data set that has its bit in `sets`. */
wc3loco_status wc3loco__load_game_table(const source_list *sources, table_kind kind, uint32_t sets,
                                        wc3loco_tables *tables, wc3loco_error *error);

void wc3loco__release_table_set(table_set *set);
void wc3loco__release_tables(wc3loco_tables *tables);

#endif
