/* Region labels against a plain flood. */
#include "support/arena.h"
#include "support/test.h"
#include "world/world.h"

static void check_region_of(arena *scene, spot from)
{
    space room;
    assert_ok(wc3loco__query_space(scene->world, scene->body, wc3loco_static_filter(), &room));
    assert_ok(wc3loco__prepare_regions(room.fit, &scene->world->allocator));
    plain_flood(&scene->fits, from);
    int32_t size = 0;
    int32_t wrong = 0;
    for (int32_t y = -1; y <= scene->fits.height; y++) {
        for (int32_t x = -1; x <= scene->fits.width; x++) {
            const bool reached = plain_distance(&scene->fits, (spot){x, y}) < INFINITY;
            wrong += wc3loco__connected(room.fit, (cell){from.x, from.y}, (cell){x, y}) != reached;
            size += reached;
        }
    }
    assert_int_equal(wrong, 0);
    assert_int_equal(wc3loco__region_size(room.fit, (cell){from.x, from.y}), size);
}

TEST(labels_agree_with_a_flood_through_random_stamps_and_removals)
{
    for (int32_t number = 0; number < 5 * ARENA_BODIES; number++) {
        arena scene;
        arena_open(&scene, number, 170);
        for (int32_t round = 0; round < 12; round++) {
            spot from;
            if (arena_open_spot(&scene, &from))
                check_region_of(&scene, from);
            arena_churn(&scene, 1 + round % 4 * 2);
        }
        arena_close(&scene);
    }
}

static bool is_reachable(wc3loco_world *world, wc3loco_vec2 from, wc3loco_vec2 to)
{
    bool reachable = false;
    assert_ok(wc3loco_test_reachable(world, DOT, from, to, &reachable));
    return reachable;
}

TEST(a_gate_parts_and_joins_two_halves_of_a_large_map)
{
    wc3loco_world *world = open_world(1920, 1920, NULL);
    block_cells(world, 960, 0, 960, 999);
    block_cells(world, 960, 1001, 960, 1919);
    for (int32_t round = 0; round < 3; round++) {
        assert_true(is_reachable(world, centre(0, 0), centre(1919, 1919)));
        const wc3loco_obstacle_id gate = add_block(world, 960, 1000, 960, 1000);
        assert_false(is_reachable(world, centre(0, 0), centre(1919, 1919)));
        assert_true(is_reachable(world, centre(0, 0), centre(959, 1919)));
        assert_true(is_reachable(world, centre(961, 0), centre(1919, 1919)));
        assert_ok(wc3loco_remove_obstacle(world, gate));
    }
}

TEST(cells_that_touch_only_at_corners_are_regions_of_their_own)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    assert_true(is_reachable(world, centre(31, 31), centre(32, 32)));
    for (int32_t y = 0; y < 64; y++)
        for (int32_t x = 1 - y % 2; x < 64; x += 2)
            block_cells(world, x, y, x, y);
    for (int32_t i = 0; i < 63; i++) {
        assert_true(is_reachable(world, centre(i, i), centre(i, i)));
        assert_false(is_reachable(world, centre(i, i), centre(i + 1, i + 1)));
    }
}

TEST(a_blocked_cell_connects_to_nothing)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    block_cells(world, 3, 3, 4, 3);
    assert_false(is_reachable(world, centre(3, 3), centre(3, 3)));
    assert_false(is_reachable(world, centre(3, 3), centre(4, 3)));
    assert_false(is_reachable(world, centre(-5, 0), centre(-6, 0)));
}

TEST(steady_churn_of_farms_takes_no_more_memory)
{
    wc3loco_world *world = open_world(128, 128, NULL);
    space room;
    assert_ok(wc3loco__query_space(world, DOT, wc3loco_static_filter(), &room));
    assert_true(is_reachable(world, centre(0, 0), centre(0, 0)));
    const component *const components = room.fit->labels.graph.components;
    wc3loco_obstacle_id farms[300] = {0};
    uint64_t seed = 1;
    for (size_t i = 0; i < 10 * COUNT(farms); i++) {
        if (i >= COUNT(farms))
            assert_ok(wc3loco_remove_obstacle(world, farms[i % COUNT(farms)]));
        const int32_t x = 2 + 2 * random_below(&seed, 61);
        const int32_t y = 2 + 2 * random_below(&seed, 61);
        farms[i % COUNT(farms)] = add_block(world, x, y, x + 3, y + 3);
        assert_true(is_reachable(world, centre(0, 0), centre(127, 127)));
    }
    assert_ptr_equal(room.fit->labels.graph.components, components);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(labels_agree_with_a_flood_through_random_stamps_and_removals),
        RUN(a_gate_parts_and_joins_two_halves_of_a_large_map),
        RUN(cells_that_touch_only_at_corners_are_regions_of_their_own),
        RUN(a_blocked_cell_connects_to_nothing),
        RUN(steady_churn_of_farms_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
