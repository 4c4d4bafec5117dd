#include "pathing/components.h"

#include "base/memory.h"
#include "base/result.h"

enum { SPARE_COMPONENTS = 256 };

/* A border has room for half as many components as cells, and twice that while its block is being recut. */
typedef struct component_list {
    uint32_t items[SIDE_COUNT * BLOCK_SIDE];
    int32_t count;
} component_list;

static void list_neighbours(const component_graph *graph, uint32_t of, component_list *list)
{
    const component *centre = &graph->components[of];
    list->count = 0;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        if (!centre->edges[side])
            continue;
        uint32_t other = graph->first[index_across(centre->block, side, graph->columns + 2)];
        for (; other != NO_COMPONENT; other = graph->components[other].next)
            if (graph->components[other].edges[opposite_side(side)] & centre->edges[side])
                list->items[list->count++] = other;
    }
}

static uint32_t new_region(component_graph *graph)
{
    const uint32_t made = graph->unused_region;
    if (made == NO_REGION)
        return ++graph->regions_made;
    graph->unused_region = graph->regions[made].next_unused;
    return made;
}

static void leave_region(component_graph *graph, const component *leaving)
{
    region *left = &graph->regions[leaving->region];
    left->size -= leaving->size;
    if (left->size == 0) {
        left->next_unused = graph->unused_region;
        graph->unused_region = leaving->region;
    }
}

static void enter_region(component_graph *graph, component *entering, uint32_t label)
{
    entering->region = label;
    graph->regions[label].size += entering->size;
}

static void paint_one(component_graph *graph, uint32_t index, uint32_t label, uint32_t *stack)
{
    component *painted = &graph->components[index];
    if (painted->region == label)
        return;
    leave_region(graph, painted);
    enter_region(graph, painted, label);
    painted->next_to_paint = *stack;
    *stack = index;
}

/* Gives a label to a component and to all that it reaches through components that lack it. */
static void paint(component_graph *graph, uint32_t start, uint32_t label)
{
    uint32_t stack = NO_COMPONENT;
    paint_one(graph, start, label, &stack);
    while (stack != NO_COMPONENT) {
        component_list neighbours;
        list_neighbours(graph, stack, &neighbours);
        stack = graph->components[stack].next_to_paint;
        for (int32_t i = 0; i < neighbours.count; i++)
            paint_one(graph, neighbours.items[i], label, &stack);
    }
}

wc3loco_status wc3loco__components_reserve(component_graph *graph, const wc3loco_allocator *allocator)
{
    /* More than is needed, so that ordinary churn does not come back for more. */
    const size_t needed = (size_t)graph->components_made + MAX_BLOCK_COMPONENTS + 1;
    if (needed <= graph->component_capacity && needed <= graph->region_capacity)
        return WC3LOCO_OK;
    TRY(RESERVE(allocator, graph->components, graph->component_capacity, needed + SPARE_COMPONENTS));
    return RESERVE(allocator, graph->regions, graph->region_capacity, graph->component_capacity);
}

static uint32_t new_component(component_graph *graph, uint32_t block, const block_bits *cells)
{
    uint32_t index = graph->unused_component;
    if (index == NO_COMPONENT)
        index = ++graph->components_made;
    else
        graph->unused_component = graph->components[index].next;
    component *made = &graph->components[index];
    *made = (component){.next = graph->first[block],
                        .edges = {[SIDE_SOUTH] = cells->rows[0], [SIDE_NORTH] = cells->rows[BLOCK_SIDE - 1]},
                        .block = block,
                        .size = count_block_cells(cells),
                        .cells = *cells};
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        made->edges[SIDE_WEST] |= (cells->rows[y] & 1) << y;
        made->edges[SIDE_EAST] |= cells->rows[y] >> (BLOCK_SIDE - 1) << y;
    }
    graph->first[block] = index;
    return index;
}

void wc3loco__components_add(component_graph *graph, uint32_t block, const block_bits *cells)
{
    const uint32_t added = new_component(graph, block, cells);
    component_list neighbours;
    list_neighbours(graph, added, &neighbours);
    uint32_t largest = NO_REGION;
    for (int32_t i = 0; i < neighbours.count; i++) {
        const uint32_t label = graph->components[neighbours.items[i]].region;
        if (graph->regions[label].size > graph->regions[largest].size)
            largest = label;
    }
    enter_region(graph, &graph->components[added], largest == NO_REGION ? new_region(graph) : largest);
    for (int32_t i = 0; i < neighbours.count; i++)
        paint(graph, neighbours.items[i], largest);
}

/* Floods that spread from several components in step. Those that meet become one group, whose first component counts
 * the group's front: the components that it has still to spread from. */
typedef struct flood {
    component *components;
    uint32_t first, last;
    int32_t spreading; /* Groups that have a front. */
} flood;

static uint32_t group_of(const flood *floods, uint32_t index)
{
    while (floods->components[index].flood_group != index)
        index = floods->components[index].flood_group;
    return index;
}

static void flood_into(flood *floods, uint32_t index, uint32_t group)
{
    component *reached = &floods->components[index];
    if (reached->flood_group == NO_COMPONENT) {
        reached->flood_group = group;
        reached->next_to_flood = NO_COMPONENT;
        *(floods->first == NO_COMPONENT ? &floods->first : &floods->components[floods->last].next_to_flood) = index;
        floods->last = index;
        floods->components[group].flood_front++;
        return;
    }
    const uint32_t met = group_of(floods, index);
    if (met != group) {
        floods->components[met].flood_group = group;
        floods->components[group].flood_front += floods->components[met].flood_front;
        floods->spreading--;
    }
}

/* A flood that runs dry has found a region of its own. The last one keeps the old label and need not finish, so the
 * largest part is never walked. */
static void split_between(component_graph *graph, const component_list *starts)
{
    flood floods = {.components = graph->components, .spreading = starts->count};
    for (int32_t i = 0; i < starts->count; i++)
        flood_into(&floods, starts->items[i], starts->items[i]);
    for (uint32_t at = floods.first; floods.spreading > 1; at = graph->components[at].next_to_flood) {
        const uint32_t group = group_of(&floods, at);
        component_list neighbours;
        list_neighbours(graph, at, &neighbours);
        for (int32_t i = 0; i < neighbours.count; i++)
            flood_into(&floods, neighbours.items[i], group);
        if (--graph->components[group].flood_front == 0 && floods.spreading > 1) {
            paint(graph, group, new_region(graph));
            floods.spreading--;
        }
    }
    for (uint32_t at = floods.first; at != NO_COMPONENT; at = graph->components[at].next_to_flood) {
        graph->components[at].flood_group = NO_COMPONENT;
        graph->components[at].flood_front = 0;
    }
}

void wc3loco__components_remove(component_graph *graph, uint32_t removed)
{
    component *gone = &graph->components[removed];
    component_list neighbours;
    list_neighbours(graph, removed, &neighbours);
    uint32_t *link = &graph->first[gone->block];
    while (*link != removed)
        link = &graph->components[*link].next;
    *link = gone->next;
    gone->next = graph->unused_component;
    graph->unused_component = removed;
    leave_region(graph, gone);
    split_between(graph, &neighbours);
}
