/* One budget of route work for each tick. The checks of each tick fail if it is overspent. */
#include "motion/walks.h"

enum { MAZE_SIDE = 512, FOYER = 48 };

/* East of an open foyer, posts lie thick among walls whose gaps are at the top and the bottom by turns. A search to
 * the far end outlasts a tick's work. */
static crowd *maze_under(int32_t work_budget, float order_timeout)
{
    static uint8_t cells[MAZE_SIDE * MAZE_SIDE];
    uint64_t seed = 1;
    for (int32_t y = 0; y < MAZE_SIDE; y++) {
        for (int32_t x = FOYER; x < MAZE_SIDE - 16; x++) {
            const bool wall = x % 128 == 0 && (x / 128 % 2 ? y < MAZE_SIDE - 24 : y >= 24);
            cells[y * MAZE_SIDE + x] = random_below(&seed, 40) == 0 || wall ? WC3LOCO_UNWALKABLE : 0;
        }
    }
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = MAZE_SIDE;
    def.cells = cells;
    wc3loco_rules rules = wc3loco_default_rules();
    rules.work_budget = work_budget;
    rules.order_timeout = order_timeout;
    return crowd_in(world_from_terrain(&def, &rules));
}

static crowd *maze(void)
{
    return maze_under(WC3LOCO_MIN_WORK_BUDGET, wc3loco_default_rules().order_timeout);
}

#define FAR_END centre(505, 20)

static int add_owned(crowd *all, int32_t owner, wc3loco_vec2 position)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = position;
    def.owner = owner;
    def.gait.speed = 522;
    return crowd_add_def(all, def);
}

static crowd *maze_runner(void)
{
    crowd *all = maze();
    send(all, add_owned(all, 0, centre(5, 20)), FAR_END);
    return all;
}

static uint32_t ticks_of_one_search(void)
{
    crowd *all = maze_runner();
    while (all->total.routes == 0 && all->seconds < 10)
        crowd_step(all);
    assert_in_range(all->ticks, 4, 100);
    return all->ticks;
}

TEST(a_unit_sets_off_while_its_long_search_goes_on)
{
    crowd *all = maze_runner();
    crowd_step(all);
    crowd_step(all);
    assert_int_equal(all->last.units_waiting, 1);
    assert_true(distance_to(all, 0, centre(5, 20)) > 0);
    assert_all_arrive(all, 200);
}

TEST(an_order_that_is_repeated_on_every_tick_does_not_restart_its_search)
{
    const uint32_t ticks = ticks_of_one_search();
    crowd *all = maze_runner();
    for (; all->ticks < ticks; crowd_step(all))
        repeat_order(all, 0, wc3loco_move_order(FAR_END));
    assert_int_equal(all->total.routes, 1);
}

TEST(an_order_with_a_new_tag_on_every_tick_does_not_starve)
{
    const uint32_t ticks = ticks_of_one_search();
    crowd *all = maze_runner();
    for (wc3loco_order order = wc3loco_move_order(FAR_END); all->ticks < 2 * ticks; crowd_step(all)) {
        order.tag++;
        crowd_order(all, 0, order);
    }
    assert_in_range(all->total.routes, 1, 2);
}

/* The goal swings by 3 cells each way. Alone, the walk takes about 120 s. */
TEST(a_goal_that_is_dragged_a_little_on_every_tick_is_reached)
{
    crowd *all = maze_runner();
    for (; distance_to(all, 0, FAR_END) > 128 && all->seconds < 200; crowd_step(all))
        send(all, 0, xy(FAR_END.x, FAR_END.y + 96 * sinf((float)(all->ticks + 1) / 10)));
    assert_at_most(distance_to(all, 0, FAR_END), 128);
    assert_at_most(all->total.searches, all->ticks / 20.0);
}

static void swamp_with_long_searches(crowd *all, int32_t owner)
{
    for (int32_t i = 0; i < 60; i++)
        send(all, add_owned(all, owner, centre(5, 200 + 4 * i)), centre(505, 200 + 4 * i));
}

/* With half of the work, and behind one search that has begun, it may take four times as long as alone. */
TEST(an_owner_with_many_long_searches_does_not_hold_up_another)
{
    const uint32_t ticks = ticks_of_one_search();
    crowd *all = maze();
    swamp_with_long_searches(all, 0);
    crowd_wait(all, 0.1f);
    block_cells(all->world, 7, 10, 7, 30);
    /* It stands against a wall, so it cannot move until it has a route. */
    const int other = add_owned(all, 1, xy(7 * 32 - 1, centre(0, 20).y));
    send(all, other, FAR_END);
    const wc3loco_vec2 start = position_of(all, other);
    for (uint32_t tick = 0; tick < 4 * ticks + 10; tick++)
        crowd_step(all);
    assert_true(distance_to(all, other, start) > 32);
    assert_true(all->last.units_waiting > 30);
}

static bool awaits_route(const crowd *all, int index)
{
    wc3loco_activity activity;
    assert_ok(wc3loco_get_unit_activity(all->world, all->ids[index], &activity));
    return activity.kind == WC3LOCO_ACTIVITY_AWAITING_ROUTE;
}

