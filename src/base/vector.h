/* Arithmetic on points. It uses only operations that IEEE 754 rounds the same way everywhere. */
#ifndef WC3LOCO_BASE_VECTOR_H
#define WC3LOCO_BASE_VECTOR_H

#include <math.h>

#include "wc3loco/base.h"

typedef wc3loco_vec2 vec2;

static inline float min_f32(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_f32(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_f32(float value, float low, float high)
{
    return min_f32(max_f32(value, low), high);
}

static inline vec2 vec_add(vec2 a, vec2 b)
{
    return (vec2){a.x + b.x, a.y + b.y};
}

static inline vec2 vec_sub(vec2 a, vec2 b)
{
    return (vec2){a.x - b.x, a.y - b.y};
}

static inline vec2 vec_scale(vec2 v, float factor)
{
    return (vec2){v.x * factor, v.y * factor};
}

static inline float vec_dot(vec2 a, vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* Above 0 when b points to the left of a. */
static inline float vec_cross(vec2 a, vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline float vec_length(vec2 v)
{
    return sqrtf(vec_dot(v, v));
}

static inline float vec_distance(vec2 a, vec2 b)
{
    return vec_length(vec_sub(a, b));
}

static inline bool vec_equal(vec2 a, vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

/* Zero stays zero. */
static inline vec2 vec_unit(vec2 v)
{
    const float length = vec_length(v);
    return length > 0 ? (vec2){v.x / length, v.y / length} : (vec2){0, 0};
}

static inline vec2 vec_right(vec2 v)
{
    return (vec2){v.y, -v.x};
}

/* Takes v from a frame whose x axis is the unit vector `heading` into the world's. */
static inline vec2 vec_rotate(vec2 v, vec2 heading)
{
    return (vec2){v.x * heading.x - v.y * heading.y, v.x * heading.y + v.y * heading.x};
}

static inline vec2 rect_nearest_point(wc3loco_rect rect, vec2 point)
{
    return (vec2){clamp_f32(point.x, rect.min.x, rect.max.x), clamp_f32(point.y, rect.min.y, rect.max.y)};
}

static inline vec2 rect_middle(wc3loco_rect rect)
{
    return vec_scale(vec_add(rect.min, rect.max), 0.5f);
}

/* Two opposite corners, in either order. */
static inline wc3loco_rect rect_of_corners(vec2 a, vec2 b)
{
    return (wc3loco_rect){{min_f32(a.x, b.x), min_f32(a.y, b.y)}, {max_f32(a.x, b.x), max_f32(a.y, b.y)}};
}

#endif
