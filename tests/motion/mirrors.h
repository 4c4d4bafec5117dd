/* Scenes that are laid out once, on a square map, and played in each of its eight mirror images. */
#ifndef MIRRORS_H
#define MIRRORS_H

#include "motion/walks.h"

#define SPEED 288.0f /* 9 cells a second. */

enum { FLIP_X = 1, FLIP_Y = 2, SWAP = 4, MIRRORS = 8 };

static struct {
    wc3loco_rules rules;
    int mirror;
    int32_t cells;
} scene;

static inline crowd *square_field(int32_t cells)
{
    scene.cells = cells;
    return crowd_in(open_world(cells, cells, &scene.rules));
}

/* From the layout's cells to the world's. */
static inline wc3loco_vec2 mirrored(float x, float y)
{
    x = scene.mirror & FLIP_X ? (float)scene.cells - x : x;
    y = scene.mirror & FLIP_Y ? (float)scene.cells - y : y;
    return scene.mirror & SWAP ? xy(y, x) : xy(x, y);
}

/* Where a member is, in the layout's cells. */
static inline wc3loco_vec2 in_layout(const crowd *all, int index)
{
    const wc3loco_vec2 at = position_of(all, index);
    const float x = (scene.mirror & SWAP ? at.y : at.x) / 32;
    const float y = (scene.mirror & SWAP ? at.x : at.y) / 32;
    return xy(scene.mirror & FLIP_X ? (float)scene.cells - x : x, scene.mirror & FLIP_Y ? (float)scene.cells - y : y);
}

static inline int32_t side_of(wc3loco_body body)
{
    return (int32_t)fminf(body.collision_size / 16 + 1, 4);
}

/* The position of a body whose south-west cell is (x, y). Each mirror has it in another part of its cell. */
static inline wc3loco_vec2 spot(wc3loco_body body, int32_t x, int32_t y)
{
    const float half = (float)side_of(body) / 2;
    const wc3loco_vec2 middle = mirrored((float)x + half, (float)y + half);
    const wc3loco_vec2 at = centre((int32_t)middle.x, (int32_t)middle.y);
    return xy(at.x + (float)(scene.mirror * 3 % MIRRORS * 3 - 10), at.y + (float)(scene.mirror * 5 % MIRRORS * 3 - 10));
}

/* The cells between these edges. */
static inline wc3loco_rect area_of(int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    const wc3loco_vec2 a = mirrored((float)x0, (float)y0);
    const wc3loco_vec2 b = mirrored((float)x1, (float)y1);
    return (wc3loco_rect){xy(32 * fminf(a.x, b.x), 32 * fminf(a.y, b.y)),
                          xy(32 * fmaxf(a.x, b.x), 32 * fmaxf(a.y, b.y))};
}

/* A solid obstacle between these edges. */
static inline wc3loco_obstacle_id wall(crowd *all, int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    const wc3loco_rect area = area_of(x0, y0, x1, y1);
    return add_block(all->world, (int32_t)area.min.x / 32, (int32_t)area.min.y / 32, (int32_t)area.max.x / 32 - 1,
                     (int32_t)area.max.y / 32 - 1);
}

/* It faces the layout's east. */
static inline int recruit(crowd *all, int32_t owner, wc3loco_body body, int32_t x, int32_t y)
{
    const wc3loco_vec2 from = mirrored(0, 0);
    const wc3loco_vec2 to = mirrored(1, 0);
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = body;
    def.position = spot(body, x, y);
    def.facing = atan2f(to.y - from.y, to.x - from.x);
    def.gait.speed = SPEED;
    def.owner = owner;
    return crowd_add_def(all, def);
}

/* Of owner 0, one cell apart, in columns of `rows` from west to east. */
static inline void recruit_block(crowd *all, wc3loco_body body, int count, int rows, int32_t x, int32_t y)
{
    const int32_t pitch = side_of(body) + 1;
    for (int i = 0; i < count; i++)
        recruit(all, 0, body, x + i / rows * pitch, y + i % rows * pitch);
}

static inline void set_speed(crowd *all, int index, float speed)
{
    wc3loco_gait gait = all->members[index].state.gait;
    gait.speed = speed;
    assert_ok(wc3loco_set_unit_gait(all->world, all->ids[index], gait));
    crowd_refresh(all, index);
}

/* To the others it is dead. */
static inline void take_out(crowd *all, int index)
{
    assert_ok(wc3loco_set_unit_hidden(all->world, all->ids[index], true));
    all->members[index].exempt = true;
}

/* The time for a walk, and some to spare. Longer ticks get more, as each thing that a unit does takes a whole one. */
static inline float time_for(float cells, float spare)
{
    return cells * 32 / SPEED + spare + 6 * (scene.rules.tick - WC3LOCO_GAME_TICK);
}

static inline float cells_walked(const crowd *all, int index)
{
    return all->members[index].walked / 32;
}

/* Steps until the member's orders have ended, or the time is up. */
static inline void await(crowd *all, int index, float seconds)
{
    for (const float end = all->seconds + seconds; all->members[index].open_orders > 0 && all->seconds < end;)
        crowd_step(all);
}

/* In this time all orders end, and so many of them with this event. */
#define assert_ends(all, seconds, kind, count)                                                                         \
    do {                                                                                                               \
        crowd_finish(all, seconds);                                                                                    \
        assert_int_equal(crowd_count_outcome(all, WC3LOCO_EVENT_##kind), count);                                       \
        assert_int_equal((all)->open_orders, 0);                                                                       \
    } while (0)

static inline void play_mirrors(void (*play)(void), wc3loco_rules rules)
{
    scene.rules = rules;
    for (scene.mirror = 0; scene.mirror < MIRRORS; scene.mirror++) {
        play();
        destroy_scenes(NULL);
    }
}

static inline int name_failed_mirror(void **state)
{
    if (scene.mirror < MIRRORS)
        print_error("It failed in mirror %d.\n", scene.mirror);
    return destroy_scenes(state);
}

/* The retail preset would raise the speed of a rooted unit. */
static inline wc3loco_rules unclamped_retail_rules(void)
{
    wc3loco_rules rules = wc3loco_retail_rules();
    rules.min_speed = 0;
    return rules;
}

#define SCENE_UNDER(name, label, rules)                                                                                \
    TEST(name##_##label)                                                                                               \
    {                                                                                                                  \
        play_mirrors(name, rules);                                                                                     \
    }

/* Declares four tests that share a body: one for each preset, and two for longer ticks. */
#define SCENE(name)                                                                                                    \
    static void name(void);                                                                                            \
    SCENE_UNDER(name, by_default, wc3loco_default_rules())                                                             \
    SCENE_UNDER(name, under_retail, unclamped_retail_rules())                                                          \
    SCENE_UNDER(name, at_10_hertz, rules_with_tick(wc3loco_default_rules(), 0.1f))                                     \
    SCENE_UNDER(name, at_4_hertz, rules_with_tick(wc3loco_default_rules(), 0.25f))                                     \
    static void name(void)
#define RUN_MIRRORS(name) cmocka_unit_test_teardown(name, name_failed_mirror)
#define RUN_SCENE(name)                                                                                                \
    RUN_MIRRORS(name##_by_default), RUN_MIRRORS(name##_under_retail), RUN_MIRRORS(name##_at_10_hertz),                 \
        RUN_MIRRORS(name##_at_4_hertz)

#endif
