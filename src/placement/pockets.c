#include "placement/pockets.h"

enum { REACH = WORD_BITS / 2 - 1, WINDOW_ROWS = 2 * REACH + 1 };

int32_t wc3loco__places_in_reach(const space *room, cell from)
{
    if (room->layer == LAYER_NONE)
        return wc3loco__region_size(room->fit, from);
    const cell corner = {max_i32(from.x - REACH, 0), from.y - REACH};
    const uint64_t side_borders = UINT64_C(1) << (WORD_BITS - 1) | (corner.x > 0);
    uint64_t reached[WINDOW_ROWS] = {0};
    uint64_t seeds[WINDOW_ROWS] = {[REACH] = UINT64_C(1) << (from.x - corner.x)};
    int32_t places = 0;

    /* No step cuts a corner, so straight steps reach all that diagonal ones do. */
    for (uint64_t waiting_rows = UINT64_C(1) << REACH; waiting_rows;) {
        const int32_t row = lowest_bit(waiting_rows);
        waiting_rows &= waiting_rows - 1;
        const uint64_t gained =
            runs_holding(seeds[row], wc3loco__space_row(room, corner.x, corner.y + row) & ~reached[row]);
        if (!gained)
            continue;
        if ((gained & side_borders) || row == 0 || row == WINDOW_ROWS - 1)
            return wc3loco__region_size(room->fit, from);
        reached[row] |= gained;
        places += count_bits(gained);
        seeds[row - 1] |= gained;
        seeds[row + 1] |= gained;
        waiting_rows |= UINT64_C(5) << (row - 1);
    }
    return places;
}
