/* A grid of heights in a snapshot. */
#ifndef WC3LOCO_ALTITUDE_HEIGHT_GRID_STATE_H
#define WC3LOCO_ALTITUDE_HEIGHT_GRID_STATE_H

#include "altitude/height_grid.h"
#include "base/codec.h"

/* A reader allocates the heights. */
void wc3loco__code_heights(codec *io, height_grid *samples, const wc3loco_allocator *allocator);

#endif
