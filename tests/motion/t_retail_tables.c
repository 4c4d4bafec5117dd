/* Movement, as it was measured in the game. The tables are in cells. */
#include <stdlib.h>
#include <string.h>

#include "motion/places/formation.h"
#include "motion/steering/repulsion.h"
#include "motion/units/gait.h"
#include "support/shared.h"
#include "support/test.h"

static wc3loco_vec2 table_point(const table *rows, const char *x, const char *y, float scale)
{
    return xy(table_float(rows, x) * scale, table_float(rows, y) * scale);
}

static wc3loco_unit_id begin_journey(wc3loco_world *world, const table *rows)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = table_point(rows, "start_x", "start_y", 32);
    def.facing = table_float(rows, "start_facing");
    def.body.collision_size = table_float(rows, "collision");
    def.gait.speed = table_float(rows, "speed") * 32;
    def.gait.turn_rate = table_float(rows, "turn_rate") * 0.03f / table_float(rows, "dt");
    def.gait.prop_window = table_float(rows, "prop_window");
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(world, &def, &unit));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(table_point(rows, "goal_x", "goal_y", 32))));
    /* The first tick of an order moves nothing, and gives the unit its velocity. */
    if (table_float(rows, "start_vx") != 0)
        assert_ok(wc3loco_step(world));
    return unit;
}

static void assert_matches_row(const wc3loco_world *world, wc3loco_unit_id unit, const table *rows, bool may_arrive)
{
    const wc3loco_unit_state now = unit_state(world, unit);
    const bool arrived = table_int(rows, "arrived");
    assert_near(now.position.x / 32, table_float(rows, "x"), 0.01);
    assert_near(now.position.y / 32, table_float(rows, "y"), 0.01);
    assert_near(now.facing, table_float(rows, "facing"), 0.002);
    assert_int_equal(now.has_order, !(arrived && may_arrive));
    if (arrived && !may_arrive)
        return;
    assert_near(now.velocity.x / 32, table_float(rows, "vx"), 0.01);
    assert_near(now.velocity.y / 32, table_float(rows, "vy"), 0.01);
    const wc3loco_events events = wc3loco_get_events(world);
    assert_int_equal(events.count, arrived);
    assert_true(!arrived || events.items[0].kind == WC3LOCO_EVENT_ARRIVED);
}

static void replay_journey(const char *name, wc3loco_rules rules)
{
    table rows;
    table_open(&rows, name);
    assert_true(table_next(&rows));
    rules.tick = table_float(&rows, "dt");
    wc3loco_world *world = table_world(&rows, xy(0, 0), WC3LOCO_UNWALKABLE, &rules);
    const wc3loco_unit_id unit = begin_journey(world, &rows);
    int32_t tick = 0;
    do {
        for (; tick < table_int(&rows, "tick"); tick++)
            assert_ok(wc3loco_step(world));
        assert_matches_row(world, unit, &rows, rules.arrival_range > 0);
    } while (table_next(&rows));
}

TEST(a_turn_and_walk_matches_the_game_under_retail_rules)
{
    replay_journey("move_turn_live", wc3loco_retail_rules());
}

TEST(a_turn_and_walk_matches_the_game_under_default_rules_up_to_its_arrival)
{
    replay_journey("move_turn_live", wc3loco_default_rules());
}

TEST(a_walk_round_a_wall_matches_the_game_under_retail_rules)
{
    replay_journey("move_detour_emulated", wc3loco_retail_rules());
}

/* Reads one number of a list that colons and spaces divide. */
static float next_number(const char **list)
{
    char *end = NULL;
    const float number = strtof(*list, &end);
    assert_true(end != *list);
    *list = end + (*end != '\0');
    return number;
}

TEST(formations_match_the_game)
{
    table rows;
    for (table_open(&rows, "formation"); table_next(&rows);) {
        formation_member members[MAX_FORMATION] = {0};
        int32_t count = 0;
        for (const char *units = table_text(&rows, "units"); *units; count++) {
            assert_true(count < MAX_FORMATION);
            members[count].position.x = next_number(&units);
            members[count].position.y = next_number(&units);
            members[count].radius = next_number(&units);
            members[count].rank = (int32_t)next_number(&units);
        }
        const float heading = table_float(&rows, "heading");
        wc3loco__arrange_formation(members, count, xy(cosf(heading), sinf(heading)));
        const char *offsets = table_text(&rows, "offsets");
        for (int32_t i = 0; i < count; i++) {
            assert_near(members[i].offset.x, next_number(&offsets), 0.001);
            assert_near(members[i].offset.y, next_number(&offsets), 0.001);
        }
        assert_string_equal(offsets, "");
    }
}

TEST(repulsion_matches_the_game)
{
    table rows;
    for (table_open(&rows, "repulsion"); table_next(&rows);) {
        const int32_t strength = table_int(&rows, "param");
        vec2 drift = table_point(&rows, "vx", "vy", 1);
        if (strcmp(table_text(&rows, "step"), "pair") == 0)
            drift = vec_add(drift, wc3loco__repel(table_point(&rows, "dx", "dy", 1), strength));
        else
            assert_int_equal(wc3loco__damp_drift(&drift, strength) ? 0 : DRIFT_COOLDOWN, table_int(&rows, "cooldown"));
        assert_near(drift.x, table_float(&rows, "out_vx"), 0.0002);
        assert_near(drift.y, table_float(&rows, "out_vy"), 0.0002);
    }
}

TEST(the_speed_clamp_matches_the_game)
{
    table rows;
    for (table_open(&rows, "speed_clamp"); table_next(&rows);) {
        wc3loco_rules rules = wc3loco_retail_rules();
        rules.min_speed = table_float(&rows, "default_min");
        rules.max_speed = table_float(&rows, "default_max");
        const wc3loco_gait gait = {.speed = table_float(&rows, "speed"),
                                   .min_speed = table_float(&rows, "unit_min"),
                                   .max_speed = table_float(&rows, "unit_max")};
        const wc3loco_move_type type = table_int(&rows, "disabled") ? WC3LOCO_MOVE_NONE : WC3LOCO_MOVE_FOOT;
        assert_near(wc3loco__clamp_speed(&rules, gait, type), table_float(&rows, "result"), 0.001);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_turn_and_walk_matches_the_game_under_retail_rules),
        RUN(a_turn_and_walk_matches_the_game_under_default_rules_up_to_its_arrival),
        RUN(a_walk_round_a_wall_matches_the_game_under_retail_rules),
        RUN(formations_match_the_game),
        RUN(repulsion_matches_the_game),
        RUN(the_speed_clamp_matches_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
