/* The straight scan of jump point search, over many cells of a bit plane at a time. */
#ifndef WC3LOCO_ROUTING_SCAN_H
#define WC3LOCO_ROUTING_SCAN_H

#include <stddef.h>
#include <string.h>

#include "base/bitplane.h"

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

/* A cell of a bit plane, as a count of bits from the start of its words. */
typedef struct scan_place {
    const uint8_t *bytes;
    ptrdiff_t stride; /* Bytes a row. */
    ptrdiff_t bit;
} scan_place;

static inline void move_place(scan_place *place, int32_t x, int32_t y)
{
    place->bit += y * place->stride * 8 + x;
}

static inline scan_place place_in(const bitplane *plane, int32_t x, int32_t y)
{
    scan_place place = {(const uint8_t *)plane->words, (ptrdiff_t)plane->stride * 8, 0};
    move_place(&place, x + PLANE_MARGIN, y + PLANE_MARGIN);
    return place;
}

/* At least SCAN_CELLS + 1 cells of the row that lies `rows` further on; bit 0 is in the place's column. */
static inline uint64_t read_from(scan_place place, int32_t rows)
{
    return read_bytes(place.bytes + rows * place.stride + (place.bit >> 3)) >> (place.bit & 7);
}

static inline void prefetch_row(scan_place place, int32_t rows)
{
    __builtin_prefetch(place.bytes + rows * place.stride + (place.bit >> 3));
}

/* Scans a row from the cell after a place, up the row if `step` is 1 and down it if -1. The plane's margin ends it. */
static inline scan_stop scan_row(scan_place from, int32_t step)
{
    const uint8_t *bytes = from.bytes + (from.bit >> 3) - (step > 0 ? 0 : 7);
    const int32_t behind = (int32_t)(step > 0 ? from.bit & 7 : ~from.bit & 7) + 1;
    for (int32_t reads = 1, passed = 0;; reads++, passed += SCAN_CELLS, bytes += (ptrdiff_t)step * (SCAN_CELLS / 8)) {
        const uint64_t left = read_bytes(bytes + from.stride);
        const uint64_t right = read_bytes(bytes - from.stride);
        if (step > 0) {
            const uint64_t walls = ~read_bytes(bytes) >> behind;
            const uint64_t stops = walls | ((left & ~(left << 1)) | (right & ~(right << 1))) >> behind;
            if (__builtin_expect(stops != 0, 1))
                return (scan_stop){passed + lowest_bit(stops) + 1, (walls & (stops ^ (stops - 1))) != 0, reads};
        } else {
            const uint64_t walls = ~read_bytes(bytes) << behind;
            const uint64_t stops = walls | ((left & ~(left >> 1)) | (right & ~(right >> 1))) << behind;
            if (__builtin_expect(stops != 0, 1))
                return (scan_stop){passed + WORD_BITS - highest_bit(stops), walls > (stops ^ walls), reads};
        }
    }
}

#endif
