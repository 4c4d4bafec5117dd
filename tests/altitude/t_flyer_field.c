/* The smoothed heights that flyers follow under the game's rules. */
#include <stdlib.h>

#include "altitude/flyer_field.h"
#include "support/heights.h"
#include "support/shared.h"
#include "support/test.h"

enum { MAX_VALUES = 256 };

static height_grid read_grid(const table *rows, const char *column, float *values)
{
    const height_grid samples = {table_int(rows, "width"), table_int(rows, "height"), values};
    assert_true(height_count(&samples) <= MAX_VALUES);
    const char *text = table_text(rows, column);
    for (size_t i = 0; i < height_count(&samples); i++) {
        char *end = NULL;
        values[i] = strtof(text, &end);
        assert_ptr_not_equal(end, text);
        text = end;
    }
    return samples;
}

TEST(every_measured_maximum_filter_matches)
{
    table rows;
    for (table_open(&rows, "flyer_field_max"); table_next(&rows);) {
        float values[MAX_VALUES], expected[MAX_VALUES];
        const height_grid samples = read_grid(&rows, "values", values);
        read_grid(&rows, "result", expected);
        for (int32_t y = 0; y < samples.rows; y++)
            wc3loco__spread_maxima(&values[y * samples.columns], samples.columns, 1, table_int(&rows, "radius"));
        assert_memory_equal(values, expected, height_count(&samples) * sizeof(float));
    }
}

TEST(every_measured_field_sample_matches)
{
    table rows;
    for (table_open(&rows, "flyer_field_sample"); table_next(&rows);) {
        float values[MAX_VALUES];
        const height_grid samples = read_grid(&rows, "values", values);
        const vec2 offset = {table_float(&rows, "x") - table_float(&rows, "origin_x"),
                             table_float(&rows, "y") - table_float(&rows, "origin_y")};
        assert_near(flyer_field_height(&samples, table_float(&rows, "size"), offset), table_float(&rows, "result"),
                    0.01);
    }
}

enum { WIDTH = 56, HEIGHT = 40, COLUMNS = 15, VERTICES = COLUMNS * 11, MARKS = 4 };

typedef struct hills {
    float ground[VERTICES], water[VERTICES];
    uint8_t flags[VERTICES];
    wc3loco_landmark marks[MARKS];
} hills;

static void roll_hills(hills *land, uint64_t *seed)
{
    for (size_t i = 0; i < VERTICES; i++) {
        land->ground[i] = random_between(seed, -200, 100);
        land->water[i] = random_between(seed, 0, 200);
        land->flags[i] = random_below(seed, 12) ? 0 : WC3LOCO_VERTEX_WATER;
    }
    for (wc3loco_landmark *mark = land->marks; mark < land->marks + MARKS; mark++) {
        mark->position.x = random_between(seed, -100, 32 * WIDTH + 100);
        mark->position.y = random_between(seed, -100, 32 * HEIGHT + 100);
        mark->width = 1 + random_below(seed, 6);
        mark->height = 1 + random_below(seed, 6);
        mark->clearance = random_between(seed, -50, 500);
    }
}

static float cell_height(const hills *land, int32_t x, int32_t y)
{
    const int32_t vertex = (y + 2) / 4 * COLUMNS + (x + 2) / 4;
    float height = land->flags[vertex] ? fmaxf(land->ground[vertex], land->water[vertex]) : land->ground[vertex];
    for (const wc3loco_landmark *mark = land->marks; mark < land->marks + MARKS; mark++) {
        const int32_t west = (int32_t)floorf(mark->position.x / 32) - mark->width / 2;
        const int32_t south = (int32_t)floorf(mark->position.y / 32) - mark->height / 2;
        if (x >= west && x <= west + mark->width && y >= south && y <= south + mark->height)
            height = fmaxf(height, land->ground[vertex] + mark->clearance);
    }
    return height;
}

static double square_height(const hills *land, int32_t column, int32_t row)
{
    double sum = 0;
    for (int32_t i = 0; i < 64; i++) {
        const cell at = {column * 8 + i % 8, row * 8 + i / 8};
        float highest = -INFINITY;
        for (int32_t y = max_i32(at.y - 6, 0); y <= min_i32(at.y + 6, HEIGHT - 1); y++)
            for (int32_t x = max_i32(at.x - 6, 0); x <= min_i32(at.x + 6, WIDTH - 1); x++)
                highest = fmaxf(highest, cell_height(land, x, y));
        sum += highest;
    }
    return sum / 64;
}

