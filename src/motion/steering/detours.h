/* What a blocked unit does: follow, go round, or ask for room. */
#ifndef WC3LOCO_MOTION_STEERING_DETOURS_H
#define WC3LOCO_MOTION_STEERING_DETOURS_H

#include "motion/steering/steering.h"

/* Handles each unit in motion.blocked, once all have moved. */
void wc3loco__resolve_blocks(const motion_context *context);

#endif
