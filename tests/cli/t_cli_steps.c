/* What each step of a scenario does. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/command.h"
#include "support/shared.h"

#define OPEN "{'cells': [40, 40]}"
#define WALLED "{'cells': [40, 40], 'blocked': [[10, 0, 11, 39]]}"
#define DEMO "'data/demo'"

/* It faces east, and covers 9 world units a tick. */
#define RUNNER "{'do': 'unit', 'name': 'a', 'at': [144, 144], 'speed': 300},"
#define REPORT "{'do': 'report'}"
#define SETTLE "{'do': 'wait', 'seconds': 30, 'until_idle': true}, " REPORT

TEST(a_report_has_the_tick_the_hash_the_units_and_the_new_events)
{
    const json_t *reports = play("{'cells': [40, 40], 'origin': [0, 0], 'blocked': [[10, 0, 11, 19]]},"
                                 "'rules': {'preset': 'default', 'tick': 0.03}",
                                 "{'do': 'unit', 'name': 'wolf', 'at': [200, 200], 'collision': 32, 'speed': 410},"
                                 "{'do': 'move', 'units': ['wolf'], 'to': [784, 144]},"
                                 "{'do': 'wait', 'seconds': 5}," REPORT "," REPORT);
    assert_int_equal(size_at(reports, ""), 2);
    assert_near(number_at(reports, "0/tick"), 167, 0);
    assert_int_equal(strlen(text_at(reports, "0/hash")), 16);
    assert_int_equal(strspn(text_at(reports, "0/hash"), "0123456789abcdef"), 16);
    assert_point(point_at(reports, "0/units/wolf"), 784, 144);
    assert_near(number_at(reports, "0/units/wolf/z"), 0, 0);
    assert_in_range(number_at(reports, "0/units/wolf/facing"), 270, 360);
    assert_false(flag_at(reports, "0/units/wolf/moving"));
    assert_int_equal(size_at(reports, "0/events"), 1);
    assert_string_equal(text_at(reports, "0/events/0/unit"), "wolf");
    assert_string_equal(text_at(reports, "0/events/0/event"), "arrived");
    /* The way round the wall's end is about 1,230 long, at 12.3 a tick. */
    assert_in_range(number_at(reports, "0/events/0/tick"), 95, 115);
    assert_int_equal(size_at(reports, "1/events"), 0);
}

TEST(a_wait_rounds_up_to_whole_ticks)
{
    const json_t *reports =
        play(OPEN, "{'do': 'wait', 'seconds': 3}," REPORT ", {'do': 'wait', 'seconds': 0.01}," REPORT
                   ", {'do': 'wait', 'ticks': 7}," REPORT "," SETTLE);
    assert_near(number_at(reports, "0/tick"), 100, 0);
    assert_near(number_at(reports, "1/tick"), 101, 0);
    assert_near(number_at(reports, "2/tick"), 108, 0);
    assert_near(number_at(reports, "3/tick"), 108, 0);
}

TEST(rules_are_set_by_field_name_over_a_preset)
{
    const json_t *reports =
        play(OPEN ", 'rules': {'max_speed': 200, 'tick': 0.1, 'preset': 'retail', 'planner': 'shortest',"
                  "'flyers_block_flyers': true, 'stop_rings': 2}",
             RUNNER "{'do': 'move', 'units': ['a'], 'to': [1200, 144]},"
                    "{'do': 'wait', 'seconds': 1}," REPORT ", {'do': 'wait', 'ticks': 10}," REPORT);
    assert_near(number_at(reports, "0/tick"), 10, 0);
    assert_near(number_at(reports, "1/units/a/x") - number_at(reports, "0/units/a/x"), 200, 0.01);
}

TEST(blocked_rectangles_count_from_the_origin_and_include_both_ends)
{
    const json_t *reports = play("{'cells': [5, 1], 'origin': [-1024, 64], 'blocked': [[0, 0, 3, 0]]}",
                                 "{'do': 'unit', 'name': 'a', 'at': [-1000, 70], 'collision': 0, 'facing': -90},"
                                 "{'do': 'unit', 'name': 'b', 'at': [-1000, 70], 'collision': 0, 'move': 'fly',"
                                 " 'fly_height': 90}," REPORT);
    assert_point(point_at(reports, "0/units/a"), -1024 + 4 * 32 + 16, 80);
    assert_near(number_at(reports, "0/units/a/facing"), 270, 0);
    assert_point(point_at(reports, "0/units/b"), -1000, 70);
    assert_near(number_at(reports, "0/units/b/z"), 90, 0);
}

