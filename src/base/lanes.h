/* Vectors of 128 bits, in the compiler's own types. They become SSE2, NEON or WebAssembly SIMD, and plain code on any
 * other processor. */
#ifndef WC3LOCO_BASE_LANES_H
#define WC3LOCO_BASE_LANES_H

#include <stdbool.h>
#include <stdint.h>

typedef int16_t i16x8 __attribute__((vector_size(16)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef int32_t i32x4 __attribute__((vector_size(16)));
typedef int64_t i64x2 __attribute__((vector_size(16)));
typedef float f32x4 __attribute__((vector_size(16)));

#define UNROLLED _Pragma("GCC unroll 16")

/* Picks lanes by number from `a` followed by `b`. `indices` is the integer type of the same shape. */
#ifdef __clang__
#define SHUFFLE(indices, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(indices, a, b, ...) __builtin_shuffle(a, b, (indices){__VA_ARGS__})
#endif

/* C has no operators for these three. */
#if defined(__SSE2__)
#include <emmintrin.h>
#define LANES_MIN(a, b) _mm_min_epi16((__m128i)(a), (__m128i)(b))
#define LANES_MAX(a, b) _mm_max_epi16((__m128i)(a), (__m128i)(b))
#define LANES_ADD_CAPPED(a, b) _mm_adds_epi16((__m128i)(a), (__m128i)(b))
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#define LANES_MIN(a, b) vminq_s16(a, b)
#define LANES_MAX(a, b) vmaxq_s16(a, b)
#define LANES_ADD_CAPPED(a, b) vqaddq_s16(a, b)
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define LANES_MIN(a, b) wasm_i16x8_min((v128_t)(a), (v128_t)(b))
#define LANES_MAX(a, b) wasm_i16x8_max((v128_t)(a), (v128_t)(b))
#define LANES_ADD_CAPPED(a, b) wasm_i16x8_add_sat((v128_t)(a), (v128_t)(b))
#else
#define LANES_MIN(a, b) ((b) ^ (((a) ^ (b)) & ((a) < (b))))
#define LANES_MAX(a, b) ((a) ^ (((a) ^ (b)) & ((a) < (b))))
#define LANES_ADD_CAPPED(a, b) (LANES_MIN(a, INT16_MAX - (b)) + (b))
#endif

static inline i16x8 every_i16(int16_t value)
{
    return (i16x8){value, value, value, value, value, value, value, value};
}

static inline i16x8 min_i16x8(i16x8 a, i16x8 b)
{
    return (i16x8)LANES_MIN(a, b);
}

static inline i16x8 max_i16x8(i16x8 a, i16x8 b)
{
    return (i16x8)LANES_MAX(a, b);
}

/* `b` is 0 or more, and the sum stops at INT16_MAX. */
static inline i16x8 add_capped_i16x8(i16x8 a, i16x8 b)
{
    return (i16x8)LANES_ADD_CAPPED(a, b);
}

/* Each lane of `mask` is all ones or all zeros, as a comparison leaves it. */
static inline f32x4 only_where(i32x4 mask, f32x4 values)
{
    return (f32x4)(mask & (i32x4)values);
}

static inline f32x4 pick_f32x4(i32x4 mask, f32x4 where_set, f32x4 elsewhere)
{
    return (f32x4)((mask & (i32x4)where_set) | (~mask & (i32x4)elsewhere));
}

static inline f32x4 every_f32(float value)
{
    return (f32x4){value, value, value, value};
}

static inline f32x4 min_f32x4(f32x4 a, f32x4 b)
{
    return pick_f32x4(a < b, a, b);
}

static inline f32x4 max_f32x4(f32x4 a, f32x4 b)
{
    return pick_f32x4(a > b, a, b);
}

static inline f32x4 abs_f32x4(f32x4 a)
{
    return (f32x4)((i32x4)a & INT32_MAX);
}

static inline float sum_of_lanes(f32x4 a)
{
    return (a[0] + a[1]) + (a[2] + a[3]);
}

static inline bool any_lane(i64x2 lanes)
{
    return (lanes[0] | lanes[1]) != 0;
}

#endif
