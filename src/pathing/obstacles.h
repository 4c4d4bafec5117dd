/* Obstacles: stamps with ids. */
#ifndef WC3LOCO_PATHING_OBSTACLES_H
#define WC3LOCO_PATHING_OBSTACLES_H

#include "base/pool.h"
#include "pathing/grid.h"

typedef struct obstacle_record {
    stamp shape;
    vec2 position;
    bool enabled;
    uint64_t user_data;
    uint64_t hash; /* Of its slot and all of the above but `enabled`. */
} obstacle_record;

/* A zeroed struct is empty. Memory comes from the grid's allocator. */
typedef struct obstacles {
    pool ids;
    obstacle_record *items;
    size_t capacity;
    uint64_t hash; /* A sum over the slots, so that the state hash need not visit them. */
} obstacles;

static inline stamp_def obstacle_stamp_def(const wc3loco_obstacle_def *def)
{
    return (stamp_def){.texture = def->texture,
                       .position = def->position,
                       .quarter_turns = def->quarter_turns,
                       .red_stops_boats = true,
                       .opening = WC3LOCO_OPENING_NOTHING};
}

/* Checks the def. */
wc3loco_status wc3loco__obstacles_add(obstacles *all, grid *live, const wc3loco_obstacle_def *def,
                                      wc3loco_obstacle_id *id);

/* Takes over a stamp that is made already, and frees it on failure. */
wc3loco_status wc3loco__obstacles_adopt(obstacles *all, grid *live, obstacle_record item, wc3loco_obstacle_id *id);
void wc3loco__obstacles_remove(obstacles *all, grid *live, uint32_t slot);
void wc3loco__obstacles_enable(obstacles *all, grid *live, uint32_t slot, bool enabled);
void wc3loco__obstacles_set_user_data(obstacles *all, uint32_t slot, uint64_t user_data);
void wc3loco__obstacles_free(obstacles *all, const wc3loco_allocator *allocator);

/* Null for a stale id. */
static inline const obstacle_record *obstacles_find(const obstacles *all, wc3loco_obstacle_id id)
{
    return pool_has(&all->ids, id.slot, id.generation) ? &all->items[id.slot] : NULL;
}

#endif
