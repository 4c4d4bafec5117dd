#include "pathing/regions.h"

#include "base/result.h"

/* An islet's label is this bit and the number of its first cell. */
enum { ISLET = 1 << 30 };

/* The whole runs of `open` that hold a seed. */
static uint32_t fill_runs(uint32_t seeds, uint32_t open)
{
    if (seeds == open)
        return open;
    seeds |= ((open + seeds) ^ open) & open;
    for (int32_t shift = 1; shift < BLOCK_SIDE; shift *= 2) {
        seeds |= open & seeds >> shift;
        open &= open >> shift;
    }
    return seeds;
}

/* Moves the cells that connect to one of them out of `rest`. */
static block_bits take_component(block_bits *rest, cell first)
{
    block_bits taken = {0};
    uint32_t seeds[BLOCK_SIDE + 2] = {0}; /* Row y is at y + 1. */
    seeds[first.y + 1] = UINT32_C(1) << first.x;
    for (uint32_t seeded_rows = UINT32_C(1) << first.y; seeded_rows;) {
        const int32_t y = lowest_bit(seeded_rows);
        const uint32_t runs = fill_runs(seeds[y + 1] & rest->rows[y], rest->rows[y]);
        seeded_rows &= seeded_rows - 1;
        taken.rows[y] |= runs;
        rest->rows[y] ^= runs;
        seeds[y] |= runs;
        seeds[y + 2] |= runs;
        if (y > 0 && (rest->rows[y - 1] & runs))
            seeded_rows |= UINT32_C(1) << (y - 1);
        if (y < BLOCK_SIDE - 1 && (rest->rows[y + 1] & runs))
            seeded_rows |= UINT32_C(1) << (y + 1);
    }
    return taken;
}

static uint32_t read_line(const bitplane *plane, int32_t x, int32_t y)
{
    return (uint32_t)(*plane_word(plane, x, y) >> plane_shift(x));
}

static block_bits read_block(const fit_plane *fit, cell corner)
{
    block_bits cells;
    for (int32_t y = 0; y < BLOCK_SIDE; y++)
        cells.rows[y] = read_line(&fit->rows, corner.x, corner.y + y);
    return cells;
}

/* A bit for each cell along a side of a block from which a step leads out. */
static uint32_t ways_out(const fit_plane *fit, cell corner, int32_t side)
{
    const bool across_rows = side < SIDE_WEST;
    const bitplane *plane = across_rows ? &fit->rows : &fit->columns;
    const int32_t along = across_rows ? corner.x : corner.y;
    const int32_t border = (across_rows ? corner.y : corner.x) + (side & 1 ? BLOCK_SIDE : 0);
    return read_line(plane, along, border - 1) & read_line(plane, along, border);
}

/* The new components go in before the old ones come out, so a region that stays whole is never seen to split. */
static void recut_block(fit_plane *fit, uint32_t block)
{
    component_graph *graph = &fit->labels.graph;
    const cell corner = {((int32_t)block % (graph->columns + 2) - 1) * BLOCK_SIDE,
                         ((int32_t)block / (graph->columns + 2) - 1) * BLOCK_SIDE};
    block_bits rest = read_block(fit, corner);
    uint32_t old = graph->first[block];
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const uint32_t exits = ways_out(fit, corner, side);
        for (uint32_t firsts = exits & ~(exits << 1); firsts; firsts &= firsts - 1) {
            const cell seed = border_cell(side, lowest_bit(firsts));
            if (!(rest.rows[seed.y] >> seed.x & 1))
                continue;
            const block_bits cells = take_component(&rest, seed);
            wc3loco__components_add(graph, block, &cells);
        }
    }
    while (old != NO_COMPONENT) {
        const uint32_t next = graph->components[old].next;
        wc3loco__components_remove(graph, old);
        old = next;
    }
}

wc3loco_status wc3loco__prepare_regions(fit_plane *fit, const wc3loco_allocator *allocator)
{
    regions *labels = &fit->labels;
    if (!labels->stale)
        TRY(wc3loco__regions_start(labels, allocator, &fit->map));
    while (labels->stale_count > 0) {
        TRY(wc3loco__components_reserve(&labels->graph, allocator));
        const uint32_t block = labels->stale[--labels->stale_count];
        labels->is_stale[block] = false;
        recut_block(fit, block);
    }
    return WC3LOCO_OK;
}

