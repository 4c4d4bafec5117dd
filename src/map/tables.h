/* The game's tables. */
#ifndef WC3LOCO_MAP_TABLES_H
#define WC3LOCO_MAP_TABLES_H

#include "formats/speed_limits.h"
#include "formats/type_table.h"
#include "map/sources.h"

/* Where two unit tables have one column, the earlier wins: it is the column's place in The Frozen Throne. */
typedef enum table_kind {
    UNIT_WEAPONS,
    UNIT_BALANCE,
    UNIT_UI,
    UNIT_DATA,
    DESTRUCTABLE_DATA,
    WATER_DATA,
    TABLE_COUNT
} table_kind;

struct wc3loco_tables {
    wc3loco_allocator allocator;
    type_table types[TABLE_COUNT];
    bool has_limits;
    speed_limits limits;
};

static inline bool table_was_read(const type_table *table)
{
    return table->columns != 0;
}

/* Its path in the game's archives. */
const char *wc3loco__table_name(table_kind kind);
type_family wc3loco__table_family(table_kind kind);

/* Reads those tables that the first `count` sources have. Release them after a failure too. */
wc3loco_status wc3loco__load_tables(const source_list *sources, size_t count, wc3loco_tables *tables,
                                    wc3loco_error *error);
void wc3loco__release_tables(wc3loco_tables *tables);

/* Replaces the limits that the named file gives. `found` may be null. */
wc3loco_status wc3loco__load_speed_limits(const source_list *sources, size_t count, const char *name,
                                          speed_limits *limits, bool *found, wc3loco_error *error);

#endif