TEST(an_obstacle_blocks_until_it_is_killed_or_removed)
{
#define CROSS "{'do': 'place', 'unit': 'a', 'at': [144, 144]}, {'do': 'move', 'units': ['a'], 'to': [900, 144]}," SETTLE
    const json_t *reports =
        play(OPEN, RUNNER "{'do': 'obstacle', 'name': 'wall', 'at': [640, 640], 'cells': [2, 40]}," CROSS
                          ", {'do': 'kill', 'name': 'wall'}," CROSS ", {'do': 'revive', 'name': 'wall'}," CROSS
                          ", {'do': 'remove', 'name': 'wall'}," CROSS);
    assert_string_equal(text_at(reports, "0/events/0/event"), "fell_short");
    assert_point(point_at(reports, "0/units/a"), 592, 144);
    assert_point(point_at(reports, "1/units/a"), 900, 144);
    assert_point(point_at(reports, "2/units/a"), 592, 144);
    assert_point(point_at(reports, "3/units/a"), 900, 144);
}

TEST(a_texture_file_is_stamped_and_turned)
{
    /* The dead bridge is 26 by 8 cells; facing east turns it upright. */
    const json_t *reports = play(OPEN, "{'do': 'obstacle', 'name': 'o', 'at': [640, 640], 'facing': 0,"
                                       " 'texture': 'data\\\\demo\\\\bridge-dead.tga'},"
                                       "{'do': 'unit', 'name': 'a', 'at': [752, 1000], 'collision': 0},"
                                       "{'do': 'unit', 'name': 'b', 'at': [1000, 640], 'collision': 0}," REPORT);
    assert_near(number_at(reports, "0/units/a/x"), 784, 0);
    assert_point(point_at(reports, "0/units/b"), 1000, 640);
}

TEST(a_texture_can_be_one_of_the_game_by_name)
{
    /* It covers cells 14 to 17 and 28 to 31. Ring 2 round (16, 30) is first free at its south-east corner. */
    const json_t *reports = play(DEMO, "{'do': 'obstacle', 'name': 'o', 'at': [512, 960],"
                                       " 'texture': 'PathTextures\\\\4x4SimpleSolid.tga'},"
                                       "{'do': 'unit', 'name': 'a', 'at': [528, 976], 'collision': 0}," REPORT);
    assert_point(point_at(reports, "0/units/a"), 592, 912);
}

TEST(a_builder_jumps_the_thinner_wall)
{
    /* A lane: two free columns, four blocked, the sheep, six blocked, two free. */
    const json_t *reports =
        play("{'cells': [16, 2], 'blocked': [[2, 0, 5, 1], [8, 0, 13, 1]]}",
             "{'do': 'unit', 'name': 'sheep', 'at': [240, 48]},"
             "{'do': 'build', 'name': 'f', 'builder': 'sheep', 'at': [220, 30], 'cells': [2, 2]}," REPORT);
    assert_point(point_at(reports, "0/units/sheep"), 48, 48);
}

TEST(a_refused_site_and_a_lack_of_room_are_warnings)
{
    const outcome *result =
        try_play(WALLED ", 'rules': {'relocation_rings': 0}",
                 RUNNER "{'do': 'unit', 'name': 'b', 'at': [336, 144]},"
                        "{'do': 'build', 'name': 'f', 'builder': 'b', 'at': [128, 128], 'cells': [4, 4]},"
                        "{'do': 'place', 'unit': 'a', 'at': [336, 600]}," REPORT,
                 "--json");
    assert_int_equal(result->status, 0);
    assert_int_equal(size_at(result->lines, ""), 1);
    assert_contains(result->err, "steps[1] (unit): no room for \"b\"");
    assert_contains(result->err, "steps[2] (build): \"f\" is refused");
    assert_contains(result->err, "steps[3] (place): no room for \"a\"");
    assert_point(point_at(result->lines, "0/units/a"), 144, 144);
    assert_point(point_at(result->lines, "0/units/b"), 336, 144);
}

