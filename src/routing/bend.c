#include "routing/bend.h"

#include "routing/steps.h"

enum { BEND_WORK = 16, ROW_WORK = 2 };

/* Widens a row enough to take in a cell that is touched only at a corner. */
static const double SLACK = 1e-6;

static grid_point point_of_cell(cell at)
{
    return (grid_point){at.x, at.y};
}

/* Above 0 when b lies to the left of the line from `origin` through a. */
static double side_of(grid_point origin, grid_point a, grid_point b)
{
    return (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
}

bool wc3loco__bend_is_held(const fit_plane *fit, bend turn)
{
    const grid_point from = grid_point_of(&fit->map, turn.from);
    const grid_point at = point_of_cell(turn.at);
    const grid_point to = point_of_cell(turn.to);
    const double inward = side_of(from, at, to);
    for (int32_t i = 0; i < 4; i++) {
        const cell beside = {turn.at.x + (i % 2 ? 1 : -1), turn.at.y + (i / 2 ? 1 : -1)};
        if (!fit_has(fit, beside) && side_of(from, at, point_of_cell(beside)) * inward > 0 &&
            side_of(at, to, point_of_cell(beside)) * inward > 0)
            return true;
    }
    return false;
}

/* The corner that lies furthest towards the turn, as seen from the bend's start. */
typedef struct catch_search {
    grid_point from;
    double outward; /* 1 if the turn lies left of the line between the bend's ends, else -1. */
    bool found;
    grid_point corner;
    cell outside;
} catch_search;

/* The side of a cell that its outermost corner is on, along one axis. Level with the start, it is the near side. */
static int32_t corner_side(double across, double along)
{
    return (fabs(across) <= 0.5 ? -along : across) > 0 ? 1 : -1;
}

static void consider(catch_search *search, cell blocked)
{
    const grid_point offset = {blocked.x - search->from.x, blocked.y - search->from.y};
    const cell side = {corner_side(-offset.y * search->outward, offset.x),
                       corner_side(offset.x * search->outward, offset.y)};
    const grid_point corner = {blocked.x + 0.5 * side.x, blocked.y + 0.5 * side.y};
    const double beyond = side_of(search->from, search->corner, corner) * search->outward;
    const double further = (corner.x - search->corner.x) * offset.x + (corner.y - search->corner.y) * offset.y;
    if (search->found && (beyond < 0 || (beyond == 0 && further <= 0)))
        return;
    search->found = true;
    search->corner = corner;
    search->outside = (cell){blocked.x + side.x, blocked.y + side.y};
}

/* The points from `west` to `east` on some line of latitude. */
typedef struct extent {
    double west, east;
} extent;

static extent widened(extent span, double x)
{
    return (extent){x < span.west ? x : span.west, x > span.east ? x : span.east};
}

static void consider_row(catch_search *search, const fit_plane *fit, int32_t y, extent span)
{
    const int32_t last = min_i32((int32_t)(span.east + 0.5 + SLACK), fit->map.width - 1);
    for (int32_t x = (int32_t)(span.west + 0.5 - SLACK); x <= last; x += WORD_BITS) {
        const uint64_t blocked = ~plane_read(&fit->rows, x, y) & low_bits(last - x + 1);
        if (blocked) {
            consider(search, (cell){x + lowest_bit(blocked), y});
            consider(search, (cell){x + highest_bit(blocked), y});
        }
    }
}

static double slope(grid_point from, grid_point to)
{
    return to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0;
}

/* The points are in order from south to north. */
static void consider_triangle(catch_search *search, const fit_plane *fit, const grid_point points[3])
{
    const double whole = slope(points[0], points[2]);
    const double halves[2] = {slope(points[0], points[1]), slope(points[1], points[2])};
    const int32_t middle = (int32_t)(points[1].y + 0.5);
    const int32_t last = (int32_t)(points[2].y + 0.5);
    extent border = {points[0].x, points[0].x};
    for (int32_t y = (int32_t)(points[0].y + 0.5); y <= last; y++) {
        const extent below = y == middle ? widened(border, points[1].x) : border;
        const double straight = y == last ? points[2].x : points[0].x + (y + 0.5 - points[0].y) * whole;
        const double bent = y == last ? straight : points[1].x + (y + 0.5 - points[1].y) * halves[y >= middle];
        border = widened((extent){straight, straight}, bent);
        consider_row(search, fit, y, widened(widened(below, straight), bent));
    }
}

static void order_by_y(grid_point *south, grid_point *north)
{
    if (north->y < south->y) {
        const grid_point swapped = *south;
        *south = *north;
        *north = swapped;
    }
}

bool wc3loco__first_catch(const fit_plane *fit, bend turn, cell *caught, int32_t *work)
{
    const cell_rect box = rect_union(rect_of_cell(cell_of(&fit->map, turn.from)),
                                     rect_union(rect_of_cell(turn.at), rect_of_cell(turn.to)));
    const int32_t cost = BEND_WORK + rect_height(box) * (ROW_WORK + rect_width(box) / (2 * WORD_BITS));
    if (cost > *work)
        return false;
    *work -= cost;
    grid_point points[3] = {grid_point_of(&fit->map, turn.from), point_of_cell(turn.at), point_of_cell(turn.to)};
    catch_search search = {.from = points[0], .outward = side_of(points[0], points[2], points[1]) > 0 ? 1 : -1};
    order_by_y(&points[0], &points[1]);
    order_by_y(&points[1], &points[2]);
    order_by_y(&points[0], &points[1]);
    consider_triangle(&search, fit, points);
    *caught = search.outside;
    return search.found && fit_has(fit, search.outside);
}
