#include "motion/places/matching.h"

enum { PASSES = 2, MOST_PARTNERS = 32 };

static float cost_of(const pairing *pairs, uint32_t index, const struct seat *seat, float kept_bonus, float rank_cost)
{
    const vec2 way = vec_sub(seat->at, pairs[index].from);
    return vec_dot(way, way) + (float)abs_i32(seat->rank - pairs[index].rank) * rank_cost -
           (seat->holder == index ? kept_bonus : 0);
}

void wc3loco__match(pairing *pairs, uint32_t count, float kept_bonus, float rank_cost, uint32_t turn)
{
    const uint32_t offsets = count / 2;
    const uint32_t partners = offsets < MOST_PARTNERS ? offsets : MOST_PARTNERS;
    for (uint32_t round = 0; round < PASSES * partners; round++) {
        const uint32_t offset = 1 + (turn * PASSES * partners + round) % offsets;
        for (uint32_t i = 0, j = offset; i < count; i++, j = j + 1 < count ? j + 1 : 0) {
            const struct seat first = pairs[i].seat;
            const struct seat second = pairs[j].seat;
            if (cost_of(pairs, i, &second, kept_bonus, rank_cost) + cost_of(pairs, j, &first, kept_bonus, rank_cost) <
                cost_of(pairs, i, &first, kept_bonus, rank_cost) + cost_of(pairs, j, &second, kept_bonus, rank_cost)) {
                pairs[i].seat = second;
                pairs[j].seat = first;
            }
        }
    }
}