TEST(the_caster_takes_the_left_point_and_its_image_has_its_own_events)
{
    const json_t *reports =
        play(OPEN, "{'do': 'unit', 'name': 'wolf', 'at': [400, 400], 'collision': 32, 'facing': 90},"
                   "{'do': 'mirror', 'unit': 'wolf', 'images': ['image']}," REPORT
                   ", {'do': 'move', 'units': ['image'], 'to': [800, 400]}," SETTLE);
    assert_point(point_at(reports, "0/units/wolf"), 336, 400);
    assert_point(point_at(reports, "0/units/image"), 464, 400);
    assert_string_equal(text_at(reports, "1/events/0/unit"), "image");
}

TEST(queued_orders_follow_each_other)
{
    const json_t *reports = play(OPEN, RUNNER "{'do': 'move', 'units': ['a'], 'to': [600, 144]},"
                                              "{'do': 'move', 'units': ['a'], 'to': [600, 600], 'queue': true},"
                                              "{'do': 'face', 'units': ['a'], 'facing': 200, 'queue': true}," SETTLE);
    assert_int_equal(size_at(reports, "0/events"), 3);
    assert_string_equal(text_at(reports, "0/events/0/event"), "arrived");
    assert_point(point_at(reports, "0/units/a"), 600, 600);
    assert_near(number_at(reports, "0/units/a/facing"), 200, 0.01);
}

TEST(a_pause_keeps_the_order_and_a_stop_cancels_it)
{
#define TEN_TICKS "{'do': 'wait', 'ticks': 10}," REPORT
    const json_t *reports =
        play(OPEN, RUNNER "{'do': 'move', 'units': ['a'], 'to': [1200, 144]}," TEN_TICKS
                          ", {'do': 'pause', 'units': ['a']}," TEN_TICKS ", {'do': 'resume', 'units': ['a']}," TEN_TICKS
                          ", {'do': 'stop', 'units': ['a']}," TEN_TICKS);
    assert_true(flag_at(reports, "0/units/a/moving"));
    assert_false(flag_at(reports, "1/units/a/moving"));
    assert_near(number_at(reports, "1/units/a/x"), number_at(reports, "0/units/a/x"), 0);
    assert_near(number_at(reports, "2/units/a/x") - number_at(reports, "1/units/a/x"), 90, 9.01);
    assert_near(number_at(reports, "3/units/a/x"), number_at(reports, "2/units/a/x"), 0);
    assert_string_equal(text_at(reports, "3/events/0/event"), "cancelled");
}

TEST(a_patrol_turns_back)
{
    /* There in about 30 ticks, and half way back by the fiftieth. */
    const json_t *reports = play(OPEN, RUNNER "{'do': 'patrol', 'units': ['a'], 'to': [414, 144]},"
                                              "{'do': 'wait', 'ticks': 50}," REPORT);
    assert_in_range(number_at(reports, "0/units/a/x"), 200, 350);
    assert_near(number_at(reports, "0/units/a/facing"), 180, 10);
    assert_true(flag_at(reports, "0/units/a/moving"));
}

TEST(a_follower_keeps_its_range_until_the_target_is_removed)
{
    const json_t *reports =
        play(OPEN, RUNNER "{'do': 'unit', 'name': 'b', 'at': [1000, 144]},"
                          "{'do': 'follow', 'units': ['a'], 'target': 'b', 'range': 200},"
                          "{'do': 'wait', 'seconds': 5}," REPORT ", {'do': 'remove', 'name': 'b'}," SETTLE);
    assert_near(number_at(reports, "0/units/a/x"), 1000 - 200 - 2 * 16, 10);
    assert_int_equal(size_at(reports, "1/units"), 1);
    assert_string_equal(text_at(reports, "1/events/0/event"), "target_lost");
}

TEST(an_approach_ends_in_range_of_an_obstacle)
{
    const json_t *reports =
        play(OPEN, RUNNER "{'do': 'obstacle', 'name': 'farm', 'at': [896, 128], 'cells': [4, 4]},"
                          "{'do': 'approach', 'units': ['a'], 'target': 'farm', 'range': 100}," SETTLE);
    assert_string_equal(text_at(reports, "0/events/0/event"), "arrived");
    assert_near(number_at(reports, "0/units/a/x"), 832 - 100 - 16, 32);
}

