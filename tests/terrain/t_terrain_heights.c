/* Heights from a host's arrays. */
#include "support/test.h"

static wc3loco_terrain_sample sample_at(const wc3loco_terrain_def *def, wc3loco_vec2 point)
{
    wc3loco_terrain *terrain = NULL;
    wc3loco_terrain_sample sample;
    assert_ok(wc3loco_create_terrain(def, &terrain));
    assert_ok(wc3loco_sample_terrain(terrain, point, &sample));
    wc3loco_destroy_terrain(terrain);
    return sample;
}

TEST(ground_is_bilinear_in_every_tile_and_level_off_the_map)
{
    float ground[6 * 5];
    for (int32_t row = 0; row < 5; row++)
        for (int32_t column = 0; column < 6; column++)
            ground[row * 6 + column] = (float)(16 * column * row + 8 * column);
    /* The map ends halfway across its last column of tiles. */
    const wc3loco_terrain_def def = {.width = 18, .height = 16, .origin = {-256, 128}, .ground = ground};
    for (int32_t row = -3; row < 20; row++) {
        for (int32_t column = -3; column < 24; column++) {
            const double x = fmin(fmax(column / 4.0, 0), 4.5);
            const double y = fmin(fmax(row / 4.0, 0), 4);
            const wc3loco_vec2 point = xy((float)column * 32 - 256, (float)row * 32 + 128);
            assert_near(sample_at(&def, point).ground, 16 * x * y + 8 * x, 0);
        }
    }
}

TEST(the_middle_of_a_ramp_is_lifted_half_a_level)
{
    const float ground[] = {0, 0, 128, 0, 0, 128};
    const uint8_t levels[] = {2, 2, 3, 2, 2, 3};
    const uint8_t flags[] = {WC3LOCO_VERTEX_RAMP, WC3LOCO_VERTEX_RAMP, WC3LOCO_VERTEX_RAMP, 0, 0, 0};
    const wc3loco_terrain_def def = {
        .width = 8, .height = 4, .ground = ground, .cliff_levels = levels, .vertex_flags = flags};
    assert_near(sample_at(&def, xy(128, 0)).ground, 64, 0);
    assert_near(sample_at(&def, xy(128, 128)).ground, 0, 0);
}

TEST(a_tile_has_water_if_any_corner_is_flagged_or_there_are_no_flags)
{
    const float water[] = {5, 5, 5, 5, 5, 5};
    const uint8_t flags[] = {0, 0, 0, 0, 0, WC3LOCO_VERTEX_WATER};
    wc3loco_terrain_def def = {.width = 8, .height = 4, .water = water};
    assert_true(sample_at(&def, xy(127, 0)).has_water);
    def.vertex_flags = flags;
    assert_false(sample_at(&def, xy(127, 0)).has_water);
    assert_near(sample_at(&def, xy(127, 0)).water, 5, 0);
    assert_true(sample_at(&def, xy(128, 0)).has_water);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(ground_is_bilinear_in_every_tile_and_level_off_the_map),
        RUN(the_middle_of_a_ramp_is_lifted_half_a_level),
        RUN(a_tile_has_water_if_any_corner_is_flagged_or_there_are_no_flags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
