/* Matching members to seats at the least sum of squared distances.
 *
 * Squares send the front units to the far seats, and make a unit in the way move on for the one behind. This is after
 * CAPT (Turpin, Michael and Kumar) and TSWAP (Okumura and Defago). */
#ifndef WC3LOCO_MOTION_PLACES_MATCHING_H
#define WC3LOCO_MOTION_PLACES_MATCHING_H

#include "motion/places/places.h"

/* Swaps seats wherever that is cheaper. In a large party each meets only some of the others, chosen by `turn`. */
void wc3loco__match(pairing *pairs, uint32_t count, float kept_bonus, float rank_cost, uint32_t turn);

/* A key that sorts by rank, and then from the front to the back. Its low half is `index`. */
static inline uint64_t depth_key(int32_t rank, float depth, uint32_t index)
{
    const float back = clamp_f32(4 * (2 * WC3LOCO_MAX_MAP_SIDE - depth), 0, UINT16_MAX);
    return (uint64_t)rank << 48 | (uint64_t)back << 32 | index;
}

#endif