TEST(a_group_name_stands_for_its_living_members)
{
    const json_t *reports = play(OPEN, "{'do': 'unit', 'name': 'g', 'count': 4, 'at': [304, 304]}," REPORT
                                       ", {'do': 'remove', 'name': 'g2'},"
                                       "{'do': 'move', 'units': ['g'], 'to': [900, 900], 'match_speed': true}," SETTLE);
    assert_point(point_at(reports, "0/units/g1"), 256, 256);
    assert_point(point_at(reports, "0/units/g4"), 352, 352);
    assert_int_equal(size_at(reports, "1/events"), 3);
    assert_near(number_at(reports, "1/units/g3/x"), 900, 200);
}

TEST(a_knockback_stops_at_a_wall_and_a_unit_without_pathing_does_not)
{
    const json_t *reports =
        play(WALLED, RUNNER "{'do': 'knockback', 'unit': 'a', 'to': [900, 144]}," REPORT
                            ", {'do': 'set', 'unit': 'a', 'pathing': false, 'speed': 100, 'at': [144, 400],"
                            " 'facing': 0, 'collision': 32, 'ignores_units': true},"
                            "{'do': 'move', 'units': ['a'], 'to': [744, 400]}," SETTLE);
    assert_in_range(number_at(reports, "0/units/a/x"), 288, 319);
    assert_point(point_at(reports, "1/units/a"), 744, 400);
    assert_near(number_at(reports, "1/tick"), 600 / 3.0, 2);
}

TEST(a_unit_takes_off_crosses_a_wall_and_lands)
{
    const json_t *reports =
        play(WALLED, RUNNER "{'do': 'take_off', 'unit': 'a', 'height': 200, 'seconds': 0.6}," TEN_TICKS
                            ", {'do': 'move', 'units': ['a'], 'to': [900, 144]}," SETTLE
                            ", {'do': 'fly_height', 'unit': 'a', 'height': 300}," REPORT
                            ", {'do': 'land', 'unit': 'a', 'seconds': 0.9}," TEN_TICKS);
    assert_near(number_at(reports, "0/units/a/z"), 100, 0.1);
    assert_point(point_at(reports, "1/units/a"), 900, 144);
    assert_near(number_at(reports, "1/units/a/z"), 200, 0);
    assert_near(number_at(reports, "2/units/a/z"), 300, 0);
    assert_near(number_at(reports, "3/units/a/z"), 200, 0.1);
}

TEST(a_deck_opens_a_way_and_an_elevator_lifts_its_rider)
{
    const json_t *reports =
        play(WALLED, RUNNER
             "{'do': 'deck', 'name': 'lift', 'at': [352, 160], 'z': 10, 'cells': [6, 6], 'elevator': true},"
             "{'do': 'move', 'units': ['a'], 'to': [368, 144]}," SETTLE
             ", {'do': 'elevator', 'name': 'lift', 'level': 3}," REPORT
             ", {'do': 'elevator', 'name': 'lift', 'height': 50}," REPORT ", {'do': 'remove', 'name': 'lift'}," REPORT);
    assert_point(point_at(reports, "0/units/a"), 368, 144);
    assert_near(number_at(reports, "0/units/a/z"), 10, 0);
    assert_near(number_at(reports, "1/units/a/z"), 266, 0);
    assert_near(number_at(reports, "2/units/a/z"), 60, 0);
    assert_near(number_at(reports, "3/units/a/z"), 0, 0);
}

TEST(a_dead_bridge_cannot_be_crossed)
{
#define OVER_THE_RIVER "{'do': 'move', 'units': ['a'], 'to': [2300, 900]}," SETTLE
    const json_t *reports = play(DEMO, "{'do': 'unit', 'name': 'a', 'type': 'hors', 'at': [1000, 900]},"
                                       "{'do': 'kill', 'name': 'Bbri#1'}," OVER_THE_RIVER
                                       ", {'do': 'revive', 'name': 'Bbri#1'}," OVER_THE_RIVER);
    assert_string_equal(text_at(reports, "0/events/0/event"), "fell_short");
    assert_point(point_at(reports, "1/units/a"), 2300, 900);
}

