/* The world's own fields in a snapshot. */
#ifndef WC3LOCO_WORLD_WORLD_STATE_H
#define WC3LOCO_WORLD_WORLD_STATE_H

#include "base/codec.h"
#include "world/world.h"

/* The rules and the clock. A reader is given a fresh world, and sets its modules up for them. */
void wc3loco__code_world(codec *io, wc3loco_world *world);

/* What the game's mover keeps besides its work in progress; nothing under the other. */
void wc3loco__code_game(codec *io, wc3loco_world *world);

#endif
