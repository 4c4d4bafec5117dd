/* Flow fields against a plain Dijkstra, their two kernels against each other, and the host's cache. */
#include <string.h>

#include "support/arena.h"
#include "support/moving_ai.h"
#include "support/test.h"
#include "world/world.h"

static wc3loco_flow sample(const wc3loco_world *world, wc3loco_field_id id, wc3loco_vec2 point)
{
    wc3loco_flow flow;
    assert_ok(wc3loco_sample_field(world, id, point, &flow));
    return flow;
}

static bool is_stale(const wc3loco_world *world, wc3loco_field_id id)
{
    wc3loco_flow flow;
    return wc3loco_sample_field(world, id, xy(0, 0), &flow) == WC3LOCO_STALE_ID;
}

static bool flow_is_right(const plain_map *map, spot at, wc3loco_flow flow)
{
    const double distance = plain_distance(map, at);
    if (distance == INFINITY || distance == 0)
        return flow.reachable == (distance == 0) && flow.at_goal == flow.reachable && vec_length(flow.direction) == 0;
    const spot next = {at.x + (int32_t)lroundf(flow.direction.x), at.y + (int32_t)lroundf(flow.direction.y)};
    const double by_next = plain_distance(map, next) + hypot(next.x - at.x, next.y - at.y);
    return fabs(flow.distance / 32 - distance) <= distance * FIELD_TOLERANCE &&
           fabsf(vec_length(flow.direction) - 1) < 1e-6 && by_next <= distance * (1 + FIELD_TOLERANCE) &&
           plain_is_open(map, (spot){next.x, at.y}) && plain_is_open(map, (spot){at.x, next.y});
}

static void check_field(wc3loco_world *world, wc3loco_body body, plain_map *map, spot goal)
{
    const wc3loco_field_id id = build_field(world, body, spot_centre(goal));
    plain_flood(map, goal);
    for (int32_t y = -1; y <= map->height; y++)
        for (int32_t x = -1; x <= map->width; x++)
            if (!flow_is_right(map, (spot){x, y}, sample(world, id, centre(x, y))))
                fail_msg("the flow at cell (%d, %d) is wrong", x, y);
}

TEST(fields_agree_with_dijkstra_through_random_stamps_and_removals)
{
    for (int32_t number = 0; number < 5 * ARENA_BODIES; number++) {
        arena scene;
        arena_open(&scene, number, 130);
        for (int32_t round = 0; round < 4; round++) {
            spot goal;
            if (arena_open_spot(&scene, &goal))
                check_field(scene.world, scene.body, &scene.fits, goal);
            arena_churn(&scene, 6);
        }
        arena_close(&scene);
    }
}

TEST(a_goal_in_a_corner_or_on_an_edge_of_a_window_leads_out_on_every_side)
{
    for (int32_t way_out = 0; way_out < DIRECTIONS; way_out += 2) {
        for (int32_t i = 0; i < 9; i++) {
            const spot goal = {14 + i % 3, 14 + i / 3};
            plain_map map = plain_create(31, 31);
            for (int32_t far = 0; far < 14; far++)
                plain_set(&map, (spot){goal.x + far * octant_step(way_out).x, goal.y + far * octant_step(way_out).y},
                          true);
            check_field(world_from_plain(&map), DOT, &map, goal);
            plain_destroy(&map);
        }
    }
}

