/* The movement cases of OpenRealm (corepunch/open-realm, MIT), under their own names. Where a figure follows from that
 * engine's tick or footprint, the test has the figure of ours. */
#include <string.h>

#include "support/crowd.h"
#include "support/heights.h"
#include "support/test.h"

static float z_of(const wc3loco_world *world, wc3loco_unit_id unit)
{
    return unit_state(world, unit).altitude.z;
}

static float z_after_moving(wc3loco_world *world, wc3loco_unit_id unit, float x)
{
    assert_ok(wc3loco_set_unit_xy(world, unit, xy(x, 0)));
    return z_of(world, unit);
}

/* Support */

TEST(fly_height_is_added_to_support_surface)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_altitude found = unit_state(world, add_unit_aloft(world, DOT, xy(0, 0), 300)).altitude;
    assert_near(found.z, 44, 0.01);
    assert_near(found.z - found.support, 300, 0.01);
}

TEST(flyer_uses_water_surface_before_fly_height)
{
    wc3loco_world *world = flat_world(FIELD_GROUND, 64, SHALLOW_WATER, NULL);
    assert_near(z_of(world, add_unit_aloft(world, FLYER, xy(0, 0), 300)), 364, 0.01);
}

TEST(float_unit_uses_water_surface_and_ignores_bridge)
{
    wc3loco_world *world = flat_world(FIELD_GROUND, 32, SHALLOW_WATER, NULL);
    add_deck(world, platform(2, 2, xyz(0, 0, 96)));
    assert_near(z_of(world, add_unit_at(world, BOAT, xy(0, 0))), 32, 0.01);
}

TEST(ground_unit_stands_on_walkable_bridge_surface)
{
    wc3loco_world *world = field_world(NULL);
    wc3loco_deck_def bridge = platform(2, 2, xyz(0, 0, FIELD_GROUND + 64));
    bridge.occluder_height = 32;
    add_deck(world, bridge);
    const wc3loco_unit_id unit = add_unit_at(world, DOT, xy(0, 0));
    assert_near(z_of(world, unit), FIELD_GROUND + 64, 0.01);
    assert_near(z_after_moving(world, unit, 64), FIELD_GROUND, 0.01);
}

TEST(elevator_level_controls_ground_unit_height_and_clears_on_exit)
{
    wc3loco_world *world = field_world(NULL);
    wc3loco_deck_def def = platform(2, 2, xyz(0, 0, FIELD_GROUND));
    def.elevator = true;
    const wc3loco_deck_id elevator = add_deck(world, def);
    const wc3loco_unit_id unit = add_unit_at(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, 12}, xy(0, 0));
    for (int32_t height = 0; height <= 256; height += 128) {
        assert_ok(wc3loco_set_deck_occluder_height(world, elevator, (float)height));
        assert_near(z_of(world, unit), FIELD_GROUND + (float)height, 0.01);
    }
    assert_near(z_after_moving(world, unit, 40), FIELD_GROUND + 256, 0.01);
    assert_near(z_after_moving(world, unit, 48), FIELD_GROUND, 0.01);
}

TEST(rectangular_bridge_support_bounds_follow_quarter_turns)
{
    for (int32_t degrees = 0; degrees < 360; degrees += 90) {
        wc3loco_world *world = field_world(NULL);
        wc3loco_deck_def bridge = platform(5, 3, xyz(0, 0, 100));
        bridge.quarter_turns = wc3loco_quarter_turns(DEGREES(degrees));
        add_deck(world, bridge);
        const wc3loco_unit_id unit = add_unit_at(world, DOT, xy(0, 0));
        const float edge = degrees % 180 == 0 ? 48 : 80;
        assert_near(z_after_moving(world, unit, edge - 1), 100, 0.01);
        assert_near(z_after_moving(world, unit, edge + 1), FIELD_GROUND, 0.01);
    }
}

