/* The window sweep in plain C, as loops over whole lines that a compiler can vectorise. */
#include <string.h>

#include "routing/window.h"

enum { LAST = WINDOW_SIDE - 1 };

static inline uint16_t lesser(uint16_t a, uint16_t b)
{
    return a < b ? a : b;
}

static inline uint16_t plus(uint16_t distance, uint16_t cost)
{
    return (uint16_t)(lesser(distance, (uint16_t)(FAR - cost)) + cost);
}

/* FAR in each cell that is not open, and 0 elsewhere. False if there is none. */
static bool spell_walls(const uint16_t open[WINDOW_SIDE], window_line walls[WINDOW_SIDE])
{
    static const uint16_t BITS[WINDOW_SIDE] = {1,   2,   4,    8,    16,   32,   64,    128,
                                               256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    uint16_t all_open = UINT16_MAX;
    for (int32_t y = 0; y < WINDOW_SIDE; y++) {
        const uint16_t bits = open[y];
        all_open &= bits;
        for (int32_t x = 0; x < WINDOW_SIDE; x++)
            walls[y].at[x] = bits & BITS[x] ? 0 : FAR;
    }
    return all_open != UINT16_MAX;
}

/* A diagonal step needs the cells on both sides of it. */
static inline void relax(window_line *lines, const window_line *walls, int32_t from, int32_t to)
{
    const window_line source = lines[from];
    const window_line source_walls = walls[from];
    const window_line target_walls = walls[to];
    uint16_t slanted[WINDOW_SIDE + 2];
    slanted[0] = slanted[WINDOW_SIDE + 1] = FAR;
    for (int32_t x = 0; x < WINDOW_SIDE; x++)
        slanted[x + 1] = plus(source.at[x], FIELD_DIAGONAL) | target_walls.at[x];
    for (int32_t x = 0; x < WINDOW_SIDE; x++) {
        const uint16_t diagonal = lesser(slanted[x], slanted[x + 2]) | source_walls.at[x];
        const uint16_t best = lesser(plus(source.at[x], FIELD_STRAIGHT), diagonal) | target_walls.at[x];
        lines[to].at[x] = lesser(lines[to].at[x], best);
    }
}

/* Whether it changed anything. */
static bool pass(window_line lines[WINDOW_SIDE], const window_line walls[WINDOW_SIDE])
{
    window_line before[WINDOW_SIDE];
    memcpy(before, lines, sizeof before);
    for (int32_t i = 0; i < LAST; i++) {
        relax(lines, walls, i, i + 1);
        relax(lines, walls, LAST - i, LAST - i - 1);
    }
    return memcmp(before, lines, sizeof before) != 0;
}

static void transpose(const window_line *restrict from, window_line *restrict to)
{
    for (int32_t y = 0; y < WINDOW_SIDE; y++)
        for (int32_t x = 0; x < WINDOW_SIDE; x++)
            to[y].at[x] = from[x].at[y];
}

/* Leaves both copies up to date. False if the passes ran out. */
static bool settle(const window_job *job, window_line lines[2][WINDOW_SIDE])
{
    window_line walls[2][WINDOW_SIDE];
    const bool walled = spell_walls(job->open_rows, walls[0]);
    spell_walls(job->open_columns, walls[1]);
    for (int32_t i = 0; i < (walled ? MAX_PASSES : 2); i++) {
        if (!pass(lines[i % 2], walls[i % 2]) && i > 0)
            return true;
        transpose(lines[i % 2], lines[1 - i % 2]);
    }
    return !walled;
}

static uint16_t least_news(const window_line *now, const window_line *before, const window_line *beside)
{
    uint16_t least = FAR;
    for (int32_t i = 0; i < WINDOW_SIDE; i++)
        least = lesser(least, now->at[i] < lesser(before->at[i], beside->at[i]) ? now->at[i] : FAR);
    return least;
}

static bool is_overflowing(const window_line rows[WINDOW_SIDE])
{
    uint16_t headroom = FAR;
    for (int32_t y = 0; y < WINDOW_SIDE; y++)
        for (int32_t x = 0; x < WINDOW_SIDE; x++)
            headroom = lesser(headroom, (uint16_t)(FAR - 1 - rows[y].at[x]));
    return headroom < FIELD_DIAGONAL;
}

window_news wc3loco__sweep_window_portable(const window_job *job)
{
    window *distances = job->distances;
    if (job->fresh)
        memset(distances, UINT8_MAX, sizeof *distances);
    window_line lines[2][WINDOW_SIDE];
    window_line *rows = lines[0];
    memcpy(rows, distances->rows, sizeof distances->rows);
    for (int32_t i = 0; i < WINDOW_SIDE; i++) {
        rows[0].at[i] = lesser(rows[0].at[i], job->beside[SIDE_SOUTH]->at[i]);
        rows[LAST].at[i] = lesser(rows[LAST].at[i], job->beside[SIDE_NORTH]->at[i]);
        rows[i].at[0] = lesser(rows[i].at[0], job->beside[SIDE_WEST]->at[i]);
        rows[i].at[LAST] = lesser(rows[i].at[LAST], job->beside[SIDE_EAST]->at[i]);
    }
    window_news news = {.unsettled = !settle(job, lines)};
    news.overflowing = is_overflowing(rows);
    for (int32_t side = 0; side < SIDE_COUNT; side++)
        news.least[side] =
            least_news(&lines[side / 2][side % 2 ? LAST : 0], window_edge(distances, side), job->beside[side]);
    memcpy(distances->rows, rows, sizeof distances->rows);
    distances->west = lines[1][0];
    distances->east = lines[1][LAST];
    return news;
}
