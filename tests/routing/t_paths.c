/* The host's paths and closest places against a plain search. */
#include <string.h>

#include "base/vector.h"
#include "support/arena.h"
#include "support/moving_ai.h"
#include "support/shared.h"
#include "support/test.h"

enum { MAX_POINTS = 4096 };

typedef struct found_path {
    wc3loco_path path;
    wc3loco_vec2 points[MAX_POINTS];
} found_path;

static wc3loco_path_def grid_path(wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to)
{
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = body;
    def.from = from;
    def.to = to;
    def.smooth = false;
    return def;
}

/* It also checks that every leg is clear. */
static wc3loco_vec2 find(wc3loco_world *world, const wc3loco_path_def *def, found_path *found)
{
    assert_ok(wc3loco_find_path(world, def, found->points, MAX_POINTS, &found->path));
    for (size_t i = 1; i < found->path.count; i++) {
        bool clear = false;
        assert_ok(wc3loco_test_line(world, def->body, def->filter, found->points[i - 1], found->points[i], &clear));
        assert_true(clear);
    }
    return found->points[found->path.count - 1];
}

/* The map must hold a flood. */
static spot plain_closest(const plain_map *map, wc3loco_vec2 goal)
{
    spot closest = {0, 0};
    double least = INFINITY;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const spot at = {i % map->width, i / map->width};
        const wc3loco_vec2 offset = vec_sub(spot_centre(at), goal);
        const double squared = (double)offset.x * offset.x + (double)offset.y * offset.y;
        if (squared < least && plain_distance(map, at) < INFINITY) {
            least = squared;
            closest = at;
        }
    }
    return closest;
}

static void check_trip(arena *scene, wc3loco_filter filter, spot from, spot to)
{
    const bool reachable = plain_distance(&scene->fits, to) < INFINITY;
    wc3loco_path_def def = grid_path(scene->body, spot_centre(from), spot_centre(to));
    def.filter = filter;
    found_path found;
    const spot last = reachable ? to : plain_closest(&scene->fits, def.to);
    assert_point(find(scene->world, &def, &found), spot_centre(last).x, spot_centre(last).y);
    assert_int_equal(found.path.end, reachable ? WC3LOCO_PATH_REACHED : WC3LOCO_PATH_FELL_SHORT);
    assert_near(found.path.length / 32, plain_distance(&scene->fits, last), 0.001);

    def.smooth = true;
    def.from = arena_point_in(scene, from);
    def.to = arena_point_in(scene, to);
    const spot nearest = reachable ? to : plain_closest(&scene->fits, def.to);
    const wc3loco_vec2 end = reachable ? def.to : spot_centre(nearest);
    assert_point(find(scene->world, &def, &found), end.x, end.y);
    assert_point(found.points[0], def.from.x, def.from.y);
    assert_true(found.path.length / 32 <= plain_distance(&scene->fits, nearest) + 1.42);
    if (filter.units)
        return;
    wc3loco_vec2 closest;
    assert_ok(wc3loco_find_closest_reachable(scene->world, scene->body, def.from, def.to, &closest));
    assert_point(closest, end.x, end.y);
}

static void check_trips(arena *scene, wc3loco_filter filter)
{
    spot from;
    if (!arena_open_spot(scene, &from))
        return;
    plain_flood(&scene->fits, from);
    for (int32_t i = 0; i < 12; i++)
        check_trip(scene, filter, from, arena_any_spot(scene));
}

TEST(paths_are_shortest_or_end_at_the_closest_cell_through_random_stamps_and_removals)
{
    for (int32_t number = 0; number < 5 * ARENA_BODIES; number++) {
        arena scene;
        arena_open(&scene, number, 150);
        for (int32_t round = 0; round < 5; round++) {
            check_trips(&scene, wc3loco_static_filter());
            arena_churn(&scene, 6);
        }
        arena_close(&scene);
    }
}

/* These searches are long enough to cast rays. */
TEST(paths_round_long_walls_among_scattered_farms_are_shortest_in_slices_of_any_size)
{
    enum { SIDE = 300 };
    for (uint64_t round = 0, seed = 1; round < 4; round++) {
        plain_map map = plain_create(SIDE, SIDE);
        for (int32_t i = 0; i < SIDE * SIDE; i++)
            plain_set(&map, (spot){i % SIDE, i / SIDE}, i % SIDE != SIDE / 2 || i / SIDE > SIDE - 20);
        for (int32_t i = 0; i < 500 << round; i++) {
            const int32_t at = random_below(&seed, SIDE * SIDE);
            for (int32_t j = 0; j < 4; j++)
                plain_set(&map, (spot){at % SIDE / 2 * 2 + j % 2, at / SIDE / 2 * 2 + j / 2}, false);
        }
        const spot from = {20 + 30 * (int32_t)round, 10};
        plain_set(&map, from, true);
        plain_flood(&map, from);
        wc3loco_world *world = world_from_plain(&map);
        for (int32_t trips = 0; trips < 12;) {
            const int32_t at = random_below(&seed, SIDE * SIDE);
            const spot to = {at % SIDE, at / SIDE};
            if (to.x < SIDE / 2 || plain_distance(&map, to) == INFINITY)
                continue;
            wc3loco_path_def def = grid_path(DOT, spot_centre(from), spot_centre(to));
            found_path whole;
            find(world, &def, &whole);
            assert_near(whole.path.length / 32, plain_distance(&map, to), 0.001);
            if (trips++ % 4 != 0)
                continue;
            found_path sliced;
            def.max_work = 700;
            for (find(world, &def, &sliced); sliced.path.end == WC3LOCO_PATH_OUT_OF_WORK;)
                assert_ok(wc3loco_resume_path(world, &def, sliced.points, MAX_POINTS, &sliced.path));
            assert_memory_equal(sliced.points, whole.points, whole.path.count * sizeof *whole.points);
        }
        plain_destroy(&map);
    }
}

