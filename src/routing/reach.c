#include "routing/reach.h"

#include "placement/rings.h"
#include "routing/steps.h"

typedef struct reach_search {
    const piece_graph *graph;
    uint32_t label;
    grid_point goal;
    cell near; /* The cell of the map that is nearest to it. */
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
static void consider_piece(reach_search *reach, const block_bits *cells, cell corner, int32_t nearest_column)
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
    const cell nearest = {clamp_i32(reach->near.x, corner.x, corner.x + BLOCK_SIDE - 1),
                          clamp_i32(reach->near.y, corner.y, corner.y + BLOCK_SIDE - 1)};
    if (squared_distance(reach, nearest) > reach->best_distance)
        return false;
    const piece_graph *graph = reach->graph;
    for (uint32_t i = graph->first[block_index(graph, column, row)]; i != NO_PIECE; i = graph->pieces[i].next)
        if (graph->pieces[i].region == reach->label)
            consider_piece(reach, &graph->pieces[i].cells, corner, nearest.x);
    return true;
}

static bool consider_ring(reach_search *reach, int32_t radius)
{
    const cell_rect ring =
        rect_grown(rect_of_cell((cell){reach->near.x / BLOCK_SIDE, reach->near.y / BLOCK_SIDE}), radius);
    const cell_rect part =
        rect_intersection(ring, (cell_rect){{0, 0}, {reach->graph->columns - 1, reach->graph->rows - 1}});
    bool mattered = false;
    for (int32_t row = part.min.y; row <= part.max.y; row++) {
        const bool whole_row = row == ring.min.y || row == ring.max.y;
        for (int32_t column = ring.min.x; column <= part.max.x; column += whole_row ? 1 : 2 * radius)
            if (column >= 0)
                mattered |= consider_block(reach, column, row);
    }
    return mattered;
}

cell wc3loco__closest_reachable(const fit_plane *fit, cell from, vec2 goal)
{
    const frame *map = &fit->map;
    const cell goal_cell = cell_of(map, goal);
    if (wc3loco__connected(fit, from, goal_cell))
        return goal_cell;
    reach_search reach = {
        .graph = &fit->labels.graph,
        .label = region_at(&fit->labels.graph, from),
        .goal = grid_point_of(map, goal),
        .near = {clamp_i32(goal_cell.x, 0, map->width - 1), clamp_i32(goal_cell.y, 0, map->height - 1)},
        .best = from};
    reach.best_distance = squared_distance(&reach, from);
    for (int32_t radius = 0; consider_ring(&reach, radius);)
        radius++;
    return reach.best;
}

bool wc3loco__reach_towards(const fit_plane *fit, vec2 from, vec2 goal, vec2 *end)
{
    const cell closest = wc3loco__closest_reachable(fit, cell_of(&fit->map, from), goal);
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
