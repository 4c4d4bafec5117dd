/* Units' routes through way gates, against the paths that the routing suites prove shortest. */
#include <stdlib.h>

#include "support/estate.h"
#include "support/test.h"

typedef struct journey {
    wc3loco_event_kind end;
    float walked;
    int32_t jumps;
} journey;

static journey travel(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to)
{
    const wc3loco_unit_id unit = add_unit_at(world, body, from);
    assert_ok(wc3loco_step(world));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(to)));
    journey trip = {0};
    for (int32_t tick = 0; wc3loco_get_events(world).count == 0; tick++) {
        assert_in_range(tick, 0, 3000);
        assert_ok(wc3loco_step(world));
        wc3loco_change change = {0};
        assert_ok(wc3loco_get_changes(world, &change, 1, &(size_t){0}));
        const wc3loco_vec2 now = unit_state(world, unit).position;
        const bool has_jumped = change.flags & WC3LOCO_CHANGE_JUMPED;
        trip.jumps += has_jumped;
        trip.walked += has_jumped ? 0 : hypotf(now.x - from.x, now.y - from.y);
        from = now;
    }
    trip.end = wc3loco_get_events(world).items[0].kind;
    assert_ok(wc3loco_remove_unit(world, unit));
    return trip;
}

TEST(a_unit_arrives_just_where_a_path_through_random_gates_does_and_walks_about_as_far)
{
    int32_t jumpers = 0;
    double walked = 0;
    double shortest = 0;
    for (int32_t number = 0; number < 100; number++) {
        estate *land = estate_open(number, MAX_ESTATE_GATES);
        wc3loco_path_def def = wc3loco_default_path_def();
        def.body = land->body;
        def.use_gates = true;
        for (int32_t i = 0; i < 6; i++) {
            if (wc3loco_find_destination(land->world, def.body, def.filter, estate_point(land), &def.from) !=
                WC3LOCO_OK)
                break;
            assert_ok(wc3loco_find_destination(land->world, def.body, def.filter, estate_point(land), &def.to));
            wc3loco_path path;
            assert_int_equal(wc3loco_find_path(land->world, &def, NULL, 0, &path), WC3LOCO_BUFFER_TOO_SMALL);
            const journey trip = travel(land->world, def.body, def.from, def.to);
            assert_int_equal(trip.end,
                             path.end == WC3LOCO_PATH_REACHED ? WC3LOCO_EVENT_ARRIVED : WC3LOCO_EVENT_FELL_SHORT);
            jumpers += trip.jumps > 0;
            walked += trip.jumps > 0 ? trip.walked : 0;
            shortest += trip.jumps > 0 ? path.length : 0;
        }
        free(land);
        destroy_scenes(NULL);
    }
    assert_true(jumpers > 50);
    assert_near(walked / shortest, 1, 0.1);
}

TEST(a_gates_jump_passes_over_the_sensors_between_its_ends)
{
    wc3loco_world *world = open_world(96, 6, NULL);
    wc3loco_gate_def gate = wc3loco_default_gate_def();
    gate.area = (wc3loco_rect){{320, 0}, {384, 192}};
    gate.destination = centre(80, 3);
    assert_ok(wc3loco_add_gate(world, &gate, &(wc3loco_gate_id){0}));
    for (int32_t i = 0; i < 3; i++) {
        const wc3loco_sensor_def def = {wc3loco_circle_area(centre(10 + 35 * i, 3), 100), (uint64_t)i};
        assert_ok(wc3loco_add_sensor(world, &def, &(wc3loco_sensor_id){0}));
    }
    assert_ok(wc3loco_order_unit(world, add_unit_at(world, DOT, centre(2, 3)), wc3loco_move_order(centre(90, 3))));
    wc3loco_crossing seen[4];
    size_t total = 0;
    for (int32_t tick = 0; tick < 200; tick++) {
        size_t count = 0;
        assert_ok(wc3loco_step(world));
        assert_ok(wc3loco_get_crossings(world, seen + total, COUNT(seen) - total, &count));
        total += count;
    }
    assert_int_equal(total, COUNT(seen));
    for (size_t i = 0; i < total; i++)
        assert_true(seen[i].sensor_user_data == i / 2 * 2 && seen[i].entered == (i % 2 == 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_unit_arrives_just_where_a_path_through_random_gates_does_and_walks_about_as_far),
        RUN(a_gates_jump_passes_over_the_sensors_between_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
