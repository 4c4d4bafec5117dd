#include "motion/places/march_line.h"

static const float BEND_SPAN = 3; /* A corner's direction is spread over this much on each side. */

void wc3loco__measure_line(march_line *line)
{
    line->along[line->count - 1] = 0;
    for (int32_t i = line->count - 2; i >= 0; i--)
        line->along[i] = line->along[i + 1] - max_f32(vec_distance(line->points[i], line->points[i + 1]), 1);
}

void wc3loco__unpack_line(const frame *map, const packed_line *own, march_line *line)
{
    line->count = own->count;
    for (int32_t i = 0; i < line->count; i++)
        line->points[i] = in_cells(cell_centre(map, unpack_cell(own->points[i])));
    wc3loco__measure_line(line);
}

vec2 wc3loco__line_point(const march_line *line, float along)
{
    int32_t leg = 0;
    while (leg + 2 < line->count && line->along[leg + 1] < along)
        leg++;
    const float share = (along - line->along[leg]) / (line->along[leg + 1] - line->along[leg]);
    return vec_add(line->points[leg], vec_scale(vec_sub(line->points[leg + 1], line->points[leg]), share));
}

vec2 wc3loco__line_direction(const march_line *line, float along)
{
    return vec_unit(
        vec_sub(wc3loco__line_point(line, along + BEND_SPAN), wc3loco__line_point(line, along - BEND_SPAN)));
}

vec2 wc3loco__project_on_line(const march_line *line, vec2 point, float least, float most)
{
    float best = least;
    float nearest = INFINITY;
    for (int32_t leg = 0; leg + 1 < line->count; leg++) {
        const float low = leg == 0 ? least : max_f32(line->along[leg], least);
        const float high = leg + 2 == line->count ? most : min_f32(line->along[leg + 1], most);
        const vec2 direction = vec_unit(vec_sub(line->points[leg + 1], line->points[leg]));
        const float along =
            clamp_f32(line->along[leg] + vec_dot(vec_sub(point, line->points[leg]), direction), low, high);
        const float distance =
            vec_distance(point, vec_add(line->points[leg], vec_scale(direction, along - line->along[leg])));
        if (low <= high && distance < nearest) {
            nearest = distance;
            best = along;
        }
    }
    return (vec2){best,
                  vec_cross(wc3loco__line_direction(line, best), vec_sub(point, wc3loco__line_point(line, best)))};
}
