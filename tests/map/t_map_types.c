/* Unit defs, textures and limits from the game's tables and a map's changes. */
#include <string.h>

#include "map/guesses.h"
#include "river_map.h"

static void assert_gryphon_basics(const wc3loco_unit_def *def)
{
    assert_int_equal(def->body.move_type, WC3LOCO_MOVE_FLY);
    assert_true(def->body.collision_size == 8 && def->gait.speed == 320 && def->model.impact_z == 20);
    assert_true(def->model.launch.x == 1 && def->model.launch.y == 2 && def->model.launch.z == 3);
}

TEST(a_type_fills_the_whole_def_with_angles_in_radians)
{
    const wc3loco_map_def map_def = river_def();
    const wc3loco_map *map = open_map(&map_def);
    const wc3loco_unit_def def = unit_def_of(map, "hgry");
    assert_gryphon_basics(&def);
    assert_true(def.fly_height == 240 && def.move_floor == 90 && def.formation_rank == 2);
    assert_true(def.gait.turn_rate == 0.4f && def.gait.min_speed == 200 && def.gait.max_speed == 522);
    assert_near(def.gait.prop_window, DEGREES(45), 1e-6);
    assert_true(def.repulsion.enabled && def.repulsion.strength == 2);
    assert_true(def.repulsion.group == 1 && def.repulsion.priority == 3);
    assert_true(def.model.scale == 1.5f && def.model.elevation_radius == 100 && def.model.selection_z == 230);
    assert_true(def.model.impact_swim_z == 21 && def.model.launch_swim_z == 4);
    assert_near(def.model.max_pitch, DEGREES(30), 1e-6);
    assert_near(def.model.max_roll, DEGREES(45), 1e-6);
    assert_true(unit_def_of(map, "hfoo").model.scale == 1 && !unit_def_of(map, "hfoo").repulsion.enabled);
    assert_true(unit_def_of(map, "hhou").gait.speed == 0 && unit_def_of(map, "hhou").gait.min_speed == 25);
}

TEST(the_older_split_of_columns_gives_the_same_def)
{
    const wc3loco_map_def map_def = river_def();
    write_table(&game, "Units\\UnitData.slk",
                "unitID,movetp,collision,impactZ,launchX,launchY,launchZ\nhgry,fly,8,20,1,2,3\n");
    write_table(&game, "Units\\UnitBalance.slk", "unitBalanceID,spd\nhgry,320\n");
    remove_file(&game, "Units\\UnitWeapons.slk");
    const wc3loco_map *map = open_map(&map_def);
    const wc3loco_unit_def def = unit_def_of(map, "hgry");
    assert_gryphon_basics(&def);
    assert_true(is_noted(map, "UnitWeapons.slk"));
}

TEST(a_type_needs_its_exact_id_and_its_main_fields)
{
    const wc3loco_map_def map_def = river_def();
    const wc3loco_map *map = open_map(&map_def);
    wc3loco_unit_def def;
    static const char *const others[] = {"HFOO", "hfo", "hfooo", "", "LTlt"};
    for (size_t i = 0; i < COUNT(others); i++)
        assert_int_equal(wc3loco_get_type_unit_def(map, others[i], &def), WC3LOCO_NOT_FOUND);
    assert_int_equal(wc3loco_get_type_unit_def(map, NULL, &def), WC3LOCO_INVALID_ARGUMENT);
    remove_file(&game, "Units\\UnitBalance.slk");
    assert_int_equal(wc3loco_get_type_unit_def(open_map(&map_def), "hfoo", &def), WC3LOCO_NOT_FOUND);
}

static void write_unit_changes(void)
{
    file_writer *file = new_file(&river, "war3map.w3u");
    put_i32(file, 3);
    put_i32(file, 1);
    put_change(file, 3, "hfoo", NULL, 1);
    put_integer_field(file, "umvs", 100);
    put_i32(file, 2);
    put_change(file, 3, "hfoo", "h000", 2);
    put_text_field(file, "umvt", "");
    put_real_field(file, "ucol", -5);
    put_change(file, 3, "hfoo", "h001", 4);
    put_text_field(file, "umvt", "hover");
    put_real_field(file, "ucol", 1e30f);
    put_integer_field(file, "umvs", 600);
    put_integer_field(file, "ufor", 99);
    file = new_file(&river, "war3mapSkin.w3u");
    put_i32(file, 3);
    put_i32(file, 0);
    put_i32(file, 1);
    put_change(file, 3, "hfoo", "h000", 1);
    put_real_field(file, "uimz", 77);
}