TEST(a_removed_bridge_leaves_nothing_behind)
{
    const json_t *reports = play(DEMO, "{'do': 'kill', 'name': 'Bbri#1'}, {'do': 'remove', 'name': 'Bbri#1'},"
                                       "{'do': 'unit', 'name': 'a', 'at': [1664, 896]}," REPORT);
    assert_point(point_at(reports, "0/units/a"), 1664, 896);
    assert_refused(try_play(DEMO, "{'do': 'remove', 'name': 'Bbri#1'}, {'do': 'revive', 'name': 'Bbri#1'}", ""), 1,
                   "no longer in the world");
}

TEST(bare_and_placed_units_work_as_the_options_do)
{
#define UNDER_A_TREE "{'do': 'unit', 'name': 'a', 'at': [100, 2200]}," REPORT
    assert_point(point_at(play(DEMO ", 'bare': true", UNDER_A_TREE), "0/units/a"), 100, 2200);
    assert_int_equal(size_at(play(DEMO ", 'placed_units': true", UNDER_A_TREE), "0/units"), 3);
    assert_true(number_at(play(DEMO, UNDER_A_TREE), "0/units/a/x") > 128);
}

TEST(a_flat_map_takes_unit_types_from_the_game_tables)
{
    char map[2 * FILENAME_MAX];
    (void)snprintf(map, sizeof map, OPEN ", 'game': ['%s']", shared_path("tables/tft"));
    const json_t *reports = play(map, "{'do': 'unit', 'name': 'a', 'type': 'hgry', 'at': [100, 100]}," REPORT);
    assert_near(number_at(reports, "0/units/a/z"), 240, 0);
}

#define BEFORE_SAVING                                                                                                  \
    RUNNER "{'do': 'obstacle', 'name': 'farm', 'at': [512, 128], 'cells': [4, 4]},"                                    \
           "{'do': 'move', 'units': ['a'], 'to': [1200, 144]}, {'do': 'wait', 'ticks': 20},"                           \
           "{'do': 'save', 'file': 'match.snap'},"
#define AFTER_SAVING "{'do': 'remove', 'name': 'farm'}, {'do': 'unit', 'name': 'late', 'at': [700, 700]}," SETTLE

TEST(a_loaded_snapshot_resumes_exactly_and_keeps_its_names)
{
    const json_t *reports = play(OPEN, BEFORE_SAVING AFTER_SAVING
                                 ", {'do': 'remove', 'name': 'a'}, {'do': 'load', 'file': 'match.snap'}," AFTER_SAVING);
    assert_point(point_at(reports, "0/units/a"), 1200, 144);
    assert_true(json_equal(value_at(reports, "0"), value_at(reports, "1")));

    json_t *original = json_deep_copy(value_at(reports, "0"));
    assert_true(json_equal(original, value_at(play(OPEN, "{'do': 'load', 'file': 'match.snap'}," AFTER_SAVING), "0")));
    json_decref(original);
}

TEST(a_snapshot_without_names_numbers_its_units)
{
    play(OPEN, BEFORE_SAVING REPORT);
    spill("match.snap.names", "{", 1);
    assert_refused(try_play(OPEN, "{'do': 'load', 'file': 'match.snap'}", ""), 1, "match.snap.names");
    assert_int_equal(remove("match.snap.names"), 0);
    assert_true(flag_at(play(OPEN, "{'do': 'load', 'file': 'match.snap'}," REPORT), "0/units/unit#0/moving"));
}

TEST(a_damaged_or_foreign_snapshot_is_refused)
{
    play(OPEN, BEFORE_SAVING REPORT);
    assert_refused(try_play(WALLED, "{'do': 'load', 'file': 'match.snap'}", ""), 1, "terrain");
    size_t size = 0;
    char *bytes = slurp("match.snap", &size);
    bytes[size / 2] ^= 1;
    spill("match.snap", bytes, size);
    free(bytes);
    assert_refused(try_play(OPEN, "{'do': 'load', 'file': 'match.snap'}", ""), 1, "match.snap");
}