/* Corridors of a given width, dug by a random walk that backs up at dead ends, and then a few holes in the walls. */
static plain_map dig_maze(int32_t side, int32_t corridor, int32_t holes, uint64_t seed)
{
    plain_map map = plain_create(side, side);
    const int32_t pitch = corridor + 1;
    const int32_t rooms = side / pitch;
    spot *trail = test_calloc((size_t)rooms * (size_t)rooms + 1, sizeof *trail);
    for (int32_t depth = 0; depth >= 0;) {
        const spot here = trail[depth];
        const int32_t first = 2 * random_below(&seed, 4);
        int32_t tried = 0;
        spot next;
        do {
            const cell step = octant_step(turned(first, 2 * tried));
            next = (spot){here.x + step.x * pitch, here.y + step.y * pitch};
        } while ((next.x < 0 || next.y < 0 || next.x >= rooms * pitch || next.y >= rooms * pitch ||
                  plain_is_open(&map, next)) &&
                 ++tried < 4);
        if (tried == 4) {
            depth--;
            continue;
        }
        for (int32_t y = min_i32(here.y, next.y); y < max_i32(here.y, next.y) + corridor; y++)
            for (int32_t x = min_i32(here.x, next.x); x < max_i32(here.x, next.x) + corridor; x++)
                plain_set(&map, (spot){x, y}, true);
        trail[++depth] = next;
    }
    test_free(trail);
    for (int32_t i = 0; i < holes; i++) {
        const int32_t x = random_below(&seed, side);
        plain_set(&map, (spot){x, random_below(&seed, side)}, true);
    }
    return map;
}

static void check_maze(plain_map map)
{
    wc3loco_world *world = world_from_plain(&map);
    check_field(world, DOT, &map, (spot){0, 0});
    spot farthest = {0, 0};
    for (int32_t i = 0; i < map.width * map.height; i += 7) {
        const spot at = {i % map.width, i / map.width};
        if (plain_distance(&map, at) < INFINITY && plain_distance(&map, at) > plain_distance(&map, farthest))
            farthest = at;
    }
    const double length = plain_distance(&map, farthest);
    assert_true(length * FIELD_STRAIGHT > UINT16_MAX);
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = DOT;
    def.smooth = false;
    def.from = spot_centre(farthest);
    def.to = centre(0, 0);
    wc3loco_path path;
    assert_int_equal(wc3loco_find_path(world, &def, NULL, 0, &path), WC3LOCO_BUFFER_TOO_SMALL);
    assert_near(path.length / 32, length, length * 1e-6);
    plain_destroy(&map);
}

TEST(fields_and_paths_are_right_on_a_1920_maze_whose_distances_overflow_16_bits)
{
    check_maze(dig_maze(1920, 2, 50, 1));
}

TEST(fields_and_paths_are_right_on_narrow_and_wide_mazes_with_loops)
{
    for (int32_t corridor = 1; corridor <= 6; corridor++)
        check_maze(dig_maze(200 + 40 * corridor, corridor, corridor % 3 * 8, (uint64_t)corridor));
}

#ifdef WC3LOCO_HAS_AVX2
static void fill_randomly(window_line *line, uint64_t *seed, int32_t least)
{
    for (int32_t i = 0; i < WINDOW_SIDE; i++)
        line->at[i] = random_below(seed, 8) ? FAR : (uint16_t)(least + random_below(seed, 500));
}

TEST(both_kernels_give_the_same_bits)
{
    if (!avx2_is_usable())
        skip();
    uint64_t seed = 1;
    for (int32_t round = 0; round < 4000; round++) {
        const int32_t least = round % 7 ? 0 : FAR - 500;
        window windows[2];
        window_line beside[SIDE_COUNT];
        window_job job = {.fresh = round % 3, .beside = {&beside[0], &beside[1], &beside[2], &beside[3]}};
        for (int32_t y = 0; y < WINDOW_SIDE; y++) {
            fill_randomly(&windows[0].rows[y], &seed, least);
            fill_randomly(&beside[y % SIDE_COUNT], &seed, least);
            windows[0].west.at[y] = windows[0].rows[y].at[0];
            windows[0].east.at[y] = windows[0].rows[y].at[WINDOW_SIDE - 1];
            for (int32_t x = 0; x < WINDOW_SIDE; x++) {
                const bool open = random_below(&seed, 100) >= round % 5 * 9;
                job.open_rows[y] |= (uint16_t)(open << x);
                job.open_columns[x] |= (uint16_t)(open << y);
            }
        }
        windows[1] = windows[0];
        job.distances = &windows[0];
        const window_news narrow = wc3loco__sweep_window_128(&job);
        job.distances = &windows[1];
        const window_news wide = wc3loco__sweep_window_avx2(&job);
        assert_memory_equal(&windows[0], &windows[1], sizeof *windows);
        assert_memory_equal(narrow.least, wide.least, sizeof wide.least);
        assert_int_equal(narrow.unsettled, wide.unsettled);
        assert_int_equal(narrow.overflowing, wide.overflowing);
    }
}
#else
TEST(both_kernels_give_the_same_bits)
{
    skip();
}
#endif

