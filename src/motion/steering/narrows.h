/* Turns at narrow ways. Two streams that get through a neck one by one each give way so often that little passes. So
 * in a crowd the two directions go in by turns, and the other queues well outside. */
#ifndef WC3LOCO_MOTION_STEERING_NARROWS_H
#define WC3LOCO_MOTION_STEERING_NARROWS_H

#include "motion/steering/steering.h"

/* For a unit that fits where it is. */
bool wc3loco__awaits_turn(const motion_context *context, const unit_record *self);

#endif
