/* The window sweep with one line in each AVX2 vector. It mirrors window_128.c. */
#include "base/lanes.h"
#include "routing/window.h"

#ifdef WC3LOCO_HAS_AVX2
#include <immintrin.h>

#define AVX2_INLINE AVX2 static inline __attribute__((always_inline))

typedef __m256i line;

enum { LAST = WINDOW_SIDE - 1, HALF = WINDOW_SIDE / 2 };

AVX2_INLINE line every(uint16_t value)
{
    return _mm256_set1_epi16((int16_t)value);
}

AVX2_INLINE line load(const void *from)
{
    return _mm256_loadu_si256(from);
}

AVX2_INLINE void store(window_line *to, line value)
{
    _mm256_storeu_si256((void *)to, value);
}

AVX2_INLINE line lesser(line a, line b)
{
    return _mm256_min_epu16(a, b);
}

AVX2_INLINE uint16_t least_of(line value)
{
    const __m128i halves = _mm_min_epu16(_mm256_castsi256_si128(value), _mm256_extracti128_si256(value, 1));
    return (uint16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(halves));
}

AVX2_INLINE void spell_walls(const uint16_t open[WINDOW_SIDE], line walls[WINDOW_SIDE])
{
    const line bits =
        _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN);
    UNROLLED for (int32_t y = 0; y < WINDOW_SIDE; y++) walls[y] =
        _mm256_cmpeq_epi16(every(open[y]) & bits, _mm256_setzero_si256());
}

/* The lesser of each cell's two neighbours along the line. */
AVX2_INLINE line from_either_side(line value)
{
    const line swapped = _mm256_permute2x128_si256(value, value, 1);
    const line from_before = _mm256_alignr_epi8(value, swapped, 14) | _mm256_setr_epi64x(FAR, 0, 0, 0);
    const line from_after = _mm256_alignr_epi8(swapped, value, 2) | _mm256_setr_epi64x(0, 0, 0, -(INT64_C(1) << 48));
    return lesser(from_before, from_after);
}

/* Returns the bits that changed. `walls` is null if there are none. */
AVX2_INLINE line relax(line *lines, const line *walls, int32_t from, int32_t to)
{
    const line source_walls = walls ? walls[from] : _mm256_setzero_si256();
    const line target_walls = walls ? walls[to] : _mm256_setzero_si256();
    const line slanted = _mm256_adds_epu16(lines[from], every(FIELD_DIAGONAL) | target_walls);
    const line straight = _mm256_adds_epu16(lines[from], every(FIELD_STRAIGHT) | target_walls);
    const line before = lines[to];
    lines[to] = lesser(lesser(before, straight), from_either_side(slanted) | (source_walls | target_walls));
    return before ^ lines[to];
}

AVX2_INLINE bool pass(line lines[WINDOW_SIDE], const line *walls)
{
    line changed = _mm256_setzero_si256();
    UNROLLED for (int32_t i = 0; i < LAST; i++)
    {
        changed |= relax(lines, walls, i, i + 1);
        changed |= relax(lines, walls, LAST - i, LAST - i - 1);
    }
    return !_mm256_testz_si256(changed, changed);
}

/* Three rounds of interleaving transpose the 8 by 8 quarters, which are loaded already in their places. */
AVX2_INLINE void transpose(const line *from, line *to)
{
    UNROLLED for (int32_t half = 0; half < 2; half++)
    {
        line rounds[4][HALF];
        UNROLLED for (int32_t i = 0; i < HALF; i++) rounds[0][i] =
            _mm256_loadu2_m128i((const __m128i *)&from[i + HALF] + half, (const __m128i *)&from[i] + half);
        UNROLLED for (int32_t round = 0; round < 3; round++)
        {
            UNROLLED for (size_t i = 0; i < HALF / 2; i++)
            {
                rounds[round + 1][2 * i] = _mm256_unpacklo_epi16(rounds[round][i], rounds[round][i + HALF / 2]);
                rounds[round + 1][2 * i + 1] = _mm256_unpackhi_epi16(rounds[round][i], rounds[round][i + HALF / 2]);
            }
        }
        UNROLLED for (int32_t i = 0; i < HALF; i++) to[half * HALF + i] = rounds[3][i];
    }
}

AVX2_INLINE bool settle(const window_job *job, line lines[2][WINDOW_SIDE])
{
    if (_mm256_testc_si256(load(job->open_rows), every(UINT16_MAX))) {
        for (int32_t i = 0; i < 2; i++) {
            pass(lines[i], NULL);
            transpose(lines[i], lines[1 - i]);
        }
        return true;
    }
    line walls[2][WINDOW_SIDE];
    spell_walls(job->open_rows, walls[0]);
    spell_walls(job->open_columns, walls[1]);
    for (int32_t i = 0; i < MAX_PASSES; i++) {
        if (!pass(lines[i % 2], walls[i % 2]) && i > 0)
            return true;
        transpose(lines[i % 2], lines[1 - i % 2]);
    }
    return false;
}

AVX2_INLINE void take_in(const window_job *job, line rows[WINDOW_SIDE])
{
    const line but_first = _mm256_setr_epi64x(~(int64_t)FAR, -1, -1, -1);
    const line but_last = _mm256_setr_epi64x(-1, -1, -1, (INT64_C(1) << 48) - 1);
    UNROLLED for (int32_t y = 0; y < WINDOW_SIDE; y++) rows[y] =
        (every(job->beside[SIDE_WEST]->at[y]) | but_first) & (every(job->beside[SIDE_EAST]->at[y]) | but_last);
    rows[0] = lesser(rows[0], load(job->beside[SIDE_SOUTH]));
    rows[LAST] = lesser(rows[LAST], load(job->beside[SIDE_NORTH]));
    if (!job->fresh)
        UNROLLED for (int32_t y = 0; y < WINDOW_SIDE; y++) rows[y] = lesser(rows[y], load(&job->distances->rows[y]));
}

AVX2 window_news wc3loco__sweep_window_avx2(const window_job *job)
{
    window *distances = job->distances;
    line lines[2][WINDOW_SIDE];
    take_in(job, lines[0]);
    window_news news = {.unsettled = !settle(job, lines)};
    UNROLLED for (int32_t side = 0; side < SIDE_COUNT; side++)
    {
        const line now = lines[side / 2][side % 2 ? LAST : 0];
        const line before = job->fresh ? every(FAR) : load(window_edge(distances, side));
        const line known = lesser(before, load(job->beside[side]));
        news.least[side] = least_of(now | _mm256_cmpeq_epi16(lesser(now, known), known));
    }
    line headroom = every(FAR);
    UNROLLED for (int32_t y = 0; y < WINDOW_SIDE; y++)
    {
        headroom = lesser(headroom, _mm256_sub_epi16(every(FAR - 1), lines[0][y]));
        store(&distances->rows[y], lines[0][y]);
    }
    news.overflowing = least_of(headroom) < FIELD_DIAGONAL;
    store(&distances->west, lines[1][0]);
    store(&distances->east, lines[1][LAST]);
    return news;
}
#endif
