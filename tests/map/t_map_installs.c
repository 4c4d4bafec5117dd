/* Installs of the game, their data sets, campaigns, and what is recognised but not read. */
#include <stdio.h>
#include <string.h>

#include "river_map.h"
#include "scratch.h"
#include "support/current_files.h"

static file_set other;

static void write_speed(file_set *set, const char *name, int speed)
{
    char rows[64];
    (void)snprintf(rows, sizeof rows, "unitBalanceID,collision,spd\nhfoo,31,%d\n", speed);
    write_table(set, name, rows);
}

/* With the tables read by the map, and with shared ones. */
static float footman_speed(wc3loco_map_def def, const char *first, const char *second)
{
    const wc3loco_source sources[] = {wc3loco_path_source(first), wc3loco_path_source(second ? second : first)};
    def.game = sources;
    def.game_count = COUNT(sources);
    const float speed = unit_def_of(open_map(&def), "hfoo").gait.speed;
    wc3loco_tables *tables = NULL;
    assert_ok(wc3loco_read_tables(sources, COUNT(sources), NULL, &tables, NULL));
    def.tables = tables;
    assert_near(unit_def_of(open_map(&def), "hfoo").gait.speed, speed, 0);
    (void)close_maps(NULL);
    wc3loco_destroy_tables(tables);
    return speed;
}

static void ask_for_custom_tables(void)
{
    (void)put_w3i(new_file(&river, "war3map.w3i"), (written_info){.version = 25, .data_set = 1});
}

TEST(a_classic_install_is_searched_in_the_order_of_the_game)
{
    const wc3loco_map_def def = river_def();
    save_file("classic", "readme.txt", (wc3loco_bytes){(const uint8_t *)"", 0});
    save_archive("classic/war3.mpq", &game);
    assert_near(footman_speed(def, "classic", NULL), 270, 0);
    static const char *const later[] = {"classic/War3Local.mpq", "classic/WAR3X.MPQ", "classic/War3xlocal.mpq",
                                        "classic/War3Patch.mpq"};
    for (int i = 0; i < (int)COUNT(later); i++) {
        other.count = 0;
        write_speed(&other, "Units\\UnitBalance.slk", 300 + i);
        if (i == 1)
            write_speed(&other, "Custom_V1\\Units\\UnitBalance.slk", 222);
        save_archive(later[i], &other);
        assert_near(footman_speed(def, "classic", NULL), 300 + i, 0);
    }
    ask_for_custom_tables();
    assert_near(footman_speed(def, "classic", NULL), 222, 0);
}

TEST(an_unpacked_install_gives_a_map_its_data_set_unless_an_earlier_source_has_the_table)
{
    const wc3loco_map_def def = river_def();
    save_folder("plain", &game, AS_IS);
    write_speed(&game, "_balance\\custom_v1.w3mod\\units\\unitbalance.slk", 250);
    write_speed(&game, "_balance\\melee_v0.w3mod\\units\\unitbalance.slk", 200);
    save_folder("today/war3.w3mod", &game, AS_IS);
    assert_near(footman_speed(def, "today", NULL), 270, 0);
    ask_for_custom_tables();
    assert_near(footman_speed(def, "today", "plain"), 250, 0);
    assert_near(footman_speed(def, "today/war3.w3mod", NULL), 250, 0);
    assert_near(footman_speed(def, "plain", "today"), 270, 0);
    write_speed(&river, "Units\\UnitBalance.slk", 111);
    assert_near(footman_speed(def, "today", NULL), 111, 0);
}

