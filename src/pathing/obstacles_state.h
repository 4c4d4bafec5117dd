/* Obstacles in a snapshot. They are saved as defs and loaded by adding them, so they pass the same checks as a host's.
 * The hash takes their running sum instead. */
#ifndef WC3LOCO_PATHING_OBSTACLES_STATE_H
#define WC3LOCO_PATHING_OBSTACLES_STATE_H

#include "base/codec.h"
#include "pathing/obstacles.h"

/* A reader changes the slots that differ. Settling ends that and, unless it is accepted, takes it back. */
void wc3loco__code_obstacles(codec *io, obstacles *all, grid *live);
void wc3loco__settle_obstacles(obstacles *all, grid *live, bool accepted);

/* For what is built on obstacles. */
void wc3loco__code_obstacle_def(codec *io, wc3loco_obstacle_def *def);
wc3loco_obstacle_def wc3loco__def_of_obstacle(const obstacle_record *item);
bool wc3loco__same_obstacle_def(const wc3loco_obstacle_def *a, const wc3loco_obstacle_def *b);

/* A walk over the slots that a reader has to fill: the saved ones, and then those to spare, from the last. */
typedef struct saved_slots {
    const uint8_t *generations;
    uint32_t used, formerly_used, visited;
} saved_slots;

saved_slots wc3loco__read_slots(codec *io, const obstacles *all);

/* Gives all but the item. False after the last. */
static inline bool next_saved_slot(saved_slots *saved, obstacle_slot *wanted)
{
    const uint32_t turn = saved->visited++;
    *wanted = (obstacle_slot){.slot = turn, .exists = turn < saved->used};
    if (wanted->exists)
        memcpy(&wanted->generation, saved->generations + (size_t)turn * sizeof(uint32_t), sizeof(uint32_t));
    else
        wanted->slot = saved->formerly_used - 1 - (turn - saved->used);
    return wanted->exists || turn < saved->formerly_used;
}

static inline bool has_generation(const obstacles *all, const obstacle_slot *wanted)
{
    return wanted->exists && wanted->slot < all->ids.used && all->ids.generations[wanted->slot] == wanted->generation;
}

#endif
