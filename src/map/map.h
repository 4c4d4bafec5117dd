/* An open map. */
#ifndef WC3LOCO_MAP_MAP_H
#define WC3LOCO_MAP_MAP_H

#include "formats/w3r.h"
#include "map/report.h"
#include "map/texture_store.h"
#include "map/types.h"
#include "wc3loco/terrain.h"

struct wc3loco_map {
    wc3loco_allocator allocator;
    source_list sources; /* The map, its campaign, then the game. */
    w3i_file info;
    map_regions regions;
    map_types types;
    texture_store textures;
    wc3loco_terrain *own_terrain; /* Null if the host shares one. */
    const wc3loco_terrain *terrain;
    wc3loco_world *world;
    wc3loco_map_object *objects; /* But for `alive`, which the world holds. */
    size_t object_count;
    size_t first_late;   /* The objects from here on are those that release 0.1.0 did not find. */
    lookup by_editor_id; /* Indices into `objects`, under object_key(). */
    load_report report;
};

static inline uint64_t object_key(wc3loco_object_kind kind, int32_t editor_id)
{
    return (uint64_t)kind << 32 | (uint32_t)editor_id;
}

#endif
