/* The host's routing calls survive the failure of any one allocation, and leak nothing. */
#include "support/ledger.h"
#include "support/test.h"

#define assert_second_try(call, expected)                                                                              \
    do {                                                                                                               \
        const wc3loco_status first = (call);                                                                           \
        assert_int_equal(first == WC3LOCO_OUT_OF_MEMORY ? (call) : first, expected);                                   \
    } while (0)

/* Round the end of a wall that a unit makes one cell longer: 48 cells along and 21 up, twice, and 2 across the top. */
static void ask_for_routes(wc3loco_world *world)
{
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = DOT;
    def.filter.units = true;
    def.from = centre(1, 1);
    def.to = centre(99, 1);
    wc3loco_path path;
    assert_second_try(wc3loco_find_path(world, &def, NULL, 0, &path), WC3LOCO_BUFFER_TOO_SMALL);
    assert_near(path.length / 32, 2 * hypot(48, 21) + 2, 0.001);

    wc3loco_field_id id;
    wc3loco_flow flow;
    assert_second_try(wc3loco_request_field(world, DOT, def.to, &id), WC3LOCO_PENDING);
    assert_second_try(wc3loco_advance_fields(world, INT32_MAX, NULL), WC3LOCO_OK);
    assert_ok(wc3loco_request_field(world, DOT, def.to, &id));
    assert_ok(wc3loco_sample_field(world, id, def.from, &flow));
    assert_near(flow.distance / 32, 2 * (28 + 20 * sqrt(2)) + 2, 0.04);

    bool reachable = false;
    assert_second_try(wc3loco_test_reachable(world, SMALL, def.from, def.to, &reachable), WC3LOCO_OK);
    assert_true(reachable);
}

TEST(a_call_that_ran_out_of_memory_gives_the_right_answer_when_tried_again)
{
    bool failed_once = true;
    size_t failing = 1;
    for (; failed_once; failing++) {
        ledger book = {0};
        wc3loco_terrain_def def = wc3loco_default_terrain_def();
        def.width = def.height = 100;
        def.allocator = ledger_allocator(&book);
        wc3loco_world *world = world_from_terrain(&def, NULL);
        block_cells(world, 50, 0, 50, 20);
        add_unit_at(world, DOT, centre(50, 21));
        book.failing_call = book.calls + failing;
        ask_for_routes(world);
        failed_once = book.calls >= book.failing_call;
        destroy_scenes(NULL);
        assert_int_equal(book.blocks, 0);
    }
    assert_true(failing > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_call_that_ran_out_of_memory_gives_the_right_answer_when_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
