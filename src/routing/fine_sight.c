/* The game tests only the cells that a body enters, never the ones that it is already on. */
#include "routing/fine_search.h"

/* A cell counts as open if the body fits somewhere that covers it. */
static bool is_open(const fit_plane *fit, cell at)
{
    if (!frame_contains(&fit->map, at))
        return false;
    const cell_rect centres = centres_touching(rect_of_cell(at), fit->side);
    uint64_t fitting = 0;
    for (int32_t y = centres.min.y; y <= centres.max.y; y++)
        fitting |= plane_read(&fit->rows, centres.min.x, y);
    return fitting & low_bits(fit->side);
}

static bool cells_are_free(const space *room, cell_rect cells)
{
    for (int32_t y = cells.min.y; y <= cells.max.y; y++)
        for (int32_t x = cells.min.x; x <= cells.max.x; x++)
            if (!is_open(room->fit, (cell){x, y}))
                return false;
    if (room->layer == LAYER_NONE)
        return true;
    occupant_scan scan = wc3loco__occupants_in(room->units, room->layer, cells);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;)
        if (slot != room->ignored && room->units->occupants[slot].stance >= room->firmness)
            return false;
    return true;
}

bool wc3loco__enters_freely(const space *room, cell to, cell step)
{
    const int32_t side = room->fit->side;
    const cell_rect swept = rect_union(body_cells(to, side), body_cells((cell){to.x - step.x, to.y - step.y}, side));
    const int32_t column = step.x > 0 ? swept.max.x : swept.min.x;
    const int32_t row = step.y > 0 ? swept.max.y : swept.min.y;
    return (step.x == 0 || cells_are_free(room, (cell_rect){{column, swept.min.y}, {column, swept.max.y}})) &&
           (step.y == 0 || cells_are_free(room, (cell_rect){{swept.min.x, row}, {swept.max.x, row}}));
}

bool wc3loco__in_fine_sight(const space *room, vec2 from, vec2 to)
{
    const float length = vec_distance(from, to);
    /* The game starts from the map's first cell, so the first sample nearly always counts as a step north-east. */
    cell last = {0, 0};
    for (int32_t i = 1; (float)i * WC3LOCO_CELL_SIZE < length; i++) {
        const vec2 sample = vec_add(from, vec_scale(vec_sub(to, from), (float)i * WC3LOCO_CELL_SIZE / length));
        const cell at = cell_of(&room->fit->map, sample);
        if (!wc3loco__enters_freely(room, at, (cell){sign_i32(at.x - last.x), sign_i32(at.y - last.y)}))
            return false;
        last = at;
    }
    return true;
}
