/* The look one cell ahead before each step, and who waits for whom. Nothing else tests a step. */
#ifndef WC3LOCO_MOTION_GAME_STEP_CHECK_H
#define WC3LOCO_MOTION_GAME_STEP_CHECK_H

#include "motion/game/game.h"

enum { SHORT_WAIT = 4, LONG_WAIT = 20 };

typedef enum step_verdict { STEP_CLEAR, STEP_WAITS, STEP_BLOCKED } step_verdict;

/* It sets the wait of this member, or of the slower ones that are in its way. */
step_verdict wc3loco__check_step(const motion_context *context, const unit_record *self, vec2 position, vec2 waypoint);

#endif
