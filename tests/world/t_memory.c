/* Out of memory at any allocation is a status, changes nothing and leaks nothing. In a steady state memory is flat. */
#include "churn.h"
#include "support/starve.h"

TEST(making_a_terrain_or_a_world_fails_cleanly)
{
    ledger book = {0};
    wc3loco_terrain *terrain = NULL;
    wc3loco_world *world = NULL;
    famine lean = {.book = &book};
    while (starve(&lean)) {
        assert_int_equal(book.blocks, 0);
        lean.status = match_create_terrain(ledger_allocator(&book), &terrain);
    }
    assert_true(lean.failures > 3);
    wc3loco_destroy_terrain(terrain);
    for (lean = (famine){.book = &book}; starve(&lean);) {
        assert_int_equal(book.blocks, 0);
        lean.status = match_create_world(match_terrain, true, ledger_allocator(&book), &world);
    }
    assert_true(lean.failures > 3);
    wc3loco_destroy_world(world);
    assert_int_equal(book.blocks, 0);
}

/* Gives the number of allocations that it failed. */
static size_t starve_turn(wc3loco_world *world, ledger *book, wc3loco_world *fed, uint64_t turn)
{
    const uint64_t before = hash_of(world);
    famine lean = {.book = book};
    while (starve(&lean)) {
        assert_int_equal(hash_of(world), before);
        lean.status = match_take_turn(world, 2, turn);
    }
    assert_int_equal(lean.status, match_take_turn(fed, 2, turn));
    famine asking = {.book = book};
    while (starve(&asking))
        asking.status = match_preview(world, turn, &(uint64_t){0});
    assert_int_equal(hash_of(world), hash_of(fed));
    return lean.failures + asking.failures;
}

TEST(a_match_that_fails_each_allocation_in_turn_ends_as_one_that_fails_none)
{
    for (int retail = 0; retail < 2; retail++) {
        ledger book = {0};
        wc3loco_world *fed = match_after(retail, 2, 0);
        wc3loco_world *world = NULL;
        assert_ok(match_create_world(match_terrain, retail, ledger_allocator(&book), &world));
        size_t failures = 0;
        for (uint64_t turn = 0; turn < match_turn_at(300); turn++)
            failures += starve_turn(world, &book, fed, turn);
        assert_true(failures >= book.blocks);
        assert_sound(world);
        wc3loco_destroy_world(world);
        wc3loco_destroy_world(fed);
        assert_int_equal(book.blocks, 0);
    }
}

TEST(a_load_that_fails_leaves_the_old_world_whole)
{
    ledger book = {0};
    wc3loco_world *source = match_after(true, 2, 0);
    const planner *plans = &source->motion.routes.planner;
    while (plans->long_slot == NO_SLOT || plans->fields[0].phase != FIELD_READY) {
        assert_ok(match_play(source, 2, 1));
        assert_true(source->tick < 20000);
    }
    const saved_world saved = save_world(source);
    wc3loco_world *world = NULL;
    assert_ok(match_create_world(match_terrain, false, ledger_allocator(&book), &world));
    assert_ok(match_play(world, 3, 5));
    const uint64_t before = hash_of(world);
    wc3loco_error error;
    famine lean = {.book = &book};
    while (starve(&lean)) {
        assert_int_equal(hash_of(world), before);
        assert_true(lean.failures == 0 || strstr(error.cause, "no memory"));
        lean.status = load_world(world, saved, &error);
    }
    assert_ok(lean.status);
    assert_true(lean.failures > 100);
    assert_sound(world);
    assert_int_equal(hash_of(world), hash_of(source));
    free(saved.data);
    wc3loco_destroy_world(source);
    wc3loco_destroy_world(world);
    assert_int_equal(book.blocks, 0);
}

/* The field that is being built may hold only part of its memory when the cache drops another. */
TEST(a_field_dropped_after_a_failed_build_leaks_nothing)
{
    for (size_t nth = 1; nth <= 3; nth++) {
        ledger book = {0};
        const wc3loco_terrain_def def = {.width = 32, .height = 32, .allocator = ledger_allocator(&book)};
        wc3loco_world *world = world_from_terrain(&def, NULL);
        wc3loco_field_id id;
        assert_int_equal(wc3loco_request_field(world, DOT, centre(1, 1), &id), WC3LOCO_PENDING);
        assert_ok(wc3loco_advance_fields(world, INT32_MAX, NULL));
        assert_int_equal(wc3loco_request_field(world, DOT, centre(9, 9), &id), WC3LOCO_PENDING);
        book.failing_call = book.calls + nth;
        assert_int_equal(wc3loco_advance_fields(world, INT32_MAX, NULL), WC3LOCO_OUT_OF_MEMORY);
        assert_ok(wc3loco_set_field_cache_bytes(world, 0));
        destroy_scenes(NULL);
        assert_int_equal(book.blocks, 0);
    }
}

TEST(the_self_check_fails_cleanly_and_saving_needs_no_memory)
{
    ledger book = {0};
    const wc3loco_terrain_def def = {.width = 32, .height = 32, .allocator = ledger_allocator(&book)};
    wc3loco_world *world = world_from_terrain(&def, NULL);
    assert_ok(wc3loco_order_unit(world, add_unit_at(world, SMALL, centre(4, 4)), wc3loco_move_order(centre(9, 9))));
    assert_ok(wc3loco_prepare_body(world, LARGE));
    const ledger before = book;
    (void)hash_of(world);
    free(save_world(world).data);
    assert_int_equal(book.calls, before.calls);
    famine lean = {.book = &book};
    while (starve(&lean)) {
        lean.status = wc3loco_check_world(world, NULL);
        assert_int_equal(book.bytes, before.bytes);
    }
    assert_ok(lean.status);
    destroy_scenes(NULL);
}

/* The hour is in soak_hour.c. So early in a match, a search or a body can still be the largest yet. */
TEST(churn_leaves_memory_flat_and_steps_allocate_only_to_grow)
{
    ledger book = {0};
    wc3loco_world *world = NULL;
    assert_ok(match_create_world(match_terrain, false, ledger_allocator(&book), &world));
    const churn_period early = churn_for(world, &book, 2 * TICKS_A_MINUTE);
    const churn_period late = churn_for(world, &book, TICKS_A_MINUTE);
    assert_true(late.peak_bytes <= early.peak_bytes + early.peak_bytes / 4);
    assert_in_range(late.allocating_steps + late.field_steps, 0, 4);
    wc3loco_destroy_world(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(making_a_terrain_or_a_world_fails_cleanly),
        RUN(a_match_that_fails_each_allocation_in_turn_ends_as_one_that_fails_none),
        RUN(a_load_that_fails_leaves_the_old_world_whole),
        RUN(a_field_dropped_after_a_failed_build_leaks_nothing),
        RUN(the_self_check_fails_cleanly_and_saving_needs_no_memory),
        RUN(churn_leaves_memory_flat_and_steps_allocate_only_to_grow),
    };
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
