/* The coarse map and its search. */
#include "game/stage.h"
#include "motion/game/coarse_search.h"
#include "support/snapshots.h"
#include "world/world.h"

static coarse_search scratch;

static coarse_route route_on(wc3loco_world *world, vec2 start, vec2 goal, bool wide, int32_t budget)
{
    wc3loco__coarse_mark_gates(world->grid.coarse, &world->gates);
    const coarse_query query = {
        world->grid.coarse, &world->gates, &world->grid.map, WC3LOCO_UNWALKABLE, wide, budget, start, goal};
    return wc3loco__coarse_search(&scratch, &query);
}

static bool is_clear(const wc3loco_world *world, int32_t level, int32_t cell_x, int32_t cell_y)
{
    return coarse_clear_level(world->grid.coarse, block_of((cell){cell_x, cell_y}), WC3LOCO_UNWALKABLE) >= level;
}

static bool cells_are_open(const wc3loco_world *world, int32_t west, int32_t south, int32_t side)
{
    bool open = true;
    for (int32_t i = 0; i < side * side; i++)
        open &= !(wc3loco__grid_flags(&world->grid, (cell){west + i % side, south + i / side}, FROM_BOTH) &
                  WC3LOCO_UNWALKABLE);
    return open;
}

static wc3loco_obstacle_id add_random_block(wc3loco_world *world, uint64_t *seed)
{
    const int32_t x = random_below(seed, 66);
    const int32_t y = random_below(seed, 66);
    const int32_t width = random_below(seed, 12);
    return add_block(world, x, y, x + width, y + random_below(seed, 13 - width));
}

TEST(only_a_world_with_the_games_mover_has_one)
{
    assert_null(open_world(64, 64, NULL)->grid.coarse);
    assert_non_null(game_world("")->grid.coarse);
}

TEST(as_obstacles_come_and_go_a_square_is_clear_just_when_all_its_cells_are)
{
    wc3loco_world *world = walled_world(71, 53, "10:10:12:30", game_rules());
    wc3loco_obstacle_id blocks[6] = {{0}};
    uint64_t seed = 1;
    for (size_t round = 0; round < 40; round++) {
        (void)wc3loco_remove_obstacle(world, blocks[round % COUNT(blocks)]);
        blocks[round % COUNT(blocks)] = add_random_block(world, &seed);
        for (int32_t level = 0, side = 2; level < COARSE_LEVELS; level++, side *= 2)
            for (int32_t y = -side; y < 80; y += side)
                for (int32_t x = -side; x < 80; x += side)
                    assert_int_equal(is_clear(world, level, x, y), cells_are_open(world, x, y, side));
    }
}

TEST(a_change_of_terrain_goes_unseen_until_a_texture_touches_its_block)
{
    wc3loco_world *world = game_world("");
    block_cells(world, 20, 20, 23, 20);
    assert_true(is_clear(world, 3, 20, 20));
    assert_ok(wc3loco_remove_obstacle(world, add_block(world, 21, 21, 21, 21)));
    assert_false(is_clear(world, 0, 20, 20));
    assert_true(is_clear(world, 0, 22, 20));
}

TEST(the_search_of_a_unit_that_stands_on_a_stale_block_renews_it)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(21.5f, 21.5f, 270));
    block_cells(world, 23, 23, 24, 23);
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(at_cells(10, 10))));
    assert_ok(wc3loco_step(world));
    assert_false(is_clear(world, 0, 23, 23));
    assert_true(is_clear(world, 0, 24, 23));
}

TEST(what_is_stale_is_hashed_and_saved)
{
    wc3loco_world *stale = game_world("");
    wc3loco_world *seen = game_world("");
    block_cells(stale, 21, 21, 21, 21);
    assert_ok(wc3loco_remove_obstacle(stale, add_block(stale, 20, 20, 20, 20)));
    block_cells(stale, 41, 41, 41, 41);
    assert_ok(wc3loco_remove_obstacle(seen, add_block(seen, 20, 20, 20, 20)));
    block_cells(seen, 21, 21, 21, 21);
    block_cells(seen, 41, 41, 41, 41);
    assert_int_not_equal(hash_of(stale), hash_of(seen));

    const saved_world saved = save_world(stale);
    wc3loco_world *const into[] = {seen, open_world(64, 64, NULL)};
    for (size_t i = 0; i < 2; i++) {
        assert_ok(load_world(into[i], saved, NULL));
        assert_int_equal(hash_of(into[i]), hash_of(stale));
        assert_true(!is_clear(into[i], 0, 21, 21) && is_clear(into[i], 3, 41, 41));
        assert_ok(wc3loco_check_world(into[i], NULL));
    }
    free(saved.data);
}

enum { BLOCKS = 32 };

