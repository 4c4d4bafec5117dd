/* Groups, chases, way gates and the rest of the public interface, under the game's mover. */
#include "game/stage.h"

static void send_all(wc3loco_world *world, const wc3loco_unit_id *units, size_t count, wc3loco_order order)
{
    assert_ok(wc3loco_order_group(world, units, count, order));
}

/* Returns how many orders ended with an arrival. */
static size_t run_until_idle(wc3loco_world *world)
{
    size_t arrivals = 0;
    wc3loco_world_info info = {.units_with_orders = 1};
    for (int32_t tick = 0; info.units_with_orders > 0; tick++) {
        assert_true(tick < 5000);
        run_ticks(world, 1);
        for (size_t i = 0; i < wc3loco_get_events(world).count; i++)
            arrivals += wc3loco_get_events(world).items[i].kind == WC3LOCO_EVENT_ARRIVED;
        assert_ok(wc3loco_get_world_info(world, &info));
    }
    return arrivals;
}

TEST(a_group_keeps_to_its_slowest_speed_unless_it_is_loose)
{
    for (int loose = 0; loose < 2; loose++) {
        wc3loco_world *world = game_world("");
        const wc3loco_unit_id units[] = {enlist(world, footman(18, 20, 200)), enlist(world, footman(18, 28, 350))};
        wc3loco_order order = wc3loco_move_order(at_cells(30, 24));
        order.loose = loose;
        send_all(world, units, 2, order);
        run_ticks(world, 5);
        assert_near(pace_of(world, units[1]), loose ? 350 : 200, 0.1);
        /* With D = 1.9375 the row is 2 D + D + 2 wide, so the two stand D + 1 to each side. */
        assert_int_equal(run_until_idle(world), 2);
        const float apart = cells_from(world, units[0], cells_of(world, units[1]));
        assert_near(apart, 2 * 2.9375, 0.98);
    }
}

TEST(a_later_rank_is_held_until_the_front_one_has_passed)
{
    wc3loco_world *world = game_world("");
    wc3loco_unit_def archer = footman(22, 28, 320);
    archer.formation_rank = 1;
    const wc3loco_unit_id units[] = {enlist(world, footman(17, 24, 320)), enlist(world, archer)};
    send_all(world, units, 2, wc3loco_move_order(at_cells(40, 28)));
    for (run_ticks(world, 1); pace_of(world, units[1]) == 0;)
        run_ticks(world, 1);
    /* Each has its radius and one more cell to the front and the back. */
    assert_near(cells_of(world, units[0]).x, 22 + 2 * (31.0 / 32 + 1) + 0.15, 0.2);
}

/* Ticks that the first of two stands at the first point of a long route. The second sets out so many cells behind. */
static int32_t wait_for_straggler(float behind, bool loose, float *gap)
{
    wc3loco_world *world = walled_world(200, 64, "", game_rules());
    const wc3loco_unit_id units[] = {enlist(world, footman(100, 32, 320)),
                                     enlist(world, footman(100 - behind, 32, 320))};
    wc3loco_order order = wc3loco_move_order(at_cells(190, 32));
    order.loose = loose;
    send_all(world, units, 2, order);
    int32_t stood = 0;
    for (int32_t tick = 0; stood == 0 || pace_of(world, units[0]) == 0; tick++) {
        assert_true(tick < 500);
        run_ticks(world, 1);
        stood += tick > 10 && pace_of(world, units[0]) == 0;
    }
    *gap = cells_from(world, units[0], cells_of(world, units[1]));
    return stood;
}

TEST(a_group_waits_at_a_point_until_its_straggler_is_within_16_cells_but_only_for_100_ticks)
{
    float gap = 0;
    assert_in_range(wait_for_straggler(32, false, &gap), 30, 99);
    /* Its place is beside the first's, and it walks on while the first turns and plans. */
    assert_near(gap, 16, 2);
    assert_in_range(wait_for_straggler(80, false, &gap), 100, 105);
    assert_in_range(wait_for_straggler(80, true, &gap), 1, 5);
}

