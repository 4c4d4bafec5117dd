/* Laying a line: the shortest way along a unit's route that keeps its berth from the walls. Lengths are cells. */
#ifndef WC3LOCO_MOTION_PLACES_MARCH_BERTH_H
#define WC3LOCO_MOTION_PLACES_MARCH_BERTH_H

#include "motion/places/places.h"

/* How far a line keeps from the wall that the route is nearer to: `width`, but no more than a share of the road. */
typedef struct line_berth {
    float width, share;
} line_berth;

/* Each takes the place of the route's own end, if it is in sight. */
typedef struct line_ends {
    vec2 from, to;
} line_ends;

/* The line has no points, or at least two. Of a route with many corners it covers only the first part. */
void wc3loco__lay_line(const motion_context *context, packed_line *own, const unit_record *leader, line_ends ends,
                       line_berth berth);

#endif
