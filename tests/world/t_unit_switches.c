/* Hidden and grounded units, turns outside an order, and reading units back. Each holds under both movers. */
#include "support/test.h"

static wc3loco_mover mover;

static wc3loco_world *lane(int32_t height)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.mover = mover;
    return open_world(40, height, &rules);
}

/* The kind of the last event on the way, or -1. */
static int32_t play(wc3loco_world *world, int32_t steps)
{
    int32_t last = -1;
    for (int32_t i = 0; i < steps; i++) {
        assert_ok(wc3loco_step(world));
        const wc3loco_events events = wc3loco_get_events(world);
        last = events.count > 0 ? (int32_t)events.items[events.count - 1].kind : last;
    }
    assert_ok(wc3loco_check_world(world, NULL));
    return last;
}

TEST(a_hidden_unit_blocks_nothing_and_keeps_its_order_until_it_is_shown)
{
    wc3loco_world *world = lane(5);
    const wc3loco_unit_id cargo = add_unit_at(world, LARGE, centre(20, 2));
    const wc3loco_unit_id walker = add_unit_at(world, LARGE, centre(30, 2));
    assert_ok(wc3loco_order_unit(world, cargo, wc3loco_move_order(centre(30, 2))));
    assert_ok(wc3loco_set_unit_hidden(world, cargo, true));
    wc3loco_build_def item = wc3loco_default_build_def();
    item.obstacle.position = centre(20, 2);
    item.obstacle.texture = wc3loco_solid_texture(2, 2);
    assert_ok(wc3loco_check_site(world, &item, &(wc3loco_site){0}));
    assert_ok(wc3loco_order_unit(world, walker, wc3loco_move_order(centre(4, 2))));
    assert_int_equal(play(world, 200), WC3LOCO_EVENT_ARRIVED);
    assert_point(unit_state(world, cargo).position, 656, 80);
    assert_ok(wc3loco_set_unit_hidden(world, cargo, false));
    assert_int_equal(play(world, 200), WC3LOCO_EVENT_ARRIVED);
    assert_near(unit_state(world, cargo).position.x, 976, 16);
}

TEST(a_walk_is_listed_as_moves_and_turns_and_never_as_a_jump)
{
    wc3loco_world *world = lane(20);
    add_block(world, 16, 0, 19, 11);
    assert_ok(wc3loco_order_unit(world, add_unit_at(world, SMALL, centre(4, 4)), wc3loco_move_order(centre(30, 4))));
    wc3loco_change_flags flags = 0;
    for (int32_t i = 0; i < 250; i++) {
        wc3loco_change change = {0};
        assert_ok(wc3loco_step(world));
        assert_ok(wc3loco_get_changes(world, &change, 1, &(size_t){0}));
        flags |= change.flags;
    }
    assert_int_equal(flags, WC3LOCO_CHANGE_ADDED | WC3LOCO_CHANGE_MOVED | WC3LOCO_CHANGE_TURNED | WC3LOCO_CHANGE_ROUTE);
}

TEST(a_unit_is_shown_where_there_is_room_or_not_at_all)
{
    wc3loco_world *world = lane(3);
    const wc3loco_unit_id cargo = add_unit_at(world, LARGE, centre(1, 1));
    assert_ok(wc3loco_set_unit_hidden(world, cargo, true));
    add_unit_at(world, LARGE, centre(1, 1));
    const wc3loco_obstacle_id rest = add_block(world, 3, 0, 39, 2);
    assert_int_equal(wc3loco_set_unit_hidden(world, cargo, false), WC3LOCO_NO_ROOM);
    assert_true(unit_state(world, cargo).hidden);
    assert_ok(wc3loco_remove_obstacle(world, rest));
    assert_ok(wc3loco_set_unit_hidden(world, cargo, false));
    assert_point(unit_state(world, cargo).position, 144, 48);
}

TEST(a_hidden_target_is_lost_by_a_chaser_and_by_a_follower_at_rest)
{
    for (int32_t follows = 0; follows < 2; follows++) {
        wc3loco_world *world = lane(9);
        const wc3loco_unit_id target = add_unit_at(world, SMALL, centre(follows ? 6 : 36, 4));
        const wc3loco_order order = (follows ? wc3loco_follow_order : wc3loco_approach_unit_order)(target, 200);
        assert_ok(wc3loco_order_unit(world, add_unit_at(world, SMALL, centre(2, 4)), order));
        assert_int_equal(play(world, 20), -1);
        assert_ok(wc3loco_set_unit_hidden(world, target, true));
        assert_int_equal(play(world, 20), WC3LOCO_EVENT_TARGET_LOST);
    }
}

