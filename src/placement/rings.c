#include "placement/rings.h"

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

/* A search round one cell that has already passed the rings with no place, at the cost of two rows for each. */
static ring_search rings_with_room(const space *room, const wc3loco_terrain *terrain, int32_t level, cell at,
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

static bool meets(const place_terms *terms, const wc3loco_terrain *terrain, cell at)
{
    for (int32_t i = 0; i < terms->promised_count; i++)
        if (rect_contains(terms->promised[i], at))
            return false;
    return terrain_cliff_level(terrain, at) == terms->level;
}

wc3loco_place wc3loco__first_place(const space *room, const wc3loco_terrain *terrain, vec2 point, int32_t rings,
                                   const place_terms *terms)
{
    cell at = cell_of(&terrain->map, point);
    if (space_has(room, at) && meets(terms, terrain, at))
        return (wc3loco_place){.found = true, .position = point};
    ring_search search = rings_with_room(room, terrain, terms->level, at, rings);
    while (wc3loco__rings_next(&search, &at))
        if (meets(terms, terrain, at))
            return (wc3loco_place){.found = true, .position = cell_centre(&terrain->map, at), .ring = search.ring};
    return no_place(point);
}

wc3loco_place wc3loco__relocate(const space *room, const wc3loco_terrain *terrain, vec2 point, int32_t rings)
{
    return wc3loco__first_place(room, terrain, point, rings, &(place_terms){.level = cliff_level_at(terrain, point)});
}

wc3loco_place wc3loco__nearest_place(const space *room, vec2 point, int32_t rings)
{
    const frame *map = &room->fit->map;
    cell at = cell_of(map, point);
    if (space_has(room, at))
        return (wc3loco_place){.found = true, .position = point};
    wc3loco_place best = no_place(point);
    double least = (double)INFINITY; /* From far off the map, floats cannot tell neighbours apart. */
    ring_search search = rings_with_room(room, NULL, 0, at, rings);
    while (wc3loco__rings_next(&search, &at)) {
        search.last_ring = search.ring;
        const vec2 centre = cell_centre(map, at);
        const double east = (double)centre.x - (double)point.x;
        const double north = (double)centre.y - (double)point.y;
        const double squared = east * east + north * north;
        const bool comes_first =
            centre.y < best.position.y || (centre.y == best.position.y && centre.x < best.position.x);
        if (squared < least || (squared == least && comes_first)) {
            least = squared;
            best = (wc3loco_place){.found = true, .position = centre, .ring = search.ring};
        }
    }
    return best;
}