#define REFUSED_FARM RUNNER "{'do': 'build', 'name': 'f', 'at': [144, 144], 'cells': [4, 4]},"

TEST(a_refused_building_can_be_removed_and_tried_again)
{
    const outcome *result =
        try_play(OPEN,
                 REFUSED_FARM
                 "{'do': 'remove', 'name': 'f'},"
                 "{'do': 'build', 'name': 'f', 'at': [640, 640], 'cells': [4, 4]}, {'do': 'kill', 'name': 'f'}," REPORT,
                 "--json --png refused.png");
    assert_int_equal(result->status, 0);
    assert_refused(try_play(OPEN, REFUSED_FARM "{'do': 'kill', 'name': 'f'}", "--json"), 1, "\"f\" was never made");
}

#define NO_SEARCH ", 'rules': {'relocation_rings': 0, 'mirror_first_rings': 0, 'mirror_second_rings': 0}"
#define CAST_IN_A_WALL                                                                                                 \
    "{'do': 'unit', 'name': 'a', 'at': [336, 144], 'collision': 0, 'facing': 90},"                                     \
    "{'do': 'mirror', 'unit': 'a', 'images': ['b']}, {'do': 'remove', 'name': 'b'}," REPORT

TEST(a_cast_with_too_little_room_keeps_the_caster_and_makes_no_image)
{
    const outcome *result =
        try_play("{'cells': [40, 40], 'blocked': [[0, 0, 20, 39]]}" NO_SEARCH, CAST_IN_A_WALL, "--json");
    assert_int_equal(result->status, 0);
    assert_contains(result->err, "(mirror): no room for \"a\"");
    assert_point(point_at(result->lines, "0/units/a"), 336, 144);

    result = try_play("{'cells': [40, 40], 'blocked': [[0, 0, 11, 39]]}" NO_SEARCH, CAST_IN_A_WALL, "--json");
    assert_contains(result->err, "no room for \"b\"");
    assert_point(point_at(result->lines, "0/units/a"), 336 + 64, 144);
}

TEST(a_mirror_jump_crosses_a_plateau_of_the_cliffs)
{
    /*       ....W######.##..
     * level 0000001111111100 */
    const json_t *reports =
        play("{'cells': [16, 1], 'blocked': [[5, 0, 10, 0], [12, 0, 13, 0]], 'cliffs': [[6, 0, 13, 0, 1]]}",
             "{'do': 'unit', 'name': 'a', 'at': [144, 16], 'collision': 0, 'facing': 90},"
             "{'do': 'mirror', 'unit': 'a', 'images': ['b']},"
             "{'do': 'unit', 'name': 'c', 'at': [368, 16], 'collision': 0}," REPORT);
    assert_point(point_at(reports, "0/units/a"), 2 * 32 + 16, 16);
    assert_point(point_at(reports, "0/units/b"), 14 * 32 + 16, 16);
    assert_near(number_at(reports, "0/units/c/z"), 128 - 16, 0); /* The ground falls to the north. */
}

TEST(a_snapshot_with_a_removed_unit_can_be_drawn_in_another_run)
{
    play(OPEN, RUNNER "{'do': 'unit', 'name': 'b', 'at': [400, 400]}, {'do': 'move', 'units': ['a'], 'to': [900, 144]},"
                      "{'do': 'remove', 'name': 'a'}, {'do': 'save', 'file': 'gone.snap'}");
    const outcome *result = try_play(OPEN, "{'do': 'load', 'file': 'gone.snap'}, {'do': 'wait', 'ticks': 1}," REPORT,
                                     "--json --png gone.png --svg gone.svg --side side.png");
    assert_int_equal(result->status, 0);
    assert_int_equal(json_object_size(value_at(result->lines, "0/units")), 1);
    assert_string_equal(text_at(result->lines, "0/events/0/unit"), "a");
}

TEST(a_building_type_brings_its_own_site_rules)
{
    char map[2 * FILENAME_MAX];
    (void)snprintf(map, sizeof map, OPEN ", 'game': ['%s']", shared_path("tables/tft"));
    /* A ziggurat needs blight, and a farm does not. */
    const outcome *result = try_play(map, "{'do': 'build', 'name': 'z', 'type': 'uzig', 'at': [640, 640]}", "");
    assert_contains(result->err, wc3loco_refusal_text(WC3LOCO_REFUSAL_REQUIRED));
    play(map, "{'do': 'build', 'name': 'f', 'type': 'hhou', 'at': [640, 640]}");
}

