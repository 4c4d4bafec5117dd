/* Everything here counts in blocks, until a route is traced. */
#include "motion/game/coarse_search.h"

#include "routing/fine_sight.h"
#include "routing/steps.h"

typedef enum compass { SOUTH, EAST, NORTH, WEST, SIDES } compass;

enum { NOTHING = -1, UNOFFERED = INT32_MAX, COST_PER_BLOCK = 24, GATE_COST = 1 };

/* Eight blocks on each side of the largest square, its corners, and a gate. */
enum { MOST_NEIGHBOURS = 4 * 8 + 4 + 1 };

typedef struct coarse_run {
    coarse_search *scratch;
    const coarse_query *query;
    cell goal;
    int32_t entry_count;
    int32_t current, nearest; /* Nodes. */
} coarse_run;

/* Whether a side is open at its two ends, so that a corner may be cut there. */
typedef struct side_ends {
    bool low, high;
} side_ends;

static cell point_of(const coarse_run *run, int32_t node)
{
    return (cell){run->scratch->nodes[node].x, run->scratch->nodes[node].y};
}

/* Rounded down. At these sizes a double's root is never rounded up to a whole number. */
static int32_t scaled_distance(cell a, cell b, int32_t scale)
{
    return (int32_t)sqrt((double)(squared_cells(a, b) * scale * scale));
}

static int32_t clear_level(const coarse_run *run, cell block)
{
    return coarse_clear_level(run->query->map, block, run->query->blocked_by);
}

/* The node of the largest clear square that holds a block, which is of this level; NOTHING for a level of -1. */
static int32_t node_at(coarse_run *run, cell block, int32_t level)
{
    if (level < 0)
        return NOTHING;
    coarse_search *scratch = run->scratch;
    uint32_t slot = cell_hash((cell){block.x >> level << level, block.y >> level << level}, COARSE_INDEX_BITS);
    for (; scratch->index[slot]; slot = (slot + 1) % (1U << COARSE_INDEX_BITS)) {
        const cell known = point_of(run, scratch->index[slot] - 1);
        if (((known.x ^ block.x) | (known.y ^ block.y)) >> level == 0)
            return scratch->index[slot] - 1;
    }
    scratch->nodes[scratch->node_count] = (coarse_node){.x = (int16_t)block.x,
                                                        .y = (int16_t)block.y,
                                                        .level = (uint8_t)level,
                                                        .index_slot = (uint16_t)slot,
                                                        .cost = UNOFFERED};
    scratch->index[slot] = (uint16_t)++scratch->node_count;
    return scratch->node_count - 1;
}

static int32_t find(coarse_run *run, cell block)
{
    return node_at(run, block, clear_level(run, block));
}

static void offer_at(coarse_run *run, int32_t number, int32_t cost, uint8_t gate)
{
    coarse_node *node = &run->scratch->nodes[number];
    if (cost >= node->cost)
        return;
    const cell point = point_of(run, number);
    if (squared_cells(point, run->goal) < squared_cells(point_of(run, run->nearest), run->goal))
        run->nearest = number;
    node->cost = cost;
    node->estimate = cost + scaled_distance(point, run->goal, COST_PER_BLOCK);
    node->parent = (uint16_t)run->current;
    node->gate = gate;
    game_heap_push(run->scratch->entries, &run->entry_count, (game_heap_entry){node->estimate, number});
}

static void offer(coarse_run *run, int32_t node)
{
    const int32_t step = scaled_distance(point_of(run, run->current), point_of(run, node), COST_PER_BLOCK);
    offer_at(run, node, run->scratch->nodes[run->current].cost + step, NO_GATE);
}

/* The game's tests for a wide body are the same under a swap of x and y, which turns south into west and east into
 * north. So each is written for a side that runs along x. They refuse some gaps that the body would fit. */
typedef struct side_probe {
    const coarse_run *run;
    cell block;
    compass side;
} side_probe;

static bool runs_along_x(compass side)
{
    return side == SOUTH || side == NORTH;
}

static bool has_room(side_probe from, int32_t along, int32_t across)
{
    const cell offset = runs_along_x(from.side) ? (cell){along, across} : (cell){across, along};
    return clear_level(from.run, cell_moved(from.block, offset, 1)) >= 0;
}

