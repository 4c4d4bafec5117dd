/* Faults that the users of other engines have reported, as small scenes. */
#include "motion/walks.h"

static bool field_reaches(wc3loco_world *world, wc3loco_vec2 from, wc3loco_vec2 goal)
{
    wc3loco_field_id field;
    wc3loco_flow flow;
    assert_int_equal(wc3loco_request_field(world, DOT, goal, &field), WC3LOCO_PENDING);
    assert_ok(wc3loco_advance_fields(world, INT32_MAX, NULL));
    assert_ok(wc3loco_request_field(world, DOT, goal, &field));
    assert_ok(wc3loco_sample_field(world, field, from, &flow));
    return flow.reachable;
}

TEST(nothing_slips_through_a_diagonal_fence)
{
    crowd *all = crowd_in(open_world(32, 32, NULL));
    for (int32_t i = 0; i < 32; i++)
        block_cells(all->world, i, i, i, i);
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = DOT;
    def.from = centre(20, 8);
    def.to = centre(8, 20);
    wc3loco_sweep sweep;
    assert_ok(wc3loco_sweep_body(all->world, DOT, def.filter, centre(20, 9), centre(9, 20), &sweep));
    assert_false(sweep.clear);
    assert_ok(wc3loco_sweep_body(all->world, DOT, def.filter, def.from, def.to, &sweep));
    assert_false(sweep.clear);
    wc3loco_vec2 points[32];
    wc3loco_path path;
    assert_ok(wc3loco_find_path(all->world, &def, points, COUNT(points), &path));
    assert_int_equal(path.end, WC3LOCO_PATH_FELL_SHORT);
    assert_false(field_reaches(all->world, def.from, def.to));

    send(all, crowd_add(all, DOT, def.from, 300), def.to);
    assert_true(crowd_finish(all, 2));
    assert_outcome(all, 0, FELL_SHORT);
    assert_near(fminf(distance_to(all, 0, centre(14, 13)), distance_to(all, 0, centre(15, 14))), 0, 0.01);
    crowd_assert_still(all);
}

TEST(no_start_is_caught_on_the_end_of_a_wall)
{
    crowd *all = crowd_in(open_world(40, 40, NULL));
    block_cells(all->world, 10, 0, 11, 19);
    crowd_add(all, LARGE, centre(2, 2), 300);
    int starts = 0;
    for (int y = 640 - 96; y <= 640 + 96; y += 4) {
        for (int x = 320 - 96; x <= 384 + 96; x += 4) {
            const wc3loco_vec2 start = xy((float)x, (float)y);
            bool fits = false;
            assert_ok(wc3loco_test_point(all->world, LARGE, wc3loco_static_filter(), start, &fits));
            if (!fits || distance(start, xy(fminf(fmaxf(start.x, 320), 384), 640)) > 96)
                continue;
            assert_ok(wc3loco_set_unit_xy(all->world, all->ids[0], start));
            assert_ok(wc3loco_set_unit_facing(all->world, all->ids[0], (float)(starts++ % 7)));
            crowd_refresh(all, 0);
            send(all, 0, centre(24, 4));
            assert_all_arrive(all, 5);
            assert_at(all, 0, centre(24, 4));
        }
    }
    assert_true(starts > 1000);
}

enum { PENNED = 20, FREE_UNIT = PENNED };

/* Its inside is cells 20 to 43 on both axes. Returns the middle of its east side. */
static wc3loco_obstacle_id build_pen(wc3loco_world *world)
{
    add_block(world, 16, 16, 47, 19);
    add_block(world, 16, 44, 47, 47);
    add_block(world, 16, 20, 19, 43);
    add_block(world, 44, 20, 47, 27);
    add_block(world, 44, 36, 47, 43);
    return add_block(world, 44, 28, 47, 35);
}

