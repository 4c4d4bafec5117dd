#include "motion/routes/prices_fields.h"

/* Each goes up the rows and down again. A field that has not settled by then still leads to its beacon. */
enum { SWEEP_ROUNDS = 2 };

enum { EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST };

wc3loco_status wc3loco__price_fields_reserve(price_fields *fields, const wc3loco_allocator *allocator, const frame *map)
{
    if (fields->memory)
        return WC3LOCO_OK;
    const size_t count = (size_t)(min_i32(tiles_across(map->width), DISTRICT_WIDTH + 2 * WINDOW_REACH) + 2) *
                         (size_t)(min_i32(tiles_across(map->height), DISTRICT_HEIGHT + 2 * WINDOW_REACH) + 2);
    fields->memory =
        wc3loco__allocate(allocator, count + 1, sizeof *fields->costs + sizeof *fields->visits + sizeof *fields->tiles);
    if (!fields->memory)
        return WC3LOCO_OUT_OF_MEMORY;
    fields->costs = (void *)(fields->memory + -(uintptr_t)fields->memory % sizeof *fields->costs);
    fields->visits = (void *)(fields->costs + count);
    fields->tiles = (void *)(fields->visits + count);
    return WC3LOCO_OK;
}

void wc3loco__price_fields_free(price_fields *fields, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, fields->memory);
}

static void lay_window(price_fields *fields, const priced_ground *ground, cell_rect window)
{
    fields->window = window;
    fields->stride = rect_width(window) + 2;
    i16x8 *const costs = fields->costs;
    const int32_t count = fields->stride * (rect_height(window) + 2);
    memset(fields->visits, 0, (size_t)count * sizeof *fields->visits);
    fields->searches = 0;
    for (int32_t i = 0; i < count; i++)
        costs[i] = every_i16(NO_WAY);
    for (cell at = window.min; at.y <= window.max.y; at.y++) {
        at.x = window.min.x;
        for (window_tile *laid = &fields->tiles[window_index(fields, at)]; at.x <= window.max.x; at.x++, laid++) {
            const uint8_t links = tile_at(ground->graph, at)->links;
            const int32_t straight = straight_cost(ground, at);
            *laid = (window_tile){(int16_t)straight, (int16_t)diagonal_cost(straight), links};
        }
    }
}

/* The roomiest tile of a ward, and of those the nearest to its middle. */
static void light_beacon(price_fields *fields, const tile_graph *graph, cell corner)
{
    cell beacon = corner;
    int32_t most = 0;
    for (int32_t i = 0; i < WARD_SIDE * WARD_SIDE; i++) {
        const cell within = {i % WARD_SIDE, i / WARD_SIDE};
        const cell at = {corner.x + within.x, corner.y + within.y};
        if (!rect_contains(fields->window, at) || !tile_at(graph, at)->links)
            continue;
        const int32_t merit = (tile_at(graph, at)->room + 1) * 4 * WARD_SIDE - abs_i32(2 * within.x + 1 - WARD_SIDE) -
                              abs_i32(2 * within.y + 1 - WARD_SIDE);
        beacon = merit > most ? at : beacon;
        most = max_i32(merit, most);
    }
    if (most > 0)
        fields->costs[window_index(fields, beacon)][ward_of(beacon)] = 0;
}

static inline i16x8 if_linked(i16x8 costs, uint8_t links, int32_t octant)
{
    static const i16x8 FLOORS[] = {{NO_WAY, NO_WAY, NO_WAY, NO_WAY, NO_WAY, NO_WAY, NO_WAY, NO_WAY}, {0}};
    return max_i16x8(costs, FLOORS[links >> octant & 1]);
}

/* Relaxes a row from the one before it, and then along itself both ways. */
static inline void sweep_row(i16x8 *row, const i16x8 *before, const window_tile *tiles, int32_t width, bool from_south)
{
    i16x8 last = every_i16(NO_WAY);
    for (int32_t x = 0; x < width; x++) {
        const window_tile own = tiles[x];
        i16x8 across = before[x];
        i16x8 west = before[x - 1];
        i16x8 east = before[x + 1];
        if (own.links != ALL_LINKS) {
            last = if_linked(last, own.links, WEST);
            across = if_linked(across, own.links, from_south ? SOUTH : NORTH);
            west = if_linked(west, own.links, from_south ? SOUTH_WEST : NORTH_WEST);
            east = if_linked(east, own.links, from_south ? SOUTH_EAST : NORTH_EAST);
        }
        const i16x8 slanting = min_i16x8(row[x], add_capped_i16x8(min_i16x8(west, east), every_i16(own.diagonal)));
        row[x] = last = min_i16x8(slanting, add_capped_i16x8(min_i16x8(across, last), every_i16(own.straight)));
    }
    for (int32_t x = width - 2; x >= 0; x--) {
        const int16_t step = tiles[x].links >> EAST & 1 ? tiles[x].straight : NO_WAY;
        row[x] = last = min_i16x8(row[x], add_capped_i16x8(last, every_i16(step)));
    }
}

static inline void sweep_rows(price_fields *fields, int32_t first_row, bool from_south)
{
    const int32_t onward = from_south ? 1 : -1;
    const cell_rect window = fields->window;
    for (cell at = {window.min.x, first_row}; rect_contains(window, at); at.y += onward) {
        const int32_t index = window_index(fields, at);
        sweep_row(&fields->costs[index], &fields->costs[index - onward * fields->stride], &fields->tiles[index],
                  rect_width(window), from_south);
    }
}

void wc3loco__sweep_price_fields(price_fields *fields, const priced_ground *ground, cell_rect district,
                                 cell_rect window)
{
    lay_window(fields, ground, window);
    for (int32_t y = district.min.y; y <= district.max.y; y += WARD_SIDE)
        for (int32_t x = district.min.x; x <= district.max.x; x += WARD_SIDE)
            light_beacon(fields, ground->graph, (cell){x, y});
    for (int32_t round = 0; round < SWEEP_ROUNDS; round++) {
        sweep_rows(fields, round == 0 ? district.min.y : window.min.y, true);
        sweep_rows(fields, window.max.y, false);
    }
}

bool wc3loco__descend_price_field(const price_fields *fields, int32_t ward, cell *at)
{
    const window_tile own = fields->tiles[window_index(fields, *at)];
    int32_t least = INT32_MAX;
    UNROLLED
    for (int32_t octant = 0; octant < 8; octant++) {
        const int32_t cost =
            cost_to_beacon(fields, cell_beside(*at, octant), ward) + (octant % 2 ? own.diagonal : own.straight);
        least = min_i32(least, own.links >> octant & 1 ? cost * 8 + octant : INT32_MAX);
    }
    if (least / 8 >= NO_WAY || least / 8 > cost_to_beacon(fields, *at, ward))
        return false;
    *at = cell_beside(*at, least % 8);
    return true;
}
