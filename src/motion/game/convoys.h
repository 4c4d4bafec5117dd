/* Making convoys, joining and leaving them. */
#ifndef WC3LOCO_MOTION_GAME_CONVOYS_H
#define WC3LOCO_MOTION_GAME_CONVOYS_H

#include "motion/game/game.h"

/* Stops the unit, and makes it the newest convoy, on its own. */
void wc3loco__set_out(const motion_context *context, unit_record *self, bool lasting);

/* Makes one convoy of up to MAX_FORMATION units that have just set out on one order. */
void wc3loco__band_together(const motion_context *context, const uint32_t *slots, int32_t count);

/* Stops the unit where it is. It need not be in a convoy. */
void wc3loco__leave_convoy(const motion_context *context, unit_record *self);

/* Takes those that have left off the list. False if that was all of them, and the convoy is gone. */
bool wc3loco__call_roll(game_mover *game, uint32_t slot);

/* Puts a convoy that has a slot first in the order of visits. */
void wc3loco__link_convoy(game_mover *game, uint32_t slot);

/* Where the unit's task leads, as far as the game would let it. */
vec2 wc3loco__game_goal(const motion_context *context, const unit_record *self);

/* Each unit's offset from its group's point. */
void wc3loco__lay_out(const motion_context *context, const uint32_t *slots, int32_t count, float heading,
                      vec2 *offsets);

#endif
