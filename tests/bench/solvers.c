#include "solvers.h"

#include <math.h>

#include "bench.h"

enum { MAX_POINTS = 1024 };

static void *map_of(stage *on)
{
    return &on->plain.map;
}

static double search_plainly(void *map, const trip *row)
{
    return plain_path_length(map, row->from, row->to);
}

static double flood_plainly(void *map, const trip *row)
{
    plain_flood(map, row->to);
    return plain_distance(map, row->from);
}

/* Like the baseline, it keeps only the newest field. */
static void *world_of(stage *on)
{
    MUST(wc3loco_set_field_cache_bytes(on->world, 0));
    return on->world;
}

static double find_path(wc3loco_world *world, const trip *row, wc3loco_path_def def)
{
    def.from = point_of(row->from);
    def.to = point_of(row->to);
    wc3loco_vec2 points[MAX_POINTS];
    wc3loco_path path;
    const wc3loco_status status = wc3loco_find_path(world, &def, points, MAX_POINTS, &path);
    if (status != WC3LOCO_BUFFER_TOO_SMALL)
        MUST(status);
    return path.end == WC3LOCO_PATH_REACHED ? (double)path.length / WC3LOCO_CELL_SIZE : INFINITY;
}

static double find_default_path(void *world, const trip *row)
{
    return find_path(world, row, wc3loco_default_path_def());
}

static double find_grid_path(void *world, const trip *row)
{
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = ONE_CELL;
    def.smooth = false;
    return find_path(world, row, def);
}

static double build_field(void *world, const trip *row)
{
    wc3loco_field_id id;
    if (wc3loco_request_field(world, ONE_CELL, point_of(row->to), &id) == WC3LOCO_OK) {
        MUST(wc3loco_set_field_cache_bytes(world, 0)); /* The last trip had the same goal. */
        (void)wc3loco_request_field(world, ONE_CELL, point_of(row->to), &id);
    }
    MUST(wc3loco_advance_fields(world, INT32_MAX, NULL));
    MUST(wc3loco_request_field(world, ONE_CELL, point_of(row->to), &id));
    wc3loco_flow flow;
    MUST(wc3loco_sample_field(world, id, point_of(row->from), &flow));
    return flow.reachable ? (double)flow.distance / WC3LOCO_CELL_SIZE : INFINITY;
}

const solver baseline_search = {.solve = search_plainly, .prepare = map_of};
const solver baseline_field = {.solve = flood_plainly, .prepare = map_of};
const solver our_search = {.solve = find_grid_path, .prepare = world_of};
const solver our_default_search = {.solve = find_default_path, .prepare = world_of, .smooths = true};
const solver our_field = {.solve = build_field, .prepare = world_of, .tolerance = FIELD_TOLERANCE};
