/* Small worlds for tests. Each call asserts that it succeeds. Null rules are the default ones. */
#ifndef SCENE_H
#define SCENE_H

#include "support/bodies.h"
#include "wc3loco/wc3loco.h"

wc3loco_world *world_from_terrain(const wc3loco_terrain_def *def, const wc3loco_rules *rules);

/* Flat, open, and with its origin at (0, 0). */
wc3loco_world *open_world(int32_t width, int32_t height, const wc3loco_rules *rules);

/* 64 by 64 open cells round (0, 0), on flat ground at FIELD_GROUND. */
#define FIELD_GROUND (-256.0f)
wc3loco_world *field_world(const wc3loco_rules *rules);

/* Destroys every world made so far. It is each test's teardown; loops over many worlds call it with null. */
int destroy_scenes(void **state);

/* Makes the terrain of a rectangle of cells forbid something. Both ends are included. */
void forbid_cells(wc3loco_world *world, int32_t x0, int32_t y0, int32_t x1, int32_t y1, wc3loco_cell_flags flags);
void block_cells(wc3loco_world *world, int32_t x0, int32_t y0, int32_t x1, int32_t y1);

/* A solid obstacle on a rectangle of cells. */
wc3loco_obstacle_id add_block(wc3loco_world *world, int32_t x0, int32_t y0, int32_t x1, int32_t y1);

/* Just where it is asked. */
wc3loco_unit_id add_unit_at(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 position);
wc3loco_unit_state unit_state(const wc3loco_world *world, wc3loco_unit_id unit);

static inline wc3loco_vec2 xy(float x, float y)
{
    return (wc3loco_vec2){x, y};
}

/* The centre of a cell, on a map whose origin is (0, 0). */
static inline wc3loco_vec2 centre(int32_t x, int32_t y)
{
    return xy((float)x * 32 + 16, (float)y * 32 + 16);
}

#endif
