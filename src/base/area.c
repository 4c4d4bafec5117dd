#include "base/area.h"

wc3loco_area wc3loco_circle_area(wc3loco_vec2 centre, float radius)
{
    return (wc3loco_area){{centre, centre}, radius};
}

wc3loco_area wc3loco_rect_area(wc3loco_rect rect)
{
    return (wc3loco_area){rect, 0};
}

bool wc3loco__line_cuts_area(wc3loco_area area, vec2 from, vec2 to)
{
    const wc3loco_rect rect = area.rect;
    const vec2 corners[] = {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
    const vec2 line = vec_sub(to, from);
    const float length = vec_length(line);
    bool has_left = false;
    bool has_right = false;
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        const vec2 offset = vec_sub(corners[i], from);
        const float along = vec_dot(line, offset);
        const float aside = vec_cross(line, offset);
        if (along > 0 && along < length * length && fabsf(aside) <= area.radius * length)
            return true;
        has_left |= aside >= 0;
        has_right |= aside <= 0;
    }
    return has_left && has_right && squared_gap(rect, rect_of_corners(from, to)) == 0;
}
