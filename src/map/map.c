/* Opening and closing a map. */
#include "base/memory.h"
#include "formats/w3e.h"
#include "formats/wpm.h"
#include "map/sources.h"
#include "wc3loco/world.h"

struct wc3loco_map {
    source_list sources;
    wc3loco_terrain *terrain;
    wc3loco_world *world;
};

wc3loco_map_def wc3loco_default_map_def(const char *path)
{
    return (wc3loco_map_def){.map = wc3loco_path_source(path),
                             .rules = wc3loco_default_rules(),
                             .use_map_speed_limits = true,
                             .add_objects = true};
}

static wc3loco_status load(wc3loco_map *map, const wc3loco_map_def *def, wc3loco_error *error)
{
    TRY(wc3loco__sources_add(&map->sources, def->map, false, error));
    loaded_file w3e = {0};
    loaded_file wpm = {0};
    wc3loco_status status = wc3loco__load_file(&map->sources, 1, W3E_NAME, &w3e, error);
    if (status == WC3LOCO_OK)
        status = wc3loco__load_file(&map->sources, 1, WPM_NAME, &wpm, error);
    const wc3loco_terrain_files files = {.w3e = file_bytes(&w3e), .wpm = file_bytes(&wpm), .allocator = def->allocator};
    if (status == WC3LOCO_OK)
        status = wc3loco_read_terrain(&files, &map->terrain, error);
    wc3loco__release(&def->allocator, w3e.data);
    wc3loco__release(&def->allocator, wpm.data);
    TRY(status);
    const wc3loco_world_def world = {.terrain = map->terrain, .rules = def->rules, .allocator = def->allocator};
    return wc3loco_create_world(&world, &map->world);
}

wc3loco_status wc3loco_open_map(const wc3loco_map_def *def, wc3loco_map **map, wc3loco_error *error)
{
    wc3loco_map *made = wc3loco__allocate(&def->allocator, 1, sizeof *made);
    if (!made)
        return WC3LOCO_OUT_OF_MEMORY;
    made->sources.allocator = def->allocator;
    const wc3loco_status status = load(made, def, error);
    if (status == WC3LOCO_OK)
        *map = made;
    else
        wc3loco_close_map(made);
    return status;
}

void wc3loco_close_map(wc3loco_map *map)
{
    if (!map)
        return;
    const wc3loco_allocator allocator = map->sources.allocator;
    wc3loco_destroy_world(map->world);
    wc3loco_destroy_terrain(map->terrain);
    wc3loco__sources_close(&map->sources);
    wc3loco__release(&allocator, map);
}

wc3loco_world *wc3loco_get_map_world(wc3loco_map *map)
{
    return map ? map->world : NULL;
}
