/* Way gates under the game's mover. */
#ifndef WC3LOCO_MOTION_GAME_WAY_GATES_H
#define WC3LOCO_MOTION_GAME_WAY_GATES_H

#include "motion/game/game.h"

typedef enum gate_passage { GATE_NONE, GATE_PASSED, GATE_NO_ROOM } gate_passage;

/* If the member's next stop is the entrance of a gate that is still on, this puts it at the exit. */
gate_passage wc3loco__take_gate(const motion_context *context, unit_record *self);

#endif
