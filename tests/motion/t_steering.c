/* No gait and no tick makes a unit circle, jitter or overshoot. */
#include "motion/walks.h"

/* It may take the time of the walk, of a half turn, and a little more. It may turn less than a full circle. */
static void assert_goes_directly(crowd *all, wc3loco_vec2 goal)
{
    const wc3loco_unit_state start = all->members[0].state;
    const float half_turn = DEGREES(180) / start.gait.turn_rate * 0.03f;
    const float allowed = distance(start.position, goal) / start.speed + 2 * half_turn + 3 * all->rules.tick;
    float turned = 0;
    send(all, 0, goal);
    for (const float end = all->seconds + allowed; all->open_orders > 0 && all->seconds < end;) {
        const float facing = all->members[0].state.facing;
        crowd_step(all);
        turned += angle_between(facing, all->members[0].state.facing);
    }
    if (all->open_orders > 0 || turned >= DEGREES(360))
        fail_msg("speed %g, turn rate %g, window %g: %g from a goal that was %g away, after turning %g", start.speed,
                 start.gait.turn_rate, start.gait.prop_window, distance_to(all, 0, goal),
                 distance(start.position, goal), turned);
    assert_outcome(all, 0, ARRIVED);
    assert_reached(all, 0, goal);
}

static wc3loco_gait random_gait(uint64_t *seed)
{
    const float speeds[] = {150, 270, 522};
    const float turn_rates[] = {0.02f, 0.1f, 0.6f, 3};
    const float windows[] = {DEGREES(5), DEGREES(60), DEGREES(180), DEGREES(360)};
    wc3loco_gait gait = {.max_speed = 522};
    gait.speed = speeds[random_below(seed, COUNT(speeds))];
    gait.turn_rate = turn_rates[random_below(seed, COUNT(turn_rates))];
    gait.prop_window = windows[random_below(seed, COUNT(windows))];
    return gait;
}

static void restart(crowd *all, uint64_t *seed, wc3loco_vec2 position)
{
    assert_ok(wc3loco_set_unit_xy(all->world, all->ids[0], position));
    assert_ok(wc3loco_set_unit_facing(all->world, all->ids[0], random_between(seed, 0, DEGREES(360))));
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], random_gait(seed)));
    crowd_refresh(all, 0);
}

TEST_UNDER_ALL_RULES(no_gait_circles_a_goal_on_open_ground)
{
    crowd *all = crowd_in(open_world(256, 256, rules));
    crowd_add(all, SMALL, centre(128, 128), 270);
    uint64_t seed = 1;
    for (int trial = 0; trial < 1500; trial++) {
        restart(all, &seed, centre(128, 128));
        const float length = powf(2, random_between(&seed, -1, 11));
        const float angle = random_between(&seed, 0, DEGREES(360));
        assert_goes_directly(all, xy(4112 + length * cosf(angle), 4112 + length * sinf(angle)));
    }
}

/* The way is about 130 cells long, with six bends in passages as wide as the body or little more. */
TEST_UNDER_ALL_RULES(every_gait_gets_through_hairpin_bends)
{
    uint64_t seed = 2;
    for (int trial = 0; trial < 90; trial++, destroy_scenes(NULL)) {
        const int32_t pitch = 3 + trial % 3;
        crowd *all = crowd_in(open_world(32, 4 * pitch - 1, rules));
        for (int32_t wall = 1; wall <= 3; wall++)
            block_cells(all->world, wall % 2 ? 0 : pitch - 1, wall * pitch - 1, wall % 2 ? 32 - pitch : 31,
                        wall * pitch - 1);
        crowd_add(all, SMALL, centre(1, 1), 270);
        restart(all, &seed, centre(1, 1));
        const wc3loco_unit_state start = all->members[0].state;
        send(all, 0, centre(1, 3 * pitch + 1));
        const float turning = 4 * DEGREES(180) / start.gait.turn_rate * 0.03f;
        assert_all_arrive(all, 1.5f * (130 * 32 / start.speed + turning) + 5);
    }
}