TEST(ground_surface_flag_clears_when_unregistered)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_deck_id deck = add_deck(world, wc3loco_default_deck_def());
    wc3loco_deck_id listed = {0};
    assert_true(wc3loco_next_deck(world, &listed));
    assert_memory_equal(&listed, &deck, sizeof deck);
    assert_ok(wc3loco_remove_deck(world, deck));
    assert_false(wc3loco_next_deck(world, &(wc3loco_deck_id){0}));
    assert_int_equal(ground_at(world, DOT, xy(0, 0)).surface, WC3LOCO_SURFACE_GROUND);
}

/* The water height of a map of one tile, whose corners store the level 9216. Null: the stock offset. */
static float water_of_tileset(char tileset, const float *offset)
{
    enum { HEADER = 37, CORNER = 7 };
    const uint8_t corner[CORNER] = {0x00, 0x20, 0x00, 0x24, 0x40, 0, 2};
    uint8_t w3e[HEADER + 4 * CORNER] = {'W', '3', 'E', '!', 11, [8] = (uint8_t)tileset, [21] = 2, [25] = 2};
    const uint8_t wpm[16 + 16] = {'M', 'P', '3', 'W', [8] = 4, [12] = 4};
    for (size_t i = 0; i < 4; i++)
        memcpy(w3e + HEADER + i * CORNER, corner, CORNER);
    wc3loco_terrain_files files = wc3loco_default_terrain_files();
    files.w3e = (wc3loco_bytes){w3e, sizeof w3e};
    files.wpm = (wc3loco_bytes){wpm, sizeof wpm};
    files.has_water_offset = offset != NULL;
    files.water_offset = offset ? *offset : 0;
    wc3loco_terrain *terrain = NULL;
    wc3loco_terrain_sample sample;
    assert_ok(wc3loco_read_terrain(&files, &terrain, NULL));
    assert_ok(wc3loco_sample_terrain(terrain, xy(0, 0), &sample));
    wc3loco_destroy_terrain(terrain);
    return sample.water;
}

TEST(tileset_water_slk_height_places_the_water_surface)
{
    assert_near(water_of_tileset('O', NULL), 64, 0.01);
    assert_near(water_of_tileset('L', NULL), 166.4, 0.01);
    assert_near(water_of_tileset('Q', &(float){0}), 256, 0.01); /* The game has a row for Q, so the host says 0. */
}

TEST(water_is_blocked_except_at_authored_bridge_lane)
{
    wc3loco_world *world = open_world(5, 3, NULL);
    block_cells(world, 2, 0, 2, 0);
    block_cells(world, 2, 2, 2, 2);
    assert_true(can_cross(world, DOT, centre(0, 1), centre(4, 1)));
    block_cells(world, 2, 1, 2, 1);
    assert_false(can_cross(world, DOT, centre(0, 1), centre(4, 1)));
}

/* Orders and stepping. A tick is 0.03 s, so a step at speed 270 is 8.1, and the first tick of an order moves nothing.
 */

static wc3loco_unit_def walker(wc3loco_body body, wc3loco_vec2 position, float speed)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = body;
    def.position = position;
    def.gait = (wc3loco_gait){.speed = speed, .turn_rate = 0.5f, .prop_window = DEGREES(360)};
    return def;
}

/* A crowd whose first member has been sent somewhere. */
static crowd *sent(wc3loco_world *world, wc3loco_unit_def def, wc3loco_vec2 goal)
{
    crowd *all = crowd_in(world);
    crowd_order(all, crowd_add_def(all, def), wc3loco_move_order(goal));
    return all;
}

static crowd *sent_from_origin(wc3loco_vec2 goal)
{
    return sent(field_world(NULL), walker(DOT, xy(0, 0), 270), goal);
}

/* The first member, some ticks on. */
static wc3loco_unit_state after(crowd *all, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++)
        crowd_step(all);
    return unit_state(all->world, all->ids[0]);
}

