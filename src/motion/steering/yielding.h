/* Giving way. Of two movers that cannot pass, the one with further to go makes room. */
#ifndef WC3LOCO_MOTION_STEERING_YIELDING_H
#define WC3LOCO_MOTION_STEERING_YIELDING_H

#include "motion/steering/steering.h"

/* Asks the movers on the unit's next step, along its detour, to clear it. False if one will not. */
bool wc3loco__ask_for_room(const motion_context *context, unit_record *self);

/* A unit that is giving way has been blocked in its turn. */
void wc3loco__press_on_yielding(const motion_context *context, unit_record *self);

#endif
