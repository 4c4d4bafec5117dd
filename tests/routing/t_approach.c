/* Places in range of a target, against a search of every cell. */
#include "base/vector.h"
#include "pathing/stamp.h"
#include "support/arena.h"
#include "support/heights.h"
#include "support/test.h"

enum { MAX_SIDE = 9, WIDE_SIDE = 200 };

typedef struct target {
    spot corner;
    wc3loco_texture texture;
    wc3loco_cell_flags cells[WIDE_SIDE * MAX_SIDE];
} target;

static float gap_to(const target *shape, vec2 point)
{
    float least = INFINITY;
    for (int32_t i = 0; i < shape->texture.width * shape->texture.height; i++) {
        const vec2 middle =
            centre(shape->corner.x + i % shape->texture.width, shape->corner.y + i / shape->texture.width);
        const wc3loco_rect square = {vec_sub(middle, xy(16, 16)), vec_add(middle, xy(16, 16))};
        if (shape->cells[i])
            least = fminf(least, vec_distance(point, rect_nearest_point(square, point)));
    }
    return least;
}

static wc3loco_obstacle_id add_target(arena *scene, target *shape)
{
    const spot at = arena_any_spot(scene);
    shape->texture = (wc3loco_texture){.width = 1 + random_below(&scene->seed, MAX_SIDE), .cells = shape->cells};
    shape->texture.height = 1 + random_below(&scene->seed, MAX_SIDE);
    shape->corner = (spot){at.x - shape->texture.width / 2, at.y - shape->texture.height / 2};
    for (size_t i = 0; i < (size_t)MAX_SIDE * MAX_SIDE; i++)
        shape->cells[i] = i == 0 || random_below(&scene->seed, 6) == 0 ? WC3LOCO_UNWALKABLE : 0;
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.position = spot_centre(at);
    def.texture = shape->texture;
    wc3loco_obstacle_id id;
    assert_ok(wc3loco_add_obstacle(scene->world, &def, &id));
    return id;
}

/* Lower is better: the gap if the innermost is wanted, then a clear line, then the walk. */
static double rank_of(arena *scene, const target *shape, const wc3loco_approach_def *def, vec2 point)
{
    const float gap = gap_to(shape, point);
    if (gap > def->range || !can_stand(scene->world, def->body, point))
        return INFINITY;
    return (def->innermost ? round((double)gap * gap) * 1e5 : 0) +
           (can_cross(scene->world, def->body, def->from, point) ? 0 : 1e4) + vec_distance(def->from, point);
}

TEST(no_cell_centre_in_range_of_an_obstacle_is_a_better_place)
{
    int32_t found = 0;
    for (int32_t number = 0; number < 20 * ARENA_BODIES; number++) {
        arena scene;
        target shape;
        arena_open(&scene, number, 30);
        wc3loco_approach_def def = {
            .body = scene.body, .obstacle = add_target(&scene, &shape), .innermost = number % 3 == 0};
        def.from = arena_point_in(&scene, arena_any_spot(&scene));
        def.range = (float)random_below(&scene.seed, 200);
        double best = INFINITY;
        for (int32_t i = 0; i < scene.fits.width * scene.fits.height; i++)
            best = fmin(best, rank_of(&scene, &shape, &def, centre(i % scene.fits.width, i / scene.fits.width)));
        vec2 point;
        if (wc3loco_find_approach(scene.world, &def, &point) == WC3LOCO_OK) {
            const double rank = rank_of(&scene, &shape, &def, point);
            assert_true(rank < INFINITY && rank <= best);
            found++;
        } else {
            assert_true(best == INFINITY);
        }
        arena_close(&scene);
    }
    assert_true(found > 100);
}

TEST(the_nearest_point_of_a_wide_or_tall_texture_is_that_of_its_nearest_wall)
{
    const frame map = {.width = 256, .height = 256};
    uint64_t seed = 1;
    for (int32_t round = 0; round < 60; round++) {
        target shape = {
            .texture = {round % 2 ? WIDE_SIDE : MAX_SIDE, round % 2 ? MAX_SIDE : WIDE_SIDE, shape.cells, 0}};
        for (int32_t i = 0; i <= round * round / 9; i++)
            shape.cells[random_below(&seed, COUNT(shape.cells))] = WC3LOCO_UNWALKABLE;
        stamp laid;
        const stamp_def def = {.texture = shape.texture, .position = centre(128, 128)};
        assert_ok(wc3loco__stamp_init(&laid, &(wc3loco_allocator){0}, &map, &def));
        shape.corner = (spot){laid.cells.min.x, laid.cells.min.y};
        for (int32_t i = 0; i < 20; i++) {
            const float x = random_between(&seed, 0, 8192);
            const vec2 from = {x, random_between(&seed, 0, 8192)};
            const float gap = gap_to(&shape, from);
            assert_near(vec_distance(from, wc3loco__stamp_nearest_point(&laid, &map, from)), gap, 0.001);
            const float limited = vec_distance(from, wc3loco__stamp_nearest_within(&laid, &map, from, 1500));
            assert_true(gap <= 1500 ? limited == gap : limited > 1500);
        }
        wc3loco__stamp_free(&laid, &(wc3loco_allocator){0});
    }
}

TEST(a_range_too_short_for_any_cell_centre_is_met_at_a_cell_border)
{
    wc3loco_world *world = open_world(10, 10, NULL);
    const wc3loco_approach_def def = {
        .body = DOT, .from = centre(9, 5), .obstacle = add_block(world, 5, 5, 5, 5), .range = 5};
    vec2 point;
    assert_ok(wc3loco_find_approach(world, &def, &point));
    assert_point(point, 6 * 32, centre(6, 5).y);
}

TEST(a_stale_target_a_bad_range_and_a_target_with_no_room_are_refused)
{
    wc3loco_world *world = open_world(10, 10, NULL);
    wc3loco_approach_def def = {.body = LARGE, .obstacle = add_block(world, 5, 5, 5, 5), .range = 5};
    vec2 point;
    assert_int_equal(wc3loco_find_approach(world, &def, &point), WC3LOCO_NO_ROOM);
    assert_ok(wc3loco_remove_obstacle(world, def.obstacle));
    assert_int_equal(wc3loco_find_approach(world, &def, &point), WC3LOCO_STALE_ID);
    def.range = NAN;
    assert_int_equal(wc3loco_find_approach(world, &def, &point), WC3LOCO_INVALID_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(no_cell_centre_in_range_of_an_obstacle_is_a_better_place),
        RUN(the_nearest_point_of_a_wide_or_tall_texture_is_that_of_its_nearest_wall),
        RUN(a_range_too_short_for_any_cell_centre_is_met_at_a_cell_border),
        RUN(a_stale_target_a_bad_range_and_a_target_with_no_room_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