static float distance_between(wc3loco_vec2 a, wc3loco_vec2 b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static float distance_to_goal(wc3loco_unit_state unit)
{
    return distance_between(unit.position, unit.goal);
}

TEST(order_move_sets_goalentity)
{
    assert_point(after(sent_from_origin(xy(30, 0)), 0).goal, 30, 0);
}

TEST(order_move_sets_walk_animation)
{
    crowd *all = sent_from_origin(xy(30, 0));
    assert_true(after(all, 0).has_order);
    assert_point(after(all, 1).velocity, 270, 0);
}

TEST(waypoint_add_sets_origin)
{
    assert_point(after(sent_from_origin(xy(128, 256)), 1).goal, 128, 256);
}

TEST(distance_to_goal_along_x_axis)
{
    assert_near(distance_to_goal(after(sent_from_origin(xy(100, 0)), 0)), 100, 0.01);
}

TEST(distance_to_goal_diagonal)
{
    assert_near(distance_to_goal(after(sent_from_origin(xy(30, 40)), 0)), 50, 0.01);
}

TEST(distance_to_goal_zero_when_at_goal)
{
    crowd *all = sent(field_world(NULL), walker(DOT, xy(10, 10), 270), xy(10, 10));
    assert_near(distance_to_goal(after(all, 0)), 0, 0.01);
    assert_false(after(all, 1).has_order);
}

TEST(unit_movedistance_matches_formula)
{
    assert_point(after(sent_from_origin(xy(400, 0)), 11).position, 81, 0);
}

TEST(unit_movedistance_uses_scripted_move_speed)
{
    crowd *all = sent_from_origin(xy(400, 0));
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], walker(DOT, xy(0, 0), 300).gait));
    assert_point(after(all, 11).position, 90, 0);
}

TEST(unit_moves_closer_to_goal_after_one_frame)
{
    assert_near(distance_to_goal(after(sent_from_origin(xy(40, 0)), 2)), 31.9, 0.01);
}

TEST(unit_position_changes_after_move_frame)
{
    crowd *all = sent_from_origin(xy(40, 0));
    assert_point(after(all, 1).position, 0, 0);
    assert_point(after(all, 1).position, 8.1, 0);
}

TEST(unit_reaches_goal_and_transitions_to_stand)
{
    crowd *all = sent_from_origin(xy(40, 0));
    assert_true(after(all, 5).has_order);
    assert_false(after(all, 1).has_order);
    assert_int_equal(all->members[0].outcome, WC3LOCO_EVENT_ARRIVED);
    crowd_assert_still(all);
}

TEST(unit_does_not_overshoot_goal)
{
    crowd *all = sent_from_origin(xy(40, 0));
    for (int32_t tick = 1; tick <= 10; tick++)
        assert_point(after(all, 1).position, fmin(8.1 * (tick - 1), 40), 0);
}

static crowd *with_building(void)
{
    crowd *all = crowd_in(field_world(NULL));
    crowd_add_def(all, walker((wc3loco_body){WC3LOCO_MOVE_NONE, 64}, xy(0, 0), 270));
    all->members[0].exempt = true;
    return all;
}

TEST(immobile_unit_neither_moves_nor_rotates)
{
    crowd *all = with_building();
    assert_int_equal(wc3loco_order_unit(all->world, all->ids[0], wc3loco_face_order(1)), WC3LOCO_IMMOBILE);
    assert_int_equal(wc3loco_order_unit(all->world, all->ids[0], wc3loco_move_order(xy(100, 100))), WC3LOCO_IMMOBILE);
    assert_point(after(all, 4).position, 0, 0);
    assert_near(after(all, 0).facing, 0, 0);
}

TEST(immobile_unit_rejects_ground_move_order)
{
    crowd *all = with_building();
    assert_int_equal(wc3loco_order_unit(all->world, all->ids[0], wc3loco_move_order(xy(100, 0))), WC3LOCO_IMMOBILE);
    assert_false(after(all, 0).has_order);
    assert_point(after(all, 0).goal, 0, 0);
}

