/* One order for many units. */
#include "motion/walks.h"

static wc3loco_order move_together(wc3loco_vec2 point)
{
    wc3loco_order order = wc3loco_move_order(point);
    order.match_speed = true;
    return order;
}

static bool anyone_at(const crowd *all, wc3loco_vec2 point)
{
    for (int i = 0; i < all->count; i++)
        if (distance_to(all, i, point) <= all->rules.arrival_range + 0.01f)
            return true;
    return false;
}

/* With a radius of half a cell, a row is 9 cells wide and rows lie 3.5 apart. The offsets have a mean of 0. */
TEST_UNDER_ALL_RULES(six_units_stand_in_two_rows_of_three_across_their_way)
{
    crowd *all = crowd_in(open_world(96, 96, rules));
    add_ranks(all, SMALL, 6, 2, 10, 44);
    const wc3loco_vec2 goal = centre(70, 48);
    crowd_order_group(all, 0, 6, wc3loco_move_order(goal));
    assert_all_arrive(all, 10);
    for (int i = 0; i < 6; i++)
        assert_true(anyone_at(all, xy(goal.x + (i < 3 ? 56.0f : -56.0f), goal.y + (float)(i % 3 - 1) * 128)));
}

TEST(a_lower_rank_stands_in_front)
{
    crowd *all = crowd_in(open_world(96, 96, NULL));
    wc3loco_unit_def def = wc3loco_default_unit_def();
    for (int32_t i = 0; i < 2; i++) {
        def.position = centre(48, 10 + 4 * i);
        def.formation_rank = i;
        crowd_add_def(all, def);
    }
    crowd_order_group(all, 0, 2, wc3loco_move_order(xy(1552, 2000)));
    assert_all_arrive(all, 10);
    assert_at(all, 0, xy(1552, 2000 + 2.75 * 32));
    assert_at(all, 1, xy(1552, 2000 - 2.75 * 32));
}

static void add_mixed(crowd *all, uint64_t *seed, int count, int32_t columns)
{
    for (int i = 0; i < count; i++) {
        const wc3loco_body body = {WC3LOCO_MOVE_FOOT, 16 * (float)random_below(seed, 4)};
        crowd_add(all, body, centre(5 + i % columns * 5, 5 + i / columns * 5), random_between(seed, 200, 350));
    }
}

static void assert_gather(crowd *all, wc3loco_vec2 goal, float seconds, float cells)
{
    crowd_order_group(all, 0, all->count, wc3loco_move_order(goal));
    assert_all_arrive(all, seconds);
    for (int i = 0; i < all->count; i++)
        assert_at_most(distance_to(all, i, goal), cells * 32);
    crowd_assert_still(all);
}

/* In the open, by a wall, and in a corner of the map. */
TEST_UNDER_ALL_RULES(groups_of_2_to_14_gather_and_come_to_rest)
{
    uint64_t seed = 1;
    for (int count = 2; count <= 14; count++) {
        crowd *all = crowd_in(open_world(96, 96, rules));
        block_cells(all->world, 40, 0, 43, 60);
        add_mixed(all, &seed, count, 4);
        assert_gather(all, centre(70, 70), 35, 24);
        assert_gather(all, centre(47, 20), 35, 24);
        assert_gather(all, centre(93, 93), 35, 24);
    }
}

/* 300 places 5 cells apart fill a circle of radius 49. */
TEST(three_hundred_of_mixed_sizes_gather_and_come_to_rest)
{
    uint64_t seed = 2;
    crowd *all = crowd_in(open_world(256, 160, NULL));
    add_mixed(all, &seed, 300, 15);
    assert_gather(all, centre(190, 80), 90, 60);
}

TEST_UNDER_ALL_RULES(a_group_that_is_sent_to_where_it_stands_comes_to_rest)
{
    const int counts[] = {9, 49};
    for (size_t i = 0; i < COUNT(counts); i++) {
        crowd *all = crowd_in(open_world(96, 96, rules));
        const int32_t side = (int32_t)sqrtf((float)counts[i]);
        add_ranks(all, SMALL, counts[i], side, 48 - side / 2 * 4, 48 - side / 2 * 4);
        assert_gather(all, centre(48, 48), 30, 20);
        assert_gather(all, centre(49, 48), 30, 20);
    }
}

