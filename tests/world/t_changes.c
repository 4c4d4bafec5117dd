/* The list of changes and the sensors, against polling every unit on every tick. */
#include "worlds.h"

enum { SLOTS = MATCH_MOST_UNITS + 16, SENSORS = 16, MOST_CROSSINGS = 2048 };

typedef struct polled_unit {
    uint32_t generation; /* 0 for a free slot. */
    wc3loco_unit_state state;
} polled_unit;

static void poll_units(const wc3loco_world *world, polled_unit units[SLOTS])
{
    wc3loco_unit_id ids[SLOTS];
    wc3loco_unit_state states[SLOTS];
    size_t count = 0;
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(world, &id);)
        ids[count++] = id;
    assert_ok(wc3loco_get_units(world, ids, count, states));
    memset(units, 0, SLOTS * sizeof *units);
    for (size_t i = 0; i < count; i++)
        units[ids[i].slot] = (polled_unit){ids[i].generation, states[i]};
}

/* Exact flags must be set just when polling sees the change, and the rest at least then. */
static void assert_flags(const polled_unit *before, const polled_unit *after, wc3loco_change_flags flags)
{
    const wc3loco_unit_state *old = &before->state;
    const wc3loco_unit_state *now = &after->state;
    assert_int_equal(!(flags & WC3LOCO_CHANGE_REMOVED), !before->generation || before->generation == after->generation);
    assert_int_equal(!(flags & WC3LOCO_CHANGE_ADDED), !after->generation || before->generation == after->generation);
    if (!after->generation || before->generation != after->generation)
        return;
    const float distance = hypotf(now->position.x - old->position.x, now->position.y - old->position.y);
    assert_int_equal(!!(flags & WC3LOCO_CHANGE_MOVED), distance > 0);
    assert_int_equal(!!(flags & WC3LOCO_CHANGE_TURNED), now->facing != old->facing);
    assert_true(distance < 300 || (flags & WC3LOCO_CHANGE_JUMPED));
    assert_true(now->has_order == old->has_order || (flags & WC3LOCO_CHANGE_ROUTE));
    assert_true(now->fly_height == old->fly_height || (flags & (WC3LOCO_CHANGE_HEIGHT | WC3LOCO_CHANGE_EDITED)));
    assert_true((now->owner == old->owner && now->hidden == old->hidden && now->paused == old->paused &&
                 now->gait.speed == old->gait.speed && now->body.move_type == old->body.move_type) ||
                (flags & WC3LOCO_CHANGE_EDITED));
}

static size_t compare_changes(const wc3loco_world *world, const polled_unit *before, const polled_unit *after)
{
    wc3loco_change changes[2 * SLOTS];
    wc3loco_change_flags flags[SLOTS] = {0};
    size_t count = 0;
    assert_ok(wc3loco_get_changes(world, changes, COUNT(changes), &count));
    for (size_t i = 0; i < count; i++) {
        const wc3loco_unit_id unit = changes[i].unit;
        assert_true(i == 0 || unit.slot >= changes[i - 1].unit.slot);
        assert_int_equal(unit.generation,
                         (changes[i].flags & WC3LOCO_CHANGE_REMOVED ? before : after)[unit.slot].generation);
        flags[unit.slot] |= changes[i].flags;
    }
    for (size_t slot = 0; slot < SLOTS; slot++)
        assert_flags(&before[slot], &after[slot], flags[slot]);
    return count;
}

/* Who is in each sensor, as a host would know it from the crossings alone. */
typedef struct register_of_sensor {
    uint32_t generation;
    uint32_t inside[SLOTS];
} register_of_sensor;

static size_t compare_sensors(wc3loco_world *world, register_of_sensor *registers)
{
    for (wc3loco_sensor_id id = {0}; wc3loco_next_sensor(world, &id);)
        if (registers[id.slot].generation != id.generation)
            registers[id.slot] = (register_of_sensor){.generation = id.generation};
    static wc3loco_crossing crossings[MOST_CROSSINGS];
    size_t count = 0;
    assert_ok(wc3loco_get_crossings(world, crossings, MOST_CROSSINGS, &count));
    for (const wc3loco_crossing *crossing = crossings; crossing < crossings + count; crossing++) {
        uint32_t *inside = &registers[crossing->sensor.slot].inside[crossing->unit.slot];
        assert_int_equal(*inside, crossing->entered ? 0 : crossing->unit.generation);
        *inside = crossing->entered ? crossing->unit.generation : 0;
    }
    for (wc3loco_sensor_id id = {0}; wc3loco_next_sensor(world, &id);) {
        wc3loco_sensor_def def;
        wc3loco_unit_id units[SLOTS];
        uint32_t inside[SLOTS] = {0};
        size_t found = 0;
        assert_ok(wc3loco_get_sensor(world, id, &def));
        assert_ok(wc3loco_find_units(world, def.area, wc3loco_default_unit_filter(), units, SLOTS, &found));
        for (size_t i = 0; i < found; i++)
            inside[units[i].slot] = units[i].generation;
        assert_memory_equal(registers[id.slot].inside, inside, sizeof inside);
    }
    return count;
}

TEST(changes_and_crossings_tell_all_that_polling_sees_in_a_match)
{
    for (uint64_t match = 0; match < 2; match++) {
        static polled_unit polls[2][SLOTS];
        static register_of_sensor registers[SENSORS];
        memset(registers, 0, sizeof registers);
        wc3loco_world *world = match_after(match % 2, match, 0);
        poll_units(world, polls[0]);
        size_t changes = 0;
        size_t crossings = 0;
        for (size_t tick = 0; tick < 1500; tick++) {
            assert_ok(match_play(world, match, 1));
            if (tick % 50 == 0)
                assert_ok(wc3loco_trim_world(world));
            poll_units(world, polls[(tick + 1) % 2]);
            changes += compare_changes(world, polls[tick % 2], polls[(tick + 1) % 2]);
            crossings += compare_sensors(world, registers);
        }
        assert_true(changes > 10000 && crossings > 100);
        wc3loco_destroy_world(world);
    }
}