TEST(fields_that_moved_to_text_profiles_are_found_there_or_noted)
{
    const wc3loco_map_def def = river_def();
    write_table(&game, "Units\\UnitWeapons.slk", "anyName,sortWeap\nhgry,a1\n");
    write_table(&game, "Units\\UnitUI.slk", "unitUIID,selZ\nhgry,230\n");
    (void)new_file(&game, "Units\\UnitSkin.txt");
    assert_true(is_noted(open_map(&def), "UnitWeaponsFunc.txt") && is_noted(open_map(&def), "UnitSkin.txt"));
    put_text(new_file(&game, "Units\\UnitSkin.txt"), "[hgry]\nmodelScale:hd=1\nmodelScale:sd=1.25\nselZ=1\n");
    put_text(new_file(&game, "Units\\UnitWeaponsSkin.txt"), "[hgry]\nimpactZ=20\n");
    put_text(new_file(&game, "Units\\UnitWeaponsFunc.txt"), "[hgry]\nlaunchY=-17\n");
    const wc3loco_map *map = open_map(&def);
    const wc3loco_model model = unit_def_of(map, "hgry").model;
    assert_true(model.scale == 1.25f && model.impact_z == 20 && model.launch.y == -17 && model.selection_z == 230);
    assert_int_equal(report_of(map).note_count, 0);
}

TEST(a_packed_install_and_a_w3x2lni_project_get_advice_of_their_own)
{
    wc3loco_map_def def = river_def();
    const wc3loco_bytes some = {(const uint8_t *)"x", 1};
    save_file("casc", ".build.info", some);
    save_file("casc", "Data\\data\\data.000", some);
    const wc3loco_source packed[] = {wc3loco_path_source("casc"), wc3loco_path_source("casc/Data/data")};
    wc3loco_error error;
    for (size_t i = 0; i < COUNT(packed); i++) {
        def.game = &packed[i];
        const wc3loco_map *map = open_map(&def);
        assert_true(is_noted(map, "unpack its war3.w3mod") && !is_noted(map, "MPQ"));
        assert_int_equal(wc3loco_read_tables(&packed[i], 1, NULL, &(wc3loco_tables *){0}, &error), WC3LOCO_NOT_FOUND);
        assert_non_null(strstr(error.cause, "CASC"));
    }
    save_folder("casc/war3.w3mod", &game, AS_IS);
    def.game = packed;
    assert_int_equal(report_of(open_map(&def)).note_count, 0);

    save_folder("project/map", &river, AS_IS);
    def = wc3loco_default_map_def("project");
    assert_non_null(strstr(failed_open(&def, WC3LOCO_NOT_FOUND).cause, "w3x2lni"));
}

TEST(a_path_is_a_file_name_whatever_it_holds)
{
    wc3loco_map_def def = river_def();
    wc3loco_map *expected = open_map(&def);
    save_archive("a.w3m", &game); /* What "map:a.w3m" would be as a prefix and a name. */
    static const char *const names[] = {"map:a.w3m", "file:a.w3m", "flat-file:a.w3m", "a.w3m*b.w3m"};
    for (size_t i = 0; i < COUNT(names); i++) {
        save_archive("made.w3m", &river);
        assert_int_equal(rename("made.w3m", names[i]), 0);
        def.map = wc3loco_path_source(names[i]);
        assert_same_world(open_map(&def), expected);
    }
}

static void write_unit_changes(file_writer *file, const char *field, float value, const char *new_type)
{
    put_i32(file, 2);
    put_i32(file, new_type ? 1 : 2);
    put_change(file, 2, "hfoo", NULL, 2);
    put_real_field(file, field, value);
    put_real_field(file, "ucol", value);
    if (new_type)
        put_i32(file, 1);
    put_change(file, 2, new_type ? "hgry" : "h000", new_type, 1);
    put_real_field(file, field, value);
    if (!new_type)
        put_i32(file, 0);
}

