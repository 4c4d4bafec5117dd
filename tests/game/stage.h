/* Worlds under the game's mover, and units in them. Lengths are in cells, as the game's are. */
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include <stdlib.h>
#include <string.h>

#include "support/test.h"

static inline wc3loco_rules game_rules(void)
{
    wc3loco_rules rules = wc3loco_retail_rules();
    rules.mover = WC3LOCO_MOVER_GAME;
    return rules;
}

/* Reads one number of a list that colons and spaces divide. */
static inline float next_listed(const char **list)
{
    char *end = NULL;
    const float number = strtof(*list, &end);
    assert_true(end != *list);
    *list = end + (*end == ':' || *end == ' ');
    return number;
}

/* `walls` lists rectangles x0:y0:x1:y1. They are part of the terrain, so the coarse map knows them. */
static inline wc3loco_world *walled_world(int32_t width, int32_t height, const char *walls, wc3loco_rules rules)
{
    uint8_t *cells = calloc((size_t)width, (size_t)height);
    assert_non_null(cells);
    while (*walls) {
        int32_t ends[4];
        for (size_t i = 0; i < COUNT(ends); i++)
            ends[i] = (int32_t)next_listed(&walls);
        for (int32_t y = ends[1]; y <= ends[3]; y++)
            memset(cells + y * width + ends[0], WC3LOCO_UNWALKABLE, (size_t)(ends[2] - ends[0]) + 1);
    }
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = width;
    def.height = height;
    def.cells = cells;
    wc3loco_world *world = world_from_terrain(&def, &rules);
    free(cells);
    return world;
}

static inline wc3loco_world *game_world(const char *walls)
{
    return walled_world(64, 64, walls, game_rules());
}

static inline wc3loco_vec2 at_cells(float x, float y)
{
    return xy(32 * x, 32 * y);
}

/* Of collision size 31, and facing east. */
static inline wc3loco_unit_def footman(float x, float y, float speed)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = at_cells(x, y);
    def.body.collision_size = 31;
    def.gait.speed = speed;
    return def;
}

static inline wc3loco_unit_id enlist(wc3loco_world *world, wc3loco_unit_def def)
{
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(world, &def, &unit));
    return unit;
}

static inline wc3loco_vec2 cells_of(const wc3loco_world *world, wc3loco_unit_id unit)
{
    const wc3loco_vec2 position = unit_state(world, unit).position;
    return xy(position.x / 32, position.y / 32);
}

/* Null if the last step ended none of its orders. */
static inline const wc3loco_event *event_of(const wc3loco_world *world, wc3loco_unit_id unit)
{
    const wc3loco_events events = wc3loco_get_events(world);
    for (size_t i = 0; i < events.count; i++)
        if (events.items[i].unit.slot == unit.slot && events.items[i].kind != WC3LOCO_EVENT_CANCELLED)
            return &events.items[i];
    return NULL;
}

static inline void send_to(wc3loco_world *world, wc3loco_unit_id unit, float x, float y)
{
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(at_cells(x, y))));
}

static inline void run_ticks(wc3loco_world *world, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++)
        assert_ok(wc3loco_step(world));
}

/* Steps until the unit's order ends, which must be in this way. Returns the ticks that it took. */
static inline int32_t run_until(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_event_kind expected)
{
    int32_t ticks = 0;
    do {
        assert_ok(wc3loco_step(world));
        assert_true(++ticks < 3000);
    } while (!event_of(world, unit));
    assert_string_equal(wc3loco_event_text(event_of(world, unit)->kind), wc3loco_event_text(expected));
    return ticks;
}

/* World units a second. */
static inline float pace_of(const wc3loco_world *world, wc3loco_unit_id unit)
{
    const wc3loco_vec2 velocity = unit_state(world, unit).velocity;
    return hypotf(velocity.x, velocity.y);
}

static inline float cells_from(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 point)
{
    return hypotf(cells_of(world, unit).x - point.x, cells_of(world, unit).y - point.y);
}

static inline wc3loco_activity activity_of(const wc3loco_world *world, wc3loco_unit_id unit)
{
    wc3loco_activity activity;
    assert_ok(wc3loco_get_unit_activity(world, unit, &activity));
    return activity;
}

#endif
