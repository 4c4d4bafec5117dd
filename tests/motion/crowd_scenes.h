/* Hard scenes for a crowd. Bodies are 2 or 3 cells wide at random. */
#ifndef CROWD_SCENES_H
#define CROWD_SCENES_H

#include "support/crowd.h"
#include "support/test.h"

static inline wc3loco_body random_body(uint64_t *seed)
{
    return random_below(seed, 2) ? SMALL : LARGE;
}

static inline void add_randomly(crowd *all, uint64_t *seed, wc3loco_vec2 position)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = random_body(seed);
    def.position.x = position.x + random_between(seed, -15, 15);
    def.position.y = position.y + random_between(seed, -15, 15);
    def.facing = random_between(seed, 0, DEGREES(360));
    crowd_add_def(all, def);
}

/* A gate 8 wide and 8 long, with the goal 50 beyond it. */
static inline crowd *gate(uint64_t seed)
{
    crowd *all = crowd_in(open_world(200, 120, NULL));
    block_cells(all->world, 80, 0, 87, 55);
    block_cells(all->world, 80, 64, 87, 119);
    for (int i = 0; i < 200; i++)
        add_randomly(all, &seed, centre(70 - i / 20 * 4, 22 + i % 20 * 4));
    crowd_order_group(all, 0, 200, wc3loco_move_order(centre(138, 60)));
    return all;
}

/* 16 by 200, with both goals inside it. */
static inline crowd *corridor(uint64_t seed)
{
    crowd *all = crowd_in(open_world(200, 16, NULL));
    for (int i = 0; i < 100; i++)
        add_randomly(all, &seed, centre(i < 50 ? 4 + i / 4 * 4 : 195 - (i - 50) / 4 * 4, 2 + i % 50 % 4 * 4));
    crowd_order_group(all, 0, 50, wc3loco_move_order(centre(170, 8)));
    crowd_order_group(all, 50, 50, wc3loco_move_order(centre(29, 8)));
    return all;
}

/* Each goes to the point opposite, on a circle of radius 48. */
static inline crowd *circle(uint64_t seed)
{
    crowd *all = crowd_in(open_world(128, 128, NULL));
    for (int i = 0; i < 64; i++) {
        const wc3loco_vec2 out = xy(48 * 32 * cosf(DEGREES(i * 360.0 / 64)), 48 * 32 * sinf(DEGREES(i * 360.0 / 64)));
        add_randomly(all, &seed, xy(2048 + out.x, 2048 + out.y));
        crowd_order(all, i, wc3loco_move_order(xy(2048 - out.x, 2048 - out.y)));
    }
    return all;
}

/* A passage of 2 by 30 between two rooms. */
static inline crowd *passage_for(uint64_t seed, int each_way)
{
    crowd *all = crowd_in(open_world(70, 20, NULL));
    block_cells(all->world, 20, 0, 49, 8);
    block_cells(all->world, 20, 11, 49, 19);
    for (int i = 0; i < 2 * each_way; i++) {
        const int32_t x = 8 + random_below(&seed, 6);
        const int32_t y = 4 + i / 2 * 3 + random_below(&seed, 4);
        crowd_add(all, SMALL, centre(i % 2 ? 69 - x : x, y), 270);
        crowd_order(all, i, wc3loco_move_order(centre(i % 2 ? 10 : 59, 5 + i / 2 * 3)));
    }
    return all;
}

static inline crowd *passage(uint64_t seed)
{
    return passage_for(seed, 1);
}

static inline crowd *busy_passage(uint64_t seed)
{
    return passage_for(seed, 4);
}

#endif
