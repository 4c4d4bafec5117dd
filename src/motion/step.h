/* The order of a step's phases. */
#ifndef WC3LOCO_MOTION_STEP_H
#define WC3LOCO_MOTION_STEP_H

#include "motion/units/context.h"

/* The only part of a step that can fail. */
wc3loco_status wc3loco__motion_prepare_step(const motion_context *context);

/* The context's clock has been moved on. */
void wc3loco__motion_step(const motion_context *context);

#endif
