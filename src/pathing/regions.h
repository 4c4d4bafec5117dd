/* Region labels: which cells of a fit plane connect.
 *
 * The map is cut into square blocks, and the cells of each block into connected pieces. Pieces that meet across a
 * border form a graph, and a region is one component of it. A change recuts only its own blocks.
 */
#ifndef WC3LOCO_PATHING_REGIONS_H
#define WC3LOCO_PATHING_REGIONS_H

#include "pathing/pieces.h"

struct fit_plane;

/* A zeroed struct has no labels yet. */
typedef struct regions {
    piece_graph graph;
    uint32_t *stale; /* The blocks that have changed since they were cut. */
    int32_t stale_count;
    bool *is_stale;
} regions;

/* Notes that the fit bits of some cells have changed. It never allocates. */
void wc3loco__regions_touch(regions *labels, cell_rect changed);
void wc3loco__regions_free(regions *labels, const wc3loco_allocator *allocator);

/* Brings the labels up to date, as every question about them needs. No overlay may lie on the plane. */
wc3loco_status wc3loco__prepare_regions(struct fit_plane *fit, const wc3loco_allocator *allocator);

/* False if the body does not fit at either cell. */
bool wc3loco__connected(const struct fit_plane *fit, cell a, cell b);

/* In cells; 0 where the body does not fit. */
int32_t wc3loco__region_size(const struct fit_plane *fit, cell at);

#endif
