/* What a load adds to the world, and what it does without the game's data. */
#include "river_map.h"

static bool is_blocked(wc3loco_map *map, int32_t x, int32_t y)
{
    return flags_at(map, centre(x, y)) & WC3LOCO_UNWALKABLE;
}

static bool can_cross(wc3loco_map *map)
{
    bool reachable = false;
    assert_ok(wc3loco_test_reachable(wc3loco_get_map_world(map), SMALL, centre(8, 32), centre(56, 32), &reachable));
    return reachable;
}

static bool is_alive(const wc3loco_map *map, int32_t editor_id)
{
    return object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, editor_id).alive;
}

TEST(live_trees_and_buildings_block_but_dead_trees_and_scenery_do_not)
{
    const wc3loco_map_def def = river_def();
    wc3loco_map *map = open_map(&def);
    assert_true(is_blocked(map, 2, 2) && is_blocked(map, 5, 5) && !is_blocked(map, 6, 5));
    assert_true(is_blocked(map, 56, 56));
    assert_false(is_blocked(map, 12, 4) || is_blocked(map, 4, 16));
    const wc3loco_map_report report = report_of(map);
    assert_true(report.doodad_records == 6 && report.unit_records == 4);
    assert_true(report.destructables == 5 && report.buildings == 1 && report.units == 0);
    assert_true(report.left_out == 0 && report.guessed_textures == 0 && report.note_count == 0);
}

TEST(a_texture_turns_with_its_object)
{
    const wc3loco_map_def def = river_def();
    wc3loco_map *map = open_map(&def);
    /* The gate faces east, so its green north-east pixel has turned to the north-west. */
    assert_true(flags_at(map, centre(7, 57)) & WC3LOCO_UNFLYABLE);
    assert_true(is_blocked(map, 8, 57) && is_blocked(map, 7, 54) && !is_blocked(map, 9, 56));
}

TEST(a_destructable_swaps_textures_as_it_dies_and_revives)
{
    const wc3loco_map_def def = river_def();
    wc3loco_map *map = open_map(&def);
    const wc3loco_map_object before = object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, GATE);
    for (int i = 0; i < 4; i++) {
        const bool alive = i >= 2;
        assert_ok(wc3loco_set_destructable_alive(map, GATE, alive));
        assert_int_equal(is_alive(map, GATE), alive);
        assert_int_equal(is_blocked(map, 8, 56), alive);
        assert_int_equal(is_blocked(map, 7, 57), !alive);
    }
    const wc3loco_map_object after = object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, GATE);
    wc3loco_obstacle_state remains;
    assert_ok(wc3loco_get_obstacle(wc3loco_get_map_world(map), after.remains, &remains));
    assert_true(!remains.enabled && after.owner == -1);
    assert_memory_equal(&before.obstacle, &after.obstacle, sizeof after.obstacle);
    assert_ok(wc3loco_set_destructable_alive(map, DEAD_TREE, true));
    assert_true(is_blocked(map, 12, 4));
    assert_int_equal(wc3loco_set_destructable_alive(map, SCENERY, false), WC3LOCO_NOT_FOUND);
}

TEST(a_destructable_that_the_host_removed_leaves_no_remains)
{
    const wc3loco_map_def def = river_def();
    wc3loco_map *map = open_map(&def);
    assert_ok(wc3loco_remove_obstacle(wc3loco_get_map_world(map),
                                      object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, GATE).obstacle));
    assert_int_equal(wc3loco_set_destructable_alive(map, GATE, false), WC3LOCO_STALE_ID);
    assert_false(is_alive(map, GATE) || is_blocked(map, 8, 57));
}

