/* The steps that ask questions, and those for gates, sensors, hidden units and order options. */
#include <stdio.h>
#include <string.h>

#include "cli/command.h"

#define OPEN "{'cells': [40, 40]}"
#define WALLED "{'cells': [40, 40], 'blocked': [[10, 0, 11, 39]]}"
#define LANE "{'cells': [40, 4]}"

/* It faces east, and covers 9 world units a tick. */
#define RUNNER "{'do': 'unit', 'name': 'a', 'at': [144, 80], 'speed': 300},"
#define RUN_EAST "{'do': 'move', 'units': ['a'], 'to': [1104, 80]},"
#define REPORT "{'do': 'report'}"
#define SETTLE "{'do': 'wait', 'seconds': 30, 'until_idle': true}, " REPORT

static void assert_names(const json_t *lines, const char *path, const char *expected)
{
    char names[256] = "";
    for (size_t i = 0; i < size_at(lines, path); i++)
        (void)snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", i ? " " : "",
                       json_string_value(json_array_get(value_at(lines, path), i)));
    assert_string_equal(names, expected);
}

TEST(find_lists_units_by_their_centres_and_obstacles_by_their_blocking_cells)
{
    const json_t *lines = play(OPEN, RUNNER "{'do': 'unit', 'name': 'b', 'at': [444, 80], 'owner': 3},"
                                            "{'do': 'obstacle', 'name': 'farm', 'at': [192, 448], 'cells': [4, 4]},"
                                            "{'do': 'find', 'at': [144, 80], 'radius': 299},"
                                            "{'do': 'find', 'at': [144, 80], 'radius': 304},"
                                            "{'do': 'find', 'area': [0, 0, 430, 383], 'by_body': true, 'owners': [3]},"
                                            "{'do': 'kill', 'name': 'farm'},"
                                            "{'do': 'set', 'unit': 'a', 'hidden': true},"
                                            "{'do': 'find', 'area': [0, 0, 1280, 1280]}");
    static const char *const EXPECTED[][2] = {{"0/units", "a"}, {"0/obstacles", ""},     {"1/units", "a b"},
                                              {"2/units", "b"}, {"1/obstacles", "farm"}, {"2/obstacles", ""},
                                              {"3/units", "b"}, {"3/obstacles", ""}};
    for (size_t i = 0; i < COUNT(EXPECTED); i++)
        assert_names(lines, EXPECTED[i][0], EXPECTED[i][1]);
}

TEST(questions_come_in_order_among_the_reports_and_change_no_hash)
{
    const json_t *lines =
        play(LANE, RUNNER "{'do': 'obstacle', 'name': 'far', 'at': [896, 64], 'cells': [4, 4], 'break_cost': 0}," REPORT
                          ",{'do': 'would_block', 'at': [512, 32], 'cells': [2, 2], 'from': [80, 80], 'to': [700, 80]},"
                          "{'do': 'would_block', 'at': [512, 32], 'cells': [2, 2], 'from': [80, 80], 'to': [700, 80],"
                          " 'collision': 32},"
                          "{'do': 'breach', 'unit': 'a', 'to': [1104, 80]},"
                          "{'do': 'site', 'at': [900, 70], 'cells': [4, 4]},"
                          "{'do': 'site', 'at': [890, 80], 'cells': [1, 1], 'item': true, 'rings': 8},"
                          "{'do': 'site', 'at': [130, 70], 'cells': [4, 4], 'builder': 'a'}," REPORT);
    assert_false(flag_at(lines, "1/blocks"));
    assert_true(flag_at(lines, "2/blocks"));
    assert_names(lines, "3/obstacles", "far");
    assert_near(number_at(lines, "3/cost"), 960, 0.01);
    assert_string_equal(text_at(lines, "4/blocker"), "far");
    assert_point(point_at(lines, "5/at"), 816, 80);
    assert_point(point_at(lines, "6/landing"), 240, 48);
    assert_string_equal(text_at(lines, "7/hash"), text_at(lines, "0/hash"));
}

