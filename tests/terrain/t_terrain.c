/* Terrain from the host's arrays. */
#include "support/test.h"

static wc3loco_terrain_def sized(int32_t width, int32_t height)
{
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = width;
    def.height = height;
    return def;
}

static const wc3loco_terrain *terrain_from(const wc3loco_terrain_def *def)
{
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(world_from_terrain(def, NULL), &info));
    return info.terrain;
}

static wc3loco_terrain_sample sample_at(const wc3loco_terrain *terrain, float x, float y)
{
    wc3loco_terrain_sample sample;
    assert_ok(wc3loco_sample_terrain(terrain, xy(x, y), &sample));
    return sample;
}

TEST(a_twisted_tile_is_bilinear_and_not_two_triangles)
{
    wc3loco_terrain_def def = sized(4, 4);
    def.origin = xy(-128, 256);
    def.ground = (const float[]){0, 0, 0, 160};
    const wc3loco_terrain *terrain = terrain_from(&def);
    assert_near(sample_at(terrain, -64, 320).ground, 40, 0);
    assert_near(sample_at(terrain, -32, 288).ground, 30, 0);
    assert_near(sample_at(terrain, 0, 384).ground, 160, 0);
}

/* Each vertex pulls on the tiles round it, less with distance. */
static double weighted_height(const float *heights, int32_t columns, int32_t rows, wc3loco_vec2 point)
{
    double sum = 0;
    for (int32_t y = 0; y < rows; y++)
        for (int32_t x = 0; x < columns; x++)
            sum += heights[y * columns + x] * fmax(0, 1 - fabs(point.x / 128.0 - x)) *
                   fmax(0, 1 - fabs(point.y / 128.0 - y));
    return sum;
}

TEST(heights_match_a_weighted_sum_of_all_vertices_on_maps_of_any_size)
{
    uint64_t seed = 1;
    for (int32_t width = 1; width <= 20; width++) {
        float ground[36];
        float water[36];
        for (size_t i = 0; i < COUNT(ground); i++) {
            ground[i] = random_between(&seed, -500, 500);
            water[i] = random_between(&seed, -500, 500);
        }
        wc3loco_terrain_def def = sized(width, 21 - width);
        def.ground = ground;
        def.water = water;
        const wc3loco_terrain *terrain = terrain_from(&def);
        const int32_t columns = (def.width + 3) / 4 + 1;
        const int32_t rows = (def.height + 3) / 4 + 1;
        for (int i = 0; i < 50; i++) {
            const float x = random_between(&seed, 0, 32 * (float)def.width);
            const float y = random_between(&seed, 0, 32 * (float)def.height);
            assert_near(sample_at(terrain, x, y).ground, weighted_height(ground, columns, rows, xy(x, y)), 0.01);
            assert_near(sample_at(terrain, x, y).water, weighted_height(water, columns, rows, xy(x, y)), 0.01);
        }
    }
}

/* The height of the middle one of three vertices in a line, all stored at 0. */
static float middle_height(const uint8_t levels[3], const uint8_t flags[3], bool northward)
{
    uint8_t all_levels[6];
    uint8_t all_flags[6];
    for (size_t i = 0; i < 6; i++) {
        all_levels[i] = levels[northward ? i / 2 : i % 3];
        all_flags[i] = flags[northward ? i / 2 : i % 3];
    }
    wc3loco_terrain_def def = northward ? sized(4, 8) : sized(8, 4);
    def.cliff_levels = all_levels;
    def.vertex_flags = all_flags;
    return sample_at(terrain_from(&def), northward ? 0 : 128, northward ? 128 : 0).ground;
}

