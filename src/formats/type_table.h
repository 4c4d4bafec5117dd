/* The fields of unit, destructable, item or water types that one table, or one map's changes, define. */
#ifndef WC3LOCO_FORMATS_TYPE_TABLE_H
#define WC3LOCO_FORMATS_TYPE_TABLE_H

#include "formats/lines.h"
#include "formats/lookup.h"

typedef enum type_family { FAMILY_UNIT, FAMILY_DESTRUCTABLE, FAMILY_ITEM, FAMILY_WATER, FAMILY_COUNT } type_family;

typedef enum type_field {
    FIELD_BASE, /* The stock type that this one is a copy of. Every type in a table has it. */
    FIELD_MOVE_TYPE,
    FIELD_MOVE_HEIGHT,
    FIELD_MOVE_FLOOR,
    FIELD_TURN_RATE,
    FIELD_PROP_WINDOW,
    FIELD_TEXTURE,
    FIELD_COLLISION,
    FIELD_SPEED,
    FIELD_MIN_SPEED,
    FIELD_MAX_SPEED,
    FIELD_IS_BUILDING,
    FIELD_PREVENT_PLACE,
    FIELD_REQUIRE_PLACE,
    FIELD_IMPACT_Z,
    FIELD_IMPACT_SWIM_Z,
    FIELD_LAUNCH_X,
    FIELD_LAUNCH_Y,
    FIELD_LAUNCH_Z,
    FIELD_LAUNCH_SWIM_Z,
    FIELD_ELEVATION_RADIUS,
    FIELD_MAX_PITCH,
    FIELD_MAX_ROLL,
    FIELD_SELECTION_Z,
    FIELD_MODEL_SCALE,
    FIELD_REPULSE,
    FIELD_REPULSE_STRENGTH,
    FIELD_REPULSE_GROUP,
    FIELD_REPULSE_PRIORITY,
    FIELD_FORMATION,
    FIELD_WALKABLE,
    FIELD_DEATH_TEXTURE,
    FIELD_OCCLUDER_HEIGHT,
    FIELD_CLEARANCE,
    FIELD_MODEL,
    FIELD_VARIATIONS,
    FIELD_FIXED_FACING,
    FIELD_WATER_HEIGHT,
    FIELD_NONE
} type_field;

static inline bool field_is_text(type_field field)
{
    return field == FIELD_MOVE_TYPE || field == FIELD_TEXTURE || field == FIELD_DEATH_TEXTURE ||
           field == FIELD_PREVENT_PLACE || field == FIELD_REQUIRE_PLACE || field == FIELD_MODEL;
}

/* A map can do without these, so a value of the wrong kind counts as none. */
static inline bool field_is_art(type_field field)
{
    return field == FIELD_MODEL || field == FIELD_VARIATIONS || field == FIELD_FIXED_FACING;
}

static inline uint64_t field_bit(type_field field)
{
    return UINT64_C(1) << field;
}

/* Both give FIELD_NONE for what locomotion does not use. A table's column of ids is FIELD_BASE. */
type_field wc3loco__field_of_column(type_family family, span name);
type_field wc3loco__field_of_id(type_family family, type_id id);

/* Start from zero, with the allocator set. */
typedef struct type_table {
    wc3loco_allocator allocator;
    uint64_t columns; /* The fields that a table has a column for, even if a cell is blank. */
    lookup values;    /* By type and field: a base id, the bits of a number, or where a text starts. */
    type_id *ids;     /* Of the types that have a base, as they came. */
    size_t id_count, id_capacity;
    char *texts;
    size_t text_size, text_capacity;
} type_table;

wc3loco_status wc3loco__set_base(type_table *table, type_id type, type_id base);
wc3loco_status wc3loco__set_number(type_table *table, type_id type, type_field field, float number);
wc3loco_status wc3loco__set_text(type_table *table, type_id type, type_field field, span text);

/* Sets a field from a table's cell or a profile's value, unless that says "no value". Fails with WC3LOCO_DAMAGED, and
 * fills no error, if the field needs a number and the text is none. */
wc3loco_status wc3loco__set_written(type_table *table, type_id type, type_field field, span text);

/* Leaves it empty, with its allocator. */
void wc3loco__release_type_table(type_table *table);

bool wc3loco__has_field(const type_table *table, type_id type, type_field field);

/* The table must have the value. */
type_id wc3loco__get_base(const type_table *table, type_id type);
float wc3loco__get_number(const type_table *table, type_id type, type_field field);
const char *wc3loco__get_text(const type_table *table, type_id type, type_field field);

/* Fills an empty table from an SLK file. After a failure the table is only fit to be released. */
wc3loco_status wc3loco__read_slk_types(wc3loco_bytes slk, type_family family, type_table *table, wc3loco_error *error);

/* Likewise for a text profile such as UnitSkin.txt. It gives fields of types, but no type a base. */
wc3loco_status wc3loco__read_profile_types(wc3loco_bytes text, type_family family, type_table *table,
                                           wc3loco_error *error);

/* Likewise for a map's changes: war3map.w3u, war3map.w3b, war3map.w3t and their Skin and campaign twins. */
wc3loco_status wc3loco__read_overrides(wc3loco_bytes bytes, type_family family, type_table *table,
                                       wc3loco_error *error);

#endif
