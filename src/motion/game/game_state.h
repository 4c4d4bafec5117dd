/* Saving, loading and hashing the game's mover. */
#ifndef WC3LOCO_MOTION_GAME_GAME_STATE_H
#define WC3LOCO_MOTION_GAME_GAME_STATE_H

#include "base/codec.h"
#include "motion/units/context.h"

/* What outlasts every order: the clock and the draws. */
void wc3loco__code_game_time(codec *io, struct game_mover *game);

/* Convoys, journeys and queues. A reader has loaded the units and their orders. */
void wc3loco__code_journeys(codec *io, const motion_context *context);

#endif