TEST(a_breach_names_its_obstacles_in_order_and_spares_those_without_a_cost)
{
    const json_t *lines =
        play(LANE,
             RUNNER "{'do': 'obstacle', 'name': 'far', 'at': [896, 64], 'cells': [4, 4]},"
                    "{'do': 'build', 'name': 'near', 'at': [512, 64], 'cells': [4, 4], 'break_cost': 250},"
                    "{'do': 'breach', 'unit': 'a', 'to': [1104, 80]},"
                    "{'do': 'break_cost', 'name': 'far', 'cost': 50},"
                    "{'do': 'save', 'file': 'costs'}, {'do': 'remove', 'name': 'far'}, {'do': 'load', 'file': 'costs'},"
                    "{'do': 'breach', 'unit': 'a', 'to': [1104, 80]}");
    assert_false(flag_at(lines, "0/reached"));
    assert_true(flag_at(lines, "1/reached"));
    assert_names(lines, "1/obstacles", "near far");
    assert_near(number_at(lines, "1/length"), 960, 0.01);
    assert_near(number_at(lines, "1/cost"), 1260, 0.01);
}

TEST(a_sensor_reports_a_runner_and_keeps_its_name_through_a_snapshot)
{
    const json_t *lines = play(LANE, RUNNER "{'do': 'sensor', 'name': 'line', 'area': [600, 0, 601, 128]},"
                                            "{'do': 'save', 'file': 'wire'}, {'do': 'remove', 'name': 'line'},"
                                            "{'do': 'load', 'file': 'wire'}," RUN_EAST SETTLE "," REPORT);
    assert_int_equal(size_at(lines, "0/crossings"), 2);
    assert_string_equal(text_at(lines, "0/crossings/0/sensor"), "line");
    assert_string_equal(text_at(lines, "0/crossings/0/unit"), "a");
    assert_true(flag_at(lines, "0/crossings/0/entered"));
    assert_false(flag_at(lines, "0/crossings/1/entered"));
    assert_near(number_at(lines, "0/crossings/1/tick"), (600 - 144) / 9.0, 2);
    assert_int_equal(size_at(lines, "1/crossings"), 0);
}

#define GATE "{'do': 'gate', 'name': 'g', 'area': [192, 0, 256, 128], 'to': [1008, 80]},"
#define ASK_WAY "{'do': 'breach', 'unit': 'a', 'to': [1104, 80]}"

TEST(a_gate_can_be_killed_revived_and_removed)
{
    const json_t *lines = play(WALLED, RUNNER GATE ASK_WAY ", {'do': 'kill', 'name': 'g'}," ASK_WAY
                                                           ", {'do': 'revive', 'name': 'g'}," ASK_WAY
                                                           ", {'do': 'remove', 'name': 'g'}," ASK_WAY);
    assert_near(number_at(lines, "0/length"), 64 + 96, 0.01);
    assert_false(flag_at(lines, "1/reached"));
    assert_true(flag_at(lines, "2/reached"));
    assert_false(flag_at(lines, "3/reached"));
}

TEST(terrain_changes_the_cells_that_its_area_reaches_into)
{
    const json_t *lines =
        play(WALLED, RUNNER "{'do': 'terrain', 'area': [320, 64, 384, 96], 'walkable': true}," ASK_WAY
                            ",{'do': 'terrain', 'area': [350, 63, 353, 65], 'walkable': true}," ASK_WAY
                            ",{'do': 'terrain', 'area': [330, 70, 330, 70], 'walkable': false}," ASK_WAY);
    assert_false(flag_at(lines, "0/reached"));
    assert_true(flag_at(lines, "1/reached"));
    assert_false(flag_at(lines, "2/reached"));
}

TEST(a_report_tells_the_activity_and_on_request_the_route)
{
    const json_t *lines =
        play(LANE, RUNNER REPORT "," RUN_EAST "{'do': 'wait', 'ticks': 9}, {'do': 'report', 'routes': true}");
    assert_string_equal(text_at(lines, "0/units/a/activity"), "idle");
    assert_null(json_object_get(value_at(lines, "0/units/a"), "route"));
    assert_string_equal(text_at(lines, "1/units/a/activity"), "walking");
    assert_int_equal(size_at(lines, "1/units/a/route"), 1);
    assert_point(point_at(lines, "1/units/a/route/0"), 1104, 80);
}

TEST(hiding_a_target_loses_it_and_owners_and_alliances_can_change)
{
    const json_t *lines =
        play(OPEN, RUNNER
             "{'do': 'unit', 'name': 'b', 'at': [1000, 80]}," REPORT ", {'do': 'ally', 'owners': [0, 5, 5]}," REPORT
             ", {'do': 'ally', 'owners': [5, 0], 'allied': false}," REPORT
             ", {'do': 'set', 'unit': 'b', 'owner': 5}, {'do': 'find', 'area': [0, 0, 1280, 1280], 'owners': [5]},"
             "{'do': 'approach', 'units': ['a'], 'target': 'b'}, {'do': 'wait', 'ticks': 5},"
             "{'do': 'set', 'unit': 'b', 'hidden': true}," SETTLE);
    assert_string_not_equal(text_at(lines, "1/hash"), text_at(lines, "0/hash"));
    assert_string_equal(text_at(lines, "2/hash"), text_at(lines, "0/hash"));
    assert_names(lines, "3/units", "b");
    assert_string_equal(text_at(lines, "4/events/0/event"), "target_lost");
    assert_true(flag_at(lines, "4/units/b/hidden"));
}

