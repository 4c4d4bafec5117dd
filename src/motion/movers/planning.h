/* Spending a step's work budget on routes. */
#ifndef WC3LOCO_MOTION_MOVERS_PLANNING_H
#define WC3LOCO_MOTION_MOVERS_PLANNING_H

#include "motion/routes/routes.h"

/* Counts *work down. */
void wc3loco__plan_routes(const motion_context *context, int32_t *work);

#endif