/* Gives the bridge, whose record ends where the elevator's begins, the elevator's editor id. */
static void write_map_with_twins(void)
{
    static const char *const FILES[] = {"w3e", "wpm", "w3b", "doo"};
    mkdir("twins", 0777);
    for (size_t i = 0; i < COUNT(FILES); i++) {
        char path[64];
        size_t size = 0;
        (void)snprintf(path, sizeof path, "data/demo/war3map.%s", FILES[i]);
        char *bytes = slurp(path, &size);
        for (size_t at = 4; strcmp(FILES[i], "doo") == 0 && at + 4 <= size; at++)
            if (memcmp(bytes + at, "Bele", 4) == 0)
                bytes[at - 4] = 2;
        (void)snprintf(path, sizeof path, "twins/war3map.%s", FILES[i]);
        spill(path, bytes, size);
        free(bytes);
    }
}

TEST(a_kill_spares_another_destructable_with_the_same_editor_id)
{
    write_map_with_twins();
    const json_t *reports =
        play("'twins', 'game': ['data/demo']",
             "{'do': 'revive', 'name': 'Bbri#2'}, {'do': 'kill', 'name': 'Bele#2'},"
             "{'do': 'unit', 'name': 'a', 'at': [1664, 896]}, {'do': 'unit', 'name': 'b', 'at': [2816, 1216]}," REPORT);
    assert_string_equal(text_at(reports, "0/units/a/surface"), "deck");
    assert_string_equal(text_at(reports, "0/units/b/surface"), "ground");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_report_has_the_tick_the_hash_the_units_and_the_new_events),
        RUN(a_wait_rounds_up_to_whole_ticks),
        RUN(rules_are_set_by_field_name_over_a_preset),
        RUN(blocked_rectangles_count_from_the_origin_and_include_both_ends),
        RUN(an_obstacle_blocks_until_it_is_killed_or_removed),
        RUN(a_texture_file_is_stamped_and_turned),
        RUN(a_texture_can_be_one_of_the_game_by_name),
        RUN(a_builder_jumps_the_thinner_wall),
        RUN(a_refused_site_and_a_lack_of_room_are_warnings),
        RUN(the_caster_takes_the_left_point_and_its_image_has_its_own_events),
        RUN(queued_orders_follow_each_other),
        RUN(a_pause_keeps_the_order_and_a_stop_cancels_it),
        RUN(a_patrol_turns_back),
        RUN(a_follower_keeps_its_range_until_the_target_is_removed),
        RUN(an_approach_ends_in_range_of_an_obstacle),
        RUN(a_group_name_stands_for_its_living_members),
        RUN(a_knockback_stops_at_a_wall_and_a_unit_without_pathing_does_not),
        RUN(a_unit_takes_off_crosses_a_wall_and_lands),
        RUN(a_deck_opens_a_way_and_an_elevator_lifts_its_rider),
        RUN(a_dead_bridge_cannot_be_crossed),
        RUN(a_removed_bridge_leaves_nothing_behind),
        RUN(bare_and_placed_units_work_as_the_options_do),
        RUN(a_flat_map_takes_unit_types_from_the_game_tables),
        RUN(a_loaded_snapshot_resumes_exactly_and_keeps_its_names),
        RUN(a_snapshot_without_names_numbers_its_units),
        RUN(a_damaged_or_foreign_snapshot_is_refused),
        RUN(a_refused_building_can_be_removed_and_tried_again),
        RUN(a_cast_with_too_little_room_keeps_the_caster_and_makes_no_image),
        RUN(a_mirror_jump_crosses_a_plateau_of_the_cliffs),
        RUN(a_snapshot_with_a_removed_unit_can_be_drawn_in_another_run),
        RUN(a_building_type_brings_its_own_site_rules),
        RUN(a_kill_spares_another_destructable_with_the_same_editor_id),
    };
    enter_scratch("steps");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
