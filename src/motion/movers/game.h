/* The game's own mover. */
#ifndef WC3LOCO_MOTION_MOVERS_GAME_H
#define WC3LOCO_MOTION_MOVERS_GAME_H

#include "motion/orders/mover.h"

extern const mover wc3loco__game_mover;

#endif
