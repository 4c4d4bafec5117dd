/* Short ways to ask what the members of a crowd do. */
#ifndef WALKS_H
#define WALKS_H

#include <stdlib.h>

#include "support/crowd.h"
#include "support/test.h"

static inline float distance(wc3loco_vec2 from, wc3loco_vec2 to)
{
    return hypotf(to.x - from.x, to.y - from.y);
}

static inline wc3loco_vec2 position_of(const crowd *all, int index)
{
    return all->members[index].state.position;
}

static inline float distance_to(const crowd *all, int index, wc3loco_vec2 point)
{
    return distance(position_of(all, index), point);
}

/* From 0 to pi. */
static inline float angle_between(float first, float second)
{
    return fabsf(remainderf(first - second, DEGREES(360)));
}

static inline wc3loco_rules rules_with_tick(wc3loco_rules rules, float tick)
{
    rules.tick = tick;
    return rules;
}

static inline void send(crowd *all, int index, wc3loco_vec2 goal)
{
    crowd_order(all, index, wc3loco_move_order(goal));
}

/* Gives a member the order that it may still have. Only a new one will have an event. */
static inline void repeat_order(crowd *all, int index, wc3loco_order order)
{
    if (all->members[index].open_orders == 0)
        crowd_order(all, index, order);
    else
        assert_ok(wc3loco_order_unit(all->world, all->ids[index], order));
}

/* Rows from south to north, 4 cells apart each way, from the cell (x, y). */
static inline void add_ranks(crowd *all, wc3loco_body body, int count, int32_t columns, int32_t x, int32_t y)
{
    for (int i = 0; i < count; i++)
        crowd_add(all, body, centre(x + i % columns * 4, y + i / columns * 4), 300);
}

/* 96 cells a side, with one small unit of speed 300 on cell (10, 48). */
static inline crowd *lone_walker(const wc3loco_rules *rules)
{
    crowd *all = crowd_in(open_world(96, 96, rules));
    crowd_add(all, SMALL, centre(10, 48), 300);
    return all;
}

#define TEST_UNDER(name, label, made)                                                                                  \
    TEST(name##_under_##label)                                                                                         \
    {                                                                                                                  \
        const wc3loco_rules rules = made;                                                                              \
        name(&rules);                                                                                                  \
    }

/* Declares four tests that share a body: one for each preset, at the game's tick and at the longest. */
#define TEST_UNDER_ALL_RULES(name)                                                                                     \
    static void name(const wc3loco_rules *rules);                                                                      \
    TEST_UNDER(name, default, wc3loco_default_rules())                                                                 \
    TEST_UNDER(name, retail, wc3loco_retail_rules())                                                                   \
    TEST_UNDER(name, default_long_tick, rules_with_tick(wc3loco_default_rules(), WC3LOCO_MAX_TICK))                    \
    TEST_UNDER(name, retail_long_tick, rules_with_tick(wc3loco_retail_rules(), WC3LOCO_MAX_TICK))                      \
    static void name(const wc3loco_rules *rules)
#define RUN_UNDER_ALL_RULES(name)                                                                                      \
    RUN(name##_under_default), RUN(name##_under_retail), RUN(name##_under_default_long_tick),                          \
        RUN(name##_under_retail_long_tick)

#define assert_outcome(all, index, kind) assert_int_equal((all)->members[index].outcome, WC3LOCO_EVENT_##kind)

/* Steps until no order is open, and names the first few members that have not arrived by then. */
static inline int count_stragglers(crowd *all, float seconds)
{
    crowd_finish(all, seconds);
    int count = 0;
    for (int i = 0; i < all->count; i++) {
        const crowd_member *member = &all->members[i];
        if (member->outcome != WC3LOCO_EVENT_ARRIVED && count++ < 4)
            print_message("%.2f s: unit %d is %s at cell (%.1f, %.1f)\n", all->seconds, i,
                          member->open_orders > 0 ? "under way"
                                                  : wc3loco_event_text((wc3loco_event_kind)member->outcome),
                          (member->state.position.x - all->map.origin.x) / 32,
                          (member->state.position.y - all->map.origin.y) / 32);
    }
    return count;
}

#define assert_all_arrive(all, seconds) assert_int_equal(count_stragglers(all, seconds), 0)
#define assert_at(all, index, point) assert_point(position_of(all, index), (point).x, (point).y)
#define assert_reached(all, index, point)                                                                              \
    assert_near(distance_to(all, index, point), 0, (all)->rules.arrival_range + 0.01)

/* Unlike assert_true(), these print the figure. */
#define assert_between(value, low, high) assert_near(value, ((double)(low) + (high)) / 2, ((double)(high) - (low)) / 2)
#define assert_at_most(value, most) assert_between(value, 0, most)

#endif
