/* The live grid: the terrain's cells, one world's overrides and stamps, and the fit planes made from them. */
#ifndef WC3LOCO_PATHING_GRID_H
#define WC3LOCO_PATHING_GRID_H

#include "pathing/grid_planes.h"

wc3loco_status wc3loco__grid_init(grid *live, const wc3loco_allocator *allocator, const wc3loco_terrain *terrain);
void wc3loco__grid_free(grid *live);

/* A stamp is reserved once, then laid and lifted any number of times without failing, then released while lifted.
 * Reserving cannot fail if as many have been reserved there before. It does not mind MAX_PATCH_STAMPS. */
wc3loco_status wc3loco__grid_reserve(grid *live, const stamp *shape);
void wc3loco__grid_lay(grid *live, const stamp *shape, bool laid);
void wc3loco__grid_release(grid *live, const stamp *shape);

/* For a stamp that is laid, and whose `breakable` has just been inverted. Units notice nothing. */
void wc3loco__grid_recount_breakable(grid *live, const stamp *shape);

/* The cell must be on the map. */
wc3loco_status wc3loco__grid_override(grid *live, cell at, wc3loco_cell_flags flags, bool set);

/* Sets just which flags of a cell are inverted. It cannot fail for a cell that has been overridden before. */
wc3loco_status wc3loco__grid_toggle(grid *live, cell_override wanted);

/* As wc3loco__grid_override(), for each cell of the map that a valid area reaches into. */
wc3loco_status wc3loco__grid_override_area(grid *live, wc3loco_area area, wc3loco_cell_flags flags, bool set);

#endif
