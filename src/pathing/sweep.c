#include "pathing/sweep.h"

#include "pathing/line.h"

/* How far short of a border a stopped body stays. Floats can tell this apart anywhere on any map. */
static const float STANDOFF = 0.25f;

static inline bool run_is_open(const bitplane *plane, int32_t y, int32_t one_end, int32_t other_end)
{
    int32_t x = min_i32(one_end, other_end);
    int32_t left = abs_i32(one_end - other_end) + 1;
    for (; left > PEEK_CELLS; x += PEEK_CELLS, left -= PEEK_CELLS)
        if (~plane_peek(plane, x, y) & low_bits(PEEK_CELLS))
            return false;
    return !(~plane_peek(plane, x, y) & low_bits(left));
}

/* The cells of line_advance(), and those beside its corners, a row at a time. Both ends are on the plane. */
static bool rows_are_open(const bitplane *plane, line_walk line)
{
    const int32_t columns = abs_i32(line.end.x - line.at.x);
    int32_t first = 0;
    if (line.at.y != line.end.y) {
        /* The columns that it has crossed when it leaves a row are a quotient, which is exact at a corner. */
        const int64_t divisor = line.up * SUBCELLS;
        const int64_t stride = line.across / line.up;
        const int64_t stride_rest = line.across % line.up * SUBCELLS;
        int64_t crossed = (divisor - line.lead) / divisor;
        int64_t rest = (divisor - line.lead) % divisor;
        for (int32_t y = line.at.y; y != line.end.y; y += line.step.y) {
            const int32_t last = crossed < columns ? (int32_t)crossed : columns;
            if (!run_is_open(plane, y, line.at.x + first * line.step.x, line.at.x + last * line.step.x))
                return false;
            first = last - ((rest == 0) & (crossed == last) & (last > 0));
            rest += stride_rest;
            crossed += stride + (rest >= divisor);
            rest -= rest >= divisor ? divisor : 0;
        }
    }
    return run_is_open(plane, line.end.y, line.at.x + first * line.step.x, line.end.x);
}

static line_walk line_transposed(line_walk line)
{
    return (line_walk){
        {line.at.y, line.at.x}, {line.end.y, line.end.x}, {line.step.y, line.step.x}, line.up, line.across, -line.lead};
}

bool wc3loco__line_is_clear(const space *room, vec2 from, vec2 to)
{
    line_walk line = line_between(&room->fit->map, from, to);
    if (!space_has(room, line.at) || !space_has(room, line.end))
        return false;
    if (room->layer == LAYER_NONE)
        return line.up <= line.across ? rows_are_open(&room->fit->rows, line)
                                      : rows_are_open(&room->fit->columns, line_transposed(line));
    while (!line_is_done(&line)) {
        const cell last = line.at;
        line_advance(&line);
        if (!space_has(room, line.at))
            return false;
        if (line.at.x != last.x && line.at.y != last.y &&
            !(space_has(room, (cell){line.at.x, last.y}) && space_has(room, (cell){last.x, line.at.y})))
            return false;
    }
    return true;
}

static int32_t overlap_area(cell_rect a, cell_rect b)
{
    const cell_rect both = rect_intersection(a, b);
    return rect_is_empty(both) ? 0 : rect_width(both) * rect_height(both);
}

/* The lowest unit that a step would overlap more than before. */
static uint32_t unit_in_the_way(const space *room, cell from, cell to)
{
    const cell_rect before = body_cells(from, room->fit->side);
    const cell_rect after = body_cells(to, room->fit->side);
    uint32_t first = NO_SLOT;
    occupant_scan scan = wc3loco__occupants_in(room->units, room->layer, after);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;) {
        const occupant *other = &room->units->occupants[slot];
        if (overlap_area(occupant_cells(other), after) <= overlap_area(occupant_cells(other), before))
            skip_stack(&scan, other);
        else if (slot < first && slot != room->ignored && other->stance >= room->firmness)
            first = slot;
    }
    return first;
}