static bool leads_up(compass side)
{
    return side == EAST || side == NORTH;
}

static int32_t along_side(compass side, cell block)
{
    return runs_along_x(side) ? block.x : block.y;
}

static bool admits_step_from_block(side_probe to, int32_t node_level)
{
    if (leads_up(to.side))
        return has_room(to, 0, 1) && has_room(to, 1, 1);
    const bool is_doubtful = node_level > 0 && along_side(to.side, to.block) % 2 == 1;
    return has_room(to, 1, 0) && (!is_doubtful || has_room(to, 1, -2) || has_room(to, -1, 0));
}

static bool admits_side_walk(side_probe to, int32_t level)
{
    const bool is_last = (along_side(to.side, to.block) + 1) % (1 << level) == 0;
    if (!leads_up(to.side))
        return has_room(to, 1, 0) && (!is_last || (has_room(to, 1, 1) && (has_room(to, 1, 2) || has_room(to, -1, 0))));
    return has_room(to, 1, 0) && has_room(to, 0, 1) && has_room(to, 1, 1) &&
           (!is_last || (has_room(to, -1, 0) && (has_room(to, -1, 1) || has_room(to, 1, -1))) ||
            (has_room(to, 1, -2) && has_room(to, 1, -1)));
}

/* A corner goes by the side that comes before it, anticlockwise. */
static bool admits_corner(const coarse_run *run, compass side, cell block, int32_t from_level)
{
    const side_probe to = {run, block, SOUTH};
    if (side == EAST)
        return has_room(to, 1, 1) && (from_level == 0 || (has_room(to, 1, 0) && has_room(to, 0, 1)));
    return side == WEST || (side == SOUTH ? has_room(to, 1, 0) : has_room(to, 0, 1));
}

static side_ends step_from_block(coarse_run *run, compass side, cell block)
{
    const int32_t node = find(run, block);
    const bool offered =
        node != NOTHING &&
        (!run->query->wide || admits_step_from_block((side_probe){run, block, side}, run->scratch->nodes[node].level));
    if (offered)
        offer(run, node);
    return (side_ends){offered, offered};
}

/* Offers the square of this level beside a side or, if that is not clear, what lies in its two halves.
 * NOLINTNEXTLINE(misc-no-recursion): it goes down a level each time. */
static side_ends walk_side(coarse_run *run, compass side, int32_t level, cell block)
{
    const int32_t clear = clear_level(run, block);
    if (clear >= level || level == 0) {
        const int32_t node = node_at(run, block, clear);
        const bool offered =
            node != NOTHING && (!run->query->wide || admits_side_walk((side_probe){run, block, side}, level));
        if (offered)
            offer(run, node);
        return (side_ends){offered && level > 0, offered && level > 0};
    }
    const int32_t along = along_side(side, block);
    const int32_t middle = (along >> level << level) + (1 << (level - 1));
    const int32_t low = along < middle ? along : middle - (run->query->wide && level > 1 ? 2 : 1);
    const int32_t high = max_i32(along, middle);
    const cell unit = runs_along_x(side) ? (cell){1, 0} : (cell){0, 1};
    const side_ends first = walk_side(run, side, level - 1, cell_moved(block, unit, low - along));
    const side_ends second = walk_side(run, side, level - 1, cell_moved(block, unit, high - along));
    return (side_ends){first.low, second.high};
}

static void try_corner(coarse_run *run, compass side, cell block, int32_t from_level)
{
    const int32_t node = find(run, block);
    if (node != NOTHING && (!run->query->wide || admits_corner(run, side, block, from_level)))
        offer(run, node);
}

/* Where entrances overlap, the enabled gate of the lowest slot serves. */
static void try_gate(coarse_run *run, cell block)
{
    const gates *all = run->query->gates;
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++) {
        const gate_record *gate = &all->items[slot];
        if (!gate->def.enabled || !rect_contains(blocks_under(run->query->map, gate->entry), block))
            continue;
        const int32_t node = find(run, block_of(cell_of(run->query->cells, gate->def.destination)));
        if (node != NOTHING)
            offer_at(run, node, run->scratch->nodes[run->current].cost + GATE_COST, (uint8_t)slot);
        return;
    }
}