static void order_hopelessly_on_every_tick(int32_t start, wc3loco_vec2 goal)
{
    crowd *all = crowd_in(open_world(256, 256, NULL));
    const wc3loco_obstacle_id gate = build_pen(all->world);
    block_cells(all->world, 200, 0, 201, 60);
    add_ranks(all, SMALL, PENNED, 5, start, 24);
    crowd_add(all, SMALL, centre(190, 20), 300);
    int64_t work = 0;
    while (all->seconds < 10) {
        for (int i = 0; i < PENNED; i++)
            repeat_order(all, i, wc3loco_move_order(goal));
        if (all->ticks == 100)
            send(all, FREE_UNIT, centre(210, 20));
        crowd_step(all);
        work += all->last.work;
        if (all->ticks == 116)
            assert_true(distance_to(all, FREE_UNIT, centre(190, 20)) > 0);
    }
    /* A flood costs about one unit of work a cell. */
    assert_at_most((double)work / (all->ticks * PENNED), 256 * 256 / 16.0);
    assert_int_equal(all->arrivals, 0);

    assert_ok(wc3loco_remove_obstacle(all->world, gate));
    for (int i = 0; i < PENNED; i++)
        repeat_order(all, i, wc3loco_move_order(goal));
    assert_all_arrive(all, 60);
    for (int i = 0; i < PENNED; i++)
        assert_at_most(distance_to(all, i, goal), 12 * 32);
}

TEST(penned_units_that_are_ordered_out_on_every_tick_cost_little)
{
    order_hopelessly_on_every_tick(23, centre(220, 200));
}

TEST(units_that_are_ordered_into_a_pen_on_every_tick_cost_little)
{
    order_hopelessly_on_every_tick(60, centre(32, 32));
}

/* The wall has a gap of 2 on the direct line, and one of 6 that lies 200 cells north. */
static crowd *two_sizes_at_two_gaps(int each, bool as_group)
{
    crowd *all = crowd_in(open_world(512, 512, NULL));
    block_cells(all->world, 255, 0, 256, 254);
    block_cells(all->world, 255, 257, 256, 455);
    block_cells(all->world, 255, 462, 256, 511);
    add_ranks(all, SMALL, each, 4, 190, 240);
    add_ranks(all, LARGE, each, 4, 190, 256);
    if (as_group)
        crowd_order_group(all, 0, all->count, wc3loco_move_order(centre(320, 256)));
    for (int i = 0; !as_group && i < all->count; i++)
        send(all, i, centre(320, 256));
    return all;
}

static void cross_by_size(int each, bool as_group)
{
    crowd *all = two_sizes_at_two_gaps(each, as_group);
    crowd_wait(all, 0.48f);
    for (int i = 0; i < all->count; i++) {
        const wc3loco_unit_state *now = &all->members[i].state;
        assert_true(now->facing != 0 || now->velocity.x != 0);
    }
    while (!crowd_finish(all, 0.1f) && all->seconds < 90) {
        for (int i = each; i < all->count; i++)
            assert_true(position_of(all, i).x > 256 * 32 || distance_to(all, i, centre(255, 256)) > 40 * 32);
        if (each == 1)
            assert_true(position_of(all, 0).y < 270 * 32);
    }
    assert_int_equal(all->arrivals, all->count);
}

TEST(a_small_unit_takes_the_near_gap_and_a_large_one_goes_straight_to_the_far_one)
{
    cross_by_size(1, false);
    cross_by_size(1, true);
}

TEST(twelve_of_each_size_find_their_gaps)
{
    cross_by_size(12, false);
    cross_by_size(12, true);
}

TEST(a_group_passes_a_gate_and_comes_to_rest)
{
    crowd *all = crowd_in(open_world(110, 60, NULL));
    block_cells(all->world, 40, 0, 47, 26);
    block_cells(all->world, 40, 33, 47, 59);
    add_ranks(all, SMALL, 24, 4, 20, 20);
    crowd_order_group(all, 0, 24, wc3loco_move_order(centre(77, 30)));
    assert_all_arrive(all, 30);
    for (int i = 0; i < all->count; i++)
        assert_at_most(distance_to(all, i, centre(77, 30)), 15 * 32);
    crowd_assert_still(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(nothing_slips_through_a_diagonal_fence),
        RUN(no_start_is_caught_on_the_end_of_a_wall),
        RUN(penned_units_that_are_ordered_out_on_every_tick_cost_little),
        RUN(units_that_are_ordered_into_a_pen_on_every_tick_cost_little),
        RUN(a_small_unit_takes_the_near_gap_and_a_large_one_goes_straight_to_the_far_one),
        RUN(twelve_of_each_size_find_their_gaps),
        RUN(a_group_passes_a_gate_and_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
