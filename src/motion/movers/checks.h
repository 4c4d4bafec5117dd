/* The periodic check, once or more a second: a unit looks ahead, plans again if it gains no ground, and in the end
 * gives up. */
#ifndef WC3LOCO_MOTION_MOVERS_CHECKS_H
#define WC3LOCO_MOTION_MOVERS_CHECKS_H

#include "motion/orders/orders.h"
#include "motion/steering/steering.h"

/* For each unit that is due. */
void wc3loco__run_checks(const motion_context *context);

#endif
