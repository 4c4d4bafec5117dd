/* What the host may do to a unit, or to the map, while the unit is on its way. */
#include "motion/walks.h"

#define GOAL centre(80, 48)

static crowd *under_way(crowd *all)
{
    send(all, 0, GOAL);
    crowd_wait(all, 1);
    return all;
}

static void assert_gets_there(crowd *all, float seconds)
{
    assert_all_arrive(all, seconds);
    assert_reached(all, 0, GOAL);
}

static float next_stride(crowd *all)
{
    const wc3loco_vec2 from = position_of(all, 0);
    crowd_step(all);
    return distance_to(all, 0, from);
}

TEST(a_lower_speed_acts_at_once_and_a_higher_one_from_the_next_step)
{
    crowd *all = under_way(lone_walker(NULL));
    wc3loco_gait gait = all->members[0].state.gait;
    gait.speed = 100;
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], gait));
    assert_near(next_stride(all), 3, 0.01);
    gait.speed = 500;
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], gait));
    assert_near(next_stride(all), 3, 0.01);
    assert_near(next_stride(all), 15, 0.01);
    assert_gets_there(all, 5);
}

/* As a host does that works out its auras afresh. */
TEST_UNDER_ALL_RULES(a_unit_whose_gait_is_set_on_every_tick_arrives)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 40, 30, 43, 60);
    for (send(all, 0, GOAL); all->open_orders > 0 && all->seconds < 10; crowd_step(all))
        assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], all->members[0].state.gait));
    assert_gets_there(all, 0);
}

TEST_UNDER_ALL_RULES(a_unit_that_gets_a_new_order_to_one_goal_on_every_tick_arrives)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 40, 30, 43, 60);
    for (wc3loco_order order = wc3loco_move_order(GOAL); all->arrivals == 0 && all->seconds < 10; crowd_step(all)) {
        order.tag++;
        crowd_order(all, 0, order);
    }
    assert_gets_there(all, 0);
}

TEST(a_new_turn_rate_acts_in_the_middle_of_a_turn)
{
    crowd *all = lone_walker(NULL);
    send(all, 0, centre(2, 49));
    crowd_step(all);
    wc3loco_gait gait = all->members[0].state.gait;
    gait.turn_rate = 0.1f;
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], gait));
    crowd_step(all);
    assert_near(all->members[0].state.facing, 0.7, 0.001);
    assert_all_arrive(all, 3);
}

/* A gap of 2 on the unit's line, and one of 6 far to the north. */
static crowd *before_two_gaps(const wc3loco_rules *rules)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 50, 0, 51, 46);
    block_cells(all->world, 50, 49, 51, 84);
    block_cells(all->world, 50, 91, 51, 95);
    return all;
}

static void set_body(crowd *all, wc3loco_body body)
{
    assert_ok(wc3loco_set_unit_body(all->world, all->ids[0], body));
    crowd_refresh(all, 0);
}

/* From about (19, 48), the straight way takes 6.5 s, and the far gap more than 10. */
TEST_UNDER_ALL_RULES(a_unit_that_grows_takes_a_wider_gap)
{
    crowd *all = under_way(before_two_gaps(rules));
    set_body(all, LARGE);
    assert_gets_there(all, 13);
    assert_true(all->seconds > 11);
}

TEST_UNDER_ALL_RULES(a_unit_that_shrinks_or_takes_off_goes_the_shorter_way)
{
    const wc3loco_body bodies[] = {SMALL, {WC3LOCO_MOVE_FLY, 32}};
    for (size_t i = 0; i < COUNT(bodies); i++) {
        crowd *all = before_two_gaps(rules);
        set_body(all, LARGE);
        set_body(under_way(all), bodies[i]);
        assert_gets_there(all, 8.5f);
    }
}

TEST_UNDER_ALL_RULES(a_flyer_that_lands_goes_round_the_wall)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 16, 20, 22, 70);
    set_body(all, FLYER);
    set_body(under_way(all), SMALL);
    assert_gets_there(all, 15);
}

TEST_UNDER_ALL_RULES(a_paused_unit_stands_and_blocks_and_then_goes_on)
{
    crowd *all = under_way(lone_walker(rules));
    const wc3loco_vec2 paused_at = position_of(all, 0);
    assert_ok(wc3loco_set_unit_paused(all->world, all->ids[0], true));
    send(all, crowd_add(all, SMALL, centre(40, 48), 300), centre(5, 48));
    crowd_wait(all, 2 * rules->order_timeout);
    assert_outcome(all, 1, ARRIVED);
    assert_at(all, 0, paused_at);
    crowd_assert_still(all);

    block_cells(all->world, 50, 40, 51, 56);
    assert_ok(wc3loco_set_unit_paused(all->world, all->ids[0], false));
    assert_gets_there(all, 8.5f);
}

TEST_UNDER_ALL_RULES(an_order_given_in_a_pause_waits_for_its_end)
{
    crowd *all = lone_walker(rules);
    assert_ok(wc3loco_set_unit_paused(all->world, all->ids[0], true));
    assert_at(under_way(all), 0, centre(10, 48));
    assert_ok(wc3loco_set_unit_paused(all->world, all->ids[0], false));
    assert_gets_there(all, 8.5f);
}

TEST_UNDER_ALL_RULES(a_knockback_stops_at_a_building_and_keeps_the_order)
{
    crowd *all = lone_walker(rules);
    add_block(all->world, 10, 60, 30, 63);
    block_cells(all->world, 31, 52, 32, 63);
    under_way(all);
    wc3loco_sweep sweep;
    assert_ok(wc3loco_knock_unit(all->world, all->ids[0], xy(position_of(all, 0).x, centre(0, 80).y), &sweep));
    crowd_refresh(all, 0);
    assert_false(sweep.clear);
    assert_at(all, 0, sweep.end);
    assert_between(sweep.end.y, 59 * 32, 60 * 32);
    assert_gets_there(all, 9);
}

