#include "routing/plot_search.h"

#include "base/result.h"

enum {
    PLOT_WORK = 20,
    LINKS_A_WORK = 4,
    GATE_COST = 32,
    /* What one plot can have round it. */
    MOST_TILES = 8,
    MOST_NEIGHBOURS = 4 * (PLOT_TILE_SIDE + 1)
};

void wc3loco__plot_search_free(plot_search *finder, const wc3loco_allocator *allocator)
{
    wc3loco__plots_free(&finder->map, allocator);
    wc3loco__release(allocator, finder->open.keys);
    wc3loco__release(allocator, finder->links);
}

static uint32_t left_on_foot(const plot_search *finder, cell from)
{
    const uint32_t whole = walk_cost(from, finder->goal_cell);
    return whole > finder->reach ? whole - finder->reach : 0;
}

static inline void offer(plot_search *finder, plot *next, cell entry, uint32_t cost, bool by_gate)
{
    const uint32_t left = left_on_foot(finder, entry);
    const uint32_t estimate = cost + (left < finder->after_jump ? left : finder->after_jump);
    if (estimate >= next->estimate)
        return;
    next->by_gate = by_gate;
    next->entry_x = (int16_t)entry.x;
    next->entry_y = (int16_t)entry.y;
    next->cost = cost;
    next->estimate = estimate;
    next->parent = finder->current;
    heap_push(&finder->open, (uint64_t)estimate << 32 | (uint32_t)(next - finder->map.plots));
}

static inline void walk_into(plot_search *finder, const plot *from, plot *next, uint32_t toll)
{
    if (next->is_settled)
        return;
    const cell entry = rect_nearest_cell(plot_cells(next), plot_entry(from));
    offer(finder, next, entry, add_costs(from->cost + walk_cost(plot_entry(from), entry), toll), false);
}

/* Offers each plot along one side. Bit 0 of the result says that the first is free to enter, and bit 1 the last. */
static inline uint32_t cross_side(plot_search *finder, const plot *from, int32_t side)
{
    const bool along_x = side < SIDE_WEST;
    cell at = {side == SIDE_WEST   ? from->west - 1
               : side == SIDE_EAST ? from->east + 1
                                   : from->west,
               side == SIDE_SOUTH   ? from->south - 1
               : side == SIDE_NORTH ? from->north + 1
                                    : from->south};
    if (!frame_contains(&finder->map.ground.now->map, at))
        return 0;
    uint32_t free_ends = 0;
    for (uint32_t ends = 3;; ends = 2) {
        plot *next = plot_at(&finder->map, at);
        const uint32_t toll = next->tolls[opposite_side(side)];
        free_ends = (free_ends & 1) | (!next->is_wall && toll == 0 ? ends : 0);
        walk_into(finder, from, next, toll);
        if (along_x ? next->east >= from->east : next->north >= from->north)
            return free_ends;
        at = along_x ? (cell){next->east + 1, at.y} : (cell){at.x, next->north + 1};
    }
}

/* A diagonal step needs both cells beside it, so it is taken only where it breaks nothing new. */
static inline void cross_corner(plot_search *finder, const plot *from, int32_t across, int32_t along)
{
    plot *next = plot_at(&finder->map, (cell){across == SIDE_WEST ? from->west - 1 : from->east + 1,
                                              along == SIDE_SOUTH ? from->south - 1 : from->north + 1});
    if (next->tolls[opposite_side(across)] == 0)
        walk_into(finder, from, next, 0);
}

static uint32_t toll_at(const breach_ground *ground, cell at)
{
    const cell_rect body = body_cells(at, ground->now->side);
    uint32_t toll = 0;
    for (uint32_t slot = 0;
         (slot = wc3loco__obstacle_on(ground->all, &ground->now->map, body, ground->blocked_by, slot)) != NO_SLOT;
         slot++)
        toll = add_costs(toll, toll_of(&ground->all->items[slot]));
    return toll;
}

static void take_gates(plot_search *finder, const plot *from)
{
    for (size_t i = 0; i < finder->link_count; i++) {
        const gate_link *link = &finder->links[i];
        const cell_rect doorway = rect_intersection(link->entry, plot_cells(from));
        plot *next = rect_is_empty(doorway) ? NULL : plot_at(&finder->map, link->landing_cell);
        if (!next || next->is_settled)
            continue;
        const uint32_t walk = walk_cost(plot_entry(from), rect_nearest_cell(doorway, plot_entry(from))) + GATE_COST;
        offer(finder, next, link->landing_cell,
              add_costs(from->cost + walk, toll_at(&finder->map.ground, link->landing_cell)), true);
    }
}