TEST(a_grounded_flyer_sinks_in_place_and_is_in_the_way_of_walkers_only)
{
    wc3loco_world *world = lane(9);
    const wc3loco_unit_id flyer = add_unit_at(world, SMALL, centre(10, 4));
    assert_ok(wc3loco_take_off_unit(world, flyer, FLYER, 200, 0));
    assert_ok(wc3loco_order_unit(world, flyer, wc3loco_move_order(centre(30, 4))));
    for (int32_t grounded = 1; grounded >= 0; grounded--) {
        assert_ok(wc3loco_set_unit_grounded(world, flyer, grounded, 0.6f));
        bool fits[2];
        assert_ok(wc3loco_test_point(world, SMALL, wc3loco_default_filter(), centre(10, 4), &fits[0]));
        assert_ok(wc3loco_test_point(world, FLYER, wc3loco_default_filter(), centre(10, 4), &fits[1]));
        assert_true(fits[0] != grounded && fits[1] == grounded);
        play(world, 10);
        assert_near(unit_state(world, flyer).altitude.z, 100, 0.01);
        assert_int_equal(play(world, 200), grounded ? -1 : WC3LOCO_EVENT_ARRIVED);
        assert_near(unit_state(world, flyer).position.x, grounded ? 336 : 976, 16);
        assert_near(unit_state(world, flyer).altitude.z, grounded ? 0 : 200, 0);
    }
    assert_ok(wc3loco_set_unit_grounded(world, flyer, true, 0));
    assert_ok(wc3loco_land_unit(world, flyer, SMALL, 0, 0));
    assert_false(unit_state(world, flyer).grounded);
}

TEST(a_paused_unit_turns_over_a_given_time_or_at_its_own_rate)
{
    wc3loco_world *world = lane(9);
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(10, 4));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(centre(30, 4))));
    assert_ok(wc3loco_set_unit_paused(world, unit, true));
    assert_ok(wc3loco_turn_unit(world, unit, -2, 1.2f));
    play(world, 10);
    assert_near(unit_state(world, unit).facing, DEGREES(360) - 0.5, 1e-4);
    play(world, 40);
    assert_near(unit_state(world, unit).facing, DEGREES(360) - 2, 1e-4);
    assert_ok(wc3loco_turn_unit(world, unit, 2, 0));
    play(world, 2);
    assert_near(unit_state(world, unit).facing, DEGREES(360) - 2 - 2 * 0.6, 1e-3);

    assert_ok(wc3loco_turn_unit(world, unit, 2, 100));
    assert_ok(wc3loco_set_unit_paused(world, unit, false));
    assert_int_equal(play(world, 200), WC3LOCO_EVENT_ARRIVED);
    const float facing = unit_state(world, unit).facing;
    play(world, 10);
    assert_near(unit_state(world, unit).facing, facing, 0);
}

TEST(a_units_def_follows_its_changes_and_a_stale_id_fails_a_batch)
{
    wc3loco_world *world = lane(9);
    const wc3loco_unit_id units[] = {add_unit_at(world, SMALL, centre(10, 4)), add_unit_at(world, DOT, centre(2, 2))};
    assert_ok(wc3loco_take_off_unit(world, units[0], FLYER, 200, 5));
    assert_ok(wc3loco_set_unit_formation_rank(world, units[0], 7));
    assert_ok(wc3loco_set_unit_xy(world, units[0], xy(99, 77)));
    wc3loco_unit_def def;
    assert_ok(wc3loco_get_unit_def(world, units[0], &def));
    assert_true(def.body.move_type == WC3LOCO_MOVE_FLY && def.fly_height == 200 && def.formation_rank == 7);
    assert_point(def.position, 99, 77);

    wc3loco_unit_state states[2] = {{.owner = -1}};
    assert_ok(wc3loco_remove_unit(world, units[1]));
    assert_int_equal(wc3loco_get_units(world, units, 2, states), WC3LOCO_STALE_ID);
    assert_int_equal(states[0].owner, -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_hidden_unit_blocks_nothing_and_keeps_its_order_until_it_is_shown),
        RUN(a_walk_is_listed_as_moves_and_turns_and_never_as_a_jump),
        RUN(a_unit_is_shown_where_there_is_room_or_not_at_all),
        RUN(a_hidden_target_is_lost_by_a_chaser_and_by_a_follower_at_rest),
        RUN(a_grounded_flyer_sinks_in_place_and_is_in_the_way_of_walkers_only),
        RUN(a_paused_unit_turns_over_a_given_time_or_at_its_own_rate),
        RUN(a_units_def_follows_its_changes_and_a_stale_id_fails_a_batch),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    mover = WC3LOCO_MOVER_GAME;
    return failures + cmocka_run_group_tests(tests, NULL, NULL);
}
