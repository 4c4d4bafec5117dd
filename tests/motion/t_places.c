/* Where units come to rest when the obvious place will not do. */
#include <stdlib.h>

#include "support/crowd.h"
#include "support/test.h"

static int32_t cells_apart(float one, float other)
{
    return abs((int32_t)(one / 32) - (int32_t)(other / 32));
}

/* Ranks lie 5.5 cells apart. On a diagonal that is 3.9 along each axis, and these bodies are 4 cells a side. */
TEST(no_two_places_overlap_where_the_formation_is_too_tight_for_the_bodies)
{
    for (int32_t shift = 0; shift < 32; shift++) {
        wc3loco_world *world = open_world(64, 64, NULL);
        wc3loco_unit_id units[2];
        for (int32_t i = 0; i < 2; i++) {
            units[i] = add_unit_at(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, 48}, centre(14 - 6 * i, 14 - 6 * i));
            assert_ok(wc3loco_set_unit_formation_rank(world, units[i], i));
        }
        const float goal = 40 * 32 + (float)shift;
        assert_ok(wc3loco_order_group(world, units, 2, wc3loco_move_order(xy(goal, goal))));
        assert_ok(wc3loco_step(world));
        const wc3loco_vec2 front = unit_state(world, units[0]).goal;
        const wc3loco_vec2 back = unit_state(world, units[1]).goal;
        assert_true(cells_apart(front.x, back.x) >= 4 || cells_apart(front.y, back.y) >= 4);
        destroy_scenes(NULL);
    }
}

TEST(a_lone_unit_waits_a_moment_for_whoever_covers_its_goal)
{
    crowd *all = crowd_in(open_world(48, 32, NULL));
    const wc3loco_vec2 goal = centre(30, 16);
    const int walker = crowd_add(all, SMALL, centre(10, 16), 270);
    const int holder = crowd_add(all, SMALL, goal, 270);
    crowd_order(all, walker, wc3loco_move_order(goal));
    const wc3loco_unit_state *seen = &all->members[walker].state;
    while (all->seconds < 1 || seen->velocity.x != 0)
        crowd_step(all);
    crowd_wait(all, 0.1f);
    crowd_order(all, holder, wc3loco_move_order(centre(42, 16)));
    assert_true(crowd_finish(all, 5));
    assert_point(seen->position, goal.x, goal.y);
}

TEST(a_unit_whose_fellow_is_sent_elsewhere_takes_the_goal_itself)
{
    for (int steps = 1; steps < 100; steps += 3, destroy_scenes(NULL)) {
        crowd *all = crowd_in(open_world(64, 48, NULL));
        const wc3loco_vec2 goal = centre(40, 16);
        for (int i = 0; i < 2; i++)
            crowd_order(all, crowd_add(all, SMALL, centre(10 - 5 * i, 16), 270), wc3loco_move_order(goal));
        for (int i = 0; i < steps; i++)
            crowd_step(all);
        crowd_order(all, 0, wc3loco_move_order(centre(40, 40)));
        assert_true(crowd_finish(all, 6));
        assert_point(all->members[1].state.position, goal.x, goal.y);
    }
}

/* Eight cells hold three files of these bodies with a cell between them, so 18 make six rows, three cells apart. */
TEST(a_large_group_fills_a_lane_from_wall_to_wall_wherever_across_it_the_goal_is)
{
    for (int32_t y = 21; y <= 27; y++) {
        crowd *all = crowd_in(open_world(96, 48, NULL));
        block_cells(all->world, 0, 0, 95, 19);
        block_cells(all->world, 0, 28, 95, 47);
        for (int32_t i = 0; i < 18; i++)
            crowd_add(all, SMALL, centre(4 + i / 3 * 3, 21 + i % 3 * 3), 270);
        crowd_order_group(all, 0, all->count, wc3loco_move_order(centre(60, y)));
        assert_true(crowd_finish(all, 20));
        int32_t in_outer_files = 0;
        for (int i = 0; i < all->count; i++)
            in_outer_files += cells_apart(all->members[i].state.position.y, centre(0, 24).y) == 3;
        assert_in_range(in_outer_files, 10, 14);
    }
}

TEST(a_unit_under_a_building_whose_way_out_is_taken_ends_its_order_long_before_the_timeout)
{
    wc3loco_world *world = open_world(48, 32, NULL);
    block_cells(world, 0, 0, 47, 18);
    block_cells(world, 0, 21, 47, 31);
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(12, 20));
    add_unit_at(world, SMALL, centre(16, 20));
    add_block(world, 0, 19, 19, 20);
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(centre(40, 20))));
    for (int32_t step = 0; step < 200 && wc3loco_get_events(world).count == 0; step++)
        assert_ok(wc3loco_step(world));
    assert_int_equal(wc3loco_get_events(world).count, 1);
    assert_int_equal(wc3loco_get_events(world).items[0].kind, WC3LOCO_EVENT_FELL_SHORT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(no_two_places_overlap_where_the_formation_is_too_tight_for_the_bodies),
        RUN(a_lone_unit_waits_a_moment_for_whoever_covers_its_goal),
        RUN(a_unit_whose_fellow_is_sent_elsewhere_takes_the_goal_itself),
        RUN(a_large_group_fills_a_lane_from_wall_to_wall_wherever_across_it_the_goal_is),
        RUN(a_unit_under_a_building_whose_way_out_is_taken_ends_its_order_long_before_the_timeout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
