#include "routing/reach.h"

#include "placement/rings.h"
#include "routing/gate_network.h"

typedef struct reach_search {
    const fit_plane *fit;
    uint32_t label;
    cell_rect bounds; /* Of its region. */
    grid_point goal;
    cell near; /* The cell within them that is nearest to it. */
    cell best;
    double best_distance; /* Squared. */
} reach_search;

static double squared_distance(const reach_search *reach, cell at)
{
    return (at.x - reach->goal.x) * (at.x - reach->goal.x) + (at.y - reach->goal.y) * (at.y - reach->goal.y);
}

static void consider(reach_search *reach, cell at)
{
    const double distance = squared_distance(reach, at);
    const bool wins_a_tie = at.y < reach->best.y || (at.y == reach->best.y && at.x < reach->best.x);
    if (distance < reach->best_distance || (distance == reach->best_distance && wins_a_tie)) {
        reach->best = at;
        reach->best_distance = distance;
    }
}

/* In each row, only the nearest cell on either side of the goal can win. */
static void consider_cells(reach_search *reach, const block_bits *cells, cell corner, int32_t nearest_column)
{
    const uint32_t western = (UINT32_C(1) << (nearest_column - corner.x)) - 1;
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        if (cells->rows[y] & western)
            consider(reach, (cell){corner.x + highest_bit(cells->rows[y] & western), corner.y + y});
        if (cells->rows[y] & ~western)
            consider(reach, (cell){corner.x + lowest_bit(cells->rows[y] & ~western), corner.y + y});
    }
}

/* False if the whole block is too far away to matter. */
static bool consider_block(reach_search *reach, int32_t column, int32_t row)
{
    const cell corner = {column * BLOCK_SIDE, row * BLOCK_SIDE};
    const cell nearest = rect_nearest_cell(block_cells_from(corner), reach->near);
    if (squared_distance(reach, nearest) > reach->best_distance)
        return false;
    block_bits cells;
    if (wc3loco__region_cells(reach->fit, reach->label, corner, &cells))
        consider_cells(reach, &cells, corner, nearest.x);
    return true;
}

static cell block_of(cell at)
{
    return (cell){at.x / BLOCK_SIDE, at.y / BLOCK_SIDE};
}

static bool consider_ring(reach_search *reach, int32_t radius)
{
    const cell_rect ring = rect_grown(rect_of_cell(block_of(reach->near)), radius);
    const cell_rect part =
        rect_intersection(ring, (cell_rect){block_of(reach->bounds.min), block_of(reach->bounds.max)});
    bool mattered = false;
    for (int32_t row = part.min.y; row <= part.max.y; row++) {
        const bool whole_row = row == ring.min.y || row == ring.max.y;
        for (int32_t column = ring.min.x; column <= part.max.x; column += whole_row ? 1 : 2 * radius)
            if (column >= part.min.x)
                mattered |= consider_block(reach, column, row);
    }
    return mattered;
}

static void consider_region(reach_search *reach, uint32_t label, cell goal)
{
    reach->label = label;
    reach->bounds = wc3loco__region_bounds(reach->fit, label);
    reach->near = rect_nearest_cell(reach->bounds, goal);
    for (int32_t radius = 0; consider_ring(reach, radius);)
        radius++;
}

bool wc3loco__can_reach(fit_plane *fit, const gates *links, cell from, cell to)
{
    if (wc3loco__connected(fit, from, to))
        return true;
    if (links->enabled_count == 0 || !fit_has(fit, from) || !fit_has(fit, to))
        return false;
    gate_network network;
    wc3loco__network_from(&network, links, fit, from);
    return wc3loco__network_reaches(&network, fit, to);
}

bool wc3loco__gates_may_shorten(fit_plane *fit, const gates *links, cell from, cell to)
{
    if (links->enabled_count == 0)
        return false;
    gate_network network;
    wc3loco__network_from(&network, links, fit, from);
    wc3loco__network_aim(&network, fit, to);
    return wc3loco__least_by_gates(&network, 0, from) < octile_cost(from, to);
}

cell wc3loco__closest_through_gates(fit_plane *fit, const gates *links, cell from, vec2 goal)
{
    const cell goal_cell = cell_of(&fit->map, goal);
    if (wc3loco__connected(fit, from, goal_cell))
        return goal_cell;
    gate_network network;
    wc3loco__network_from(&network, links, fit, from);
    if (wc3loco__network_reaches(&network, fit, goal_cell))
        return goal_cell;
    reach_search reach = {.fit = fit, .goal = grid_point_of(&fit->map, goal), .best = from};
    reach.best_distance = squared_distance(&reach, from);
    /* The landings bound the search from the outset. */
    FOR_EACH_LINK (slot, &network.known)
        consider(&reach, network.links[slot].landing_cell);
    for (int32_t zone = 0; zone < network.zone_count; zone++)
        consider_region(&reach, network.zones[zone].label, goal_cell);
    return reach.best;
}

bool wc3loco__reach_towards(fit_plane *fit, const gates *links, vec2 from, vec2 goal, vec2 *end)
{
    const cell closest = wc3loco__closest_through_gates(fit, links, cell_of(&fit->map, from), goal);
    const bool reached = cell_equal(closest, cell_of(&fit->map, goal));
    *end = reached ? goal : cell_centre(&fit->map, closest);
    return reached;
}

wc3loco_status wc3loco__find_destination(const space *room, vec2 point, vec2 *destination)
{
    const cell at = cell_of(&room->fit->map, point);
    const cell_rect cells = frame_cells(&room->fit->map);
    const int32_t rings = max_i32(ring_distance(at, cells.min), ring_distance(at, cells.max));
    const wc3loco_place place = wc3loco__nearest_place(room, point, rings);
    if (!place.found)
        return WC3LOCO_NO_ROOM;
    *destination = place.position;
    return WC3LOCO_OK;
}
