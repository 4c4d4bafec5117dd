/* The parties' part of a step: units join them, they are reviewed, and their members act on what comes of it. */
#ifndef WC3LOCO_MOTION_MOVERS_GATHERING_H
#define WC3LOCO_MOTION_MOVERS_GATHERING_H

#include "motion/orders/orders.h"
#include "motion/places/places.h"
#include "motion/steering/steering.h"

/* Counts *work down. */
void wc3loco__gather_parties(const motion_context *context, int32_t *work);

#endif
