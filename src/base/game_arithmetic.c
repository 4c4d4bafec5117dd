#include "base/game_arithmetic.h"

#include <string.h>

#include "base/angles.h"
#include "base/bits.h"

enum { FRACTION_BITS = 23, LEADING_ONE = 1 << FRACTION_BITS, EXPONENT_BIAS = 127 };

static const double EXACT_PI = 3.14159265358979323846;

static uint32_t bits_of(float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static int32_t exponent_of(float value)
{
    return (int32_t)(bits_of(value) >> FRACTION_BITS & 0xFF) - EXPONENT_BIAS;
}

static uint32_t fraction_of(float value)
{
    return bits_of(value) % LEADING_ONE;
}

static double double_from(uint64_t bits)
{
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static double two_to(int32_t power)
{
    return double_from((uint64_t)(power + 1023) << 52);
}

/* Keeps the top 24 bits. What is too small for a normal single becomes 0, so a host's flush mode cannot matter. */
static float cut(double exact)
{
    uint64_t bits = 0;
    memcpy(&bits, &exact, sizeof bits);
    return fabs(exact) < 0x1p-126 ? 0 : (float)double_from(bits & ~low_bits(52 - FRACTION_BITS));
}

static int32_t doubled_significand(float value)
{
    const int32_t doubled = 2 * (int32_t)(LEADING_ONE + fraction_of(value));
    return value < 0 ? -doubled : doubled;
}

float wc3loco__game_add(float a, float b)
{
    const bool in_order = fabsf(a) >= fabsf(b);
    const float larger = in_order ? a : b;
    const float smaller = in_order ? b : a;
    const int32_t gap = exponent_of(larger) - exponent_of(smaller);
    if (exponent_of(smaller) == -EXPONENT_BIAS || gap >= FRACTION_BITS)
        return larger;
    const int32_t sum = doubled_significand(larger) + (doubled_significand(smaller) >> gap);
    return cut(sum * two_to(exponent_of(larger) - FRACTION_BITS - 1));
}

float wc3loco__game_multiply(float a, float b)
{
    return cut((double)a * (double)b);
}

/* `weight` is in parts of 2^32. */
static uint32_t mix(uint32_t from, uint32_t to, uint32_t weight)
{
    const uint32_t part = (uint32_t)((uint64_t)(to > from ? to - from : from - to) * weight >> 32);
    return to > from ? from + part : from - part;
}

static uint32_t reciprocal_entry(uint32_t index)
{
    const uint32_t entry = (uint32_t)((UINT64_C(1) << 47) / (LEADING_ONE + 8192 * index - 1));
    return entry < 2 * LEADING_ONE ? entry : 2 * LEADING_ONE;
}

float wc3loco__game_reciprocal(float value)
{
    const uint32_t index = fraction_of(value) / 8192;
    const uint32_t rest = fraction_of(value) % 8192;
    const uint32_t mixed =
        mix(reciprocal_entry(index), reciprocal_entry(index + 1), rest << 19 | rest << 6 | rest >> 7);
    return cut((value < 0 ? -1.0 : 1.0) * mixed * two_to(-24 - exponent_of(value)));
}

float wc3loco__game_divide(float a, float b)
{
    return a == b ? 1 : wc3loco__game_multiply(a, wc3loco__game_reciprocal(b));
}

/* It is linear in the root of the significand, so that of 9 is 3.0000577. */
float wc3loco__game_root(float value)
{
    if (value == 0)
        return 0;
    const uint32_t fraction = fraction_of(value);
    const int32_t whole_root = (int32_t)sqrt((LEADING_ONE + fraction) << 8 | fraction >> 15);
    const int32_t significand = LEADING_ONE + ((whole_root - 46340) * 46341 >> 8);
    const float root = cut(significand * two_to((exponent_of(value) >> 1) - FRACTION_BITS));
    return exponent_of(value) % 2 != 0 ? wc3loco__game_multiply(root, 1.41421356f) : root;
}

/* The two series are good to some 1e-15, and no entry lies that near to a whole number. */
static double sine_series(double angle)
{
    double sum = 0;
    double term = angle;
    for (int32_t n = 1; sum + term != sum; n += 2) {
        sum += term;
        term *= -angle * angle / ((n + 1) * (n + 2));
    }
    return sum;
}

/* The arc cosine of 1 - depth, as twice an arc sine. */
static double arc_cosine_series(double depth)
{
    double sum = 0;
    double power = sqrt(depth / 2);
    for (int32_t n = 1; sum + power / n != sum; n += 2) {
        sum += power / n;
        power *= depth / 2 * n / (n + 1);
    }
    return 2 * sum;
}

static double steep_depth(int32_t index)
{
    if (index < 120)
        return (16 - index % 8) * two_to(-11 - index / 8);
    return index < 136 ? two_to(-22 - min_i32((index - 120) / 4, 2)) : 0;
}

static uint32_t table_entry(double value)
{
    return value < INT32_MAX ? (uint32_t)value : INT32_MAX;
}

void wc3loco__make_game_tables(game_tables *tables)
{
    for (int32_t i = 0; i <= GAME_TABLE_STEPS; i++) {
        tables->sine[i] = table_entry(0x1p31 * sine_series(i * EXACT_PI / (2 * GAME_TABLE_STEPS)));
        tables->arc_cosine[i] = table_entry(0x1p29 * arc_cosine_series(1 - (double)i / GAME_TABLE_STEPS));
    }
    for (int32_t i = 0; i <= GAME_STEEP_STEPS; i++)
        tables->steep_arc_cosine[i] = table_entry(0x1p34 * (double)(float)arc_cosine_series(steep_depth(i)));
}

/* `phase` has 2^18 parts to a quarter turn. */
static float sine_of_phase(const game_tables *tables, uint32_t phase)
{
    const uint32_t quarter = phase >> 18 & 3;
    const uint32_t index = phase >> 8 & (GAME_TABLE_STEPS - 1);
    const uint32_t weight = (phase & 255) * 0x01010101;
    const uint32_t *sine = tables->sine;
    const uint32_t mixed = quarter % 2 == 0
                               ? mix(sine[index], sine[index + 1], weight)
                               : mix(sine[GAME_TABLE_STEPS - index], sine[GAME_TABLE_STEPS - 1 - index], weight);
    return cut(mixed * (quarter >= 2 ? -0x1p-31 : 0x1p-31));
}

vec2 wc3loco__game_heading(const game_tables *tables, float angle)
{
    const uint32_t phase = (uint32_t)(int32_t)wc3loco__game_multiply(angle, 166886.046875f);
    return (vec2){sine_of_phase(tables, phase + (1U << 18)), sine_of_phase(tables, phase)};
}

static float steep_arc_cosine(const game_tables *tables, float cosine)
{
    const uint32_t depth = (uint32_t)max_f32((1 - fabsf(cosine)) * 0x1p24f, 0);
    if (depth == 0)
        return 0;
    const uint32_t zeros = (uint32_t)(31 - highest_bit(depth));
    const uint32_t leading = ~depth << zeros;
    const uint32_t *entry = &tables->steep_arc_cosine[8 * (zeros - 15) + (leading >> 28)];
    return cut(mix(entry[0], entry[1], leading << 4) * 0x1p-34);
}

static float arc_cosine(const game_tables *tables, float cosine)
{
    if (fabsf(cosine) > 1 - 6.0f / GAME_TABLE_STEPS)
        return cosine < 0 ? game_subtract(PI, steep_arc_cosine(tables, cosine)) : steep_arc_cosine(tables, cosine);
    const int32_t scaled = (int32_t)(cosine * 0x1p30f);
    const uint32_t index = (uint32_t)scaled >> 20 & (GAME_TABLE_STEPS - 1);
    const uint32_t rest = (uint32_t)scaled & 0xFFFFF;
    const uint32_t weight = rest << 12 | rest >> 8;
    const uint32_t *arc = tables->arc_cosine;
    const uint32_t half_turn = 0x6487ED51;
    return cut(0x1p-29 * (scaled < 0 ? mix(half_turn - arc[GAME_TABLE_STEPS - index],
                                           half_turn - arc[GAME_TABLE_STEPS - 1 - index], weight)
                                     : mix(arc[index], arc[index + 1], weight)));
}

float wc3loco__game_bearing(const game_tables *tables, vec2 v)
{
    const float least = 0.00001f;
    const float length = game_length(v);
    const float angle = length > least ? arc_cosine(tables, wc3loco__game_divide(v.x, length)) : 0;
    if (angle <= least)
        return 0;
    return v.y < 0 ? game_subtract(FULL_TURN, angle) : angle;
}

float wc3loco__game_turn(float facing, float bearing)
{
    const float excess = game_subtract(facing, bearing);
    float turn = -excess;
    if (fabsf(excess) > PI)
        turn = game_subtract(excess > 0 ? FULL_TURN : -FULL_TURN, excess);
    return fabsf(turn) < 2e-7f ? 0 : turn;
}

float wc3loco__game_wrap(float angle)
{
    if (angle < FULL_TURN)
        return angle < 0 ? wc3loco__game_add(angle, FULL_TURN) : angle;
    const float turns = wc3loco__game_multiply(angle, wc3loco__game_reciprocal(FULL_TURN));
    return wc3loco__game_multiply(turns - (float)(int32_t)turns, FULL_TURN);
}
