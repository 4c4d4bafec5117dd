/* An hour of game time under each rule set. */
#include "churn.h"

static void run_an_hour(bool retail)
{
    ledger book = {0};
    wc3loco_world *world = NULL;
    assert_ok(match_create_world(match_terrain, retail, ledger_allocator(&book), &world));
    churn_period periods[6];
    int field_steps = 0;
    for (int i = 0; i < 6; i++) {
        periods[i] = churn_for(world, &book, 10 * TICKS_A_MINUTE);
        print_message("to minute %d: at most %zu bytes and %zu in fields; %d steps allocated, and %d for fields\n",
                      10 * (i + 1), periods[i].peak_bytes, periods[i].field_bytes, periods[i].allocating_steps,
                      periods[i].field_steps);
        field_steps += periods[i].field_steps;
    }
    wc3loco_destroy_world(world);
    assert_int_equal(book.blocks, 0);
    assert_true(periods[5].peak_bytes <= periods[2].peak_bytes + periods[2].peak_bytes / 20);
    assert_in_range(field_steps, 1, 3 * SHARED_FIELDS);
    assert_int_equal(periods[3].allocating_steps + periods[4].allocating_steps + periods[5].allocating_steps, 0);
}

TEST(memory_is_flat_for_an_hour_under_the_default_rules)
{
    run_an_hour(false);
}

TEST(memory_is_flat_for_an_hour_under_the_retail_rules)
{
    run_an_hour(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(memory_is_flat_for_an_hour_under_the_default_rules),
        RUN(memory_is_flat_for_an_hour_under_the_retail_rules),
    };
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
