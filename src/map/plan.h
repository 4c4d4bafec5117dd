/* The objects that a load will add. They are settled first, because a world takes its landmarks when it is made. */
#ifndef WC3LOCO_MAP_PLAN_H
#define WC3LOCO_MAP_PLAN_H

#include "formats/placements.h"
#include "map/map.h"

typedef struct planned_object {
    wc3loco_object_kind kind;
    placed_record record;
    stored_texture texture, death_texture;
} planned_object;

/* Destructables, then buildings, then units: a unit is placed round what blocks. */
typedef struct object_plan {
    planned_object *items;
    size_t count, capacity;
} object_plan;

/* Fills the map's report too. The caller releases plan->items, after a failure as well. */
wc3loco_status wc3loco__plan_objects(wc3loco_map *map, const wc3loco_map_def *def, object_plan *plan,
                                     wc3loco_error *error);

#endif