/* Puts the first member back where it is after each tick. Returns whether it still has its order. */
static bool hold_back(crowd *all, float seconds)
{
    const wc3loco_vec2 start = after(all, 0).position;
    while (all->seconds < seconds && after(all, 1).has_order) {
        assert_ok(wc3loco_set_unit_xy(all->world, all->ids[0], start));
        crowd_refresh(all, 0);
    }
    return after(all, 0).has_order;
}

TEST(blocked_move_keeps_order_alive_away_from_goal)
{
    assert_true(hold_back(sent_from_origin(xy(400, 0)), 3));
}

TEST(near_goal_jitter_settles_to_stand)
{
    assert_false(hold_back(sent(field_world(NULL), walker(DOT, xy(100 - 8.1f - 6, 0), 270), xy(100, 0)), 1));
}

TEST(unit_stops_when_goal_is_occupied)
{
    crowd *all = sent(field_world(NULL), walker(SMALL, xy(0, 0), 270), xy(100, 0));
    crowd_add(all, SMALL, xy(100, 0), 270);
    float closest = INFINITY;
    while (all->open_orders > 0 && all->seconds < 4)
        closest = fminf(closest, distance_between(after(all, 1).position, xy(100, 0)));
    assert_int_equal(all->members[0].outcome, WC3LOCO_EVENT_ARRIVED);
    assert_near(closest, 45, 14);
    assert_point(all->members[1].state.position, 100, 0);
}

/* Turning. Three of our ticks stand for one of 0.1 s. */

static crowd *sent_backwards(float turn_rate, float window)
{
    wc3loco_unit_def def = walker(DOT, xy(0, 0), 100);
    def.gait.turn_rate = turn_rate;
    def.gait.prop_window = window;
    return sent(field_world(NULL), def, xy(-100, 0));
}

TEST(propwin_turns_in_place_until_inside_authored_window)
{
    /* After 30 ticks the error is pi - 3, within the window. The next tick sets off, and the one after it moves. */
    crowd *all = sent_backwards(0.1f, DEGREES(10));
    assert_near(cosf(after(all, 3).facing), cos(0.3), 1e-4);
    assert_point(after(all, 28).position, 0, 0);
    assert_near(distance_between(after(all, 1).position, xy(0, 0)), 3, 0.01);
}

TEST(propwin_large_window_allows_translation_while_turning)
{
    /* The error of 180 degrees is not inside the window, so the first step is along the facing of the second tick. */
    assert_near(after(sent_backwards(0.1f, DEGREES(180)), 3).position.x, 3 * cos(0.2), 0.01);
}

TEST(propwin_uses_mutable_runtime_unit_value)
{
    crowd *all = sent_backwards(0.1f, DEGREES(180));
    wc3loco_gait gait = after(all, 0).gait;
    gait.prop_window = DEGREES(10);
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], gait));
    assert_point(after(all, 3).position, 0, 0);
}

TEST(zero_propwin_blocks_translation)
{
    const wc3loco_unit_state unit = after(sent_backwards(0.5f, 0), 30);
    assert_point(unit.position, 0, 0);
    assert_near(unit.facing, DEGREES(180), 1e-4);
}

/* Routes. The crowd checks on every tick that each body fits. */

static wc3loco_world *field_with_gap(int32_t first_row, int32_t last_row)
{
    wc3loco_world *world = field_world(NULL);
    block_cells(world, 32, 0, 32, first_row - 1);
    block_cells(world, 32, last_row + 1, 32, 63);
    return world;
}

static crowd *sent_across_yard(int32_t first_wall_row, int32_t last_wall_row)
{
    wc3loco_world *world = open_world(16, 16, NULL);
    block_cells(world, 7, first_wall_row, 7, last_wall_row);
    return sent(world, walker(SMALL, xy(80, 240), 80), xy(432, 240));
}

