/* The cheapest way past a walking unit: a short step aside, with no search. */
#ifndef WC3LOCO_MOTION_STEERING_SIDESTEP_H
#define WC3LOCO_MOTION_STEERING_SIDESTEP_H

#include "motion/steering/steering.h"

/* False if the unit needs a real detour. */
bool wc3loco__sidestep(const motion_context *context, unit_record *self, const unit_record *blocker);

#endif
