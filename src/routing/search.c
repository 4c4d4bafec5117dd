/* Jump point search (Harabor and Grastien) without corner cutting. A diagonal queues the jump points that it sees to
 * either side, not its own cells, and it is put off once it has strayed from the goal. The first cell of a gate stops
 * a scan as the goal does. */
#include "routing/search.h"

#include "routing/scan.h"

#define SPECIALISED static inline __attribute__((always_inline))

enum {
    MAX_SCAN_WORK = WC3LOCO_MAX_MAP_SIDE / SCAN_CELLS + 2 + OFFER_WORK,
    MAX_STEP_WORK = 2 * MAX_SCAN_WORK + OFFER_WORK + 1,
    /* Steps that a diagonal takes past the goal's row or column, or away from the goal, before it is put off. */
    STEPS_ASIDE = 24,
    STEPS_AWAY = 8,
    ROWS_AHEAD = 4,          /* Each step reads a new line of the cache from each plane. */
    NODES_BEFORE_RAYS = 384, /* In a smaller search they cost more than they save. */
    GATES_PER_WORK = 8       /* That a scan is compared with. */
};

/* The scans from one node. What they find is offered in a batch, so that they need not branch on it. */
typedef struct scout {
    cell origin, goal;
    int32_t walked;
    int32_t work; /* What is left, before the leads are paid for. */
    int32_t lead_count;
    search_lead *leads;
    const gate_link *links; /* Null if the search takes no gates. */
    const link_set *exits;
    int32_t gate_work; /* For each scan. */
    bool casts_rays;
    ray *rays;
    int64_t cost; /* Of the origin. */
} scout;

/* One cell, and its place in each copy of the plane. */
typedef struct outlook {
    cell at;
    scan_place in_rows, in_columns;
} outlook;

SPECIALISED outlook outlook_at(const fit_plane *fit, cell at)
{
    return (outlook){at, place_in(&fit->rows, at.x, at.y), place_in(&fit->columns, at.y, at.x)};
}

SPECIALISED void note(scout *look, cell at, int32_t direction, bool wanted)
{
    look->leads[look->lead_count] = (search_lead){(int16_t)at.x, (int16_t)at.y, direction};
    look->lead_count += wanted;
}

static inline int64_t cost_after(const scout *look, int32_t diagonals)
{
    return look->cost + (int64_t)diagonals * DIAGONAL_COST;
}

static inline int32_t work_left(const scout *look)
{
    return look->work - look->lead_count * OFFER_WORK;
}

static inline bool can_go_on(const scout *look)
{
    return work_left(look) >= MAX_STEP_WORK + 2 * look->gate_work && look->lead_count <= MAX_LEADS - 2;
}

/* The steps along one axis after which a cell lies from `low` to `high`. */
typedef struct step_range {
    int32_t first, last;
} step_range;

static inline step_range steps_within(int32_t from, int32_t step, int32_t low, int32_t high)
{
    if (step == 0)
        return (step_range){0, from >= low && from <= high ? INT32_MAX : -1};
    return step > 0 ? (step_range){low - from, high - from} : (step_range){from - high, from - low};
}

/* The first step on which a line comes into a gate from outside it, or INT32_MAX. */
static int32_t steps_to_gate(const gate_link *links, const link_set *exits, cell from, cell step)
{
    int32_t least = INT32_MAX;
    FOR_EACH_LINK (slot, exits) {
        const cell_rect entry = links[slot].entry;
        const step_range across = steps_within(from.x, step.x, entry.min.x, entry.max.x);
        const step_range along = steps_within(from.y, step.y, entry.min.y, entry.max.y);
        const int32_t first = max_i32(across.first, along.first);
        if (first > 0 && first <= min_i32(across.last, along.last))
            least = min_i32(least, first);
    }
    return least;
}

