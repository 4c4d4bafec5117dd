/* The graph under the region labels. It keeps its regions labelled while block components come and go. */
#ifndef WC3LOCO_PATHING_COMPONENTS_H
#define WC3LOCO_PATHING_COMPONENTS_H

#include "base/bitplane.h"
#include "pathing/sides.h"

enum { BLOCK_SIDE = 32, MAX_BLOCK_COMPONENTS = SIDE_COUNT * BLOCK_SIDE / 2, NO_COMPONENT = 0, NO_REGION = 0 };

/* A bit for each cell of a block. */
typedef struct block_bits {
    uint32_t rows[BLOCK_SIDE];
} block_bits;

/* Cells that connect without leaving their block, and have a way out of it. */
typedef struct component {
    uint32_t next; /* In its block, or among the unused components. */
    uint32_t region;
    uint32_t edges[SIDE_COUNT]; /* Its cells along each border. */
    uint32_t block;
    int32_t size;
    uint32_t next_to_paint;
    uint32_t next_to_flood, flood_group, flood_front; /* flood_group is NO_COMPONENT outside a flood. */
    block_bits cells;
} component;

typedef struct region {
    int32_t size; /* In cells. */
    uint32_t next_unused;
} region;

typedef struct component_graph {
    int32_t columns, rows;
    uint32_t *first; /* For each block, inside a border of empty ones. */
    component *components;
    region *regions;
    size_t component_capacity, region_capacity;
    uint32_t components_made, regions_made;
    uint32_t unused_component, unused_region;
} component_graph;

/* After this, one whole block's components can be added. */
wc3loco_status wc3loco__components_reserve(component_graph *graph, const wc3loco_allocator *allocator);

/* Joins the regions that the new component meets. It goes to the front of its block's list. */
void wc3loco__components_add(component_graph *graph, uint32_t block, const block_bits *cells);

/* Splits the region that only this component held together. */
void wc3loco__components_remove(component_graph *graph, uint32_t removed);

/* With the border. */
static inline size_t block_count(const component_graph *graph)
{
    return (size_t)(graph->columns + 2) * (size_t)(graph->rows + 2);
}

static inline uint32_t block_index(const component_graph *graph, int32_t column, int32_t row)
{
    return (uint32_t)((row + 1) * (graph->columns + 2) + column + 1);
}

static inline cell block_corner(cell at)
{
    return (cell){at.x / BLOCK_SIDE * BLOCK_SIDE, at.y / BLOCK_SIDE * BLOCK_SIDE};
}

static inline cell_rect block_cells_from(cell corner)
{
    return (cell_rect){corner, {corner.x + BLOCK_SIDE - 1, corner.y + BLOCK_SIDE - 1}};
}

/* A cell along one side of a block, from the block's corner. */
static inline cell border_cell(int32_t side, int32_t along)
{
    const int32_t across = side & 1 ? BLOCK_SIDE - 1 : 0;
    return side < SIDE_WEST ? (cell){along, across} : (cell){across, along};
}

/* The cell must be on the map. Null if it is in none. */
static inline const component *component_at(const component_graph *graph, cell at)
{
    uint32_t index = graph->first[block_index(graph, at.x / BLOCK_SIDE, at.y / BLOCK_SIDE)];
    for (; index != NO_COMPONENT; index = graph->components[index].next)
        if ((graph->components[index].cells.rows[at.y % BLOCK_SIDE] >> (at.x % BLOCK_SIDE)) & 1)
            return &graph->components[index];
    return NULL;
}

static inline int32_t count_block_cells(const block_bits *cells)
{
    int32_t count = 0;
    for (int32_t y = 0; y < BLOCK_SIDE; y += 2)
        count += count_bits((uint64_t)cells->rows[y] << BLOCK_SIDE | cells->rows[y + 1]);
    return count;
}

#endif
