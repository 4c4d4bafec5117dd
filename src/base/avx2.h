/* Whether the AVX2 kernels are built, and whether this processor can run them. */
#ifndef WC3LOCO_BASE_AVX2_H
#define WC3LOCO_BASE_AVX2_H

#include <stdbool.h>

/* On Windows gcc does not align the stack for these registers, so the build must make the assembler allow for that. */
#if defined(__x86_64__) && !defined(WC3LOCO_PORTABLE) && (!defined(_WIN32) || defined(WC3LOCO_WINDOWS_AVX2))
#define WC3LOCO_HAS_AVX2

/* Marks a kernel, so that no compiler flag is needed. */
#define AVX2 __attribute__((target("avx2")))

static inline bool avx2_is_usable(void)
{
    return __builtin_cpu_supports("avx2");
}

/* Of the functions name_avx2 and name_128. */
#define BEST_KERNEL(name) (avx2_is_usable() ? name##_avx2 : name##_128)
#else
#define BEST_KERNEL(name) name##_128
#endif

#endif
