#include "pathing/pieces.h"

#include "base/memory.h"
#include "base/result.h"

/* A border has room for half as many pieces as cells, and twice that while its block is being recut. */
typedef struct piece_list {
    uint32_t items[SIDE_COUNT * BLOCK_SIDE];
    int32_t count;
} piece_list;

static void list_neighbours(const piece_graph *graph, uint32_t of, piece_list *list)
{
    const piece *centre = &graph->pieces[of];
    list->count = 0;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        if (!centre->edges[side])
            continue;
        uint32_t other = graph->first[index_across(centre->block, side, graph->columns + 2)];
        for (; other != NO_PIECE; other = graph->pieces[other].next)
            if (graph->pieces[other].edges[opposite_side(side)] & centre->edges[side])
                list->items[list->count++] = other;
    }
}

static uint32_t new_region(piece_graph *graph)
{
    const uint32_t made = graph->unused_region;
    if (made == NO_REGION)
        return ++graph->regions_made;
    graph->unused_region = graph->regions[made].next_unused;
    return made;
}

static void leave_region(piece_graph *graph, const piece *leaving)
{
    region *left = &graph->regions[leaving->region];
    left->size -= leaving->size;
    if (left->size == 0) {
        left->next_unused = graph->unused_region;
        graph->unused_region = leaving->region;
    }
}

static void enter_region(piece_graph *graph, piece *entering, uint32_t label)
{
    entering->region = label;
    graph->regions[label].size += entering->size;
}

static void paint_one(piece_graph *graph, uint32_t index, uint32_t label, uint32_t *stack)
{
    piece *painted = &graph->pieces[index];
    if (painted->region == label)
        return;
    leave_region(graph, painted);
    enter_region(graph, painted, label);
    painted->next_to_paint = *stack;
    *stack = index;
}

/* Gives a label to a piece and to all that it reaches through pieces that lack it. */
static void paint(piece_graph *graph, uint32_t start, uint32_t label)
{
    uint32_t stack = NO_PIECE;
    paint_one(graph, start, label, &stack);
    while (stack != NO_PIECE) {
        piece_list neighbours;
        list_neighbours(graph, stack, &neighbours);
        stack = graph->pieces[stack].next_to_paint;
        for (int32_t i = 0; i < neighbours.count; i++)
            paint_one(graph, neighbours.items[i], label, &stack);
    }
}

wc3loco_status wc3loco__pieces_reserve(piece_graph *graph, const wc3loco_allocator *allocator)
{
    /* Twice the room needed, so that ordinary churn does not come back for more. */
    const size_t needed = (size_t)graph->pieces_made + MAX_BLOCK_PIECES + 1;
    if (needed <= graph->piece_capacity && needed <= graph->region_capacity)
        return WC3LOCO_OK;
    TRY(RESERVE(allocator, graph->pieces, graph->piece_capacity, needed + MAX_BLOCK_PIECES));
    return RESERVE(allocator, graph->regions, graph->region_capacity, graph->piece_capacity);
}

static uint32_t new_piece(piece_graph *graph, uint32_t block, const block_bits *cells)
{
    uint32_t index = graph->unused_piece;
    if (index == NO_PIECE)
        index = ++graph->pieces_made;
    else
        graph->unused_piece = graph->pieces[index].next;
    piece *made = &graph->pieces[index];
    *made = (piece){.next = graph->first[block],
                    .edges = {[SIDE_SOUTH] = cells->rows[0], [SIDE_NORTH] = cells->rows[BLOCK_SIDE - 1]},
                    .block = block,
                    .cells = *cells};
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        made->edges[SIDE_WEST] |= (cells->rows[y] & 1) << y;
        made->edges[SIDE_EAST] |= cells->rows[y] >> (BLOCK_SIDE - 1) << y;
    }
    for (int32_t y = 0; y < BLOCK_SIDE; y += 2)
        made->size += count_bits((uint64_t)cells->rows[y] << BLOCK_SIDE | cells->rows[y + 1]);
    graph->first[block] = index;
    return index;
}

void wc3loco__pieces_add(piece_graph *graph, uint32_t block, const block_bits *cells)
{
    const uint32_t added = new_piece(graph, block, cells);
    piece_list neighbours;
    list_neighbours(graph, added, &neighbours);
    uint32_t largest = NO_REGION;
    for (int32_t i = 0; i < neighbours.count; i++) {
        const uint32_t label = graph->pieces[neighbours.items[i]].region;
        if (graph->regions[label].size > graph->regions[largest].size)
            largest = label;
    }
    enter_region(graph, &graph->pieces[added], largest == NO_REGION ? new_region(graph) : largest);
    for (int32_t i = 0; i < neighbours.count; i++)
        paint(graph, neighbours.items[i], largest);
}

/* Floods that spread from several pieces in step. Those that meet become one group, whose first piece counts the
 * group's front: the pieces that it has still to spread from. */
typedef struct flood {
    piece *pieces;
    uint32_t first, last;
    int32_t spreading; /* Groups that have a front. */
} flood;

static uint32_t group_of(const flood *water, uint32_t index)
{
    while (water->pieces[index].flood_group != index)
        index = water->pieces[index].flood_group;
    return index;
}

static void flood_into(flood *water, uint32_t index, uint32_t group)
{
    piece *reached = &water->pieces[index];
    if (reached->flood_group == NO_PIECE) {
        reached->flood_group = group;
        reached->next_to_flood = NO_PIECE;
        *(water->first == NO_PIECE ? &water->first : &water->pieces[water->last].next_to_flood) = index;
        water->last = index;
        water->pieces[group].flood_front++;
        return;
    }
    const uint32_t met = group_of(water, index);
    if (met != group) {
        water->pieces[met].flood_group = group;
        water->pieces[group].flood_front += water->pieces[met].flood_front;
        water->spreading--;
    }
}

/* A flood that runs dry has found a region of its own. The last one keeps the old label and need not finish, so the
 * largest part is never walked. */
static void split_between(piece_graph *graph, const piece_list *starts)
{
    flood water = {.pieces = graph->pieces, .spreading = starts->count};
    for (int32_t i = 0; i < starts->count; i++)
        flood_into(&water, starts->items[i], starts->items[i]);
    for (uint32_t at = water.first; water.spreading > 1; at = graph->pieces[at].next_to_flood) {
        const uint32_t group = group_of(&water, at);
        piece_list neighbours;
        list_neighbours(graph, at, &neighbours);
        for (int32_t i = 0; i < neighbours.count; i++)
            flood_into(&water, neighbours.items[i], group);
        if (--graph->pieces[group].flood_front == 0 && water.spreading > 1) {
            paint(graph, group, new_region(graph));
            water.spreading--;
        }
    }
    for (uint32_t at = water.first; at != NO_PIECE; at = graph->pieces[at].next_to_flood) {
        graph->pieces[at].flood_group = NO_PIECE;
        graph->pieces[at].flood_front = 0;
    }
}

void wc3loco__pieces_remove(piece_graph *graph, uint32_t removed)
{
    piece *gone = &graph->pieces[removed];
    piece_list neighbours;
    list_neighbours(graph, removed, &neighbours);
    uint32_t *link = &graph->first[gone->block];
    while (*link != removed)
        link = &graph->pieces[*link].next;
    *link = gone->next;
    gone->next = graph->unused_piece;
    graph->unused_piece = removed;
    leave_region(graph, gone);
    split_between(graph, &neighbours);
}