TEST(a_field_goes_stale_only_when_the_cells_that_block_its_body_change)
{
    wc3loco_world *world = open_world(40, 40, NULL);
    const wc3loco_field_id walking = build_field(world, DOT, centre(1, 1));
    const wc3loco_field_id flying = build_field(world, (wc3loco_body){WC3LOCO_MOVE_FLY, 0}, centre(1, 1));
    add_block(world, 20, 20, 23, 23);
    assert_true(is_stale(world, walking));
    assert_false(is_stale(world, flying));
    assert_true(is_stale(world, (wc3loco_field_id){0}));
}

TEST(a_field_half_built_when_the_grid_changes_is_built_again)
{
    wc3loco_world *world = open_world(100, 100, NULL);
    wc3loco_field_id id;
    size_t pending = 0;
    assert_int_equal(wc3loco_request_field(world, DOT, centre(1, 1), &id), WC3LOCO_PENDING);
    assert_int_equal(wc3loco_request_field(world, DOT, centre(5, 50), &id), WC3LOCO_PENDING);
    assert_ok(wc3loco_advance_fields(world, 1000, &pending));
    assert_int_equal(pending, 2);
    add_block(world, 5, 0, 5, 99);
    assert_ok(wc3loco_advance_fields(world, INT32_MAX, &pending));
    assert_int_equal(pending, 0);
    assert_ok(wc3loco_request_field(world, DOT, centre(1, 1), &id));
    assert_true(sample(world, id, centre(4, 99)).reachable);
    assert_false(sample(world, id, centre(6, 1)).reachable);
}

TEST(a_full_cache_drops_the_field_least_recently_asked_for)
{
    wc3loco_world *world = open_world(100, 100, NULL);
    const wc3loco_field_id first = build_field(world, DOT, centre(1, 1));
    const wc3loco_field_id second = build_field(world, DOT, centre(2, 2));
    assert_ok(wc3loco_set_field_cache_bytes(world, world->router.fields.bytes * 5 / 4));
    build_field(world, DOT, centre(1, 1));
    const wc3loco_field_id third = build_field(world, DOT, centre(1, 2));
    assert_false(is_stale(world, first));
    assert_true(is_stale(world, second));
    assert_ok(wc3loco_set_field_cache_bytes(world, 1));
    assert_true(is_stale(world, first));
    assert_false(is_stale(world, third));
}

TEST(the_queue_refuses_goals_past_its_limit)
{
    wc3loco_world *world = open_world(64, 65, NULL);
    wc3loco_field_id id;
    for (int32_t i = 0; i < 4096; i++)
        assert_int_equal(wc3loco_request_field(world, DOT, centre(i % 64, i / 64), &id), WC3LOCO_PENDING);
    assert_int_equal(wc3loco_request_field(world, DOT, centre(0, 64), &id), WC3LOCO_LIMIT_EXCEEDED);
    assert_int_equal(wc3loco_request_field(world, DOT, centre(0, 0), &id), WC3LOCO_PENDING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(fields_agree_with_dijkstra_through_random_stamps_and_removals),
        RUN(a_goal_in_a_corner_or_on_an_edge_of_a_window_leads_out_on_every_side),
        RUN(fields_and_paths_are_right_on_a_1920_maze_whose_distances_overflow_16_bits),
        RUN(fields_and_paths_are_right_on_narrow_and_wide_mazes_with_loops),
        RUN(both_kernels_give_the_same_bits),
        RUN(a_field_goes_stale_only_when_the_cells_that_block_its_body_change),
        RUN(a_field_half_built_when_the_grid_changes_is_built_again),
        RUN(a_full_cache_drops_the_field_least_recently_asked_for),
        RUN(the_queue_refuses_goals_past_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
