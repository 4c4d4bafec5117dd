/* Seeded random numbers (SplitMix64). Draw them in separate statements: C does not fix the order of arguments. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

static inline uint64_t random_bits(uint64_t *seed)
{
    uint64_t bits = *seed += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* From 0 to count - 1. */
static inline int32_t random_below(uint64_t *seed, int32_t count)
{
    return (int32_t)(random_bits(seed) % (uint64_t)count);
}

static inline float random_between(uint64_t *seed, float low, float high)
{
    const float offset = (high - low) * (float)(random_bits(seed) >> 40) / 16777216.0f;
    return low + offset;
}

#endif
