/* Obstacles in a snapshot. They are saved as defs and loaded by adding them, so they pass the same checks as a host's.
 * The hash takes their running sum instead. */
#ifndef WC3LOCO_PATHING_OBSTACLES_STATE_H
#define WC3LOCO_PATHING_OBSTACLES_STATE_H

#include "base/codec.h"
#include "pathing/obstacles.h"

void wc3loco__code_obstacles(codec *io, obstacles *all, grid *live);

/* For what is built on obstacles. */
void wc3loco__code_obstacle_def(codec *io, wc3loco_obstacle_def *def);
wc3loco_obstacle_def wc3loco__def_of_obstacle(const obstacle_record *item);
wc3loco_obstacle_def wc3loco__prepare_saved_slot(codec *io, const grid *live, pool *ids, const pool *saved,
                                                 uint32_t slot);

#endif