TEST(a_place_behind_a_wall_moves_to_the_groups_side_of_it)
{
    wc3loco_world *world = game_world("0:26:63:26");
    const wc3loco_unit_id units[] = {enlist(world, footman(10, 24, 320)), enlist(world, footman(8, 20, 320))};
    send_all(world, units, 2, wc3loco_move_order(at_cells(28, 25.5f)));
    assert_int_equal(run_until_idle(world), 2);
    assert_true(cells_of(world, units[0]).y < 26);
}

TEST(boats_and_each_further_dozen_are_groups_of_their_own)
{
    wc3loco_world *world = game_world("");
    wc3loco_unit_id units[14];
    for (int32_t i = 0; i < 14; i++) {
        wc3loco_unit_def def = footman(8, 6 + 4 * (float)i, i == 1 ? 200 : 300);
        def.body.move_type = i == 0 ? WC3LOCO_MOVE_FLOAT : WC3LOCO_MOVE_FOOT;
        units[i] = enlist(world, def);
    }
    send_all(world, units, 14, wc3loco_move_order(at_cells(50, 32)));
    float fastest[14] = {0};
    for (int32_t tick = 0; tick < 15; tick++) {
        run_ticks(world, 1);
        for (int32_t i = 0; i < 14; i++)
            fastest[i] = fmaxf(fastest[i], pace_of(world, units[i]));
    }
    for (int32_t i = 0; i < 14; i++)
        assert_near(fastest[i], i == 0 || i == 13 ? 300 : 200, 0.1);
    assert_true(run_until_idle(world) >= 10);
}

TEST(a_queued_move_gives_each_a_place_of_its_own)
{
    wc3loco_world *world = game_world("");
    wc3loco_unit_id units[3];
    for (int32_t i = 0; i < 3; i++)
        units[i] = enlist(world, footman(8, 14 + 6 * (float)i, 320));
    wc3loco_order order = wc3loco_move_order(at_cells(20, 20));
    order.queued = true;
    send_all(world, units, 3, order);
    order.point = at_cells(40, 20);
    send_all(world, units, 3, order);
    assert_int_equal(run_until_idle(world), 6);
    for (int32_t i = 0; i < 3; i++)
        assert_true(cells_from(world, units[i], xy(40, 20 + 5.875f * (float)(i - 1))) < 0.6f);
}

TEST(a_chase_ends_within_the_range_and_both_collision_sizes)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(17, 20, 320));
    const wc3loco_unit_id target = enlist(world, footman(31, 20, 320));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_approach_unit_order(target, 98)));
    run_until(world, unit, WC3LOCO_EVENT_ARRIVED);
    assert_near(cells_of(world, unit).x, 31 - 5 + 0.15, 0.16);
}

TEST(a_chaser_looks_at_its_target_only_every_17th_tick)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(17, 20, 150));
    const wc3loco_unit_id target = enlist(world, footman(31, 20, 320));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_approach_unit_order(target, 0)));
    run_ticks(world, 1);
    assert_ok(wc3loco_set_unit_xy(world, target, at_cells(31, 30)));
    run_ticks(world, 16);
    assert_point(unit_state(world, unit).goal, 31 * 32, 20 * 32);
    run_ticks(world, 1);
    assert_point(unit_state(world, unit).goal, 31 * 32, 30 * 32);
    assert_ok(wc3loco_set_unit_hidden(world, target, true));
    assert_int_equal(run_until(world, unit, WC3LOCO_EVENT_TARGET_LOST), 1);
}

