#include "motion/places/matching.h"

enum { PASSES = 2, MOST_PARTNERS = 32 };

/* What two would save by trading seats. Of the squared distances, only a product is left. */
static float saving_of(const pairing *pairs, uint32_t i, uint32_t j, float kept_bonus, float rank_cost)
{
    const pairing *one = &pairs[i];
    const pairing *other = &pairs[j];
    const int32_t ranks = abs_i32(one->seat.rank - one->rank) + abs_i32(other->seat.rank - other->rank) -
                          abs_i32(other->seat.rank - one->rank) - abs_i32(one->seat.rank - other->rank);
    const int32_t kept =
        (other->seat.holder == i) + (one->seat.holder == j) - (one->seat.holder == i) - (other->seat.holder == j);
    return 2 * vec_dot(vec_sub(other->seat.at, one->seat.at), vec_sub(one->from, other->from)) +
           (float)ranks * rank_cost + (float)kept * kept_bonus;
}

void wc3loco__match(pairing *pairs, uint32_t count, float kept_bonus, float rank_cost, uint32_t turn)
{
    const uint32_t offsets = count / 2;
    const uint32_t partners = offsets < MOST_PARTNERS ? offsets : MOST_PARTNERS;
    for (uint32_t round = 0; round < PASSES * partners; round++) {
        const uint32_t offset = 1 + (turn * PASSES * partners + round) % offsets;
        for (uint32_t i = 0, j = offset; i < count; i++, j = j + 1 < count ? j + 1 : 0) {
            if (saving_of(pairs, i, j, kept_bonus, rank_cost) <= 0)
                continue;
            const struct seat first = pairs[i].seat;
            pairs[i].seat = pairs[j].seat;
            pairs[j].seat = first;
        }
    }
}
