#include "placement/exits.h"

wc3loco_place wc3loco__find_exit(const space *room, const wc3loco_terrain *terrain, const wc3loco_exit_def *def,
                                 int32_t rings)
{
    const frame *map = &terrain->map;
    const cell_rect cells = {cell_of(map, def->building.min), cell_of(map, vec_sub(def->building.max, (vec2){1, 1}))};
    ring_search search = wc3loco__rings_round(
        room, centres_touching(rect_union(cells, rect_of_cell(cells.min)), room->fit->side), rings);
    cell at;
    if (!wc3loco__rings_next(&search, &at))
        return no_place(vec_scale(vec_add(def->building.min, def->building.max), 0.5f));
    return (wc3loco_place){.found = true, .position = cell_centre(map, at), .ring = search.ring};
}
