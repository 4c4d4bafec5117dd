/* Steps a world and checks, after every tick, what must always hold: each body fits, no two of a layer share a cell,
 * none moves faster than its speed, no work budget is broken, and each order ends with one event. */
#ifndef CROWD_H
#define CROWD_H

#include "wc3loco/wc3loco.h"

enum { NO_OUTCOME = -1 };

typedef struct crowd_member {
    wc3loco_unit_id id;
    wc3loco_unit_state state; /* After the last step. */
    int open_orders;
    int outcome; /* The last event's kind, or NO_OUTCOME. */
    float ended_at;
    float walked; /* World units, over all steps. */
    bool exempt;  /* The scene has put it where it does not belong. */
} crowd_member;

typedef struct crowd {
    wc3loco_world *world;
    wc3loco_rules rules;
    wc3loco_terrain_info map;
    crowd_member *members;
    wc3loco_unit_id *ids;
    int count;
    uint32_t *covered_at; /* For each layer and cell, the last tick on which a body covered it. */
    uint32_t ticks;
    float seconds;
    int open_orders, arrivals;
    wc3loco_counters last, total;
} crowd;

/* There is one crowd at a time: this frees the one before. */
crowd *crowd_in(wc3loco_world *world);

/* These return the member's index. The unit is relocated if it does not fit. */
int crowd_add_def(crowd *all, wc3loco_unit_def def);
int crowd_add(crowd *all, wc3loco_body body, wc3loco_vec2 position, float speed);

void crowd_order(crowd *all, int index, wc3loco_order order);
void crowd_order_group(crowd *all, int first, int count, wc3loco_order order);

/* Call it after moving or changing a member from outside. */
void crowd_refresh(crowd *all, int index);

void crowd_step(crowd *all);
void crowd_wait(crowd *all, float seconds);

/* Steps until no order is open. False if that takes longer than `seconds`. */
bool crowd_finish(crowd *all, float seconds);

int crowd_count_outcome(const crowd *all, wc3loco_event_kind kind);

/* Fails unless nobody moves or turns for a while. */
void crowd_assert_still(crowd *all);

/* A Moving AI map from beside the project. Skips the test if it is missing. */
wc3loco_world *benchmark_world(const char *name, const wc3loco_rules *rules);

/* A random cell's centre where a body fits and, unless `reached_from` is null, that it can reach from there. */
wc3loco_vec2 random_place(const crowd *all, uint64_t *seed, wc3loco_body body, const wc3loco_vec2 *reached_from);

#endif
