/* The window sweep in vectors of 128 bits.
 *
 * One vector holds a line's even cells and another its odd ones, so half of each cell's neighbours are in its own lane.
 * Distances have their top bit flipped, because SSE2 compares only signed lanes. */
#include <string.h>

#include "base/lanes.h"
#include "routing/window.h"

#define INLINE static inline __attribute__((always_inline))

enum { LAST = WINDOW_SIDE - 1, HALF = WINDOW_SIDE / 2, FLIPPED_FAR = INT16_MAX };

typedef struct line {
    i16x8 even, odd;
} line;

INLINE i16x8 zip_low(i16x8 a, i16x8 b)
{
    return SHUFFLE(i16x8, a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

INLINE i16x8 zip_high(i16x8 a, i16x8 b)
{
    return SHUFFLE(i16x8, a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

INLINE line load(const window_line *from)
{
    i16x8 halves[2];
    memcpy(halves, from, sizeof halves);
    return (line){SHUFFLE(i16x8, halves[0], halves[1], 0, 2, 4, 6, 8, 10, 12, 14) ^ INT16_MIN,
                  SHUFFLE(i16x8, halves[0], halves[1], 1, 3, 5, 7, 9, 11, 13, 15) ^ INT16_MIN};
}

INLINE void store(window_line *to, line value)
{
    const i16x8 low = zip_low(value.even, value.odd) ^ INT16_MIN;
    const i16x8 high = zip_high(value.even, value.odd) ^ INT16_MIN;
    memcpy(to->at, &low, sizeof low);
    memcpy(to->at + HALF, &high, sizeof high);
}

INLINE line every(int16_t value)
{
    return (line){every_i16(value), every_i16(value)};
}

INLINE line lesser(line a, line b)
{
    return (line){min_i16x8(a.even, b.even), min_i16x8(a.odd, b.odd)};
}

INLINE line plus(line distances, int16_t cost)
{
    return (line){add_capped_i16x8(distances.even, every_i16(cost)), add_capped_i16x8(distances.odd, every_i16(cost))};
}

/* FAR in each wall of a line. `walls` is null if there are none. */
INLINE line walled(line value, const line *walls, int32_t index)
{
    return walls ? (line){max_i16x8(value.even, walls[index].even), max_i16x8(value.odd, walls[index].odd)} : value;
}

/* The greatest value in each wall, and the least elsewhere. */
INLINE void spell_walls(const uint16_t open[WINDOW_SIDE], line walls[WINDOW_SIDE])
{
    const i16x8 even_bits = {1, 4, 16, 64, 256, 1024, 4096, 16384};
    const i16x8 odd_bits = {2, 8, 32, 128, 512, 2048, 8192, INT16_MIN};
    UNROLLED for (int32_t y = 0; y < WINDOW_SIDE; y++)
    {
        const i16x8 bits = every_i16((int16_t)open[y]);
        walls[y] = (line){((bits & even_bits) == 0) ^ INT16_MIN, ((bits & odd_bits) == 0) ^ INT16_MIN};
    }
}

/* The lesser of each cell's two neighbours along the line. */
INLINE line from_either_side(line value)
{
    const i16x8 none = {0};
    const i16x8 before = SHUFFLE(i16x8, none, value.odd, 7, 8, 9, 10, 11, 12, 13, 14) | (i16x8){FLIPPED_FAR};
    const i16x8 after =
        SHUFFLE(i16x8, value.even, none, 1, 2, 3, 4, 5, 6, 7, 8) | (i16x8){0, 0, 0, 0, 0, 0, 0, FLIPPED_FAR};
    return (line){min_i16x8(value.odd, before), min_i16x8(value.even, after)};
}

/* A diagonal step needs the cells on both sides of it. Returns the bits that changed. */
INLINE i16x8 relax(line *lines, const line *walls, int32_t from, int32_t to)
{
    const line slanted = walled(from_either_side(walled(lines[from], walls, to)), walls, from);
    const line best = lesser(plus(lines[from], FIELD_STRAIGHT), plus(slanted, FIELD_DIAGONAL));
    const line before = lines[to];
    lines[to] = lesser(before, walled(best, walls, to));
    return (before.even ^ lines[to].even) | (before.odd ^ lines[to].odd);
}

INLINE bool pass(line *restrict lines, const line *restrict walls)
{
    i16x8 changed = {0};
    UNROLLED for (int32_t i = 0; i < LAST; i++)
    {
        changed |= relax(lines, walls, i, i + 1);
        changed |= relax(lines, walls, LAST - i, LAST - i - 1);
    }
    return any_lane((i64x2)changed);
}

INLINE i16x8 *half_of(line *whole, int32_t odd)
{
    return odd ? &whole->odd : &whole->even;
}

/* The cells of even or odd rows and of even or odd columns make four squares. Three rounds of zipping turn one over. */
static void transpose(line *restrict from, line *restrict to)
{
    UNROLLED for (int32_t square = 0; square < 4; square++)
    {
        i16x8 rounds[4][HALF];
        UNROLLED for (int32_t i = 0; i < HALF; i++) rounds[0][i] = *half_of(&from[2 * i + square / 2], square % 2);
        UNROLLED for (int32_t round = 0; round < 3; round++)
        {
            UNROLLED for (size_t i = 0; i < HALF / 2; i++)
            {
                rounds[round + 1][2 * i] = zip_low(rounds[round][i], rounds[round][i + HALF / 2]);
                rounds[round + 1][2 * i + 1] = zip_high(rounds[round][i], rounds[round][i + HALF / 2]);
            }
        }
        UNROLLED for (int32_t i = 0; i < HALF; i++) * half_of(&to[2 * i + square % 2], square / 2) = rounds[3][i];
    }
}

/* Leaves both copies up to date. False if the passes ran out. */
INLINE bool settle(const window_job *job, line lines[2][WINDOW_SIDE])
{
    i64x2 open[2];
    memcpy(open, job->open_rows, sizeof open);
    if (!any_lane(~(open[0] & open[1]))) {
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

INLINE void take_in(const window_job *job, const line beside[SIDE_COUNT], line rows[WINDOW_SIDE])
{
    UNROLLED for (int32_t y = 0; y < WINDOW_SIDE; y++)
    {
        rows[y] = every(FLIPPED_FAR);
        rows[y].even[0] = (int16_t)(job->beside[SIDE_WEST]->at[y] + INT16_MIN);
        rows[y].odd[HALF - 1] = (int16_t)(job->beside[SIDE_EAST]->at[y] + INT16_MIN);
    }
    rows[0] = lesser(rows[0], beside[SIDE_SOUTH]);
    rows[LAST] = lesser(rows[LAST], beside[SIDE_NORTH]);
    if (!job->fresh)
        UNROLLED for (int32_t y = 0; y < WINDOW_SIDE; y++) rows[y] = lesser(rows[y], load(&job->distances->rows[y]));
}

INLINE uint16_t least_news(line now, line known)
{
    i16x8 least = min_i16x8(max_i16x8(now.even, (now.even < known.even) ^ FLIPPED_FAR),
                            max_i16x8(now.odd, (now.odd < known.odd) ^ FLIPPED_FAR));
    least = min_i16x8(least, SHUFFLE(i16x8, least, least, 4, 5, 6, 7, 0, 1, 2, 3));
    least = min_i16x8(least, SHUFFLE(i16x8, least, least, 2, 3, 0, 1, 6, 7, 4, 5));
    return (uint16_t)(min_i32(least[0], least[1]) - INT16_MIN);
}

/* FAR itself wraps round to the least value. */
INLINE i16x8 one_more(i16x8 distances)
{
    return (i16x8)((u16x8)distances + 1);
}

window_news wc3loco__sweep_window_128(const window_job *job)
{
    window *distances = job->distances;
    line beside[SIDE_COUNT];
    UNROLLED for (int32_t side = 0; side < SIDE_COUNT; side++) beside[side] = load(job->beside[side]);
    line lines[2][WINDOW_SIDE];
    take_in(job, beside, lines[0]);
    window_news news = {.unsettled = !settle(job, lines)};
    UNROLLED for (int32_t side = 0; side < SIDE_COUNT; side++)
    {
        const line known = job->fresh ? beside[side] : lesser(beside[side], load(window_edge(distances, side)));
        news.least[side] = least_news(lines[side / 2][side % 2 ? LAST : 0], known);
    }
    i16x8 furthest = every_i16(INT16_MIN);
    UNROLLED for (int32_t y = 0; y < WINDOW_SIDE; y++)
    {
        furthest = max_i16x8(furthest, max_i16x8(one_more(lines[0][y].even), one_more(lines[0][y].odd)));
        store(&distances->rows[y], lines[0][y]);
    }
    news.overflowing = any_lane((i64x2)(furthest > FLIPPED_FAR - FIELD_DIAGONAL));
    store(&distances->west, lines[1][0]);
    store(&distances->east, lines[1][LAST]);
    return news;
}
