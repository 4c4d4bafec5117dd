/* Each kind of order, and the one event that ends it. */
#include "motion/walks.h"

/* The longest step at speed 300. */
static float stride_of(const wc3loco_rules *rules)
{
    return 300 * rules->tick + 0.01f;
}

TEST_UNDER_ALL_RULES(a_move_with_a_range_ends_on_coming_into_range)
{
    crowd *all = lone_walker(rules);
    wc3loco_order order = wc3loco_move_order(centre(60, 60));
    order.range = 400;
    crowd_order(all, 0, order);
    assert_all_arrive(all, 6);
    assert_between(distance_to(all, 0, order.point), 400 - stride_of(rules), 400);

    const wc3loco_vec2 before = position_of(all, 0);
    crowd_order(all, 0, order);
    assert_all_arrive(all, rules->tick);
    assert_at(all, 0, before);
}

TEST_UNDER_ALL_RULES(range_reaches_over_a_wall)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 40, 0, 43, 95);
    wc3loco_order order = wc3loco_move_order(centre(48, 48));
    order.range = 400;
    crowd_order(all, 0, order);
    assert_all_arrive(all, 5);
    order.range = 100;
    crowd_order(all, 0, order);
    assert_true(crowd_finish(all, 5));
    assert_outcome(all, 0, FELL_SHORT);
    assert_reached(all, 0, centre(39, 48));
}

TEST_UNDER_ALL_RULES(range_to_a_unit_is_measured_between_edges)
{
    crowd *all = lone_walker(rules);
    const wc3loco_unit_id target = add_unit_at(all->world, LARGE, centre(60, 60));
    crowd_order(all, 0, wc3loco_approach_unit_order(target, 200));
    assert_all_arrive(all, 6);
    assert_between(distance_to(all, 0, centre(60, 60)), 248 - stride_of(rules), 248);
}

TEST_UNDER_ALL_RULES(touching_a_unit_is_in_range_from_every_side)
{
    for (int side = 0; side < 16; side++) {
        crowd *all = crowd_in(open_world(48, 48, rules));
        const wc3loco_unit_id target = add_unit_at(all->world, side % 2 ? LARGE : DOT, centre(24, 24));
        const float angle = DEGREES(side * 22.5);
        crowd_add(all, SMALL, xy(784 + 500 * cosf(angle), 784 + 500 * sinf(angle)), 300);
        crowd_order(all, 0, wc3loco_approach_unit_order(target, 0));
        assert_all_arrive(all, 3);
        assert_at_most(distance_to(all, 0, centre(24, 24)), 3.5 * 32 * sqrt(2));
    }
}

TEST_UNDER_ALL_RULES(a_faster_chaser_catches_a_unit_that_walks_away)
{
    crowd *all = lone_walker(rules);
    send(all, crowd_add(all, SMALL, centre(30, 20), 150), centre(90, 90));
    crowd_order(all, 0, wc3loco_approach_unit_order(all->ids[1], 200));
    while (all->members[0].open_orders > 0 && all->seconds < 8)
        crowd_step(all);
    assert_outcome(all, 0, ARRIVED);
    assert_at_most(distance_to(all, 0, position_of(all, 1)), 232 + stride_of(rules) / 2);
}

/* The building is 12 cells a side, and its west edge is at x = 1,920. */
TEST_UNDER_ALL_RULES(range_to_an_obstacle_is_measured_to_its_footprint)
{
    crowd *all = lone_walker(rules);
    const wc3loco_obstacle_id hall = add_block(all->world, 60, 42, 71, 53);
    crowd_order(all, 0, wc3loco_approach_obstacle_order(hall, 200));
    assert_all_arrive(all, 6);
    assert_between(1920 - position_of(all, 0).x, 216 - stride_of(rules), 216);
    crowd_order(all, 0, wc3loco_approach_obstacle_order(hall, 0));
    assert_all_arrive(all, 2);
    assert_at_most(1920 - position_of(all, 0).x, 32);
}

