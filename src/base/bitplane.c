#include "base/bitplane.h"

#include "base/memory.h"

wc3loco_status wc3loco__plane_init(bitplane *plane, const wc3loco_allocator *allocator, int32_t width, int32_t height)
{
    /* A word of margin on each side, and one more for a read that starts in the eastern margin. */
    *plane = (bitplane){.width = width, .height = height, .stride = (width + WORD_BITS - 1) / WORD_BITS + 3};
    plane->words = wc3loco__allocate(allocator, plane_word_count(plane), sizeof *plane->words);
    return plane->words ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

wc3loco_status wc3loco__plane_copy(bitplane *plane, const wc3loco_allocator *allocator, const bitplane *source)
{
    *plane = *source;
    plane->words = wc3loco__duplicate(allocator, source->words, plane_word_count(source), sizeof *source->words);
    return plane->words ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__plane_free(bitplane *plane, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, plane->words);
    plane->words = NULL;
}

/* Swaps the off-diagonal quarters of the block, then those of each quarter, and so on down to single bits. */
static void transpose_block(uint64_t rows[WORD_BITS])
{
    uint64_t mask = UINT32_MAX;
    for (int32_t half = WORD_BITS / 2; half > 0; half /= 2, mask ^= mask << half) {
        for (int32_t row = 0; row < WORD_BITS; row = (row + half + 1) & ~half) {
            const uint64_t differing = (rows[row] >> half ^ rows[row + half]) & mask;
            rows[row] ^= differing << half;
            rows[row + half] ^= differing;
        }
    }
}

void wc3loco__plane_transpose(const bitplane *from, bitplane *to)
{
    for (int32_t south = 0; south < from->height; south += WORD_BITS) {
        for (int32_t west = 0; west < from->width; west += WORD_BITS) {
            uint64_t block[WORD_BITS];
            for (int32_t i = 0; i < WORD_BITS; i++)
                block[i] = *plane_word(from, west, south + i);
            transpose_block(block);
            for (int32_t i = 0; i < WORD_BITS; i++)
                *plane_word(to, south, west + i) = block[i];
        }
    }
}
