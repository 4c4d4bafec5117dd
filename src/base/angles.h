/* Trigonometry that gives the same bits everywhere, which libm's does not. Results are within 1e-6. */
#ifndef WC3LOCO_BASE_ANGLES_H
#define WC3LOCO_BASE_ANGLES_H

#include "base/vector.h"

#define PI 3.14159265358979323846f
#define FULL_TURN (2 * PI)

/* The unit vector (cosine, sine). */
vec2 wc3loco__direction(float angle);

/* From -pi to pi; 0 for a zero vector. */
float wc3loco__angle_of(vec2 v);

/* The same direction, from 0 up to a full turn. */
float wc3loco__wrap_angle(float angle);

/* The shorter turn between two angles that are less than one and a half turns apart. */
static inline float turn_between(float from, float to)
{
    const float turn = to - from;
    if (turn > PI)
        return turn - FULL_TURN;
    return turn < -PI ? turn + FULL_TURN : turn;
}

/* The nearest of the eight directions, counted anticlockwise from east. */
static inline int32_t octant_of(vec2 v)
{
    const float slope = 0.41421356f;
    if (fabsf(v.y) <= slope * fabsf(v.x))
        return v.x < 0 ? 4 : 0;
    if (fabsf(v.x) <= slope * fabsf(v.y))
        return v.y < 0 ? 6 : 2;
    if (v.y > 0)
        return v.x > 0 ? 1 : 3;
    return v.x < 0 ? 5 : 7;
}

#endif
