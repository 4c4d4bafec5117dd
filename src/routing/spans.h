/* The line test between two cell centres of a fit plane, a run of cells at a time. It agrees with
 * wc3loco__line_is_clear(), and its time grows with the line's lesser extent only. */
#ifndef WC3LOCO_ROUTING_SPANS_H
#define WC3LOCO_ROUTING_SPANS_H

#include "pathing/fit_plane.h"

static inline bool span_is_open(const bitplane *plane, int32_t first, int32_t last, int32_t y)
{
    for (; last - first >= WORD_BITS; first += WORD_BITS)
        if (~plane_read(plane, first, y))
            return false;
    return ~plane_read(plane, first, y) << (WORD_BITS - 1 - (last - first)) == 0;
}

/* The line is no steeper than a diagonal, and does not run west. */
static inline bool spans_are_open(const bitplane *plane, cell from, cell to)
{
    const int32_t across = to.x - from.x;
    const int32_t rows = abs_i32(to.y - from.y);
    const int32_t up = sign_i32(to.y - from.y);
    if (rows == 0)
        return span_is_open(plane, from.x, to.x, from.y);
    /* The line leaves a row in column `last`, `part` / (2 * rows) of the way through it. At 0 that is a corner. */
    int32_t first = from.x;
    int32_t last = from.x + (across + rows) / (2 * rows);
    int32_t part = (across + rows) % (2 * rows);
    for (int32_t y = from.y; y != to.y; y += up) {
        if (!span_is_open(plane, first, last, y))
            return false;
        first = last - (part == 0);
        part += 2 * (across % rows);
        const bool carry = part >= 2 * rows;
        last += across / rows + carry;
        part -= carry ? 2 * rows : 0;
    }
    return span_is_open(plane, first, to.x, to.y);
}

/* Both cells must be on the map. */
static inline bool centres_are_in_sight(const fit_plane *fit, cell a, cell b)
{
    const bool steep = abs_i32(b.y - a.y) > abs_i32(b.x - a.x);
    const cell from = steep ? (cell){a.y, a.x} : a;
    const cell to = steep ? (cell){b.y, b.x} : b;
    return spans_are_open(steep ? &fit->columns : &fit->rows, from.x < to.x ? from : to, from.x < to.x ? to : from);
}

#endif
