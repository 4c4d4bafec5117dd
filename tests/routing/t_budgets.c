/* The parts that a step runs: they keep to their work, to their reserved room, and to their results however sliced. */
#include <string.h>

#include "pathing/sweep.h"
#include "routing/overlay.h"
#include "routing/smooth.h"
#include "routing/spans.h"
#include "support/arena.h"
#include "support/moving_ai.h"
#include "support/test.h"
#include "world/world.h"

enum { LEAST_SLICE = 300, MAX_CORNERS = 2048 };

static const wc3loco_allocator MALLOC = {0};

typedef struct outing {
    arena scene;
    space room;
    cell start, goal;
    double length;
} outing;

static void for_each_outing(void (*check)(outing *))
{
    for (int32_t number = 0; number < 5 * ARENA_BODIES; number++) {
        outing job;
        arena_open(&job.scene, number, 140);
        arena_churn(&job.scene, 10);
        assert_ok(wc3loco__query_space(job.scene.world, job.scene.body, wc3loco_static_filter(), &job.room));
        spot from;
        spot to;
        for (int32_t i = 0; i < 3 && arena_open_spot(&job.scene, &from) && arena_open_spot(&job.scene, &to); i++) {
            job.start = (cell){from.x, from.y};
            job.goal = (cell){to.x, to.y};
            job.length = plain_path_length(&job.scene.fits, from, to);
            check(&job);
        }
        arena_close(&job.scene);
    }
}

static double length_of(const outing *job, vec2 from, const cell *corners, int32_t count)
{
    double length = 0;
    for (int32_t i = 0; i < count; i++) {
        const vec2 to = centre(corners[i].x, corners[i].y);
        assert_true(wc3loco__line_is_clear(&job->room, from, to));
        length += vec_distance(from, to) / 32;
        from = to;
    }
    return length;
}

/* Keeps only what a snapshot would. */
static void save_and_restore(search *finder, const frame *map)
{
    search loaded = {.start = finder->start,
                     .goal = finder->goal,
                     .state = finder->state,
                     .current = finder->current,
                     .directions = finder->directions,
                     .walked = finder->walked,
                     .node_count = finder->node_count};
    assert_ok(wc3loco__search_reserve_nodes(&loaded, &MALLOC, loaded.node_count, loaded.node_count));
    assert_ok(wc3loco__search_reserve_corners(&loaded, &MALLOC));
    memcpy(loaded.nodes, finder->nodes, loaded.node_count * sizeof *loaded.nodes);
    assert_true(wc3loco__search_restore(&loaded, map));
    wc3loco__search_free(finder, &MALLOC);
    *finder = loaded;
}

static int32_t search_slice(search *finder, const outing *job, int32_t slice)
{
    int32_t work = slice;
    assert_ok(wc3loco__search_reserve(finder, &MALLOC, work, true));
    wc3loco__search_run(finder, job->room.fit, &work);
    assert_in_range(work, 0, slice - 1);
    return slice - work;
}

static search begun(const outing *job)
{
    search finder = {0};
    assert_ok(wc3loco__search_reserve(&finder, &MALLOC, 0, false));
    wc3loco__search_begin(&finder, job->start, job->goal);
    return finder;
}

static void check_sliced_search(outing *job)
{
    search whole = begun(job);
    search sliced = begun(job);
    int32_t work = search_slice(&whole, job, 1000000);
    for (int32_t i = 0; sliced.state == SEARCH_PENDING; i++) {
        work -= search_slice(&sliced, job, LEAST_SLICE);
        if (i % 8 == 0)
            save_and_restore(&sliced, &job->room.fit->map);
    }
    assert_int_equal(work, 0);
    assert_int_equal(sliced.state, job->length < INFINITY ? SEARCH_FOUND : SEARCH_EXHAUSTED);
    const cell *corners[2];
    const int32_t count = wc3loco__search_corners(&whole, &corners[0]);
    assert_int_equal(wc3loco__search_corners(&sliced, &corners[1]), count);
    assert_memory_equal(corners[0], corners[1], (size_t)count * sizeof(cell));
    const double length = length_of(job, centre(job->start.x, job->start.y), corners[0], count);
    if (whole.state == SEARCH_FOUND)
        assert_near(length, job->length, 0.001);
    wc3loco__search_free(&whole, &MALLOC);
    wc3loco__search_free(&sliced, &MALLOC);
}