TEST_UNDER_ALL_RULES(a_group_that_cannot_get_there_falls_short_and_comes_to_rest)
{
    const int counts[] = {8, 40};
    for (size_t i = 0; i < COUNT(counts); i++) {
        crowd *all = crowd_in(open_world(96, 96, rules));
        block_cells(all->world, 50, 0, 53, 95);
        add_ranks(all, SMALL, counts[i], 4, 10, 30);
        crowd_order_group(all, 0, all->count, wc3loco_move_order(centre(80, 48)));
        assert_true(crowd_finish(all, 40));
        assert_int_equal(crowd_count_outcome(all, WC3LOCO_EVENT_FELL_SHORT), all->count);
        for (int member = 0; member < all->count; member++)
            assert_at_most(distance_to(all, member, centre(49, 48)), 20 * 32);
        crowd_assert_still(all);
    }
}

TEST(walkers_and_flyers_in_one_group_each_go_their_own_way)
{
    crowd *all = crowd_in(open_world(128, 96, NULL));
    block_cells(all->world, 50, 0, 53, 85);
    add_ranks(all, SMALL, 10, 4, 10, 10);
    add_ranks(all, FLYER, 10, 4, 10, 10);
    assert_gather(all, centre(90, 16), 40, 16);
    for (int i = 10; i < 20; i++)
        assert_at_most(all->members[i].ended_at, 15);
}

/* Posts make each search dear, and a wall with one wide gate makes it long. */
static crowd *army_in_a_wood(int count)
{
    uint64_t seed = 3;
    crowd *all = crowd_in(open_world(320, 256, NULL));
    block_cells(all->world, 180, 0, 183, 215);
    for (int post = 0; post < 900; post++) {
        const int32_t x = 80 + random_below(&seed, 160);
        const int32_t y = random_below(&seed, 256);
        block_cells(all->world, x, y, x, y);
    }
    add_ranks(all, SMALL, count, 15, 5, 5);
    crowd_order_group(all, 0, count, wc3loco_move_order(centre(280, 50)));
    crowd_wait(all, 1);
    return all;
}

TEST(an_army_shares_one_field_where_a_few_units_search)
{
    crowd *all = army_in_a_wood(2);
    assert_int_equal(all->total.fields, 0);
    all = army_in_a_wood(300);
    assert_int_equal(all->total.fields, 1);
    assert_at_most(all->total.searches, 30);
    assert_int_equal(all->last.units_waiting, 0);
    assert_all_arrive(all, 150);
}

TEST(a_group_order_that_is_repeated_on_every_tick_changes_nothing)
{
    const int counts[] = {6, 30};
    for (size_t i = 0; i < COUNT(counts); i++) {
        float ended_at[2];
        for (int repeats = 0; repeats < 2; repeats++) {
            crowd *all = crowd_in(open_world(96, 96, NULL));
            add_ranks(all, SMALL, counts[i], 5, 5, 30);
            crowd_order_group(all, 0, all->count, wc3loco_move_order(centre(75, 48)));
            for (; repeats && all->arrivals == 0 && all->seconds < 30; crowd_step(all))
                assert_ok(wc3loco_order_group(all->world, all->ids, all->count, wc3loco_move_order(centre(75, 48))));
            assert_all_arrive(all, 30);
            ended_at[repeats] = all->seconds;
        }
        assert_near(ended_at[1], ended_at[0], 0);
    }
}

TEST(the_speed_of_a_group_is_matched_only_if_asked_and_only_for_that_order)
{
    crowd *all = crowd_in(open_world(96, 96, NULL));
    crowd_add(all, SMALL, centre(10, 46), 300);
    crowd_add(all, SMALL, centre(10, 50), 100);
    crowd_order_group(all, 0, 2, move_together(centre(30, 48)));
    assert_all_arrive(all, 8);
    assert_near(all->members[0].ended_at, 6.4, 0.1);
    assert_near(all->members[0].state.speed, 300, 0);

    const float start = all->seconds;
    crowd_order_group(all, 0, 2, wc3loco_move_order(centre(50, 48)));
    assert_all_arrive(all, 8);
    assert_near(all->members[0].ended_at - start, 6.4 / 3, 0.1);
}

