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
    const int32_t estimate = cost + cost_left(at, goal);
    scratch->nodes[number] = (fine_node){(int16_t)at.x, (int16_t)at.y, (uint16_t)cost, parent, estimate};
    game_heap_push(scratch->entries, &scratch->entry_count, (game_heap_entry){estimate, number});
}

/* `closed` has a bit for each of STEPS that is blocked. */
static void expand(fine_search *scratch, int32_t number, uint32_t closed, cell goal)
{
    const cell from = cell_of_node(scratch, number);
    for (int32_t i = 0; i < NEIGHBOURS; i++)
        if (!(closed >> i & 1))
            offer(scratch, cell_moved(from, STEPS[i], 1),
                  scratch->nodes[number].cost + (STEPS[i].x && STEPS[i].y ? DIAGONAL : STRAIGHT), (uint16_t)number,
                  goal);
}

/* Between them, the eight steps enter the whole ring. A diagonal one enters all that its two straight ones do. */
static uint32_t closed_steps(body_window blocked, const body_window entered[NEIGHBOURS])
{
    uint32_t closed = 0;
    for (int32_t i = 0; i < NEIGHBOURS; i++)
        closed |= (uint32_t)((blocked & entered[i]) != 0) << i;
    return closed;
}

static int32_t nearest_node(const fine_search *scratch, cell goal)
{
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < scratch->node_count; i++) {
        const int64_t distance = squared_cells(cell_of_node(scratch, i), goal);
        if (distance < least) {
            least = distance;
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

fine_route wc3loco__fine_search(fine_search *scratch, const fine_space *among, cell start, cell goal, cell_rect target)
{
    const int32_t side = among->room.fit->side;
    body_window entered[NEIGHBOURS];
    for (int32_t i = 0; i < NEIGHBOURS; i++)
        entered[i] = wc3loco__entered_window(side, (cell){0, 0}, STEPS[i], STEPS[i]);
    scratch->node_count = 0;
    scratch->entry_count = 0;
    memset(scratch->index, 0, sizeof scratch->index);
    offer(scratch, start, 0, 0, goal);

    fine_route route = {.reached = cell_equal(start, goal)};
    int32_t last = route.reached ? 0 : -1;
    while (last < 0 && scratch->entry_count > 0 && ++route.pops <= FINE_SEARCH_POPS) {
        const game_heap_entry entry = game_heap_pop(scratch->entries, &scratch->entry_count);
        if (entry.estimate != scratch->nodes[entry.node].estimate)
            continue;
        const cell at = cell_of_node(scratch, entry.node);
        route.reached = cell_equal(at, goal);
        const uint32_t closed = route.reached ? 0 : closed_steps(wc3loco__blocked_window(among, at), entered);
        route.met_block |= closed != 0;
        if (route.reached || ring_touches(at, side, target))
            last = entry.node;
        else
            expand(scratch, entry.node, closed, goal);
    }
    trace(scratch, last < 0 ? nearest_node(scratch, goal) : last, &route);
    return route;
}
