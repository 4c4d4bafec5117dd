#include "base/angles.h"

/* The series run in doubles, so that what they lose to rounding never reaches a float. */
static const double QUARTER_TURN = 1.57079632679489661923;

vec2 wc3loco__direction(float angle)
{
    const double turns = (double)angle / QUARTER_TURN;
    const int64_t quarters = (int64_t)(turns < 0 ? turns - 0.5 : turns + 0.5);
    double rest = (double)angle - (double)quarters * QUARTER_TURN;
    /* The float nearest to a right angle means that right angle: an offset turned by it must stay on its cell line. */
    if (fabs(rest) < 4e-7)
        rest = 0;

    const double r2 = rest * rest;
    const float sine = (float)(rest * (1 + r2 * (-1.0 / 6 + r2 * (1.0 / 120 + r2 * (-1.0 / 5040 + r2 / 362880)))));
    const float cosine = (float)(1 + r2 * (-0.5 + r2 * (1.0 / 24 + r2 * (-1.0 / 720 + r2 / 40320))));
    switch (quarters & 3) {
    case 0:
        return (vec2){cosine, sine};
    case 1:
        return (vec2){0 - sine, cosine};
    case 2:
        return (vec2){0 - cosine, 0 - sine};
    default:
        return (vec2){sine, 0 - cosine};
    }
}

/* The angle of (longer, shorter). Above a sixteenth of a turn it is measured from the diagonal, to keep t small. */
static double first_octant_angle(double longer, double shorter)
{
    const bool from_diagonal = shorter > 0.41421356237309503 * longer;
    const double t = from_diagonal ? (shorter - longer) / (shorter + longer) : shorter / longer;
    const double t2 = t * t;
    const double tail = 1.0 / 9 + t2 * (-1.0 / 11 + t2 * (1.0 / 13 - t2 / 15));
    const double angle = t * (1 + t2 * (-1.0 / 3 + t2 * (1.0 / 5 + t2 * (-1.0 / 7 + t2 * tail))));
    return from_diagonal ? QUARTER_TURN / 2 + angle : angle;
}

float wc3loco__angle_of(vec2 v)
{
    const double across = fabs((double)v.x);
    const double along = fabs((double)v.y);
    if (across == 0 && along == 0)
        return 0;
    double angle =
        across >= along ? first_octant_angle(across, along) : QUARTER_TURN - first_octant_angle(along, across);
    if (v.x < 0)
        angle = 2 * QUARTER_TURN - angle;
    return (float)(v.y < 0 ? -angle : angle);
}

float wc3loco__wrap_angle(float angle)
{
    if (angle >= 0 && angle < FULL_TURN)
        return angle;
    const double full_turn = 4 * QUARTER_TURN;
    const double rest = (double)angle - (double)(int64_t)((double)angle / full_turn) * full_turn;
    const float wrapped = (float)(rest < 0 ? rest + full_turn : rest);
    return wrapped < FULL_TURN ? wrapped : 0;
}
