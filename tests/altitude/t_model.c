/* Missile points, homing, tilt, selection circles and shadows. */
#include "support/heights.h"
#include "support/test.h"

#define assert_point3(actual, east, north, up)                                                                         \
    (assert_point(xy((actual).x, (actual).y), east, north), assert_near((actual).z, up, 0.01))

static wc3loco_pose archer(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 position, float fly_height)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = body;
    def.position = position;
    def.relocate = false;
    def.facing = DEGREES(90);
    def.fly_height = fly_height;
    def.model = (wc3loco_model){
        .scale = 2, .launch = {10, 4, 30}, .launch_swim_z = 5, .impact_z = 45, .impact_swim_z = 7, .selection_z = 12};
    wc3loco_unit_id unit;
    wc3loco_pose pose;
    assert_ok(wc3loco_add_unit(world, &def, &unit));
    assert_ok(wc3loco_get_pose(world, unit, &pose));
    return pose;
}

static wc3loco_appearance look_of(const wc3loco_world *world, wc3loco_pose pose)
{
    wc3loco_appearance look;
    assert_ok(wc3loco_get_appearance(world, &pose, &look));
    return look;
}

TEST(a_missile_starts_at_the_scaled_and_turned_offset_and_aims_at_the_unscaled_impact_height)
{
    const wc3loco_pose pose = archer(river_world(2, NULL), FLYER, xy(100, 200), 240);
    wc3loco_vec3 point;
    assert_ok(wc3loco_get_launch_point(&pose, &point));
    assert_point3(point, 92, 220, RIVER_BANK + 240 + 60);
    assert_ok(wc3loco_get_aim_point(&pose, &point));
    assert_point3(point, 100, 200, RIVER_BANK + 240 + 45);
}

TEST(a_swimmer_launches_and_is_hit_at_its_swimming_heights)
{
    wc3loco_world *world = river_world(2, NULL);
    const wc3loco_pose swimmer = archer(world, AMPHIBIAN, xy(1024, 200), 0);
    const wc3loco_pose boat = archer(world, BOAT, xy(1024, 400), 0);
    wc3loco_vec3 point;
    assert_ok(wc3loco_get_launch_point(&swimmer, &point));
    assert_near(point.z, RIVER_WATER + 10, 0);
    assert_ok(wc3loco_get_aim_point(&swimmer, &point));
    assert_near(point.z, RIVER_WATER + 7, 0);
    assert_ok(wc3loco_get_aim_point(&boat, &point));
    assert_near(point.z, RIVER_WATER + 45, 0);
}

TEST(a_missile_flies_straight_and_hits_only_what_is_strictly_nearer_than_its_step)
{
    wc3loco_missile missile = {.position = {0, 0, 10}};
    assert_ok(wc3loco_step_missile(&missile, xyz(0, -80, 70), 50));
    assert_point3(missile.position, 0, -40, 40);
    assert_near(missile.facing, DEGREES(270), 1e-5);
    assert_ok(wc3loco_step_missile(&missile, xyz(30, -40, 80), 50));
    assert_point3(missile.position, 30, -40, 80);
    assert_near(missile.facing, 0, 1e-5);
    assert_false(missile.hit);
    assert_ok(wc3loco_step_missile(&missile, xyz(30, -40, 80), 0));
    assert_false(missile.hit);
    assert_ok(wc3loco_step_missile(&missile, xyz(30, 9, 80), 50));
    assert_point3(missile.position, 30, 9, 80);
    assert_true(missile.hit);
}

/* Ground that rises to the east by 1 in 4. */
static wc3loco_world *hillside(void)
{
    float ground[9 * 9];
    for (size_t i = 0; i < COUNT(ground); i++)
        ground[i] = (float)(i % 9) * 32;
    return world_from_terrain(&(wc3loco_terrain_def){.width = 32, .height = 32, .ground = ground}, NULL);
}

static wc3loco_pose cart(wc3loco_vec2 position, float facing)
{
    wc3loco_pose pose = wc3loco_default_pose();
    pose.position = position;
    pose.facing = facing;
    pose.model.elevation_radius = 20;
    pose.model.max_pitch = pose.model.max_roll = DEGREES(80);
    return pose;
}

