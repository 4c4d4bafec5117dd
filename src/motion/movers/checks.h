/* The periodic check, about three times a second: a unit looks ahead, and gives up if it gains no ground. */
#ifndef WC3LOCO_MOTION_MOVERS_CHECKS_H
#define WC3LOCO_MOTION_MOVERS_CHECKS_H

#include "motion/orders/orders.h"
#include "motion/places/places.h"
#include "motion/steering/steering.h"

/* For each unit that is due. */
void wc3loco__run_checks(const motion_context *context);

#endif
