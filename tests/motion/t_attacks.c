/* Range orders: where one unit or many take their places, and what they report. */
#include "motion/mirrors.h"

static bool is_in_range(const crowd *all, int index, wc3loco_order order)
{
    bool in_range = false;
    assert_ok(wc3loco_test_range(all->world, all->ids[index], order, &in_range));
    return in_range;
}

/* The target is 22 cells off, and the wall's end 50. Ten cells of walking bring any of these orders into range. */
SCENE(range_is_found_on_the_near_side_of_a_wall)
{
    for (size_t kind = 0; kind < 4; kind++) {
        crowd *all = square_field(64);
        wall(all, 20, 0, 23, 58);
        const wc3loco_obstacle_id tower = wall(all, 27, 10, 31, 14);
        recruit(all, 1, SMALL, 27, 6);
        const int archer = recruit(all, 0, SMALL, 5, 6);
        const wc3loco_order orders[] = {
            wc3loco_approach_unit_order(all->ids[0], 420),
            wc3loco_follow_order(all->ids[0], 420),
            wc3loco_approach_obstacle_order(tower, 420),
            {.kind = WC3LOCO_ORDER_MOVE, .point = position_of(all, 0), .range = 420},
        };
        crowd_order(all, archer, orders[kind]);
        crowd_wait(all, time_for(10, 1));
        assert_true(is_in_range(all, archer, orders[kind]));
        assert_at_most(cells_walked(all, archer), 11);
        assert_int_equal(all->arrivals, orders[kind].kind != WC3LOCO_ORDER_FOLLOW);
    }
}

/* An enemy, member 0, stands on cell (42, 32), and a block of attackers in the west. */
static crowd *besiege(wc3loco_body body, int count, int rows)
{
    crowd *all = square_field(72);
    recruit(all, 1, (wc3loco_body){body.move_type, 32}, 42, 32);
    recruit_block(all, body, count, rows, 6, 24);
    return all;
}

static void attack(crowd *all, float range)
{
    crowd_order_group(all, 1, all->count - 1, wc3loco_approach_unit_order(all->ids[0], range));
}

/* The time from the first arrival to the last event of any kind. */
static float spread_of_ends(const crowd *all)
{
    float first = INFINITY;
    float last = 0;
    for (int i = 0; i < all->count; i++) {
        first = all->members[i].outcome == WC3LOCO_EVENT_ARRIVED ? fminf(first, all->members[i].ended_at) : first;
        last = fmaxf(last, all->members[i].ended_at);
    }
    return last - first;
}

SCENE(eighteen_form_a_firing_line_without_queueing)
{
    crowd *all = besiege(LARGE, 18, 5);
    attack(all, 450);
    assert_ends(all, time_for(45, 1.5f), ARRIVED, 18);
    for (int i = 1; i < all->count; i++)
        assert_true(is_in_range(all, i, wc3loco_approach_unit_order(all->ids[0], 450)));
}

SCENE(twelve_surround_a_unit_within_three_seconds_of_the_first)
{
    crowd *all = besiege((wc3loco_body){WC3LOCO_MOVE_FOOT, 31}, 12, 3);
    attack(all, 100);
    assert_ends(all, 12, ARRIVED, 12);
    assert_at_most(spread_of_ends(all), time_for(0, 3));
}

SCENE(flyers_spread_round_a_flyer)
{
    crowd *all = besiege(FLYER, 10, 4);
    attack(all, 128);
    assert_ends(all, time_for(50, 1.5f), ARRIVED, 10);
}

SCENE(four_wolves_that_are_sent_one_by_one_share_a_farm)
{
    crowd *all = square_field(48);
    const wc3loco_obstacle_id farm = wall(all, 28, 26, 32, 30);
    recruit_block(all, LARGE, 4, 2, 10, 19);
    for (int i = 0; i < all->count; i++)
        crowd_order(all, i, wc3loco_approach_obstacle_order(farm, 32));
    assert_ends(all, time_for(24, 1), ARRIVED, 4);
}

/* The tree stands in the edge of a wood, so that only its west side is open. */
SCENE(workers_with_no_room_at_a_tree_soon_learn_it)
{
    crowd *all = square_field(48);
    wall(all, 32, 0, 40, 22);
    wall(all, 32, 26, 40, 48);
    const wc3loco_obstacle_id tree = wall(all, 32, 22, 36, 26);
    recruit_block(all, SMALL, 8, 3, 10, 16);
    crowd_order_group(all, 0, 8, wc3loco_approach_obstacle_order(tree, 16));
    assert_true(crowd_finish(all, 10));
    assert_in_range(all->arrivals, 3, 4);
    assert_int_equal(crowd_count_outcome(all, WC3LOCO_EVENT_BLOCKED), 8 - all->arrivals);
    float filled_at = 0;
    for (int i = 0; i < all->count; i++)
        if (all->members[i].outcome == WC3LOCO_EVENT_ARRIVED)
            filled_at = fmaxf(filled_at, all->members[i].ended_at);
    assert_at_most(all->seconds - filled_at, time_for(0, 2));
}

