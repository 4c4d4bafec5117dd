/* The grid in a snapshot, and in the self-check. */
#ifndef WC3LOCO_PATHING_GRID_STATE_H
#define WC3LOCO_PATHING_GRID_STATE_H

#include "base/codec.h"
#include "pathing/grid.h"

/* A reader changes the cells that differ. Settling ends that and, unless it is accepted, takes it back. */
void wc3loco__code_overrides(codec *io, grid *live);
void wc3loco__settle_overrides(grid *live, bool accepted);

/* `copy` was made from scratch. It gains the planes that `kept` has. */
wc3loco_status wc3loco__check_grid(const grid *kept, grid *copy, wc3loco_error *error);

#endif
