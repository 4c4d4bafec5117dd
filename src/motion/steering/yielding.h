/* Giving way: only in a deadlock, only to an ally, and by the one with the cheapest refuge. Those in its way inherit
 * the request, as in PIBT (Okumura and others). */
#ifndef WC3LOCO_MOTION_STEERING_YIELDING_H
#define WC3LOCO_MOTION_STEERING_YIELDING_H

#include "motion/steering/steering.h"

/* For a unit that has waited on another for a while. Returns the unit that now gives way, or null. */
unit_record *wc3loco__break_deadlock(const motion_context *context, unit_record *self);

/* A step of a unit that is giving way. It ends that when the asker has passed, or if nothing comes
 * of it. */
void wc3loco__keep_yielding(const motion_context *context, unit_record *self);

#endif
