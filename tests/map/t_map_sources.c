/* Folders, archives and the host's function as the sources of a map. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "river_map.h"
#include "scratch.h"

static wc3loco_map *open_paths(const char *map, const char *game_data)
{
    const wc3loco_source source = wc3loco_path_source(game_data);
    wc3loco_map_def def = wc3loco_default_map_def(map);
    def.game = &source;
    def.game_count = 1;
    return open_map(&def);
}

static wc3loco_error failed_path(const char *path, wc3loco_status status)
{
    const wc3loco_map_def def = wc3loco_default_map_def(path);
    return failed_open(&def, status);
}

TEST(every_kind_of_source_gives_the_same_world)
{
    const wc3loco_map_def def = river_def();
    wc3loco_map *expected = open_map(&def);
    save_folder("map", &river, AS_IS);
    save_folder("LOUD MAP", &river, UPPER_CASE);
    save_folder("game", &game, AS_IS);
    save_folder("LOUD GAME", &game, UPPER_CASE);
    save_folder("flat game", &game, FLAT);
    save_file(".", "headed.w3x", (wc3loco_bytes){(uint8_t[512]){'H', 'M', '3', 'W'}, 512});
    save_archive("headed.w3x", &river);
    save_archive("plain.w3m", &river);
    save_archive("game.mpq", &game);
    assert_same_world(open_paths("map", "game/"), expected);
    assert_same_world(open_paths("LOUD MAP", "LOUD GAME"), expected);
    assert_same_world(open_paths("headed.w3x", "flat game"), expected);
    assert_same_world(open_paths("plain.w3m", "game.mpq"), expected);
}

static int32_t width_of(wc3loco_map *map, const char *type)
{
    wc3loco_texture texture = {0};
    const wc3loco_status status = wc3loco_get_type_texture(map, type, &texture, NULL);
    assert_true(status == WC3LOCO_OK || status == WC3LOCO_NOT_FOUND);
    return texture.width;
}

TEST(the_map_comes_first_and_then_each_game_source_in_order)
{
    wc3loco_map_def def = river_def();
    put_tga_drawing(new_file(&river, "PathTextures\\Door.tga"), 1, "#");
    file_writer picture = {0};
    put_tga_drawing(&picture, 2, "##");
    save_file("patch", "door.tga", written(&picture));
    save_file("patch", "lift.tga", written(&picture));
    const wc3loco_source sources[] = {wc3loco_path_source("patch"), def.game[0]};
    def.game = sources;
    def.game_count = COUNT(sources);
    wc3loco_map *map = open_map(&def);
    assert_int_equal(width_of(map, "LTg1"), 1);
    assert_int_equal(width_of(map, "DTrx"), 2);
    assert_int_equal(width_of(map, "LT00"), 32);
}

TEST(a_name_in_a_map_never_leads_out_of_its_sources)
{
    (void)river_def();
    char folder[100];
    char rows[400];
    assert_non_null(getcwd(folder, sizeof folder));
    (void)snprintf(rows, sizeof rows,
                   "unitID,pathTex\nh000,..\\Secret.tga\nh001,Units/../../Secret\nh002,%s/Secret.tga\nh003,.//In.tga\n",
                   folder);
    write_table(&river, "Units\\UnitData.slk", rows);
    put_tga_drawing(new_file(&river, "In.tga"), 3, "###");
    save_folder("jail", &river, AS_IS);
    save_file(".", "Secret.tga", written(file_in(&river, "In.tga")));
    wc3loco_map *map = open_paths("jail", "jail");
    assert_int_equal(width_of(map, "h000") + width_of(map, "h001") + width_of(map, "h002"), 0);
    assert_int_equal(width_of(map, "h003"), 3);
}

TEST(a_path_that_is_no_map_says_why)
{
    (void)river_def();
    assert_string_equal(failed_path("nowhere", WC3LOCO_NOT_FOUND).file, "nowhere");
    save_file("half", "war3map.w3e", written(file_in(&river, "war3map.w3e")));
    assert_non_null(strstr(failed_path("half", WC3LOCO_NOT_FOUND).cause, "war3map.wpm"));
    assert_non_null(strstr(failed_path("half/war3map.w3e", WC3LOCO_WRONG_FORMAT).cause, "archive"));
    assert_int_equal(mkfifo("half/war3map.wpm", 0600), 0);
    assert_string_equal(failed_path("half", WC3LOCO_UNREADABLE).file, "half/war3map.wpm");
    assert_int_equal(truncate("half/war3map.w3e", WC3LOCO_MAX_FILE_BYTES + 1), 0);
    assert_string_equal(failed_path("half", WC3LOCO_LIMIT_EXCEEDED).file, "half/war3map.w3e");
}

TEST(a_cut_off_archive_is_refused)
{
    (void)river_def();
    save_archive("cut.w3x", &river);
    for (size_t size = read_file("cut.w3x").size - 1; size >= 8; size -= 7) {
        assert_int_equal(truncate("cut.w3x", (off_t)size), 0);
        assert_string_equal(failed_path("cut.w3x", WC3LOCO_TRUNCATED).file, "cut.w3x");
    }
}

TEST(an_archive_header_is_checked_but_may_state_a_false_size)
{
    (void)river_def();
    save_archive("whole.w3x", &river);
    const struct {
        size_t offset;
        int32_t value;
        wc3loco_status status;
    } cases[] = {{4, 0x504F7856, WC3LOCO_OK},
                 {8, INT32_MAX, WC3LOCO_OK},
                 {12, 23 << 16, WC3LOCO_DAMAGED},
                 {24, 1 << 27, WC3LOCO_LIMIT_EXCEEDED},
                 {28, INT32_MAX, WC3LOCO_LIMIT_EXCEEDED}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        file_writer file = read_file("whole.w3x");
        patch_i32(&file, cases[i].offset, cases[i].value);
        save_file(".", "changed.w3x", written(&file));
        const wc3loco_map_def def = wc3loco_default_map_def("changed.w3x");
        if (cases[i].status == WC3LOCO_OK)
            assert_int_equal(report_of(open_map(&def)).doodad_records, 6);
        else
            assert_int_equal(failed_open(&def, cases[i].status).offset, 0);
    }
}

TEST(a_cut_off_file_that_a_map_needs_fails_the_load_under_its_own_name)
{
    const wc3loco_map_def def = river_def();
    remove_file(&game, "Units\\MiscGame.txt");
    remove_file(&river, "war3mapUnits.doo");
    file_set *const sets[] = {&river, &game, NULL};
    for (size_t s = 0; sets[s]; s++) {
        for (size_t i = 0; i < sets[s]->count; i++) {
            sets[s]->files[i].size -= 3;
            const wc3loco_error error = failed_open(&def, WC3LOCO_TRUNCATED);
            const char *slash = strrchr(sets[s]->names[i], '\\');
            assert_string_equal(strrchr(error.file, '/') + 1, slash ? slash + 1 : sets[s]->names[i]);
            assert_true(error.offset > 0 || error.line > 0);
            sets[s]->files[i].size += 3;
        }
    }
}

static wc3loco_status refuse_to_read(void *user_data, const char *name, wc3loco_bytes *bytes)
{
    (void)user_data;
    (void)name;
    (void)bytes;
    return WC3LOCO_UNREADABLE;
}

TEST(bad_defs_and_a_failing_host_function_are_reported)
{
    const wc3loco_map_def good = river_def();
    wc3loco_map_def bad[] = {wc3loco_default_map_def(NULL), good, good};
    bad[1].game = NULL;
    bad[2].rules.tick = NAN;
    for (size_t i = 0; i < COUNT(bad); i++)
        (void)failed_open(&bad[i], WC3LOCO_INVALID_ARGUMENT);
    (void)failed_open(NULL, WC3LOCO_INVALID_ARGUMENT);
    bad[0].map.read = refuse_to_read;
    (void)failed_open(&bad[0], WC3LOCO_UNREADABLE);
    wc3loco_tables *tables = NULL;
    assert_int_equal(wc3loco_read_tables(&good.map, 1, NULL, &tables, NULL), WC3LOCO_NOT_FOUND);
    assert_int_equal(wc3loco_read_tables(NULL, 1, NULL, &tables, NULL), WC3LOCO_INVALID_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_kind_of_source_gives_the_same_world),
        RUN(the_map_comes_first_and_then_each_game_source_in_order),
        RUN(a_name_in_a_map_never_leads_out_of_its_sources),
        RUN(a_path_that_is_no_map_says_why),
        RUN(a_cut_off_archive_is_refused),
        RUN(an_archive_header_is_checked_but_may_state_a_false_size),
        RUN(a_cut_off_file_that_a_map_needs_fails_the_load_under_its_own_name),
        RUN(bad_defs_and_a_failing_host_function_are_reported),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