/* If owners merely took turns, each cheap request would wait for a dear one, and a step has work for few of those. */
TEST(the_owner_that_has_had_the_least_work_is_served_first)
{
    crowd *all = maze_under(wc3loco_default_rules().work_budget, 0);
    swamp_with_long_searches(all, 0);
    const int first = all->count;
    for (int32_t i = 0; i < 20; i++)
        send(all, add_owned(all, 1, centre(5, 10 + 4 * i)), centre(30, 10 + 4 * i));
    crowd_step(all);
    assert_true(awaits_route(all, first - 1));
    for (int i = first; i < all->count; i++)
        assert_false(awaits_route(all, i));
}

TEST(waiting_for_a_route_does_not_count_against_the_timeout)
{
    crowd *all = maze_under(WC3LOCO_MIN_WORK_BUDGET, 1);
    block_cells(all->world, 7, 190, 7, 450);
    swamp_with_long_searches(all, 0);
    crowd_wait(all, 3);
    assert_true(awaits_route(all, all->count - 1));
    assert_int_equal(crowd_count_outcome(all, WC3LOCO_EVENT_TIMED_OUT), 0);
}

TEST(long_searches_do_not_hold_up_a_short_one_of_another_owner)
{
    crowd *all = maze();
    swamp_with_long_searches(all, 0);
    block_cells(all->world, 12, 10, 13, 30);
    const int other = add_owned(all, 1, centre(10, 20));
    send(all, other, centre(20, 20));
    crowd_wait(all, 2.5f);
    assert_outcome(all, other, ARRIVED);
    assert_true(all->last.units_waiting > 0);
}

/* A farm goes up on every tick, anywhere but on a unit, and stands for 200 ticks. */
TEST(long_searches_end_while_farms_go_up_on_every_tick)
{
    uint64_t seed = 2;
    crowd *all = maze();
    for (int32_t i = 0; i < 4; i++)
        send(all, add_owned(all, i, centre(5, 20 + 8 * i)), centre(505, 20 + 8 * i));
    wc3loco_obstacle_id farms[200] = {0};
    for (; all->open_orders > 0 && all->seconds < 240; crowd_step(all)) {
        wc3loco_obstacle_id *farm = &farms[all->ticks % COUNT(farms)];
        if (farm->generation != 0)
            assert_ok(wc3loco_remove_obstacle(all->world, *farm));
        wc3loco_build_def def = wc3loco_default_build_def();
        def.obstacle.position.x = random_between(&seed, FOYER * 32, 490 * 32);
        def.obstacle.position.y = random_between(&seed, 0, MAZE_SIDE * 32);
        wc3loco_site site;
        *farm = wc3loco_build(all->world, &def, &site) == WC3LOCO_OK ? site.obstacle : (wc3loco_obstacle_id){0};
    }
    assert_int_equal(all->arrivals, all->count);
}

TEST(idle_units_cost_nothing)
{
    const wc3loco_rules presets[] = {wc3loco_default_rules(), wc3loco_retail_rules()};
    for (size_t i = 0; i < COUNT(presets); i++) {
        crowd *all = crowd_in(open_world(200, 200, &presets[i]));
        add_ranks(all, SMALL, 1000, 40, 10, 20);
        add_block(all->world, 100, 150, 103, 153);
        crowd_step(all);
        assert_memory_equal(&all->last, &(wc3loco_counters){0}, sizeof all->last);
        send(all, 0, centre(10, 5));
        crowd_step(all);
        assert_int_equal(all->last.units_stepped, 1);
        assert_true(crowd_finish(all, 3));
        crowd_step(all);
        assert_memory_equal(&all->last, &(wc3loco_counters){0}, sizeof all->last);
    }
}

TEST(a_unit_that_blinks_during_its_long_search_goes_on_from_where_it_lands)
{
    crowd *all = maze_runner();
    crowd_step(all);
    crowd_step(all);
    assert_int_equal(all->last.units_waiting, 1);
    assert_ok(wc3loco_set_unit_xy(all->world, all->ids[0], centre(505, 30)));
    crowd_refresh(all, 0);
    assert_all_arrive(all, 1.5f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_unit_sets_off_while_its_long_search_goes_on),
        RUN(an_order_that_is_repeated_on_every_tick_does_not_restart_its_search),
        RUN(an_order_with_a_new_tag_on_every_tick_does_not_starve),
        RUN(a_goal_that_is_dragged_a_little_on_every_tick_is_reached),
        RUN(an_owner_with_many_long_searches_does_not_hold_up_another),
        RUN(the_owner_that_has_had_the_least_work_is_served_first),
        RUN(waiting_for_a_route_does_not_count_against_the_timeout),
        RUN(long_searches_do_not_hold_up_a_short_one_of_another_owner),
        RUN(long_searches_end_while_farms_go_up_on_every_tick),
        RUN(idle_units_cost_nothing),
        RUN(a_unit_that_blinks_during_its_long_search_goes_on_from_where_it_lands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