TEST(a_snapshot_carries_what_is_alive)
{
    const wc3loco_map_def def = river_def();
    wc3loco_map *first = open_map(&def);
    wc3loco_map *second = open_map(&def);
    assert_ok(wc3loco_set_destructable_alive(first, BRIDGE, false));
    static uint8_t saved[1 << 16];
    size_t size = 0;
    assert_ok(wc3loco_save_snapshot(wc3loco_get_map_world(first), saved, sizeof saved, &size));
    assert_ok(wc3loco_load_snapshot(wc3loco_get_map_world(second), (wc3loco_bytes){saved, size}, NULL));
    assert_false(is_alive(second, BRIDGE) || can_cross(second));
    assert_ok(wc3loco_set_destructable_alive(second, BRIDGE, true));
    assert_true(can_cross(second));
}

TEST(a_bridge_is_seen_from_bank_to_bank_and_carries_at_its_authored_z)
{
    wc3loco_map_def def = river_def();
    wc3loco_map *map = open_map(&def);
    assert_true(can_cross(map) && is_blocked(map, 32, 26) && is_blocked(map, 32, 37));
    /* The banks' first cells have their centres at x 496 and 1552, and rise by 32 between them. */
    assert_near(footing_at(map, xy(1024, 1024)).visible_z, 16, 0.01);
    assert_near(footing_at(map, xy(760, 900)).visible_z, 8, 0.01);
    assert_true(footing_at(map, xy(1024, 1024)).z < -100);
    def.rules = wc3loco_retail_rules();
    assert_near(footing_at(open_map(&def), xy(1024, 1024)).z, 16, 0.01);
    assert_ok(wc3loco_set_destructable_alive(map, BRIDGE, false));
    assert_false(can_cross(map));
    assert_near(footing_at(map, xy(1024, 1024)).visible_z, -128, 0);
}

TEST(a_type_based_on_an_elevator_is_one)
{
    const wc3loco_map_def def = river_def();
    wc3loco_map *map = open_map(&def);
    const wc3loco_map_object lift = object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, ELEVATOR);
    assert_string_equal(lift.type, "B000");
    assert_ok(wc3loco_set_deck_occluder_height(wc3loco_get_map_world(map), lift.deck, 256));
    assert_near(footing_at(map, xy(1792, 256)).z, 32 + 256, 0);
}

TEST(live_trees_lift_the_flyers_height_field)
{
    wc3loco_map_def def = river_def();
    def.rules = wc3loco_retail_rules();
    float heights[2];
    for (size_t i = 0; i < 2; i++) {
        def.add_objects = i == 1;
        wc3loco_altitude altitude;
        const wc3loco_body flyer = {WC3LOCO_MOVE_FLY, 8};
        assert_ok(wc3loco_check_ground(wc3loco_get_map_world(open_map(&def)), flyer, xy(128, 128), 240, &altitude));
        heights[i] = altitude.z;
    }
    assert_true(heights[1] > heights[0] + 100 && heights[1] <= 400 + 240);
}

TEST(placed_units_are_added_on_request_and_round_the_buildings)
{
    wc3loco_map_def def = river_def();
    def.add_units = true;
    wc3loco_map *map = open_map(&def);
    const wc3loco_world *world = wc3loco_get_map_world(map);
    assert_true(report_of(map).units == 2 && info_of(map).unit_count == 2);
    const wc3loco_unit_state footman = unit_state(world, object_of(map, WC3LOCO_OBJECT_UNIT, FOOTMAN).unit);
    assert_false(flags_at(map, footman.position) & WC3LOCO_UNWALKABLE);
    assert_true(footman.owner == 3 && footman.facing == 1);
    const wc3loco_unit_state gryphon = unit_state(world, object_of(map, WC3LOCO_OBJECT_UNIT, GRYPHON).unit);
    assert_near(gryphon.altitude.z, 48 - 89.6 + 240, 0.01);
    wc3loco_map_object object;
    assert_ok(wc3loco_get_map_object(map, gryphon.user_data, &object));
    assert_string_equal(object.type, "hgry");
    assert_true(object.owner == 27 && object_of(map, WC3LOCO_OBJECT_BUILDING, FARM).owner == 3);
    assert_int_equal(wc3loco_get_map_object(map, 8, &object), WC3LOCO_NOT_FOUND);
    assert_int_equal(wc3loco_find_map_object(map, WC3LOCO_OBJECT_UNIT, FARM, &object), WC3LOCO_NOT_FOUND);
}

