/* What a host does to a unit from outside, with each layer told of it. */
#ifndef WC3LOCO_MOTION_INTERVENTIONS_H
#define WC3LOCO_MOTION_INTERVENTIONS_H

#include "motion/units/units.h"

/* After this, `count` units of this body can be spawned without failing. */
wc3loco_status wc3loco__motion_reserve(const motion_context *context, wc3loco_body body, uint32_t count);
uint32_t wc3loco__motion_spawn(const motion_context *context, const wc3loco_unit_def *def);
void wc3loco__motion_remove(const motion_context *context, unit_record *self);

/* Puts a unit somewhere unchecked. It keeps its orders. */
void wc3loco__motion_put(const motion_context *context, unit_record *self, vec2 position);

/* The same, for a unit that has been swept there, and so has not jumped. */
void wc3loco__motion_slide(const motion_context *context, unit_record *self, vec2 position);

/* The unit keeps its orders, unless it can no longer move. */
wc3loco_status wc3loco__motion_reshape(const motion_context *context, unit_record *self, passage shape);
void wc3loco__motion_set_gait(const motion_context *context, unit_record *self, wc3loco_gait gait);
void wc3loco__motion_set_owner(const motion_context *context, unit_record *self, int32_t owner);
void wc3loco__motion_pause(const motion_context *context, unit_record *self, bool paused);

#endif
