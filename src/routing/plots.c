#include "routing/plots.h"

#include "base/result.h"

enum { TILE_WORK = 40, OBSTACLE_WORK = 20, PLOT_WORK = 1 };

wc3loco_status wc3loco__plots_begin(plot_map *map, const wc3loco_allocator *allocator, const breach_ground *ground)
{
    const frame *cells = &ground->now->map;
    map->tile_columns = (cells->width + PLOT_TILE_SIDE - 1) / PLOT_TILE_SIDE;
    const int32_t tile_rows = (cells->height + PLOT_TILE_SIDE - 1) / PLOT_TILE_SIDE;
    if (!map->tiles)
        map->tiles = wc3loco__allocate(allocator, (size_t)map->tile_columns * (size_t)tile_rows, sizeof *map->tiles);
    if (!map->tiles)
        return WC3LOCO_OUT_OF_MEMORY;
    map->ground = *ground;
    map->search++;
    map->count = 0;
    map->work = 0;
    return slot_list_reserve(&map->near, allocator, (size_t)ground->all->ids.count + 1);
}

void wc3loco__plots_free(plot_map *map, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, map->tiles);
    wc3loco__release(allocator, map->plots);
    wc3loco__release(allocator, map->near.slots);
}

wc3loco_status wc3loco__plots_reserve(plot_map *map, const wc3loco_allocator *allocator, size_t tiles)
{
    return RESERVE(allocator, map->plots, map->capacity, map->count + tiles * PLOT_TILE_SIDE * PLOT_TILE_SIDE);
}

/* A bit for each column and each row of a tile at which a plot begins. */
typedef struct cuts {
    uint32_t columns, rows;
} cuts;

/* Where one obstacle is in the body's way, in a tile and the cells round it. Cell (x, y) is bit x + 1 of row y + 1. */
typedef struct shadow {
    int32_t first_row, last_row; /* The others are empty, and only those next to these are filled in. */
    uint32_t rows[PLOT_TILE_SIDE + 3];
} shadow;

static void cast_shadow(const breach_ground *ground, uint32_t slot, cell corner, shadow *cast)
{
    const stamp *shape = &ground->all->items[slot].shape;
    const cell_rect centres = centres_touching(shape->cells, ground->now->side);
    cast->first_row = max_i32(centres.min.y - corner.y + 1, 0);
    cast->last_row = min_i32(centres.max.y - corner.y + 1, PLOT_TILE_SIDE + 1);
    cast->rows[max_i32(cast->first_row - 1, 0)] = cast->rows[cast->last_row + 1] = 0;
    uint32_t bits = 0;
    for (int32_t row = cast->first_row; row <= cast->last_row; row++) {
        if (shape->pixels || row == cast->first_row)
            bits = stamp_blocked_row(shape, ground->blocked_by, ground->now->side,
                                     (cell){corner.x - 1, corner.y - 1 + row});
        cast->rows[row] = bits & (uint32_t)low_bits(PLOT_TILE_SIDE + 2);
    }
}

static void cut_round(const shadow *cast, cuts *lines)
{
    for (int32_t row = cast->first_row; row <= cast->last_row; row++) {
        const uint32_t bits = cast->rows[row];
        lines->columns |= bits ^ bits >> 1;
        lines->rows |= (uint32_t)(bits != cast->rows[row + 1]) << row;
    }
    lines->rows |= (uint32_t)(cast->rows[cast->first_row] != 0) << cast->first_row >> 1;
}

void wc3loco__list_breakable(plot_map *map, cell_rect centres)
{
    const breach_ground *ground = &map->ground;
    const cell_rect swept = {body_cells(centres.min, ground->now->side).min,
                             body_cells(centres.max, ground->now->side).max};
    map->near.count = 0;
    rect_scan scan = wc3loco__rects_in(&ground->all->index, &ground->now->map, swept);
    for (uint32_t slot; (slot = wc3loco__next_rect(&scan)) != NO_SLOT;) {
        const obstacle_record *item = &ground->all->items[slot];
        slot_list_add_if(&map->near, slot,
                         item->enabled && item->shape.breakable && rects_overlap(item->shape.cells, swept));
    }
}

