/* The kernel of a flow field: it spreads distances across one window of cells. */
#ifndef WC3LOCO_ROUTING_WINDOW_H
#define WC3LOCO_ROUTING_WINDOW_H

#include "base/avx2.h"
#include "pathing/sides.h"

enum {
    WINDOW_SIDE = 16,
    /* Their ratio is within 0.03% of the root of 2. */
    FIELD_STRAIGHT = 29,
    FIELD_DIAGONAL = 41,
    FAR = UINT16_MAX, /* Not reached. Sums stop here. */
    MAX_PASSES = 6
};

/* Distances along a row or a column. */
typedef struct window_line {
    uint16_t at[WINDOW_SIDE];
} window_line;

typedef struct window {
    window_line rows[WINDOW_SIDE];
    window_line west, east; /* Copies of the first and the last column. */
} window;

typedef struct window_job {
    window *distances;
    bool fresh;                            /* The distances are to be taken as all FAR. */
    uint16_t open_rows[WINDOW_SIDE];       /* A bit for each cell that may be entered. */
    uint16_t open_columns[WINDOW_SIDE];    /* The transpose. */
    const window_line *beside[SIDE_COUNT]; /* What each neighbour knows of the edge that it shares. */
} window_job;

typedef struct window_news {
    uint16_t least[SIDE_COUNT]; /* The least distance that fell on each edge and beats the neighbour's, or FAR. */
    bool unsettled;             /* MAX_PASSES were not enough. */
    bool overflowing;           /* Some distance is within a step of FAR. */
} window_news;

static inline const window_line *window_edge(const window *distances, int32_t side)
{
    if (side < SIDE_WEST)
        return &distances->rows[side == SIDE_SOUTH ? 0 : WINDOW_SIDE - 1];
    return side == SIDE_WEST ? &distances->west : &distances->east;
}

/* Takes in the neighbours' edges, then makes passes over the rows and the columns in turn. A pass relaxes each line
 * from the one before it, from both ends at once. Two passes settle a window without walls; any other is settled by
 * a pass after the first that changes nothing. The kernels give the same bits. */
window_news wc3loco__sweep_window_128(const window_job *job);
#ifdef WC3LOCO_HAS_AVX2
window_news wc3loco__sweep_window_avx2(const window_job *job);
#endif

#endif
