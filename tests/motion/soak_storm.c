/* Random orders, builds and removals, for a long time. */
#include "motion/soak.h"

TEST_UNDER_ALL_RULES(a_hundred_thousand_ticks_break_no_invariant)
{
    run_soak(rules, 3, 100000);
    run_soak(rules, 4, 100000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(a_hundred_thousand_ticks_break_no_invariant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