SCENE(attackers_catch_a_slower_target_that_flees)
{
    crowd *all = besiege(SMALL, 6, 3);
    attack(all, 64);
    crowd_wait(all, 2.5f);
    set_speed(all, 0, SPEED / 2);
    send(all, 0, spot(LARGE, 62, 62));
    assert_ends(all, time_for(2 * 36, 1.5f), ARRIVED, 7);
    for (int i = 1; i < all->count; i++)
        assert_at_most(cells_walked(all, i), 85);
}

/* The chaser is stepped before its target or after it, and the target walks straight or turns at every waypoint. */
SCENE(a_chaser_arrives_in_range_of_a_slower_target_that_walks_on)
{
    for (int variant = 0; variant < 8; variant++) {
        const int chaser = variant & 1;
        const int target = !chaser;
        crowd *all = square_field(72);
        for (int i = 0; i < 2; i++)
            recruit(all, i, SMALL, i == chaser ? 4 : 18, 30);
        set_speed(all, target, SPEED * 0.6f);
        for (int32_t x = variant & 2 ? 20 : 68; x <= 68; x += 2) {
            wc3loco_order leg = wc3loco_move_order(spot(SMALL, x, 30 + x / 2 % 2));
            leg.queued = true;
            crowd_order(all, target, leg);
        }
        wc3loco_order attack = wc3loco_approach_unit_order(all->ids[target], 100);
        attack.face_target = variant & 4;
        crowd_order(all, chaser, attack);
        await(all, chaser, time_for(10 / 0.4f, 0.5f));
        assert_outcome(all, chaser, ARRIVED);
        assert_true(is_in_range(all, chaser, attack));
    }
}

SCENE(attackers_of_a_target_that_dies_stop_at_once_and_can_take_another)
{
    crowd *all = besiege(SMALL, 9, 3);
    attack(all, 128);
    crowd_wait(all, 2);
    take_out(all, 0);
    crowd_step(all);
    assert_ends(all, 0, TARGET_LOST, 9);
    const int next = recruit(all, 1, LARGE, 30, 52);
    crowd_order_group(all, 1, 9, wc3loco_approach_unit_order(all->ids[next], 128));
    assert_ends(all, time_for(40, 1.5f), ARRIVED, 9);
}

/* Gives the order to each member from `first` on, on every tick, and then checks that they have come to rest. */
static void repeat_for(crowd *all, int first, wc3loco_order order, bool as_group, float seconds)
{
    float walked = 0;
    for (int part = 0; part < 2; part++) {
        for (const float end = all->seconds + (part == 0 ? seconds : 1); all->seconds < end; crowd_step(all)) {
            if (as_group)
                assert_ok(wc3loco_order_group(all->world, all->ids + first, (size_t)(all->count - first), order));
            for (int i = first; i < all->count; i++)
                repeat_order(all, i, order);
        }
        for (int i = first; i < all->count; i++)
            walked += part == 0 ? -all->members[i].walked : all->members[i].walked;
    }
    assert_near(walked, 0, 0.1);
}

SCENE(an_approach_that_is_repeated_on_every_tick_brings_all_into_range)
{
    for (int as_group = 0; as_group < 2; as_group++) {
        crowd *all = besiege(SMALL, 10, 4);
        const wc3loco_order order = wc3loco_approach_unit_order(all->ids[0], 100);
        repeat_for(all, 1, order, as_group, time_for(50, 1.5f));
        for (int i = 1; i < all->count; i++)
            assert_true(is_in_range(all, i, order));
    }
}

SCENE(a_move_that_is_repeated_on_every_tick_gathers_all_at_the_point)
{
    for (int as_group = 0; as_group < 2; as_group++) {
        crowd *all = square_field(56);
        recruit_block(all, SMALL, 14, 4, 4, 16);
        repeat_for(all, 0, wc3loco_move_order(spot(SMALL, 36, 28)), as_group, time_for(42, 1.5f));
        for (int i = 0; i < all->count; i++)
            assert_at_most(distance_to(all, i, spot(SMALL, 36, 28)), 10 * 32);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_SCENE(range_is_found_on_the_near_side_of_a_wall),
        RUN_SCENE(eighteen_form_a_firing_line_without_queueing),
        RUN_SCENE(twelve_surround_a_unit_within_three_seconds_of_the_first),
        RUN_SCENE(flyers_spread_round_a_flyer),
        RUN_SCENE(four_wolves_that_are_sent_one_by_one_share_a_farm),
        RUN_SCENE(workers_with_no_room_at_a_tree_soon_learn_it),
        RUN_SCENE(attackers_catch_a_slower_target_that_flees),
        RUN_SCENE(a_chaser_arrives_in_range_of_a_slower_target_that_walks_on),
        RUN_SCENE(attackers_of_a_target_that_dies_stop_at_once_and_can_take_another),
        RUN_SCENE(an_approach_that_is_repeated_on_every_tick_brings_all_into_range),
        RUN_SCENE(a_move_that_is_repeated_on_every_tick_gathers_all_at_the_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