/* Walls shut every side of the building but the one that is named. */
TEST_UNDER_ALL_RULES(an_obstacle_is_approached_on_whichever_side_is_open)
{
    const int32_t walls[][4] = {{56, 38, 59, 57}, {56, 54, 75, 57}, {72, 38, 75, 57}, {56, 38, 75, 41}};
    for (size_t open = 0; open < COUNT(walls); open++) {
        crowd *all = lone_walker(rules);
        const wc3loco_obstacle_id hall = add_block(all->world, 60, 42, 71, 53);
        for (size_t i = 0; i < COUNT(walls); i++)
            if (i != open)
                block_cells(all->world, walls[i][0], walls[i][1], walls[i][2], walls[i][3]);
        crowd_order(all, 0, wc3loco_approach_obstacle_order(hall, 0));
        assert_all_arrive(all, 20);
    }
}

TEST_UNDER_ALL_RULES(workers_spread_round_a_building_until_all_touch_it)
{
    crowd *all = crowd_in(open_world(96, 96, rules));
    const wc3loco_obstacle_id hall = add_block(all->world, 60, 42, 71, 53);
    add_ranks(all, SMALL, 12, 3, 20, 42);
    crowd_order_group(all, 0, 12, wc3loco_approach_obstacle_order(hall, 0));
    assert_all_arrive(all, 30);
}

/* There are 20 places that touch it, and an attacker takes up at most 4. */
TEST_UNDER_ALL_RULES(attackers_spread_round_a_unit_until_all_touch_it)
{
    crowd *all = crowd_in(open_world(96, 96, rules));
    const wc3loco_unit_id target = add_unit_at(all->world, LARGE, centre(60, 48));
    add_ranks(all, SMALL, 5, 3, 20, 46);
    crowd_order_group(all, 0, 5, wc3loco_approach_unit_order(target, 0));
    assert_all_arrive(all, 30);
}

TEST(losing_the_target_ends_the_order)
{
    crowd *all = lone_walker(NULL);
    add_ranks(all, SMALL, 2, 1, 10, 10);
    const wc3loco_unit_id target = add_unit_at(all->world, SMALL, centre(80, 80));
    const wc3loco_obstacle_id farm = add_block(all->world, 80, 10, 83, 13);
    crowd_order(all, 0, wc3loco_approach_unit_order(target, 0));
    crowd_order(all, 1, wc3loco_follow_order(target, 0));
    crowd_order(all, 2, wc3loco_approach_obstacle_order(farm, 0));
    crowd_wait(all, 1);
    assert_ok(wc3loco_remove_unit(all->world, target));
    assert_ok(wc3loco_remove_obstacle(all->world, farm));
    /* These take over the slots of the two that have gone. */
    add_unit_at(all->world, SMALL, centre(80, 80));
    add_block(all->world, 80, 10, 83, 13);
    crowd_step(all);
    assert_int_equal(crowd_count_outcome(all, WC3LOCO_EVENT_TARGET_LOST), 3);
    crowd_assert_still(all);
}

TEST_UNDER_ALL_RULES(a_follower_keeps_up_and_waits_when_near)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 40, 20, 43, 70);
    crowd_add(all, SMALL, centre(16, 48), 250);
    crowd_order(all, 0, wc3loco_follow_order(all->ids[1], 100));
    const wc3loco_vec2 goals[] = {centre(80, 48), centre(80, 10), centre(10, 80)};
    for (size_t i = 0; i < COUNT(goals); i++) {
        send(all, 1, goals[i]);
        for (const float end = all->seconds + 20; all->seconds < end; crowd_step(all))
            assert_at_most(distance_to(all, 0, position_of(all, 1)), 400);
        assert_outcome(all, 1, ARRIVED);
        assert_at_most(distance_to(all, 0, position_of(all, 1)), 132);
    }
    const wc3loco_vec2 resting = position_of(all, 0);
    crowd_wait(all, 2 * rules->order_timeout);
    assert_at(all, 0, resting);
    assert_int_equal(all->members[0].open_orders, 1);
}