static wc3loco_map_def campaign_def(const char *path)
{
    wc3loco_map_def def = river_def();
    other.count = 0;
    put_w3f(new_file(&other, "war3campaign.w3f"), 1);
    write_unit_changes(new_file(&other, "war3campaign.w3u"), "umvs", 333, "h000");
    write_unit_changes(new_file(&river, "war3map.w3u"), "umvh", 44, NULL);
    put_text(new_file(&other, "war3campaignMisc.txt"), "[Misc]\nMaxUnitSpeed=522\n");
    put_tga_drawing(new_file(&other, "PathTextures\\Door.tga"), 3, "###");
    (void)remove("inner.w3x");
    save_archive("inner.w3x", &river);
    *new_file(&other, "Two.w3x") = read_file("inner.w3x");
    save_archive(path, &other);
    def.campaign = wc3loco_path_source(path);
    return def;
}

TEST(a_map_in_a_campaign_has_its_own_changes_over_those_of_the_campaign)
{
    wc3loco_map_def def = campaign_def("story.w3n");
    wc3loco_map *served = open_map(&def);
    def.map = wc3loco_path_source("two.w3x");
    wc3loco_map *map = open_map(&def);
    assert_same_world(map, served);
    const wc3loco_unit_def footman = unit_def_of(map, "hfoo");
    assert_true(footman.gait.speed == 333 && footman.fly_height == 44 && footman.body.collision_size == 44);
    const wc3loco_unit_def made = unit_def_of(map, "h000");
    assert_true(made.gait.speed == 333 && made.fly_height == 44 && made.body.move_type == WC3LOCO_MOVE_FLY);
    wc3loco_texture door;
    assert_ok(wc3loco_get_type_texture(map, "LTg1", &door, NULL));
    assert_true(door.width == 3 && info_of(map).rules.max_speed == 522);
}

TEST(a_campaign_lists_its_maps_and_so_does_each_failure_to_name_one)
{
    wc3loco_map_def def = campaign_def("listed.w3n");
    wc3loco_campaign_map maps[2] = {{""}};
    size_t count = 0;
    assert_int_equal(wc3loco_list_campaign_maps(&def.campaign, NULL, maps, 1, &count, NULL), WC3LOCO_BUFFER_TOO_SMALL);
    assert_true(count == 2 && maps[0].name[0] == '\0');
    assert_ok(wc3loco_list_campaign_maps(&def.campaign, NULL, maps, 2, &count, NULL));
    assert_string_equal(maps[0].name, "One.w3x");
    assert_int_equal(wc3loco_list_campaign_maps(&def.map, NULL, maps, 2, &count, NULL), WC3LOCO_NOT_FOUND);
    assert_int_equal(wc3loco_list_campaign_maps(NULL, NULL, maps, 2, &count, NULL), WC3LOCO_INVALID_ARGUMENT);
    def.map = wc3loco_path_source("Three.w3x");
    assert_non_null(strstr(failed_open(&def, WC3LOCO_NOT_FOUND).cause, "One.w3x, Two.w3x"));
    def.map = wc3loco_path_source("war3campaign.w3u");
    assert_string_equal(failed_open(&def, WC3LOCO_WRONG_FORMAT).file, "listed.w3n/war3campaign.w3u");
    def = wc3loco_default_map_def("listed.w3n");
    assert_non_null(strstr(failed_open(&def, WC3LOCO_NOT_FOUND).cause, "One.w3x, Two.w3x"));
}

TEST(opening_a_map_in_a_campaign_leaks_nothing)
{
    wc3loco_map_def def = campaign_def("starved.w3n");
    def.map = wc3loco_path_source("Two.w3x");
    assert_no_leak_on_failure(def);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_classic_install_is_searched_in_the_order_of_the_game),
        RUN(an_unpacked_install_gives_a_map_its_data_set_unless_an_earlier_source_has_the_table),
        RUN(fields_that_moved_to_text_profiles_are_found_there_or_noted),
        RUN(a_packed_install_and_a_w3x2lni_project_get_advice_of_their_own),
        RUN(a_path_is_a_file_name_whatever_it_holds),
        RUN(a_map_in_a_campaign_has_its_own_changes_over_those_of_the_campaign),
        RUN(a_campaign_lists_its_maps_and_so_does_each_failure_to_name_one),
        RUN(opening_a_map_in_a_campaign_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