static wc3loco_sensor_id add_sensor(wc3loco_world *world, wc3loco_area area)
{
    wc3loco_sensor_def def = wc3loco_default_sensor_def();
    def.area = area;
    wc3loco_sensor_id sensor;
    assert_ok(wc3loco_add_sensor(world, &def, &sensor));
    return sensor;
}

/* Steps, and spells the crossings out: "+0-0" enters and leaves the sensor of slot 0. */
static const char *crossed(wc3loco_world *world, int32_t steps)
{
    static char text[64];
    size_t length = 0;
    for (int32_t step = 0; step < steps; step++) {
        assert_ok(wc3loco_step(world));
        wc3loco_crossing crossings[8];
        size_t count = 0;
        assert_ok(wc3loco_get_crossings(world, crossings, COUNT(crossings), &count));
        for (size_t i = 0; i < count && length + 2 < sizeof text; i++) {
            text[length++] = crossings[i].entered ? '+' : '-';
            text[length++] = (char)('0' + crossings[i].sensor.slot);
        }
    }
    text[length] = '\0';
    return text;
}

static wc3loco_change_flags only_change(const wc3loco_world *world)
{
    wc3loco_change change = {0};
    assert_ok(wc3loco_get_changes(world, &change, 1, &(size_t){0}));
    return change.flags;
}

TEST(a_fast_unit_trips_thin_sensors_and_misses_those_beside_its_way)
{
    wc3loco_world *world = open_world(200, 20, NULL);
    add_sensor(world, wc3loco_rect_area((wc3loco_rect){{1000, 0}, {1000, 640}}));
    add_sensor(world, wc3loco_circle_area(xy(2000, 310), 7));
    add_sensor(world, wc3loco_circle_area(xy(3000, 310), 5));
    add_sensor(world, wc3loco_rect_area((wc3loco_rect){{4000, 305}, {4001, 640}}));
    const wc3loco_unit_id unit = add_unit_at(world, DOT, xy(110, 304));
    wc3loco_gait gait = unit_state(world, unit).gait;
    gait.speed = 5000;
    assert_ok(wc3loco_set_unit_gait(world, unit, gait));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(xy(6000, 304))));
    assert_string_equal(crossed(world, 60), "+0-0+1-1");
    assert_false(unit_state(world, unit).has_order);
    assert_int_equal(only_change(world), 0);
}

TEST(a_jump_counts_only_its_ends_and_a_knockback_its_whole_way)
{
    wc3loco_world *world = open_world(64, 8, NULL);
    const wc3loco_unit_id unit = add_unit_at(world, DOT, centre(2, 4));
    for (int32_t i = 0; i < 3; i++)
        add_sensor(world, wc3loco_circle_area(centre(2 + 20 * i, 4), 50));
    assert_string_equal(crossed(world, 1), "+0");
    assert_int_equal(only_change(world), WC3LOCO_CHANGE_ADDED);
    assert_ok(wc3loco_place_unit(world, unit, centre(42, 4), NULL));
    assert_string_equal(crossed(world, 1), "-0+2");
    assert_int_equal(only_change(world), WC3LOCO_CHANGE_MOVED | WC3LOCO_CHANGE_JUMPED);
    assert_ok(wc3loco_knock_unit(world, unit, centre(2, 4), NULL));
    assert_string_equal(crossed(world, 1), "+0+1-1-2");
    assert_int_equal(only_change(world), WC3LOCO_CHANGE_MOVED);
    assert_ok(wc3loco_set_unit_hidden(world, unit, true));
    assert_string_equal(crossed(world, 2), "-0");
    assert_ok(wc3loco_set_unit_hidden(world, unit, false));
    assert_string_equal(crossed(world, 2), "+0");
    add_sensor(world, wc3loco_circle_area(centre(2, 4), 0));
    assert_string_equal(crossed(world, 1), "+3");
    assert_int_equal(only_change(world), 0);
    assert_ok(wc3loco_remove_unit(world, unit));
    assert_string_equal(crossed(world, 1), "-0-3");
    assert_int_equal(only_change(world), WC3LOCO_CHANGE_REMOVED);
}

TEST(a_route_is_listed_when_it_changes_and_not_while_it_is_walked)
{
    wc3loco_world *world = open_world(64, 32, NULL);
    const wc3loco_unit_id unit = add_unit_at(world, DOT, centre(2, 16));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(centre(60, 16))));
    crossed(world, 1);
    assert_true(only_change(world) & WC3LOCO_CHANGE_ROUTE);
    crossed(world, 9);
    assert_int_equal(only_change(world), WC3LOCO_CHANGE_MOVED);
    add_block(world, 30, 10, 33, 22);
    wc3loco_change_flags flags = 0;
    for (int32_t i = 0; i < 5; i++) {
        crossed(world, 1);
        flags |= only_change(world);
    }
    assert_true(flags & WC3LOCO_CHANGE_ROUTE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(changes_and_crossings_tell_all_that_polling_sees_in_a_match),
        RUN(a_fast_unit_trips_thin_sensors_and_misses_those_beside_its_way),
        RUN(a_jump_counts_only_its_ends_and_a_knockback_its_whole_way),
        RUN(a_route_is_listed_when_it_changes_and_not_while_it_is_walked),
    };
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
