/* Telling units of way gates that have come on or gone off. */
#ifndef WC3LOCO_MOTION_ROUTES_GATE_CHANGES_H
#define WC3LOCO_MOTION_ROUTES_GATE_CHANGES_H

#include "motion/routes/routes.h"

/* Drops the shared fields, and asks for a route for each unit whose way may have changed. */
void wc3loco__heed_gate_changes(const motion_context *context);

#endif