/* The unit comes along a wall, and must turn sharply into a passage just as wide as itself. */
TEST_UNDER_ALL_RULES(a_wide_turner_gets_into_a_narrow_passage)
{
    crowd *all = crowd_in(open_world(40, 40, rules));
    block_cells(all->world, 10, 0, 19, 18);
    block_cells(all->world, 10, 21, 19, 39);
    crowd_add(all, SMALL, centre(30, 30), 270);
    uint64_t seed = 3;
    for (int trial = 0; trial < 600; trial++) {
        const float x = random_between(&seed, 21 * 32, 24 * 32);
        restart(all, &seed, xy(x, random_between(&seed, 10 * 32, 30 * 32)));
        wc3loco_gait gait = all->members[0].state.gait;
        gait.speed = random_between(&seed, 400, 522);
        gait.turn_rate = random_between(&seed, 0.1f, 0.3f);
        gait.prop_window = random_between(&seed, DEGREES(45), DEGREES(180));
        assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], gait));
        send(all, 0, centre(4, 17));
        assert_all_arrive(all, 10);
    }
}

/* From the second tick on, the unit covers its full stride. */
TEST(a_straight_walk_takes_the_same_time_at_every_tick)
{
    const float ticks[] = {0.001f, 0.03f, 0.1f, 0.25f};
    for (size_t i = 0; i < COUNT(ticks); i++) {
        const wc3loco_rules rules = rules_with_tick(wc3loco_default_rules(), ticks[i]);
        crowd *all = lone_walker(&rules);
        send(all, 0, centre(80, 48));
        assert_all_arrive(all, 10);
        assert_between(all->seconds - 70 * 32 / 300.0, 0, 2 * ticks[i] + 0.002);
    }
}

TEST(the_turn_rate_is_per_game_tick_whatever_the_step)
{
    const float ticks[] = {0.01f, 0.03f, 0.25f};
    for (size_t i = 0; i < COUNT(ticks); i++) {
        const wc3loco_rules rules = rules_with_tick(wc3loco_default_rules(), ticks[i]);
        crowd *all = crowd_in(open_world(32, 32, &rules));
        wc3loco_unit_def def = wc3loco_default_unit_def();
        def.position = centre(16, 16);
        def.gait.turn_rate = 0.06f;
        send(all, crowd_add_def(all, def), centre(2, 17));
        crowd_wait(all, 0.7f);
        assert_near(all->members[0].state.facing, 2 * all->seconds, 0.002);
    }
}

/* One pass turns out, along and back: half a circle in all. Four tries' worth of turning is the most allowed, and a
 * second of delay. */
TEST_UNDER_ALL_RULES(a_faster_unit_overtakes_without_sawing)
{
    for (int bearing = 0; bearing <= 90; bearing += 15, destroy_scenes(NULL)) {
        const wc3loco_vec2 way = xy(cosf(DEGREES(bearing)), sinf(DEGREES(bearing)));
        crowd *all = crowd_in(open_world(256, 256, rules));
        for (int i = 0; i < 2; i++) {
            const float start = 150 * (float)i;
            const float end = 6000 - 300 * (float)i;
            wc3loco_unit_def def = wc3loco_default_unit_def();
            def.position = xy(1040 + way.x * start, 1040 + way.y * start);
            def.facing = DEGREES(bearing);
            def.gait.speed = i == 0 ? 350 : 270;
            send(all, crowd_add_def(all, def), xy(1040 + way.x * end, 1040 + way.y * end));
        }
        float turned = 0;
        while (all->members[0].open_orders > 0 && all->seconds < 30) {
            const float facing = all->members[0].state.facing;
            crowd_step(all);
            turned += angle_between(facing, all->members[0].state.facing);
        }
        assert_outcome(all, 0, ARRIVED);
        assert_at_most(all->seconds, 6000 / 350.0 + 1 + 2 * rules->tick);
        assert_at_most(turned, DEGREES(720));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(no_gait_circles_a_goal_on_open_ground),
        RUN_UNDER_ALL_RULES(every_gait_gets_through_hairpin_bends),
        RUN_UNDER_ALL_RULES(a_wide_turner_gets_into_a_narrow_passage),
        RUN(a_straight_walk_takes_the_same_time_at_every_tick),
        RUN(the_turn_rate_is_per_game_tick_whatever_the_step),
        RUN_UNDER_ALL_RULES(a_faster_unit_overtakes_without_sawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
