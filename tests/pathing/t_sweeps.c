/* Fit planes, stamps, occupancy, lines and sweeps against references that work cell by cell. */
#include <stdlib.h>

#include "support/arena.h"
#include "support/test.h"
#include "world/world.h"

enum { UNITS = 12, SCENES = 5 * ARENA_BODIES, ROUNDS = 4 };

typedef struct bystander {
    wc3loco_unit_id id;
    spot at;
    int32_t side;
    bool flies;
} bystander;

typedef struct crowd {
    arena scene;
    bystander units[UNITS];
    wc3loco_filter filter; /* It ignores the first unit, or all of them. */
} crowd;

static void replace_unit(crowd *all, bystander *unit)
{
    arena *scene = &all->scene;
    if (unit->id.generation != 0)
        assert_ok(wc3loco_remove_unit(scene->world, unit->id));
    unit->at = arena_any_spot(scene);
    unit->side = 1 + random_below(&scene->seed, 4);
    unit->flies = random_below(&scene->seed, 3) == 0;
    const wc3loco_body body = {unit->flies ? WC3LOCO_MOVE_FLY : WC3LOCO_MOVE_FOOT, (float)(unit->side - 1) * 16};
    unit->id = add_unit_at(scene->world, body, arena_point_in(scene, unit->at));
}

static bool spans_overlap(int32_t a, int32_t a_side, int32_t b, int32_t b_side)
{
    return a - a_side / 2 < b - b_side / 2 + b_side && b - b_side / 2 < a - a_side / 2 + a_side;
}

static bool can_stand(const crowd *all, spot at)
{
    const int32_t side = all->scene.side;
    for (const bystander *unit = all->units + 1; all->filter.units && unit < all->units + UNITS; unit++)
        if (unit->flies == (all->scene.body.move_type == WC3LOCO_MOVE_FLY) &&
            spans_overlap(at.x, side, unit->at.x, unit->side) && spans_overlap(at.y, side, unit->at.y, unit->side))
            return false;
    return plain_is_open(&all->scene.fits, at);
}

static void for_each_crowd(void (*check)(crowd *))
{
    for (int32_t number = 0; number < SCENES; number++) {
        crowd all = {.filter = wc3loco_default_filter()};
        arena_open(&all.scene, number, 90);
        for (int32_t round = 0; round < ROUNDS; round++) {
            for (int32_t i = round; i < UNITS; i += round + 1)
                replace_unit(&all, &all.units[i]);
            all.filter.units = round != 1;
            all.filter.ignore = all.units[0].id;
            check(&all);
            arena_churn(&all.scene, 8);
        }
        arena_close(&all.scene);
    }
}

static void check_points(crowd *all)
{
    arena *scene = &all->scene;
    space room;
    assert_ok(wc3loco__query_space(scene->world, scene->body, all->filter, &room));
    int32_t wrong = 0;
    for (int32_t y = -2; y < scene->fits.height + 2; y++) {
        for (int32_t x = -2; x < scene->fits.width + 2; x++) {
            const spot at = {x, y};
            bool fits = false;
            assert_ok(wc3loco_test_point(scene->world, scene->body, all->filter, arena_point_in(scene, at), &fits));
            wrong += fits != can_stand(all, at);
            wrong += plane_get(&room.fit->columns, y, x) != plain_is_open(&scene->fits, at);
            if (frame_contains(&room.fit->map, (cell){x, y}))
                wrong += ((wc3loco__space_row(&room, x / 61 * 61, y) >> x % 61) & 1) != fits;
        }
    }
    assert_int_equal(wrong, 0);
}

TEST(a_body_fits_where_none_of_its_cells_is_blocked_or_taken)
{
    for_each_crowd(check_points);
}

/* Whether a line meets a cell's closed square: within both boxes, its corners are not all on one side. */
static bool line_touches(wc3loco_vec2 from, wc3loco_vec2 to, spot at)
{
    int32_t left = 0;
    int32_t right = 0;
    for (int32_t i = 0; i < 4; i++) {
        const spot corner = {32 * (at.x + i % 2), 32 * (at.y + i / 2)};
        const double cross = ((double)to.x - from.x) * (corner.y - (double)from.y) -
                             ((double)to.y - from.y) * (corner.x - (double)from.x);
        left += cross > 0;
        right += cross < 0;
    }
    return left < 4 && right < 4;
}

static bool plain_line_is_clear(const crowd *all, spot a, spot b, wc3loco_vec2 from, wc3loco_vec2 to)
{
    for (int32_t y = min_i32(a.y, b.y); y <= max_i32(a.y, b.y); y++)
        for (int32_t x = min_i32(a.x, b.x); x <= max_i32(a.x, b.x); x++)
            if (line_touches(from, to, (spot){x, y}) && !can_stand(all, (spot){x, y}))
                return false;
    return true;
}

static void check_line(crowd *all, spot a, spot b)
{
    arena *scene = &all->scene;
    const bool centred = random_below(&scene->seed, 3) == 0;
    const wc3loco_vec2 from = centred ? spot_centre(a) : arena_point_in(scene, a);
    const wc3loco_vec2 to = centred ? spot_centre(b) : arena_point_in(scene, b);
    bool clear = false;
    assert_ok(wc3loco_test_line(scene->world, scene->body, all->filter, from, to, &clear));
    assert_int_equal(clear, plain_line_is_clear(all, a, b, from, to));
    if (!can_stand(all, a))
        return;
    wc3loco_sweep sweep;
    assert_ok(wc3loco_sweep_body(scene->world, scene->body, all->filter, from, to, &sweep));
    assert_int_equal(sweep.clear, clear);
    if (clear)
        assert_point(sweep.end, to.x, to.y);
    assert_true(can_stand(all, (spot){(int32_t)floorf(sweep.end.x / 32), (int32_t)floorf(sweep.end.y / 32)}));
    assert_near(vec_distance(from, sweep.end) + vec_distance(sweep.end, to), vec_distance(from, to), 1);
}

static void check_lines(crowd *all)
{
    for (int32_t i = 0; i < 300; i++) {
        const spot a = arena_any_spot(&all->scene);
        spot b = arena_any_spot(&all->scene);
        if (i % 3 != 0)
            b = (spot){a.x + (b.x - a.x) % 6, a.y + (b.y - a.y) % 6};
        check_line(all, a, b);
    }
}

TEST(lines_and_sweeps_are_clear_when_every_cell_that_they_touch_is)
{
    for_each_crowd(check_lines);
}

TEST(an_ignored_unit_never_stops_a_smaller_body_that_starts_inside_it)
{
    wc3loco_world *world = open_world(32, 32, NULL);
    wc3loco_filter filter = wc3loco_default_filter();
    filter.ignore = add_unit_at(world, LARGE, centre(10, 10));
    wc3loco_sweep sweep;
    assert_ok(wc3loco_sweep_body(world, DOT, filter, centre(10, 10), centre(20, 10), &sweep));
    assert_true(sweep.clear);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_body_fits_where_none_of_its_cells_is_blocked_or_taken),
        RUN(lines_and_sweeps_are_clear_when_every_cell_that_they_touch_is),
        RUN(an_ignored_unit_never_stops_a_smaller_body_that_starts_inside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
