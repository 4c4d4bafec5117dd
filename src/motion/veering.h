/* Going round a jam in the open before meeting it. All go by the right, so a crossing becomes a roundabout. */
#ifndef WC3LOCO_MOTION_VEERING_H
#define WC3LOCO_MOTION_VEERING_H

#include "motion/motion.h"

void wc3loco__veer_from_jams(const scene *world, unit_record *self);

#endif
