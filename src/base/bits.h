/* Small integer and bit operations. */
#ifndef WC3LOCO_BASE_BITS_H
#define WC3LOCO_BASE_BITS_H

#include <stdint.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "planes, scans, hashes and snapshots read words as bytes");

enum { WORD_BITS = 64 };

/* The word must not be 0. */
static inline int32_t lowest_bit(uint64_t word)
{
    return __builtin_ctzll(word);
}

/* The word must not be 0. */
static inline int32_t highest_bit(uint64_t word)
{
    return WORD_BITS - 1 - __builtin_clzll(word);
}

static inline int32_t count_bits(uint64_t word)
{
    return __builtin_popcountll(word);
}

/* The lowest `count` bits, for a count of 1 or more. */
static inline uint64_t low_bits(int32_t count)
{
    return count >= WORD_BITS ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

/* The whole runs of `open` that hold a seed. A carry fills them upwards, and doubling shifts downwards. */
static inline uint64_t runs_holding(uint64_t seeds, uint64_t open)
{
    seeds &= open;
    seeds |= ((open + seeds) ^ open) & open;
    for (int32_t shift = 1; shift < WORD_BITS; shift *= 2) {
        seeds |= open & seeds >> shift;
        open &= open >> shift;
    }
    return seeds;
}

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* A word with `value` in each byte where this one has `bit`, which is a single bit. */
static inline uint64_t where_bit(uint64_t bytes, uint8_t bit, uint8_t value)
{
    return (bytes >> lowest_bit(bit) & EACH_BYTE) * value;
}

static inline int32_t min_i32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high)
{
    return min_i32(max_i32(value, low), high);
}

static inline int32_t abs_i32(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t sign_i32(int32_t value)
{
    return (value > 0) - (value < 0);
}

#endif
