/* What one member asks to do in a tick. */
#ifndef WC3LOCO_MOTION_GAME_DECISION_H
#define WC3LOCO_MOTION_GAME_DECISION_H

#include "motion/game/game.h"

enum { MANY_RETRIES = 7 }; /* Or one more, by chance. */

void wc3loco__decide(const motion_context *context, unit_record *self);

/* How near to its place it has to come. */
float wc3loco__arrival_range(const motion_context *context, const unit_record *self);

/* Ours: where the game has no such order, it ends by the range test that both movers share. */
bool wc3loco__goes_by_range_test(const task *given);
bool wc3loco__passes_range_test(const motion_context *context, const unit_record *self);

#endif
