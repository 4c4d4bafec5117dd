#include "pathing/grid_cells.h"

wc3loco_cell_flags wc3loco__grid_flags(const grid *live, cell at, grid_sources sources)
{
    if (!frame_contains(&live->map, at))
        return OFF_MAP_FLAGS;
    return (wc3loco_cell_flags)(row_flags(patch_row_at(live, at), sources) >> at.x % PATCH_SIDE * CHAR_BIT);
}
