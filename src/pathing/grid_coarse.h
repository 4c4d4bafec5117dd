/* The grid's coarse map. Only a world with the game's mover has one; without it, the calls below do nothing. */
#ifndef WC3LOCO_PATHING_GRID_COARSE_H
#define WC3LOCO_PATHING_GRID_COARSE_H

#include "base/codec.h"
#include "pathing/grid_cells.h"

/* From the cells as they are. */
wc3loco_status wc3loco__make_coarse_map(grid *live);

/* Reads the blocks that hold some cells again. */
void wc3loco__refresh_coarse_map(grid *live, cell_rect cells);

/* Makes those blocks clear, until they are next read. */
void wc3loco__clear_coarse_map(grid *live, cell_rect cells);

/* The game does not tell its coarse map of SetTerrainPathable. This only notes whether the cell's block is now wrong.
 */
void wc3loco__outdate_coarse_map(grid *live, cell at);

/* The blocks that are wrong. A reader that has inherited no map makes one, so the cells must be complete. */
void wc3loco__code_coarse_map(codec *io, grid *live);

/* A load sets the map aside before it changes any cell, and may inherit a copy to patch. Settling ends that and, unless
 * the load is accepted, brings the old map back. */
void wc3loco__set_coarse_map_aside(grid *live);
wc3loco_status wc3loco__inherit_coarse_map(grid *live);
void wc3loco__settle_coarse_map(grid *live, bool accepted);

bool wc3loco__coarse_maps_agree(const coarse_map *kept, const coarse_map *rebuilt);

#endif