static void assert_ends(crowd *all, wc3loco_event_kind outcome, float x, float y)
{
    assert_true(crowd_finish(all, 20));
    assert_int_equal(all->members[0].outcome, outcome);
    assert_point(all->members[0].state.position, x, y);
}

TEST(nearby_move_starts_on_accelerated_waypoint)
{
    crowd *all = sent(field_with_gap(39, 41), walker(SMALL, xy(320, 0), 190), xy(-320, 0));
    assert_near(distance_between(after(all, 2).position, xy(320, 0)), 5.7, 0.01);
    assert_int_equal(all->total.routes, 1);
    assert_ends(all, WC3LOCO_EVENT_ARRIVED, -320, 0);
    assert_int_equal(all->total.fields, 0);
}

TEST(move_order_detours_with_unit_collision_radius)
{
    assert_ends(sent_across_yard(3, 12), WC3LOCO_EVENT_ARRIVED, 432, 240);
}

TEST(unreachable_move_settles_at_closest_boundary)
{
    /* A square of 2 leans to the south-west, so its centre can be in the column next to the wall. */
    assert_ends(sent_across_yard(0, 15), WC3LOCO_EVENT_FELL_SHORT, 208, 240);
}

TEST(no_pathing_move_preserves_blocked_destination)
{
    crowd *all = sent_across_yard(0, 15);
    assert_ok(wc3loco_set_unit_pathing(all->world, all->ids[0], false));
    all->members[0].exempt = true;
    assert_point(after(all, 2).goal, 432, 240);
    assert_ends(all, WC3LOCO_EVENT_ARRIVED, 432, 240);
}

TEST(plain_move_uses_collision_sized_static_route)
{
    crowd *all = sent(field_with_gap(32, 32), walker(SMALL, xy(-320, 0), 190), xy(320, 0));
    const wc3loco_unit_state unit = after(all, 2);
    assert_true(unit.has_order);
    assert_near(unit.goal.x, -16, 0.01);
    assert_ends(sent(field_with_gap(32, 32), walker(DOT, xy(-320, 0), 190), xy(320, 0)), WC3LOCO_EVENT_ARRIVED, 320, 0);
}

TEST(worker_resource_gold_approach_ignores_live_units)
{
    crowd *all = sent(field_world(NULL), walker(SMALL, xy(0, 0), 190), xy(400, 0));
    crowd_add(all, SMALL, xy(70, 0), 190);
    assert_ok(wc3loco_set_unit_ignores_units(all->world, all->ids[0], true));
    assert_point(after(all, 13).position, 12 * 5.7, 0);
    assert_point(all->members[1].state.position, 70, 0);
}

TEST(attack_chase_waits_through_competing_route_jobs_then_resumes)
{
    enum { RIVALS = 100 };
    wc3loco_rules rules = wc3loco_default_rules();
    rules.work_budget = WC3LOCO_MIN_WORK_BUDGET;
    wc3loco_world *world =
        world_from_terrain(&(wc3loco_terrain_def){.width = 256, .height = 256, .origin = {-4096, -4096}}, &rules);
    block_cells(world, 126, 126, 130, 132);
    block_cells(world, 128, 1, 128, 110);
    crowd *all = crowd_in(world);
    crowd_add_def(all, walker((wc3loco_body){WC3LOCO_MOVE_FOOT, 31}, xy(-1500, 0), 300));
    crowd_order(all, 0, wc3loco_approach_unit_order(all->ids[crowd_add(all, SMALL, xy(1500, 0), 300)], 0));
    for (int32_t i = 0; i < RIVALS; i++)
        crowd_add(all, SMALL, xy(-4000 + 80 * (float)(i % 10), -3000 + 80 * floorf((float)i / 10)), 300);
    float x = after(all, 8).position.x;
    for (int32_t tick = 0; tick < 60; tick++) {
        for (int32_t i = 0; i < RIVALS; i++)
            crowd_order(all, 2 + i, wc3loco_move_order(xy(1000 + 40 * (float)tick, -4000 + 32 * (float)i)));
        assert_true(after(all, 1).position.x > x);
        x = all->members[0].state.position.x;
    }
    assert_true(all->total.routes > RIVALS);
    crowd_wait(all, 10);
    assert_int_equal(all->members[0].outcome, WC3LOCO_EVENT_ARRIVED);
}

