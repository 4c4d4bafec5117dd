/* Two-way traffic through a way that cannot take it all at once. Every unit must get through. */
#include "crowd_scenes.h"
#include "motion/walks.h"

enum { WIDTH = 240, HEIGHT = 100, FILES = 20, SPEED = 270 };

/* A wall from south to north, with one gap in its middle. */
static crowd *walled_field(int32_t gap, int32_t thickness)
{
    const wc3loco_rules rules = rules_with_tick(wc3loco_default_rules(), 0.1f);
    crowd *all = crowd_in(open_world(WIDTH, HEIGHT, &rules));
    const int32_t west = (WIDTH - thickness) / 2;
    const int32_t south = (HEIGHT - gap) / 2;
    block_cells(all->world, west, 0, west + thickness - 1, south - 1);
    block_cells(all->world, west, south + gap, west + thickness - 1, HEIGHT - 1);
    return all;
}

/* Each is ordered alone, to a place of its own behind the other side's start. */
static void send_both_ways(crowd *all, int each_way, uint64_t seed)
{
    for (int i = 0; i < 2 * each_way; i++) {
        const int32_t depth = i / 2 / FILES * 4;
        const int32_t y = 12 + i / 2 % FILES * 4;
        const int32_t from = 80 - depth + random_below(&seed, 2);
        const int32_t to = 4 + depth;
        crowd_add(all, SMALL, centre(i % 2 ? WIDTH - from : from, y + random_below(&seed, 2)), SPEED);
        send(all, i, centre(i % 2 ? to : WIDTH - to, y));
    }
}

/* The bound is the walk, and then the time that all need at the given rate. */
static void assert_all_pass(crowd *all, float units_a_second)
{
    const float bound = WIDTH * WC3LOCO_CELL_SIZE / SPEED + (float)all->count / units_a_second;
    crowd_finish(all, bound);
    print_message("%d of %d arrived in %.0f s of %.0f\n", all->arrivals, all->count, all->seconds, bound);
    assert_int_equal(all->arrivals, all->count);
}

static void assert_crowds_pass(int32_t gap, int32_t thickness, int each_way, float units_a_second)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        crowd *all = walled_field(gap, thickness);
        send_both_ways(all, each_way, seed);
        assert_all_pass(all, units_a_second);
    }
}

/* One file of bodies two lengths apart passes 2.1 a second. A gap of five bodies must at least carry that each way. */
TEST(two_crowds_pass_each_other_in_a_gap_of_five_bodies)
{
    assert_crowds_pass(10, 8, 200, 4.2f);
}

/* Some queue or give way for longer than the timeout of 60 s, and must not give up. */
TEST(two_crowds_pass_each_other_in_a_gap_of_two_bodies)
{
    assert_crowds_pass(4, 8, 60, 0.7f);
}

TEST(two_crowds_take_turns_in_a_long_lane_for_one)
{
    assert_crowds_pass(3, 36, 40, 0.5f);
}

/* Those who wait for each other must not keep each other's orders alive. */
TEST(a_queue_at_a_gap_that_a_unit_shuts_ends)
{
    crowd *all = walled_field(3, 8);
    send_both_ways(all, 40, 1);
    crowd_wait(all, 2);
    crowd_add(all, LARGE, centre(WIDTH / 2, HEIGHT / 2 - 1), SPEED);
    assert_true(crowd_finish(all, 2 * all->rules.order_timeout));
    assert_int_equal(crowd_count_outcome(all, WC3LOCO_EVENT_BLOCKED), 80);
}

TEST(two_armies_of_fifty_pass_a_gate_both_ways)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        uint64_t random = seed;
        crowd *all = walled_field(8, 8);
        for (int i = 0; i < 100; i++)
            add_randomly(all, &random, centre(WIDTH / 2 + (i < 50 ? -1 : 1) * (14 + i % 50 / 10 * 4), 32 + i % 10 * 4));
        crowd_order_group(all, 0, 50, wc3loco_move_order(centre(WIDTH / 2 + 54, HEIGHT / 2)));
        crowd_order_group(all, 50, 50, wc3loco_move_order(centre(WIDTH / 2 - 54, HEIGHT / 2)));
        assert_all_pass(all, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(two_crowds_pass_each_other_in_a_gap_of_five_bodies), RUN(two_crowds_pass_each_other_in_a_gap_of_two_bodies),
        RUN(two_crowds_take_turns_in_a_long_lane_for_one),       RUN(a_queue_at_a_gap_that_a_unit_shuts_ends),
        RUN(two_armies_of_fifty_pass_a_gate_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
