/* Going round a jam in the open before meeting it. All go by the right, so a crossing becomes a roundabout. */
#ifndef WC3LOCO_MOTION_STEERING_VEERING_H
#define WC3LOCO_MOTION_STEERING_VEERING_H

#include "motion/steering/steering.h"

void wc3loco__veer_from_jams(const motion_context *context, unit_record *self);

#endif
