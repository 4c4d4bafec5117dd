/* Lone units under the game's mover: walking, searching, waiting and giving up. A speed of 320 is 0.3 cells a tick. */
#include "game/stage.h"

TEST(both_presets_keep_the_smooth_mover_and_the_games_needs_its_tick)
{
    assert_int_equal(wc3loco_default_rules().mover, WC3LOCO_MOVER_SMOOTH);
    assert_int_equal(wc3loco_retail_rules().mover, WC3LOCO_MOVER_SMOOTH);
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(game_world(""), &info));
    wc3loco_world_def def = {.terrain = info.terrain, .rules = game_rules()};
    wc3loco_world *world = NULL;
    def.rules.tick = 0.05f;
    assert_int_equal(wc3loco_create_world(&def, &world), WC3LOCO_WRONG_TICK);
    assert_non_null(strstr(wc3loco_status_text(WC3LOCO_WRONG_TICK), "0.03"));
    def.rules = game_rules();
    def.rules.mover = (wc3loco_mover)2;
    assert_int_equal(wc3loco_create_world(&def, &world), WC3LOCO_INVALID_ARGUMENT);
}

TEST(the_first_tick_moves_nothing_and_the_last_does_not_snap)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(18, 20.5f, 320));
    send_to(world, unit, 28, 20.5f);
    run_ticks(world, 1);
    assert_point(cells_of(world, unit), 18, 20.5);
    /* 32 steps bring it within 0.49. */
    assert_int_equal(run_until(world, unit, WC3LOCO_EVENT_ARRIVED), 32);
    assert_point(cells_of(world, unit), 27.6, 20.5);
}

TEST(it_turns_on_the_spot_until_it_is_inside_its_window)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(28, 20.5f, 320));
    send_to(world, unit, 18, 20.5f);
    /* The window is tested before each turn of 0.6, and pi - 2.4 is the first inside 60 degrees. */
    run_ticks(world, 4);
    assert_int_equal(activity_of(world, unit).kind, WC3LOCO_ACTIVITY_TURNING);
    assert_near(pace_of(world, unit), 0, 0);
    run_ticks(world, 1);
    assert_near(pace_of(world, unit), 320, 0.1);
}

TEST(a_lone_unit_stands_for_one_tick_at_each_point_of_its_group)
{
    /* The route's points are 17.5, 33.5 and so on, and the first that is 20 cells along is 33.5. */
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(5.5f, 21.5f, 320));
    send_to(world, unit, 58, 21.5f);
    int32_t stops = 0;
    for (run_ticks(world, 1); !event_of(world, unit); run_ticks(world, 1)) {
        if (pace_of(world, unit) == 0) {
            assert_true(cells_from(world, unit, xy(33.5f, 21.5f)) <= 0.49f);
            stops++;
        }
    }
    assert_int_equal(stops, 1);
}

TEST(a_goal_is_kept_four_cells_inside_the_map)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(50, 20, 320));
    send_to(world, unit, 63, 20);
    run_until(world, unit, WC3LOCO_EVENT_FELL_SHORT);
    assert_true(cells_from(world, unit, xy(60, 20)) <= 0.49f);
}

TEST(a_repeated_order_starts_again_so_a_unit_told_on_every_tick_never_moves)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(18, 20, 320));
    for (int32_t tick = 0; tick < 5; tick++) {
        send_to(world, unit, 28, 20);
        run_ticks(world, 1);
        assert_int_equal(wc3loco_get_events(world).count, tick > 0);
    }
    assert_point(cells_of(world, unit), 18, 20);
}

TEST(a_new_order_makes_it_jump_off_a_unit_that_it_overlaps)
{
    wc3loco_world *world = game_world("");
    (void)add_unit_at(world, DOT, centre(20, 20));
    const wc3loco_unit_id unit = add_unit_at(world, DOT, centre(20, 20));
    send_to(world, unit, 40, 40);
    assert_point(cells_of(world, unit), 20.5, 19.5);
}

TEST(the_fine_pool_serves_the_newest_orders_first_and_each_owner_apart)
{
    /* The coarse map does not know the wall, so each fine search runs into it and takes 701 pops. */
    wc3loco_world *world = game_world("");
    block_cells(world, 40, 0, 40, 63);
    wc3loco_unit_id units[4];
    for (int32_t i = 0; i < 4; i++) {
        wc3loco_unit_def def = footman(34, 18 + 4 * (float)i, 320);
        def.owner = i == 0;
        units[i] = enlist(world, def);
        send_to(world, units[i], 46, 18 + 4 * (float)i);
    }
    /* The limit of 1,100 lets two begin. The pool is emptied on odd ticks. */
    for (int32_t tick = 1; tick <= 3; tick++) {
        run_ticks(world, 1);
        for (int32_t i = 0; i < 4; i++)
            assert_int_equal(activity_of(world, units[i]).kind == WC3LOCO_ACTIVITY_AWAITING_ROUTE, i == 1 && tick < 3);
    }
}