TEST(a_large_group_keeps_to_its_slowest_member)
{
    crowd *all = crowd_in(open_world(96, 96, NULL));
    add_ranks(all, SMALL, 20, 4, 10, 40);
    crowd_add(all, SMALL, centre(5, 48), 120);
    crowd_order_group(all, 0, all->count, move_together(centre(70, 48)));
    crowd_step(all);
    for (int i = 0; i < all->count; i++)
        assert_near(all->members[i].state.speed, 120, 0);
    assert_all_arrive(all, 40);
}

/* Only the members that had no order will have another event. */
static void repeat_group_order(crowd *all, wc3loco_order order)
{
    assert_ok(wc3loco_order_group(all->world, all->ids, (size_t)all->count, order));
    for (int i = 0; i < all->count; i++) {
        all->open_orders += 1 - all->members[i].open_orders;
        all->members[i].open_orders = 1;
    }
}

static void assert_rests_under_repeats(crowd *all, wc3loco_vec2 goal, wc3loco_event_kind outcome)
{
    wc3loco_vec2 places[32];
    for (; all->seconds < 30; crowd_step(all))
        repeat_group_order(all, wc3loco_move_order(goal));
    for (int i = 0; i < all->count; i++)
        places[i] = position_of(all, i);
    for (; all->seconds < 35; crowd_step(all)) {
        for (int i = 0; i < all->count; i++)
            assert_at(all, i, places[i]);
        repeat_group_order(all, wc3loco_move_order(goal));
    }
    assert_int_equal(crowd_count_outcome(all, outcome), all->count);
}

TEST_UNDER_ALL_RULES(a_group_that_is_sent_again_on_every_tick_comes_to_rest)
{
    const int counts[] = {8, 20};
    for (size_t i = 0; i < COUNT(counts); i++) {
        crowd *all = crowd_in(open_world(96, 96, rules));
        add_ranks(all, SMALL, counts[i], 5, 3, 3);
        assert_rests_under_repeats(all, centre(70, 60), WC3LOCO_EVENT_ARRIVED);

        all = crowd_in(open_world(96, 96, rules));
        add_block(all->world, 24, 0, 27, 27);
        add_block(all->world, 0, 24, 23, 27);
        add_ranks(all, SMALL, counts[i], 5, 3, 3);
        assert_rests_under_repeats(all, centre(70, 60), WC3LOCO_EVENT_FELL_SHORT);
    }
}

TEST(a_member_with_no_speed_gets_the_order_and_holds_nobody_back)
{
    crowd *all = crowd_in(open_world(96, 96, NULL));
    crowd_add(all, SMALL, centre(10, 44), 0);
    crowd_add(all, SMALL, centre(10, 52), 300);
    send(all, 0, centre(10, 5));
    crowd_order_group(all, 0, 2, move_together(centre(40, 48)));
    crowd_wait(all, 3.5f);
    assert_outcome(all, 0, CANCELLED);
    assert_outcome(all, 1, ARRIVED);
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], all->members[1].state.gait));
    assert_all_arrive(all, 4);
    assert_at_most(distance_to(all, 0, centre(40, 48)), 4 * 32);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(six_units_stand_in_two_rows_of_three_across_their_way),
        RUN(a_lower_rank_stands_in_front),
        RUN_UNDER_ALL_RULES(groups_of_2_to_14_gather_and_come_to_rest),
        RUN(three_hundred_of_mixed_sizes_gather_and_come_to_rest),
        RUN_UNDER_ALL_RULES(a_group_that_is_sent_to_where_it_stands_comes_to_rest),
        RUN_UNDER_ALL_RULES(a_group_that_cannot_get_there_falls_short_and_comes_to_rest),
        RUN(walkers_and_flyers_in_one_group_each_go_their_own_way),
        RUN(an_army_shares_one_field_where_a_few_units_search),
        RUN(a_group_order_that_is_repeated_on_every_tick_changes_nothing),
        RUN(the_speed_of_a_group_is_matched_only_if_asked_and_only_for_that_order),
        RUN(a_large_group_keeps_to_its_slowest_member),
        RUN_UNDER_ALL_RULES(a_group_that_is_sent_again_on_every_tick_comes_to_rest),
        RUN(a_member_with_no_speed_gets_the_order_and_holds_nobody_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
