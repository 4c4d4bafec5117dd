/* The line that a party marches along. Lengths are cells, and distances along it count up to 0 at its end. */
#ifndef WC3LOCO_MOTION_PLACES_MARCH_LINE_H
#define WC3LOCO_MOTION_PLACES_MARCH_LINE_H

#include "motion/places/places.h"

typedef struct march_line {
    int32_t count;
    vec2 points[LINE_POINTS];
    float along[LINE_POINTS];
} march_line;

/* Each takes a line of at least two points. Measuring fills in `along`, and so does unpacking. */
void wc3loco__measure_line(march_line *line);
void wc3loco__unpack_line(const frame *map, const packed_line *own, march_line *line);

/* Past either end, the line runs straight on. */
vec2 wc3loco__line_point(const march_line *line, float along);
vec2 wc3loco__line_direction(const march_line *line, float along);

/* How far along, within `least` and `most`, a point is, and how far to the left. */
vec2 wc3loco__project_on_line(const march_line *line, vec2 point, float least, float most);

#endif
