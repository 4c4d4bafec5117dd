/* An open map. */
#ifndef WC3LOCO_MAP_MAP_H
#define WC3LOCO_MAP_MAP_H

#include "map/report.h"
#include "map/texture_store.h"
#include "map/types.h"
#include "wc3loco/terrain.h"

struct wc3loco_map {
    wc3loco_allocator allocator;
    source_list sources; /* The map, then the game. */
    map_types types;
    texture_store textures;
    wc3loco_terrain *own_terrain; /* Null if the host shares one. */
    const wc3loco_terrain *terrain;
    wc3loco_world *world;
    wc3loco_map_object *objects; /* But for `alive`, which the world holds. */
    size_t object_count;
    lookup by_editor_id; /* Indices into `objects`, under object_key(). */
    load_report report;
};

static inline uint64_t object_key(wc3loco_object_kind kind, int32_t editor_id)
{
    return (uint64_t)kind << 32 | (uint32_t)editor_id;
}

/* The stages of a load, after the sources and the types. Close the map after a failure. */
wc3loco_status wc3loco__load_terrain(wc3loco_map *map, const wc3loco_terrain *shared, wc3loco_error *error);
wc3loco_status wc3loco__load_world(wc3loco_map *map, const wc3loco_map_def *def, wc3loco_error *error);

#endif