/* A wide body's point is the south-west one of its four blocks, which must all lie in the square. */
static cell point_within(const coarse_run *run, int32_t node)
{
    const int32_t last = (1 << run->scratch->nodes[node].level) - 1;
    const cell point = point_of(run, node);
    if (!run->query->wide || last == 0)
        return point;
    return (cell){point.x - ((point.x & last) == last), point.y - ((point.y & last) == last)};
}

static void expand(coarse_run *run)
{
    const int32_t level = run->scratch->nodes[run->current].level;
    const cell from = point_within(run, run->current);
    const cell before = {(from.x >> level << level) - 1, (from.y >> level << level) - 1};
    const cell beyond = {before.x + (1 << level) + 1, before.y + (1 << level) + 1};
    const cell sides[SIDES] = {{from.x, before.y}, {beyond.x, from.y}, {from.x, beyond.y}, {before.x, from.y}};
    side_ends ends[SIDES];
    for (compass side = SOUTH; side < SIDES; side++)
        ends[side] = level == 0 ? step_from_block(run, side, sides[side]) : walk_side(run, side, level, sides[side]);

    if (ends[SOUTH].high && ends[EAST].low)
        try_corner(run, SOUTH, (cell){beyond.x, before.y}, level);
    if (ends[EAST].high && ends[NORTH].high)
        try_corner(run, EAST, beyond, level);
    if (ends[NORTH].low && ends[WEST].high)
        try_corner(run, NORTH, (cell){before.x, beyond.y}, level);
    if (ends[WEST].low && ends[SOUTH].low)
        try_corner(run, WEST, before, level);
    if (coarse_flags(run->query->map, 0, from) & COARSE_GATE)
        try_gate(run, from);
}

static vec2 in_cells(cell block, float offset)
{
    return (vec2){(float)(2 * block.x) + offset, (float)(2 * block.y) + offset};
}

static void trace(const coarse_run *run, int32_t last, coarse_route *route)
{
    const coarse_node *nodes = run->scratch->nodes;
    coarse_point *const end = run->scratch->points + MOST_COARSE_POPS + 1;
    coarse_point *first = end;
    for (int32_t node = last; node != 0; node = nodes[node].parent) {
        *--first = (coarse_point){in_cells(point_within(run, node), run->query->wide ? 2.5f : 1.5f), nodes[node].gate};
        route->length += scaled_distance(point_of(run, node), point_of(run, nodes[node].parent), 2);
    }
    if (first < end)
        end[-1].at = route->reached ? run->query->goal : in_cells(point_of(run, last), 1);
    *--first = (coarse_point){run->query->start, NO_GATE};
    route->points = first;
    route->count = (int32_t)(end - first);
}

static bool has_space(const coarse_run *run)
{
    return max_i32(run->entry_count, run->scratch->node_count) + MOST_NEIGHBOURS <= COARSE_OFFERS;
}

coarse_route wc3loco__coarse_search(coarse_search *scratch, const coarse_query *query)
{
    while (scratch->node_count > 0)
        scratch->index[scratch->nodes[--scratch->node_count].index_slot] = 0;
    coarse_run run = {.scratch = scratch, .query = query, .goal = block_of(cell_holding(query->goal))};
    const cell start = block_of(cell_holding(query->start));
    const int32_t start_node = find(&run, start);
    const int32_t goal_node = find(&run, run.goal);
    if (start_node == NOTHING || start_node == goal_node) {
        scratch->points[0] = (coarse_point){query->goal, NO_GATE};
        return (coarse_route){scratch->points, 1, .reached = true, .length = scaled_distance(start, run.goal, 2)};
    }

    coarse_route route = {0};
    offer_at(&run, start_node, 0, NO_GATE);
    while (!route.reached && run.entry_count > 0 && ++route.pops <= query->budget && has_space(&run)) {
        const game_heap_entry entry = game_heap_pop(scratch->entries, &run.entry_count);
        if (entry.estimate != scratch->nodes[entry.node].estimate)
            continue;
        run.current = entry.node;
        route.reached = entry.node == goal_node;
        if (!route.reached)
            expand(&run);
    }
    trace(&run, route.reached ? goal_node : run.nearest, &route);
    return route;
}
