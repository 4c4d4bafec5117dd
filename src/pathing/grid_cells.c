#include "pathing/grid_cells.h"

wc3loco_cell_flags wc3loco__grid_flags(const grid *live, cell at, grid_sources sources)
{
    if (!frame_contains(&live->map, at))
        return OFF_MAP_FLAGS;
    const uint32_t place = grid_place(live, at);
    return combine_flags(terrain_flags(live->terrain, at), live->patches[place / PATCH_CELLS], place % PATCH_CELLS,
                         sources);
}
