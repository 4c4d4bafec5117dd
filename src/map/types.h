/* The types of one map: its own changes, laid over the game's tables. */
#ifndef WC3LOCO_MAP_TYPES_H
#define WC3LOCO_MAP_TYPES_H

#include "map/tables.h"

typedef struct map_types {
    table_set brought;                    /* By the map or its campaign. */
    wc3loco_tables game;                  /* Empty if the host shares its own. */
    const type_table *stock[TABLE_COUNT]; /* From one of those; empty if missing. */
    type_table changes[FAMILY_COUNT];     /* The campaign's, and over them the map's. */
    speed_limits limits;                  /* The game's, and over them the map's. */
} map_types;

void wc3loco__release_types(map_types *types);

typedef struct object_type {
    const map_types *types;
    type_family family;
    type_id id, base;
    const type_table *changes; /* Null if the map leaves it alone. */
} object_type;

/* Any id gives a type; it may define nothing. */
object_type wc3loco__find_type(const map_types *types, type_family family, type_id id);

/* Whether the map or a table speaks of every field in a set of field_bit() values, if only by a blank cell. */
bool wc3loco__type_defines(const object_type *type, uint64_t fields);

float wc3loco__type_number(const object_type *type, type_field field, float if_blank);

/* 0 if blank, and never beyond WC3LOCO_MAX_LENGTH. */
float wc3loco__type_length(const object_type *type, type_field field);

/* Empty if blank. */
const char *wc3loco__type_text(const object_type *type, type_field field);

/* Null if the type has no such texture. */
const char *wc3loco__type_texture_name(const object_type *type, type_field field);

/* Whether enough is known of a type to use it. A map's changes to a missing stock type seldom are. */
bool wc3loco__is_known_destructable(const object_type *type);
bool wc3loco__is_known_building(const object_type *type);
bool wc3loco__is_known_unit(const object_type *type);

bool wc3loco__is_item(const map_types *types, type_id id);

wc3loco_unit_def wc3loco__type_unit_def(const object_type *type);

/* Without its texture. */
wc3loco_build_def wc3loco__type_build_def(const object_type *type);

#endif
