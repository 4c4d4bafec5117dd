#include "routing/approach.h"

#include "pathing/sweep.h"

enum { SIGHT_REACH = 64 }; /* Cells round the nearest place in which one with a clear line is preferred. */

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

/* Exact if the cell could hold a place in range. */
static vec2 nearest_of_target(const approach *search, cell at)
{
    const frame *map = &search->room->fit->map;
    const vec2 centre = cell_centre(map, at);
    if (!search->shape)
        return rect_nearest_point(search->bounds, centre);
    const float gap = search->def->innermost ? min_f32(search->def->range, search->best.gap) : search->def->range;
    return wc3loco__stamp_nearest_within(search->shape, map, centre, gap + WC3LOCO_CELL_SIZE);
}

static place place_at(const approach *search, vec2 point, float gap)
{
    return (place){point, search->def->innermost ? gap : 0, vec_distance(search->def->from, point)};
}

static bool is_better(const approach *search, vec2 point, float gap)
{
    const place offered = place_at(search, point, gap);
    const place *best = &search->best;
    return gap <= search->def->range &&
           (offered.gap < best->gap || (offered.gap == best->gap && offered.walk < best->walk));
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
        const vec2 target = nearest_of_target(search, at);
        const vec2 point = rect_nearest_point(square, target);
        if (cell_equal(cell_of(map, point), at))
            offer(search, point, vec_distance(point, target));
    } else if (is_better(search, centre, vec_distance(centre, rect_nearest_point(search->bounds, centre)))) {
        offer(search, centre, vec_distance(centre, nearest_of_target(search, at)));
    }
}

/* Ties go south, then west. */
static bool offer_cells(approach *search, cell_rect cells)
{
    cells = rect_intersection(cells, frame_cells(&search->room->fit->map));
    for (int32_t y = cells.min.y; y <= cells.max.y; y++)
        for (int32_t x = cells.min.x; x <= cells.max.x; x++)
            if (space_has(search->room, (cell){x, y}))
                offer_cell(search, (cell){x, y});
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
