/* Each hard scene on many seeds. Every unit must arrive. */
#include "crowd_scenes.h"

enum { SEEDS = 20 };

static void all_arrive(crowd *(*scene)(uint64_t), float seconds)
{
    float slowest = 0;
    int failures = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++, destroy_scenes(NULL)) {
        crowd *all = scene(seed);
        crowd_finish(all, seconds);
        slowest = fmaxf(slowest, all->seconds);
        if (all->arrivals < all->count) {
            print_message("seed %d: %d of %d arrived, %d blocked\n", (int)seed, all->arrivals, all->count,
                          crowd_count_outcome(all, WC3LOCO_EVENT_BLOCKED));
            failures++;
        }
    }
    print_message("the slowest seed took %.1f s\n", slowest);
    assert_int_equal(failures, 0);
}

TEST(two_hundred_pass_a_gate_within_90_seconds)
{
    all_arrive(gate, 90);
}

/* On these seeds the goal's nearest free cell is walled in while others still queue, far from any standing unit. */
TEST(a_goal_that_is_walled_in_does_not_end_the_orders_of_those_who_queue)
{
    for (uint64_t seed = 120; seed <= 128; seed += 8) {
        crowd *all = gate(seed);
        assert_true(crowd_finish(all, 90));
        assert_int_equal(all->arrivals, all->count);
    }
}

TEST(fifty_pass_fifty_in_a_corridor_within_75_seconds)
{
    all_arrive(corridor, 75);
}

TEST(sixty_four_cross_a_circle_within_45_seconds)
{
    all_arrive(circle, 45);
}

TEST(two_pass_in_a_narrow_passage_within_20_seconds)
{
    all_arrive(passage, 20);
}

TEST(four_pass_four_in_a_narrow_passage)
{
    all_arrive(busy_passage, 90);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(two_hundred_pass_a_gate_within_90_seconds),
        RUN(a_goal_that_is_walled_in_does_not_end_the_orders_of_those_who_queue),
        RUN(fifty_pass_fifty_in_a_corridor_within_75_seconds),
        RUN(sixty_four_cross_a_circle_within_45_seconds),
        RUN(two_pass_in_a_narrow_passage_within_20_seconds),
        RUN(four_pass_four_in_a_narrow_passage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