/* Groups. Members start 64 apart, so that their squares do not overlap. */

static crowd *group_sent(const float *speeds, int32_t count, wc3loco_vec2 goal)
{
    const wc3loco_vec2 starts[] = {{0, 0}, {0, 64}, {64, 0}};
    crowd *all = crowd_in(field_world(NULL));
    for (int32_t i = 0; i < count; i++)
        crowd_add_def(all, walker(SMALL, starts[i], speeds[i]));
    wc3loco_order order = wc3loco_move_order(goal);
    order.match_speed = true;
    crowd_order_group(all, 0, count, order);
    return all;
}

static float step_length(crowd *all)
{
    const wc3loco_vec2 before = after(all, 3).position;
    return distance_between(after(all, 1).position, before);
}

TEST(group_move_assigns_distinct_reserved_destinations)
{
    crowd *all = group_sent((float[]){270, 270, 270}, 3, xy(400, 400));
    assert_true(crowd_finish(all, 10));
    assert_int_equal(all->arrivals, 3);
    for (int32_t i = 0; i < 3; i++) {
        const wc3loco_vec2 place = all->members[i].state.position;
        assert_true(distance_between(place, all->members[(i + 1) % 3].state.position) >= 32);
        assert_true(distance_between(place, xy(400, 400)) <= 5 * 32);
    }
}

TEST(group_move_ignores_selected_buildings)
{
    crowd *all = with_building();
    crowd_add(all, SMALL, xy(20, 0), 270);
    assert_ok(wc3loco_order_group(all->world, all->ids, 2, wc3loco_move_order(xy(100, 100))));
    assert_false(unit_state(all->world, all->ids[0]).has_order);
    assert_true(unit_state(all->world, all->ids[1]).has_order);
}

TEST(group_move_travels_at_slowest_member_speed)
{
    crowd *all = group_sent((float[]){300, 100}, 2, xy(800, 0));
    assert_near(step_length(all), 3, 0.01);
    assert_near(all->members[0].state.speed, 100, 0);
    assert_near(all->members[1].state.speed, 100, 0);
}

TEST(single_unit_move_keeps_own_speed)
{
    assert_near(step_length(group_sent((float[]){300}, 1, xy(200, 0))), 9, 0.01);
}

/* Raven Form, with ticks of 0.1 s. The host times the morph's animation, and takes off when it ends. */

static crowd *with_druid(float fly_height)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.tick = 0.1f;
    crowd *all = crowd_in(field_world(&rules));
    wc3loco_unit_def def = walker(DOT, xy(64, 64), 270);
    def.fly_height = fly_height;
    crowd_add_def(all, def);
    return all;
}

static crowd *with_rising_raven(void)
{
    crowd *all = with_druid(0);
    after(all, 10);
    assert_ok(wc3loco_take_off_unit(all->world, all->ids[0], FLYER, 100, 2));
    assert_near(after(all, 0).fly_height, 0, 0);
    return all;
}

TEST(ravenForm_takeoff_interpolates_from_ground_to_authored_height) // NOLINT(readability-identifier-naming)
{
    crowd *all = with_rising_raven();
    assert_near(after(all, 10).fly_height, 50, 0.01);
    assert_true(after(all, 0).changing_height);
    assert_near(after(all, 10).altitude.z, FIELD_GROUND + 100, 0);
    assert_false(after(all, 0).changing_height);
}

