/* Gridlock comes late, so a busy map must keep its pace for ten minutes. */
#include "motion/journeys.h"

enum { UNITS = 2048, MINUTES = 10 };

TEST_UNDER_ALL_RULES(the_tenth_minute_has_four_fifths_of_the_arrivals_of_the_second)
{
    uint64_t seed = 1;
    crowd *all = crowd_in(benchmark_world("icecrown", rules));
    const wc3loco_vec2 land = mainland(all, &seed, SMALL);
    for (int i = 0; i < UNITS; i++)
        crowd_add(all, SMALL, random_place(all, &seed, SMALL, &land), 270);
    int arrivals[MINUTES];
    for (int minute = 0; minute < MINUTES; minute++) {
        const int before = all->arrivals;
        for (; all->seconds < 60 * (float)(minute + 1); crowd_step(all))
            for (int i = 0; i < UNITS; i++)
                if (all->members[i].open_orders == 0)
                    send(all, i, random_place(all, &seed, SMALL, &land));
        arrivals[minute] = all->arrivals - before;
        print_message("minute %d: %d arrivals\n", minute + 1, arrivals[minute]);
    }
    assert_true(arrivals[1] > UNITS / 2);
    assert_true(5 * arrivals[MINUTES - 1] >= 4 * arrivals[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(the_tenth_minute_has_four_fifths_of_the_arrivals_of_the_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
