/* What a map says about itself: its info and its regions. It can do without either. */
#include "map/stages.h"
#include "terrain/terrain.h"

static wc3loco_status load_w3i(wc3loco_map *map, wc3loco_error *error)
{
    loaded_file file;
    TRY(wc3loco__load_file(&map->sources, IN_MAP, "war3map.w3i", &file, error));
    if (!file.data)
        return WC3LOCO_OK;
    const wc3loco_status status = wc3loco__read_w3i(file_bytes(&file), &map->allocator, &map->info, error);
    if (status != WC3LOCO_OK)
        wc3loco__release_w3i(&map->allocator, &map->info);
    return wc3loco__finish_file(&map->allocator, &file, status, error);
}

static wc3loco_status load_w3r(wc3loco_map *map, wc3loco_error *error)
{
    loaded_file file;
    TRY(wc3loco__load_file(&map->sources, IN_MAP, "war3map.w3r", &file, error));
    if (!file.data)
        return WC3LOCO_OK;
    const wc3loco_status status = wc3loco__read_w3r(file_bytes(&file), &map->allocator, &map->regions, error);
    if (status != WC3LOCO_OK)
        wc3loco__release_regions(&map->allocator, &map->regions);
    return wc3loco__finish_file(&map->allocator, &file, status, error);
}

wc3loco_status wc3loco__load_info(wc3loco_map *map, wc3loco_error *error)
{
    TRY(wc3loco__excuse(&map->report, load_w3i(map, error), error,
                        "The map is taken to have no margins, and to use the base tables."));
    return wc3loco__excuse(&map->report, load_w3r(map, error), error, "The map's regions are left out.");
}

static wc3loco_rect playable_area(const wc3loco_map *map)
{
    const wc3loco_rect whole = frame_bounds(&map->terrain->map);
    const int32_t *margins = map->info.margins;
    const vec2 south_west =
        vec_scale((vec2){(float)margins[WEST_MARGIN], (float)margins[SOUTH_MARGIN]}, WC3LOCO_TILE_SIZE);
    const vec2 north_east =
        vec_scale((vec2){(float)margins[EAST_MARGIN], (float)margins[NORTH_MARGIN]}, WC3LOCO_TILE_SIZE);
    const vec2 min = rect_nearest_point(whole, vec_add(whole.min, south_west));
    return (wc3loco_rect){min, rect_nearest_point((wc3loco_rect){min, whole.max}, vec_sub(whole.max, north_east))};
}

wc3loco_status wc3loco_get_map_info(const wc3loco_map *map, wc3loco_map_info *info)
{
    if (!map || !info)
        return WC3LOCO_INVALID_ARGUMENT;
    const wc3loco_rect playable = playable_area(map);
    *info = (wc3loco_map_info){.playable = playable,
                               .camera_bounds = map->info.version != 0 ? map->info.camera_bounds : playable,
                               .melee = map->info.melee,
                               .data_set = wc3loco__data_set_name(map->info.tables),
                               .starts = map->info.starts,
                               .start_count = map->info.start_count,
                               .regions = map->regions.items,
                               .region_count = map->regions.count};
    return WC3LOCO_OK;
}
