/* Jump point search (Harabor and Grastien) without corner cutting. A diagonal queues the jump points that it sees to
 * either side, not its own cells, and it is put off once it has strayed from the goal. */
#include "routing/search.h"

#include "routing/scan.h"
#include "routing/search_nodes.h"

enum {
    EXPANSION_WORK = 10,
    MAX_SCAN_WORK = WC3LOCO_MAX_MAP_SIDE / SCAN_CELLS + 2 + OFFER_WORK,
    MAX_STEP_WORK = 2 * MAX_SCAN_WORK + OFFER_WORK + 1,
    /* How far a diagonal's estimate may rise before the rest of it waits in the queue. */
    STRAY_COST = 24 * STRAIGHT_COST
};

/* Offers the goal or the jump point that lies along a row or a column. Returns the work. */
static inline __attribute__((always_inline)) int32_t jump_straight(search *finder, const fit_plane *fit, cell from,
                                                                   int32_t direction)
{
    const cell step = step_of(direction);
    const cell goal = finder->goal;
    const scan_stop stop =
        step.x ? scan_row(&fit->rows, from.x, from.y, step.x) : scan_row(&fit->columns, from.y, from.x, step.y);
    if (step.x ? from.y == goal.y : from.x == goal.x) {
        const int32_t to_goal = (goal.x - from.x) * step.x + (goal.y - from.y) * step.y;
        if (to_goal > 0 && to_goal < stop.distance) {
            wc3loco__search_offer(finder, goal, direction);
            return stop.reads + OFFER_WORK;
        }
    }
    if (stop.blocked)
        return stop.reads;
    wc3loco__search_offer(finder, cell_moved(from, step, stop.distance), direction);
    return stop.reads + OFFER_WORK;
}

/* False if the work ran out first. */
static inline __attribute__((always_inline)) bool jump_diagonally(search *finder, const fit_plane *fit,
                                                                  int32_t direction, int32_t *work)
{
    const cell step = step_of(direction);
    const cell origin = node_cell(&finder->nodes[finder->current]);
    const uint64_t limit = octile_cost(origin, finder->goal) + STRAY_COST;
    int32_t walked = finder->walked;
    cell at = cell_moved(origin, step, walked);
    while (step_is_legal(fit, at, step)) {
        if (*work < MAX_STEP_WORK) {
            finder->walked = walked;
            return false;
        }
        at = cell_moved(at, step, 1);
        walked++;
        if (cell_equal(at, finder->goal) || (uint64_t)walked * DIAGONAL_COST + octile_cost(at, finder->goal) > limit) {
            wc3loco__search_offer(finder, at, direction);
            *work -= OFFER_WORK;
            break;
        }
        *work -= 1 + jump_straight(finder, fit, at, turned(direction, -1));
        *work -= jump_straight(finder, fit, at, turned(direction, 1));
    }
    finder->walked = 0;
    return true;
}

static inline __attribute__((always_inline)) bool jump(search *finder, const fit_plane *fit, int32_t direction,
                                                       int32_t *work)
{
    if (is_diagonal(direction))
        return jump_diagonally(finder, fit, direction, work);
    *work -= jump_straight(finder, fit, node_cell(&finder->nodes[finder->current]), direction);
    return true;
}

/* Each case is compiled for its own direction. */
static bool jump_in_first_direction(search *finder, const fit_plane *fit, int32_t *work)
{
    switch (lowest_bit(finder->directions)) {
    case 0:
        return jump(finder, fit, 0, work);
    case 1:
        return jump(finder, fit, 1, work);
    case 2:
        return jump(finder, fit, 2, work);
    case 3:
        return jump(finder, fit, 3, work);
    case 4:
        return jump(finder, fit, 4, work);
    case 5:
        return jump(finder, fit, 5, work);
    case 6:
        return jump(finder, fit, 6, work);
    default:
        return jump(finder, fit, 7, work);
    }
}

/* A straight way turns only round the end of a wall: where the cell behind it on that side is blocked. */
static uint32_t onward_directions(const fit_plane *fit, const search_node *node)
{
    const int32_t arrival = node->arrival;
    if (arrival == NO_DIRECTION)
        return (1U << DIRECTIONS) - 1;
    if (is_diagonal(arrival))
        return 1U << arrival | 1U << turned(arrival, -1) | 1U << turned(arrival, 1);
    uint32_t directions = 1U << arrival;
    for (int32_t side = -1; side <= 1; side += 2) {
        const cell behind = cell_moved(node_cell(node), step_of(turned(arrival, 3 * side)), 1);
        const uint32_t turns = 1U << turned(arrival, side) | 1U << turned(arrival, 2 * side);
        directions |= plane_get(&fit->rows, behind.x, behind.y) ? 0 : turns;
    }
    return directions;
}

static void take_next_node(search *finder, const fit_plane *fit)
{
    while (finder->queue.count > 0) {
        const uint32_t number = node_of_key(heap_pop(&finder->queue));
        search_node *node = &finder->nodes[number];
        if (node->expanded)
            continue;
        node->expanded = true;
        finder->current = number;
        if (cell_equal(node_cell(node), finder->goal))
            finder->state = SEARCH_FOUND;
        else
            finder->directions = onward_directions(fit, node);
        return;
    }
    finder->state = SEARCH_EXHAUSTED;
}

search_state wc3loco__search_run(search *finder, const fit_plane *fit, int32_t *work)
{
    int32_t left = *work;
    while (finder->state == SEARCH_PENDING && left >= MAX_STEP_WORK) {
        if (!finder->directions) {
            take_next_node(finder, fit);
            left -= EXPANSION_WORK;
        } else if (jump_in_first_direction(finder, fit, &left)) {
            finder->directions &= finder->directions - 1;
        }
    }
    *work = left;
    return finder->state;
}
