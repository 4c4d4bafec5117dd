/* Every vector kernel that this processor can run, against the plain functions. */
#include "support/test.h"
#include "terrain/batch_kernels.h"

enum { WIDTH = 30, HEIGHT = 21, VERTICES = 9 * 7, POINTS = BATCH_SIZE - 1, MOST_LANES = 8 };

typedef size_t heights_kernel(const wc3loco_terrain *terrain, const terrain_batch *batch);
typedef size_t validity_kernel(const vec2 *points, size_t count);

static void check_heights(heights_kernel *kernel, const wc3loco_terrain *terrain, const vec2 *points, bool above_water)
{
    float heights[POINTS];
    int32_t tiles[POINTS];
    const size_t done = kernel(terrain, &(terrain_batch){points, POINTS, above_water, heights, tiles});
    assert_in_range(done, POINTS - MOST_LANES + 1, POINTS);
    for (size_t i = 0; i < done; i++) {
        const tile_point at = terrain_locate(terrain, points[i]);
        const float ground = bilinear(terrain->ground, terrain->columns, at);
        const float expected = above_water ? terrain_above_water(terrain, at, ground) : ground;
        assert_int_equal(tiles[i], at.vertex);
        assert_memory_equal(&heights[i], &expected, sizeof expected);
    }
}

static void check_validity(validity_kernel *kernel, vec2 *points)
{
    const float bad[] = {NAN, -INFINITY, -2 * WC3LOCO_MAX_LENGTH};
    assert_in_range(kernel(points, POINTS), POINTS - MOST_LANES + 1, POINTS);
    for (size_t i = 0; i < POINTS; i++) {
        const vec2 kept = points[i];
        *(i % 5 ? &points[i].x : &points[i].y) = bad[i % COUNT(bad)];
        assert_true(kernel(points, POINTS) <= i);
        points[i] = kept;
    }
}

TEST(kernels_give_the_bits_of_the_plain_functions_on_and_off_the_map)
{
    uint64_t seed = 1;
    float ground[VERTICES];
    float water[VERTICES];
    bool wet[VERTICES];
    for (int32_t i = 0; i < VERTICES; i++) {
        ground[i] = random_between(&seed, -300, 300);
        water[i] = random_between(&seed, -300, 300);
        wet[i] = random_below(&seed, 2);
    }
    const wc3loco_terrain terrain = {.map = {{-500, 70}, WIDTH, HEIGHT},
                                     .columns = 9,
                                     .rows = 7,
                                     .ground = ground,
                                     .water = water,
                                     .tile_has_water = wet};
    for (int32_t round = 0; round < 20; round++) {
        vec2 points[POINTS];
        for (int32_t i = 0; i < POINTS; i++) {
            points[i].x = i % 9 ? random_between(&seed, -700, 700) : -500.0f + 128.0f * (float)(i % 8);
            points[i].y = random_between(&seed, -100, 900);
        }
        check_heights(wc3loco__terrain_heights_128, &terrain, points, round % 2);
        check_heights(BEST_KERNEL(wc3loco__terrain_heights), &terrain, points, round % 2);
        check_validity(round % 2 ? wc3loco__valid_points_128 : BEST_KERNEL(wc3loco__valid_points), points);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(kernels_give_the_bits_of_the_plain_functions_on_and_off_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