TEST_UNDER_ALL_RULES(a_unit_that_is_pushed_aside_on_every_tick_still_arrives)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 40, 30, 43, 60);
    send(all, 0, GOAL);
    while (all->seconds < 8) {
        const wc3loco_vec2 at = position_of(all, 0);
        assert_ok(wc3loco_knock_unit(all->world, all->ids[0], xy(at.x, at.y - 60 * rules->tick), NULL));
        crowd_refresh(all, 0);
        crowd_step(all);
    }
    assert_gets_there(all, 8);
}

TEST_UNDER_ALL_RULES(a_farm_on_the_route_is_passed_without_touching_it)
{
    crowd *all = under_way(lone_walker(rules));
    add_block(all->world, 50, 40, 53, 55);
    assert_gets_there(all, 8);
    assert_int_equal(all->total.detours, 0);
}

TEST_UNDER_ALL_RULES(a_farm_on_the_goal_makes_the_order_fall_short_beside_it)
{
    crowd *all = under_way(lone_walker(rules));
    add_block(all->world, 78, 46, 81, 49);
    assert_true(crowd_finish(all, 9));
    assert_outcome(all, 0, FELL_SHORT);
    assert_at_most(distance_to(all, 0, GOAL), 3 * 32 + rules->arrival_range + 0.01);
}

TEST_UNDER_ALL_RULES(a_unit_walks_out_from_under_a_farm)
{
    crowd *all = lone_walker(rules);
    add_block(all->world, 8, 46, 11, 49);
    all->members[0].exempt = true;
    under_way(all)->members[0].exempt = false;
    assert_gets_there(all, 9);
}

TEST_UNDER_ALL_RULES(a_wall_that_closes_and_opens_again_does_not_end_the_order)
{
    crowd *all = under_way(lone_walker(rules));
    const wc3loco_obstacle_id wall = add_block(all->world, 60, 0, 63, 95);
    crowd_wait(all, 1);
    assert_ok(wc3loco_remove_obstacle(all->world, wall));
    assert_gets_there(all, 6.5f);
}

TEST_UNDER_ALL_RULES(a_farm_that_is_taken_from_a_wall_gives_a_short_cut)
{
    crowd *all = lone_walker(rules);
    add_block(all->world, 50, 0, 53, 45);
    add_block(all->world, 50, 50, 53, 89);
    const wc3loco_obstacle_id farm = add_block(all->world, 50, 46, 53, 49);
    assert_ok(wc3loco_remove_obstacle(under_way(all)->world, farm));
    assert_gets_there(all, 8.5f);
}

static int routes_in_next_second(crowd *all)
{
    const int before = all->total.routes;
    crowd_wait(all, 1);
    return all->total.routes - before;
}

/* Ten walkers keep to rows 8 apart, under a flyer. */
TEST(a_change_reroutes_only_the_units_that_it_concerns)
{
    crowd *all = crowd_in(open_world(200, 96, NULL));
    for (int32_t i = 0; i < 10; i++)
        send(all, crowd_add(all, SMALL, centre(5, 8 + 8 * i), 300), centre(190, 8 + 8 * i));
    send(all, crowd_add(all, FLYER, centre(5, 40), 300), centre(190, 40));
    assert_int_equal(routes_in_next_second(all), 11);

    const wc3loco_obstacle_id aside = add_block(all->world, 100, 90, 103, 93);
    add_block(all->world, 4, 22, 7, 25);
    add_block(all->world, 120, 42, 123, 45);
    assert_int_equal(routes_in_next_second(all), 0);
    add_block(all->world, 150, 38, 153, 41);
    assert_int_equal(routes_in_next_second(all), 1);
    assert_ok(wc3loco_remove_obstacle(all->world, aside));
    assert_int_equal(routes_in_next_second(all), 0);
    assert_all_arrive(all, 17);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_lower_speed_acts_at_once_and_a_higher_one_from_the_next_step),
        RUN_UNDER_ALL_RULES(a_unit_whose_gait_is_set_on_every_tick_arrives),
        RUN_UNDER_ALL_RULES(a_unit_that_gets_a_new_order_to_one_goal_on_every_tick_arrives),
        RUN(a_new_turn_rate_acts_in_the_middle_of_a_turn),
        RUN_UNDER_ALL_RULES(a_unit_that_grows_takes_a_wider_gap),
        RUN_UNDER_ALL_RULES(a_unit_that_shrinks_or_takes_off_goes_the_shorter_way),
        RUN_UNDER_ALL_RULES(a_flyer_that_lands_goes_round_the_wall),
        RUN_UNDER_ALL_RULES(a_paused_unit_stands_and_blocks_and_then_goes_on),
        RUN_UNDER_ALL_RULES(an_order_given_in_a_pause_waits_for_its_end),
        RUN_UNDER_ALL_RULES(a_knockback_stops_at_a_building_and_keeps_the_order),
        RUN_UNDER_ALL_RULES(a_unit_that_is_pushed_aside_on_every_tick_still_arrives),
        RUN_UNDER_ALL_RULES(a_farm_on_the_route_is_passed_without_touching_it),
        RUN_UNDER_ALL_RULES(a_farm_on_the_goal_makes_the_order_fall_short_beside_it),
        RUN_UNDER_ALL_RULES(a_unit_walks_out_from_under_a_farm),
        RUN_UNDER_ALL_RULES(a_wall_that_closes_and_opens_again_does_not_end_the_order),
        RUN_UNDER_ALL_RULES(a_farm_that_is_taken_from_a_wall_gives_a_short_cut),
        RUN(a_change_reroutes_only_the_units_that_it_concerns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
