#include "pathing/space.h"

/* The ignored unit's cells among 64 of a row, but for those that another body covers too. */
static uint64_t ignored_cells(const space *room, int32_t x, int32_t y)
{
    if (room->ignored == NO_SLOT)
        return 0;
    const occupant *body = &room->units->occupants[room->ignored];
    const cell_rect cells = rect_intersection(occupant_cells(body), (cell_rect){{x, y}, {x + WORD_BITS - 1, y}});
    if (body->layer != room->layer || rect_is_empty(cells))
        return 0;
    return (low_bits(rect_width(cells)) << (cells.min.x - x)) &
           ~plane_read(&room->units->layers[room->layer].shared, x, y);
}

/* For 64 columns from x, whether a unit covers any of the rows that the body would. */
static uint64_t covered_columns(const space *room, int32_t x, cell_rect square)
{
    const bitplane *bodies = &room->units->layers[room->layer].at_least[room->firmness];
    uint64_t covered = 0;
    for (int32_t y = square.min.y; y <= square.max.y; y++) {
        const uint64_t row = plane_read(bodies, x, y);
        covered |= row ? row & ~ignored_cells(room, x, y) : 0;
    }
    return covered;
}

bool wc3loco__space_is_taken(const space *room, cell at)
{
    const cell_rect square = body_cells(at, room->fit->side);
    return room->layer != LAYER_NONE && (covered_columns(room, square.min.x, square) & low_bits(room->fit->side));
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