TEST(a_follower_falls_in_behind_a_slower_unit_and_never_arrives)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(8, 20, 400));
    const wc3loco_unit_id target = enlist(world, footman(20, 20, 200));
    send_to(world, target, 31, 20);
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_follow_order(target, 300)));
    run_ticks(world, 2);
    assert_near(pace_of(world, unit), 0.95 * 200, 0.1);
    run_ticks(world, 300);
    assert_int_equal(activity_of(world, unit).kind, WC3LOCO_ACTIVITY_IN_RANGE);
    assert_true(cells_from(world, unit, cells_of(world, target)) < 362.0f / 32 + 2);
    assert_ok(wc3loco_remove_unit(world, target));
    assert_int_equal(run_until(world, unit, WC3LOCO_EVENT_TARGET_LOST), 1);
}

static bool is_in_range(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_order order)
{
    bool in_range = false;
    assert_ok(wc3loco_test_range(world, unit, order, &in_range));
    return in_range;
}

TEST(with_either_option_a_chase_ends_only_in_range_of_where_the_target_is_now)
{
    for (int32_t i = 0; i < 24; i++) {
        wc3loco_world *world = game_world("");
        const wc3loco_unit_id unit = enlist(world, footman(8, 8 + (float)i, 400));
        const wc3loco_unit_id target = enlist(world, footman(20, 20, 200));
        send_to(world, target, 55, 8 + 2 * (float)i);
        wc3loco_order order = wc3loco_approach_unit_order(target, 20 + 5 * (float)i);
        order.exact_range = i % 2;
        order.face_target = !order.exact_range;
        assert_ok(wc3loco_order_unit(world, unit, order));
        run_until(world, unit, WC3LOCO_EVENT_ARRIVED);
        assert_true(is_in_range(world, unit, order));
        const wc3loco_vec2 from = cells_of(world, unit);
        const wc3loco_vec2 to = cells_of(world, target);
        const float off =
            remainderf(unit_state(world, unit).facing - atan2f(to.y - from.y, to.x - from.x), DEGREES(360));
        assert_near(off, 0, order.face_target ? 0.001 : 0.21);
        destroy_scenes(NULL);
    }
}

TEST(an_obstacle_an_area_or_a_point_is_approached_until_the_range_test_holds)
{
    for (int32_t i = 0; i < 36; i++) {
        wc3loco_world *world = game_world("");
        const wc3loco_obstacle_id farm = add_block(world, 30, 30, 33, 33);
        const float angle = (float)i * 0.7f;
        wc3loco_unit_def def = footman(32 + 27 * cosf(angle), 32 + 27 * sinf(angle), 400);
        def.body.collision_size = 8 + 16 * (float)(i % 4);
        const wc3loco_unit_id unit = enlist(world, def);
        const float range = i < 18 ? 0 : 40 * (float)(i - 18);
        wc3loco_order orders[] = {
            wc3loco_approach_obstacle_order(farm, range),
            wc3loco_approach_area_order((wc3loco_rect){at_cells(28, 28), at_cells(35, 35)}, range),
            wc3loco_move_order(at_cells(32, 32))};
        orders[2].range = 200 + range;
        assert_ok(wc3loco_order_unit(world, unit, orders[i % 3]));
        do {
            assert_true(unit_state(world, unit).has_order);
            run_ticks(world, 1);
        } while (!is_in_range(world, unit, orders[i % 3]));
        /* It has at most half a turn to make. */
        if (unit_state(world, unit).has_order)
            assert_true(run_until(world, unit, WC3LOCO_EVENT_ARRIVED) <= 6);
        else
            assert_int_equal(event_of(world, unit)->kind, WC3LOCO_EVENT_ARRIVED);
        destroy_scenes(NULL);
    }
}

TEST(a_patrol_goes_to_and_fro_and_a_facing_order_turns)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id unit = enlist(world, footman(18, 20, 320));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_patrol_order(at_cells(28, 20))));
    int32_t legs = 0;
    for (int32_t tick = 0; tick < 170; tick++) {
        run_ticks(world, 1);
        assert_null(event_of(world, unit));
        legs += cells_from(world, unit, xy(legs % 2 ? 18 : 28, 20)) <= 0.49f;
    }
    assert_int_equal(legs, 4);
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_face_order(2)));
    run_until(world, unit, WC3LOCO_EVENT_ARRIVED);
    assert_near(unit_state(world, unit).facing, 2, 1e-6);
}

