/* info, probe, path and jump. Expected values are worked out from the plan of the demo map. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "support/shared.h"

/* The map saves its water level in quarters, 89.6 above where the tileset shows it. */
static const double WATER_Z = -32.1;

/* Under the bridge's middle, which is on a vertex in the middle of the river. */
static const double RIVER_BED_Z = -170;

TEST(info_counts_the_saved_cells_and_the_objects)
{
    enum { HEADER = 16 };
    size_t size = 0;
    char *wpm = slurp("data/demo/war3map.wpm", &size);
    int unwalkable = 0;
    int swimmable = 0;
    for (size_t i = HEADER; i < size; i++) {
        unwalkable += (wpm[i] & 0x02) != 0;
        swimmable += (wpm[i] & 0x40) == 0;
    }
    free(wpm);

    const json_t *info = ask("info data/demo --json");
    assert_int_equal(size_at(info, ""), 1);
    assert_point(point_at(info, "0/cells"), 112, 72);
    assert_point(point_at(info, "0/origin"), 0, 0);
    assert_string_equal(text_at(info, "0/tileset"), "L");
    assert_near(number_at(info, "0/unwalkable"), unwalkable, 0);
    assert_near(number_at(info, "0/unflyable"), 0, 0);
    assert_near(number_at(info, "0/swimmable"), swimmable, 0);
    /* 48 trees, 28 farms and 12 tiny farms. */
    assert_near(number_at(info, "0/obstacles"), 88, 0);
    assert_near(number_at(info, "0/decks"), 2, 0);
    assert_near(number_at(info, "0/units"), 2, 0);

    info = ask("info data/demo --json --bare");
    assert_near(number_at(info, "0/unwalkable"), unwalkable, 0);
    assert_near(number_at(info, "0/obstacles") + number_at(info, "0/decks") + number_at(info, "0/units"), 0, 0);
}

TEST(info_lists_objects_by_the_names_that_scenarios_use)
{
    const json_t *objects = ask("info data/demo --objects --json");
    assert_int_equal(size_at(objects, ""), 88 + 2 + 2);
    assert_string_equal(text_at(objects, "1/name"), "Bele#2");
    assert_string_equal(text_at(objects, "1/kind"), "elevator");
    assert_point(point_at(objects, "1"), 2816, 1280);
}

TEST(probe_answers_each_point_on_a_line)
{
    const json_t *probes = ask("probe data/demo --json --at 1664,896 --at 3200,1280 --at 2700,2000 --at 64,2240");
    assert_near(number_at(probes, "0/terrain"), RIVER_BED_Z, 0);
    assert_near(number_at(probes, "0/water"), WATER_Z, 0.001);
    assert_near(number_at(probes, "0/wpm"), 0x00, 0);
    assert_near(number_at(probes, "0/support"), 48, 0);
    assert_near(number_at(probes, "0/z"), 48, 0);
    assert_string_equal(text_at(probes, "0/surface"), "deck");
    assert_true(flag_at(probes, "0/fits"));

    assert_near(number_at(probes, "1/terrain"), 64, 0); /* The middle of the ramp. */
    assert_near(number_at(probes, "2/z"), 128, 0);
    assert_near(number_at(probes, "2/cliff_level"), 3, 0);
    assert_near(number_at(probes, "2/wpm"), 0x40, 0);
    assert_false(flag_at(probes, "3/fits")); /* A tree. */
    assert_true(flag_at(ask("probe data/demo --json --bare --at 64,2240"), "0/fits"));
}

TEST(the_body_and_the_rules_choose_the_support)
{
    static const struct {
        const char *options;
        double z;
    } CASES[] = {
        {"--move float", -32.1}, {"--move float --rules retail", 48}, {"--move fly --fly-height 100", 148},
        {"--unit flyr", 288},    {"--unit flyr --fly-height 10", 58}, {"--unit flyr --bare", 207.9},
        {"--bare", -170},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        char arguments[128];
        (void)snprintf(arguments, sizeof arguments, "probe data/demo --json --at 1664,896 %s", CASES[i].options);
        assert_near(number_at(ask(arguments), "0/z"), CASES[i].z, 0.001);
    }
}

TEST(placed_units_block_only_on_request)
{
    assert_true(flag_at(ask("probe data/demo --json --at 448,448"), "0/fits"));
    assert_false(flag_at(ask("probe data/demo --json --at 448,448 --placed-units"), "0/fits"));
}

