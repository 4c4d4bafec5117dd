/* The objects that a load will add. They are settled first, because a world takes its landmarks when it is made. */
#ifndef WC3LOCO_MAP_PLAN_H
#define WC3LOCO_MAP_PLAN_H

#include "map/map.h"
#include "pathing/stamp.h"
#include "terrain/terrain.h"

typedef struct planned_object {
    wc3loco_object_kind kind;
    bool from_script;
    bool gate_is_active;
    vec2 destination; /* Of a gate. */
    placed_record record;
    stored_texture texture, death_texture;
} planned_object;

/* In the order of the map's objects. */
typedef struct object_plan {
    wc3loco_map *map;
    const wc3loco_map_def *def;
    wc3loco_error *error;
    planned_object *items;
    size_t count, capacity;
} object_plan;

/* Each of these plans the object if the def asks for it and enough is known, and keeps the map's report. Of `object`
 * they read the record, `from_script` and what a gate needs. */

/* Scenery is in the saved cells already. */
wc3loco_status wc3loco__plan_doodad(object_plan *plan, planned_object object);

/* Any record of a unit file goes to both of these: the first also accounts for what is neither. */
wc3loco_status wc3loco__plan_building(object_plan *plan, planned_object object);
wc3loco_status wc3loco__plan_unit(object_plan *plan, planned_object object);

wc3loco_status wc3loco__plan_gate(object_plan *plan, planned_object object);

static inline vec2 position_of(const placed_record *record)
{
    return (vec2){record->position.x, record->position.y};
}

static inline bool starts_alive(const planned_object *object)
{
    return object->kind != WC3LOCO_OBJECT_DESTRUCTABLE || object->record.life > 0;
}

static inline object_type type_of(const wc3loco_map *map, const planned_object *object)
{
    const type_family family = object->kind == WC3LOCO_OBJECT_DESTRUCTABLE ? FAMILY_DESTRUCTABLE : FAMILY_UNIT;
    return wc3loco__find_type(&map->types, family, object->record.type);
}

static inline cell_rect cells_under(const wc3loco_map *map, const placed_record *record, const stored_texture *texture)
{
    const wc3loco_texture view = texture_view(texture);
    const cell size = turned_size(&view, wc3loco_quarter_turns(record->facing));
    return rect_centred(cell_of(&map->terrain->map, position_of(record)), size.x, size.y);
}

#endif
