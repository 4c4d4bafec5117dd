/* Saving, loading and hashing the planner: its queues, its pending search and its fields. */
#ifndef WC3LOCO_MOTION_ROUTES_PLANNER_STATE_H
#define WC3LOCO_MOTION_ROUTES_PLANNER_STATE_H

#include "base/codec.h"
#include "motion/routes/routes.h"

/* The units' tickets come first. */
void wc3loco__code_planner(codec *io, const motion_context *context);

#endif
