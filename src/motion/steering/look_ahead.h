/* Looking ahead: among other movers, a unit picks a heading that will stay free, before they touch. */
#ifndef WC3LOCO_MOTION_STEERING_LOOK_AHEAD_H
#define WC3LOCO_MOTION_STEERING_LOOK_AHEAD_H

#include "motion/steering/steering.h"

/* Swerves, or takes the straight way again. A marcher may change its pace too. False if it found no heading worth
 * taking, or may not look. `was_stopped` rules out those that are shut at once. */
bool wc3loco__choose_heading(const motion_context *context, unit_record *self, bool was_stopped);

#endif