TEST(a_unit_tilts_with_the_slope_along_and_across_its_facing)
{
    const wc3loco_world *world = hillside();
    for (int32_t degrees = 0; degrees < 360; degrees += 15) {
        const float facing = DEGREES(degrees);
        const wc3loco_appearance look = look_of(world, cart(xy(500, 500), facing));
        assert_near(look.pitch, atanf(cosf(facing) / 4), 1e-4);
        assert_near(look.roll, atanf(-sinf(facing) / 4), 1e-4);
    }
}

TEST(tilt_keeps_to_its_limits_and_needs_a_radius)
{
    const wc3loco_world *world = hillside();
    wc3loco_pose pose = cart(xy(500, 500), DEGREES(45));
    pose.model.max_pitch = 0.1f;
    pose.model.max_roll = 0.05f;
    assert_near(look_of(world, pose).pitch, 0.1f, 0);
    assert_near(look_of(world, pose).roll, -0.05f, 0);
    pose.model.elevation_radius = 0;
    assert_near(look_of(world, pose).pitch, 0, 0);
}

TEST(a_sheer_drop_does_not_tilt_a_unit_but_a_low_step_does)
{
    wc3loco_world *world = open_world(32, 32, NULL);
    add_deck(world, platform(4, 4, xyz(200, 200, 50)));
    add_deck(world, platform(4, 4, xyz(200, 600, 20)));
    assert_near(look_of(world, cart(xy(260, 200), 0)).pitch, 0, 0);
    assert_near(look_of(world, cart(xy(260, 600), 0)).pitch, -atan(20 / (20 + 20 * sqrt(0.5))), 1e-4);
}

TEST(tilt_reads_the_means_of_tiles_without_the_lift_of_ramps)
{
    /* The tiles' means are 0, 0, 64 and 128. With the ramp's lift, the second and third would be 32 and 96. */
    const float ground[] = {0, 0, 0, 128, 128, 0, 0, 0, 128, 128};
    const uint8_t levels[] = {2, 2, 2, 3, 3, 2, 2, 2, 3, 3};
    uint8_t flags[COUNT(levels)];
    for (size_t i = 0; i < COUNT(flags); i++)
        flags[i] = WC3LOCO_VERTEX_RAMP;
    const wc3loco_terrain_def def = {
        .width = 16, .height = 4, .ground = ground, .cliff_levels = levels, .vertex_flags = flags};
    const wc3loco_world *world = world_from_terrain(&def, NULL);
    assert_near(look_of(world, cart(xy(160, 64), 0)).pitch, 0, 0);
    assert_near(look_of(world, cart(xy(230, 64), 0)).pitch, atan(0.5), 1e-4);
}

TEST(a_boat_lies_level_over_a_sloping_bed)
{
    wc3loco_pose pose = cart(xy(880, 500), 0);
    const wc3loco_world *world = river_world(0, NULL);
    assert_true(look_of(world, pose).pitch < -0.1f);
    pose.body = BOAT;
    assert_near(look_of(world, pose).pitch, 0, 0);
}

TEST(the_shadow_falls_on_the_surface_below_and_the_selection_circle_stays_with_the_unit)
{
    const float top = 90;
    wc3loco_world *world = river_world(2, NULL);
    wc3loco_deck_def bridge = river_bridge(true);
    bridge.position.z = RIVER_BED - 10;
    bridge.profile = (wc3loco_deck_profile){1, 1, &top};
    add_deck(world, bridge);
    const struct {
        wc3loco_body body;
        wc3loco_vec2 at;
        float fly_height, shadow_z;
        wc3loco_surface surface;
    } cases[] = {
        {FLYER, {100, 100}, 240, RIVER_BANK, WC3LOCO_SURFACE_GROUND},
        {FLYER, {1024, 100}, 240, RIVER_WATER, WC3LOCO_SURFACE_WATER},
        {FLYER, {1024, 1024}, 240, top, WC3LOCO_SURFACE_DECK},
        {DOT, {1024, 1024}, 0, top, WC3LOCO_SURFACE_DECK},
        {DOT, {880, 100}, 0, -104, WC3LOCO_SURFACE_GROUND},
        {BOAT, {1024, 1024}, 0, RIVER_WATER, WC3LOCO_SURFACE_WATER},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const wc3loco_appearance look = look_of(world, archer(world, cases[i].body, cases[i].at, cases[i].fly_height));
        assert_int_equal(look.shadow_surface, cases[i].surface);
        assert_near(look.shadow_z, cases[i].shadow_z, 0);
        assert_near(look.selection_z, cases[i].shadow_z + cases[i].fly_height + 12, 0);
    }
}