TEST(a_unit_approaches_an_area_faces_it_and_turns_while_paused)
{
    const json_t *lines = play(
        OPEN, RUNNER
        "{'do': 'approach', 'units': ['a'], 'area': [100, 150, 200, 200], 'range': 60, 'face_target': true}," SETTLE
        ", {'do': 'pause', 'units': ['a']}, {'do': 'turn', 'unit': 'a', 'facing': 180, 'seconds': 0.6},"
        "{'do': 'wait', 'seconds': 0.3}," REPORT);
    assert_string_equal(text_at(lines, "0/events/0/event"), "arrived");
    assert_point(point_at(lines, "0/units/a"), 144, 80);
    assert_near(number_at(lines, "0/units/a/facing"), 90, 0.1);
    assert_near(number_at(lines, "1/units/a/facing"), 135, 0.1);
}

TEST(a_chaser_behind_a_wall_is_shut_out_within_three_seconds_and_waits)
{
    const json_t *lines =
        play("{'cells': [64, 64], 'blocked': [[30, 0, 33, 63]]}",
             "{'do': 'unit', 'name': 'sheep', 'at': [1500, 1000]},"
             "{'do': 'unit', 'name': 'wolf', 'at': [400, 1000], 'collision': 32, 'speed': 410, 'owner': 1},"
             "{'do': 'approach', 'units': ['wolf'], 'target': 'sheep', 'range': 32},"
             "{'do': 'wait', 'seconds': 3}," REPORT
             ", {'do': 'terrain', 'area': [960, 900, 1088, 1100], 'walkable': true}," SETTLE);
    assert_string_equal(text_at(lines, "0/units/wolf/activity"), "shut_out");
    assert_int_equal(size_at(lines, "0/events"), 0);
    assert_string_equal(text_at(lines, "1/events/0/event"), "arrived");
}

#define CORNER                                                                                                         \
    "{'do': 'obstacle', 'name': 'a', 'at': [448, 576], 'cells': [4, 4]},"                                              \
    "{'do': 'obstacle', 'name': 'b', 'at': [576, 448], 'cells': [4, 4]},"                                              \
    "{'do': 'unit', 'name': 'sheep', 'at': [575, 575]},"                                                               \
    "{'do': 'unit', 'name': 'wolf', 'at': [449, 449], 'collision': 32, 'owner': 1},"                                   \
    "{'do': 'approach', 'units': ['wolf'], 'target': 'sheep'"

TEST(an_exact_range_does_not_reach_across_a_sealed_corner)
{
    assert_string_equal(text_at(play(OPEN, CORNER "}, {'do': 'wait', 'ticks': 5}," REPORT), "0/events/0/event"),
                        "arrived");
    assert_int_equal(
        size_at(play(OPEN, CORNER ", 'exact_range': true}, {'do': 'wait', 'ticks': 5}," REPORT), "0/events"), 0);
}

TEST(a_felled_tree_is_lost_as_a_target)
{
    const json_t *lines = play(OPEN, RUNNER "{'do': 'obstacle', 'name': 'tree', 'at': [1088, 128], 'cells': [4, 4]},"
                                            "{'do': 'approach', 'units': ['a'], 'target': 'tree', 'range': 16},"
                                            "{'do': 'wait', 'seconds': 0.5}, {'do': 'kill', 'name': 'tree'}," SETTLE);
    assert_string_equal(text_at(lines, "0/events/0/event"), "target_lost");
    assert_true(number_at(lines, "0/units/a/x") < 400);
}