static void expand(plot_search *finder, const plot *from)
{
    const uint32_t south = cross_side(finder, from, SIDE_SOUTH);
    const uint32_t north = cross_side(finder, from, SIDE_NORTH);
    const uint32_t west = cross_side(finder, from, SIDE_WEST);
    const uint32_t east = cross_side(finder, from, SIDE_EAST);
    if (west & south & 1)
        cross_corner(finder, from, SIDE_WEST, SIDE_SOUTH);
    if (east & south >> 1 & 1)
        cross_corner(finder, from, SIDE_EAST, SIDE_SOUTH);
    if (west >> 1 & north & 1)
        cross_corner(finder, from, SIDE_WEST, SIDE_NORTH);
    if (east & north & 2)
        cross_corner(finder, from, SIDE_EAST, SIDE_NORTH);
    take_gates(finder, from);
}

/* If a plot has cells at the goal, the search ends on the nearest of them. */
static bool try_to_arrive(plot_search *finder, const plot *part)
{
    const frame *map = &finder->map.ground.now->map;
    const cell_rect cells = plot_cells(part);
    const cell entry = plot_entry(part);
    cell end = rect_nearest_cell(cells, finder->goal_cell);
    if (left_on_foot(finder, end) > 0 || !is_at_goal(map, finder->goal, end))
        return false;
    for (cell at = cells.min; at.y <= cells.max.y; at.y++)
        for (at.x = cells.min.x; at.x <= cells.max.x; at.x++)
            if (walk_cost(entry, at) < walk_cost(entry, end) && is_at_goal(map, finder->goal, at))
                end = at;
    finder->end = end;
    return true;
}

static wc3loco_status link_gates(plot_search *finder, const wc3loco_allocator *allocator, const gates *links)
{
    TRY(RESERVE(allocator, finder->links, finder->link_capacity, (size_t)links->ids.used));
    finder->link_count = 0;
    finder->after_jump = MAX_BREACH_COST;
    for (uint32_t slot = 0; slot < links->ids.used; slot++) {
        gate_link *link = &finder->links[finder->link_count];
        if (!wc3loco__link_gate(links, slot, finder->map.ground.lasting, link))
            continue;
        finder->link_count++;
        if (left_on_foot(finder, link->landing_cell) < finder->after_jump)
            finder->after_jump = left_on_foot(finder, link->landing_cell);
    }
    return WC3LOCO_OK;
}

static wc3loco_status reserve_expansion(plot_search *finder, const wc3loco_allocator *allocator)
{
    heap *open = &finder->open;
    TRY(RESERVE(allocator, open->keys, open->capacity, open->count + MOST_NEIGHBOURS + finder->link_count));
    if (finder->map.count + (MOST_TILES + finder->link_count) * PLOT_TILE_SIDE * PLOT_TILE_SIDE <= finder->map.capacity)
        return WC3LOCO_OK;
    return wc3loco__plots_reserve(&finder->map, allocator, MOST_TILES + finder->link_count);
}

wc3loco_status wc3loco__search_plots(plot_search *finder, const wc3loco_allocator *allocator,
                                     const breach_ground *ground, const gates *links, cell start, breach_goal goal,
                                     int32_t max_work)
{
    /* Octile lengths exceed straight ones by at most a twelfth, and the point is within a cell of its cell's centre. */
    finder->reach = goal.range > 0 ? (uint32_t)(goal.range * 1.09f + WC3LOCO_CELL_SIZE) : 0;
    finder->goal = goal;
    finder->goal_cell = cell_of(&ground->now->map, goal.point);
    finder->open.count = 0;
    TRY(wc3loco__plots_begin(&finder->map, allocator, ground));
    TRY(link_gates(finder, allocator, links));
    TRY(reserve_expansion(finder, allocator));
    finder->current = NO_SLOT;
    offer(finder, plot_at(&finder->map, start), start, 0, false);

    int64_t work = 0;
    finder->arrived = false;
    for (uint32_t least = UINT32_MAX; finder->open.count > 0 && !finder->arrived;) {
        const uint32_t index = (uint32_t)heap_pop(&finder->open);
        if (finder->map.plots[index].is_settled)
            continue;
        TRY(reserve_expansion(finder, allocator));
        plot *part = &finder->map.plots[index];
        part->is_settled = true;
        const uint32_t left = left_on_foot(finder, plot_entry(part));
        finder->arrived =
            left <= walk_cost((cell){0, 0}, (cell){PLOT_TILE_SIDE, PLOT_TILE_SIDE}) && try_to_arrive(finder, part);
        if (finder->arrived || left < least) {
            least = left;
            finder->last = index;
        }
        work += PLOT_WORK + (int64_t)finder->link_count / LINKS_A_WORK;
        if (finder->arrived || work + finder->map.work >= max_work)
            break;
        finder->current = index;
        expand(finder, part);
    }
    if (!finder->arrived)
        finder->end = plot_entry(&finder->map.plots[finder->last]);
    finder->work = work + finder->map.work < max_work ? (int32_t)(work + finder->map.work) : max_work;
    return WC3LOCO_OK;
}
