#include "placement/ring_window.h"

/* The 64 columns round a cell, in which whole rows of places can be read at once. */
typedef struct ring_window {
    const space *room;
    const wc3loco_terrain *terrain; /* Null if any cliff level will do. */
    int32_t level;
    int32_t west;
    int32_t vertices[2]; /* South and north of the cell, the vertex that each mask below was read from. */
    uint64_t on_level[2];
} ring_window;

/* Four cells in a row share a vertex, and the window can start part of the way through the first four. */
static uint64_t cells_on_level(const ring_window *window, int32_t first_vertex)
{
    const uint8_t *levels = window->terrain->cliff_levels + first_vertex;
    const int32_t lead = (window->west + 2) % CELLS_PER_TILE;
    const int32_t cells = min_i32(window->terrain->map.width - window->west, WORD_BITS);
    uint64_t mask = levels[0] == window->level ? UINT64_C(15) >> lead : 0;
    for (int32_t i = 1, x = CELLS_PER_TILE - lead; x < cells; i++, x += CELLS_PER_TILE)
        mask |= (levels[i] == window->level ? UINT64_C(15) : 0) << x;
    return mask;
}

static inline uint64_t window_row(ring_window *window, int32_t y, bool north)
{
    if (!plane_read(&window->room->fit->rows, window->west, y))
        return 0;
    const uint64_t places = wc3loco__space_row(window->room, window->west, y);
    if (!places || !window->terrain)
        return places;
    const int32_t vertex = terrain_vertex_near(window->terrain, (cell){window->west, y});
    if (window->vertices[north] != vertex) {
        window->vertices[north] = vertex;
        window->on_level[north] = cells_on_level(window, vertex);
    }
    return places & window->on_level[north];
}

ring_search wc3loco__rings_with_room(const space *room, const wc3loco_terrain *terrain, int32_t level, cell at,
                                     int32_t rings)
{
    enum { REACH = WORD_BITS / 2 - 1 };
    ring_search search = wc3loco__rings_round(room, rect_of_cell(at), rings);
    if (!frame_contains(&room->fit->map, at))
        return search;
    ring_window window = {room, terrain, level, max_i32(at.x - REACH, 0), {-1, -1}, {0, 0}};
    uint64_t span = UINT64_C(1) << (at.x - window.west);
    uint64_t columns_with_room = window_row(&window, at.y, true) & ~span;
    int32_t ring = 1;
    for (const int32_t last = min_i32(search.last_ring, REACH); ring <= last; ring++) {
        span |= span << 1 | span >> 1;
        columns_with_room |= window_row(&window, at.y - ring, false) | window_row(&window, at.y + ring, true);
        if (columns_with_room & span)
            break;
    }
    search.ring = ring - 1;
    return search;
}
