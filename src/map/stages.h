/* The stages of a load, in their order, once the sources are open. Close the map after a failure. `error` is never
 * null, because a note may quote it. */
#ifndef WC3LOCO_MAP_STAGES_H
#define WC3LOCO_MAP_STAGES_H

#include "map/map.h"

wc3loco_status wc3loco__load_info(wc3loco_map *map, wc3loco_error *error);
wc3loco_status wc3loco__load_types(wc3loco_map *map, const wc3loco_map_def *def, wc3loco_error *error);
wc3loco_status wc3loco__load_terrain(wc3loco_map *map, const wc3loco_terrain *shared, wc3loco_error *error);
wc3loco_status wc3loco__load_world(wc3loco_map *map, const wc3loco_map_def *def, wc3loco_error *error);
wc3loco_status wc3loco__write_advice(wc3loco_map *map);

#endif