TEST(paths_that_count_units_go_round_them_as_round_walls)
{
    for (int32_t number = 0; number < 2 * ARENA_BODIES; number++) {
        arena scene;
        arena_open(&scene, number, 80);
        for (int32_t i = 1; i <= 60; i++) {
            const spot at = arena_any_spot(&scene);
            add_unit_at(scene.world, scene.body, spot_centre(at));
            for (int32_t y = at.y - scene.side + 1; y < at.y + scene.side; y++)
                for (int32_t x = at.x - scene.side + 1; x < at.x + scene.side; x++)
                    if (plain_is_open(&scene.fits, (spot){x, y}))
                        plain_set(&scene.fits, (spot){x, y}, false);
            if (i % 20 == 0)
                check_trips(&scene, wc3loco_default_filter());
        }
        arena_close(&scene);
    }
}

TEST(all_14309_moving_ai_queries_have_the_optimal_length)
{
    size_t queries = 0;
    for (int32_t i = 0; i < MOVING_AI_MAPS; i++) {
        const char *map = shared_path("movingai/%s.map", MOVING_AI_NAMES[i]);
        const char *scenario = shared_path("movingai/%s.map.scen", MOVING_AI_NAMES[i]);
        course loaded = {0};
        assert_null(course_read_map(&loaded, map));
        assert_null(course_read_trips(&loaded, scenario));
        wc3loco_world *world = world_from_plain(&loaded.map);
        for (const trip *row = loaded.trips; row < loaded.trips + loaded.trip_count; row++, queries++) {
            const wc3loco_path_def def = grid_path(DOT, spot_centre(row->from), spot_centre(row->to));
            found_path found;
            assert_point(find(world, &def, &found), def.to.x, def.to.y);
            assert_near(found.path.length / 32, row->length, LENGTH_TOLERANCE);
        }
        course_destroy(&loaded);
    }
    assert_int_equal(queries, 14309);
}

TEST(a_smoothed_path_round_a_wall_is_within_a_cell_of_a_taut_string)
{
    uint64_t seed = 1;
    wc3loco_world *world = open_world(200, 200, NULL);
    block_cells(world, 90, 0, 110, 149);
    for (int32_t i = 0; i < 300; i++) {
        const int32_t west = random_below(&seed, 89);
        const wc3loco_vec2 from = centre(west, random_below(&seed, 149));
        const int32_t east = 112 + random_below(&seed, 88);
        wc3loco_path_def def = grid_path(DOT, from, centre(east, random_below(&seed, 149)));
        def.smooth = true;
        found_path found;
        find(world, &def, &found);
        const float taut = vec_distance(from, centre(89, 150)) + 22 * 32 + vec_distance(centre(111, 150), def.to);
        assert_true(found.path.length <= taut + 32);
    }
}

/* Three walls that a path from (1, 1) to (198, 1) must wind round. */
static wc3loco_world *slalom(void)
{
    wc3loco_world *world = open_world(200, 200, NULL);
    block_cells(world, 50, 0, 50, 190);
    block_cells(world, 100, 10, 100, 199);
    block_cells(world, 150, 0, 150, 190);
    return world;
}

TEST(a_path_found_in_the_smallest_slices_is_the_same_path)
{
    wc3loco_world *world = slalom();
    wc3loco_path_def def = grid_path(DOT, centre(1, 1), centre(198, 1));
    def.smooth = true;
    found_path whole;
    found_path sliced;
    find(world, &def, &whole);
    def.max_work = 1;
    assert_point(find(world, &def, &sliced), def.from.x, def.from.y);
    int32_t calls = 1;
    for (; sliced.path.end == WC3LOCO_PATH_OUT_OF_WORK; calls++) {
        assert_in_range(sliced.path.work, 0, 1);
        assert_ok(wc3loco_resume_path(world, &def, sliced.points, MAX_POINTS, &sliced.path));
    }
    assert_in_range(calls, whole.path.work, whole.path.work + 300);
    assert_int_equal(sliced.path.count, whole.path.count);
    assert_memory_equal(sliced.points, whole.points, whole.path.count * sizeof *whole.points);
}