TEST(a_new_type_copies_the_unchanged_stock_type_and_takes_its_skin_fields)
{
    const wc3loco_map_def map_def = river_def();
    write_unit_changes();
    const wc3loco_map *map = open_map(&map_def);
    assert_true(unit_def_of(map, "hfoo").gait.speed == 100 && unit_def_of(map, "hfoo").body.collision_size == 31);
    const wc3loco_unit_def copy = unit_def_of(map, "h000");
    assert_true(copy.gait.speed == 270 && copy.model.impact_z == 77);
    assert_true(copy.body.move_type == WC3LOCO_MOVE_NONE && copy.body.collision_size == 0);
}

TEST(a_type_that_the_map_defines_in_full_needs_no_tables_and_is_brought_into_range)
{
    wc3loco_map_def map_def = river_def();
    write_unit_changes();
    map_def.game_count = 0;
    wc3loco_map *map = open_map(&map_def);
    wc3loco_unit_def def = unit_def_of(map, "h001");
    assert_true(def.gait.speed == 600 && def.formation_rank == 15);
    def.position = centre(8, 32);
    assert_ok(wc3loco_add_unit(wc3loco_get_map_world(map), &def, &(wc3loco_unit_id){0}));
    assert_int_equal(wc3loco_get_type_unit_def(map, "h000", &def), WC3LOCO_NOT_FOUND);
}

TEST(the_maps_speed_limits_lie_over_the_games)
{
    wc3loco_map_def def = river_def();
    put_text(new_file(&river, "war3mapMisc.txt"), "[Misc]\r\nMaxUnitSpeed=522.0\r\n");
    wc3loco_rules rules = info_of(open_map(&def)).rules;
    assert_true(rules.min_speed == 10 && rules.max_speed == 522);
    def.use_map_speed_limits = false;
    rules = info_of(open_map(&def)).rules;
    assert_true(rules.min_speed == 150 && rules.max_speed == 400);
}

TEST(the_water_table_sets_the_offset_of_its_tilesets)
{
    const wc3loco_map_def def = river_def();
    static const char *const tables[] = {"waterID,height\nLSha,-0.5\n", "waterID,height\nASha,-0.5\n"};
    for (size_t i = 0; i < COUNT(tables); i++) {
        write_table(&game, "TerrainArt\\Water.slk", tables[i]);
        wc3loco_terrain_sample sample;
        assert_ok(wc3loco_sample_terrain(info_of(open_map(&def)).terrain, xy(1024, 100), &sample));
        assert_near(sample.water, i == 0 ? 48 - 64 : 48 - 89.6, 0.001);
    }
}

TEST(shared_tables_and_terrain_give_the_same_world_but_yield_to_a_maps_own_table)
{
    wc3loco_map_def def = river_def();
    wc3loco_map *alone = open_map(&def);
    wc3loco_tables *tables = NULL;
    assert_ok(wc3loco_read_tables(def.game, 1, NULL, &tables, NULL));
    remove_file(&game, "Units\\UnitData.slk");
    remove_file(&game, "Units\\MiscGame.txt");
    def.tables = tables;
    def.terrain = info_of(alone).terrain;
    wc3loco_map *sharing = open_map(&def);
    assert_ptr_equal(info_of(sharing).terrain, def.terrain);
    assert_true(info_of(sharing).rules.max_speed == 410);
    assert_same_world(alone, sharing);
    write_table(&river, "Units\\UnitBalance.slk", "unitBalanceID,collision,spd\nhfoo,31,99\n");
    assert_true(unit_def_of(open_map(&def), "hfoo").gait.speed == 99);
    (void)close_maps(NULL);
    wc3loco_destroy_tables(tables);
}

TEST(a_shared_terrain_needs_no_files_but_must_fit_those_that_are_there)
{
    wc3loco_map_def def = river_def();
    wc3loco_world_info other;
    assert_ok(wc3loco_get_world_info(open_world(8, 8, NULL), &other));
    def.terrain = other.terrain;
    (void)failed_open(&def, WC3LOCO_MISMATCH);
    river.count = 0;
    assert_true(unit_def_of(open_map(&def), "hfoo").gait.speed == 270);
}

