/* Standing units are never pushed. The checks of each tick fail if one moves. */
#include "motion/walks.h"

/* Small units, edge to edge, on a square round cell (48, 48). `reach` is even. Returns the one due east. */
static wc3loco_unit_id add_ring(wc3loco_world *world, int32_t reach)
{
    for (int32_t y = -reach; y <= reach; y += 2)
        for (int32_t x = -reach; x <= reach; x += 2)
            if ((abs(x) == reach || abs(y) == reach) && !(x == reach && y == 0))
                add_unit_at(world, SMALL, centre(48 + x, 48 + y));
    return add_unit_at(world, SMALL, centre(48 + reach, 48));
}

static bool is_within(const crowd *all, int index, int32_t reach)
{
    const wc3loco_vec2 at = position_of(all, index);
    return fmaxf(fabsf(at.x - centre(48, 48).x), fabsf(at.y - centre(48, 48).y)) < (float)reach * 32;
}

TEST_UNDER_ALL_RULES(a_closed_ring_holds_a_unit_in_and_one_gap_lets_it_out)
{
    const int32_t reaches[] = {2, 6, 24};
    for (size_t i = 0; i < COUNT(reaches); i++) {
        crowd *all = crowd_in(open_world(96, 96, rules));
        const wc3loco_unit_id door = add_ring(all->world, reaches[i]);
        send(all, crowd_add(all, SMALL, centre(48, 48), 300), centre(5, 50));
        assert_true(crowd_finish(all, 10));
        assert_outcome(all, 0, BLOCKED);
        assert_true(is_within(all, 0, reaches[i]));
        crowd_assert_still(all);

        assert_ok(wc3loco_remove_unit(all->world, door));
        send(all, 0, centre(5, 50));
        assert_all_arrive(all, 30);
        assert_reached(all, 0, centre(5, 50));
    }
}

TEST_UNDER_ALL_RULES(a_closed_ring_keeps_a_unit_from_the_free_goal_inside)
{
    const int32_t reaches[] = {4, 10, 24};
    for (size_t i = 0; i < COUNT(reaches); i++) {
        crowd *all = lone_walker(rules);
        add_ring(all->world, reaches[i]);
        send(all, 0, centre(48, 48));
        assert_true(crowd_finish(all, 20));
        assert_outcome(all, 0, BLOCKED);
        assert_false(is_within(all, 0, reaches[i]));
    }
}

TEST_UNDER_ALL_RULES(a_ring_does_not_hold_a_flyer_or_a_unit_that_ignores_units)
{
    crowd *all = crowd_in(open_world(96, 96, rules));
    add_ring(all->world, 4);
    send(all, crowd_add(all, FLYER, centre(48, 48), 300), centre(70, 48));
    send(all, crowd_add(all, SMALL, centre(48, 48), 300), centre(70, 48));
    assert_ok(wc3loco_set_unit_ignores_units(all->world, all->ids[1], true));
    assert_all_arrive(all, 3);
}

TEST_UNDER_ALL_RULES(a_route_goes_round_a_long_line_of_standing_units)
{
    crowd *all = lone_walker(rules);
    for (int32_t y = 1; y < 86; y += 2)
        add_unit_at(all->world, SMALL, centre(40, y));
    send(all, 0, centre(70, 48));
    assert_all_arrive(all, 20);
    assert_reached(all, 0, centre(70, 48));
}

TEST_UNDER_ALL_RULES(a_unit_takes_the_other_gate_when_a_standing_one_plugs_the_nearer)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 40, 0, 43, 46);
    block_cells(all->world, 40, 49, 43, 87);
    add_unit_at(all->world, SMALL, centre(42, 48));
    send(all, 0, centre(70, 48));
    assert_all_arrive(all, 20);
    assert_reached(all, 0, centre(70, 48));
}

TEST_UNDER_ALL_RULES(a_covered_goal_is_reached_beside_the_unit_that_covers_it)
{
    for (int32_t side = 1; side <= 4; side++) {
        crowd *all = lone_walker(rules);
        add_unit_at(all->world, (wc3loco_body){WC3LOCO_MOVE_FOOT, 16 * (float)(side - 1)}, centre(40, 48));
        send(all, 0, centre(40, 48));
        assert_all_arrive(all, 5);
        assert_at_most(distance_to(all, 0, centre(40, 48)), (side / 2.0 + 1.5) * 32 + rules->arrival_range);
        crowd_assert_still(all);
    }
}

/* Packed tight, 60 bodies would fill a circle of radius 9 cells. */
TEST_UNDER_ALL_RULES(many_lone_orders_to_one_point_all_arrive_round_it)
{
    crowd *all = crowd_in(open_world(128, 96, rules));
    add_ranks(all, SMALL, 60, 6, 5, 28);
    for (int i = 0; i < all->count; i++)
        send(all, i, centre(90, 48));
    assert_all_arrive(all, 40);
    for (int i = 0; i < all->count; i++)
        assert_at_most(distance_to(all, i, centre(90, 48)), 18 * 32);
}

/* They are put on one point, as SetUnitX and SetUnitY do. */
static crowd *heap_of(int count, const wc3loco_rules *rules)
{
    crowd *all = crowd_in(open_world(96, 96, rules));
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = centre(48, 48);
    def.relocate = false;
    for (int i = 0; i < count; i++)
        all->members[crowd_add_def(all, def)].exempt = true;
    return all;
}

