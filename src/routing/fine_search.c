#include "routing/fine_search.h"

#include <string.h>

#include "routing/steps.h"

enum { STRAIGHT = 15, DIAGONAL = 21, NEIGHBOURS = 8 };

static const cell STEPS[NEIGHBOURS] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};

/* The game's integer approximation of the straight distance. */
static int32_t cost_left(cell from, cell goal)
{
    const int32_t longer = STRAIGHT * ring_distance(from, goal);
    const int32_t shorter = STRAIGHT * min_i32(abs_i32(goal.x - from.x), abs_i32(goal.y - from.y));
    if (shorter <= longer >> 2)
        return longer;
    const int32_t slant = shorter + (shorter >> 1);
    return longer + (longer >> 6) - (longer >> 4) + (slant >> 2) + (slant >> 7);
}

/* A new entry rises past its equals. */
static void push(fine_search *scratch, fine_entry entry)
{
    int32_t slot = scratch->entry_count++;
    for (; slot > 0 && scratch->entries[(slot - 1) / 2].estimate >= entry.estimate; slot = (slot - 1) / 2)
        scratch->entries[slot] = scratch->entries[(slot - 1) / 2];
    scratch->entries[slot] = entry;
}

/* The last entry sinks towards the right of two equal children, and stops above its equals. */
static fine_entry pop(fine_search *scratch)
{
    fine_entry *entries = scratch->entries;
    const fine_entry first = entries[0];
    const fine_entry last = entries[--scratch->entry_count];
    int32_t slot = 0;
    for (int32_t child = 1; child < scratch->entry_count; child = 2 * slot + 1) {
        child += child + 1 < scratch->entry_count && entries[child + 1].estimate <= entries[child].estimate;
        if (last.estimate <= entries[child].estimate)
            break;
        entries[slot] = entries[child];
        slot = child;
    }
    entries[slot] = last;
    return first;
}

static cell cell_of_node(const fine_search *scratch, int32_t number)
{
    return (cell){scratch->nodes[number].x, scratch->nodes[number].y};
}

static void offer(fine_search *scratch, cell at, int32_t cost, uint16_t parent, cell goal)
{
    uint32_t slot = cell_hash(at, FINE_INDEX_BITS);
    while (scratch->index[slot] && !cell_equal(cell_of_node(scratch, scratch->index[slot] - 1), at))
        slot = (slot + 1) % (1U << FINE_INDEX_BITS);
    if (!scratch->index[slot])
        scratch->index[slot] = (uint16_t)++scratch->node_count;
    else if (cost >= scratch->nodes[scratch->index[slot] - 1].cost)
        return;
    const uint16_t number = (uint16_t)(scratch->index[slot] - 1);
    scratch->nodes[number] = (fine_node){(int16_t)at.x, (int16_t)at.y, (uint16_t)cost, parent};
    push(scratch, (fine_entry){cost + cost_left(at, goal), (uint16_t)cost, number});
}

/* False if some step was blocked. */
static bool expand(fine_search *scratch, const space *room, fine_entry entry, cell goal)
{
    const cell from = cell_of_node(scratch, entry.node);
    /* From a cell where the body fits, entering freely is the same as fitting, which is quicker to ask. */
    const bool fits = space_has(room, from);
    bool open[3][3] = {[1][1] = true};
    bool all_open = true;
    for (const cell *step = STEPS; step < STEPS + NEIGHBOURS; step++) {
        const cell to = cell_moved(from, *step, 1);
        open[step->y + 1][step->x + 1] = fits ? space_has(room, to) : wc3loco__enters_freely(room, to, *step);
        all_open &= open[step->y + 1][step->x + 1];
    }
    for (const cell *step = STEPS; step < STEPS + NEIGHBOURS; step++)
        if (open[step->y + 1][step->x + 1] && open[1][step->x + 1] && open[step->y + 1][1])
            offer(scratch, cell_moved(from, *step, 1), entry.cost + (step->x && step->y ? DIAGONAL : STRAIGHT),
                  entry.node, goal);
    return all_open;
}

static int32_t nearest_node(const fine_search *scratch, cell goal)
{
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < scratch->node_count; i++) {
        const int64_t across = scratch->nodes[i].x - goal.x;
        const int64_t along = scratch->nodes[i].y - goal.y;
        if (across * across + along * along < least) {
            least = across * across + along * along;
            nearest = i;
        }
    }
    return nearest;
}

static void trace(fine_search *scratch, int32_t last, fine_route *route)
{
    cell *const end = scratch->cells + FINE_SEARCH_POPS + 1;
    cell *first = end;
    for (int32_t number = last; number != 0; number = scratch->nodes[number].parent)
        *--first = cell_of_node(scratch, number);
    *--first = cell_of_node(scratch, 0);
    route->cells = first;
    route->count = (int32_t)(end - first);
    route->cost = scratch->nodes[last].cost;
}

fine_route wc3loco__fine_search(fine_search *scratch, const space *room, cell start, cell goal)
{
    fine_route route = {.reached = cell_equal(start, goal)};
    scratch->node_count = 0;
    scratch->entry_count = 0;
    memset(scratch->index, 0, sizeof scratch->index);
    offer(scratch, start, 0, 0, goal);
    while (!route.reached && scratch->entry_count > 0 && route.pops < FINE_SEARCH_POPS) {
        const fine_entry entry = pop(scratch);
        route.pops++;
        if (entry.cost != scratch->nodes[entry.node].cost)
            continue;
        route.reached = cell_equal(cell_of_node(scratch, entry.node), goal);
        if (!route.reached && !expand(scratch, room, entry, goal))
            route.met_block = true;
    }
    trace(scratch, nearest_node(scratch, goal), &route);
    return route;
}