TEST(a_bad_pose_or_missile_is_refused)
{
    wc3loco_pose poses[5];
    for (size_t i = 0; i < COUNT(poses); i++)
        poses[i] = wc3loco_default_pose();
    poses[0].facing = NAN;
    poses[1].altitude.z = INFINITY;
    poses[2].model.scale = -1;
    poses[3].model.launch.y = NAN;
    poses[4].model.elevation_radius = -1;
    wc3loco_vec3 point;
    wc3loco_appearance look;
    for (size_t i = 0; i < COUNT(poses); i++) {
        assert_int_equal(wc3loco_get_launch_point(&poses[i], &point), WC3LOCO_INVALID_ARGUMENT);
        assert_int_equal(wc3loco_get_aim_point(&poses[i], &point), WC3LOCO_INVALID_ARGUMENT);
        assert_int_equal(wc3loco_get_appearance(field_world(NULL), &poses[i], &look), WC3LOCO_INVALID_ARGUMENT);
    }
    wc3loco_missile missile = {0};
    assert_int_equal(wc3loco_step_missile(&missile, xyz(0, 0, NAN), 1), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_step_missile(&missile, xyz(1, 0, 0), -1), WC3LOCO_INVALID_ARGUMENT);
}

TEST(an_arc_peaks_halfway_and_comes_down_on_the_aim_point)
{
    const wc3loco_vec3 launch = {0, 0, 60};
    const wc3loco_vec3 aim = {600, 800, 60};
    wc3loco_missile missile = {.position = launch};
    /* A parabola 250 high over 1,000 leaves the ground at 45 degrees. */
    static const double EXPECTED[][2] = {{60, 1}, {247.5, 0.5}, {310, 0}, {247.5, -0.5}, {60, -1}};
    for (size_t i = 0; i < COUNT(EXPECTED); i++) {
        wc3loco_arc arc;
        assert_ok(wc3loco_get_missile_arc(&missile, launch, aim, 0.25f, &arc));
        assert_near(arc.z, EXPECTED[i][0], 0.01);
        assert_near(arc.pitch, atan(EXPECTED[i][1]), 1e-4);
        assert_ok(wc3loco_step_missile(&missile, aim, 250));
    }
    wc3loco_arc arc;
    assert_ok(wc3loco_get_missile_arc(&missile, aim, aim, 0.25f, &arc));
    assert_near(arc.z, 60, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_missile_starts_at_the_scaled_and_turned_offset_and_aims_at_the_unscaled_impact_height),
        RUN(a_swimmer_launches_and_is_hit_at_its_swimming_heights),
        RUN(a_missile_flies_straight_and_hits_only_what_is_strictly_nearer_than_its_step),
        RUN(a_unit_tilts_with_the_slope_along_and_across_its_facing),
        RUN(tilt_keeps_to_its_limits_and_needs_a_radius),
        RUN(a_sheer_drop_does_not_tilt_a_unit_but_a_low_step_does),
        RUN(tilt_reads_the_means_of_tiles_without_the_lift_of_ramps),
        RUN(a_boat_lies_level_over_a_sloping_bed),
        RUN(the_shadow_falls_on_the_surface_below_and_the_selection_circle_stays_with_the_unit),
        RUN(a_bad_pose_or_missile_is_refused),
        RUN(an_arc_peaks_halfway_and_comes_down_on_the_aim_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