TEST(only_the_middle_of_a_ramp_that_climbs_one_level_is_lifted)
{
    enum { RAMP = WC3LOCO_VERTEX_RAMP };
    static const struct {
        uint8_t levels[3], flags[3];
        float lift;
    } cases[] = {
        {{2, 2, 3}, {RAMP, RAMP, RAMP}, 64}, {{3, 2, 2}, {RAMP, RAMP, RAMP}, 64}, {{2, 2, 4}, {RAMP, RAMP, RAMP}, 0},
        {{2, 3, 3}, {RAMP, RAMP, RAMP}, 0},  {{3, 2, 3}, {RAMP, RAMP, RAMP}, 0},  {{2, 2, 2}, {RAMP, RAMP, RAMP}, 0},
        {{2, 2, 3}, {0, RAMP, RAMP}, 0},     {{2, 2, 3}, {RAMP, 0, RAMP}, 0},     {{2, 2, 3}, {RAMP, RAMP, 0}, 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_near(middle_height(cases[i].levels, cases[i].flags, false), cases[i].lift, 0);
        assert_near(middle_height(cases[i].levels, cases[i].flags, true), cases[i].lift, 0);
    }
}

TEST(a_tile_has_water_if_a_corner_is_flagged_but_every_tile_has_a_level)
{
    wc3loco_terrain_def def = sized(8, 4);
    assert_false(sample_at(terrain_from(&def), 10, 10).has_water);
    def.water = (const float[]){30, 30, 30, 30, 30, 30};
    assert_true(sample_at(terrain_from(&def), 250, 10).has_water);
    def.vertex_flags = (const uint8_t[]){0, 0, 0, WC3LOCO_VERTEX_WATER, 0, 0};
    const wc3loco_terrain *terrain = terrain_from(&def);
    assert_true(sample_at(terrain, 127, 1).has_water);
    assert_false(sample_at(terrain, 128, 127).has_water);
    assert_near(sample_at(terrain, 200, 64).water, 30, 0);
}

TEST(a_cell_has_the_cliff_level_of_its_nearest_vertex)
{
    wc3loco_terrain_def def = sized(4, 4);
    def.cliff_levels = (const uint8_t[]){1, 2, 3, 4};
    const wc3loco_terrain *terrain = terrain_from(&def);
    assert_int_equal(sample_at(terrain, 63, 63).cliff_level, 1);
    assert_int_equal(sample_at(terrain, 64, 63).cliff_level, 2);
    assert_int_equal(sample_at(terrain, 63, 64).cliff_level, 3);
    assert_int_equal(sample_at(terrain, 64, 64).cliff_level, 4);
}

TEST(each_saved_bit_forbids_one_thing)
{
    uint8_t cells[256];
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = (uint8_t)i;
    wc3loco_terrain_def def = sized(16, 16);
    def.cells = cells;
    const wc3loco_terrain *terrain = terrain_from(&def);
    for (int32_t i = 0; i < 256; i++) {
        const wc3loco_vec2 point = centre(i % 16, i / 16);
        const wc3loco_terrain_sample sample = sample_at(terrain, point.x, point.y);
        assert_int_equal(sample.wpm, i);
        assert_int_equal(sample.walkable, !(i & 0x02));
        assert_int_equal(sample.flyable, !(i & 0x04));
        assert_int_equal(sample.buildable, !(i & 0x08));
        assert_int_equal(sample.swimmable, !(i & 0x40));
    }
}

TEST(off_the_map_all_is_forbidden_and_heights_are_those_of_the_edge)
{
    wc3loco_terrain_def def = sized(4, 4);
    def.ground = (const float[]){0, 100, 20, 140};
    const wc3loco_terrain *terrain = terrain_from(&def);
    const wc3loco_terrain_sample east = sample_at(terrain, 128, 64);
    assert_false(east.walkable || east.flyable || east.swimmable || east.buildable);
    assert_near(sample_at(terrain, WC3LOCO_MAX_LENGTH, 64).ground, 120, 0);
    assert_near(sample_at(terrain, -1, 5000).ground, 20, 0);
    assert_false(sample_at(terrain, -0.01f, 64).walkable);
}

static uint64_t hash_of(const wc3loco_terrain_def *def)
{
    wc3loco_terrain_info info;
    assert_ok(wc3loco_get_terrain_info(terrain_from(def), &info));
    return info.hash;
}

TEST(the_hash_follows_every_part_of_a_terrain)
{
    const wc3loco_terrain_def plain = sized(4, 4);
    const float heights[4] = {0, 0, 0, 1};
    const uint8_t bytes[16] = {0, 0, 0, 2};
    wc3loco_terrain_def changed[] = {plain, plain, plain, plain, plain, plain, plain};
    changed[0].width = 3;
    changed[1].origin.y = 128;
    changed[2].cells = bytes;
    changed[3].ground = heights;
    changed[4].water = heights;
    changed[5].cliff_levels = bytes;
    changed[6].vertex_flags = bytes;
    assert_int_equal(hash_of(&plain), hash_of(&plain));
    for (size_t i = 0; i < COUNT(changed); i++)
        assert_int_not_equal(hash_of(&changed[i]), hash_of(&plain));
}

TEST(a_bad_def_or_point_is_refused)
{
    const wc3loco_terrain_def good = sized(4, 4);
    wc3loco_terrain_def bad[] = {sized(0, 4), sized(4, -1), good, good, good, good};
    bad[2].origin.x = NAN;
    bad[3].origin.y = WC3LOCO_MAX_LENGTH;
    bad[4].ground = (const float[]){0, 0, 0, INFINITY};
    bad[5].water = (const float[]){0, 0, 0, NAN};
    wc3loco_terrain *terrain = NULL;
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_int_equal(wc3loco_create_terrain(&bad[i], &terrain), WC3LOCO_INVALID_ARGUMENT);
    const wc3loco_terrain_def huge = sized(WC3LOCO_MAX_MAP_SIDE + 1, 4);
    assert_int_equal(wc3loco_create_terrain(&huge, &terrain), WC3LOCO_LIMIT_EXCEEDED);
    assert_null(terrain);
    wc3loco_terrain_sample sample;
    assert_int_equal(wc3loco_sample_terrain(terrain_from(&good), xy(NAN, 0), &sample), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_sample_terrain(NULL, xy(0, 0), &sample), WC3LOCO_INVALID_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_twisted_tile_is_bilinear_and_not_two_triangles),
        RUN(heights_match_a_weighted_sum_of_all_vertices_on_maps_of_any_size),
        RUN(only_the_middle_of_a_ramp_that_climbs_one_level_is_lifted),
        RUN(a_tile_has_water_if_a_corner_is_flagged_but_every_tile_has_a_level),
        RUN(a_cell_has_the_cliff_level_of_its_nearest_vertex),
        RUN(each_saved_bit_forbids_one_thing),
        RUN(off_the_map_all_is_forbidden_and_heights_are_those_of_the_edge),
        RUN(the_hash_follows_every_part_of_a_terrain),
        RUN(a_bad_def_or_point_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
