#include "pathing/regions_copy.h"

#include "base/memory.h"
#include "base/result.h"

static uint32_t count_in_use(const component_graph *graph)
{
    uint32_t count = graph->components_made;
    for (uint32_t index = graph->unused_component; index != NO_COMPONENT; index = graph->components[index].next)
        count--;
    return count;
}

/* The components are numbered anew, and the regions are not. */
static wc3loco_status copy_graph(component_graph *graph, const wc3loco_allocator *allocator,
                                 const component_graph *source)
{
    *graph = (component_graph){.columns = source->columns,
                               .rows = source->rows,
                               .first = wc3loco__allocate(allocator, block_count(source), sizeof *graph->first),
                               .components_made = count_in_use(source),
                               .regions_made = source->regions_made,
                               .unused_region = source->unused_region};
    if (!graph->first)
        return WC3LOCO_OUT_OF_MEMORY;
    if (!source->regions)
        return WC3LOCO_OK;
    TRY(wc3loco__components_reserve(graph, allocator));
    TRY(RESERVE(allocator, graph->regions, graph->region_capacity, (size_t)source->regions_made + 1));
    memcpy(graph->regions, source->regions, ((size_t)source->regions_made + 1) * sizeof *graph->regions);
    uint32_t copied = NO_COMPONENT;
    for (size_t block = 0; block < block_count(source); block++) {
        uint32_t *link = &graph->first[block];
        for (uint32_t index = source->first[block]; index != NO_COMPONENT; index = source->components[index].next) {
            *link = ++copied;
            graph->components[copied] = source->components[index];
            link = &graph->components[copied].next;
        }
    }
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__regions_copy(regions *labels, const wc3loco_allocator *allocator, const regions *source)
{
    if (!source->stale)
        return WC3LOCO_OK;
    const size_t blocks = block_count(&source->graph);
    labels->stale = wc3loco__duplicate(allocator, source->stale, blocks, sizeof *source->stale);
    labels->is_stale = wc3loco__duplicate(allocator, source->is_stale, blocks, sizeof *source->is_stale);
    labels->stale_count = source->stale_count;
    return labels->stale && labels->is_stale ? copy_graph(&labels->graph, allocator, &source->graph)
                                             : WC3LOCO_OUT_OF_MEMORY;
}
