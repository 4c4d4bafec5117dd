/* Motion's life, and the order of work in a step. */
#ifndef WC3LOCO_MOTION_STEP_H
#define WC3LOCO_MOTION_STEP_H

#include "motion/motion.h"

void wc3loco__motion_init(motion *all, const wc3loco_allocator *allocator, const wc3loco_rules *rules);
void wc3loco__motion_free(motion *all);

/* All that a step could allocate, so that wc3loco__motion_step() cannot fail. */
wc3loco_status wc3loco__motion_prepare_step(const scene *world);
void wc3loco__motion_step(const scene *world);

#endif