TEST(an_ensnared_flyer_comes_down_where_it_is_and_keeps_its_order)
{
    const json_t *lines =
        play(WALLED, "{'do': 'unit', 'name': 'a', 'at': [352, 80], 'move': 'fly', 'fly_height': 240}," RUN_EAST
                     "{'do': 'ensnare', 'unit': 'a', 'seconds': 0.6}, {'do': 'wait', 'seconds': 2}," REPORT
                     ", {'do': 'release', 'unit': 'a', 'seconds': 0.6}," SETTLE);
    assert_point(point_at(lines, "0/units/a"), 352, 80);
    assert_near(number_at(lines, "0/units/a/z"), 0, 0);
    assert_int_equal(size_at(lines, "0/events"), 0);
    assert_string_equal(text_at(lines, "1/events/0/event"), "arrived");
    assert_near(number_at(lines, "1/units/a/z"), 240, 0);
}

TEST(a_trapped_unit_is_found_and_steps_out_only_within_the_relocation_limit)
{
    const json_t *lines =
        play("{'cells': [120, 8]}", RUNNER "{'do': 'unit', 'name': 'b', 'at': [2400, 80]},"
                                           "{'do': 'unit', 'name': 'dry', 'at': [3400, 200]},"
                                           "{'do': 'terrain', 'area': [0, 0, 2560, 256], 'walkable': false},"
                                           "{'do': 'find', 'area': [0, 0, 3840, 256], 'misfits': true},"
                                           "{'do': 'move', 'units': ['a'], 'to': [3000, 80]}," SETTLE
                                           ", {'do': 'move', 'units': ['b'], 'to': [3000, 80]}," SETTLE);
    assert_names(lines, "0/units", "a b");
    assert_string_equal(text_at(lines, "1/events/0/event"), "fell_short");
    assert_point(point_at(lines, "1/units/a"), 144, 80);
    assert_string_equal(text_at(lines, "2/events/0/event"), "arrived");
}

TEST(bad_areas_and_owners_and_passed_limits_are_named)
{
    static const char *const CASES[][2] = {
        {"{'do': 'find', 'area': [9, 0, 0, 9]}", "south-west corner first"},
        {"{'do': 'find', 'radius': 5}", "exactly one of at, area"},
        {"{'do': 'ally', 'owners': [0, 32]}", "from 0 to 31"},
        {RUNNER "{'do': 'break_cost', 'name': 'a', 'cost': 1}", "not an obstacle"},
        {"{'do': 'sensor', 'name': 's', 'at': [9, 9]}, {'do': 'kill', 'name': 's'}", "is a sensor"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_refused(try_play(OPEN, CASES[i][0], ""), 1, CASES[i][1]);

    static char steps[32768];
    size_t length = 0;
    for (int i = 0; i <= WC3LOCO_MAX_GATES; i++)
        length +=
            (size_t)sprintf(steps + length, "{'do': 'gate', 'name': 'g%d', 'area': [0, 0, 9, 9], 'to': [9, 9]},", i);
    (void)sprintf(steps + length, REPORT);
    assert_refused(try_play(OPEN, steps, ""), 1, "at most 255 gates");
    length = (size_t)sprintf(steps, RUNNER);
    for (int i = 0; i <= WC3LOCO_MAX_QUEUED_ORDERS + 1; i++)
        length += (size_t)sprintf(steps + length, "{'do': 'face', 'units': ['a'], 'facing': 9, 'queue': true},");
    (void)sprintf(steps + length, REPORT);
    assert_refused(try_play(OPEN, steps, ""), 1, "at most 256 orders");
}

int main(void)
{
    enter_scratch("questions");
    const struct CMUnitTest tests[] = {
        RUN(find_lists_units_by_their_centres_and_obstacles_by_their_blocking_cells),
        RUN(questions_come_in_order_among_the_reports_and_change_no_hash),
        RUN(a_breach_names_its_obstacles_in_order_and_spares_those_without_a_cost),
        RUN(a_sensor_reports_a_runner_and_keeps_its_name_through_a_snapshot),
        RUN(a_gate_can_be_killed_revived_and_removed),
        RUN(terrain_changes_the_cells_that_its_area_reaches_into),
        RUN(a_report_tells_the_activity_and_on_request_the_route),
        RUN(hiding_a_target_loses_it_and_owners_and_alliances_can_change),
        RUN(a_unit_approaches_an_area_faces_it_and_turns_while_paused),
        RUN(a_chaser_behind_a_wall_is_shut_out_within_three_seconds_and_waits),
        RUN(an_exact_range_does_not_reach_across_a_sealed_corner),
        RUN(a_felled_tree_is_lost_as_a_target),
        RUN(an_ensnared_flyer_comes_down_where_it_is_and_keeps_its_order),
        RUN(a_trapped_unit_is_found_and_steps_out_only_within_the_relocation_limit),
        RUN(bad_areas_and_owners_and_passed_limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
