/* What destructables and decks block and open. */
#include <string.h>

#include "support/heights.h"
#include "support/test.h"

enum { RED = WC3LOCO_UNWALKABLE };

static wc3loco_deck_def band(wc3loco_vec2 at)
{
    static const wc3loco_cell_flags RAILS[] = {0, RED, 0, RED, 0, 0, RED, 0, RED, 0, 0, RED, 0, RED, 0};
    wc3loco_deck_def def = platform(5, 3, xyz(at.x, at.y, 10));
    def.texture.cells = RAILS;
    return def;
}

static wc3loco_deck_id add_span(wc3loco_world *world, float facing)
{
    wc3loco_cell_flags cells[32 * 22];
    for (int32_t y = 0; y < 22; y++) {
        for (int32_t x = 0; x < 32; x++) {
            const bool is_post = y < 4 && (x < 16 ? x : 31 - x) % 8 < 4;
            cells[y * 32 + x] = y < 2 || y >= 18 || is_post ? RED : 0;
        }
    }
    wc3loco_deck_def def = platform(32, 22, xyz(0, 0, 0));
    def.texture.cells = cells;
    def.quarter_turns = wc3loco_quarter_turns(facing);
    return add_deck(world, def);
}

TEST(death_removes_alive_static_footprint)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    const wc3loco_obstacle_id tree = add_block(world, 3, 3, 4, 4);
    assert_false(can_stand(world, DOT, centre(4, 4)));
    assert_ok(wc3loco_set_obstacle_enabled(world, tree, false));
    assert_true(can_stand(world, DOT, centre(4, 4)));
}

TEST(death_replacement_pathing_remains_blocking)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    const wc3loco_obstacle_id tree = add_block(world, 3, 3, 4, 4);
    add_block(world, 4, 4, 4, 4);
    assert_ok(wc3loco_remove_obstacle(world, tree));
    assert_false(can_stand(world, DOT, centre(4, 4)));
    assert_true(can_stand(world, DOT, centre(3, 3)));
}

TEST(alive_walkable_bridge_opens_terrain_until_death)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    block_cells(world, 4, 4, 4, 4);
    const wc3loco_deck_id bridge = add_deck(world, band(xy(128, 128)));
    assert_true(can_cross(world, DOT, centre(4, 3), centre(4, 4)));
    assert_int_equal(ground_at(world, DOT, centre(4, 4)).surface, WC3LOCO_SURFACE_DECK);
    assert_ok(wc3loco_set_deck_enabled(world, bridge, false));
    assert_false(can_stand(world, DOT, centre(4, 4)));
    assert_int_equal(ground_at(world, DOT, centre(4, 4)).surface, WC3LOCO_SURFACE_GROUND);
}

TEST(alive_walkable_bridge_preserves_clear_padding_outside_rails)
{
    wc3loco_world *world = open_world(9, 7, NULL);
    block_cells(world, 0, 0, 8, 6);
    add_deck(world, band(xy(128, 96)));
    for (int32_t x = 0; x < 9; x++)
        assert_int_equal(can_stand(world, DOT, centre(x, 3)), x == 4);
}

TEST(bridge_path_texture_rotation_covers_all_quarter_turns)
{
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        const bool runs_north = quarter % 2 == 0;
        const wc3loco_vec2 end = runs_north ? xy(0, 900) : xy(900, 0);
        wc3loco_world *world = field_world(NULL);
        if (runs_north)
            block_cells(world, 0, 16, 63, 47);
        else
            block_cells(world, 16, 0, 47, 63);
        assert_int_equal(wc3loco_quarter_turns(DEGREES(90 * quarter)), (quarter + 1) % 4);
        const wc3loco_deck_id bridge = add_span(world, DEGREES(90 * quarter));
        wc3loco_deck_state laid;
        assert_ok(wc3loco_get_deck(world, bridge, &laid));
        assert_point(laid.bounds.max, runs_north ? 352 : 512, runs_north ? 512 : 352);
        assert_true(can_cross(world, DOT, xy(-end.x, -end.y), end));
        assert_ok(wc3loco_set_deck_enabled(world, bridge, false));
        assert_false(can_cross(world, DOT, xy(-end.x, -end.y), end));
    }
}

TEST(human06_yt20_runtime_bridge_crosses_north_to_south)
{
    wc3loco_world *world = field_world(NULL);
    block_cells(world, 0, 21, 63, 42);
    add_span(world, 0);
    assert_true(can_stand(world, DOT, xy(4, 0)));
    assert_true(can_cross(world, LARGE, xy(19, 732), xy(4, -718)));
}

TEST(a_deck_opens_what_its_def_says)
{
    const bool opens_lane[] = {[WC3LOCO_OPENING_BETWEEN_RAILS] = true, [WC3LOCO_OPENING_ALL] = true, false};
    for (wc3loco_deck_opening opening = 0; opening <= WC3LOCO_OPENING_NOTHING; opening++) {
        wc3loco_world *world = open_world(9, 7, NULL);
        block_cells(world, 0, 0, 8, 6);
        wc3loco_deck_def def = band(xy(128, 96));
        def.opening = opening;
        add_deck(world, def);
        assert_int_equal(can_stand(world, DOT, centre(4, 3)), opens_lane[opening]);
        assert_int_equal(can_stand(world, DOT, centre(2, 3)), opening == WC3LOCO_OPENING_ALL);
        assert_false(can_stand(world, DOT, centre(3, 3)));
    }
}

TEST(a_deck_never_opens_a_building_or_the_rail_of_another_deck)
{
    wc3loco_world *world = river_world(0, NULL);
    add_block(world, 30, 30, 30, 30);
    add_deck(world, river_bridge(true));
    const wc3loco_deck_id second = add_deck(world, river_bridge(false));
    assert_false(can_stand(world, DOT, centre(30, 30)));
    assert_false(can_stand(world, DOT, centre(32, 28)));
    assert_ok(wc3loco_remove_deck(world, second));
    assert_true(can_stand(world, DOT, centre(32, 29)));
}

TEST(removing_one_of_two_overlapping_obstacles_leaves_the_other_whole)
{
    wc3loco_world *world = open_world(8, 1, NULL);
    const wc3loco_obstacle_id first = add_block(world, 1, 0, 4, 0);
    add_block(world, 3, 0, 6, 0);
    assert_ok(wc3loco_remove_obstacle(world, first));
    for (int32_t x = 0; x < 8; x++)
        assert_int_equal(can_stand(world, DOT, centre(x, 0)), x < 3 || x > 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(death_removes_alive_static_footprint),
        RUN(death_replacement_pathing_remains_blocking),
        RUN(alive_walkable_bridge_opens_terrain_until_death),
        RUN(alive_walkable_bridge_preserves_clear_padding_outside_rails),
        RUN(bridge_path_texture_rotation_covers_all_quarter_turns),
        RUN(human06_yt20_runtime_bridge_crosses_north_to_south),
        RUN(a_deck_opens_what_its_def_says),
        RUN(a_deck_never_opens_a_building_or_the_rail_of_another_deck),
        RUN(removing_one_of_two_overlapping_obstacles_leaves_the_other_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
