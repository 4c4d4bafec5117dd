#include "routing/smooth.h"

#include "pathing/sweep.h"

enum { LINE_WORK = 6 };

/* False too if there is not the work to find out. */
static bool is_in_sight(const space *room, vec2 from, cell to, int32_t *work)
{
    const cell at = cell_of(&room->fit->map, from);
    const int32_t cells = abs_i32(to.x - at.x) + abs_i32(to.y - at.y);
    const int32_t cost = LINE_WORK + (room->layer == LAYER_NONE ? cells : 3 * cells);
    if (cost > *work)
        return false;
    *work -= cost;
    return wc3loco__line_is_clear(room, from, cell_centre(&room->fit->map, to));
}

int32_t wc3loco__pull_straight(const space *room, vec2 from, const cell *corners, int32_t count, cell *out,
                               int32_t capacity, bool *complete, int32_t *work)
{
    const frame *map = &room->fit->map;
    int32_t written = 0;
    /* Only from the centre of the first cell is the second corner known to be in sight. */
    int32_t next = count > 1 && vec_equal(from, cell_centre(map, corners[0])) ? 1 : 0;
    for (; next < count && written < capacity; next++) {
        while (next + 1 < count && is_in_sight(room, from, corners[next + 1], work))
            next++;
        out[written++] = corners[next];
        from = cell_centre(map, corners[next]);
    }
    *complete = next == count;
    return written;
}
