/* A seeded storm of orders, builds and removals. The checks of each tick do the judging. */
#ifndef SOAK_H
#define SOAK_H

#include "motion/journeys.h"

enum { SOAK_SIDE = 128, SOAK_UNITS = 96, SOAK_FARMS = 48 };

typedef struct soak {
    crowd *all;
    uint64_t seed;
    uint64_t orders; /* Each has its own tag, so that none is a repeat. */
    wc3loco_obstacle_id farms[SOAK_FARMS];
} soak;

/* Now and then it is off the map. */
static inline wc3loco_vec2 soak_point(soak *run)
{
    const float x = random_between(&run->seed, -64, SOAK_SIDE * 32 + 64);
    return xy(x, random_between(&run->seed, -64, SOAK_SIDE * 32 + 64));
}

static inline wc3loco_gait soak_gait(soak *run)
{
    wc3loco_gait gait = {.max_speed = 522};
    gait.speed = fminf(random_between(&run->seed, 100, 600), 522);
    gait.turn_rate = random_between(&run->seed, 0.1f, 1);
    gait.prop_window = random_between(&run->seed, DEGREES(10), DEGREES(180));
    return gait;
}

static inline wc3loco_body soak_body(soak *run)
{
    wc3loco_body body = random_walker(&run->seed);
    body.move_type = random_below(&run->seed, 6) ? body.move_type : WC3LOCO_MOVE_FLY;
    return body;
}

static inline wc3loco_unit_def soak_unit(soak *run)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = soak_body(run);
    def.position = random_place(run->all, &run->seed, def.body, NULL);
    def.gait = soak_gait(run);
    def.owner = random_below(&run->seed, 4);
    return def;
}

/* Members from `first` to `first + count - 1` will get it, and so are not its target. */
static inline wc3loco_order soak_order(soak *run, int first, int count)
{
    const wc3loco_vec2 point = soak_point(run);
    const wc3loco_unit_id unit =
        run->all->ids[(first + count + random_below(&run->seed, SOAK_UNITS - count)) % SOAK_UNITS];
    const wc3loco_obstacle_id farm = run->farms[random_below(&run->seed, SOAK_FARMS)];
    const float range = fmaxf(random_between(&run->seed, -300, 300), 0);
    const wc3loco_order kinds[] = {wc3loco_approach_unit_order(unit, range), wc3loco_follow_order(unit, range),
                                   wc3loco_patrol_order(point), wc3loco_face_order(point.x / 100),
                                   farm.generation ? wc3loco_approach_obstacle_order(farm, range)
                                                   : wc3loco_move_order(point)};
    const size_t kind = (size_t)random_below(&run->seed, 2 * COUNT(kinds));
    wc3loco_order order = kind < COUNT(kinds) ? kinds[kind] : wc3loco_move_order(point);
    order.range = kind == COUNT(kinds) ? range : order.range;
    order.queued = random_below(&run->seed, 5) == 0;
    order.match_speed = random_below(&run->seed, 4) == 0;
    order.tag = ++run->orders;
    return order;
}

static inline void soak_build(soak *run)
{
    wc3loco_obstacle_id *farm = &run->farms[random_below(&run->seed, SOAK_FARMS)];
    if (farm->generation != 0)
        assert_ok(wc3loco_remove_obstacle(run->all->world, *farm));
    wc3loco_build_def def = wc3loco_default_build_def();
    def.obstacle.position = soak_point(run);
    wc3loco_site site;
    const wc3loco_status status = wc3loco_build(run->all->world, &def, &site);
    assert_true(status == WC3LOCO_OK || status == WC3LOCO_SITE_REFUSED);
    *farm = status == WC3LOCO_OK ? site.obstacle : (wc3loco_obstacle_id){0};
}

/* The new unit takes over the member's index, and so the events of the old one's cancelled orders. */
static inline void soak_replace(soak *run, int index)
{
    assert_ok(wc3loco_remove_unit(run->all->world, run->all->ids[index]));
    wc3loco_unit_def def = soak_unit(run);
    def.user_data = (uint64_t)index;
    assert_ok(wc3loco_add_unit(run->all->world, &def, &run->all->ids[index]));
}

static inline void soak_meddle(soak *run, int index)
{
    wc3loco_world *world = run->all->world;
    const wc3loco_unit_id unit = run->all->ids[index];
    switch (random_below(&run->seed, 8)) {
    case 0:
        soak_replace(run, index);
        break;
    case 1:
        assert_ok(wc3loco_stop_unit(world, unit));
        break;
    case 2:
        assert_ok(wc3loco_set_unit_gait(world, unit, soak_gait(run)));
        break;
    case 3:
        assert_ok(wc3loco_set_unit_body(world, unit, soak_body(run)));
        break;
    case 4:
        assert_ok(wc3loco_knock_unit(world, unit, soak_point(run), NULL));
        break;
    default:
        assert_ok(wc3loco_set_unit_paused(world, unit, random_below(&run->seed, 12) == 0));
    }
    crowd_refresh(run->all, index);
}

static inline void soak_act(soak *run)
{
    const int32_t action = random_below(&run->seed, 100);
    const int index = random_below(&run->seed, SOAK_UNITS);
    if (action < 45) {
        crowd_order(run->all, index, soak_order(run, index, 1));
    } else if (action < 48) {
        const int count = 1 + random_below(&run->seed, (int32_t)fmin(30, SOAK_UNITS - index));
        crowd_order_group(run->all, index, count, soak_order(run, index, count));
    } else if (action < 70) {
        soak_build(run);
    } else {
        soak_meddle(run, index);
    }
}

/* After the storm, a plain move for every unit must end, and none by sticking on a wall. */
static inline void soak_calm_down(soak *run)
{
    for (int i = 0; i < SOAK_UNITS; i++) {
        assert_ok(wc3loco_set_unit_paused(run->all->world, run->all->ids[i], false));
        send(run->all, i, soak_point(run));
    }
    assert_true(crowd_finish(run->all, 400));
    assert_int_equal(crowd_count_outcome(run->all, WC3LOCO_EVENT_TIMED_OUT), 0);
}

/* The host acts about 12 times a second. */
static inline void run_soak(const wc3loco_rules *preset, uint64_t seed, uint32_t ticks)
{
    wc3loco_rules rules = *preset;
    rules.work_budget = seed % 2 ? rules.work_budget : WC3LOCO_MIN_WORK_BUDGET;
    soak run = {.all = crowd_in(rocky_world(seed, SOAK_SIDE, &rules)), .seed = seed};
    for (int i = 0; i < SOAK_UNITS; i++)
        crowd_add_def(run.all, soak_unit(&run));
    for (int32_t acts = 0; run.all->ticks < ticks; crowd_step(run.all))
        for (; acts < (int32_t)(12 * run.all->seconds); acts++)
            soak_act(&run);
    /* A frozen crowd would break no invariant. */
    print_message("%d arrivals in %.0f s\n", run.all->arrivals, run.all->seconds);
    assert_true((float)run.all->arrivals > run.all->seconds);
    soak_calm_down(&run);
}

#endif