/* Two units meet in a tunnel. Returns for how long the one from the east then stands, and tells who holds it up. */
static int32_t first_wait_in_tunnel(float own_speed, float other_speed, int32_t other_owner)
{
    wc3loco_world *world = game_world("20:0:43:30 20:33:43:63");
    wc3loco_unit_def def = footman(26, 32, other_speed);
    def.owner = other_owner;
    const wc3loco_unit_id other = enlist(world, def);
    def = footman(38, 32, own_speed);
    def.facing = DEGREES(180);
    const wc3loco_unit_id unit = enlist(world, def);
    send_to(world, unit, 22, 32);
    send_to(world, other, 42, 32);
    for (run_ticks(world, 1); pace_of(world, unit) > 0;)
        run_ticks(world, 1);
    assert_int_equal(activity_of(world, unit).kind, WC3LOCO_ACTIVITY_HELD_UP);
    assert_int_equal(activity_of(world, unit).blocker.slot, other.slot);
    assert_ok(wc3loco_remove_unit(world, other));
    int32_t ticks = 0;
    for (; pace_of(world, unit) == 0; ticks++)
        run_ticks(world, 1);
    return ticks;
}

TEST(a_faster_unit_of_its_own_side_makes_it_wait_20_ticks)
{
    assert_int_equal(first_wait_in_tunnel(150, 400, 0), 20);
}

TEST(it_gives_way_to_another_owner_for_5_ticks_however_fast_it_is)
{
    assert_int_equal(first_wait_in_tunnel(400, 150, 1), 5);
}

static int32_t ticks_to_give_up(float goal_x, uint64_t draws)
{
    wc3loco_rules rules = game_rules();
    rules.retry_draws = draws;
    wc3loco_world *world = walled_world(64, 64, "", rules);
    block_cells(world, 22, 0, 22, 63);
    const wc3loco_unit_id unit = enlist(world, footman(21.5f, 20.5f, 320));
    send_to(world, unit, goal_x, 20.5f);
    return run_until(world, unit, WC3LOCO_EVENT_FELL_SHORT);
}

TEST(it_searches_twice_near_its_goal_and_else_7_or_8_times_10_ticks_apart)
{
    /* The last search is on tick 1 + 10 (n - 1), and on the next it has arrived where it stands. */
    assert_int_equal(ticks_to_give_up(30, 1), 12);
    assert_int_equal(ticks_to_give_up(36, 0), 62);
    assert_int_equal(ticks_to_give_up(36, 2), 62);
    assert_int_equal(ticks_to_give_up(36, 1), 72);
}

TEST(giving_up_before_a_unit_is_told_apart_from_a_wall)
{
    wc3loco_world *world = game_world("20:0:43:30 20:33:43:63");
    (void)enlist(world, footman(32, 32, 320));
    const wc3loco_unit_id unit = enlist(world, footman(24, 32, 320));
    send_to(world, unit, 40, 32);
    run_until(world, unit, WC3LOCO_EVENT_BLOCKED);
    assert_true(cells_from(world, unit, xy(30.5f, 32.5f)) < 1);
}

TEST(no_order_times_out)
{
    wc3loco_rules rules = game_rules();
    rules.order_timeout = 1;
    wc3loco_world *world = walled_world(64, 64, "", rules);
    wc3loco_unit_def def = footman(20, 20, 320);
    def.gait.prop_window = 0;
    const wc3loco_unit_id unit = enlist(world, def);
    send_to(world, unit, 30, 20);
    run_ticks(world, 500);
    assert_true(unit_state(world, unit).has_order);
}

TEST(it_learns_of_a_new_obstacle_only_by_coming_up_to_it)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(17.5f, 20.5f, 320));
    send_to(world, unit, 31, 20.5f);
    run_ticks(world, 2);
    (void)add_block(world, 26, 16, 27, 25);
    while (pace_of(world, unit) > 0)
        run_ticks(world, 1);
    assert_true(cells_from(world, unit, xy(25.15f, 20.5f)) < 0.2f);
    run_until(world, unit, WC3LOCO_EVENT_ARRIVED);
}

TEST(a_long_wall_is_walked_round_if_it_is_a_texture_but_not_if_it_is_changed_terrain)
{
    for (int is_texture = 0; is_texture < 2; is_texture++) {
        wc3loco_world *world = walled_world(64, 128, "", game_rules());
        if (is_texture)
            (void)add_block(world, 30, 0, 33, 110);
        else
            block_cells(world, 30, 0, 33, 110);
        const wc3loco_unit_id unit = enlist(world, footman(20, 10, 400));
        send_to(world, unit, 44, 10);
        run_until(world, unit, is_texture ? WC3LOCO_EVENT_ARRIVED : WC3LOCO_EVENT_FELL_SHORT);
    }
}

TEST(a_route_with_more_stops_than_are_kept_is_walked_to_its_end)
{
    wc3loco_world *world = walled_world(4096, 48, "0:16:4079:31", game_rules());
    const wc3loco_unit_id unit = enlist(world, footman(8, 8, 400));
    send_to(world, unit, 2000, 40);
    for (int32_t tick = 0; tick < 20000 && !event_of(world, unit); tick++)
        run_ticks(world, 1);
    assert_true(cells_from(world, unit, xy(2000, 40)) <= 0.49f);
}

