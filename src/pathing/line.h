/* The cells that a straight line crosses, in order. It is exact: it works on whole subcells. */
#ifndef WC3LOCO_PATHING_LINE_H
#define WC3LOCO_PATHING_LINE_H

#include "base/cells.h"

typedef struct line_walk {
    cell at, end;
    cell step;          /* 1 or -1 on each axis. */
    int64_t across, up; /* The line's extent, in subcells. */
    int64_t lead;       /* Below 0 the next border crossed is a column's, above 0 a row's, and at 0 a corner. */
} line_walk;

/* Subcells from a coordinate to the first border that a line in direction `step` crosses. */
static inline int64_t to_first_border(int64_t from, int32_t step)
{
    const int64_t inside = from & (SUBCELLS - 1);
    return step > 0 ? SUBCELLS - inside : inside;
}

static inline line_walk line_between(const frame *map, vec2 from, vec2 to)
{
    const int64_t x0 = to_subcells(from.x, map->origin.x);
    const int64_t y0 = to_subcells(from.y, map->origin.y);
    const int64_t x1 = to_subcells(to.x, map->origin.x);
    const int64_t y1 = to_subcells(to.y, map->origin.y);
    line_walk line = {.at = {(int32_t)(x0 >> SUBCELL_BITS), (int32_t)(y0 >> SUBCELL_BITS)},
                      .end = {(int32_t)(x1 >> SUBCELL_BITS), (int32_t)(y1 >> SUBCELL_BITS)},
                      .step = {x1 < x0 ? -1 : 1, y1 < y0 ? -1 : 1},
                      .across = x1 < x0 ? x0 - x1 : x1 - x0,
                      .up = y1 < y0 ? y0 - y1 : y1 - y0};
    line.lead = to_first_border(x0, line.step.x) * line.up - to_first_border(y0, line.step.y) * line.across;
    return line;
}

static inline bool line_is_done(const line_walk *line)
{
    return cell_equal(line->at, line->end);
}

/* Moves on to the next cell. Through a corner, both coordinates change. */
static inline void line_advance(line_walk *line)
{
    const bool columns_left = line->at.x != line->end.x;
    const bool rows_left = line->at.y != line->end.y;
    const bool sideways = columns_left & (!rows_left | (line->lead <= 0));
    const bool upwards = rows_left & (!columns_left | (line->lead >= 0));
    line->at.x += sideways ? line->step.x : 0;
    line->at.y += upwards ? line->step.y : 0;
    line->lead += ((sideways ? line->up : 0) - (upwards ? line->across : 0)) * SUBCELLS;
}

#endif
