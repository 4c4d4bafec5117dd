/* The smooth mover. */
#ifndef WC3LOCO_MOTION_MOVERS_SMOOTH_H
#define WC3LOCO_MOTION_MOVERS_SMOOTH_H

#include "motion/orders/mover.h"

extern const mover wc3loco__smooth_mover;

#endif
