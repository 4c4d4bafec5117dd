/* The game's fine search and its test of sight. */
#include <stdio.h>
#include <string.h>

#include "routing/fine_search.h"
#include "support/arena.h"
#include "support/shared.h"
#include "support/test.h"
#include "world/world.h"

static fine_search scratch;

static fine_space room_for(wc3loco_world *world, wc3loco_body body)
{
    space room;
    assert_ok(wc3loco__query_space(world, body, wc3loco_default_filter(), &room));
    return (fine_space){.room = room,
                        .open = wc3loco__grid_open_cells(&world->grid, wc3loco_blocking_flags(body.move_type))};
}

static const char *spell_cells(const cell *cells, int32_t count, char text[MAX_LINE])
{
    int length = 0;
    for (int32_t i = 0; i < count && length < MAX_LINE; i++)
        length += snprintf(text + length, (size_t)(MAX_LINE - length), "%s%d:%d", i ? " " : "", cells[i].x, cells[i].y);
    return text;
}

TEST(every_measured_passage_has_the_same_cost_pops_and_path)
{
    table rows;
    for (table_open(&rows, "passage"); table_next(&rows);) {
        wc3loco_world *world = table_world(&rows, xy(0, 0), WC3LOCO_UNWALKABLE, NULL);
        const fine_space room = room_for(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, table_float(&rows, "collision")});
        const cell start = {table_int(&rows, "start_x"), table_int(&rows, "start_y")};
        const cell goal = {table_int(&rows, "goal_x"), table_int(&rows, "goal_y")};
        const fine_route route = wc3loco__fine_search(&scratch, &room, start, goal, EMPTY_RECT);
        char text[MAX_LINE];
        assert_int_equal(route.reached, table_int(&rows, "reached"));
        assert_int_equal(route.pops, table_int(&rows, "pops"));
        if (route.reached) {
            assert_int_equal(route.cost, table_int(&rows, "cost"));
            assert_string_equal(spell_cells(route.cells, route.count, text), table_text(&rows, "path"));
        }
        if (*table_text(&rows, "end"))
            assert_string_equal(spell_cells(route.cells + route.count - 1, 1, text), table_text(&rows, "end"));
    }
}

TEST(on_a_small_map_it_reaches_just_what_a_flood_does_by_legal_steps)
{
    for (int32_t number = 0; number < 10 * ARENA_BODIES; number++) {
        arena scene;
        arena_open(&scene, number, 16);
        arena_churn(&scene, 3);
        const fine_space room = room_for(scene.world, scene.body);
        spot from;
        spot to;
        while (arena_open_spot(&scene, &from) && arena_open_spot(&scene, &to) && random_below(&scene.seed, 8)) {
            const fine_route route =
                wc3loco__fine_search(&scratch, &room, (cell){from.x, from.y}, (cell){to.x, to.y}, EMPTY_RECT);
            assert_int_equal(route.reached, plain_path_length(&scene.fits, from, to) < INFINITY);
            for (const cell *at = route.cells; at + 1 < route.cells + route.count; at++)
                assert_true(ring_distance(at[0], at[1]) == 1 &&
                            step_is_legal(room.room.fit, at[0], (cell){at[1].x - at[0].x, at[1].y - at[0].y}));
        }
        arena_close(&scene);
    }
}

TEST(it_stops_after_700_pops_and_one_that_only_counts_at_the_nearest_cell_seen)
{
    wc3loco_world *world = open_world(100, 200, NULL);
    block_cells(world, 60, 0, 60, 199);
    const fine_space room = room_for(world, DOT);
    const fine_route route = wc3loco__fine_search(&scratch, &room, (cell){50, 100}, (cell){70, 100}, EMPTY_RECT);
    assert_true(!route.reached && route.met_block);
    assert_int_equal(route.pops, 701);
    assert_true(cell_equal(route.cells[route.count - 1], (cell){59, 100}));
}

TEST(open_ground_meets_no_block_and_a_goal_in_the_start_cell_needs_no_search)
{
    const fine_space room = room_for(open_world(30, 30, NULL), SMALL);
    assert_false(wc3loco__fine_search(&scratch, &room, (cell){10, 10}, (cell){20, 14}, EMPTY_RECT).met_block);
    const fine_route route = wc3loco__fine_search(&scratch, &room, (cell){10, 10}, (cell){10, 10}, EMPTY_RECT);
    assert_true(route.reached && route.count == 1 && route.pops == 0);
}

TEST(a_body_walks_out_from_under_a_unit_that_it_overlaps)
{
    wc3loco_world *world = open_world(30, 30, NULL);
    add_unit_at(world, DOT, centre(10, 10));
    const fine_space room = room_for(world, LARGE);
    const fine_route route = wc3loco__fine_search(&scratch, &room, (cell){10, 10}, (cell){15, 10}, EMPTY_RECT);
    assert_true(route.reached);
    assert_int_equal(route.cost, 5 * 15);
}

TEST(sight_samples_each_cell_of_length_but_neither_end)
{
    wc3loco_world *world = open_world(30, 30, NULL);
    block_cells(world, 10, 5, 10, 5);
    const fine_space room = room_for(world, DOT);
    assert_true(wc3loco__in_fine_sight(&room, xy(6.5f, 5.5f), xy(10.5f, 5.5f)));
    /* The game's root of 25 is a little over 5, so there is a fifth sample. */
    assert_false(wc3loco__in_fine_sight(&room, xy(5.5f, 5.5f), xy(10.5f, 5.5f)));
    assert_false(wc3loco__in_fine_sight(&room, xy(5.5f, 5.5f), xy(11.5f, 5.5f)));
    assert_true(wc3loco__in_fine_sight(&room, xy(10.5f, 5.5f), xy(5.5f, 5.5f)));
}

TEST(the_first_sample_counts_as_a_step_north_east)
{
    wc3loco_world *world = open_world(30, 30, NULL);
    block_cells(world, 10, 5, 10, 5);
    const fine_space room = room_for(world, DOT);
    assert_false(wc3loco__in_fine_sight(&room, xy(9.5f, 6.5f), xy(15.5f, 6.5f)));
    assert_true(wc3loco__in_fine_sight(&room, xy(8.5f, 6.5f), xy(15.5f, 6.5f)));
    assert_true(wc3loco__in_fine_sight(&room, xy(9.5f, 4.5f), xy(15.5f, 4.5f)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_measured_passage_has_the_same_cost_pops_and_path),
        RUN(on_a_small_map_it_reaches_just_what_a_flood_does_by_legal_steps),
        RUN(it_stops_after_700_pops_and_one_that_only_counts_at_the_nearest_cell_seen),
        RUN(open_ground_meets_no_block_and_a_goal_in_the_start_cell_needs_no_search),
        RUN(a_body_walks_out_from_under_a_unit_that_it_overlaps),
        RUN(sight_samples_each_cell_of_length_but_neither_end),
        RUN(the_first_sample_counts_as_a_step_north_east),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
