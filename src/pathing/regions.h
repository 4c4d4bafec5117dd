/* Region labels: which cells of a fit plane connect.
 *
 * The map is cut into square blocks, and the cells of each block into connected components. Those that meet across a
 * border form a graph, and a region is one connected part of it. A change recuts only the blocks that it touches.
 *
 * An islet is a region that lies within one block. It is not stored but flooded when asked about, so that the graph
 * grows with the ways between blocks, and not with the holes inside them.
 */
#ifndef WC3LOCO_PATHING_REGIONS_H
#define WC3LOCO_PATHING_REGIONS_H

#include "pathing/fit_plane.h"

/* Brings the labels up to date, as every question about them needs. No overlay may lie on the plane. */
wc3loco_status wc3loco__prepare_regions(fit_plane *fit, const wc3loco_allocator *allocator);

/* NO_REGION where the body does not fit. The number depends on history, so it serves only for the calls below and to be
 * compared for equality. */
uint32_t wc3loco__region_at(const fit_plane *fit, cell at);

/* The cells of a region in the block that has this south-west corner. False, with nothing written, if there are none.
 */
bool wc3loco__region_cells(const fit_plane *fit, uint32_t label, cell corner, block_bits *cells);

/* Whether a region has a cell in a rectangle of the map. */
bool wc3loco__region_touches(const fit_plane *fit, uint32_t label, cell_rect area);

/* A rectangle that holds the region: the block of an islet, and else the map. */
cell_rect wc3loco__region_bounds(const fit_plane *fit, uint32_t label);

/* False if the body does not fit at either cell. */
bool wc3loco__connected(const fit_plane *fit, cell a, cell b);

/* In cells; 0 where the body does not fit. */
int32_t wc3loco__region_size(const fit_plane *fit, cell at);

#endif