TEST(a_search_sliced_saved_and_restored_does_the_same_work_and_finds_the_same_route)
{
    for_each_outing(check_sliced_search);
}

static void check_smoothing(outing *job)
{
    search finder = begun(job);
    search_slice(&finder, job, 1000000);
    const cell *corners = NULL;
    const int32_t count = wc3loco__search_corners(&finder, &corners);
    const vec2 from = arena_point_in(&job->scene, (spot){job->start.x, job->start.y});
    for (int32_t budget = 0; budget < 100000; budget = budget * 10 + 50) {
        cell out[MAX_CORNERS];
        bool complete = false;
        int32_t work = budget;
        const int32_t written =
            wc3loco__pull_straight(&job->room, from, corners, count, out, MAX_CORNERS, &complete, &work);
        assert_true(complete && work >= 0 && cell_equal(out[written - 1], corners[count - 1]));
        assert_true(length_of(job, from, out, written) <= length_of(job, from, corners, count) + 0.001);
        work = budget;
        assert_int_equal(wc3loco__pull_straight(&job->room, from, corners, count, out, 1, &complete, &work), 1);
        assert_int_equal(complete, cell_equal(out[0], corners[count - 1]));
        work = budget;
        wc3loco__pull_straight(&job->room, from, corners, count, out, count, &complete, &work);
        assert_true(complete);
    }
    wc3loco__search_free(&finder, &MALLOC);
}

TEST(a_pulled_route_has_clear_legs_and_is_no_longer_on_any_budget)
{
    for_each_outing(check_smoothing);
}

static void check_spans(outing *job)
{
    for (int32_t y = 0; y < job->room.fit->map.height; y++)
        for (int32_t x = y % 3; x < job->room.fit->map.width; x += 3)
            assert_int_equal(centres_are_in_sight(job->room.fit, job->start, (cell){x, y}),
                             wc3loco__line_is_clear(&job->room, centre(job->start.x, job->start.y), centre(x, y)));
}

TEST(the_test_of_sight_by_spans_agrees_with_the_line_test)
{
    for_each_outing(check_spans);
}

static bool field_slice(field *flow, const outing *job, int32_t work, bool resuming)
{
    assert_ok(wc3loco__field_reserve(flow, &MALLOC, &job->room.fit->map, work, resuming));
    if (!resuming)
        wc3loco__field_begin(flow, job->goal);
    const bool finished = wc3loco__field_run(flow, job->room.fit, &work);
    assert_true(work >= 0);
    return finished;
}

static void check_sliced_field(outing *job)
{
    field sliced = {0};
    field replayed = {0};
    for (bool resuming = false; !field_slice(&sliced, job, LEAST_SLICE + 37, resuming);)
        resuming = true;
    assert_false(field_slice(&replayed, job, (int32_t)sliced.work_done - 1, false));
    assert_true(field_slice(&replayed, job, (int32_t)sliced.work_done, false));
    assert_int_equal(replayed.page_count, sliced.page_count);
    for (uint32_t i = 0; i < sliced.page_count; i++)
        assert_memory_equal(page_of(&replayed, i), page_of(&sliced, i), sizeof(field_page));

    cell corners[MAX_CORNERS];
    bool complete = false;
    int32_t work = 1000000;
    const int32_t count =
        wc3loco__field_corners(&sliced, job->room.fit, job->start, corners, MAX_CORNERS, &complete, &work);
    assert_int_equal(count > 0, job->length < INFINITY);
    assert_int_equal(complete, count > 0);
    if (complete)
        assert_near(length_of(job, centre(job->start.x, job->start.y), corners, count), job->length,
                    job->length * FIELD_TOLERANCE);
    work = 40;
    assert_in_range(wc3loco__field_corners(&sliced, job->room.fit, job->start, corners, 2, &complete, &work), count > 0,
                    2);
    assert_true(work >= 0 && !(complete && count > 2));
    wc3loco__field_free(&sliced, &MALLOC);
    wc3loco__field_free(&replayed, &MALLOC);
}

