/* What a blocked unit does: follow, go round, or ask for room. */
#ifndef WC3LOCO_MOTION_DETOURS_H
#define WC3LOCO_MOTION_DETOURS_H

#include "motion/motion.h"

/* Handles each unit in motion.blocked, once all have moved. */
void wc3loco__resolve_blocks(const scene *world);

/* Standing units shut the unit out. It walks to the nearest place that they leave it, and its order ends there. */
void wc3loco__go_as_near_as_units_allow(const scene *world, unit_record *self, const errand *trip);

#endif
