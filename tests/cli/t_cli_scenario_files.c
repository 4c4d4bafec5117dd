/* How a scenario file is read, and what is said about a bad one. */
#include <math.h>
#include <string.h>

#include "cli/command.h"

#define OPEN "{'cells': [40, 40]}"
#define UNIT "{'do': 'unit', 'name': 'a', 'at': [144, 144]},"

TEST(a_bad_document_is_refused_with_its_place)
{
    static const char *const CASES[][2] = {
        {"", "standard input, line 1"},
        {"{'map': " OPEN ",\n 'steps': [,]}", "standard input, line 2, column 12"},
        {"[]", "expected an object"},
        {"{'steps': []}", "\"map\" is missing"},
        {"{'map': " OPEN ", 'steps': [], 'steps': []}", "duplicate"},
        {"{'map': " OPEN ", 'steps': [], 'rule': {}}", "unknown key \"rule\""},
        {"{'map': 'nowhere', 'steps': []}", "nowhere"},
        {"{'map': 'm', 'files': {'m': []}, 'steps': []}", "files: \"m\" must be an object"},
        {"{'map': 'm', 'files': {'m': {'a': 'QUJD!'}}, 'steps': []}", "files: \"a\" must be the file's bytes"},
        {"{'map': 'm', 'files': {'m': {'a': 'QUJDR'}}, 'steps': []}", "files: \"a\" must be the file's bytes"},
        {"{'map': 'm', 'files': {'m': {'a': 7}}, 'steps': []}", "files: \"a\" must be the file's bytes"},
        {"{'map': 7, 'steps': []}", "map: expected a path"},
        {"{'map': {'cells': [40, 40], 'size': 1}, 'steps': []}", "map: unknown key \"size\""},
        {"{'map': {'cells': [40, 4097]}, 'steps': []}", "from 1 to 4096, not [40, 4097]"},
        {"{'map': {'cells': [40, 40], 'origin': [1048576, 0]}, 'steps': []}", "move its \"origin\""},
        {"{'map': {'cells': [9, 9], 'blocked': [[0, 0, 1, 1], [0, 0, 9, 1]]}, 'steps': []}", "map: blocked[1] must be"},
        {"{'map': {'cells': [9, 9], 'blocked': [[2, 0, 1, 1]]}, 'steps': []}", "map: blocked[0] must be"},
        {"{'map': {'cells': [9, 9], 'cliffs': [[0, 0, 1, 1]]}, 'steps': []}", "map: cliffs[0] must be"},
        {"{'map': {'cells': [9, 9], 'cliffs': [[0, 0, 1, 1, 16]]}, 'steps': []}", "a level from 0 to 15"},
        {"{'map': " OPEN ", 'rules': {'tik': 1}, 'steps': []}", "rules: unknown key \"tik\""},
        {"{'map': " OPEN ", 'rules': {'tick': 1}, 'steps': []}", "rules: \"tick\" must be from 0.001 to 0.25"},
        {"{'map': " OPEN ", 'rules': {'stop_rings': 1.5}, 'steps': []}", "\"stop_rings\" must be a whole number"},
        {"{'map': " OPEN ", 'rules': {'preset': 'real'}, 'steps': []}", "not \"real\""},
        {"{'map': " OPEN ", 'rules': {'planner': 'best'}, 'steps': []}", "not \"best\""},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_refused(run_text(CASES[i][0], "--json"), 1, CASES[i][1]);
}

TEST(a_bad_step_is_refused_with_its_place)
{
    static const char *const CASES[][2] = {
        {"{'do': 'report'}, {'do': 'dance'}", "steps[1]: unknown step \"dance\""},
        {"7", "steps[0]: a step is an object"},
        {UNIT "{'do': 'move', 'units': ['a'], 'too': [1, 1]}", "steps[1] (move): unknown key \"too\""},
        {UNIT "{'do': 'move', 'units': ['a']}", "steps[1] (move): the key \"to\" is missing"},
        {UNIT "{'do': 'move', 'units': 'a', 'to': [1, 1]}", "\"units\" must be a list"},
        {UNIT "{'do': 'move', 'units': ['b'], 'to': [1, 1]}", "steps[1] (move): nothing is named \"b\""},
        {UNIT "{'do': 'move', 'units': ['a', 'a'], 'to': [1, 1]}", "\"a\" is listed twice"},
        {UNIT "{'do': 'follow', 'units': ['a'], 'target': 'a'}", "its own \"target\""},
        {UNIT "{'do': 'unit', 'name': 'a', 'at': [9, 9]}", "the name \"a\" is taken"},
        {UNIT "{'do': 'remove', 'name': 'a'}, {'do': 'stop', 'units': ['a']}", "\"a\" is no longer in the world"},
        {UNIT "{'do': 'set', 'unit': 'a', 'move': 'none'}, {'do': 'move', 'units': ['a'], 'to': [1, 1]}",
         "\"a\" has the movement type none"},
        {UNIT "{'do': 'kill', 'name': 'a'}", "use \"remove\""},
        {UNIT "{'do': 'elevator', 'name': 'a', 'level': 2}", "not an elevator"},
        {"{'do': 'unit', 'name': 'a', 'at': [1e9, 0]}", "\"at\" must be a point"},
        {"{'do': 'unit', 'name': 'a', 'at': [9, 9], 'speed': '300'}", "from 0 to 1048576, not \"300\""},
        {"{'do': 'unit', 'name': 'a', 'at': [9, 9], 'move': 'swim'}", "not \"swim\""},
        {"{'do': 'unit', 'name': 'a', 'at': [9, 9], 'type': 'hfoo'}", "no unit type \"hfoo\""},
        {"{'do': 'unit', 'name': 'a', 'at': [9, 9], 'count': 5000}", "from 1 to 4096"},
        {"{'do': 'unit', 'name': 'a\\u001b[2J', 'at': [9, 9]}", "no control characters"},
        {"{'do': 'obstacle', 'name': 'o', 'at': [9, 9]}", "exactly one of cells, texture, type"},
        {"{'do': 'obstacle', 'name': 'o', 'at': [9, 9], 'cells': [513, 1]}", "at most 512"},
        {"{'do': 'obstacle', 'name': 'o', 'at': [9, 9], 'texture': 'data/demo.json'}", "data/demo.json"},
        {"{'do': 'obstacle', 'name': 'o', 'at': [9, 9], 'cells': [1, 1]}, {'do': 'stop', 'units': ['o']}",
         "not a unit"},
        {"{'do': 'wait', 'seconds': 1, 'ticks': 1}", "exactly one of seconds, ticks"},
        {"{'do': 'wait', 'seconds': 1000000}", "at most 16777216 ticks"},
        {"{'do': 'load', 'file': 'none.snap'}", "none.snap: cannot open"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_refused(try_play(OPEN, CASES[i][0], "--json"), 1, CASES[i][1]);
}

TEST(a_message_never_repeats_a_control_character)
{
    assert_refused(try_play(OPEN, "{'do': 'x\\u001b[2J'}", ""), 1, "\"x?[2J\"");
}

TEST(a_file_saved_on_windows_reads_the_same)
{
    const outcome *result =
        run_text("\xEF\xBB\xBF{\r\n\t'steps': [{'at': [144.0, 1.44e2], 'name': 'loup-\xC3\xA9', 'do': 'unit',"
                 " 'comment': 'any order'}, {'do': 'Report'}],\r\n\t'map': 'data\\\\demo', 'bare': true\r\n}\r\n",
                 "--json");
    assert_point(point_at(result->lines, "0/units/loup-\xC3\xA9"), 144, 144);

    spill("wide.json", "\xFF\xFE{\0}\0", 6);
    assert_refused(run_program("wc3loco", "run wide.json", NULL), 1, "save the scenario as UTF-8");
}

TEST(without_json_a_scenario_that_never_reports_prints_its_end)
{
    const char *steps = UNIT "{'do': 'move', 'units': ['a'], 'to': [400, 144]}, {'do': 'wait', 'ticks': 100}";
    const outcome *result = try_play(OPEN, steps, "");
    assert_contains(result->out, "tick 100, 3.00 s");
    assert_contains(result->out, "400.0     144.0  ground");
    assert_contains(result->out, ": a arrived\n");
    assert_int_equal(size_at(play(OPEN, steps), ""), 0);
}

TEST(a_map_is_not_taken_for_a_scenario)
{
    spill("old.w3m", "HM3W\0\0\0\0", 8);
    assert_refused(run_program("wc3loco", "run old.w3m", NULL), 1, "old.w3m: this is a map");
    spill("new.w3x", "MPQ\x1A \0\0\0", 8);
    assert_refused(run_program("wc3loco", "run new.w3x", NULL), 1, "new.w3x: this is a map");
}

/* The text is "[Misc]\nMaxUnitSpeed=200\n". */
TEST(a_scenario_can_carry_its_game_data)
{
    const json_t *reports = play(OPEN ", 'rules': {'preset': 'retail'}, 'game': ['data'], 'files': {'data': "
                                      "{'units/MISCGAME.txt': 'W01pc2NdCk1heFVuaXRT\\ncGVlZD0yMDAK'}}",
                                 UNIT "{'do': 'move', 'units': ['a'], 'to': [1200, 144]},"
                                      "{'do': 'wait', 'ticks': 100}, {'do': 'report'}");
    assert_true(fabs(number_at(reports, "0/units/a/x") - (144 + 200 * 3)) < 20);
}

TEST(a_point_off_the_map_is_warned_of)
{
    const outcome *result = try_play(OPEN,
                                     UNIT "{'do': 'move', 'units': ['a'], 'to': [5000, 144]},"
                                          "{'do': 'obstacle', 'name': 'o', 'at': [-640, 0], 'cells': [2, 2]}",
                                     "--json");
    assert_int_equal(result->status, 0);
    assert_contains(result->err, "steps[1] (move): 5000,144 is off the map, which runs from 0,0 to 1280,1280");
    assert_contains(result->err, "steps[2] (obstacle): -640,0 is off the map");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_bad_document_is_refused_with_its_place),
        RUN(a_bad_step_is_refused_with_its_place),
        RUN(a_message_never_repeats_a_control_character),
        RUN(a_file_saved_on_windows_reads_the_same),
        RUN(without_json_a_scenario_that_never_reports_prints_its_end),
        RUN(a_map_is_not_taken_for_a_scenario),
        RUN(a_scenario_can_carry_its_game_data),
        RUN(a_point_off_the_map_is_warned_of),
    };
    enter_scratch("scenario_files");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
