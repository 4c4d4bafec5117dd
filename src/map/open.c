/* Opening and closing a map. */
#include "map/stages.h"

#include "base/memory.h"
#include "base/valid.h"
#include "map/campaign.h"
#include "wc3loco/world.h"

wc3loco_map_def wc3loco_default_map_def(const char *path)
{
    return (wc3loco_map_def){.map = wc3loco_path_source(path),
                             .rules = wc3loco_default_rules(),
                             .use_map_speed_limits = true,
                             .add_objects = true};
}

static wc3loco_status check_def(const wc3loco_map_def *def, wc3loco_error *error)
{
    const char *fault = NULL;
    if (!wc3loco__valid_sources(&def->map, 1) || !wc3loco__valid_sources(def->game, def->game_count))
        fault = "a source has neither a path nor a read function";
    else if (!valid_allocator(&def->allocator))
        fault = "the allocator has only one of its two functions";
    else if (!wc3loco__valid_rules(&def->rules))
        fault = "a rule is out of range";
    else if (!tick_suits_mover(&def->rules))
        return wc3loco__fail(error, WC3LOCO_WRONG_TICK, NO_FILE_PLACE, "%s", wc3loco_status_text(WC3LOCO_WRONG_TICK));
    return fault ? wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE, "%s", fault) : WC3LOCO_OK;
}

static wc3loco_status open_sources(source_list *sources, const wc3loco_map_def *def, wc3loco_error *error)
{
    if (def->campaign.path || def->campaign.read)
        TRY(wc3loco__open_in_campaign(sources, def->map, def->campaign, error));
    else
        TRY(wc3loco__sources_add(sources, def->map, IN_MAP, error));
    for (size_t i = 0; i < def->game_count; i++)
        TRY(wc3loco__sources_add(sources, def->game[i], IN_GAME, error));
    return WC3LOCO_OK;
}

static wc3loco_status load(wc3loco_map *map, const wc3loco_map_def *def, wc3loco_error *error)
{
    TRY(open_sources(&map->sources, def, error));
    TRY(wc3loco__load_info(map, error));
    TRY(wc3loco__load_types(map, def, error));
    TRY(wc3loco__load_terrain(map, def->terrain, error));
    TRY(wc3loco__load_world(map, def, error));
    return wc3loco__write_advice(map);
}

wc3loco_status wc3loco_open_map(const wc3loco_map_def *def, wc3loco_map **map, wc3loco_error *error)
{
    if (!def || !map)
        return wc3loco__conclude(WC3LOCO_INVALID_ARGUMENT, NULL, error);
    TRY(check_def(def, error));
    wc3loco_map *made = wc3loco__allocate(&def->allocator, 1, sizeof *made);
    if (!made)
        return wc3loco__conclude(WC3LOCO_OUT_OF_MEMORY, NULL, error);
    made->allocator = def->allocator;
    made->sources.allocator = def->allocator;
    wc3loco_error cause = {0};
    const wc3loco_status status = load(made, def, &cause);
    if (status == WC3LOCO_OK)
        *map = made;
    else
        wc3loco_close_map(made);
    return wc3loco__conclude(status, &cause, error);
}

void wc3loco_close_map(wc3loco_map *map)
{
    if (!map)
        return;
    const wc3loco_allocator allocator = map->allocator;
    wc3loco__lookup_release(&allocator, &map->by_editor_id);
    wc3loco__release(&allocator, map->objects);
    wc3loco_destroy_world(map->world);
    wc3loco_destroy_terrain(map->own_terrain);
    wc3loco__release_textures(&map->textures, &allocator);
    wc3loco__release_types(&map->types);
    wc3loco__release_regions(&allocator, &map->regions);
    wc3loco__release_w3i(&allocator, &map->info);
    wc3loco__sources_close(&map->sources);
    wc3loco__release(&allocator, map);
}

wc3loco_world *wc3loco_get_map_world(wc3loco_map *map)
{
    return map ? map->world : NULL;
}

wc3loco_status wc3loco_get_map_report(const wc3loco_map *map, wc3loco_map_report *report)
{
    if (!map || !report)
        return WC3LOCO_INVALID_ARGUMENT;
    *report = map->report.totals;
    report->notes = map->report.notes;
    return WC3LOCO_OK;
}