static void wait_for_a_gap(const wc3loco_rules *rules, wc3loco_order (*chase)(wc3loco_unit_id, float))
{
    crowd *all = lone_walker(rules);
    add_block(all->world, 40, 0, 43, 79);
    add_block(all->world, 40, 84, 43, 95);
    const wc3loco_obstacle_id farm = add_block(all->world, 40, 80, 43, 83);
    crowd_order(all, 0, chase(add_unit_at(all->world, SMALL, centre(60, 48)), 0));
    crowd_wait(all, 5);
    assert_reached(all, 0, centre(39, 48));
    const wc3loco_vec2 closest = position_of(all, 0);
    for (; all->seconds < 20; crowd_step(all))
        assert_int_equal(all->last.work + all->last.detours, 0);
    assert_at(all, 0, closest);
    assert_int_equal(all->open_orders, 1);

    assert_ok(wc3loco_remove_obstacle(all->world, farm));
    crowd_wait(all, 0.5f);
    assert_true(distance_to(all, 0, closest) > 0);
    crowd_wait(all, 10);
    assert_at_most(distance_to(all, 0, centre(60, 48)), 2.5 * 32 * sqrt(2));
}

TEST_UNDER_ALL_RULES(a_shut_out_chaser_waits_at_no_cost_and_sets_off_when_a_gap_opens)
{
    wait_for_a_gap(rules, wc3loco_approach_unit_order);
    wait_for_a_gap(rules, wc3loco_follow_order);
}

TEST_UNDER_ALL_RULES(a_follower_sets_off_when_the_unit_that_plugs_a_gap_has_gone)
{
    crowd *all = lone_walker(rules);
    block_cells(all->world, 40, 0, 43, 46);
    block_cells(all->world, 40, 49, 43, 95);
    const wc3loco_unit_id plug = add_unit_at(all->world, SMALL, centre(42, 48));
    crowd_order(all, 0, wc3loco_follow_order(add_unit_at(all->world, SMALL, centre(70, 48)), 100));
    crowd_wait(all, 20);
    assert_at_most(distance_to(all, 0, centre(42, 48)), 4 * 32);
    assert_ok(wc3loco_remove_unit(all->world, plug));
    crowd_wait(all, 5);
    assert_at_most(distance_to(all, 0, centre(70, 48)), 132);
}

/* A lap is 1,920 long, and has two turns. */
TEST_UNDER_ALL_RULES(a_patrol_goes_to_and_fro_until_it_is_stopped)
{
    crowd *all = lone_walker(rules);
    const wc3loco_vec2 ends[] = {centre(40, 48), centre(10, 48)};
    crowd_order(all, 0, wc3loco_patrol_order(ends[0]));
    int visits = 0;
    for (; all->seconds < 128; crowd_step(all))
        visits += distance_to(all, 0, ends[visits % 2]) <= rules->arrival_range + 0.01f;
    assert_in_range(visits, 128 / (3.2 + 0.2 + 2 * rules->tick), 128 / (3.2 - 0.11));
    assert_ok(wc3loco_stop_unit(all->world, all->ids[0]));
    crowd_step(all);
    assert_outcome(all, 0, CANCELLED);
}

/* 2 radians at 0.6 a tick. */
TEST(a_face_order_turns_the_short_way_on_the_spot)
{
    crowd *all = lone_walker(NULL);
    crowd_order(all, 0, wc3loco_face_order(-2));
    for (int tick = 1; tick <= 4; tick++) {
        assert_int_equal(all->open_orders, 1);
        crowd_step(all);
        assert_near(all->members[0].state.facing, DEGREES(360) - fminf(0.6f * (float)tick, 2), 0.001);
    }
    assert_outcome(all, 0, ARRIVED);
    assert_at(all, 0, centre(10, 48));
}

static wc3loco_order queued_move(wc3loco_vec2 point, uint64_t tag)
{
    wc3loco_order order = wc3loco_move_order(point);
    order.queued = true;
    order.tag = tag;
    return order;
}

TEST_UNDER_ALL_RULES(queued_waypoints_are_visited_in_order_with_an_event_each)
{
    crowd *all = lone_walker(rules);
    const wc3loco_vec2 points[] = {centre(30, 48), centre(30, 70), centre(30, 70), centre(31, 70), centre(10, 48)};
    for (size_t i = 0; i < COUNT(points); i++)
        crowd_order(all, 0, queued_move(points[i], i));
    size_t visited = 0;
    while (all->open_orders > 0 && all->seconds < 12) {
        crowd_step(all);
        const wc3loco_events events = wc3loco_get_events(all->world);
        for (size_t i = 0; i < events.count; i++, visited++) {
            assert_int_equal(events.items[i].order_tag, visited);
            /* The next move starts within the same step. */
            assert_at_most(distance_to(all, 0, points[visited]), fmaxf(rules->arrival_range + 0.01f, stride_of(rules)));
        }
    }
    assert_int_equal(all->arrivals, COUNT(points));
}

