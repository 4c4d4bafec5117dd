/* The game's mover as a whole: its memory, and its tick. */
#ifndef WC3LOCO_MOTION_GAME_TICK_H
#define WC3LOCO_MOTION_GAME_TICK_H

#include "motion/units/context.h"

#define CLOCK_RESTART 300.0f /* Seconds. */

wc3loco_status wc3loco__game_create(const wc3loco_allocator *allocator, struct game_mover **game);
void wc3loco__game_destroy(struct game_mover *game, const wc3loco_allocator *allocator); /* Accepts null. */

/* Room for this many unit slots. */
wc3loco_status wc3loco__game_reserve(const motion_context *context, size_t slots);

/* Makes the scratch, which any search or formation needs. */
wc3loco_status wc3loco__game_prepare(const motion_context *context);

/* A mover that has just been loaded takes over the scratch of the one that it replaces. Either may be null. */
void wc3loco__game_succeed(struct game_mover *game, struct game_mover *former);

/* Moves every convoy, and lists the journeys that end in `ends`. No target may be lost. */
void wc3loco__game_tick(const motion_context *context);

#endif
