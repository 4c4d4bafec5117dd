/* Warcraft III's own arithmetic on IEEE singles. It drops bits where hardware rounds, and reads its functions from
 * tables. Where the last bit decides who waits for whom, nothing else follows the game. */
#ifndef WC3LOCO_BASE_GAME_ARITHMETIC_H
#define WC3LOCO_BASE_GAME_ARITHMETIC_H

#include "base/vector.h"

enum { GAME_TABLE_STEPS = 1024, GAME_STEEP_STEPS = 144 };

typedef struct game_tables {
    uint32_t sine[GAME_TABLE_STEPS + 1];
    uint32_t arc_cosine[GAME_TABLE_STEPS + 1];
    uint32_t steep_arc_cosine[GAME_STEEP_STEPS + 1]; /* Near 1, in steps that halve. */
} game_tables;

void wc3loco__make_game_tables(game_tables *tables);

float wc3loco__game_add(float a, float b);
float wc3loco__game_multiply(float a, float b);
float wc3loco__game_reciprocal(float value); /* Not of 0. */
float wc3loco__game_divide(float a, float b);
float wc3loco__game_root(float value);

/* The cosine and the sine, of an angle of less than a thousand turns. */
vec2 wc3loco__game_heading(const game_tables *tables, float angle);

/* From 0 to 2 pi. Due east can come out as 0.0044. */
float wc3loco__game_bearing(const game_tables *tables, vec2 v);

/* The shorter turn between two angles from 0 to 2 pi. */
float wc3loco__game_turn(float facing, float bearing);

/* Into 0 to 2 pi, from above -2 pi. */
float wc3loco__game_wrap(float angle);

static inline float game_subtract(float a, float b)
{
    return wc3loco__game_add(a, -b);
}

static inline vec2 game_sum(vec2 a, vec2 b)
{
    return (vec2){wc3loco__game_add(a.x, b.x), wc3loco__game_add(a.y, b.y)};
}

static inline vec2 game_between(vec2 from, vec2 to)
{
    return (vec2){game_subtract(to.x, from.x), game_subtract(to.y, from.y)};
}

static inline vec2 game_scaled(vec2 v, float factor)
{
    return (vec2){wc3loco__game_multiply(v.x, factor), wc3loco__game_multiply(v.y, factor)};
}

static inline float game_square(vec2 v)
{
    return wc3loco__game_add(wc3loco__game_multiply(v.x, v.x), wc3loco__game_multiply(v.y, v.y));
}

static inline float game_length(vec2 v)
{
    return wc3loco__game_root(game_square(v));
}

/* At most of length 1: a shorter vector is left as it is. */
static inline vec2 game_unit(vec2 v)
{
    const float length = game_length(v);
    return length > 1 ? game_scaled(v, wc3loco__game_reciprocal(length)) : v;
}

/* As vec_rotate(). */
static inline vec2 game_rotated(vec2 v, vec2 heading)
{
    return game_sum(game_scaled(heading, v.x), game_scaled((vec2){-heading.y, heading.x}, v.y));
}

#endif
