/* The short form of soak_storm.c. */
#include "motion/soak.h"

TEST_UNDER_ALL_RULES(random_orders_builds_and_removals_break_no_invariant)
{
    run_soak(rules, 1, 2000);
    run_soak(rules, 2, 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(random_orders_builds_and_removals_break_no_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
