/* Snapshots of format version 2, which every release must open. They hold all that the version added, under each
 * mover. */
#include "worlds.h"

/* The scene of the files, which must stay as it is. A wall parts the map, and only the way gate leads across. */
enum { SIDE = 64, SCENE_TICKS = 10, SQUAD = 6, BREAK_COST = 700, GATE_DATA = 11, SENSOR_DATA = 12 };
enum { TRAVELLER, BUILDER, HIDDEN, SNARED, TURNER, VISITOR, GONE, FIRST_IN_SQUAD, UNITS = FIRST_IN_SQUAD + SQUAD };
enum { ALLY = 3, ENEMY = 4 };

#define GATE_AREA ((wc3loco_rect){centre(20, 4), centre(24, 8)})
#define GATE_EXIT centre(44, 6)
#define TRAVELLER_GOAL centre(56, 20)
#define SITE ((wc3loco_rect){centre(20, 16), centre(24, 20)})
#define SENSOR_CENTRE centre(50, 50)
#define SQUAD_GOAL centre(14, 56)

static const uint64_t DRAWS = UINT64_C(0x0123456789ABCDEF);

static const struct {
    const char *path;
    wc3loco_mover mover;
} SAMPLES[] = {{PROJECT_DIR "/tests/world/version2.snapshot", WC3LOCO_MOVER_SMOOTH},
               {PROJECT_DIR "/tests/world/version2-game.snapshot", WC3LOCO_MOVER_GAME}};

static wc3loco_unit_id unit(uint32_t slot)
{
    return (wc3loco_unit_id){slot, 1};
}

static void lay_the_ground(wc3loco_world *world)
{
    assert_ok(wc3loco_set_obstacle_break_cost(world, add_block(world, 32, 0, 33, SIDE - 1), BREAK_COST));
    wc3loco_gate_def gate = {.area = GATE_AREA, .destination = GATE_EXIT, .enabled = true, .user_data = GATE_DATA};
    assert_ok(wc3loco_add_gate(world, &gate, &(wc3loco_gate_id){0}));
    gate.enabled = false;
    assert_ok(wc3loco_add_gate(world, &gate, &(wc3loco_gate_id){0}));
    const wc3loco_sensor_def sensor = {.area = wc3loco_circle_area(SENSOR_CENTRE, 100), .user_data = SENSOR_DATA};
    assert_ok(wc3loco_add_sensor(world, &sensor, &(wc3loco_sensor_id){0}));
}

static void give_the_orders(wc3loco_world *world)
{
    wc3loco_order build = wc3loco_approach_area_order(SITE, 40);
    build.exact_range = build.face_target = true;
    wc3loco_order march = wc3loco_move_order(SQUAD_GOAL);
    march.loose = true;
    wc3loco_unit_id squad[SQUAD];
    for (uint32_t i = 0; i < SQUAD; i++)
        squad[i] = unit(FIRST_IN_SQUAD + i);
    assert_ok(wc3loco_order_unit(world, unit(TRAVELLER), wc3loco_move_order(TRAVELLER_GOAL)));
    assert_ok(wc3loco_order_unit(world, unit(BUILDER), build));
    assert_ok(wc3loco_order_group(world, squad, SQUAD, march));
}

static wc3loco_world *sample_scene(wc3loco_mover mover)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.mover = mover;
    rules.retry_draws = DRAWS;
    wc3loco_world *world = open_world(SIDE, SIDE, &rules);
    lay_the_ground(world);
    for (int32_t i = 0; i < UNITS; i++)
        add_unit_at(world, i == SNARED ? FLYER : SMALL, centre(3, 4 + 3 * i));
    assert_ok(wc3loco_set_alliance(world, 0, ALLY, true));
    assert_ok(wc3loco_set_unit_hidden(world, unit(HIDDEN), true));
    assert_ok(wc3loco_set_unit_grounded(world, unit(SNARED), true, 0));
    assert_ok(wc3loco_turn_unit(world, unit(TURNER), 2, 3));
    give_the_orders(world);
    for (int tick = 1; tick < SCENE_TICKS; tick++)
        assert_ok(wc3loco_step(world));
    assert_ok(wc3loco_set_unit_xy(world, unit(VISITOR), SENSOR_CENTRE));
    assert_ok(wc3loco_step(world));
    assert_ok(wc3loco_remove_unit(world, unit(GONE)));
    return world;
}

static wc3loco_change_flags changes_of(const wc3loco_world *world, uint32_t slot)
{
    wc3loco_change changes[UNITS];
    size_t count = 0;
    assert_ok(wc3loco_get_changes(world, changes, UNITS, &count));
    for (size_t i = 0; i < count; i++)
        if (changes[i].unit.slot == slot)
            return changes[i].flags;
    return 0;
}