TEST(a_resumed_path_starts_afresh_when_the_grid_has_changed)
{
    wc3loco_world *world = slalom();
    found_path found;

    wc3loco_path_def def = grid_path(DOT, centre(1, 1), centre(198, 1));
    def.max_work = 600;
    find(world, &def, &found);
    assert_int_equal(found.path.end, WC3LOCO_PATH_OUT_OF_WORK);
    add_block(world, 50, 191, 50, 199);
    def.max_work = INT32_MAX;
    assert_ok(wc3loco_resume_path(world, &def, found.points, MAX_POINTS, &found.path));
    assert_int_equal(found.path.end, WC3LOCO_PATH_FELL_SHORT);
    assert_point(found.points[found.path.count - 1], centre(49, 1).x, centre(49, 1).y);
}

TEST(a_resumed_path_is_never_that_of_another_query)
{
    wc3loco_world *world = slalom();
    const wc3loco_path_def def = grid_path(DOT, centre(2, 2), centre(197, 2));
    wc3loco_path_def others[] = {def, def, def, def};
    others[0].from = centre(70, 70);
    others[1].to = centre(70, 70);
    others[2].body = LARGE;
    others[3].smooth = true;
    found_path expected;
    found_path resumed;
    find(slalom(), &def, &expected);
    for (size_t i = 0; i <= COUNT(others); i++) {
        if (i > 0)
            find(world, &others[i - 1], &resumed);
        assert_ok(wc3loco_resume_path(world, &def, resumed.points, MAX_POINTS, &resumed.path));
        assert_int_equal(resumed.path.count, expected.path.count);
        assert_memory_equal(resumed.points, expected.points, expected.path.count * sizeof *expected.points);
    }
}

TEST(a_small_buffer_learns_the_size_that_it_needs)
{
    wc3loco_world *world = slalom();
    const wc3loco_path_def def = grid_path(DOT, centre(1, 1), centre(198, 1));
    found_path found;
    wc3loco_path asked;
    assert_int_equal(wc3loco_find_path(world, &def, NULL, 0, &asked), WC3LOCO_BUFFER_TOO_SMALL);
    assert_int_equal(wc3loco_resume_path(world, &def, found.points, asked.count - 1, &found.path),
                     WC3LOCO_BUFFER_TOO_SMALL);
    assert_ok(wc3loco_resume_path(world, &def, found.points, asked.count, &found.path));
    assert_point(found.points[asked.count - 1], def.to.x, def.to.y);
}

TEST(ends_far_off_the_map_come_to_its_nearest_cells)
{
    wc3loco_world *world = open_world(100, 70, NULL);
    const wc3loco_path_def def = grid_path(DOT, xy(-20000, 336), xy(WC3LOCO_MAX_LENGTH, WC3LOCO_MAX_LENGTH));
    found_path found;
    assert_point(find(world, &def, &found), centre(99, 69).x, centre(99, 69).y);
    assert_point(found.points[0], 16, 336);
    assert_int_equal(found.path.end, WC3LOCO_PATH_FELL_SHORT);
}

TEST(bad_arguments_and_a_body_that_fits_nowhere_are_refused)
{
    wc3loco_world *world = open_world(2, 2, NULL);
    wc3loco_vec2 points[4];
    wc3loco_path path;
    const wc3loco_path_def good = grid_path(DOT, centre(0, 0), centre(1, 1));
    wc3loco_path_def bad[] = {good, good, good, good};
    bad[0].from.x = NAN;
    bad[1].to.y = INFINITY;
    bad[2].max_work = 0;
    bad[3].body.collision_size = -1;
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_int_equal(wc3loco_find_path(world, &bad[i], points, 4, &path), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_find_path(NULL, &good, points, 4, &path), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_find_path(world, &good, NULL, 4, &path), WC3LOCO_INVALID_ARGUMENT);
    const wc3loco_path_def too_large = grid_path(LARGE, good.from, good.to);
    assert_int_equal(wc3loco_find_path(world, &too_large, points, 4, &path), WC3LOCO_NO_ROOM);
    assert_int_equal(wc3loco_find_closest_reachable(world, LARGE, good.from, good.to, points), WC3LOCO_NO_ROOM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(paths_are_shortest_or_end_at_the_closest_cell_through_random_stamps_and_removals),
        RUN(paths_round_long_walls_among_scattered_farms_are_shortest_in_slices_of_any_size),
        RUN(paths_that_count_units_go_round_them_as_round_walls),
        RUN(all_14309_moving_ai_queries_have_the_optimal_length),
        RUN(a_smoothed_path_round_a_wall_is_within_a_cell_of_a_taut_string),
        RUN(a_path_found_in_the_smallest_slices_is_the_same_path),
        RUN(a_resumed_path_starts_afresh_when_the_grid_has_changed),
        RUN(a_resumed_path_is_never_that_of_another_query),
        RUN(a_small_buffer_learns_the_size_that_it_needs),
        RUN(ends_far_off_the_map_come_to_its_nearest_cells),
        RUN(bad_arguments_and_a_body_that_fits_nowhere_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
