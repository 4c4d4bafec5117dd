/* Exit statuses and messages for a bad command line or a bad map. */
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/command.h"

static const outcome *call(const char *arguments)
{
    return run_program("wc3loco", arguments, NULL);
}

TEST(help_and_version_are_answers)
{
    const outcome *result = call("--version");
    assert_int_equal(result->status, 0);
    assert_string_equal(result->out, "wc3loco " WC3LOCO_VERSION "\n");

    result = call("path --help");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "--from X,Y --to X,Y");
    assert_contains(result->out, "--game DIR_OR_MPQ");

    result = call("help path");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "--from X,Y --to X,Y");
}

TEST(bad_usage_exits_with_2_and_names_the_fault)
{
    static const char *const CASES[][2] = {
        {"", "no command"},
        {"fly data/demo", "unknown command \"fly\""},
        {"info", "wc3loco info MAP"},
        {"info data/demo --colour", "--colour"},
        {"info data/demo extra", "\"extra\" is one argument too many"},
        {"info data/demo --at 1,1", "info does not take --at"},
        {"info data/demo --rules real", "\"real\" for --rules"},
        {"probe data/demo", "needs --at"},
        {"probe data/demo --at", "--at"},
        {"probe data/demo --at 100", "\"100\" for --at"},
        {"probe data/demo --at 1,2,3", "\"1,2,3\" for --at"},
        {"probe data/demo --at nan,0", "\"nan,0\" for --at"},
        {"probe data/demo --at 1e30,0", "\"1e30,0\" for --at"},
        {"probe data/demo --at 1,1 --move walk", "\"walk\" for --move"},
        {"probe data/demo --at 1,1 --collision -1", "\"-1\" for --collision"},
        {"path data/demo --from 1,1", "needs --to"},
        {"jump data/demo --at 1,1 --images 2", "needs --mirror"},
        {"jump data/demo --at 1,1 --mirror 0 --images 10", "\"10\" for --images"},
        {"jump data/demo --at 1,1 --mirror 0 --build 4", "not both"},
        {"render data/demo", "needs --png"},
        {"render data/demo --png a.png --region 9,9,0,0", "for --region"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_refused(call(CASES[i][0]), 2, CASES[i][1]);
}

TEST(bad_input_exits_with_1_and_names_the_file)
{
    static const char *const CASES[][2] = {
        {"info nowhere.w3x", "nowhere.w3x"},
        {"info data/demo.json", "data/demo.json"},
        {"info data/demo --game no-tables", "wc3loco: no-tables: no such file or folder; game data is"},
        {"probe data/demo --at 1,1 --unit hgry", "no unit type \"hgry\""},
        {"render data/demo --png no-folder/a.png --region 0,0,32,32", "no-folder/a.png: cannot write"},
        {"render data/demo --png a.png --region -900,0,-100,32", "--region lies off the map"},
        {"run nowhere.json", "nowhere.json: cannot open"},
        {"run data", "data: cannot read"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_refused(call(CASES[i][0]), 1, CASES[i][1]);
}

TEST(a_cut_off_terrain_file_is_named)
{
    size_t size = 0;
    char *bytes = slurp("data/demo/war3map.wpm", &size);
    mkdir("cut", 0777);
    spill("cut/war3map.wpm", bytes, size);
    free(bytes);
    bytes = slurp("data/demo/war3map.w3e", &size);
    spill("cut/war3map.w3e", bytes, size / 2);
    free(bytes);
    assert_refused(call("info cut"), 1, "war3map.w3e");
}

TEST(options_may_come_first_and_points_may_be_negative)
{
    const outcome *result = call("--json --at -16,-48.5 probe --move FLY data/demo");
    assert_int_equal(result->status, 0);
    assert_point(point_at(result->lines, "0"), -16, -48.5);
    assert_false(flag_at(result->lines, "0/fits"));
    assert_contains(result->err, "off the map, which runs from 0,0 to 3584,2304");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(help_and_version_are_answers),
        RUN(bad_usage_exits_with_2_and_names_the_fault),
        RUN(bad_input_exits_with_1_and_names_the_file),
        RUN(a_cut_off_terrain_file_is_named),
        RUN(options_may_come_first_and_points_may_be_negative),
    };
    enter_scratch("usage");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