/* Notes the goal or the jump point that lies along a row or a column. False if the very first cell is blocked. */
SPECIALISED bool jump_straight(scout *look, const outlook *from, int32_t direction)
{
    const cell step = octant_step(direction);
    scan_stop stop = scan_row(step.x ? from->in_rows : from->in_columns, step.x + step.y);
    look->work -= stop.reads;
    if (__builtin_expect(step.x ? from->at.y == look->goal.y : from->at.x == look->goal.x, 0)) {
        const int32_t to_goal = (look->goal.x - from->at.x) * step.x + (look->goal.y - from->at.y) * step.y;
        if (to_goal > 0 && to_goal < stop.distance)
            stop = (scan_stop){.distance = to_goal};
    }
    if (look->links) {
        const int32_t to_gate = steps_to_gate(look->links, look->exits, from->at, step);
        look->work -= look->gate_work;
        if (to_gate < stop.distance)
            stop = (scan_stop){.distance = to_gate};
    }
    if (look->casts_rays)
        cast_ray(look->rays, from->at, direction, stop.distance + !stop.blocked, cost_after(look, look->walked));
    note(look, cell_moved(from->at, step, stop.distance), direction, !stop.blocked);
    return stop.distance > (int32_t)stop.blocked;
}

/* The step on which a diagonal queues its own cell and stops: at the goal, or once it has strayed. */
static inline int32_t last_step(cell origin, cell step, cell goal)
{
    const int32_t across = (goal.x - origin.x) * step.x;
    const int32_t along = (goal.y - origin.y) * step.y;
    if (across == along && across > 0)
        return across;
    return max_i32(0, min_i32(across, along)) + (across + along > 0 ? STEPS_ASIDE : STEPS_AWAY);
}

/* False if it had to pause. */
SPECIALISED bool jump_diagonally(scout *look, const fit_plane *fit, int32_t direction)
{
    const cell step = octant_step(direction);
    const int32_t last = min_i32(last_step(look->origin, step, look->goal),
                                 look->links ? steps_to_gate(look->links, look->exits, look->origin, step) : INT32_MAX);
    outlook from = outlook_at(fit, cell_moved(look->origin, step, look->walked));
    for (bool sides_open = step_is_legal(fit, from.at, step);;) {
        from.at = cell_moved(from.at, step, 1);
        move_place(&from.in_rows, step.x, step.y);
        move_place(&from.in_columns, step.y, step.x);
        if (!(read_from(from.in_rows, 0) & sides_open))
            break;
        prefetch_row(from.in_rows, ROWS_AHEAD * step.y);
        prefetch_row(from.in_columns, ROWS_AHEAD * step.x);
        if (look->casts_rays && is_undercut(look->rays, from.at, cost_after(look, look->walked + 1)))
            break;
        if (__builtin_expect(!can_go_on(look), 0))
            return false;
        if (++look->walked == last) {
            note(look, from.at, direction, true);
            break;
        }
        look->work--;
        sides_open = jump_straight(look, &from, turned(direction, -1));
        sides_open &= jump_straight(look, &from, turned(direction, 1));
    }
    look->walked = 0;
    return true;
}

SPECIALISED bool jump(scout *look, const fit_plane *fit, int32_t direction)
{
    if (is_diagonal(direction))
        return jump_diagonally(look, fit, direction);
    const outlook from = outlook_at(fit, look->origin);
    jump_straight(look, &from, direction);
    return true;
}

/* Each case is compiled for its own direction. */
SPECIALISED bool jump_in(scout *look, const fit_plane *fit, int32_t direction)
{
    switch (direction) {
    case 0:
        return jump(look, fit, 0);
    case 1:
        return jump(look, fit, 1);
    case 2:
        return jump(look, fit, 2);
    case 3:
        return jump(look, fit, 3);
    case 4:
        return jump(look, fit, 4);
    case 5:
        return jump(look, fit, 5);
    case 6:
        return jump(look, fit, 6);
    default:
        return jump(look, fit, 7);
    }
}

