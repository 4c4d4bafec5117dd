/* Taking off, landing and other timed changes of height. */
#include "support/heights.h"
#include "support/test.h"

static void wait_ticks(wc3loco_world *world, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++)
        assert_ok(wc3loco_step(world));
}

static bool is_free(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point)
{
    bool fits = false;
    assert_ok(wc3loco_test_point(world, body, wc3loco_default_filter(), point, &fits));
    return fits;
}

TEST(a_takeoff_changes_the_type_and_the_layer_at_once_and_drops_the_orders)
{
    wc3loco_world *world = river_world(0, NULL);
    const wc3loco_unit_id druid = add_unit_aloft(world, DOT, centre(10, 10), 20);
    assert_ok(wc3loco_order_unit(world, druid, wc3loco_move_order(centre(10, 50))));
    assert_ok(wc3loco_take_off_unit(world, druid, FLYER, 240, 3));
    assert_true(is_free(world, DOT, centre(10, 10)));
    assert_false(is_free(world, FLYER, centre(10, 10)));
    assert_false(unit_state(world, druid).has_order);
    assert_near(unit_state(world, druid).fly_height, 0, 0);
    assert_near(unit_state(world, druid).default_fly_height, 240, 0);

    assert_ok(wc3loco_order_unit(world, druid, wc3loco_move_order(centre(32, 10))));
    wait_ticks(world, 100);
    assert_point(unit_state(world, druid).position, 1040, 336);
    assert_near(unit_state(world, druid).altitude.z, RIVER_WATER + 240, 0);
}

TEST(asking_for_the_form_that_a_unit_has_changes_nothing)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_unit_id units[] = {add_unit_aloft(world, FLYER, xy(0, 0), 50),
                                     add_unit_aloft(world, DOT, xy(0, 0), 50)};
    assert_ok(wc3loco_order_group(world, units, 2, wc3loco_face_order(2)));
    assert_ok(wc3loco_take_off_unit(world, units[0], FLYER, 300, 1));
    assert_ok(wc3loco_land_unit(world, units[1], HOVERER, 0, 1));
    for (size_t i = 0; i < COUNT(units); i++) {
        assert_true(unit_state(world, units[i]).has_order);
        assert_false(unit_state(world, units[i]).changing_height);
        assert_near(unit_state(world, units[i]).fly_height, 50, 0);
    }
}

TEST(a_landing_finds_a_legal_place_and_sinks_from_the_z_that_it_had)
{
    wc3loco_world *world = river_world(0, NULL);
    const wc3loco_unit_id raven = add_unit_aloft(world, FLYER, centre(27, 10), 240);
    assert_ok(wc3loco_land_unit(world, raven, DOT, 0, 3));
    assert_near(unit_state(world, raven).position.x, 816, 0); /* Column 25, where the ground is at -8. */
    for (int32_t tick = 0; tick <= 100; tick++, wait_ticks(world, 1)) {
        assert_near(unit_state(world, raven).altitude.z, 208 - 2.16 * tick, 0.001);
        assert_int_equal(unit_state(world, raven).changing_height, tick < 100);
    }
    assert_near(unit_state(world, raven).default_fly_height, 0, 0);
}

TEST(a_landing_on_ground_above_the_flyer_does_not_start_inside_it)
{
    wc3loco_world *world = river_world(0, NULL);
    const wc3loco_unit_id raven = add_unit_aloft(world, FLYER, centre(27, 10), 10);
    assert_ok(wc3loco_land_unit(world, raven, DOT, 0, 3));
    assert_near(unit_state(world, raven).altitude.z, -8, 0);
}

TEST(under_the_flyers_field_a_takeoff_and_a_landing_have_no_jump)
{
    const wc3loco_rules rules = wc3loco_retail_rules();
    wc3loco_world *world = river_world(2, &rules);
    const wc3loco_unit_id druid = add_unit_at(world, DOT, xy(880, 300)); /* The bed is at -104 and the field at 64. */
    assert_ok(wc3loco_take_off_unit(world, druid, FLYER, 232, 3));
    for (int32_t tick = 0; tick < 100; tick++, wait_ticks(world, 1))
        assert_near(unit_state(world, druid).altitude.z, -104 + 4 * tick, 0.001);
    assert_ok(wc3loco_land_unit(world, druid, DOT, 0, 3));
    for (int32_t tick = 0; tick <= 100; tick++, wait_ticks(world, 1))
        assert_near(unit_state(world, druid).altitude.z, 296 - 4 * tick, 0.001);
}

TEST(with_no_room_or_a_wrong_body_a_unit_keeps_its_form_and_its_order)
{
    wc3loco_world *world = flat_world(-100, 0, DEEP_WATER, NULL);
    const wc3loco_unit_id raven = add_unit_aloft(world, FLYER, xy(0, 0), 240);
    assert_ok(wc3loco_order_unit(world, raven, wc3loco_move_order(xy(500, 0))));
    assert_int_equal(wc3loco_land_unit(world, raven, DOT, 0, 1), WC3LOCO_NO_ROOM);
    assert_int_equal(wc3loco_land_unit(world, raven, FLYER, 0, 1), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_land_unit(world, raven, BOAT, 0, -1), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_take_off_unit(world, raven, DOT, 0, 1), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_take_off_unit(world, raven, FLYER, NAN, 1), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_set_unit_fly_height(world, raven, 0, -1), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(unit_state(world, raven).body.move_type, WC3LOCO_MOVE_FLY);
    assert_true(unit_state(world, raven).has_order);
    assert_near(unit_state(world, raven).altitude.z, 240, 0);
}

TEST(setting_a_height_or_removing_the_unit_ends_a_timed_change)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_unit_id kept = add_unit_at(world, DOT, xy(0, 0));
    const wc3loco_unit_id removed = add_unit_at(world, DOT, xy(200, 0));
    assert_ok(wc3loco_take_off_unit(world, kept, FLYER, 240, 3));
    assert_ok(wc3loco_take_off_unit(world, removed, FLYER, 240, 3));
    assert_ok(wc3loco_set_unit_fly_height(world, kept, 30, 0));
    assert_ok(wc3loco_remove_unit(world, removed));
    const wc3loco_unit_id heir = add_unit_aloft(world, DOT, xy(200, 0), 5);
    wait_ticks(world, 10);
    assert_near(unit_state(world, kept).fly_height, 30, 0);
    assert_near(unit_state(world, heir).fly_height, 5, 0);
    assert_int_equal(wc3loco_set_unit_fly_height(world, removed, 30, 0), WC3LOCO_STALE_ID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_takeoff_changes_the_type_and_the_layer_at_once_and_drops_the_orders),
        RUN(asking_for_the_form_that_a_unit_has_changes_nothing),
        RUN(a_landing_finds_a_legal_place_and_sinks_from_the_z_that_it_had),
        RUN(a_landing_on_ground_above_the_flyer_does_not_start_inside_it),
        RUN(under_the_flyers_field_a_takeoff_and_a_landing_have_no_jump),
        RUN(with_no_room_or_a_wrong_body_a_unit_keeps_its_form_and_its_order),
        RUN(setting_a_height_or_removing_the_unit_ends_a_timed_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
