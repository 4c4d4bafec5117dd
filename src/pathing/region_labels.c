#include "pathing/region_labels.h"

#include "base/memory.h"

void wc3loco__regions_touch(regions *labels, cell_rect changed)
{
    if (!labels->stale || rect_is_empty(changed))
        return;
    /* A cell on a border may be the way out of the block beyond it. */
    const component_graph *graph = &labels->graph;
    changed = rect_intersection(rect_grown(changed, 1),
                                (cell_rect){{0, 0}, {graph->columns * BLOCK_SIDE - 1, graph->rows * BLOCK_SIDE - 1}});
    for (int32_t row = changed.min.y / BLOCK_SIDE; row <= changed.max.y / BLOCK_SIDE; row++) {
        for (int32_t column = changed.min.x / BLOCK_SIDE; column <= changed.max.x / BLOCK_SIDE; column++) {
            const uint32_t block = block_index(graph, column, row);
            if (!labels->is_stale[block])
                labels->stale[labels->stale_count++] = block;
            labels->is_stale[block] = true;
        }
    }
}

void wc3loco__regions_free(regions *labels, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, labels->graph.first);
    wc3loco__release(allocator, labels->graph.components);
    wc3loco__release(allocator, labels->graph.regions);
    wc3loco__release(allocator, labels->stale);
    wc3loco__release(allocator, labels->is_stale);
    *labels = (regions){0};
}

wc3loco_status wc3loco__regions_start(regions *labels, const wc3loco_allocator *allocator, const frame *map)
{
    component_graph *graph = &labels->graph;
    graph->columns = (map->width + BLOCK_SIDE - 1) / BLOCK_SIDE;
    graph->rows = (map->height + BLOCK_SIDE - 1) / BLOCK_SIDE;
    const size_t blocks = block_count(graph);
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
