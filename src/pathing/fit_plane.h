/* For one kind of body, a bit for each cell where it fits: the space that its centre moves in. */
#ifndef WC3LOCO_PATHING_FIT_PLANE_H
#define WC3LOCO_PATHING_FIT_PLANE_H

#include "pathing/footprint.h"
#include "pathing/region_labels.h"

typedef struct fit_plane {
    frame map;
    int32_t side;
    bitplane rows;
    bitplane columns; /* The transpose: cell (x, y) is bit y of row x. */
    regions labels;
    bool routes_units; /* Each step must keep its labels fresh. */
    /* Counts changes. It depends on when the plane was first asked for, so it must not shape what units do. */
    uint64_t version;
} fit_plane;

/* `open` has a bit for each cell that does not block the body. */
wc3loco_status wc3loco__fit_create(const wc3loco_allocator *allocator, const frame *map, const bitplane *open,
                                   int32_t side, fit_plane **fit);
wc3loco_status wc3loco__fit_copy(const wc3loco_allocator *allocator, const fit_plane *source, fit_plane **fit);
void wc3loco__fit_destroy(fit_plane *fit, const wc3loco_allocator *allocator);

/* Follows a change to some cells of `open`. */
void wc3loco__fit_patch(fit_plane *fit, const bitplane *open, cell_rect changed);

/* Inverts the cells of a row that `bits` names, in both copies, and tells neither the labels nor the version. */
static inline void fit_flip(fit_plane *fit, int32_t x, int32_t y, uint64_t bits)
{
    plane_flip(&fit->rows, x, y, bits);
    for (; bits; bits &= bits - 1)
        *plane_word(&fit->columns, y, x + lowest_bit(bits)) ^= UINT64_C(1) << plane_shift(y);
}

static inline bool fit_has(const fit_plane *fit, cell at)
{
    return plane_contains(&fit->rows, at);
}

/* Whether the body fits all over a rectangle that lies within the planes' margins and is at most PEEK_CELLS a side. */
static inline bool fit_has_all(const fit_plane *fit, cell_rect cells)
{
    return plane_is_all(&fit->rows, cells, true);
}

#endif
