/* A convoy's turn in a tick. */
#ifndef WC3LOCO_MOTION_GAME_VISIT_H
#define WC3LOCO_MOTION_GAME_VISIT_H

#include "motion/game/game.h"

/* Each count stops at the first value past which nothing changes. */
enum { UNSEEN_VISITS = 65, MOST_PATIENCE = 100, COOLDOWN_VISITS = 66, LONGEST_LOOK = 132 };

/* Adds those whose journeys end to the mover's list. */
void wc3loco__visit_convoy(const motion_context *context, uint32_t slot);

#endif
