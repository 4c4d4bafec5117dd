/* Decks in a snapshot. Like obstacles, they are saved as defs and loaded by adding them. */
#ifndef WC3LOCO_ALTITUDE_DECKS_STATE_H
#define WC3LOCO_ALTITUDE_DECKS_STATE_H

#include "altitude/decks.h"
#include "base/codec.h"

/* A reader changes the slots that differ. Settling ends that and, unless it is accepted, takes it back. */
void wc3loco__code_decks(codec *io, decks *all, grid *live, const wc3loco_rules *rules);
void wc3loco__settle_decks(decks *all, grid *live, bool accepted);

#endif
