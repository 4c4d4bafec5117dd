/* The game's formation for a small group. */
#ifndef WC3LOCO_MOTION_PLACES_FORMATION_H
#define WC3LOCO_MOTION_PLACES_FORMATION_H

#include "motion/units/unit.h"

enum { MAX_FORMATION = 12 };

/* Lengths are in cells. */
typedef struct formation_member {
    vec2 position;
    float radius;
    int32_t rank;
    vec2 offset; /* The result: its place, from the goal. */
} formation_member;

/* `heading` is a unit vector. */
void wc3loco__arrange_formation(formation_member *members, int32_t count, vec2 heading);

#endif