TEST(the_queue_refuses_an_order_past_its_limit)
{
    crowd *all = lone_walker(NULL);
    for (int i = 0; i <= WC3LOCO_MAX_QUEUED_ORDERS; i++)
        crowd_order(all, 0, queued_move(centre(11 + i % 2, 48), 0));
    assert_int_equal(wc3loco_order_unit(all->world, all->ids[0], queued_move(centre(1, 1), 0)), WC3LOCO_LIMIT_EXCEEDED);
    crowd_finish(all, 120);
    assert_int_equal(all->arrivals, WC3LOCO_MAX_QUEUED_ORDERS + 1);
}

typedef enum interruption { BY_STOP, BY_NEW_ORDER, BY_PLACING, BY_REMOVAL, INTERRUPTIONS } interruption;

static wc3loco_status interrupt(wc3loco_world *world, wc3loco_unit_id unit, interruption how)
{
    wc3loco_place place;
    if (how == BY_NEW_ORDER)
        return wc3loco_order_unit(world, unit, wc3loco_move_order(centre(90, 90)));
    if (how == BY_PLACING)
        return wc3loco_place_unit(world, unit, centre(5, 5), &place);
    return how == BY_STOP ? wc3loco_stop_unit(world, unit) : wc3loco_remove_unit(world, unit);
}

TEST(an_interruption_cancels_each_order_once)
{
    for (interruption how = BY_STOP; how < INTERRUPTIONS; how++) {
        crowd *all = lone_walker(NULL);
        for (uint64_t tag = 0; tag < 3; tag++)
            crowd_order(all, 0, queued_move(centre(80, 10 + 10 * (int32_t)tag), tag));
        crowd_wait(all, 1);
        assert_ok(interrupt(all->world, all->ids[0], how));
        assert_int_equal(wc3loco_get_events(all->world).count, 0);
        assert_ok(wc3loco_step(all->world));
        const wc3loco_events events = wc3loco_get_events(all->world);
        assert_int_equal(events.count, 3);
        for (size_t i = 0; i < events.count; i++) {
            assert_int_equal(events.items[i].kind, WC3LOCO_EVENT_CANCELLED);
            assert_int_equal(events.items[i].order_tag, i);
        }
        assert_ok(wc3loco_step(all->world));
        assert_int_equal(wc3loco_get_events(all->world).count, 0);
    }
}

TEST(a_stopped_unit_stands_at_once)
{
    crowd *all = lone_walker(NULL);
    send(all, 0, centre(80, 60));
    crowd_wait(all, 1);
    assert_ok(wc3loco_stop_unit(all->world, all->ids[0]));
    crowd_assert_still(all);
    assert_point(all->members[0].state.velocity, 0, 0);
}

static crowd *walker_with_timeout(float seconds)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.order_timeout = seconds;
    return lone_walker(&rules);
}

static void set_speed(crowd *all, float speed)
{
    wc3loco_gait gait = all->members[0].state.gait;
    gait.speed = speed;
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], gait));
}

TEST(an_order_that_gains_no_ground_times_out_unless_the_timeout_is_0)
{
    crowd *all = walker_with_timeout(5);
    send(all, 0, centre(90, 48));
    crowd_wait(all, 6);
    set_speed(all, 0);
    assert_true(crowd_finish(all, 10));
    assert_outcome(all, 0, TIMED_OUT);
    assert_near(all->seconds, 11, 0.7);

    all = walker_with_timeout(0);
    set_speed(all, 0);
    send(all, 0, centre(90, 48));
    assert_false(crowd_finish(all, 200));
}

TEST(a_long_way_round_is_no_reason_to_time_out)
{
    crowd *all = walker_with_timeout(2);
    block_cells(all->world, 14, 0, 15, 92);
    send(all, 0, centre(20, 48));
    assert_all_arrive(all, 12);
}

