/* The movement cases of OpenRealm (corepunch/open-realm, MIT), under their own names. Where a figure follows from that
 * engine's tick or footprint, the test has the figure of ours. */
#include <string.h>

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
        assert_ok(wc3loco_set_occluder_height(world, elevator, (float)height));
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

/* The water height of a map of one tile, whose corners store the level 9216. */
static float water_of_tileset(char tileset)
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
    wc3loco_terrain *terrain = NULL;
    wc3loco_terrain_sample sample;
    assert_ok(wc3loco_read_terrain(&files, &terrain, NULL));
    assert_ok(wc3loco_sample_terrain(terrain, xy(0, 0), &sample));
    wc3loco_destroy_terrain(terrain);
    return sample.water;
}

TEST(tileset_water_slk_height_places_the_water_surface)
{
    assert_near(water_of_tileset('O'), 64, 0.01);
    assert_near(water_of_tileset('L'), 166.4, 0.01);
    assert_near(water_of_tileset('?'), 256, 0.01);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
