/* Random journeys, for any map. */
#ifndef JOURNEYS_H
#define JOURNEYS_H

#include "motion/walks.h"

/* Rocks and long thin walls on about a tenth of a square map. */
static inline wc3loco_world *rocky_world(uint64_t seed, int32_t side, const wc3loco_rules *rules)
{
    wc3loco_world *world = open_world(side, side, rules);
    for (int32_t rock = 0; rock < side * side / 400; rock++) {
        const int32_t x = random_below(&seed, side - 1);
        const int32_t y = random_below(&seed, side - 1);
        const int32_t width = random_below(&seed, rock % 4 == 0 ? 40 : 10);
        const int32_t height = random_below(&seed, rock % 4 == 1 ? 40 : 10);
        const wc3loco_cell_flags flags = WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE | (rock % 8 ? 0 : WC3LOCO_UNFLYABLE);
        forbid_cells(world, x, y, rock % 4 == 1 ? x + 1 : (int32_t)fmin(x + width, side - 1),
                     rock % 4 == 0 ? y + 1 : (int32_t)fmin(y + height, side - 1), flags);
    }
    return world;
}

/* From 1 to 4 cells wide. */
static inline wc3loco_body random_walker(uint64_t *seed)
{
    return (wc3loco_body){WC3LOCO_MOVE_FOOT, 16 * (float)random_below(seed, 4)};
}

/* A random place from which the body can reach a good share of the places where it fits. */
static inline wc3loco_vec2 mainland(const crowd *all, uint64_t *seed, wc3loco_body body)
{
    for (;;) {
        const wc3loco_vec2 place = random_place(all, seed, body, NULL);
        int links = 0;
        for (int trial = 0; trial < 32; trial++) {
            bool reachable = false;
            assert_ok(wc3loco_test_reachable(all->world, body, place, random_place(all, seed, body, NULL), &reachable));
            links += reachable;
        }
        if (links >= 8)
            return place;
    }
}

/* In seconds: the shortest path at the member's speed. No walk alone is much quicker. */
static inline float time_alone(const crowd *all, int index, wc3loco_vec2 goal)
{
    static wc3loco_vec2 points[4096];
    const wc3loco_unit_state *walker = &all->members[index].state;
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = walker->body;
    def.from = walker->position;
    def.to = goal;
    wc3loco_path path;
    assert_ok(wc3loco_find_path(all->world, &def, points, COUNT(points), &path));
    assert_int_equal(path.end, WC3LOCO_PATH_REACHED);
    return path.length / walker->speed;
}

/* A lone unit changes size every 20 orders. Its goals lie anywhere in their cells. */
static inline void assert_lone_orders_arrive(wc3loco_world *world, int orders)
{
    uint64_t seed = 1;
    crowd *all = NULL;
    for (int order = 0; order < orders; order++) {
        if (order % 20 == 0) {
            if (all)
                assert_ok(wc3loco_remove_unit(world, all->ids[0]));
            all = crowd_in(world);
            const wc3loco_body body = random_walker(&seed);
            crowd_add(all, body, mainland(all, &seed, body), 350);
        }
        const wc3loco_unit_state start = all->members[0].state;
        wc3loco_vec2 goal = random_place(all, &seed, start.body, &start.position);
        goal.x += random_between(&seed, -15.9f, 15.9f);
        goal.y += random_between(&seed, -15.9f, 15.9f);
        const float alone = time_alone(all, 0, goal);
        send(all, 0, goal);
        assert_all_arrive(all, 1.5f * alone + 5);
        assert_reached(all, 0, goal);
    }
}

/* Units of 2 or 3 cells go to random goals at once, and every order must end. Returns how many arrived on time: within
 * 1.5 times their time alone, and 5 seconds. */
static inline int cross_at_random(crowd *all, int count, uint64_t seed)
{
    static float deadlines[1024];
    assert_true(count <= (int)COUNT(deadlines));
    const wc3loco_vec2 land = mainland(all, &seed, LARGE);
    for (int i = 0; i < count; i++) {
        const wc3loco_body body = random_below(&seed, 2) ? SMALL : LARGE;
        const wc3loco_vec2 start = position_of(all, crowd_add(all, body, random_place(all, &seed, body, &land), 270));
        const wc3loco_vec2 goal = random_place(all, &seed, body, &start);
        deadlines[i] = 1.5f * time_alone(all, i, goal) + 5;
        send(all, i, goal);
    }
    assert_true(crowd_finish(all, 600));
    int on_time = 0;
    for (int i = 0; i < count; i++)
        on_time += all->members[i].outcome == WC3LOCO_EVENT_ARRIVED && all->members[i].ended_at <= deadlines[i];
    return on_time;
}

static inline void assert_nearly_all_on_time(wc3loco_world *world, int count, uint64_t seed)
{
    crowd *all = crowd_in(world);
    const int on_time = cross_at_random(all, count, seed);
    print_message("of %d, %d arrived and %d on time; the last order ended at %.0f s\n", count, all->arrivals, on_time,
                  all->seconds);
    assert_true(100 * on_time >= 98 * count);
}

#endif
