/* What a unit says that it is doing, as orders.h describes each kind. */
#include "support/test.h"

static const wc3loco_mover MOVERS[] = {WC3LOCO_MOVER_SMOOTH, WC3LOCO_MOVER_GAME};

static wc3loco_world *world_of(wc3loco_mover mover)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.mover = mover;
    return open_world(64, 64, &rules);
}

static wc3loco_activity activity_after(wc3loco_world *world, wc3loco_unit_id unit, int32_t steps)
{
    for (int32_t i = 0; i < steps; i++)
        assert_ok(wc3loco_step(world));
    wc3loco_activity activity;
    assert_ok(wc3loco_get_unit_activity(world, unit, &activity));
    return activity;
}

#define assert_activity(world, unit, steps, text)                                                                      \
    assert_string_equal(wc3loco_activity_text(activity_after(world, unit, steps).kind), text)

TEST(a_unit_turns_on_the_spot_then_walks_and_is_idle_before_and_after)
{
    for (size_t i = 0; i < COUNT(MOVERS); i++) {
        wc3loco_world *world = world_of(MOVERS[i]);
        const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(40, 20));
        assert_activity(world, unit, 1, "idle");
        assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(centre(10, 20))));
        assert_activity(world, unit, 2, "turning");
        assert_activity(world, unit, 20, "walking");
        assert_ok(wc3loco_set_unit_paused(world, unit, true));
        assert_activity(world, unit, 2, "idle");
        assert_ok(wc3loco_set_unit_paused(world, unit, false));
        assert_activity(world, unit, 5, "walking");
        assert_activity(world, unit, 200, "idle");
    }
}

TEST(a_unit_that_cannot_walk_is_idle_whatever_its_order)
{
    for (size_t i = 0; i < 4 * COUNT(MOVERS); i++) {
        wc3loco_world *world = world_of(MOVERS[i / 4]);
        const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(10, 20));
        const wc3loco_unit_id other = add_unit_at(world, SMALL, centre(50, 20));
        const wc3loco_gait usual = unit_state(world, unit).gait;
        wc3loco_gait rooted = usual;
        *(i & 1 ? &rooted.prop_window : &rooted.speed) = 0;
        assert_ok(wc3loco_set_unit_gait(world, unit, rooted));
        assert_ok(wc3loco_order_unit(world, unit,
                                     i & 2 ? wc3loco_follow_order(other, 100) : wc3loco_move_order(centre(40, 20))));
        assert_activity(world, unit, 5, "idle");
        assert_ok(wc3loco_set_unit_gait(world, unit, usual));
        assert_activity(world, unit, 5, "walking");
    }
}

TEST(a_follower_is_shut_out_until_the_wall_goes_and_then_comes_in_range)
{
    wc3loco_world *world = world_of(WC3LOCO_MOVER_SMOOTH);
    const wc3loco_obstacle_id wall = add_block(world, 30, 0, 33, 63);
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(10, 20));
    const wc3loco_unit_id leader = add_unit_at(world, SMALL, centre(50, 20));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_follow_order(leader, 100)));
    assert_activity(world, unit, 200, "shut_out");
    assert_ok(wc3loco_remove_obstacle(world, wall));
    assert_activity(world, unit, 200, "in_range");
}

TEST(a_unit_that_meets_an_enemy_in_a_lane_names_it)
{
    wc3loco_world *world = world_of(WC3LOCO_MOVER_SMOOTH);
    block_cells(world, 0, 0, 63, 18);
    block_cells(world, 0, 21, 63, 63);
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(10, 20));
    const wc3loco_unit_id enemy = add_unit_at(world, SMALL, centre(30, 20));
    assert_ok(wc3loco_set_unit_owner(world, enemy, 1));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(centre(60, 20))));
    assert_ok(wc3loco_order_unit(world, enemy, wc3loco_move_order(centre(2, 20))));

    /* Each has 9 cells to walk, which takes a little over a second. */
    const wc3loco_activity activity = activity_after(world, unit, 48);
    assert_int_equal(activity.kind, WC3LOCO_ACTIVITY_HELD_UP);
    assert_memory_equal(&activity.blocker, &enemy, sizeof enemy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_unit_turns_on_the_spot_then_walks_and_is_idle_before_and_after),
        RUN(a_unit_that_cannot_walk_is_idle_whatever_its_order),
        RUN(a_follower_is_shut_out_until_the_wall_goes_and_then_comes_in_range),
        RUN(a_unit_that_meets_an_enemy_in_a_lane_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
