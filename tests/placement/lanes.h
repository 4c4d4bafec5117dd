/* Scenes that the placement suites share. */
#ifndef LANES_H
#define LANES_H

#include <string.h>

#include "support/test.h"

/* A lane's drawing starts at this column, so that a cliff lies between its columns 5 and 6. */
enum { LANE_START = 4, LANE_WIDTH = 32, LANE_VERTICES = LANE_WIDTH / 4 + 1 };

/* One row of `.` (free) and `#` (blocked), repeated `height` times, with all else blocked. The columns from 6 up to
 * `plateau_end` are one cliff level up; levels change every four columns. */
static inline wc3loco_world *lane_world(const char *drawing, int32_t height, int32_t plateau_end,
                                        const wc3loco_rules *rules)
{
    uint8_t levels[2 * LANE_VERTICES];
    for (int32_t i = 0; i < 2 * LANE_VERTICES; i++) {
        const int32_t first_column = i % LANE_VERTICES * 4 - 2 - LANE_START;
        levels[i] = first_column >= 6 && first_column < plateau_end;
    }
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = LANE_WIDTH;
    def.height = height;
    def.origin = xy(-32 * LANE_START, 0);
    def.cliff_levels = levels;
    wc3loco_world *world = world_from_terrain(&def, rules);
    for (int32_t x = -LANE_START; x < LANE_WIDTH - LANE_START; x++)
        if (x < 0 || x >= (int32_t)strlen(drawing) || drawing[x] == '#')
            block_cells(world, x + LANE_START, 0, x + LANE_START, height - 1);
    return world;
}

#define assert_place(place, column, row, expected_ring)                                                                \
    do {                                                                                                               \
        assert_true((place).found);                                                                                    \
        assert_point((place).position, 32 * (column) + 16, 32 * (row) + 16);                                           \
        assert_int_equal((place).ring, expected_ring);                                                                 \
    } while (0)

#define assert_same_point(a, b) assert_true(same_point(a, b))

static inline bool same_point(wc3loco_vec2 a, wc3loco_vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool fits_at(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 point)
{
    bool fits = false;
    assert_ok(wc3loco_test_point(world, body, filter, point, &fits));
    return fits;
}

/* Whether a unit covers only cells that are free for it. */
static inline bool stands_clear(wc3loco_world *world, wc3loco_unit_id unit)
{
    wc3loco_filter others = wc3loco_default_filter();
    others.ignore = unit;
    const wc3loco_unit_state self = unit_state(world, unit);
    return fits_at(world, self.body, others, self.position);
}

static inline wc3loco_world_info world_info(const wc3loco_world *world)
{
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(world, &info));
    return info;
}

static inline int32_t level_at(const wc3loco_world *world, wc3loco_vec2 point)
{
    wc3loco_terrain_sample sample;
    assert_ok(wc3loco_sample_terrain(world_info(world).terrain, point, &sample));
    return sample.cliff_level;
}

/* A solid square building. */
static inline wc3loco_build_def farm_at(wc3loco_vec2 position, int32_t side, wc3loco_unit_id builder)
{
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = position;
    def.obstacle.texture = wc3loco_solid_texture(side, side);
    def.builder = builder;
    return def;
}

#define NOBODY ((wc3loco_unit_id){0, 0})

#endif
