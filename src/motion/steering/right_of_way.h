/* When two parties are wedged against each other, one stands still and makes room wherever it is asked. Else each gap
 * that a member leaves would be filled by the next. */
#ifndef WC3LOCO_MOTION_STEERING_RIGHT_OF_WAY_H
#define WC3LOCO_MOTION_STEERING_RIGHT_OF_WAY_H

#include "motion/steering/steering.h"

/* For a mover, at its periodic check: notices a wedge, and keeps its party standing while the other passes. Returns the
 * unit that it should make room for, or null. */
const unit_record *wc3loco__heed_right_of_way(const motion_context *context, unit_record *self);

/* Whether the unit is to stand for another party. */
bool wc3loco__stands_aside(const motion_context *context, const unit_record *self);

#endif
