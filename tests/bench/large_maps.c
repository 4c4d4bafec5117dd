/* Routing on maps of 1,920 cells a side: long queries, a busy planner, and loads that could stall a tick. */
#include <math.h>
#include <stdlib.h>

#include "loads.h"

enum { SIDE = 1920, TRIPS = 1000, MAX_POINTS = 1024, MOST_SECONDS = 60, CHASERS = 100, WATCHED_STEPS = 200 };

/* It needs a search: a map with a wide empty plain would else flatter the mean. */
static wc3loco_path_def random_trip(wc3loco_world *world, uint64_t *seed)
{
    wc3loco_path_def def = wc3loco_default_path_def();
    for (bool reachable = false, clear = false; !reachable || clear;) {
        def.from = random_place(world, def.body, seed);
        def.to = random_place(world, def.body, seed);
        MUST(wc3loco_test_reachable(world, def.body, def.from, def.to, &reachable));
        MUST(wc3loco_test_line(world, def.body, def.filter, def.from, def.to, &clear));
    }
    return def;
}

/* Of the route that a unit has just been given; 0 if it has none yet, or only the first part of one. */
static double route_length(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_path_def *trip)
{
    wc3loco_vec2 points[MAX_POINTS];
    size_t count = 0;
    wc3loco_unit_state state;
    MUST(wc3loco_get_unit_route(world, unit, points, MAX_POINTS, &count));
    MUST(wc3loco_get_unit(world, unit, &state));
    if (count == 0 || points[count - 1].x != trip->to.x || points[count - 1].y != trip->to.y)
        return 0;
    double length = 0;
    wc3loco_vec2 at = trip->from = (wc3loco_vec2){state.position.x, state.position.y};
    for (size_t i = 0; i < count; at = points[i++])
        length += hypotf(points[i].x - at.x, points[i].y - at.y);
    return length;
}

static wc3loco_path find_path(wc3loco_world *world, const wc3loco_path_def *trip)
{
    wc3loco_vec2 points[MAX_POINTS];
    wc3loco_path path;
    MUST(wc3loco_find_path(world, trip, points, MAX_POINTS, &path));
    return path;
}

static void query_row(const bench *run, wc3loco_world *world, const wc3loco_path_def *trips)
{
    const double start = cpu_seconds();
    for (int32_t i = 0; i < TRIPS; i++)
        if (find_path(world, &trips[i]).end != WC3LOCO_PATH_REACHED)
            give_up(EXIT_WRONG, "a path across the large map falls short");
    const double mean = (cpu_seconds() - start) / TRIPS;
    print_row(run->shared ? "Default query across mcfc, with its objects" : "Default query across 1,920 x 1,920 cells",
              "Q / 7", "Q / %.1f (%.0f us)", run->query / mean, mean * 1e6);
}

static void scattered_rows(const bench *run, wc3loco_world *world, wc3loco_path_def *trips)
{
    wc3loco_unit_id units[TRIPS];
    for (int32_t i = 0; i < TRIPS; i++) {
        units[i] = add_walker(world, trips[i].from);
        MUST(wc3loco_order_unit(world, units[i], wc3loco_move_order(trips[i].to)));
    }
    const double tick = wc3loco_default_rules().tick;
    double worst = 0;
    double seconds = tick;
    while (timed_step(world, &worst).units_waiting > 0 && seconds < MOST_SECONDS)
        seconds += tick;
    print_row("1,000 scattered units there all have routes after", "4 s", "%.2f s; the worst step F / %.1f", seconds,
              run->field / worst);
    double ratios = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < TRIPS; i++) {
        const double length = route_length(world, units[i], &trips[i]);
        if (length > 0) {
            ratios += length / find_path(world, &trips[i]).length;
            count++;
        }
    }
    print_row("  longer than the default query's path by", "3%", "%.1f%% (the mean of %d)", 100 * (ratios / count - 1),
              count);
}

static void trip_rows(const bench *run, wc3loco_world *world)
{
    wc3loco_path_def trips[TRIPS];
    uint64_t seed = 1;
    for (int32_t i = 0; i < TRIPS; i++)
        trips[i] = random_trip(world, &seed);
    query_row(run, world, trips);
    scattered_rows(run, world, trips);
}

static bool is_black_square(int32_t x, int32_t y)
{
    return (x + y) % 2;
}