TEST(a_chase_of_a_unit_that_cannot_be_reached_ends_with_the_timeout)
{
    crowd *all = walker_with_timeout(5);
    block_cells(all->world, 14, 0, 15, 95);
    crowd_order(all, 0, wc3loco_approach_unit_order(add_unit_at(all->world, SMALL, centre(60, 48)), 0));
    assert_true(crowd_finish(all, 7));
    assert_outcome(all, 0, FELL_SHORT);
}

TEST_UNDER_ALL_RULES(a_goal_off_the_map_leads_to_its_edge)
{
    crowd *all = lone_walker(rules);
    send(all, 0, xy(-WC3LOCO_MAX_LENGTH, centre(0, 48).y));
    assert_true(crowd_finish(all, 3));
    assert_outcome(all, 0, FELL_SHORT);
    assert_reached(all, 0, centre(1, 48));
}

/* As do the maps that take a unit past the game's top speed. */
TEST(a_slow_unit_that_the_host_nudges_along_does_not_time_out)
{
    crowd *all = walker_with_timeout(2);
    set_speed(all, 20);
    for (send(all, 0, centre(90, 48)); all->seconds < 4; crowd_step(all)) {
        assert_ok(wc3loco_set_unit_xy(all->world, all->ids[0], xy(position_of(all, 0).x + 16, centre(0, 48).y)));
        crowd_refresh(all, 0);
    }
    assert_all_arrive(all, 20);
}

/* 3 radians at 0.001 a tick take 90 s. */
TEST(a_slow_face_order_does_not_time_out)
{
    crowd *all = lone_walker(NULL);
    wc3loco_gait gait = all->members[0].state.gait;
    gait.turn_rate = 0;
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], gait));
    crowd_order(all, 0, wc3loco_face_order(3));
    assert_all_arrive(all, 100);
    assert_near(all->seconds, 90, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(a_move_with_a_range_ends_on_coming_into_range),
        RUN_UNDER_ALL_RULES(range_reaches_over_a_wall),
        RUN_UNDER_ALL_RULES(range_to_a_unit_is_measured_between_edges),
        RUN_UNDER_ALL_RULES(touching_a_unit_is_in_range_from_every_side),
        RUN_UNDER_ALL_RULES(a_faster_chaser_catches_a_unit_that_walks_away),
        RUN_UNDER_ALL_RULES(range_to_an_obstacle_is_measured_to_its_footprint),
        RUN_UNDER_ALL_RULES(an_obstacle_is_approached_on_whichever_side_is_open),
        RUN_UNDER_ALL_RULES(workers_spread_round_a_building_until_all_touch_it),
        RUN_UNDER_ALL_RULES(attackers_spread_round_a_unit_until_all_touch_it),
        RUN(losing_the_target_ends_the_order),
        RUN_UNDER_ALL_RULES(a_follower_keeps_up_and_waits_when_near),
        RUN_UNDER_ALL_RULES(a_shut_out_chaser_waits_at_no_cost_and_sets_off_when_a_gap_opens),
        RUN_UNDER_ALL_RULES(a_follower_sets_off_when_the_unit_that_plugs_a_gap_has_gone),
        RUN_UNDER_ALL_RULES(a_patrol_goes_to_and_fro_until_it_is_stopped),
        RUN(a_face_order_turns_the_short_way_on_the_spot),
        RUN_UNDER_ALL_RULES(queued_waypoints_are_visited_in_order_with_an_event_each),
        RUN(the_queue_refuses_an_order_past_its_limit),
        RUN(an_interruption_cancels_each_order_once),
        RUN(a_stopped_unit_stands_at_once),
        RUN(an_order_that_gains_no_ground_times_out_unless_the_timeout_is_0),
        RUN(a_long_way_round_is_no_reason_to_time_out),
        RUN(a_chase_of_a_unit_that_cannot_be_reached_ends_with_the_timeout),
        RUN_UNDER_ALL_RULES(a_goal_off_the_map_leads_to_its_edge),
        RUN(a_slow_unit_that_the_host_nudges_along_does_not_time_out),
        RUN(a_slow_face_order_does_not_time_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
