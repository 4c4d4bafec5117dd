/* The map of the seeded match. From west to east: two camps with a gate between them, a river with a ford, a cliff,
 * and a forest whose walls make searches long. */
#ifndef MATCH_MAP_H
#define MATCH_MAP_H

#include "support/random.h"
#include "wc3loco/wc3loco.h"

enum { MATCH_WIDTH = 224, MATCH_HEIGHT = 128, MATCH_COLUMNS = MATCH_WIDTH / 4 + 1, MATCH_ROWS = MATCH_HEIGHT / 4 + 1 };

#define MATCH_WEST (-1024.0f)
#define MATCH_SOUTH (-2048.0f)
#define MATCH_RIVER_X (MATCH_WEST + 52 * 32)

static inline uint8_t match_cell(int32_t x, int32_t y, uint64_t *seed)
{
    const uint8_t wall = WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE | WC3LOCO_UNSWIMMABLE;
    if (x >= 50 && x < 54)
        return y < 20 ? 0 : WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE;
    const bool gate_wall = x < 50 && y / 4 == 16 && (x < 20 || x > 27);
    const bool forest_wall = (x == 140 && y < 116) || (x == 200 && y > 10);
    const bool tree = x > 72 && random_below(seed, 100) < 6;
    return gate_wall || forest_wall || tree ? wall : WC3LOCO_UNSWIMMABLE;
}

static inline wc3loco_status match_create_terrain(wc3loco_allocator allocator, wc3loco_terrain **terrain)
{
    uint8_t cells[MATCH_WIDTH * MATCH_HEIGHT];
    float ground[MATCH_COLUMNS * MATCH_ROWS];
    float water[MATCH_COLUMNS * MATCH_ROWS];
    uint8_t levels[MATCH_COLUMNS * MATCH_ROWS];
    uint8_t flags[MATCH_COLUMNS * MATCH_ROWS];
    uint64_t seed = 1;
    for (int32_t i = 0; i < MATCH_WIDTH * MATCH_HEIGHT; i++)
        cells[i] = match_cell(i % MATCH_WIDTH, i / MATCH_WIDTH, &seed);
    for (int32_t i = 0; i < MATCH_COLUMNS * MATCH_ROWS; i++) {
        const int32_t column = i % MATCH_COLUMNS;
        levels[i] = column > 16;
        flags[i] = column == 13 ? WC3LOCO_VERTEX_WATER : 0;
        ground[i] = (float)(128 * levels[i] - 100 * flags[i] + random_below(&seed, 20));
        water[i] = -20;
    }
    const wc3loco_terrain_def def = {.width = MATCH_WIDTH,
                                     .height = MATCH_HEIGHT,
                                     .origin = {MATCH_WEST, MATCH_SOUTH},
                                     .cells = cells,
                                     .ground = ground,
                                     .water = water,
                                     .cliff_levels = levels,
                                     .vertex_flags = flags,
                                     .allocator = allocator};
    return wc3loco_create_terrain(&def, terrain);
}

/* The budget is the least, so that work is often left pending. */
static inline wc3loco_status match_create_world(const wc3loco_terrain *terrain, bool retail,
                                                wc3loco_allocator allocator, wc3loco_world **world)
{
    const wc3loco_landmark tree = {{0, -1000}, 4, 4, 200};
    wc3loco_world_def def = {.terrain = terrain, .landmarks = &tree, .landmark_count = 1, .allocator = allocator};
    def.rules = retail ? wc3loco_retail_rules() : wc3loco_default_rules();
    def.rules.work_budget = WC3LOCO_MIN_WORK_BUDGET;
    def.rules.order_timeout = 10;
    return wc3loco_create_world(&def, world);
}

/* Those of owners 0 and 1, and then the far side of the forest. */
static inline wc3loco_vec2 match_camp(int32_t camp)
{
    static const wc3loco_vec2 CAMPS[] = {{-250, -650}, {-250, 750}, {5800, 1500}};
    return CAMPS[camp];
}

static inline wc3loco_vec2 match_near(uint64_t *seed, wc3loco_vec2 point, float reach)
{
    point.x += random_between(seed, -reach, reach);
    point.y += random_between(seed, -reach, reach);
    return point;
}

/* Anywhere on the map, but more often in the west. */
static inline wc3loco_vec2 match_point(uint64_t *seed)
{
    const float width = random_below(seed, 16) ? 49 : MATCH_WIDTH;
    const float x = random_between(seed, 0, width * 32 - 1);
    return (wc3loco_vec2){MATCH_WEST + x, MATCH_SOUTH + random_between(seed, 0, MATCH_HEIGHT * 32 - 1)};
}

/* Most are small walkers. */
static inline wc3loco_body match_body(uint64_t *seed)
{
    static const wc3loco_body OTHERS[] = {{WC3LOCO_MOVE_NONE, 16}, {WC3LOCO_MOVE_HORSE, 32}, {WC3LOCO_MOVE_FLY, 8},
                                          {WC3LOCO_MOVE_FLY, 16},  {WC3LOCO_MOVE_HOVER, 16}, {WC3LOCO_MOVE_FLOAT, 16},
                                          {WC3LOCO_MOVE_AMPH, 48}};
    const int32_t choice = random_below(seed, 28);
    return choice < 7 ? OTHERS[choice] : (wc3loco_body){WC3LOCO_MOVE_FOOT, choice < 17 ? 8 : 16};
}

/* A bridge of 6 by 5 cells, with a rail along most of each side. */
static inline wc3loco_texture match_railed_texture(void)
{
    static const wc3loco_cell_flags CELLS[30] = {2, 2, 2, 2, 10, [24] = 2, 2, 6, 2, 2};
    return (wc3loco_texture){.width = 6, .height = 5, .cells = CELLS};
}

#endif