TEST(a_flyer_goes_straight_and_a_walker_takes_the_bridge)
{
    const json_t *route = ask("path data/demo --json --from 1100,400 --to 2200,400 --move fly");
    assert_true(flag_at(route, "0/reached"));
    assert_near(number_at(route, "0/length"), 1100, 0.01);
    assert_int_equal(size_at(route, "0/points"), 2);

    route = ask("path data/demo --json --from 1100,400 --to 2200,400");
    const json_t *points = value_at(route, "0/points");
    double length = 0;
    float north = 0;
    wc3loco_vec2 last = {1100, 400};
    assert_point(point_at(points, "0"), last.x, last.y);
    for (size_t i = 0; i < json_array_size(points); i++) {
        const wc3loco_vec2 point = point_at(json_array_get(points, i), "");
        length += hypotf(point.x - last.x, point.y - last.y);
        north = fmaxf(north, point.y);
        last = point;
    }
    assert_true(flag_at(route, "0/reached"));
    assert_point(last, 2200, 400);
    assert_near(number_at(route, "0/length"), length, 0.01);
    assert_in_range(north, 800, 992); /* Between the rails. */
}

TEST(an_unsmoothed_path_keeps_to_the_grid)
{
    const json_t *route = ask("path data/demo --json --from 1040,1040 --to 720,1136 --no-smooth");
    assert_near(number_at(route, "0/length"), 32 * (7 + 3 * sqrt(2)), 0.01);
}

TEST(no_route_is_an_answer)
{
    assert_false(flag_at(ask("path data/demo --json --from 1100,400 --to 400,400"), "0/reached"));
    const outcome *result = run_program("wc3loco", "path data/demo --from 1100,400 --to 400,400", NULL);
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "reached  no");
}

TEST(jump_leaves_a_body_that_fits_and_moves_one_that_does_not)
{
    const json_t *jumps = ask("jump data/demo --json --at 1101.5,477.25 --at 944,592 --collision 0");
    assert_true(flag_at(jumps, "0/found"));
    assert_point(point_at(jumps, "0"), 1101.5, 477.25);
    assert_near(number_at(jumps, "0/ring"), 0, 0);
    /* From the fence's east column, the first ring reaches the open. */
    assert_near(number_at(jumps, "1/ring"), 1, 0);
    assert_near(number_at(jumps, "1/x"), 976, 0);
}

TEST(no_room_is_an_answer)
{
    const json_t *jump = ask("jump data/demo --json --at 100,2000 --move float");
    assert_false(flag_at(jump, "0/found"));
    assert_point(point_at(jump, "0"), 100, 2000);
}

TEST(building_on_oneself_jumps_the_fence)
{
    /* The farm fills the pocket. East of the fence, a sheep's centre first fits in column 31. */
    const json_t *jump = ask("jump data/demo --json --at 848,464 --build 4");
    assert_near(number_at(jump, "0/ring"), 31 - 26, 0);
    assert_near(number_at(jump, "0/x"), 31 * 32 + 16, 0);

    jump = ask("jump data/demo --json --at 848,464 --build 8");
    assert_false(flag_at(jump, "0/found"));
    assert_string_equal(text_at(jump, "0/refusal"), wc3loco_refusal_text(WC3LOCO_REFUSAL_OBSTACLE));
}

TEST(mirror_gives_the_left_body_and_then_the_right)
{
    const json_t *bodies = ask("jump data/demo --json --at 720,1040 --mirror 90 --collision 32");
    assert_int_equal(size_at(bodies, ""), 2);
    assert_point(point_at(bodies, "0"), 720 - 64, 1040);
    assert_point(point_at(bodies, "1"), 720 + 64, 1040);

    bodies = ask("jump data/demo --json --at 720,1040 --mirror 0 --rules retail");
    assert_point(point_at(bodies, "0"), 720, 1040 + 128);
    assert_int_equal(size_at(ask("jump data/demo --json --at 720,1040 --mirror 0 --images 3"), ""), 4);

    bodies = ask("jump data/demo --json --at 848,176 --mirror 90 --unit wolf");
    assert_point(point_at(bodies, "1/aim"), 912, 176);
    assert_near(number_at(bodies, "1/first/ring"), 3, 0);
    assert_near(number_at(bodies, "1/x"), 1008, 0);
    assert_near(number_at(bodies, "1/second/ring"), 0, 0);
    assert_near(number_at(bodies, "1/ring"), (1008 - 912) / 32.0, 0);
}

