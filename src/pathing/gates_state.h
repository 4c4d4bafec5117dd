/* Way gates in a snapshot. */
#ifndef WC3LOCO_PATHING_GATES_STATE_H
#define WC3LOCO_PATHING_GATES_STATE_H

#include "base/codec.h"
#include "pathing/gates.h"

/* A reader fills an empty store. */
void wc3loco__code_gates(codec *io, gates *all, const wc3loco_allocator *allocator, const frame *map);

#endif
