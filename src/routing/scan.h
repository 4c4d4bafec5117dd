/* The straight scan of jump point search, over many cells of a bit plane at a time. */
#ifndef WC3LOCO_ROUTING_SCAN_H
#define WC3LOCO_ROUTING_SCAN_H

#include <string.h>

#include "base/bitplane.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "scans read a row's words as bytes");

/* A read starts on a byte, so 56 cells beyond its first are always there. */
enum { SCAN_CELLS = WORD_BITS - 8 };

typedef struct scan_stop {
    int32_t distance; /* To the first cell that is blocked, or beside which a side row opens. */
    bool blocked;
    int32_t reads;
} scan_stop;

static inline uint64_t read_bytes(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Scans row y from the cell after x, up the row if `step` is 1 and down it if -1. The plane's margin ends it. */
static inline scan_stop scan_row(const bitplane *plane, int32_t x, int32_t y, int32_t step)
{
    const ptrdiff_t stride = (ptrdiff_t)plane->stride * 8;
    const uint8_t *bytes = (const uint8_t *)plane_word(plane, 0, y) + (x >> 3) - (step > 0 ? 0 : 7);
    const int32_t shift = step > 0 ? x & 7 : 7 - (x & 7);
    for (int32_t reads = 1;; reads++, bytes += (ptrdiff_t)step * (SCAN_CELLS / 8)) {
        const uint64_t walls = ~read_bytes(bytes);
        const uint64_t left = read_bytes(bytes + stride);
        const uint64_t right = read_bytes(bytes - stride);
        if (step > 0) {
            const uint64_t stops = (walls | (left & ~(left << 1)) | (right & ~(right << 1))) >> shift >> 1;
            if (stops) {
                const int32_t skipped = lowest_bit(stops);
                return (scan_stop){(reads - 1) * SCAN_CELLS + skipped + 1, (walls >> (shift + skipped + 1)) & 1, reads};
            }
        } else {
            const uint64_t stops = (walls | (left & ~(left >> 1)) | (right & ~(right >> 1))) << shift << 1;
            if (stops) {
                const int32_t skipped = WORD_BITS - 1 - highest_bit(stops);
                return (scan_stop){(reads - 1) * SCAN_CELLS + skipped + 1,
                                   (walls << (shift + skipped + 1)) >> (WORD_BITS - 1), reads};
            }
        }
    }
}

#endif