/* Finds the first cell with a body on it that a step would newly cover. Without one, no overlap can grow. */
static bool covers_a_body(const space *room, cell from, cell to, cell *met)
{
    const bitplane *bodies = bodies_at_least(&room->units->layers[room->layer], room->firmness);
    const cell_rect before = body_cells(from, room->fit->side);
    const cell_rect after = body_cells(to, room->fit->side);
    const uint64_t row = low_bits(room->fit->side);
    const uint64_t kept = row << (1 + from.x - to.x) >> 1;
    for (int32_t y = after.min.y; y <= after.max.y; y++) {
        const uint64_t own = ((y >= before.min.y) & (y <= before.max.y)) ? kept : 0;
        const uint64_t covered = plane_peek(bodies, after.min.x, y) & row & ~own;
        if (covered) {
            *met = (cell){after.min.x + lowest_bit(covered), y};
            return true;
        }
    }
    return false;
}

/* A host may ignore a unit whose cells are not those of the body that it sweeps. */
static bool is_own_step(const space *room, cell from)
{
    if (room->ignored == NO_SLOT)
        return false;
    const occupant *own = &room->units->occupants[room->ignored];
    return cell_equal(own->at, from) && own->side == room->fit->side && own->layer == room->layer;
}

static bool passes_units(const space *room, cell from, cell to, sweep_result *result)
{
    cell met;
    if (!frame_contains(&room->fit->map, to) || !covers_a_body(room, from, to, &met))
        return true;
    if (is_own_step(room, from) && room->units->layers[room->layer].shared_count == 0)
        result->blocker = wc3loco__occupant_on(room->units, room->layer, met);
    else
        result->blocker = unit_in_the_way(room, from, to);
    return result->blocker == NO_SLOT;
}

static inline bool can_enter(const space *room, cell from, cell to, bool trapped, sweep_result *result)
{
    result->stopped_by = to;
    return (trapped || fit_has(room->fit, to)) && (room->layer == LAYER_NONE || passes_units(room, from, to, result));
}

static bool can_step(const space *room, cell from, cell to, bool trapped, sweep_result *result)
{
    if (from.x != to.x && from.y != to.y &&
        !(can_enter(room, from, (cell){to.x, from.y}, trapped, result) &&
          can_enter(room, from, (cell){from.x, to.y}, trapped, result)))
        return false;
    return can_enter(room, from, to, trapped, result);
}

/* The fraction of a move along one axis that ends just inside low..high. */
static float fraction_within(float from, float to, float low, float high)
{
    if (to > high - STANDOFF && to > from)
        return (high - STANDOFF - from) / (to - from);
    if (to < low + STANDOFF && to < from)
        return (low + STANDOFF - from) / (to - from);
    return 1;
}

static vec2 last_point_in(const frame *map, cell last, vec2 from, vec2 to)
{
    const wc3loco_rect bounds = rect_bounds(map, rect_of_cell(last));
    const float fraction = min_f32(fraction_within(from.x, to.x, bounds.min.x, bounds.max.x),
                                   fraction_within(from.y, to.y, bounds.min.y, bounds.max.y));
    const vec2 point = vec_add(from, vec_scale(vec_sub(to, from), max_f32(fraction, 0)));
    if (cell_equal(cell_of(map, point), last))
        return point;
    /* The line only clips a corner of the cell. Step in by the least that rounding cannot undo. */
    const vec2 margin = {STANDOFF, STANDOFF};
    const vec2 inside =
        rect_nearest_point((wc3loco_rect){vec_add(bounds.min, margin), vec_sub(bounds.max, margin)}, point);
    return vec_distance(from, inside) <= vec_distance(from, to) ? inside : from;
}

sweep_result wc3loco__sweep(const space *room, vec2 from, vec2 to)
{
    sweep_result result = {.end = from, .blocker = NO_SLOT};
    line_walk line = line_between(&room->fit->map, from, to);
    bool trapped = !fit_has(room->fit, line.at);
    while (!line_is_done(&line)) {
        const cell last = line.at;
        line_advance(&line);
        if (!can_step(room, last, line.at, trapped, &result)) {
            result.end = trapped ? from : last_point_in(&room->fit->map, last, from, to);
            return result;
        }
        trapped = trapped && !fit_has(room->fit, line.at);
    }
    result.clear = !trapped;
    result.end = trapped ? from : to;
    result.stopped_by = line.end;
    return result;
}
