#include "routing/approach.h"

#include "pathing/sweep.h"

enum {
    SIGHT_REACH = 64, /* Cells round the nearest place in which one with a clear line is preferred. */
    LEAF_CELLS = 16,
    MAX_PARTS = 32 /* One more than the halvings of the largest map would do. */
};

/* World units by which a bound allows for rounding. */
static const float SLACK = 1;

/* Keeps a point off the borders of its cell. Floats can tell this apart anywhere on any map. */
static const float INSET = 0.125f;

typedef struct place {
    vec2 point;
    float gap;  /* To the target if the innermost place is wanted, else 0. */
    float walk; /* From the mover. */
} place;

typedef struct approach {
    const space *room;
    const wc3loco_approach_def *def;
    const stamp *shape; /* Null if the whole of `bounds` is the target. */
    wc3loco_rect bounds;
    bool off_centre; /* A cell offers its point nearest to the target. */
    bool needs_sight;
    place best;
} approach;

/* Exact if a place that is within `reach` of the point could be the best. */
static vec2 nearest_of_target(const approach *search, vec2 from, float reach)
{
    if (!search->shape)
        return rect_nearest_point(search->bounds, from);
    const float gap = search->def->innermost ? min_f32(search->def->range, search->best.gap) : search->def->range;
    return wc3loco__stamp_nearest_within(search->shape, &search->room->fit->map, from, gap + reach);
}

static place place_at(const approach *search, vec2 point, float gap)
{
    return (place){point, search->def->innermost ? gap : 0, vec_distance(search->def->from, point)};
}

/* Ties go south, then west. */
static bool precedes(place a, place b)
{
    if (a.gap != b.gap)
        return a.gap < b.gap;
    if (a.walk != b.walk)
        return a.walk < b.walk;
    return a.point.y != b.point.y ? a.point.y < b.point.y : a.point.x < b.point.x;
}

static bool is_better(const approach *search, vec2 point, float gap)
{
    return gap <= search->def->range && precedes(place_at(search, point, gap), search->best);
}

static void offer(approach *search, vec2 point, float gap)
{
    if (is_better(search, point, gap) &&
        (!search->needs_sight || wc3loco__line_is_clear(search->room, search->def->from, point)))
        search->best = place_at(search, point, gap);
}

static void offer_cell(approach *search, cell at)
{
    const frame *map = &search->room->fit->map;
    wc3loco_rect square = rect_bounds(map, rect_of_cell(at));
    square.max = vec_sub(square.max, (vec2){INSET, INSET});
    const vec2 inside = rect_nearest_point(search->bounds, rect_nearest_point(square, search->def->from));
    const vec2 centre = cell_centre(map, at);
    if (!search->shape && cell_equal(cell_of(map, inside), at)) {
        offer(search, inside, 0);
    } else if (search->off_centre) {
        const vec2 target = nearest_of_target(search, centre, WC3LOCO_CELL_SIZE);
        const vec2 point = rect_nearest_point(square, target);
        if (cell_equal(cell_of(map, point), at))
            offer(search, point, vec_distance(point, target));
    } else if (is_better(search, centre, vec_distance(centre, rect_nearest_point(search->bounds, centre)))) {
        offer(search, centre, vec_distance(centre, nearest_of_target(search, centre, 0)));
    }
}

/* A rectangle of cells, and a place that none of them beats. */
typedef struct part {
    cell_rect cells;
    place bound;
} part;

static part part_of(const approach *search, cell_rect cells)
{
    const fit_plane *fit = search->room->fit;
    const wc3loco_rect area = rect_bounds(&fit->map, cells);
    const vec2 middle = rect_middle(area);
    const float radius = vec_distance(middle, area.min) + SLACK;
    const bool is_shut = rect_width(cells) <= PEEK_CELLS && plane_is_all(&fit->rows, cells, false);
    const float gap = is_shut ? INFINITY : vec_distance(middle, nearest_of_target(search, middle, radius)) - radius;
    const float walk = vec_distance(search->def->from, rect_nearest_point(area, search->def->from)) - SLACK;
    if (gap > search->def->range)
        return (part){EMPTY_RECT, {.gap = INFINITY, .walk = INFINITY}};
    return (part){cells, {area.min, search->def->innermost ? max_f32(gap, 0) : 0, walk}};
}

/* The more promising half goes second. */
static void halve(const approach *search, cell_rect cells, part halves[2])
{
    cell_rect low = cells;
    cell_rect high = cells;
    if (rect_width(cells) > rect_height(cells)) {
        high.min.x += rect_width(cells) / 2;
        low.max.x = high.min.x - 1;
    } else {
        high.min.y += rect_height(cells) / 2;
        low.max.y = high.min.y - 1;
    }
    const part parts[] = {part_of(search, low), part_of(search, high)};
    const bool low_is_better = precedes(parts[0].bound, parts[1].bound);
    halves[0] = parts[low_is_better];
    halves[1] = parts[!low_is_better];
}

/* Branch and bound, so that a large target or a long range costs by its rim and not by its area. */
static bool offer_cells(approach *search, cell_rect cells)
{
    part waiting[MAX_PARTS] = {
        {.cells = rect_intersection(cells, frame_cells(&search->room->fit->map)), .bound.walk = -SLACK}};
    for (int32_t count = 1; count > 0;) {
        const part next = waiting[--count];
        if (rect_is_empty(next.cells) || !precedes(next.bound, search->best))
            continue;
        if (rect_area(next.cells) > LEAF_CELLS) {
            halve(search, next.cells, waiting + count);
            count += 2;
            continue;
        }
        for (int32_t y = next.cells.min.y; y <= next.cells.max.y; y++)
            for (int32_t x = next.cells.min.x; x <= next.cells.max.x; x++)
                if (space_has(search->room, (cell){x, y}))
                    offer_cell(search, (cell){x, y});
    }
    return search->best.walk < INFINITY;
}

static void prefer_a_clear_line(approach *search, cell_rect in_range)
{
    const place nearest = search->best;
    if (wc3loco__line_is_clear(search->room, search->def->from, nearest.point))
        return;
    search->needs_sight = true;
    search->best.walk = INFINITY;
    const cell at = cell_of(&search->room->fit->map, nearest.point);
    if (!offer_cells(search, rect_intersection(in_range, rect_grown(rect_of_cell(at), SIGHT_REACH))))
        search->best = nearest;
}

bool wc3loco__find_approach(const space *room, const wc3loco_approach_def *def, const stamp *shape, vec2 *point)
{
    const frame *map = &room->fit->map;
    approach search = {.room = room,
                       .def = def,
                       .shape = shape,
                       .bounds = shape ? rect_bounds(map, shape->cells) : def->area,
                       .best = {.gap = INFINITY, .walk = INFINITY}};
    const vec2 target =
        shape ? wc3loco__stamp_nearest_point(shape, map, def->from) : rect_nearest_point(def->area, def->from);
    if (!def->innermost && vec_distance(def->from, target) <= def->range && space_has(room, cell_of(map, def->from))) {
        *point = def->from;
        return true;
    }
    const cell_rect cells = {cell_of(map, search.bounds.min), cell_of(map, search.bounds.max)};
    const cell_rect in_range = rect_grown(cells, (int32_t)(def->range / WC3LOCO_CELL_SIZE) + 1);
    if (!offer_cells(&search, in_range)) {
        search.off_centre = true;
        if (!offer_cells(&search, in_range))
            return false;
    }
    prefer_a_clear_line(&search, in_range);
    *point = search.best.point;
    return true;
}
