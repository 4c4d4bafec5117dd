/* Rectangles with a radius round them: circles, rectangles and points in one. */
#ifndef WC3LOCO_BASE_AREA_H
#define WC3LOCO_BASE_AREA_H

#include "base/cells.h"
#include "base/valid.h"

static inline bool valid_area(wc3loco_area area)
{
    return valid_rect(area.rect) && valid_size(area.radius);
}

/* Between the nearest points of two rectangles. */
static inline float squared_gap(wc3loco_rect a, wc3loco_rect b)
{
    const vec2 gap = {max_f32(max_f32(a.min.x - b.max.x, b.min.x - a.max.x), 0),
                      max_f32(max_f32(a.min.y - b.max.y, b.min.y - a.max.y), 0)};
    return vec_dot(gap, gap);
}

static inline bool area_touches(wc3loco_area area, wc3loco_rect rect)
{
    return squared_gap(area.rect, rect) <= area.radius * area.radius;
}

static inline bool area_holds(wc3loco_area area, vec2 point)
{
    return area_touches(area, (wc3loco_rect){point, point});
}

/* Every cell that it touches, and some that it does not. */
static inline cell_rect cells_round(const frame *map, wc3loco_area area)
{
    const vec2 reach = {area.radius + 1, area.radius + 1};
    return (cell_rect){cell_of(map, vec_sub(area.rect.min, reach)), cell_of(map, vec_add(area.rect.max, reach))};
}

/* Whether a line passes through an area that holds neither of its ends. */
bool wc3loco__line_cuts_area(wc3loco_area area, vec2 from, vec2 to);

#endif
