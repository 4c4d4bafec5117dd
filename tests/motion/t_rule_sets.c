/* The rules of motion in which the two presets differ. */
#include "motion/walks.h"

static crowd *plane_under(wc3loco_rules rules)
{
    return crowd_in(open_world(64, 64, &rules));
}

/* How far a flyer strays from a line on which another one hovers. */
static float swerve_past_flyer(wc3loco_rules rules)
{
    crowd *all = plane_under(rules);
    crowd_add(all, FLYER, centre(10, 30), 300);
    crowd_add(all, FLYER, centre(30, 30), 300);
    send(all, 0, centre(50, 30));
    float swerve = 0;
    while (!crowd_finish(all, 0.01f) && all->seconds < 10)
        swerve = fmaxf(swerve, fabsf(position_of(all, 0).y - centre(0, 30).y));
    assert_outcome(all, 0, ARRIVED);
    assert_at(all, 1, centre(30, 30));
    return swerve;
}

TEST(flyers_block_flyers_by_default_and_pass_under_retail_rules)
{
    assert_between(swerve_past_flyer(wc3loco_default_rules()), 48, 128);
    assert_near(swerve_past_flyer(wc3loco_retail_rules()), 0, 0.01);
}

/* The gap between two idle flyers, one of them plain, that start 2 cells apart. */
static float gap_after_drift(wc3loco_rules rules, wc3loco_unit_def other)
{
    crowd *all = plane_under(rules);
    crowd_add(all, FLYER, centre(30, 30), 300);
    other.body = FLYER;
    other.position = centre(32, 30);
    crowd_add_def(all, other);
    crowd_wait(all, 20);
    crowd_assert_still(all);
    return distance_to(all, 0, position_of(all, 1));
}

/* A push of 0.4 (1 - d / 5)^2 cells, damped by 0.7, is under 0.01 from d = 4.05 on. */
TEST(idle_flyers_drift_apart_only_under_retail_rules)
{
    assert_near(gap_after_drift(wc3loco_default_rules(), wc3loco_default_unit_def()), 64, 0);
    assert_between(gap_after_drift(wc3loco_retail_rules(), wc3loco_default_unit_def()), 4.05 * 32, 5 * 32);
}

TEST(only_flyers_of_one_owner_and_group_repel_each_other)
{
    wc3loco_unit_def others[] = {wc3loco_default_unit_def(), wc3loco_default_unit_def(), wc3loco_default_unit_def()};
    others[0].owner = 1;
    others[1].repulsion.group = 1;
    others[2].repulsion.enabled = false;
    for (size_t i = 0; i < COUNT(others); i++)
        assert_near(gap_after_drift(wc3loco_retail_rules(), others[i]), 64, 0);
}

TEST(flyers_that_are_sent_to_one_point_spread_out_and_rest)
{
    crowd *all = plane_under(wc3loco_retail_rules());
    add_ranks(all, FLYER, 6, 2, 4, 26);
    for (int i = 0; i < all->count; i++)
        send(all, i, centre(40, 30));
    assert_all_arrive(all, 10);
    crowd_wait(all, 30);
    crowd_assert_still(all);
    for (int i = 0; i < all->count; i++)
        for (int other = 0; other < i; other++)
            assert_between(distance_to(all, i, position_of(all, other)), 64, 512);
}

/* The way from cell (4, 4) to (16, 4), over a wall that ends on (10, 9). */
static float length_round_wall(wc3loco_planner planner, float *first_facing)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.planner = planner;
    crowd *all = plane_under(rules);
    block_cells(all->world, 10, 0, 10, 9);
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = DOT;
    def.position = centre(4, 4);
    def.gait.turn_rate = 4;
    send(all, crowd_add_def(all, def), centre(16, 4));
    crowd_step(all);
    *first_facing = all->members[0].state.facing;
    float length = 0;
    for (wc3loco_vec2 from = def.position; all->open_orders > 0 && all->seconds < 10; from = position_of(all, 0)) {
        crowd_step(all);
        length += distance_to(all, 0, from);
    }
    assert_outcome(all, 0, ARRIVED);
    return length;
}

/* The game walks to the next cell of its search before it looks ahead. */
TEST(the_default_planner_heads_for_the_corner_and_the_retail_one_for_the_next_cell)
{
    assert_int_equal(wc3loco_default_rules().planner, WC3LOCO_PLANNER_SHORTEST);
    assert_int_equal(wc3loco_retail_rules().planner, WC3LOCO_PLANNER_RETAIL);
    const float taut = (2 * hypotf(5.5f, 5.5f) + 1) * 32;
    const float on_the_grid = (2 * (5 * sqrtf(2) + 1) + 2) * 32;
    float facing = 0;
    assert_between(length_round_wall(WC3LOCO_PLANNER_SHORTEST, &facing), taut, (2 * hypotf(5, 6) + 2) * 32);
    assert_near(facing, atan2f(6, 5), 0.002);
    assert_between(length_round_wall(WC3LOCO_PLANNER_RETAIL, &facing), taut, on_the_grid);
    assert_near(remainderf(facing, DEGREES(45)), 0, 0.002);
}

static crowd *walk_east(wc3loco_rules rules, float speed, float length)
{
    crowd *all = plane_under(rules);
    send(all, crowd_add(all, SMALL, xy(100, 100), speed), xy(100 + length, 100));
    return all;
}

/* Steps are 9 long, so the tenth is the first to end within 15.68 of the goal. */
TEST(a_move_ends_on_the_goal_by_default_and_short_of_it_under_retail_rules)
{
    crowd *all = walk_east(wc3loco_default_rules(), 300, 100);
    assert_all_arrive(all, 1);
    assert_at(all, 0, xy(200, 100));
    all = walk_east(wc3loco_retail_rules(), 300, 100);
    assert_all_arrive(all, 1);
    assert_at(all, 0, xy(190, 100));
}

static float measured_speed(wc3loco_rules rules, float speed)
{
    crowd *all = walk_east(rules, speed, 1500);
    for (int tick = 0; tick <= 10; tick++)
        crowd_step(all);
    return distance_to(all, 0, xy(100, 100)) / (10 * rules.tick);
}

TEST(speeds_are_free_by_default_and_from_150_to_400_under_retail_rules)
{
    const float speeds[][2] = {{50, 150}, {300, 300}, {1000, 400}};
    for (size_t i = 0; i < COUNT(speeds); i++) {
        assert_near(measured_speed(wc3loco_default_rules(), speeds[i][0]), speeds[i][0], 0.01);
        assert_near(measured_speed(wc3loco_retail_rules(), speeds[i][0]), speeds[i][1], 0.01);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(flyers_block_flyers_by_default_and_pass_under_retail_rules),
        RUN(idle_flyers_drift_apart_only_under_retail_rules),
        RUN(only_flyers_of_one_owner_and_group_repel_each_other),
        RUN(flyers_that_are_sent_to_one_point_spread_out_and_rest),
        RUN(the_default_planner_heads_for_the_corner_and_the_retail_one_for_the_next_cell),
        RUN(a_move_ends_on_the_goal_by_default_and_short_of_it_under_retail_rules),
        RUN(speeds_are_free_by_default_and_from_150_to_400_under_retail_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