TEST(a_paused_unit_leaves_its_group_and_resumes_alone_for_the_point_itself)
{
    wc3loco_world *world = game_world("");
    const wc3loco_unit_id units[] = {enlist(world, footman(10, 20, 200)), enlist(world, footman(10, 28, 350))};
    send_all(world, units, 2, wc3loco_move_order(at_cells(30, 24)));
    run_ticks(world, 5);
    assert_ok(wc3loco_set_unit_paused(world, units[0], true));
    const wc3loco_vec2 held_at = cells_of(world, units[0]);
    run_ticks(world, 1);
    assert_near(pace_of(world, units[1]), 350, 0.1);
    run_until(world, units[1], WC3LOCO_EVENT_ARRIVED);
    assert_near(cells_from(world, units[0], held_at), 0, 0);
    assert_ok(wc3loco_set_unit_paused(world, units[0], false));
    run_until(world, units[0], WC3LOCO_EVENT_ARRIVED);
    assert_true(cells_from(world, units[0], xy(30, 24)) <= 0.49f);
}

TEST(flyers_and_units_without_pathing_cross_what_stops_a_walker)
{
    wc3loco_world *world = game_world("30:0:33:63");
    wc3loco_unit_def def = footman(20, 20, 320);
    def.body.move_type = WC3LOCO_MOVE_FLY;
    const wc3loco_unit_id units[] = {enlist(world, def), enlist(world, footman(20, 30, 320)),
                                     enlist(world, footman(20, 40, 320))};
    assert_ok(wc3loco_set_unit_pathing(world, units[1], false));
    for (int32_t i = 0; i < 3; i++)
        send_to(world, units[i], 50, 20 + 10 * (float)i);
    assert_int_equal(run_until_idle(world), 2);
    assert_true(cells_of(world, units[2]).x < 30);
}

TEST(the_route_that_a_host_is_told_leads_round_the_wall_to_the_goal)
{
    wc3loco_world *world = game_world("30:0:33:49");
    const wc3loco_unit_id unit = enlist(world, footman(15, 9, 320));
    send_to(world, unit, 49, 9);
    for (run_ticks(world, 1); cells_of(world, unit).y < 45; run_ticks(world, 1)) {
        wc3loco_vec2 points[WC3LOCO_MAX_ROUTE_POINTS];
        size_t count = 0;
        assert_ok(wc3loco_get_unit_route(world, unit, points, COUNT(points), &count));
        float northmost = 0;
        for (size_t i = 0; i < count; i++)
            northmost = fmaxf(northmost, points[i].y);
        assert_true(northmost > 50 * 32);
        assert_point(points[count - 1], 49 * 32, 9 * 32);
    }
}

typedef struct gate_scene {
    wc3loco_world *world;
    wc3loco_unit_id unit;
    wc3loco_gate_id gate;
} gate_scene;

/* The exit's block is (20, 10), so the route's point there is (41.5, 21.5). */
static gate_scene walk_to_gate(void)
{
    gate_scene scene = {.world = game_world("30:0:33:63")};
    const wc3loco_gate_def def = {{at_cells(20, 20), at_cells(22, 22)}, at_cells(40, 20), true, 0};
    assert_ok(wc3loco_add_gate(scene.world, &def, &scene.gate));
    scene.unit = enlist(scene.world, footman(12, 21.5f, 320));
    send_to(scene.world, scene.unit, 52, 21.5f);
    run_ticks(scene.world, 2);
    return scene;
}

static void run_through_gate(const gate_scene *scene)
{
    for (int32_t tick = 0; cells_of(scene->world, scene->unit).x < 30; tick++) {
        assert_true(tick < 40);
        run_ticks(scene->world, 1);
    }
}