TEST(the_jump_map_finds_the_pocket_that_can_be_left)
{
    /* The pocket, the fence, and four columns beyond it. A sheep's centre has 3 by 3 places in the pocket. */
    const json_t *areas = ask("jump data/demo --json --jump-map --build 4 --region 768,384,1088,512");
    assert_int_equal(size_at(areas, ""), 2);
    assert_near(number_at(areas, "0/cells"), 3 * 4, 0);
    assert_near(number_at(areas, "1/cells"), 3 * 3, 0);
    assert_point(point_at(areas, "1"), 816, 432);

    /* A wolf has 2 by 2 places in the pocket, and mirrors out of it from each. */
    areas = ask("jump data/demo --json --jump-map --mirror 90 --unit wolf --region 0,0,1216,896");
    assert_int_equal(size_at(areas, ""), 3);
    assert_near(number_at(areas, "2/cells"), 2 * 2, 0);
    assert_true(number_at(areas, "0/over_walls") >= 2 * 2 + 2); /* The pocket, and the end of the pen's lane. */
}

TEST(tables_for_people_hold_the_same_answers)
{
    static const char *const CASES[][2] = {
        {"info data/demo", "cells        112 x 72\n"},
        {"info data/demo --objects", "Bbri#1       deck             1664.0      896.0     48.0  yes\n"},
        {"probe data/demo --at 1664,896", "-170.0    -32.1  0x00     2  deck       48.0     48.0"},
        {"path data/demo --from 1100,400 --to 2200,400 --move fly", "reached  yes\nlength   1100.0\n"},
        {"jump data/demo --at 720,1040 --mirror 90", "lands              656.0    1040.0  0\n"},
        {"jump data/demo --at 100,2000 --move float", "no room"},
        {"jump data/demo --jump-map --region 768,384,896,512", "   1     816.0     432.0       9"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++)
        assert_contains(run_program("wc3loco", CASES[i][0], NULL)->out, CASES[i][1]);
}

TEST(an_archive_gives_the_counts_of_an_independent_reader)
{
    json_t *expected = json_load_file(shared_path("maps/archives/small-wars.expected.json"), 0, NULL);
    char arguments[2 * FILENAME_MAX];
    (void)snprintf(arguments, sizeof arguments, "info %s --json", shared_path("maps/archives/small-wars.w3x"));
    const outcome *result = run_program("wc3loco", arguments, NULL);
    assert_int_equal(result->status, 0);
    assert_contains(result->err, "--game");
    const json_t *info = value_at(result->lines, "0");
    assert_near(number_at(info, "unwalkable"), number_at(expected, "unwalkable"), 0);
    assert_near(number_at(info, "unflyable"), number_at(expected, "unflyable"), 0);
    assert_near(number_at(info, "origin/1"), number_at(expected, "origin/1"), 0);
    assert_near(number_at(info, "unit_records"), number_at(expected, "units"), 0);
    json_decref(expected);
}

TEST(a_start_that_does_not_fit_is_warned_of)
{
    const outcome *result =
        run_program("wc3loco", "path data/demo --json --from 400,2000 --to 1664,896 --move float", NULL);
    assert_int_equal(result->status, 0);
    assert_contains(result->err, "the body does not fit at 400,2000, so the route starts at");
}

TEST(a_building_as_the_body_is_warned_of)
{
    char arguments[2 * FILENAME_MAX];
    (void)snprintf(arguments, sizeof arguments, "probe data/demo --at 400,2000 --unit hhou --game %s",
                   shared_path("tables/tft"));
    const outcome *result = run_program("wc3loco", arguments, NULL);
    assert_int_equal(result->status, 0);
    assert_contains(result->err, "the type \"hhou\" cannot move");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(info_counts_the_saved_cells_and_the_objects),
        RUN(info_lists_objects_by_the_names_that_scenarios_use),
        RUN(probe_answers_each_point_on_a_line),
        RUN(the_body_and_the_rules_choose_the_support),
        RUN(placed_units_block_only_on_request),
        RUN(a_flyer_goes_straight_and_a_walker_takes_the_bridge),
        RUN(an_unsmoothed_path_keeps_to_the_grid),
        RUN(no_route_is_an_answer),
        RUN(jump_leaves_a_body_that_fits_and_moves_one_that_does_not),
        RUN(no_room_is_an_answer),
        RUN(building_on_oneself_jumps_the_fence),
        RUN(mirror_gives_the_left_body_and_then_the_right),
        RUN(the_jump_map_finds_the_pocket_that_can_be_left),
        RUN(tables_for_people_hold_the_same_answers),
        RUN(an_archive_gives_the_counts_of_an_independent_reader),
        RUN(a_start_that_does_not_fit_is_warned_of),
        RUN(a_building_as_the_body_is_warned_of),
    };
    enter_scratch("queries");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
