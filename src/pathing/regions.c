#include "pathing/regions.h"

#include "base/memory.h"
#include "base/result.h"
#include "pathing/fit_plane.h"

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

/* Moves the cells that connect to the first one of a row out of `rest`. */
static block_bits take_piece(block_bits *rest, int32_t first_row)
{
    block_bits taken = {0};
    uint32_t seeds[BLOCK_SIDE + 2] = {0}; /* Row y is at y + 1. */
    seeds[first_row + 1] = rest->rows[first_row] & (0U - rest->rows[first_row]);
    for (uint32_t seeded_rows = UINT32_C(1) << first_row; seeded_rows;) {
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

/* The new pieces go in before the old ones come out, so a region that stays whole is never seen to split. */
static void recut_block(piece_graph *graph, const bitplane *fitting, uint32_t block)
{
    const int32_t west = ((int32_t)block % (graph->columns + 2) - 1) * BLOCK_SIDE;
    const int32_t south = ((int32_t)block / (graph->columns + 2) - 1) * BLOCK_SIDE;
    block_bits rest;
    for (int32_t y = 0; y < BLOCK_SIDE; y++)
        rest.rows[y] = (uint32_t)(*plane_word(fitting, west, south + y) >> plane_shift(west));
    uint32_t old = graph->first[block];
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        while (rest.rows[y]) {
            const block_bits cells = take_piece(&rest, y);
            wc3loco__pieces_add(graph, block, &cells);
        }
    }
    while (old != NO_PIECE) {
        const uint32_t next = graph->pieces[old].next;
        wc3loco__pieces_remove(graph, old);
        old = next;
    }
}

void wc3loco__regions_touch(regions *labels, cell_rect changed)
{
    if (!labels->stale || rect_is_empty(changed))
        return;
    for (int32_t row = changed.min.y / BLOCK_SIDE; row <= changed.max.y / BLOCK_SIDE; row++) {
        for (int32_t column = changed.min.x / BLOCK_SIDE; column <= changed.max.x / BLOCK_SIDE; column++) {
            const uint32_t block = block_index(&labels->graph, column, row);
            if (!labels->is_stale[block])
                labels->stale[labels->stale_count++] = block;
            labels->is_stale[block] = true;
        }
    }
}

void wc3loco__regions_free(regions *labels, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, labels->graph.first);
    wc3loco__release(allocator, labels->graph.pieces);
    wc3loco__release(allocator, labels->graph.regions);
    wc3loco__release(allocator, labels->stale);
    wc3loco__release(allocator, labels->is_stale);
    *labels = (regions){0};
}

static wc3loco_status start_labels(regions *labels, const wc3loco_allocator *allocator, const frame *map)
{
    piece_graph *graph = &labels->graph;
    graph->columns = (map->width + BLOCK_SIDE - 1) / BLOCK_SIDE;
    graph->rows = (map->height + BLOCK_SIDE - 1) / BLOCK_SIDE;
    const size_t blocks = (size_t)(graph->columns + 2) * (size_t)(graph->rows + 2);
    graph->first = wc3loco__allocate(allocator, blocks, sizeof *graph->first);
    labels->stale = wc3loco__allocate(allocator, blocks, sizeof *labels->stale);
    labels->is_stale = wc3loco__allocate(allocator, blocks, sizeof *labels->is_stale);
    if (!graph->first || !labels->stale || !labels->is_stale) {
        wc3loco__regions_free(labels, allocator);
        return WC3LOCO_OUT_OF_MEMORY;
    }
    wc3loco__regions_touch(labels, frame_cells(map));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__prepare_regions(fit_plane *fit, const wc3loco_allocator *allocator)
{
    regions *labels = &fit->labels;
    if (!labels->stale)
        TRY(start_labels(labels, allocator, &fit->map));
    while (labels->stale_count > 0) {
        TRY(wc3loco__pieces_reserve(&labels->graph, allocator));
        const uint32_t block = labels->stale[--labels->stale_count];
        labels->is_stale[block] = false;
        recut_block(&labels->graph, &fit->rows, block);
    }
    return WC3LOCO_OK;
}

static uint32_t region_of(const fit_plane *fit, cell at)
{
    return frame_contains(&fit->map, at) ? region_at(&fit->labels.graph, at) : NO_REGION;
}

bool wc3loco__connected(const fit_plane *fit, cell a, cell b)
{
    const uint32_t label = region_of(fit, a);
    return label != NO_REGION && label == region_of(fit, b);
}

int32_t wc3loco__region_size(const fit_plane *fit, cell at)
{
    return fit->labels.graph.regions[region_of(fit, at)].size;
}
