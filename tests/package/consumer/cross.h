#ifndef CROSS_H
#define CROSS_H

#include <wc3loco/wc3loco.h>

/* Sends a new walker to the goal. True if it ends there, standing on the ground. */
bool cross(wc3loco_world *world, wc3loco_vec2 start, wc3loco_vec2 goal);

#endif
