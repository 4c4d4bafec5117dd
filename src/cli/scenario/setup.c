/* A scenario's "map", "game" and "bare". */
#include "scenario/setup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "scenario/inner_files.h"
#include "scenario/paths.h"
#include "scenario/rules.h"

/* What the editor saves for a cliff: only flyers pass. */
enum { BLOCKED_CELL = WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE | WC3LOCO_UNSWIMMABLE | WC3LOCO_UNAMPHIBIOUS };

enum { CELLS_PER_TILE = 4, MAX_CLIFF_LEVEL = 15 };

static const cli_field FLAT_MAP_FIELDS[] = {
    {"cells", FIELD_MAP_CELLS, REQUIRED},
    {"origin", FIELD_POINT, OPTIONAL},
    {"blocked", FIELD_LIST, OPTIONAL},
    {"cliffs", FIELD_LIST, OPTIONAL},
    {0},
};

static bool read_corners(const json_t *rectangle, const wc3loco_terrain_def *def, size_t corners[4])
{
    for (size_t i = 0; i < 4; i++) {
        const json_t *value = json_array_get(rectangle, i);
        if (!is_whole(value, 0, (i % 2 ? def->height : def->width) - 1))
            return false;
        corners[i] = (size_t)json_number_value(value);
    }
    return corners[0] <= corners[2] && corners[1] <= corners[3];
}

static bool block_cells(const cli_place *place, const json_t *blocked, const wc3loco_terrain_def *def, uint8_t *cells)
{
    for (size_t i = 0; i < json_array_size(blocked); i++) {
        size_t corners[4];
        const json_t *rectangle = json_array_get(blocked, i);
        if (json_array_size(rectangle) != 4 || !read_corners(rectangle, def, corners))
            return fail_at(place,
                           "blocked[%zu] must be [x0, y0, x1, y1] in whole cells, with 0 <= x0 <= x1 < %" PRId32
                           " and 0 <= y0 <= y1 < %" PRId32,
                           i, def->width, def->height);
        for (size_t row = corners[1]; row <= corners[3]; row++)
            memset(cells + row * (size_t)def->width + corners[0], BLOCKED_CELL, corners[2] - corners[0] + 1);
    }
    return true;
}

static size_t vertices_along(int32_t cells)
{
    return ((size_t)cells + CELLS_PER_TILE - 1) / CELLS_PER_TILE + 1;
}

static size_t nearest_vertex(size_t cell)
{
    return (cell + CELLS_PER_TILE / 2) / CELLS_PER_TILE;
}

static bool raise_cliffs(const cli_place *place, const json_t *cliffs, const wc3loco_terrain_def *def, uint8_t *levels)
{
    for (size_t i = 0; i < json_array_size(cliffs); i++) {
        size_t corners[4];
        const json_t *cliff = json_array_get(cliffs, i);
        const json_t *level = json_array_get(cliff, 4);
        if (json_array_size(cliff) != 5 || !read_corners(cliff, def, corners) || !is_whole(level, 0, MAX_CLIFF_LEVEL))
            return fail_at(
                place,
                "cliffs[%zu] must be [x0, y0, x1, y1, level]: a rectangle of the map's cells, and a level from 0 to %d",
                i, MAX_CLIFF_LEVEL);
        const size_t west = nearest_vertex(corners[0]);
        for (size_t row = nearest_vertex(corners[1]); row <= nearest_vertex(corners[3]); row++)
            memset(levels + row * vertices_along(def->width) + west, (int)json_number_value(level),
                   nearest_vertex(corners[2]) - west + 1);
    }
    return true;
}

static bool create_terrain(cli_scenario *scenario, const cli_place *place, wc3loco_terrain_def def)
{
    const size_t vertices = vertices_along(def.width) * vertices_along(def.height);
    float *ground = allocate_zeroed(vertices, sizeof *ground);
    for (size_t i = 0; i < vertices; i++)
        ground[i] = (float)def.cliff_levels[i] * WC3LOCO_TILE_SIZE;
    def.ground = ground;
    const wc3loco_status status = wc3loco_create_terrain(&def, &scenario->flat_terrain);
    free(ground);
    return status == WC3LOCO_OK ||
           fail_at(place, "the map must lie within %.0f of (0, 0); move its \"origin\"", (double)WC3LOCO_MAX_LENGTH);
}

static bool make_flat_terrain(cli_scenario *scenario, json_t *map)
{
    const cli_place place = {scenario->place.file, "map"};
    if (!json_is_object(map))
        return fail_at(&place, "expected a path, or a flat map such as {\"cells\": [40, 40]}");
    if (!check_fields(&place, map, FLAT_MAP_FIELDS, NULL))
        return false;
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = (int32_t)point_field(map, "cells").x;
    def.height = (int32_t)point_field(map, "cells").y;
    def.origin = point_field(map, "origin");
    uint8_t *cells = allocate_zeroed((size_t)def.width, (size_t)def.height);
    uint8_t *levels = allocate_zeroed(vertices_along(def.width), vertices_along(def.height));
    def.cells = cells;
    def.cliff_levels = levels;

    const bool made = block_cells(&place, json_object_get(map, "blocked"), &def, cells) &&
                      raise_cliffs(&place, json_object_get(map, "cliffs"), &def, levels) &&
                      create_terrain(scenario, &place, def);
    free(levels);
    free(cells);
    return made;
}

static wc3loco_status read_nothing(void *user_data, const char *name, wc3loco_bytes *bytes)
{
    (void)user_data;
    (void)name;
    (void)bytes;
    return WC3LOCO_NOT_FOUND;
}

static wc3loco_source find_source(cli_scenario *scenario, const json_t *path)
{
    wc3loco_source inner;
    if (find_inner_folder(scenario, json_string_value(path), &inner))
        return inner;
    return wc3loco_path_source(resolve_path(scenario, json_string_value(path)));
}

/* A flat map is opened as a map with no files, so that the game's tables can give it unit types. */
static bool choose_map(cli_scenario *scenario, wc3loco_map_def *def)
{
    json_t *map = json_object_get(scenario->root, "map");
    if (json_string_length(map) > 0) {
        const char *inner = scenario->options->campaign_map;
        choose_source(def, find_source(scenario, map), inner ? inner : text_field(scenario->root, "campaign_map"));
        return true;
    }
    if (!make_flat_terrain(scenario, map))
        return false;
    choose_source(def, (wc3loco_source){.path = scenario->place.file, .read = read_nothing}, NULL);
    def->terrain = scenario->flat_terrain;
    def->add_objects = def->add_units = def->add_gates = false;
    return true;
}

bool set_up_run(cli_scenario *scenario)
{
    const cli_options *options = scenario->options;
    wc3loco_map_def def = map_def_from_options("", options);
    def.add_objects &= !flag_field(scenario->root, "bare", false);
    def.add_gates = def.add_objects;
    def.add_units |= flag_field(scenario->root, "placed_units", false);
    if (!read_rules(scenario, &def) || !decode_inner_files(scenario) || !choose_map(scenario, &def))
        return false;

    const json_t *listed = json_object_get(scenario->root, "game");
    ARRAY(wc3loco_source) game = {0};
    for (size_t i = 0; i < options->game.count; i++)
        APPEND(game, options->game.items[i]);
    for (size_t i = 0; i < json_array_size(listed); i++)
        APPEND(game, find_source(scenario, json_array_get(listed, i)));
    def.game = game.items;
    def.game_count = game.count;
    const bool opened = open_run(&def, options, &scenario->run);
    free(game.items);
    if (opened && def.add_objects)
        warn_of_gaps(&scenario->run);
    return opened;
}
