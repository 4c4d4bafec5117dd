/* The game's mover against the tables: searches and journeys recorded in the game, and scenes that two models of it
 * agree on. Every number must match to the last bit. */
#include "game/stage.h"
#include "motion/game/coarse_search.h"
#include "routing/fine_search.h"
#include "support/shared.h"
#include "world/world.h"

enum { MOST_UNITS = 12 };

static wc3loco_world *world_of_row(const table *rows, wc3loco_rules rules)
{
    return walled_world(table_int(rows, "width"), table_int(rows, "height"), table_text(rows, "blocked"), rules);
}

static void assert_next_point(const char **route, vec2 point)
{
    assert_true(point.x == next_listed(route));
    assert_true(point.y == next_listed(route));
}

static void assert_outcome(const table *rows, bool reached, int32_t pops, const char *rest_of_route)
{
    assert_int_equal(reached, table_int(rows, "found"));
    if (*table_text(rows, "pops"))
        assert_int_equal(pops, table_int(rows, "pops"));
    assert_string_equal(rest_of_route, "");
}

static void check_coarse_search(const table *rows, wc3loco_world *world, vec2 start, vec2 goal)
{
    static coarse_search scratch;
    const coarse_query query = {.map = world->grid.coarse,
                                .gates = &world->gates,
                                .cells = &world->grid.map,
                                .blocked_by = WC3LOCO_UNWALKABLE,
                                .wide = table_float(rows, "collision") >= 32,
                                .budget = table_int(rows, "budget"),
                                .start = start,
                                .goal = goal};
    const coarse_route found = wc3loco__coarse_search(&scratch, &query);
    const char *expected = table_text(rows, "route");
    for (int32_t i = 0; i < found.count; i++)
        assert_next_point(&expected, found.points[i].at);
    assert_outcome(rows, found.reached, found.pops, expected);
}

static void check_fine_search(const table *rows, wc3loco_world *world, vec2 start, vec2 goal)
{
    static fine_search scratch;
    fine_space among = {.open = wc3loco__grid_open_cells(&world->grid, WC3LOCO_UNWALKABLE)};
    const wc3loco_body body = {WC3LOCO_MOVE_FOOT, table_float(rows, "collision")};
    assert_ok(wc3loco__query_space(world, body, wc3loco_default_filter(), &among.room));
    const fine_route found =
        wc3loco__fine_search(&scratch, &among, cell_holding(start), cell_holding(goal), EMPTY_RECT);
    const char *expected = table_text(rows, "route");
    assert_next_point(&expected, start);
    for (int32_t i = 1; i < found.count; i++) {
        const vec2 middle = xy((float)found.cells[i].x + 0.5f, (float)found.cells[i].y + 0.5f);
        assert_next_point(&expected, found.reached && i + 1 == found.count ? goal : middle);
    }
    assert_outcome(rows, found.reached, found.pops, expected);
}

TEST(every_measured_search_has_the_same_route_and_pops)
{
    table rows;
    for (table_open(&rows, "searches"); table_next(&rows);) {
        const bool is_coarse = strcmp(table_text(&rows, "search"), "coarse") == 0;
        (is_coarse ? check_coarse_search : check_fine_search)(
            &rows, world_of_row(&rows, game_rules()), xy(table_float(&rows, "start_x"), table_float(&rows, "start_y")),
            xy(table_float(&rows, "goal_x"), table_float(&rows, "goal_y")));
        destroy_scenes(NULL);
    }
}

typedef struct replay {
    wc3loco_world *world;
    wc3loco_unit_id units[MOST_UNITS];
    const char *script; /* What is left of it. */
    int32_t tick;
} replay;

static bool takes_word(const char **text, const char *word)
{
    const bool matches = strncmp(*text, word, strlen(word)) == 0;
    *text += matches ? strlen(word) : 0;
    return matches;
}

static wc3loco_unit_id *next_unit(replay *run)
{
    const int32_t number = (int32_t)next_listed(&run->script);
    assert_in_range(number, 0, MOST_UNITS - 1);
    return &run->units[number];
}

static wc3loco_vec2 next_point(replay *run)
{
    const float x = next_listed(&run->script);
    return at_cells(x, next_listed(&run->script));
}