/* Goes on with the current node's directions. Returns the work that is left. */
SPECIALISED int32_t expand_with(search *finder, const fit_plane *fit, scout look)
{
    search_lead leads[MAX_LEADS];
    look.origin = node_cell(&finder->nodes[finder->current]);
    look.cost = (int64_t)finder->nodes[finder->current].cost;
    look.goal = finder->goal;
    look.walked = finder->walked;
    look.leads = leads;
    uint32_t directions = finder->directions;
    for (; directions % GATES_TO_TRY && can_go_on(&look); directions &= directions - 1)
        if (!(look.links ? jump(&look, fit, lowest_bit(directions)) : jump_in(&look, fit, lowest_bit(directions))))
            break;
    finder->directions = directions;
    finder->walked = look.walked;
    wc3loco__search_offer(finder, leads, look.lead_count);
    return work_left(&look);
}

static int32_t expand(search *finder, const fit_plane *fit, int32_t work)
{
    return expand_with(finder, fit, (scout){.work = work});
}

static int32_t expand_among_rays(search *finder, const fit_plane *fit, int32_t work)
{
    return expand_with(finder, fit, (scout){.work = work, .casts_rays = true, .rays = finder->rays});
}

/* Tries the next gate that the current node is in. */
static int32_t try_gate(search *finder, int32_t work)
{
    const link_set *exits = exits_from(finder, finder->current);
    const gate_link *links = finder->network->links;
    int32_t slot = link_set_next(exits, finder->walked);
    while (slot != NO_LINK && !rect_contains(links[slot].entry, node_cell(&finder->nodes[finder->current])))
        slot = link_set_next(exits, slot + 1);
    if (slot == NO_LINK) {
        finder->directions = 0;
        finder->walked = 0;
        return work;
    }
    finder->walked = slot + 1;
    wc3loco__search_offer_jump(finder, &links[slot]);
    return work - OFFER_WORK;
}

static int32_t expand_among_gates(search *finder, const fit_plane *fit, int32_t work, int32_t gate_work)
{
    if (finder->directions == GATES_TO_TRY)
        return try_gate(finder, work);
    const link_set *exits = exits_from(finder, finder->current);
    return expand_with(finder, fit,
                       (scout){.work = work, .links = finder->network->links, .exits = exits, .gate_work = gate_work});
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
        const cell behind = cell_moved(node_cell(node), octant_step(turned(arrival, 3 * side)), 1);
        const uint32_t turns = 1U << turned(arrival, side) | 1U << turned(arrival, 2 * side);
        directions |= plane_get(&fit->rows, behind.x, behind.y) ? 0 : turns;
    }
    return directions;
}

static void begin_expansion(search *finder, const fit_plane *fit)
{
    const search_node *node = &finder->nodes[finder->current];
    if (finder->rays && !finder->casts_rays && finder->node_count >= NODES_BEFORE_RAYS && !finder->takes_gates) {
        memset(finder->rays, 0, ray_count(&fit->map) * sizeof *finder->rays);
        finder->casts_rays = true;
    }
    if (!finder->casts_rays || !is_undercut(finder->rays, node_cell(node), (int64_t)node->cost))
        finder->directions = onward_directions(fit, node) | (finder->takes_gates ? GATES_TO_TRY : 0);
}

search_state wc3loco__search_run(search *finder, const fit_plane *fit, int32_t *work)
{
    const int32_t gate_work = finder->takes_gates ? 1 + link_set_count(&finder->network->known) / GATES_PER_WORK : 0;
    while (finder->state == SEARCH_PENDING && *work >= MAX_STEP_WORK + 2 * gate_work) {
        if (!finder->directions) {
            if (search_take_next(finder))
                begin_expansion(finder, fit);
            *work -= EXPANSION_WORK;
        }
        if (finder->takes_gates)
            *work = expand_among_gates(finder, fit, *work, gate_work);
        else
            *work = finder->casts_rays ? expand_among_rays(finder, fit, *work) : expand(finder, fit, *work);
    }
    return finder->state;
}