static cuts find_cuts(const plot_map *map, cell corner)
{
    cuts lines = {1, 1};
    uint32_t below = 0;
    for (int32_t y = 0; y < PLOT_TILE_SIDE; y++) {
        const uint32_t open =
            (uint32_t)(plane_peek(&map->ground.lasting->rows, corner.x, corner.y + y) & low_bits(PLOT_TILE_SIDE));
        lines.columns |= open ^ open << 1;
        lines.rows |= (uint32_t)(open != below) << y;
        below = open;
    }
    for (uint32_t i = 0; i < map->near.count; i++) {
        shadow cast;
        cast_shadow(&map->ground, map->near.slots[i], corner, &cast);
        cut_round(&cast, &lines);
    }
    const uint32_t inside = (uint32_t)low_bits(PLOT_TILE_SIDE);
    return (cuts){lines.columns & inside, lines.rows & inside};
}

/* The last line before the next cut. */
static int32_t end_of_run(uint32_t starts, int32_t start)
{
    return start + lowest_bit((starts | 1U << PLOT_TILE_SIDE) >> (start + 1));
}

static void make_plots(plot_map *map, plot_tile *tile, cell corner, cuts lines)
{
    const int32_t per_row = count_bits(lines.columns);
    for (int32_t i = 0, column = -1, row = -1; i < PLOT_TILE_SIDE; i++) {
        column += (int32_t)(lines.columns >> i & 1);
        row += (int32_t)(lines.rows >> i & 1);
        tile->columns[i] = (uint8_t)column;
        tile->rows[i] = (uint8_t)(row * per_row);
    }
    tile->first = (uint32_t)map->count;
    for (uint32_t rows = lines.rows; rows; rows &= rows - 1) {
        const int32_t y = lowest_bit(rows);
        const uint64_t open = plane_peek(&map->ground.lasting->rows, corner.x, corner.y + y);
        for (uint32_t columns = lines.columns; columns; columns &= columns - 1) {
            const int32_t x = lowest_bit(columns);
            map->plots[map->count++] = (plot){.west = (int16_t)(corner.x + x),
                                              .south = (int16_t)(corner.y + y),
                                              .east = (int16_t)(corner.x + end_of_run(lines.columns, x)),
                                              .north = (int16_t)(corner.y + end_of_run(lines.rows, y)),
                                              .is_wall = !(open >> x & 1),
                                              .is_settled = !(open >> x & 1),
                                              .estimate = UINT32_MAX};
        }
    }
}

static void charge(plot_map *map, const plot_tile *tile, cuts lines, const shadow *cast, uint32_t toll)
{
    const uint32_t in_shadow = (uint32_t)(low_bits(cast->last_row + 1 - cast->first_row) << cast->first_row >> 1);
    for (uint32_t rows = lines.rows & in_shadow; rows; rows &= rows - 1) {
        const int32_t y = lowest_bit(rows);
        const uint32_t bits = cast->rows[y + 1];
        const uint32_t south = cast->rows[y];
        const uint32_t north = cast->rows[end_of_run(lines.rows, y) + 2];
        for (uint32_t columns = lines.columns & bits >> 1; columns; columns &= columns - 1) {
            const int32_t x = lowest_bit(columns);
            const uint32_t goes_on[SIDE_COUNT] = {[SIDE_SOUTH] = south >> (x + 1),
                                                  [SIDE_NORTH] = north >> (x + 1),
                                                  [SIDE_WEST] = bits >> x,
                                                  [SIDE_EAST] = bits >> (end_of_run(lines.columns, x) + 2)};
            uint32_t *tolls = map->plots[tile->first + tile->rows[y] + tile->columns[x]].tolls;
            for (int32_t side = 0; side < SIDE_COUNT; side++)
                tolls[side] = add_costs(tolls[side], toll & ((goes_on[side] & 1) - 1));
        }
    }
}

void wc3loco__cut_tile(plot_map *map, plot_tile *tile, cell corner)
{
    tile->search = map->search;
    wc3loco__list_breakable(map, (cell_rect){corner, {corner.x + PLOT_TILE_SIDE - 1, corner.y + PLOT_TILE_SIDE - 1}});
    const cuts lines = find_cuts(map, corner);
    make_plots(map, tile, corner, lines);
    for (uint32_t i = 0; i < map->near.count; i++) {
        shadow cast;
        cast_shadow(&map->ground, map->near.slots[i], corner, &cast);
        charge(map, tile, lines, &cast, toll_of(&map->ground.all->items[map->near.slots[i]]));
    }
    map->work += TILE_WORK + (int64_t)map->near.count * OBSTACLE_WORK + (int64_t)(map->count - tile->first) * PLOT_WORK;
}