static void add_scripted_unit(replay *run)
{
    wc3loco_unit_id *unit = next_unit(run);
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = next_point(run);
    def.facing = wc3loco_game_radians(next_listed(&run->script));
    def.body.collision_size = next_listed(&run->script);
    def.gait.speed = next_listed(&run->script);
    def.owner = (int32_t)next_listed(&run->script);
    *unit = enlist(run->world, def);
}

static void make_call(replay *run)
{
    if (takes_word(&run->script, "unit ")) {
        add_scripted_unit(run);
    } else if (takes_word(&run->script, "move ")) {
        wc3loco_unit_id members[MOST_UNITS];
        size_t count = 0;
        do
            members[count++] = *next_unit(run);
        while (run->script[-1] == ':');
        assert_ok(wc3loco_order_group(run->world, members, count, wc3loco_move_order(next_point(run))));
    } else if (takes_word(&run->script, "approach ")) {
        const wc3loco_unit_id unit = *next_unit(run);
        const wc3loco_unit_id target = *next_unit(run);
        assert_ok(wc3loco_order_unit(run->world, unit, wc3loco_approach_unit_order(target, next_listed(&run->script))));
    } else {
        assert_true(takes_word(&run->script, "block "));
        int32_t ends[4];
        for (size_t i = 0; i < COUNT(ends); i++)
            ends[i] = (int32_t)next_listed(&run->script);
        block_cells(run->world, ends[0], ends[1], ends[2], ends[3]);
    }
    (void)takes_word(&run->script, "; ");
}

static void play_to(replay *run, int32_t tick)
{
    assert_true(run->tick <= tick);
    for (; run->tick < tick; run->tick++) {
        while (*run->script && strtol(run->script, NULL, 10) / 30 <= run->tick) {
            (void)next_listed(&run->script);
            make_call(run);
        }
        assert_ok(wc3loco_step(run->world));
    }
}

static void check_sample(replay *run, const table *samples, const char *name)
{
    play_to(run, table_int(samples, "tick"));
    const wc3loco_unit_id unit = run->units[table_int(samples, "unit")];
    const wc3loco_vec2 at = cells_of(run->world, unit);
    const float facing = unit_state(run->world, unit).facing;
    const bool ended = event_of(run->world, unit) != NULL;
    if (at.x != table_float(samples, "x") || at.y != table_float(samples, "y") ||
        (*table_text(samples, "facing") && facing != table_float(samples, "facing")) ||
        ended != table_int(samples, "ended"))
        fail_msg("%s, tick %d: unit %u is at %.9g, %.9g, faces %.9g, and has %s", name, run->tick, unit.slot, at.x,
                 at.y, facing, ended ? "ended" : "not ended");
}

/* With `reloads`, the world goes through a snapshot at every sample. */
static void replay_all(const char *journeys_name, const char *samples_name, bool reloads)
{
    table journeys;
    table samples;
    table_open(&journeys, journeys_name);
    table_open(&samples, samples_name);
    bool has_sample = table_next(&samples);
    while (table_next(&journeys)) {
        wc3loco_rules rules = game_rules();
        const char *draws = table_text(&journeys, "draws");
        for (size_t i = 0; draws[i]; i++)
            rules.retry_draws |= (uint64_t)(draws[i] == '8') << i;
        replay run = {.world = world_of_row(&journeys, rules), .script = table_text(&journeys, "script")};
        for (; has_sample && table_int(&samples, "id") == table_int(&journeys, "id");
             has_sample = table_next(&samples)) {
            check_sample(&run, &samples, table_text(&journeys, "name"));
            if (reloads)
                assert_ok(wc3loco_trim_world(run.world));
        }
        assert_true(run.tick > 0);
        assert_ok(wc3loco_check_world(run.world, NULL));
        destroy_scenes(NULL);
    }
    assert_false(has_sample);
}

TEST(every_recorded_journey_is_followed_bit_for_bit)
{
    replay_all("journeys", "journey_ticks", false);
}

TEST(and_so_it_is_from_a_snapshot_at_each_sample)
{
    replay_all("journeys", "journey_ticks", true);
}

TEST(every_computed_scene_comes_out_as_in_the_models)
{
    replay_all("computed/journeys", "computed/journey_ticks", false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_measured_search_has_the_same_route_and_pops),
        RUN(every_recorded_journey_is_followed_bit_for_bit),
        RUN(and_so_it_is_from_a_snapshot_at_each_sample),
        RUN(every_computed_scene_comes_out_as_in_the_models),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
