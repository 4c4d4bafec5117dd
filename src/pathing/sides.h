/* The four sides of a square in a grid of squares. */
#ifndef WC3LOCO_PATHING_SIDES_H
#define WC3LOCO_PATHING_SIDES_H

#include "base/cells.h"

enum { SIDE_SOUTH, SIDE_NORTH, SIDE_WEST, SIDE_EAST, SIDE_COUNT };

static inline int32_t opposite_side(int32_t side)
{
    return side ^ 1;
}

/* The square across a side, where squares are numbered row by row, `stride` to a row. */
static inline uint32_t index_across(uint32_t index, int32_t side, int32_t stride)
{
    const uint32_t step = side < SIDE_WEST ? (uint32_t)stride : 1;
    return side & 1 ? index + step : index - step;
}

#endif