TEST(a_type_gives_its_texture_whatever_the_extension)
{
    const wc3loco_map_def def = river_def();
    write_table(&game, "Units\\UnitData.slk",
                "unitID,pathTex\nh000,pathtextures/DOOR.blp\nh001,Lost.tga\nh002,Bad\nh003,_\n");
    put_text(new_file(&river, "Bad.tga"), "This is text, and not a picture.");
    wc3loco_map *map = open_map(&def);
    wc3loco_texture texture;
    wc3loco_error error;
    assert_ok(wc3loco_get_type_texture(map, "h000", &texture, NULL));
    assert_true(texture.width == 4 && texture.height == 2 && texture.cells[7] == WC3LOCO_UNFLYABLE);
    assert_ok(wc3loco_get_type_texture(map, "LT00", &texture, NULL));
    assert_int_equal(texture.width, 32);
    assert_int_equal(wc3loco_get_type_texture(map, "h001", &texture, &error), WC3LOCO_NOT_FOUND);
    assert_string_equal(error.file, "Lost.tga");
    assert_int_equal(wc3loco_get_type_texture(map, "h002", &texture, &error), WC3LOCO_WRONG_FORMAT);
    assert_string_equal(error.file, "river/Bad.tga");
    assert_int_equal(wc3loco_get_type_texture(map, "h003", &texture, NULL), WC3LOCO_NOT_FOUND);
}

TEST(a_type_says_where_it_can_be_built)
{
    const wc3loco_map_def map_def = river_def();
    write_table(&game, "Units\\UnitUI.slk", "unitUIID,preventPlace,requirePlace\nhhou,_,blighted\n");
    wc3loco_build_def def;
    assert_ok(wc3loco_get_type_build_def(open_map(&map_def), "hhou", &def, NULL));
    assert_true(def.forbidden_by == 0 && def.required == WC3LOCO_BLIGHTED && def.obstacle.texture.width == 4);
    file_writer *changes = new_file(&river, "war3map.w3u");
    put_i32(changes, 1);
    put_i32(changes, 1);
    put_change(changes, 1, "hhou", NULL, 1);
    put_text_field(changes, "upap", "unwalkable, Unfloat,other,");
    put_i32(changes, 0);
    wc3loco_map *map = open_map(&map_def);
    assert_ok(wc3loco_get_type_build_def(map, "hhou", &def, NULL));
    assert_int_equal(def.forbidden_by, WC3LOCO_UNWALKABLE | WC3LOCO_UNSWIMMABLE);
    assert_ok(wc3loco_get_type_build_def(map, "LTg1", &def, NULL));
    assert_true(def.forbidden_by == WC3LOCO_UNBUILDABLE && def.required == 0 && def.obstacle.texture.height == 2);
    assert_int_equal(wc3loco_get_type_build_def(map, "hfoo", &def, NULL), WC3LOCO_NOT_FOUND);
}

TEST(a_name_implies_a_size_and_colours)
{
    /* Rows run from the south. A digit is the sum of 1 for red, 2 for green and 4 for blue. */
    static const char *const cases[][2] = {{"2x1default", "55"},
                                           {"1x2SimpleSolid", "55"},
                                           {"2x1UnBuildable", "44"},
                                           {"1x1Unflyable", "7"},
                                           {"1x1Cyan", "6"},
                                           {"5x5Simple", "4444444444445444444444444"},
                                           {"5x5Round", "4454444544555554454444544"},
                                           {"2x1ElevatorBlockPathDeath", "00"},
                                           {"Fence45", "00000055000005550000555000055500005550000555000055500000"
                                                       "55000000"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        texture_guess guess;
        wc3loco_cell_flags cells[64];
        assert_true(wc3loco__guess_texture(span_of(cases[i][0]), &guess));
        assert_int_equal(guess.width * guess.height, strlen(cases[i][1]));
        wc3loco__draw_guess(&guess, cells);
        for (size_t cell = 0; cases[i][1][cell]; cell++)
            assert_int_equal(cells[cell] / 2, cases[i][1][cell] - '0');
    }
    static const char *const others[] = {"", "4x4", "0x4Default", "4x513Default", "99999999999x4Default", "4x4Moat"};
    for (size_t i = 0; i < COUNT(others); i++)
        assert_false(wc3loco__guess_texture(span_of(others[i]), &(texture_guess){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_type_fills_the_whole_def_with_angles_in_radians),
        RUN(the_older_split_of_columns_gives_the_same_def),
        RUN(a_type_needs_its_exact_id_and_its_main_fields),
        RUN(a_new_type_copies_the_unchanged_stock_type_and_takes_its_skin_fields),
        RUN(a_type_that_the_map_defines_in_full_needs_no_tables_and_is_brought_into_range),
        RUN(the_maps_speed_limits_lie_over_the_games),
        RUN(the_water_table_sets_the_offset_of_its_tilesets),
        RUN(shared_tables_and_terrain_give_the_same_world_but_yield_to_a_maps_own_table),
        RUN(a_shared_terrain_needs_no_files_but_must_fit_those_that_are_there),
        RUN(a_type_gives_its_texture_whatever_the_extension),
        RUN(a_type_says_where_it_can_be_built),
        RUN(a_name_implies_a_size_and_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