TEST(without_tables_the_terrain_loads_and_the_report_says_what_is_missing)
{
    wc3loco_map_def def = river_def();
    def.game_count = 0;
    wc3loco_map *map = open_map(&def);
    assert_true(info_of(map).obstacle_count == 0 && info_of(map).deck_count == 0 && can_cross(map));
    assert_int_equal(report_of(map).left_out, 5 + 3);
    assert_true(is_noted(map, "DestructableData.slk") && is_noted(map, "UnitData.slk") && is_noted(map, "LT00, LTlt"));
    def.add_objects = false;
    assert_int_equal(report_of(open_map(&def)).note_count, 0);
}

TEST(a_missing_texture_is_guessed_from_its_name_or_its_object_is_left_out)
{
    const wc3loco_map_def def = river_def();
    remove_file(&game, "PathTextures\\4x4Default.tga");
    remove_file(&game, "PathTextures\\Door.tga");
    remove_file(&game, "PathTextures\\SpanDeath.tga");
    wc3loco_map *map = open_map(&def);
    assert_true(is_blocked(map, 2, 2) && !is_blocked(map, 8, 56));
    assert_int_equal(report_of(map).guessed_textures, 4);
    assert_int_equal(report_of(map).left_out, 1);
    assert_true(is_noted(map, "Door.tga") && is_noted(map, "4x4Default.tga") && is_noted(map, "SpanDeath.tga"));
}

TEST(a_guessed_bridge_is_shut_only_when_dead_and_a_guessed_gate_only_when_alive)
{
    const wc3loco_map_def def = river_def();
    write_table(&game, "Units\\DestructableData.slk",
                "DestructableID,walkable,pathTex,pathTexDeath\n"
                "LT00,1,CityBridgeLarge45.tga,CityBridgeLarge45Death.tga\n"
                "LTg1,0,Gate1Path.tga,Gate1PathDeath.tga\n");
    wc3loco_map *map = open_map(&def);
    assert_true(can_cross(map) && !is_blocked(map, 32, 26) && is_blocked(map, 8, 47));
    assert_ok(wc3loco_set_destructable_alive(map, BRIDGE, false));
    assert_ok(wc3loco_set_destructable_alive(map, GATE, false));
    assert_false(can_cross(map) || is_blocked(map, 8, 47));
    /* The ruin takes the hole's shape, and spares the bank inside its square. */
    assert_true(is_blocked(map, 18, 37) && !is_blocked(map, 18, 38));
}

TEST(a_load_leaks_nothing_whichever_allocation_fails)
{
    wc3loco_map_def def = river_def();
    remove_file(&game, "PathTextures\\4x4Default.tga");
    def.add_units = true;
    assert_no_leak_on_failure(def);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(live_trees_and_buildings_block_but_dead_trees_and_scenery_do_not),
        RUN(a_texture_turns_with_its_object),
        RUN(a_destructable_swaps_textures_as_it_dies_and_revives),
        RUN(a_destructable_that_the_host_removed_leaves_no_remains),
        RUN(a_snapshot_carries_what_is_alive),
        RUN(a_bridge_is_seen_from_bank_to_bank_and_carries_at_its_authored_z),
        RUN(a_type_based_on_an_elevator_is_one),
        RUN(live_trees_lift_the_flyers_height_field),
        RUN(placed_units_are_added_on_request_and_round_the_buildings),
        RUN(without_tables_the_terrain_loads_and_the_report_says_what_is_missing),
        RUN(a_missing_texture_is_guessed_from_its_name_or_its_object_is_left_out),
        RUN(a_guessed_bridge_is_shut_only_when_dead_and_a_guessed_gate_only_when_alive),
        RUN(a_load_leaks_nothing_whichever_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