TEST(a_field_replays_from_its_goal_and_work_and_leads_down_a_shortest_way)
{
    for_each_outing(check_sliced_field);
}

static void check_changing_plane(outing *job)
{
    search finder = begun(job);
    field flow = {0};
    bool finished = field_slice(&flow, job, LEAST_SLICE, false);
    for (int32_t slices = 0; !finished || finder.state == SEARCH_PENDING; slices++) {
        assert_true(slices < 10000);
        if (slices < 4)
            arena_churn(&job->scene, 4);
        finished = field_slice(&flow, job, LEAST_SLICE, true);
        if (finder.state == SEARCH_PENDING)
            search_slice(&finder, job, LEAST_SLICE);
    }
    const cell *corners = NULL;
    assert_true(wc3loco__search_corners(&finder, &corners) > 0 && cell_equal(corners[0], job->start));
    wc3loco__search_free(&finder, &MALLOC);
    wc3loco__field_free(&flow, &MALLOC);
}

TEST(searches_and_fields_end_when_the_plane_changes_under_them)
{
    for_each_outing(check_changing_plane);
}

static void check_plane(const outing *job, const plain_map *expected)
{
    int32_t wrong = 0;
    for (int32_t y = -2; y < expected->height + 2; y++)
        for (int32_t x = -2; x < expected->width + 2; x++)
            wrong += plane_get(&job->room.fit->rows, x, y) != plain_is_open(expected, (spot){x, y}) ||
                     plane_get(&job->room.fit->columns, y, x) != plain_is_open(expected, (spot){x, y});
    assert_int_equal(wrong, 0);
}

static void check_overlay(outing *job)
{
    arena *scene = &job->scene;
    for (int32_t i = 0; i < 20; i++)
        add_unit_at(scene->world, scene->body, spot_centre(arena_any_spot(scene)));
    space crowded;
    assert_ok(wc3loco__query_space(scene->world, scene->body, wc3loco_default_filter(), &crowded));
    const cell_rect closed = {{job->start.x - 70, job->start.y - 3}, job->start};
    const cell_rect area = rect_grown(rect_of_cell(job->goal), 50);
    plain_map expected = plain_create(scene->fits.width, scene->fits.height);
    for (int32_t i = 0; i < expected.width * expected.height; i++) {
        const cell at = {i % expected.width, i / expected.width};
        plain_set(&expected, (spot){at.x, at.y},
                  !rect_contains(closed, at) && space_has(rect_contains(area, at) ? &crowded : &job->room, at));
    }
    overlay cover = {0};
    int32_t work = 1;
    assert_ok(wc3loco__overlay_reserve(&cover, &MALLOC, WC3LOCO_MAX_UNITS));
    assert_false(wc3loco__overlay_close(&cover, crowded.fit, closed, &work));
    work = 100000;
    assert_true(wc3loco__overlay_close(&cover, crowded.fit, closed, &work));
    wc3loco__overlay_close_units(&cover, &crowded, area, &work);
    check_plane(job, &expected);
    wc3loco__overlay_lift(&cover, crowded.fit);
    check_plane(job, &scene->fits);
    wc3loco__overlay_free(&cover, &MALLOC);
    plain_destroy(&expected);
}

TEST(an_overlay_closes_both_copies_of_a_plane_and_lifts_without_a_trace)
{
    for_each_outing(check_overlay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_search_sliced_saved_and_restored_does_the_same_work_and_finds_the_same_route),
        RUN(a_pulled_route_has_clear_legs_and_is_no_longer_on_any_budget),
        RUN(the_test_of_sight_by_spans_agrees_with_the_line_test),
        RUN(a_field_replays_from_its_goal_and_work_and_leads_down_a_shortest_way),
        RUN(searches_and_fields_end_when_the_plane_changes_under_them),
        RUN(an_overlay_closes_both_copies_of_a_plane_and_lifts_without_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
