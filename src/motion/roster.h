/* Adding and removing units, and changing them from outside. */
#ifndef WC3LOCO_MOTION_ROSTER_H
#define WC3LOCO_MOTION_ROSTER_H

#include "motion/motion.h"

/* After this, `count` units of this body can be spawned without failing. */
wc3loco_status wc3loco__roster_reserve(const scene *world, wc3loco_body body, uint32_t count);
uint32_t wc3loco__roster_spawn(const scene *world, const wc3loco_unit_def *def);
void wc3loco__roster_remove(const scene *world, unit_record *self);

/* Puts a unit somewhere unchecked. It keeps its orders. */
void wc3loco__roster_put(const scene *world, unit_record *self, vec2 position);

/* All that decides where a unit can go. */
typedef struct passage {
    wc3loco_body body;
    bool pathing, ignores_units;
} passage;

/* The unit keeps its orders, unless it can no longer move. */
wc3loco_status wc3loco__roster_reshape(const scene *world, unit_record *self, passage shape);
void wc3loco__roster_hand_over(const scene *world, unit_record *self, int32_t owner);
void wc3loco__roster_pause(const scene *world, unit_record *self, bool paused);

#endif
