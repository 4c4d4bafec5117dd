#include "motion/routes/prices_tiles.h"

enum { MIDDLE_CELL = TILE_CELLS / 2 + TILE_SIDE / 2 };

static uint8_t nearest_to_middle(uint64_t cells)
{
    int32_t least = INT32_MAX;
    for (; cells; cells &= cells - 1) {
        const int32_t x = lowest_bit(cells) % TILE_SIDE - TILE_SIDE / 2;
        const int32_t y = lowest_bit(cells) / TILE_SIDE - TILE_SIDE / 2;
        least = min_i32(least, (x * x + y * y) * TILE_CELLS + lowest_bit(cells));
    }
    return (uint8_t)(least % TILE_CELLS);
}

static tile *measured_tile(const tile_graph *graph, cell at)
{
    tile *own = &graph->tiles[at.y * graph->columns + at.x];
    if (own->measured)
        return own;
    uint64_t cells = 0;
    for (int32_t row = 0; row < TILE_SIDE; row++)
        cells |= (uint64_t)*plane_byte(&graph->fit->rows, at.x * TILE_SIDE, at.y * TILE_SIDE + row) << row * TILE_SIDE;
    *own = (tile){.room = (uint8_t)count_bits(cells),
                  .hub = cells >> MIDDLE_CELL & 1 ? MIDDLE_CELL : nearest_to_middle(cells),
                  .measured = true};
    return own;
}

/* It floods the rows of their box, all the cells of a row at once. */
static bool are_joined(const fit_plane *fit, cell one, cell other)
{
    const cell_rect box = box_of_link(one, other);
    if (fit_has_all(fit, box))
        return true;
    const int32_t height = rect_height(box);
    uint64_t reached[2 * TILE_SIDE + 2] = {0};
    reached[one.y - box.min.y + 1] = UINT64_C(1) << (one.x - box.min.x);
    for (bool grows = true; grows;) {
        grows = false;
        for (int32_t y = 1; y <= height; y++) {
            const uint64_t open = plane_peek(&fit->rows, box.min.x, box.min.y + y - 1) & low_bits(rect_width(box));
            const uint64_t row =
                (reached[y - 1] | reached[y] | reached[y + 1] | reached[y] << 1 | reached[y] >> 1) & open;
            grows = grows || row != reached[y];
            reached[y] = row;
        }
        if (reached[other.y - box.min.y + 1] >> (other.x - box.min.x) & 1)
            return true;
    }
    return false;
}

void wc3loco__link_tile(const tile_graph *graph, cell at)
{
    tile *own = measured_tile(graph, at);
    int32_t whole_neighbours = 0;
    own->links = 0;
    for (int32_t octant = 0; own->room > 0 && octant < 8; octant++) {
        const cell next = cell_beside(at, octant);
        const tile *other = rect_contains(all_tiles(graph), next) ? measured_tile(graph, next) : NULL;
        if (!other || other->room == 0)
            continue;
        if (other->linked ? other->links >> (octant ^ 4) & 1
                          : are_joined(graph->fit, hub_cell(at, own), hub_cell(next, other))) {
            own->links |= (uint8_t)(1 << octant);
            whole_neighbours += other->room == TILE_CELLS;
        }
    }
    own->open = own->room == TILE_CELLS && whole_neighbours == 8;
    own->narrow = own->room < TILE_CELLS && whole_neighbours == 0;
    own->linked = true;
}

bool wc3loco__find_joined_tile(const tile_graph *graph, cell from, cell *found)
{
    const cell own = tile_under(from);
    for (int32_t octant = -1; octant < 8; octant++) {
        *found = octant < 0 ? own : cell_beside(own, octant);
        const tile *tried = rect_contains(all_tiles(graph), *found) ? tile_at(graph, *found) : NULL;
        if (tried && tried->links && (tried->open || are_joined(graph->fit, from, hub_cell(*found, tried))))
            return true;
    }
    return false;
}

void wc3loco__forget_tiles(const tile_graph *graph, cell_rect changed)
{
    /* A tile's links rest on the cells of its neighbours. */
    const cell_rect cells = rect_intersection(rect_grown(centres_touching(changed, graph->fit->side), TILE_SIDE),
                                              frame_cells(&graph->fit->map));
    if (rect_is_empty(cells))
        return;
    const cell_rect tiles = {tile_under(cells.min), tile_under(cells.max)};
    for (int32_t y = tiles.min.y; y <= tiles.max.y; y++)
        memset(&graph->tiles[y * graph->columns + tiles.min.x], 0, (size_t)rect_width(tiles) * sizeof(tile));
}
