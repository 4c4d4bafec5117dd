
#include "support/run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "support/geometry.h"

void choose_source(wc3loco_map_def *def, wc3loco_source source, const char *campaign_map)
{
    def->map = campaign_map ? wc3loco_path_source(campaign_map) : source;
    def->campaign = campaign_map ? source : (wc3loco_source){0};
}

wc3loco_map_def map_def_from_options(const char *path, const cli_options *options)
{
    const bool shows_all = options->command == COMMAND_INFO || options->command == COMMAND_RENDER;
    wc3loco_map_def def = wc3loco_default_map_def(path);
    choose_source(&def, def.map, options->campaign_map);
    def.game = options->game.items;
    def.game_count = options->game.count;
    def.rules = options->rules;
    def.add_objects = def.add_gates = !options->has[OPTION_BARE] && options->command != COMMAND_TYPES;
    def.add_units = options->has[OPTION_PLACED_UNITS] || (shows_all && def.add_objects);
    return def;
}

static bool choose_body(cli_run *run, const cli_options *options)
{
    run->unit = wc3loco_default_unit_def();
    if (options->unit_type && wc3loco_get_type_unit_def(run->map, options->unit_type, &run->unit) != WC3LOCO_OK)
        return fail("%s: no unit type \"%s\"; check its four letters and their case, and name the game's tables "
                    "with --game",
                    run->name, options->unit_type);
    if (options->has[OPTION_MOVE])
        run->unit.body.move_type = options->move_type;
    else if (run->unit.body.move_type == WC3LOCO_MOVE_NONE)
        warn("%s: the type \"%s\" cannot move, so no cell blocks it; name a unit, or add --move", run->name,
             options->unit_type);
    if (options->has[OPTION_COLLISION])
        run->unit.body.collision_size = options->collision_size;
    if (options->has[OPTION_FLY_HEIGHT])
        run->unit.fly_height = options->fly_height;
    return true;
}

/* The library's message has room for only the first few. False, with no message, if it is no campaign. */
static bool list_campaign(const wc3loco_source *campaign, const char *wanted)
{
    size_t count = 0;
    if (wc3loco_list_campaign_maps(campaign, NULL, NULL, 0, &count, NULL) != WC3LOCO_BUFFER_TOO_SMALL)
        return false;
    wc3loco_campaign_map *maps = allocate_zeroed(count, sizeof *maps);
    const bool listed = wc3loco_list_campaign_maps(campaign, NULL, maps, count, &count, NULL) == WC3LOCO_OK;
    char *names = allocate_zeroed(count, sizeof maps->name + 2);
    for (size_t i = 0, length = 0; listed && i < count; i++)
        length += (size_t)sprintf(names + length, "%s%s", i > 0 ? ", " : "", maps[i].name);
    if (wanted)
        fail("%s: the campaign has no map \"%s\"; give --map one of these: %s", campaign->path, wanted, names);
    else
        fail("%s: it is a campaign; give --map one of these: %s", campaign->path, names);
    free(names);
    free(maps);
    return true;
}

/* A fault in the game's data is none of the map's. */
static bool fail_opening(const wc3loco_map_def *def, const wc3loco_error *error)
{
    const wc3loco_source *input = def->campaign.path ? &def->campaign : &def->map;
    if (error->status == WC3LOCO_NOT_FOUND && strcmp(error->file, input->path) == 0 &&
        list_campaign(input, def->campaign.path ? def->map.path : NULL))
        return false;
    for (size_t i = 0; i < def->game_count; i++)
        if (strcmp(error->file, def->game[i].path) == 0 && strcmp(error->file, input->path) != 0)
            return fail("%s: %s; game data is a folder or an MPQ archive of the game's files", error->file,
                        error->cause);
    return fail_reading(input->path, error);
}

bool open_run(const wc3loco_map_def *def, const cli_options *options, cli_run *run)
{
    *run = (cli_run){.name = def->map.path, .has_game = def->game_count > 0};
    wc3loco_error error = {.offset = -1};
    error.status = wc3loco_open_map(def, &run->map, &error);
    if (error.status != WC3LOCO_OK)
        return fail_opening(def, &error);

    run->world = wc3loco_get_map_world(run->map);
    run->terrain = world_info(run).terrain;
    wc3loco_get_terrain_info(run->terrain, &run->info);
    if (options->has[OPTION_REGION] && !overlap(options->region, run_bounds(run)))
        return fail("%s: --region lies off the map; 'wc3loco info' gives the map's corners", run->name);
    return choose_body(run, options);
}

void close_run(cli_run *run)
{
    wc3loco_close_map(run->map);
}

void warn_of_gaps(const cli_run *run)
{
    wc3loco_map_report report;
    wc3loco_get_map_report(run->map, &report);
    for (size_t i = 0; i < report.note_count; i++)
        warn("%s: %s", run->name, report.notes[i]);
    if (report.left_out > 0 && !run->has_game)
        warn("%s: name the game's data with --game DIR_OR_MPQ, or ask for the terrain alone with --bare", run->name);
}

void warn_if_off_map(const cli_run *run, const char *place, wc3loco_vec2 point)
{
    const wc3loco_rect map = run_bounds(run);
    if (!contains(map, point))
        warn("%s: %g,%g is off the map, which runs from %g,%g to %g,%g", place, (double)point.x, (double)point.y,
             (double)map.min.x, (double)map.min.y, (double)map.max.x, (double)map.max.y);
}

wc3loco_rect run_bounds(const cli_run *run)
{
    const wc3loco_vec2 origin = run->info.origin;
    return (wc3loco_rect){origin,
                          {origin.x + (float)run->info.width * WC3LOCO_CELL_SIZE,
                           origin.y + (float)run->info.height * WC3LOCO_CELL_SIZE}};
}

wc3loco_world_info world_info(const cli_run *run)
{
    wc3loco_world_info world;
    wc3loco_get_world_info(run->world, &world);
    return world;
}

const char *kind_text(wc3loco_object_kind kind)
{
    static const char *const TEXTS[] = {[WC3LOCO_OBJECT_DESTRUCTABLE] = "destructable",
                                        [WC3LOCO_OBJECT_BUILDING] = "building",
                                        [WC3LOCO_OBJECT_UNIT] = "unit",
                                        [WC3LOCO_OBJECT_GATE] = "gate"};
    return TEXTS[kind];
}

char *object_name(const wc3loco_map_object *object)
{
    char *name =
        format_text("%s#%" PRId32, object->kind == WC3LOCO_OBJECT_GATE ? "gate" : object->type, object->editor_id);
    keep_ascii(name);
    return name;
}
