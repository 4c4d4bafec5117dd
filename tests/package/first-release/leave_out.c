/* Stands between a suite and cmocka, and drops the cases that the environment's LEFT_OUT names, each between commas. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { MOST_CASES = 256, MOST_LETTERS = 256 };

int run_chosen_cases(const char *group, const struct CMUnitTest *cases, size_t count, CMFixtureFunction setup,
                     CMFixtureFunction teardown) __asm__("__wrap__cmocka_run_group_tests");
int run_cases(const char *group, const struct CMUnitTest *cases, size_t count, CMFixtureFunction setup,
              CMFixtureFunction teardown) __asm__("__real__cmocka_run_group_tests");

int run_chosen_cases(const char *group, const struct CMUnitTest *cases, size_t count, CMFixtureFunction setup,
                     CMFixtureFunction teardown)
{
    const char *left_out = getenv("LEFT_OUT");
    struct CMUnitTest chosen[MOST_CASES];
    size_t kept = 0;
    if (!left_out || count > MOST_CASES)
        return 1;
    for (size_t i = 0; i < count; i++) {
        char name[MOST_LETTERS];
        (void)snprintf(name, sizeof name, ",%s,", cases[i].name);
        if (!strstr(left_out, name))
            chosen[kept++] = cases[i];
    }
    return run_cases(group, chosen, kept, setup, teardown);
}
