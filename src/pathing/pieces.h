/* The graph under the region labels. It keeps its components labelled while pieces come and go. */
#ifndef WC3LOCO_PATHING_PIECES_H
#define WC3LOCO_PATHING_PIECES_H

#include "base/bitplane.h"
#include "pathing/sides.h"

enum { BLOCK_SIDE = 32, MAX_BLOCK_PIECES = BLOCK_SIDE * BLOCK_SIDE / 2, NO_PIECE = 0, NO_REGION = 0 };

/* A bit for each cell of a block. */
typedef struct block_bits {
    uint32_t rows[BLOCK_SIDE];
} block_bits;

/* Cells that connect without leaving their block. */
typedef struct piece {
    uint32_t next; /* In its block, or among the unused pieces. */
    uint32_t region;
    uint32_t edges[SIDE_COUNT]; /* Its cells along each border. */
    uint32_t block;
    int32_t size;
    uint32_t next_to_paint;
    uint32_t next_to_flood, flood_group, flood_front; /* flood_group is NO_PIECE outside a flood. */
    block_bits cells;
} piece;

typedef struct region {
    int32_t size; /* In cells. */
    uint32_t next_unused;
} region;

typedef struct piece_graph {
    int32_t columns, rows;
    uint32_t *first; /* For each block, inside a border of empty ones. */
    piece *pieces;
    region *regions;
    size_t piece_capacity, region_capacity;
    uint32_t pieces_made, regions_made;
    uint32_t unused_piece, unused_region;
} piece_graph;

/* After this, one whole block's pieces can be added. */
wc3loco_status wc3loco__pieces_reserve(piece_graph *graph, const wc3loco_allocator *allocator);

/* Joins the regions that the new piece meets. It goes to the front of its block's list. */
void wc3loco__pieces_add(piece_graph *graph, uint32_t block, const block_bits *cells);

/* Splits the region that only this piece held together. */
void wc3loco__pieces_remove(piece_graph *graph, uint32_t removed);

static inline uint32_t block_index(const piece_graph *graph, int32_t column, int32_t row)
{
    return (uint32_t)((row + 1) * (graph->columns + 2) + column + 1);
}

/* The cell must be on the map. */
static inline uint32_t region_at(const piece_graph *graph, cell at)
{
    uint32_t index = graph->first[block_index(graph, at.x / BLOCK_SIDE, at.y / BLOCK_SIDE)];
    for (; index != NO_PIECE; index = graph->pieces[index].next)
        if ((graph->pieces[index].cells.rows[at.y % BLOCK_SIDE] >> (at.x % BLOCK_SIDE)) & 1)
            return graph->pieces[index].region;
    return NO_REGION;
}

#endif
