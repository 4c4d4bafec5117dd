/* The map and the scenarios under data/. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"

static const double WATER_Z = -32.1;
static const double BRIDGE_Z = 48;
static const double FLY_HEIGHT = 240;

TEST(the_generator_writes_the_committed_map)
{
    assert_int_equal(run_program("wc3loco_make_demo", ".", NULL)->status, 0);
    int files = 0;
    DIR *folder = opendir("data/demo");
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        char path[FILENAME_MAX];
        (void)snprintf(path, sizeof path, "data/demo/%s", entry->d_name);
        size_t committed_size = 0;
        size_t made_size = 0;
        char *committed = slurp(path, &committed_size);
        char *made = slurp(entry->d_name, &made_size);
        assert_int_equal(made_size, committed_size);
        assert_memory_equal(made, committed, made_size);
        free(committed);
        free(made);
        files++;
    }
    if (folder)
        closedir(folder);
    assert_int_equal(files, 11);
}

static void assert_stands(const json_t *reports, const char *path, const char *surface, double support, double height)
{
    const json_t *unit = value_at(reports, path);
    assert_string_equal(text_at(unit, "surface"), surface);
    assert_near(number_at(unit, "support"), support, 0.01);
    assert_near(number_at(unit, "z"), support + height, 0.01);
}

TEST(the_horse_stays_on_its_support_and_the_flyer_stays_above_it)
{
    const json_t *reports = ask("run data/demo.json --json");
    assert_stands(reports, "0/units/horse", "ground", 0, 0);
    assert_stands(reports, "0/units/flyer", "ground", 0, FLY_HEIGHT);

    assert_string_equal(text_at(reports, "1/units/horse/surface"), "ground");
    assert_true(number_at(reports, "1/units/horse/z") < WATER_Z);
    assert_stands(reports, "1/units/flyer", "water", WATER_Z, FLY_HEIGHT);
    assert_stands(reports, "1/units/boat", "water", WATER_Z, 0);

    assert_stands(reports, "2/units/horse", "deck", BRIDGE_Z, 0);
    assert_stands(reports, "2/units/flyer", "deck", BRIDGE_Z, FLY_HEIGHT);
    assert_stands(reports, "2/units/boat", "water", WATER_Z, 0);
    assert_in_range(number_at(reports, "2/units/boat/y"), 768, 1024);

    assert_stands(reports, "3/units/horse", "deck", 128, 0);
    assert_stands(reports, "4/units/horse", "ground", 128, 0);
    assert_stands(reports, "4/units/flyer", "ground", 128, FLY_HEIGHT);
}

TEST(the_sheep_tag_round_goes_as_its_labels_say)
{
    enum {
        LATTICE_WEST = 576,
        LATTICE_EAST = 896,
        FIRST_WALL_EAST = 832,
        SECOND_WALL_WEST = 1408,
        SECOND_WALL_EAST = 1472
    };
    const json_t *reports = ask("run data/sheep-tag.json --json");
    assert_true(number_at(reports, "0/units/sheep/x") > LATTICE_EAST);
    assert_true(number_at(reports, "0/units/wolf/x") < LATTICE_WEST);
    assert_true(number_at(reports, "1/units/image/x") > FIRST_WALL_EAST);
    assert_true(number_at(reports, "2/units/sheep/x") > SECOND_WALL_EAST);
    assert_near(number_at(reports, "3/units/image/x"), SECOND_WALL_WEST - 48, 16);
}

static size_t count_arrivals(const json_t *report)
{
    const json_t *events = value_at(report, "events");
    for (size_t i = 0; i < json_array_size(events); i++)
        assert_string_equal(text_at(json_array_get(events, i), "event"), "arrived");
    return json_array_size(events);
}

TEST(every_order_of_the_pictured_scenes_arrives)
{
    assert_int_equal(count_arrivals(value_at(ask("run data/crowd.json --json"), "0")), 60);
    assert_int_equal(count_arrivals(value_at(ask("run data/side-view.json --json"), "0")), 11);
}

TEST(the_army_of_the_readme_ends_in_range_of_the_wolf)
{
    const json_t *report = value_at(ask("run data/march.json --json"), "0");
    const json_t *events = value_at(report, "events");
    const wc3loco_vec2 wolf = point_at(report, "units/wolf");
    size_t arrivals = 0;
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        if (strcmp(text_at(event, "event"), "arrived") != 0)
            continue;
        const char *name = text_at(event, "unit");
        const wc3loco_vec2 at = point_at(value_at(report, "units"), name);
        const float range = strncmp(name, "archer", strlen("archer")) == 0 ? 350 : 60;
        /* Range is between the edges, and the collision sizes are 16 and 32. Bodies that touch are 128 apart on each
         * axis at most. */
        assert_true(hypotf(at.x - wolf.x, at.y - wolf.y) <= fmaxf(range + 16 + 32, 128 * sqrtf(2)));
        arrivals++;
    }
    assert_int_equal(arrivals, 8 + 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_generator_writes_the_committed_map),
        RUN(the_horse_stays_on_its_support_and_the_flyer_stays_above_it),
        RUN(the_sheep_tag_round_goes_as_its_labels_say),
        RUN(every_order_of_the_pictured_scenes_arrives),
        RUN(the_army_of_the_readme_ends_in_range_of_the_wolf),
    };
    enter_scratch("demo");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
