/* One bit for each cell of a map, inside a margin of zeros so that reads near the edge need no checks. */
#ifndef WC3LOCO_BASE_BITPLANE_H
#define WC3LOCO_BASE_BITPLANE_H

#include <string.h>

#include "base/cells.h"

/* Cells from -PLANE_MARGIN to below the size plus PLANE_MARGIN may be read, on both axes. */
enum { PLANE_MARGIN = WORD_BITS, PEEK_CELLS = WORD_BITS - 7 };

typedef struct bitplane {
    uint64_t *words;
    int32_t width, height;
    int32_t stride; /* Words a row. */
} bitplane;

wc3loco_status wc3loco__plane_init(bitplane *plane, const wc3loco_allocator *allocator, int32_t width, int32_t height);
wc3loco_status wc3loco__plane_copy(bitplane *plane, const wc3loco_allocator *allocator, const bitplane *source);
void wc3loco__plane_free(bitplane *plane, const wc3loco_allocator *allocator);

/* `to` has the width and the height of `from`, swapped. */
void wc3loco__plane_transpose(const bitplane *from, bitplane *to);

static inline size_t plane_word_count(const bitplane *plane)
{
    return (size_t)plane->stride * (size_t)(plane->height + 2 * PLANE_MARGIN);
}

/* The word that holds a cell, at bit plane_shift(x). */
static inline uint64_t *plane_word(const bitplane *plane, int32_t x, int32_t y)
{
    return plane->words + (uint32_t)((y + PLANE_MARGIN) * plane->stride) + (uint32_t)(x + PLANE_MARGIN) / WORD_BITS;
}

static inline uint8_t *plane_byte(const bitplane *plane, int32_t x, int32_t y)
{
    return (uint8_t *)plane_word(plane, -PLANE_MARGIN, y) + (uint32_t)(x + PLANE_MARGIN) / 8;
}

static inline uint32_t plane_shift(int32_t x)
{
    return (uint32_t)x % WORD_BITS;
}

static inline bool plane_get(const bitplane *plane, int32_t x, int32_t y)
{
    return (*plane_word(plane, x, y) >> plane_shift(x)) & 1;
}

/* As plane_get(), for any cell at all. */
static inline bool plane_contains(const bitplane *plane, cell at)
{
    return (uint32_t)at.x < (uint32_t)plane->width && (uint32_t)at.y < (uint32_t)plane->height &&
           plane_get(plane, at.x, at.y);
}

/* 64 cells of a row; bit 0 is cell x. */
static inline uint64_t plane_read(const bitplane *plane, int32_t x, int32_t y)
{
    const uint64_t *word = plane_word(plane, x, y);
    const uint32_t shift = plane_shift(x);
    return word[0] >> shift | word[1] << 1 << (WORD_BITS - 1 - shift);
}

/* As plane_read() with one load, for at least PEEK_CELLS cells. */
static inline uint64_t plane_peek(const bitplane *plane, int32_t x, int32_t y)
{
    uint64_t bits = 0;
    memcpy(&bits, plane_byte(plane, x, y), sizeof bits);
    return bits >> (uint32_t)x % 8;
}

/* Inverts the cells of a row that `bits` names; bit 0 is cell x. */
static inline void plane_flip(bitplane *plane, int32_t x, int32_t y, uint64_t bits)
{
    uint64_t *word = plane_word(plane, x, y);
    const uint32_t shift = plane_shift(x);
    word[0] ^= bits << shift;
    word[1] ^= bits >> 1 >> (WORD_BITS - 1 - shift);
}

/* Whether every cell of a rectangle has one value. It is at most PEEK_CELLS wide. */
static inline bool plane_is_all(const bitplane *plane, cell_rect cells, bool value)
{
    const uint64_t wanted = value ? UINT64_MAX : 0;
    uint64_t differing = 0;
    for (int32_t y = cells.min.y; y <= cells.max.y; y++)
        differing |= plane_peek(plane, cells.min.x, y) ^ wanted;
    return !(differing & low_bits(rect_width(cells)));
}

static inline void plane_set(bitplane *plane, int32_t x, int32_t y, uint64_t bits)
{
    plane_flip(plane, x, y, ~plane_read(plane, x, y) & bits);
}

static inline void plane_clear(bitplane *plane, int32_t x, int32_t y, uint64_t bits)
{
    plane_flip(plane, x, y, plane_read(plane, x, y) & bits);
}

#endif
