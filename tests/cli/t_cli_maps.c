/* What the command tells of a map: its info, its types, its way gates, and the maps of a campaign. */
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/command.h"
#include "support/current_files.h"
#include "support/shared.h"

static void copy_from_demo(const char *name)
{
    char from[64];
    char to[64];
    (void)snprintf(from, sizeof from, "data/demo/%s", name);
    (void)snprintf(to, sizeof to, "optimised/%s", name);
    size_t size = 0;
    char *bytes = slurp(from, &size);
    spill(to, bytes, size);
    free(bytes);
}

/* The demo's terrain without its bridge, and a gate over the river that only the script has. */
static void write_optimised_map(void)
{
    (void)mkdir("optimised", 0700);
    copy_from_demo("war3map.w3e");
    copy_from_demo("war3map.wpm");
    file_writer file = {0};
    (void)put_w3i(&file, (written_info){.version = 31, .lua = true, .data_version = 1});
    spill("optimised/war3map.w3i", file.data, file.size);
    static const char script[] = "function main() u=CreateUnit(p,FourCC'nwgt',400,2000,0) "
                                 "WaygateSetDestination(u,2800,400) WaygateActivate(u,true) end";
    spill("optimised/war3map.lua", script, sizeof script - 1);
}

static const json_t *ask_with_warnings(const char *arguments)
{
    const outcome *result = run_program("wc3loco", arguments, NULL);
    assert_int_equal(result->status, 0);
    return result->lines;
}

TEST(info_gives_the_playable_area_the_starts_the_gates_and_the_data_set)
{
    write_optimised_map();
    const json_t *info = ask_with_warnings("info optimised --json");
    assert_true(number_at(info, "0/playable/0") == 128 && number_at(info, "0/playable/1") == 384);
    assert_true(number_at(info, "0/playable/2") == 112 * 32 - 256 && number_at(info, "0/playable/3") == 72 * 32 - 512);
    assert_point(point_at(info, "0/starts/1"), 1792, 1280);
    assert_string_equal(text_at(info, "0/data_set"), "Custom_V1");
    assert_true(number_at(info, "0/gates") == 1 && number_at(info, "0/from_script") == 1);
    assert_near(number_at(ask("info optimised --json --bare"), "0/gates"), 0, 0);
    assert_string_equal(text_at(ask_with_warnings("info optimised --json --objects"), "0/name"), "gate#-1");
}

TEST(a_path_marks_where_it_takes_a_gate)
{
    write_optimised_map();
    const json_t *route = ask_with_warnings("path optimised --from 400,2000 --to 2800,528 --json --png gate.png");
    assert_true(size_at(route, "0/jumps") == 1 && number_at(route, "0/jumps/0") == 0);
    assert_true(flag_at(route, "0/reached") && number_at(route, "0/length") < 200);
}

TEST(types_lists_units_with_their_bodies_then_destructables)
{
    const json_t *types = ask_with_warnings("types data/demo --json");
    assert_int_equal(size_at(types, ""), 12);
    assert_string_equal(text_at(types, "2/kind"), "building");
    assert_string_equal(text_at(types, "8/id"), "wolf");
    assert_string_equal(text_at(types, "8/move"), "foot");
    assert_true(number_at(types, "8/collision") == 32 && number_at(types, "8/speed") == 410);
    assert_true(number_at(types, "8/scale") == 1 && number_at(types, "8/impact_z") == 0);
    assert_string_equal(text_at(types, "9/kind"), "destructable");
}

TEST(a_map_in_a_campaign_is_named_with_an_option_or_in_the_scenario)
{
    size_t size = 0;
    char *bytes = slurp(shared_path("maps/current/steal-paper.w3n"), &size);
    spill("story.w3n", bytes, size);
    free(bytes);
    assert_refused(run_program("wc3loco", "info story.w3n", NULL), 1, "--map one of these: PhyLv1.w3x");
    assert_refused(run_program("wc3loco", "info story.w3n --map Two.w3x", NULL), 1, "one of these: PhyLv1.w3x");
    assert_refused(run_program("wc3loco", "info data/demo --map Two.w3x", NULL), 1, "no campaign");
    assert_point(point_at(ask("info story.w3n --map PhyLv1.w3x --bare --json"), "0/cells"), 512, 512);
    assert_int_equal(size_at(play("'story.w3n', 'campaign_map': 'PhyLv1.w3x', 'bare': true", "{'do': 'report'}"), ""),
                     1);
}

int main(void)
{
    enter_scratch("maps");
    const struct CMUnitTest tests[] = {
        RUN(info_gives_the_playable_area_the_starts_the_gates_and_the_data_set),
        RUN(a_path_marks_where_it_takes_a_gate),
        RUN(types_lists_units_with_their_bodies_then_destructables),
        RUN(a_map_in_a_campaign_is_named_with_an_option_or_in_the_scenario),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