TEST(raven_morph_completion_and_takeoff_survive_move_order)
{
    crowd *all = with_rising_raven();
    crowd_order(all, 0, wc3loco_move_order(xy(128, 64)));
    assert_ok(wc3loco_set_unit_paused(all->world, all->ids[0], true));
    assert_near(after(all, 10).fly_height, 50, 0.01);
    assert_point(after(all, 0).position, 64, 64);
    assert_ok(wc3loco_land_unit(all->world, all->ids[0], DOT, 0, 0));
    assert_near(after(all, 10).fly_height, 0, 0);
    assert_false(after(all, 0).changing_height);
}

TEST(raven_takeoff_survives_interrupted_morph)
{
    crowd *all = with_rising_raven();
    crowd_order(all, 0, wc3loco_move_order(xy(900, 64)));
    const wc3loco_unit_state raven = after(all, 10);
    assert_near(raven.fly_height, 50, 0.01);
    assert_true(raven.has_order);
    assert_point(raven.position, 64 + 9 * 27, 64);
}

TEST(ability_updates_leave_ordinary_units_unchanged)
{
    assert_near(after(with_druid(37), 1).fly_height, 37, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(fly_height_is_added_to_support_surface),
        RUN(flyer_uses_water_surface_before_fly_height),
        RUN(float_unit_uses_water_surface_and_ignores_bridge),
        RUN(ground_unit_stands_on_walkable_bridge_surface),
        RUN(elevator_level_controls_ground_unit_height_and_clears_on_exit),
        RUN(rectangular_bridge_support_bounds_follow_quarter_turns),
        RUN(ground_surface_flag_clears_when_unregistered),
        RUN(tileset_water_slk_height_places_the_water_surface),
        RUN(water_is_blocked_except_at_authored_bridge_lane),
        RUN(order_move_sets_goalentity),
        RUN(order_move_sets_walk_animation),
        RUN(waypoint_add_sets_origin),
        RUN(distance_to_goal_along_x_axis),
        RUN(distance_to_goal_diagonal),
        RUN(distance_to_goal_zero_when_at_goal),
        RUN(unit_movedistance_matches_formula),
        RUN(unit_movedistance_uses_scripted_move_speed),
        RUN(unit_moves_closer_to_goal_after_one_frame),
        RUN(unit_position_changes_after_move_frame),
        RUN(unit_reaches_goal_and_transitions_to_stand),
        RUN(unit_does_not_overshoot_goal),
        RUN(immobile_unit_neither_moves_nor_rotates),
        RUN(immobile_unit_rejects_ground_move_order),
        RUN(blocked_move_keeps_order_alive_away_from_goal),
        RUN(near_goal_jitter_settles_to_stand),
        RUN(unit_stops_when_goal_is_occupied),
        RUN(propwin_turns_in_place_until_inside_authored_window),
        RUN(propwin_large_window_allows_translation_while_turning),
        RUN(propwin_uses_mutable_runtime_unit_value),
        RUN(zero_propwin_blocks_translation),
        RUN(nearby_move_starts_on_accelerated_waypoint),
        RUN(move_order_detours_with_unit_collision_radius),
        RUN(unreachable_move_settles_at_closest_boundary),
        RUN(no_pathing_move_preserves_blocked_destination),
        RUN(plain_move_uses_collision_sized_static_route),
        RUN(worker_resource_gold_approach_ignores_live_units),
        RUN(attack_chase_waits_through_competing_route_jobs_then_resumes),
        RUN(group_move_assigns_distinct_reserved_destinations),
        RUN(group_move_ignores_selected_buildings),
        RUN(group_move_travels_at_slowest_member_speed),
        RUN(single_unit_move_keeps_own_speed),
        RUN(ravenForm_takeoff_interpolates_from_ground_to_authored_height),
        RUN(raven_morph_completion_and_takeoff_survive_move_order),
        RUN(raven_takeoff_survives_interrupted_morph),
        RUN(ability_updates_leave_ordinary_units_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
