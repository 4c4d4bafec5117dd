/* Random goals, on a generated map and on the game's melee maps. */
#include "motion/journeys.h"

TEST_UNDER_ALL_RULES(a_lone_unit_reaches_200_random_goals_among_rocks)
{
    assert_lone_orders_arrive(rocky_world(1, 160, rules), 200);
}

/* One jam can make a dozen late, so the share is taken over several maps. */
TEST(crowds_are_on_time_among_rocks)
{
    const wc3loco_rules presets[] = {wc3loco_default_rules(), wc3loco_retail_rules()};
    for (size_t i = 0; i < COUNT(presets); i++) {
        int on_time = 0;
        for (uint64_t seed = 1; seed <= 4; seed++)
            on_time += cross_at_random(crowd_in(rocky_world(1 + seed, 256, &presets[i])), 150, seed);
        assert_between(on_time, 0.98 * 600, 600);
    }
}

/* Pushed about by others, units meet corners from places that a lone one never gets to. */
TEST_UNDER_ALL_RULES(every_order_of_a_crowd_ends_and_none_by_sticking_on_a_wall)
{
    for (uint64_t seed = 11; seed <= 15; seed += 2) {
        crowd *all = crowd_in(rocky_world(2 + seed % 4, 256, rules));
        cross_at_random(all, 150, seed);
        assert_int_equal(crowd_count_outcome(all, WC3LOCO_EVENT_TIMED_OUT), 0);
    }
}

TEST(five_hundred_units_are_on_time_on_icecrown)
{
    assert_nearly_all_on_time(benchmark_world("icecrown", NULL), 500, 1);
}

TEST(five_hundred_units_are_on_time_on_darkforest)
{
    assert_nearly_all_on_time(benchmark_world("darkforest", NULL), 500, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(a_lone_unit_reaches_200_random_goals_among_rocks),
        RUN(crowds_are_on_time_among_rocks),
        RUN_UNDER_ALL_RULES(every_order_of_a_crowd_ends_and_none_by_sticking_on_a_wall),
        RUN(five_hundred_units_are_on_time_on_icecrown),
        RUN(five_hundred_units_are_on_time_on_darkforest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