TEST(a_gate_puts_it_on_the_routes_exit_point_where_it_stands_for_that_tick)
{
    const gate_scene scene = walk_to_gate();
    wc3loco_sensor_def between = wc3loco_default_sensor_def();
    between.area = wc3loco_rect_area((wc3loco_rect){at_cells(25, 0), at_cells(38, 64)});
    assert_ok(wc3loco_add_sensor(scene.world, &between, &(wc3loco_sensor_id){0}));
    run_through_gate(&scene);
    assert_point(cells_of(scene.world, scene.unit), 41.5, 21.5);
    assert_near(pace_of(scene.world, scene.unit), 0, 0);
    size_t count = 0;
    wc3loco_change change;
    assert_ok(wc3loco_get_changes(scene.world, &change, 1, &count));
    assert_true(count == 1 && (change.flags & WC3LOCO_CHANGE_JUMPED));
    assert_ok(wc3loco_get_crossings(scene.world, NULL, 0, &count));
    run_until(scene.world, scene.unit, WC3LOCO_EVENT_ARRIVED);
}

TEST(a_unit_on_the_exit_moves_the_landing_in_ring_order)
{
    const gate_scene scene = walk_to_gate();
    (void)add_unit_at(scene.world, DOT, centre(41, 21));
    run_through_gate(&scene);
    assert_point(cells_of(scene.world, scene.unit), 41.5, 20.5);
}

TEST(with_no_room_at_the_exit_it_waits_and_tries_again)
{
    const gate_scene scene = walk_to_gate();
    const wc3loco_obstacle_id rubble = add_block(scene.world, 34, 12, 49, 30);
    run_ticks(scene.world, 100);
    assert_true(cells_from(scene.world, scene.unit, xy(21.5f, 21.5f)) <= 0.98f);
    assert_ok(wc3loco_remove_obstacle(scene.world, rubble));
    run_through_gate(&scene);
    run_until(scene.world, scene.unit, WC3LOCO_EVENT_ARRIVED);
}

TEST(at_a_gate_that_is_now_off_it_walks_on_for_the_points_beyond)
{
    const gate_scene scene = walk_to_gate();
    assert_ok(wc3loco_set_gate_enabled(scene.world, scene.gate, false));
    run_until(scene.world, scene.unit, WC3LOCO_EVENT_FELL_SHORT);
    assert_near(cells_of(scene.world, scene.unit).x, 29.5, 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_group_keeps_to_its_slowest_speed_unless_it_is_loose),
        RUN(a_later_rank_is_held_until_the_front_one_has_passed),
        RUN(a_group_waits_at_a_point_until_its_straggler_is_within_16_cells_but_only_for_100_ticks),
        RUN(a_place_behind_a_wall_moves_to_the_groups_side_of_it),
        RUN(boats_and_each_further_dozen_are_groups_of_their_own),
        RUN(a_queued_move_gives_each_a_place_of_its_own),
        RUN(a_chase_ends_within_the_range_and_both_collision_sizes),
        RUN(a_chaser_looks_at_its_target_only_every_17th_tick),
        RUN(a_follower_falls_in_behind_a_slower_unit_and_never_arrives),
        RUN(with_either_option_a_chase_ends_only_in_range_of_where_the_target_is_now),
        RUN(an_obstacle_an_area_or_a_point_is_approached_until_the_range_test_holds),
        RUN(a_patrol_goes_to_and_fro_and_a_facing_order_turns),
        RUN(a_paused_unit_leaves_its_group_and_resumes_alone_for_the_point_itself),
        RUN(flyers_and_units_without_pathing_cross_what_stops_a_walker),
        RUN(the_route_that_a_host_is_told_leads_round_the_wall_to_the_goal),
        RUN(a_gate_puts_it_on_the_routes_exit_point_where_it_stands_for_that_tick),
        RUN(a_unit_on_the_exit_moves_the_landing_in_ring_order),
        RUN(with_no_room_at_the_exit_it_waits_and_tries_again),
        RUN(at_a_gate_that_is_now_off_it_walks_on_for_the_points_beyond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