static void assert_holds_the_ground(wc3loco_world *world)
{
    wc3loco_obstacle_state wall;
    assert_ok(wc3loco_get_obstacle(world, (wc3loco_obstacle_id){0, 1}, &wall));
    assert_near(wall.break_cost, BREAK_COST, 0);
    for (uint32_t slot = 0; slot < 2; slot++) {
        wc3loco_gate_def gate;
        assert_ok(wc3loco_get_gate(world, (wc3loco_gate_id){slot, 1}, &gate));
        assert_int_equal(gate.enabled, slot == 0);
        assert_int_equal(gate.user_data, GATE_DATA);
        assert_point(gate.destination, GATE_EXIT.x, GATE_EXIT.y);
    }
    wc3loco_crossing crossing;
    size_t count = 0;
    assert_ok(wc3loco_get_crossings(world, &crossing, 1, &count));
    assert_int_equal(count, 1);
    assert_true(crossing.entered && crossing.unit.slot == VISITOR && crossing.sensor_user_data == SENSOR_DATA);
}

static void assert_holds_the_units(const wc3loco_world *world)
{
    assert_int_equal(match_info(world).unit_count, UNITS - 1);
    assert_int_equal(match_info(world).units_with_orders, SQUAD + 2);
    assert_true(unit_state(world, unit(HIDDEN)).hidden && unit_state(world, unit(SNARED)).grounded);
    assert_near(unit_state(world, unit(TURNER)).facing, 0.2, 0.001);
    assert_int_equal(changes_of(world, VISITOR), WC3LOCO_CHANGE_MOVED | WC3LOCO_CHANGE_JUMPED);
    for (int32_t other = ALLY; other <= ENEMY; other++) {
        bool allied = false;
        assert_ok(wc3loco_test_alliance(world, other, 0, &allied));
        assert_int_equal(allied, other == ALLY);
    }
    wc3loco_order order;
    assert_ok(wc3loco_get_unit_order(world, unit(BUILDER), 0, &order));
    assert_true(order.kind == WC3LOCO_ORDER_APPROACH_AREA && order.exact_range && order.face_target);
    assert_point(order.area.max, SITE.max.x, SITE.max.y);
    assert_ok(wc3loco_get_unit_order(world, unit(FIRST_IN_SQUAD), 0, &order));
    assert_true(order.loose);
}

/* Units that have lost their places all make for the goal itself, and may shut each other out of it. */
static void assert_plays_out(wc3loco_world *world, bool squad_has_places)
{
    size_t ends = 0;
    for (int tick = 0; tick < 500; tick++) {
        assert_ok(wc3loco_step(world));
        assert_int_equal(changes_of(world, GONE), tick == 0 ? WC3LOCO_CHANGE_REMOVED : 0);
        const wc3loco_events events = wc3loco_get_events(world);
        for (size_t i = 0; i < events.count; i++)
            if (squad_has_places || events.items[i].unit.slot < FIRST_IN_SQUAD)
                assert_int_equal(events.items[i].kind, WC3LOCO_EVENT_ARRIVED);
        ends += events.count;
    }
    assert_int_equal(ends, SQUAD + 2);
    assert_near(unit_state(world, unit(TRAVELLER)).position.x, TRAVELLER_GOAL.x, 32);
    assert_near(unit_state(world, unit(BUILDER)).position.x, SITE.min.x - 56, 32);
    for (uint32_t slot = FIRST_IN_SQUAD; slot < UNITS; slot++)
        assert_near(unit_state(world, unit(slot)).position.y, SQUAD_GOAL.y, 256);
    assert_near(unit_state(world, unit(TURNER)).facing, 2, 0.001);
    assert_sound(world);
}

static void assert_plays_on(saved_world saved, wc3loco_mover mover, bool has_work_in_progress)
{
    wc3loco_world *world = open_world(SIDE, SIDE, NULL);
    assert_loads(world, saved);
    free(saved.data);
    const wc3loco_world_info info = match_info(world);
    assert_int_equal(info.step_count, SCENE_TICKS);
    assert_true(info.rules.mover == mover && info.rules.retry_draws == DRAWS);
    assert_holds_the_ground(world);
    assert_holds_the_units(world);
    assert_sound(world);
    /* The game's mover keeps a group's places in its work in progress. */
    assert_plays_out(world, has_work_in_progress || mover == WC3LOCO_MOVER_SMOOTH);
}

TEST(each_sample_opens_whole_and_plays_on)
{
    for (size_t i = 0; i < COUNT(SAMPLES); i++) {
        const saved_world saved = read_snapshot(SAMPLES[i].path);
        assert_int_equal(saved.data[4], 2);
        assert_string_equal((const char *)snapshot_section(saved, "WORK").data, "0.2.0");
        assert_plays_on(saved, SAMPLES[i].mover, false);
    }
}

TEST(a_fresh_snapshot_of_the_scene_keeps_its_work_in_progress)
{
    for (size_t i = 0; i < COUNT(SAMPLES); i++)
        assert_plays_on(save_world(sample_scene(SAMPLES[i].mover)), SAMPLES[i].mover, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_sample_opens_whole_and_plays_on),
        RUN(a_fresh_snapshot_of_the_scene_keeps_its_work_in_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