static void assert_parted(crowd *all)
{
    assert_all_arrive(all, 15);
    for (int i = 0; i < all->count; i++) {
        assert_false(is_within(all, i, 10));
        all->members[i].exempt = false;
    }
    crowd_step(all);
}

TEST_UNDER_ALL_RULES(units_that_start_in_a_heap_part_in_all_directions)
{
    crowd *all = heap_of(8, rules);
    for (int i = 0; i < all->count; i++)
        send(all, i, xy(1552 + 900 * cosf(DEGREES(45 * i)), 1552 + 900 * sinf(DEGREES(45 * i))));
    assert_parted(all);
}

TEST_UNDER_ALL_RULES(units_that_start_in_a_heap_part_on_their_way_to_one_goal)
{
    crowd *all = heap_of(8, rules);
    crowd_order_group(all, 0, all->count, wc3loco_move_order(centre(80, 48)));
    assert_parted(all);
}

TEST_UNDER_ALL_RULES(a_unit_gets_past_one_that_it_overlaps)
{
    crowd *all = heap_of(1, rules);
    add_unit_at(all->world, LARGE, centre(49, 48));
    send(all, 0, centre(80, 48));
    assert_parted(all);
}

/* One-cell units stand `depth` deep round cells 30 to 33 on both axes, but for one hole at that square's side. */
static crowd *before_a_throng(const wc3loco_rules *rules, int32_t depth, int32_t hole_x, int32_t hole_y)
{
    crowd *all = crowd_in(open_world(64, 64, rules));
    for (int32_t y = 30 - depth; y < 34 + depth; y++)
        for (int32_t x = 30 - depth; x < 34 + depth; x++)
            if ((x < 30 || x > 33 || y < 30 || y > 33) && (x != hole_x || y != hole_y))
                add_unit_at(all->world, DOT, centre(x, y));
    crowd_add(all, DOT, centre(5, 31), 300);
    return all;
}

TEST_UNDER_ALL_RULES(an_approach_ends_when_the_only_free_side_is_walled_in_by_units)
{
    const int32_t holes[][2] = {{34, 31}, {29, 33}, {31, 34}, {29, 29}};
    for (int32_t layout = 0; layout < 12; layout++, destroy_scenes(NULL)) {
        const int32_t *hole = holes[layout % 4];
        crowd *all = before_a_throng(rules, 2 + layout / 4, hole[0], hole[1]);
        crowd_order(all, 0, wc3loco_approach_obstacle_order(add_block(all->world, 30, 30, 33, 33), 0));
        assert_true(crowd_finish(all, rules->order_timeout));
        assert_outcome(all, 0, BLOCKED);

        all = before_a_throng(rules, 2 + layout / 4, hole[0], hole[1]);
        const wc3loco_unit_id target = add_unit_at(all->world, (wc3loco_body){WC3LOCO_MOVE_FOOT, 48}, centre(32, 32));
        crowd_order(all, 0, wc3loco_approach_unit_order(target, 0));
        assert_true(crowd_finish(all, 1.5f * rules->order_timeout));
        assert_outcome(all, 0, BLOCKED);
    }
}

TEST_UNDER_ALL_RULES(ignoring_units_frees_a_shut_in_unit_at_any_moment)
{
    for (int ticks = 1;; ticks++, destroy_scenes(NULL)) {
        crowd *all = crowd_in(open_world(96, 96, rules));
        add_ring(all->world, 6);
        send(all, crowd_add(all, SMALL, centre(51, 45), 300), centre(20, 70));
        if (crowd_finish(all, ((float)ticks - 0.5f) * rules->tick)) {
            assert_true(ticks > 2);
            return;
        }
        assert_ok(wc3loco_set_unit_ignores_units(all->world, all->ids[0], true));
        assert_all_arrive(all, 6);
        assert_reached(all, 0, centre(20, 70));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(a_closed_ring_holds_a_unit_in_and_one_gap_lets_it_out),
        RUN_UNDER_ALL_RULES(a_closed_ring_keeps_a_unit_from_the_free_goal_inside),
        RUN_UNDER_ALL_RULES(a_ring_does_not_hold_a_flyer_or_a_unit_that_ignores_units),
        RUN_UNDER_ALL_RULES(a_route_goes_round_a_long_line_of_standing_units),
        RUN_UNDER_ALL_RULES(a_unit_takes_the_other_gate_when_a_standing_one_plugs_the_nearer),
        RUN_UNDER_ALL_RULES(a_covered_goal_is_reached_beside_the_unit_that_covers_it),
        RUN_UNDER_ALL_RULES(many_lone_orders_to_one_point_all_arrive_round_it),
        RUN_UNDER_ALL_RULES(units_that_start_in_a_heap_part_in_all_directions),
        RUN_UNDER_ALL_RULES(units_that_start_in_a_heap_part_on_their_way_to_one_goal),
        RUN_UNDER_ALL_RULES(a_unit_gets_past_one_that_it_overlaps),
        RUN_UNDER_ALL_RULES(an_approach_ends_when_the_only_free_side_is_walled_in_by_units),
        RUN_UNDER_ALL_RULES(ignoring_units_frees_a_shut_in_unit_at_any_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