static block_bits flood_islet(const fit_plane *fit, cell at)
{
    block_bits rest = read_block(fit, block_corner(at));
    return take_component(&rest, (cell){at.x % BLOCK_SIDE, at.y % BLOCK_SIDE});
}

static uint32_t islet_label(const fit_plane *fit, cell at)
{
    const block_bits cells = flood_islet(fit, at);
    const cell corner = block_corner(at);
    int32_t y = 0;
    while (y < at.y - corner.y && !cells.rows[y])
        y++;
    return (uint32_t)(ISLET | (corner.y + y) * WC3LOCO_MAX_MAP_SIDE | (corner.x + lowest_bit(cells.rows[y])));
}

static cell islet_cell(uint32_t label)
{
    const int32_t number = (int32_t)(label ^ ISLET);
    return (cell){number % WC3LOCO_MAX_MAP_SIDE, number / WC3LOCO_MAX_MAP_SIDE};
}

uint32_t wc3loco__region_at(const fit_plane *fit, cell at)
{
    if (!frame_contains(&fit->map, at))
        return NO_REGION;
    const component *found = component_at(&fit->labels.graph, at);
    if (found)
        return found->region;
    return fit_has(fit, at) ? islet_label(fit, at) : NO_REGION;
}

bool wc3loco__region_cells(const fit_plane *fit, uint32_t label, cell corner, block_bits *cells)
{
    if (label & ISLET) {
        const bool inside = cell_equal(block_corner(islet_cell(label)), corner);
        if (inside)
            *cells = flood_islet(fit, islet_cell(label));
        return inside;
    }
    const component_graph *graph = &fit->labels.graph;
    bool any = false;
    uint32_t index = graph->first[block_index(graph, corner.x / BLOCK_SIDE, corner.y / BLOCK_SIDE)];
    for (; index != NO_COMPONENT; index = graph->components[index].next) {
        if (graph->components[index].region != label)
            continue;
        if (!any)
            *cells = (block_bits){0};
        for (int32_t y = 0; y < BLOCK_SIDE; y++)
            cells->rows[y] |= graph->components[index].cells.rows[y];
        any = true;
    }
    return any;
}

static bool block_touches(const block_bits *cells, cell corner, cell_rect area)
{
    const cell_rect part = rect_intersection(area, block_cells_from(corner));
    uint32_t any = 0;
    for (int32_t y = part.min.y; y <= part.max.y; y++)
        any |= cells->rows[y - corner.y];
    return (any >> (part.min.x - corner.x) & low_bits(rect_width(part))) != 0;
}

bool wc3loco__region_touches(const fit_plane *fit, uint32_t label, cell_rect area)
{
    area = rect_intersection(area, wc3loco__region_bounds(fit, label));
    if (rect_is_empty(area))
        return false;
    const cell first = block_corner(area.min);
    for (cell corner = first; corner.y <= area.max.y; corner.y += BLOCK_SIDE) {
        for (corner.x = first.x; corner.x <= area.max.x; corner.x += BLOCK_SIDE) {
            block_bits cells;
            if (wc3loco__region_cells(fit, label, corner, &cells) && block_touches(&cells, corner, area))
                return true;
        }
    }
    return false;
}

cell_rect wc3loco__region_bounds(const fit_plane *fit, uint32_t label)
{
    const cell_rect map = frame_cells(&fit->map);
    return label & ISLET ? rect_intersection(map, block_cells_from(block_corner(islet_cell(label)))) : map;
}

bool wc3loco__connected(const fit_plane *fit, cell a, cell b)
{
    const uint32_t label = wc3loco__region_at(fit, a);
    return label != NO_REGION && label == wc3loco__region_at(fit, b);
}

int32_t wc3loco__region_size(const fit_plane *fit, cell at)
{
    if (!fit_has(fit, at))
        return 0;
    const component *found = component_at(&fit->labels.graph, at);
    if (found)
        return fit->labels.graph.regions[found->region].size;
    const block_bits cells = flood_islet(fit, at);
    return count_block_cells(&cells);
}