TEST(the_field_is_the_mean_of_the_highest_things_within_six_cells)
{
    for (uint64_t round = 0, seed = 3; round < 5; round++) {
        hills land;
        roll_hills(&land, &seed);
        const wc3loco_terrain_def shape = {
            .width = WIDTH, .height = HEIGHT, .ground = land.ground, .water = land.water, .vertex_flags = land.flags};
        wc3loco_terrain *terrain = NULL;
        assert_ok(wc3loco_create_terrain(&shape, &terrain));
        const wc3loco_world_def def = {
            .terrain = terrain, .rules = wc3loco_retail_rules(), .landmarks = land.marks, .landmark_count = MARKS};
        height_grid field;
        assert_ok(wc3loco__flyer_field_init(&field, &def));
        assert_int_equal(height_count(&field), 7 * 5);
        for (int32_t i = 0; i < 7 * 5; i++)
            assert_near(field.heights[i], square_height(&land, i % 7, i / 7), 0.001);
        free(field.heights);
        wc3loco_destroy_terrain(terrain);
    }
}

TEST(a_level_map_of_any_size_has_a_level_field)
{
    const wc3loco_rules rules = wc3loco_retail_rules();
    float ground[8 * 8];
    for (size_t i = 0; i < COUNT(ground); i++)
        ground[i] = 50;
    for (int32_t side = 1; side < 26; side++) {
        const wc3loco_terrain_def def = {.width = side, .height = 26 - side, .ground = ground};
        const wc3loco_world *world = world_from_terrain(&def, &rules);
        for (int32_t i = -40; i < 40; i++)
            assert_near(ground_at(world, FLYER, centre(i, i)).z, 50, 0);
    }
}

TEST(a_flyer_below_its_greatest_height_is_drawn_towards_the_ground)
{
    const wc3loco_rules rules = wc3loco_retail_rules();
    wc3loco_world *world = flat_world(-200, 0, DEEP_WATER, &rules);
    const wc3loco_unit_id unit = add_unit_aloft(world, FLYER, xy(0, 0), 200);
    const float heights[] = {200, 100, 400, 100, 0};
    const float supports[] = {0, -100, 0, -150, -200};
    for (size_t i = 0; i < COUNT(heights); i++) {
        assert_ok(wc3loco_set_unit_fly_height(world, unit, heights[i], 0));
        assert_near(unit_state(world, unit).altitude.z, supports[i] + heights[i], 0);
        assert_near(unit_state(world, unit).altitude.visible_z, supports[i] + heights[i], 0);
    }
    assert_near(unit_state(world, add_unit_aloft(world, FLYER, xy(0, 0), 0)).altitude.z, 0, 0);
}

TEST(bad_landmarks_are_refused_under_any_rules)
{
    const wc3loco_landmark marks[] = {
        {{NAN, 0}, 2, 2, 0}, {{0, 0}, 0, 2, 0}, {{0, 0}, 2, 2, INFINITY}, {{0, 0}, 2, 513, 0}};
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(field_world(NULL), &info));
    wc3loco_world_def def = {.terrain = info.terrain, .rules = info.rules, .landmark_count = 1};
    wc3loco_world *world = NULL;
    assert_int_equal(wc3loco_create_world(&def, &world), WC3LOCO_INVALID_ARGUMENT);
    for (size_t i = 0; i < COUNT(marks); i++) {
        def.landmarks = &marks[i];
        assert_int_equal(wc3loco_create_world(&def, &world), i < 3 ? WC3LOCO_INVALID_ARGUMENT : WC3LOCO_LIMIT_EXCEEDED);
    }
    def.landmark_count = WC3LOCO_MAX_OBSTACLES + 1;
    assert_int_equal(wc3loco_create_world(&def, &world), WC3LOCO_LIMIT_EXCEEDED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_measured_maximum_filter_matches),
        RUN(every_measured_field_sample_matches),
        RUN(the_field_is_the_mean_of_the_highest_things_within_six_cells),
        RUN(a_level_map_of_any_size_has_a_level_field),
        RUN(a_flyer_below_its_greatest_height_is_drawn_towards_the_ground),
        RUN(bad_landmarks_are_refused_under_any_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