/* NOLINTNEXTLINE(misc-no-recursion) */
static void flood(const wc3loco_world *world, bool reached[BLOCKS][BLOCKS], int32_t x, int32_t y)
{
    if (!cells_are_open(world, 2 * x, 2 * y, 2) || reached[y][x])
        return;
    reached[y][x] = true;
    for (int32_t octant = 0; octant < 8; octant += 2)
        flood(world, reached, x + octant_step(octant).x, y + octant_step(octant).y);
}

TEST(a_narrow_body_reaches_just_what_a_flood_over_clear_blocks_does)
{
    int32_t outcomes[2] = {0};
    for (uint64_t seed = 0, round = 0; round < 30; round++) {
        wc3loco_world *world = game_world("");
        for (uint64_t i = 0; i < 3 * round; i++)
            (void)add_random_block(world, &seed);
        bool reached[BLOCKS][BLOCKS] = {{false}};
        flood(world, reached, 16, 16);
        for (int32_t i = 0; reached[16][16] && i < 40; i++) {
            const cell goal = {random_below(&seed, 64), random_below(&seed, 64)};
            const coarse_route route = route_on(world, xy(32, 32), xy((float)goal.x, (float)goal.y), false, 5000);
            assert_int_equal(route.reached, reached[goal.y / 2][goal.x / 2]);
            outcomes[route.reached]++;
            for (const coarse_point *point = route.points; point < route.points + route.count; point++)
                assert_true(reached[(int32_t)point->at.y / 2][(int32_t)point->at.x / 2]);
        }
        destroy_scenes(NULL);
    }
    assert_true(outcomes[0] > 100 && outcomes[1] > 100);
}

TEST(within_one_square_or_from_a_blocked_start_the_route_is_the_goal_alone)
{
    wc3loco_world *world = game_world("40:40:40:40");
    const vec2 starts[] = {{17, 17}, {41, 41}};
    for (size_t i = 0; i < COUNT(starts); i++) {
        const coarse_route route = route_on(world, starts[i], xy(30, 20), false, 400);
        assert_true(route.reached && route.count == 1 && route.pops == 0);
        assert_point(route.points[0].at, 30, 20);
    }
}

TEST(a_wide_body_needs_a_gap_of_two_blocks)
{
    wc3loco_world *narrow = game_world("30:0:33:19 30:22:33:63");
    assert_true(route_on(narrow, xy(10, 21), xy(50, 21), false, 400).reached);
    assert_false(route_on(narrow, xy(10, 21), xy(50, 21), true, 400).reached);
    assert_true(route_on(game_world("30:0:33:19 30:24:33:63"), xy(10, 21), xy(50, 21), true, 400).reached);
}

TEST(a_short_route_ends_in_the_middle_of_a_block_and_its_last_pop_counts)
{
    /* The first square offers its eastern neighbour at block (8, 2), which is the nearest to the goal. */
    const coarse_route route = route_on(game_world(""), xy(5, 5), xy(60, 5), false, 1);
    assert_true(!route.reached && route.count == 2 && route.pops == 2);
    assert_point(route.points[1].at, 17, 5);
}

TEST(an_entrance_splits_the_squares_above_it_while_its_gate_lasts)
{
    wc3loco_world *world = game_world("30:0:33:63");
    wc3loco_gate_def def = {.area = {at_cells(4, 4), at_cells(8, 6)}, .destination = at_cells(50, 50), .enabled = true};
    wc3loco_gate_id first;
    wc3loco_gate_id second;
    assert_ok(wc3loco_add_gate(world, &def, &first));
    def.area.max = at_cells(6, 6);
    def.enabled = false;
    assert_ok(wc3loco_add_gate(world, &def, &second));
    assert_true(route_on(world, xy(20, 20), xy(60, 5), false, 400).reached);

    assert_ok(wc3loco_remove_gate(world, first));
    assert_false(route_on(world, xy(20, 20), xy(60, 5), false, 400).reached);
    assert_true(is_clear(world, 0, 4, 4) && !is_clear(world, 1, 4, 4));
    assert_ok(wc3loco_remove_gate(world, second));
    (void)route_on(world, xy(20, 20), xy(60, 5), false, 400);
    assert_true(is_clear(world, 3, 4, 4));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(only_a_world_with_the_games_mover_has_one),
        RUN(as_obstacles_come_and_go_a_square_is_clear_just_when_all_its_cells_are),
        RUN(a_change_of_terrain_goes_unseen_until_a_texture_touches_its_block),
        RUN(the_search_of_a_unit_that_stands_on_a_stale_block_renews_it),
        RUN(what_is_stale_is_hashed_and_saved),
        RUN(a_narrow_body_reaches_just_what_a_flood_over_clear_blocks_does),
        RUN(within_one_square_or_from_a_blocked_start_the_route_is_the_goal_alone),
        RUN(a_wide_body_needs_a_gap_of_two_blocks),
        RUN(a_short_route_ends_in_the_middle_of_a_block_and_its_last_pop_counts),
        RUN(an_entrance_splits_the_squares_above_it_while_its_gate_lasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
