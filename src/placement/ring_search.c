#include "placement/ring_search.h"

enum { SOUTH, EAST, NORTH, WEST };

ring_search wc3loco__rings_round(const space *room, cell_rect core, int32_t last_ring)
{
    /* Rings that lie wholly off the map are skipped, both before it and beyond it. */
    const cell_rect map = frame_cells(&room->fit->map);
    const int32_t nearest =
        max_i32(max_i32(-core.max.x, core.min.x - map.max.x), max_i32(-core.max.y, core.min.y - map.max.y));
    const int32_t furthest =
        max_i32(max_i32(core.min.x, map.max.x - core.max.x), max_i32(core.min.y, map.max.y - core.max.y));
    return (ring_search){.room = room,
                         .core = core,
                         .ring = max_i32(nearest, 1) - 1,
                         .last_ring = min_i32(last_ring, furthest),
                         .side = WEST,
                         .high = -1};
}

static bool is_column(const ring_search *search)
{
    return search->side == EAST || search->side == WEST;
}

static bool runs_forward(const ring_search *search)
{
    return search->side <= EAST;
}

static void begin_next_side(ring_search *search)
{
    search->ring += search->side == WEST;
    search->side = (search->side + 1) % 4;
    const cell_rect ring = rect_grown(search->core, search->ring);
    const frame *map = &search->room->fit->map;
    const bool column = is_column(search);
    const bool forward = runs_forward(search);
    const int32_t lines[] = {ring.min.y, ring.max.x, ring.max.y, ring.min.x};
    search->line = lines[search->side];
    search->low = max_i32((column ? ring.min.y : ring.min.x) + forward, 0);
    search->high = min_i32((column ? ring.max.y : ring.max.x) - !forward, (column ? map->height : map->width) - 1);
    if (search->line < 0 || search->line >= (column ? map->width : map->height))
        search->high = -1;
}

static void read_next_word(ring_search *search)
{
    const int32_t count = min_i32(search->high - search->low + 1, WORD_BITS);
    if (runs_forward(search)) {
        search->word_start = search->low;
        search->low += count;
    } else {
        search->high -= count;
        search->word_start = search->high + 1;
    }
    search->word =
        low_bits(count) & (is_column(search) ? plane_read(&search->room->fit->columns, search->word_start, search->line)
                                             : wc3loco__space_row(search->room, search->word_start, search->line));
}

bool wc3loco__rings_next(ring_search *search, cell *found)
{
    while (search->ring <= search->last_ring) {
        if (search->word) {
            const int32_t bit = runs_forward(search) ? lowest_bit(search->word) : highest_bit(search->word);
            const int32_t along = search->word_start + bit;
            search->word ^= UINT64_C(1) << bit;
            *found = is_column(search) ? (cell){search->line, along} : (cell){along, search->line};
            /* Units are kept by rows only, so a column's candidates are tested against them one by one. */
            if (!is_column(search) || !wc3loco__space_is_taken(search->room, *found))
                return true;
        } else if (search->low <= search->high) {
            read_next_word(search);
        } else {
            begin_next_side(search);
        }
    }
    return false;
}
