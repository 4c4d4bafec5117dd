#include "pathing/space.h"

/* The ignored unit's cells among 64 columns from x; empty if it has none there. */
static cell_rect ignored_cells(const space *room, int32_t x)
{
    const occupant *body = room->ignored == NO_SLOT ? NULL : &room->units->occupants[room->ignored];
    if (!body || body->layer != room->layer)
        return EMPTY_RECT;
    return rect_intersection(occupant_cells(body), (cell_rect){{x, INT32_MIN}, {x + WORD_BITS - 1, INT32_MAX}});
}

/* For 64 columns from x, whether a unit covers any of the rows of `cells`. */
static uint64_t covered_columns(const space *room, int32_t x, cell_rect cells)
{
    const occupancy_layer *layer = &room->units->layers[room->layer];
    const cell_rect own = ignored_cells(room, x);
    const uint64_t own_row = rect_is_empty(own) ? 0 : low_bits(rect_width(own)) << (own.min.x - x);
    uint64_t covered = 0;
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        const uint64_t shared = layer->shared_count > 0 ? plane_read(&layer->shared, x, y) : 0;
        const uint64_t own_alone = own_row & ~shared & -(uint64_t)((y >= own.min.y) & (y <= own.max.y));
        covered |= plane_read(bodies_at_least(layer, room->firmness), x, y) & ~own_alone;
    }
    return covered;
}

bool wc3loco__space_is_taken_in(const space *room, cell_rect centres)
{
    if (room->layer == LAYER_NONE)
        return false;
    const cell_rect cells = swept_cells(centres, room->fit->side);
    return !plane_is_all(bodies_at_least(&room->units->layers[room->layer], room->firmness), cells, false) &&
           covered_columns(room, cells.min.x, cells) & low_bits(rect_width(cells));
}

bool wc3loco__space_is_taken(const space *room, cell at)
{
    return wc3loco__space_is_taken_in(room, rect_of_cell(at));
}

uint64_t wc3loco__space_row(const space *room, int32_t x, int32_t y)
{
    const uint64_t fitting = plane_read(&room->fit->rows, x, y);
    if (!fitting || room->layer == LAYER_NONE)
        return fitting;
    const cell_rect square = body_cells((cell){x, y}, room->fit->side);
    const uint64_t near = covered_columns(room, square.min.x, square);
    const uint64_t far = covered_columns(room, square.min.x + WORD_BITS, square);
    uint64_t taken = near;
    for (int32_t shift = 1; shift < room->fit->side; shift++)
        taken |= near >> shift | far << (WORD_BITS - shift);
    return fitting & ~taken;
}