static void checkerboard_row(const bench *run)
{
    drawn_world board;
    draw_world(&board, SIDE, is_black_square, wc3loco_default_rules());
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = ONE_CELL;
    def.position = point_of((spot){0, 0});
    wc3loco_unit_id unit;
    MUST(wc3loco_add_unit(board.world, &def, &unit));
    const double start = cpu_seconds();
    MUST(wc3loco_order_unit(board.world, unit, wc3loco_move_order(point_of((spot){SIDE - 1, SIDE - 1}))));
    MUST(wc3loco_step(board.world));
    const double time = cpu_seconds() - start;
    print_row("The first order and step on a checkerboard", "", "F / %.1f (%.2f ms); the world takes %.1f MiB",
              run->field / time, time * 1e3, (double)board.book.bytes / (1 << 20));
    destroy_drawn_world(&board);
}

/* Shelves with a gap at either end by turns, and posts between them, make every search dear. */
static bool is_shelf_or_post(int32_t x, int32_t y)
{
    return y % 256 == 255 ? (y / 256 % 2 ? x > 40 : x < SIDE - 40) : x % 12 == 0 && y % 12 == 0;
}

static void group_field_row(const bench *run, int32_t side, const char *work)
{
    drawn_world shelves;
    draw_world(&shelves, side, is_shelf_or_post, wc3loco_default_rules());
    wc3loco_unit_id units[TRIPS];
    uint64_t seed = 1;
    for (int32_t i = 0; i < TRIPS; i++)
        units[i] = add_walker(shelves.world, random_place(shelves.world, wc3loco_default_unit_def().body, &seed));
    MUST(wc3loco_prepare_body(shelves.world, wc3loco_default_unit_def().body));
    const double start = cpu_seconds();
    MUST(wc3loco_order_group(shelves.world, units, TRIPS, wc3loco_move_order(point_of((spot){100, 100}))));
    double worst = cpu_seconds() - start;
    int32_t fields = 0;
    for (int32_t i = 0; i < WATCHED_STEPS; i++)
        fields += timed_step(shelves.world, &worst).fields;
    print_row(work, "F / 4", "F / %.1f (%.2f ms); fields begun: %d", run->field / worst, worst * 1e3, fields);
    destroy_drawn_world(&shelves);
}

/* A disc that leaves the corners of its texture open, where the units come from. */
static void texture_row(const bench *run)
{
    enum { TEXTURE = WC3LOCO_MAX_TEXTURE_SIDE, RADIUS = TEXTURE / 2 };
    drawn_world plain;
    draw_world(&plain, 2 * TEXTURE, NULL, wc3loco_default_rules());
    wc3loco_cell_flags *cells = must_allocate((size_t)TEXTURE * TEXTURE, sizeof *cells);
    for (int32_t i = 0; i < TEXTURE * TEXTURE; i++) {
        const spot at = {i % TEXTURE - RADIUS, i / TEXTURE - RADIUS};
        cells[i] = at.x * at.x + at.y * at.y < RADIUS * RADIUS ? WC3LOCO_UNWALKABLE : 0;
    }
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.position = point_of((spot){TEXTURE, TEXTURE});
    def.texture = (wc3loco_texture){.width = TEXTURE, .height = TEXTURE, .cells = cells};
    wc3loco_obstacle_id disc;
    MUST(wc3loco_add_obstacle(plain.world, &def, &disc));
    free(cells);
    for (int32_t i = 0; i < CHASERS; i++) {
        const wc3loco_unit_id unit =
            add_walker(plain.world, point_of((spot){RADIUS + i % 10 * 4, RADIUS + i / 10 * 4}));
        MUST(wc3loco_order_unit(plain.world, unit, wc3loco_approach_obstacle_order(disc, 100)));
    }
    MUST(wc3loco_prepare_body(plain.world, wc3loco_default_unit_def().body));
    double worst = 0;
    for (int32_t i = 0; i < WATCHED_STEPS; i++)
        timed_step(plain.world, &worst);
    print_row("Worst step as 100 approach a texture of 512 x 512", "F / 4", "F / %.1f (%.2f ms)", run->field / worst,
              worst * 1e3);
    destroy_drawn_world(&plain);
}

void large_map_rows(bench *run)
{
    if (run->shared) {
        wc3loco_map *map = open_real_map(run->shared, "mcfc", wc3loco_default_map_def(""));
        trip_rows(run, wc3loco_get_map_world(map));
        wc3loco_close_map(map);
    } else {
        stage generated = generate_stage(1, SIDE, 0);
        trip_rows(run, generated.world);
        destroy_stage(&generated);
    }
    checkerboard_row(run);
    group_field_row(run, SIDE, "Worst call or step as a group's field grows on 1,920");
    group_field_row(run, WC3LOCO_MAX_MAP_SIDE, "The same on 4,096");
    texture_row(run);
}
