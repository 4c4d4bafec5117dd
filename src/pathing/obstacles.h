/* Obstacles: stamps with ids. */
#ifndef WC3LOCO_PATHING_OBSTACLES_H
#define WC3LOCO_PATHING_OBSTACLES_H

#include "base/pool.h"
#include "base/rect_index.h"
#include "pathing/grid.h"

typedef struct obstacle_record {
    stamp shape;
    vec2 position;
    bool enabled;
    float break_cost;
    uint64_t user_data;
    uint64_t hash;   /* Of its slot and all of the above but `enabled`. */
    cell_rect solid; /* Derived from the shape. */
} obstacle_record;

/* All that a slot holds. */
typedef struct obstacle_slot {
    uint32_t slot;
    bool exists; /* It has been taken at some time. Only the last slot can come to exist, or cease to. */
    uint32_t generation;
    obstacle_record item; /* If it is in use. */
} obstacle_slot;

/* A zeroed struct is empty. Memory comes from the grid's allocator. */
typedef struct obstacles {
    pool ids;
    obstacle_record *items; /* Free slots at the end may have none. */
    size_t capacity;
    rect_index index;         /* Of all their cells, enabled or not. */
    uint64_t hash;            /* A sum over the slots, so that the state hash need not visit them. */
    obstacle_slot *displaced; /* By a load that may yet be refused. */
    size_t displaced_count, displaced_capacity;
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

/* Checks the def. The caller frees the stamp, unless an exchange takes it. */
wc3loco_status wc3loco__obstacle_init(obstacle_record *item, const grid *live, const wc3loco_obstacle_def *def);

/* Checks the limits for one more, and fills in the slot that it gets. */
wc3loco_status wc3loco__obstacles_admit(obstacles *all, grid *live, obstacle_slot *added);

/* Swaps `other` with what its slot holds. Swapping back cannot fail, and nor can freeing a slot. */
wc3loco_status wc3loco__obstacles_exchange(obstacles *all, grid *live, obstacle_slot *other);
void wc3loco__obstacles_remove(obstacles *all, grid *live, uint32_t slot);
void wc3loco__obstacles_enable(obstacles *all, grid *live, uint32_t slot, bool enabled);
void wc3loco__obstacles_set_user_data(obstacles *all, uint32_t slot, uint64_t user_data);
void wc3loco__obstacles_set_break_cost(obstacles *all, grid *live, uint32_t slot, float cost);
void wc3loco__obstacles_free(obstacles *all, const wc3loco_allocator *allocator);

static inline bool holds_obstacle(const obstacle_slot *held)
{
    return held->exists && held->generation % 2 == 1;
}

/* What a slot holds once its obstacle is removed. */
static inline obstacle_slot vacated_slot(const obstacles *all, uint32_t slot)
{
    return (obstacle_slot){.slot = slot, .exists = true, .generation = all->ids.generations[slot] + 1};
}

/* The lowest enabled slot, `from` or more, that gives one of these flags to one of these cells; or NO_SLOT. */
uint32_t wc3loco__obstacle_on(const obstacles *all, const frame *map, cell_rect cells, wc3loco_cell_flags flags,
                              uint32_t from);

/* Zero for NO_SLOT. */
static inline wc3loco_obstacle_id obstacle_id_of(const obstacles *all, uint32_t slot)
{
    return slot == NO_SLOT ? (wc3loco_obstacle_id){0} : (wc3loco_obstacle_id){slot, all->ids.generations[slot]};
}

/* Null for a stale id. */
static inline const obstacle_record *obstacles_find(const obstacles *all, wc3loco_obstacle_id id)
{
    return pool_has(&all->ids, id.slot, id.generation) ? &all->items[id.slot] : NULL;
}

#endif