TEST(a_lower_speed_acts_at_once_and_being_put_elsewhere_keeps_the_velocity)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(18, 20, 320));
    send_to(world, unit, 30, 20);
    run_ticks(world, 2);
    assert_ok(wc3loco_set_unit_gait(world, unit, footman(0, 0, 160).gait));
    assert_ok(wc3loco_set_unit_xy(world, unit, at_cells(20, 24)));
    run_ticks(world, 1);
    assert_point(cells_of(world, unit), 20.15, 24);
    run_until(world, unit, WC3LOCO_EVENT_ARRIVED);
}

TEST(nothing_is_faster_than_522)
{
    wc3loco_rules rules = game_rules();
    rules.clamp_speed = false;
    wc3loco_world *world = walled_world(64, 64, "", rules);
    const wc3loco_unit_id unit = enlist(world, footman(18, 20, 5000));
    send_to(world, unit, 30, 20);
    run_ticks(world, 2);
    assert_near(pace_of(world, unit), 522, 0.1);
    run_until(world, unit, WC3LOCO_EVENT_ARRIVED);
}

TEST(the_clock_runs_slower_as_it_grows_and_starts_again_after_300_seconds)
{
    /* Past 256 s a sum keeps whole 32,768ths, and 0.005 holds 163 of them. */
    const int32_t starts[] = {9000, 10100};
    const double ticks_last[] = {6 * 163 / 32768.0, 0.03};
    for (size_t i = 0; i < COUNT(starts); i++) {
        wc3loco_world *world = game_world("");
        const wc3loco_unit_id unit = enlist(world, footman(20.5f, 17, 320));
        assert_ok(wc3loco_set_unit_facing(world, unit, DEGREES(90)));
        run_ticks(world, starts[i]);
        send_to(world, unit, 20.5f, 31);
        run_ticks(world, 41);
        assert_near(cells_of(world, unit).y, 17 + 400 * ticks_last[i], 0.002);
    }
}

TEST(a_journey_has_the_same_bits_wherever_the_maps_origin_is)
{
    const wc3loco_rules rules = game_rules();
    const wc3loco_terrain_def far = {.width = 64, .height = 64, .origin = {-16384, 65536}};
    wc3loco_world *const worlds[] = {game_world(""), world_from_terrain(&far, &rules)};
    wc3loco_unit_id units[2];
    for (int32_t tick = 0; tick < 200; tick++) {
        for (size_t i = 0; i < 2; i++) {
            const wc3loco_vec2 corner = i == 0 ? xy(0, 0) : xy(far.origin.x / 32, far.origin.y / 32);
            if (tick == 0)
                units[i] = enlist(worlds[i], footman(corner.x + 10, corner.y + 10, 270));
            if (tick % 50 == 0)
                send_to(worlds[i], units[i], corner.x + 50 - (float)tick / 4, corner.y + 33);
            run_ticks(worlds[i], 1);
        }
        assert_true(unit_state(worlds[0], units[0]).facing == unit_state(worlds[1], units[1]).facing);
    }
    assert_ok(wc3loco_check_world(worlds[1], NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(both_presets_keep_the_smooth_mover_and_the_games_needs_its_tick),
        RUN(the_first_tick_moves_nothing_and_the_last_does_not_snap),
        RUN(it_turns_on_the_spot_until_it_is_inside_its_window),
        RUN(a_lone_unit_stands_for_one_tick_at_each_point_of_its_group),
        RUN(a_goal_is_kept_four_cells_inside_the_map),
        RUN(a_repeated_order_starts_again_so_a_unit_told_on_every_tick_never_moves),
        RUN(a_new_order_makes_it_jump_off_a_unit_that_it_overlaps),
        RUN(the_fine_pool_serves_the_newest_orders_first_and_each_owner_apart),
        RUN(a_faster_unit_of_its_own_side_makes_it_wait_20_ticks),
        RUN(it_gives_way_to_another_owner_for_5_ticks_however_fast_it_is),
        RUN(it_searches_twice_near_its_goal_and_else_7_or_8_times_10_ticks_apart),
        RUN(giving_up_before_a_unit_is_told_apart_from_a_wall),
        RUN(no_order_times_out),
        RUN(it_learns_of_a_new_obstacle_only_by_coming_up_to_it),
        RUN(a_long_wall_is_walked_round_if_it_is_a_texture_but_not_if_it_is_changed_terrain),
        RUN(a_route_with_more_stops_than_are_kept_is_walked_to_its_end),
        RUN(a_lower_speed_acts_at_once_and_being_put_elsewhere_keeps_the_velocity),
        RUN(nothing_is_faster_than_522),
        RUN(the_clock_runs_slower_as_it_grows_and_starts_again_after_300_seconds),
        RUN(a_journey_has_the_same_bits_wherever_the_maps_origin_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
