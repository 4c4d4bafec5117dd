/* The grid's bit planes: made on first use, and patched where cells change. */
#ifndef WC3LOCO_PATHING_GRID_PLANES_H
#define WC3LOCO_PATHING_GRID_PLANES_H

#include "pathing/grid_cells.h"

/* `blocked_by` is one blocking flag, or 0. The plane lives as long as the grid. */
wc3loco_status wc3loco__grid_fit(grid *live, wc3loco_cell_flags blocked_by, grid_sources sources, int32_t side,
                                 fit_plane **fit);

/* Gives a grid that has no planes and no coarse map those of another, whose cells have the same flags. */
wc3loco_status wc3loco__grid_copy_planes(grid *live, const grid *twin);

/* Brings up to date the labels of every plane that has them. */
wc3loco_status wc3loco__grid_refresh_labels(grid *live);

/* The cells that neither terrain nor stamps close with a flag. Some body's plane for the two must have been made. */
const bitplane *wc3loco__grid_open_cells(const grid *live, wc3loco_cell_flags blocked_by);

/* Brings every plane up to date with some cells. */
void wc3loco__grid_refresh_planes(grid *live, cell_rect cells);

/* 0 for no flag, and 1 to 4 for one blocking flag. */
static inline int32_t blocking_flag_index(wc3loco_cell_flags flag)
{
    return (flag != 0) + (flag >= WC3LOCO_UNFLYABLE) + (flag >= WC3LOCO_UNSWIMMABLE) + (flag >= WC3LOCO_UNAMPHIBIOUS);
}

#endif
