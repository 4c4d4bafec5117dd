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
        wc3loco__allocate(allocator, count + 1, sizeof *fields->costs + sizeof *fields->visits + sizeof *fields->steps);
    if (!fields->memory)
        return WC3LOCO_OUT_OF_MEMORY;
    fields->costs = (void *)(fields->memory + -(uintptr_t)fields->memory % sizeof *fields->costs);
    fields->steps = fields->costs + count;
    fields->visits = (void *)(fields->steps + count);
    return WC3LOCO_OK;
}

void wc3loco__price_fields_free(price_fields *fields, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, fields->memory);
}

static inline i16x8 step_costs(toll own, uint8_t links)
{
    enum { PRICE_A_STEP = PRICE_PER_COST / TILE_SIDE };
    static const i16x8 X = {1, 1, 0, -1, -1, -1, 0, 1};
    static const i16x8 Y = {0, 1, 1, 1, 0, -1, -1, -1};
    static const i16x8 BITS = {1, 2, 4, 8, 16, 32, 64, 128};
    const int16_t straight = (int16_t)((PLAIN_PRICE + own.mean) / PRICE_A_STEP);
    const int16_t diagonal = (int16_t)diagonal_cost(straight);
    const i16x8 plain = {straight, diagonal, straight, diagonal, straight, diagonal, straight, diagonal};
    const i16x8 costs = plain - X * every_i16((int16_t)(own.flow_x / PRICE_A_STEP)) -
                        Y * every_i16((int16_t)(own.flow_y / PRICE_A_STEP));
    return max_i16x8(costs, (((BITS & every_i16(links)) == 0) & (NO_WAY - 1)) + 1);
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
        costs[i] = fields->steps[i] = every_i16(NO_WAY);
    for (cell at = window.min; at.y <= window.max.y; at.y++) {
        at.x = window.min.x;
        for (i16x8 *laid = &fields->steps[window_index(fields, at)]; at.x <= window.max.x; at.x++, laid++)
            *laid = step_costs(toll_at(ground, at), tile_at(ground->graph, at)->links);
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

static inline i16x8 by_way_of(i16x8 costs, i16x8 steps, int32_t octant)
{
    return add_capped_i16x8(costs, every_i16(steps[octant]));
}

/* Relaxes a row from the one before it, and then along itself both ways. */
static inline void sweep_row(i16x8 *row, const i16x8 *before, const i16x8 *steps, int32_t width, bool from_south)
{
    i16x8 last = every_i16(NO_WAY);
    for (int32_t x = 0; x < width; x++) {
        const i16x8 across = by_way_of(before[x], steps[x], from_south ? SOUTH : NORTH);
        const i16x8 west = by_way_of(before[x - 1], steps[x], from_south ? SOUTH_WEST : NORTH_WEST);
        const i16x8 east = by_way_of(before[x + 1], steps[x], from_south ? SOUTH_EAST : NORTH_EAST);
        const i16x8 least = min_i16x8(min_i16x8(row[x], across), min_i16x8(west, east));
        row[x] = last = min_i16x8(least, by_way_of(last, steps[x], WEST));
    }
    for (int32_t x = width - 2; x >= 0; x--)
        row[x] = last = min_i16x8(row[x], by_way_of(last, steps[x], EAST));
}

static inline void sweep_rows(price_fields *fields, int32_t first_row, bool from_south)
{
    const int32_t onward = from_south ? 1 : -1;
    const cell_rect window = fields->window;
    for (cell at = {window.min.x, first_row}; rect_contains(window, at); at.y += onward) {
        const int32_t index = window_index(fields, at);
        sweep_row(&fields->costs[index], &fields->costs[index - onward * fields->stride], &fields->steps[index],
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
    const i16x8 steps = fields->steps[window_index(fields, *at)];
    int32_t least = INT32_MAX;
    UNROLLED
    for (int32_t octant = 0; octant < 8; octant++)
        least = min_i32(least, (cost_to_beacon(fields, cell_beside(*at, octant), ward) + steps[octant]) * 8 + octant);
    if (least / 8 >= NO_WAY || least / 8 > cost_to_beacon(fields, *at, ward))
        return false;
    *at = cell_beside(*at, least % 8);
    return true;
}
