/* Points and rectangles, in world units or in pixels. */
#ifndef CLI_GEOMETRY_H
#define CLI_GEOMETRY_H

#include <math.h>

#include "wc3loco/base.h"

static inline float clamp(float value, float least, float most)
{
    return value < least ? least : value > most ? most : value;
}

static inline float distance(wc3loco_vec2 from, wc3loco_vec2 to)
{
    return sqrtf((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

static inline wc3loco_vec2 between(wc3loco_vec2 from, wc3loco_vec2 to, float share)
{
    return (wc3loco_vec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline wc3loco_vec2 shifted(wc3loco_vec2 point, float x, float y)
{
    return (wc3loco_vec2){point.x + x, point.y + y};
}

static inline wc3loco_vec2 rect_centre(wc3loco_rect rect)
{
    return between(rect.min, rect.max, 0.5f);
}

static inline wc3loco_rect grown(wc3loco_rect rect, float margin)
{
    return (wc3loco_rect){shifted(rect.min, -margin, -margin), shifted(rect.max, margin, margin)};
}

static inline wc3loco_rect square_round(wc3loco_vec2 centre, float half_side)
{
    return grown((wc3loco_rect){centre, centre}, half_side);
}

static inline wc3loco_rect including(wc3loco_rect rect, wc3loco_vec2 point)
{
    return (wc3loco_rect){{fminf(rect.min.x, point.x), fminf(rect.min.y, point.y)},
                          {fmaxf(rect.max.x, point.x), fmaxf(rect.max.y, point.y)}};
}

/* Takes the shape of the first point that it is made to include. */
static inline wc3loco_rect empty_rect(void)
{
    return (wc3loco_rect){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

/* The north and east edges are outside. */
static inline bool contains(wc3loco_rect rect, wc3loco_vec2 point)
{
    return point.x >= rect.min.x && point.y >= rect.min.y && point.x < rect.max.x && point.y < rect.max.y;
}

static inline bool overlap(wc3loco_rect one, wc3loco_rect other)
{
    return one.min.x < other.max.x && other.min.x < one.max.x && one.min.y < other.max.y && other.min.y < one.max.y;
}

/* For a rectangle in world units whose edges lie on the grid. */
static inline int32_t columns_of(wc3loco_rect rect)
{
    return (int32_t)roundf((rect.max.x - rect.min.x) / WC3LOCO_CELL_SIZE);
}

static inline int32_t rows_of(wc3loco_rect rect)
{
    return (int32_t)roundf((rect.max.y - rect.min.y) / WC3LOCO_CELL_SIZE);
}

static inline wc3loco_vec2 cell_centre(wc3loco_vec2 origin, int32_t column, int32_t row)
{
    return shifted(origin, ((float)column + 0.5f) * WC3LOCO_CELL_SIZE, ((float)row + 0.5f) * WC3LOCO_CELL_SIZE);
}

static inline wc3loco_rect cell_round(wc3loco_vec2 centre)
{
    return square_round(centre, WC3LOCO_CELL_SIZE / 2);
}

#endif
