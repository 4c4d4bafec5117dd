/* The busy units' part of a step: each walks, sees whether its order is done, and gets past what is in its way. */
#ifndef WC3LOCO_MOTION_MOVERS_WALKING_H
#define WC3LOCO_MOTION_MOVERS_WALKING_H

#include "motion/orders/orders.h"
#include "motion/places/places.h"
#include "motion/steering/steering.h"

/* It also lists those that are due for their periodic check. */
void wc3loco__walk_all(const motion_context *context);

#endif
