#include "routing/fine_sight.h"

#include "base/game_arithmetic.h"

enum { WINDOW_ROW = 8 };

static int32_t list_cells(cell_rect cells, cell *list)
{
    int32_t count = 0;
    for (int32_t y = cells.min.y; y <= cells.max.y; y++)
        for (int32_t x = cells.min.x; x <= cells.max.x; x++)
            list[count++] = (cell){x, y};
    return count;
}

int32_t wc3loco__entered_cells(int32_t side, cell to, cell step, cell entered[MAX_ENTERED_CELLS])
{
    const cell_rect square = body_cells(to, side);
    const cell from = {to.x - sign_i32(step.x), to.y - sign_i32(step.y)};
    const cell_rect before = body_cells(from, side);
    if (cell_equal(from, to))
        return list_cells(square, entered);
    int32_t count = 0;
    if (step.y != 0) {
        const int32_t row = step.y > 0 ? square.max.y : square.min.y;
        const cell_rect swept = rect_union(square, before);
        count = list_cells((cell_rect){{swept.min.x, row}, {swept.max.x, row}}, entered);
    }
    /* A body of one cell tests that cell first. */
    if (side == 1 && count == 2) {
        entered[0] = to;
        entered[1] = (cell){from.x, to.y};
    }
    if (step.x != 0) {
        const int32_t column = step.x > 0 ? square.max.x : square.min.x;
        count += list_cells((cell_rect){{column, before.min.y}, {column, before.max.y}}, entered + count);
    }
    return count;
}

/* The part of a rectangle that lies in a window. */
static body_window window_part(cell_rect window, cell_rect cells)
{
    const cell_rect part = rect_intersection(window, cells);
    if (rect_is_empty(part))
        return 0;
    const body_window column = EACH_BYTE & low_bits(WINDOW_ROW * rect_height(part));
    return column * low_bits(rect_width(part))
           << (WINDOW_ROW * (part.min.y - window.min.y) + part.min.x - window.min.x);
}

body_window wc3loco__entered_window(int32_t side, cell centre, cell to, cell step)
{
    const cell corner = window_cells(centre, side).min;
    cell entered[MAX_ENTERED_CELLS];
    body_window bits = 0;
    for (int32_t i = wc3loco__entered_cells(side, to, step, entered); i-- > 0;)
        bits |= UINT64_C(1) << (WINDOW_ROW * (entered[i].y - corner.y) + entered[i].x - corner.x);
    return bits;
}

static body_window read_window(const bitplane *plane, cell_rect window)
{
    const uint64_t row = low_bits(rect_width(window));
    body_window bits = 0;
    for (int32_t y = window.max.y; y >= window.min.y; y--)
        bits = bits << WINDOW_ROW | (plane_peek(plane, window.min.x, y) & row);
    return bits;
}

static bool is_passed(const fine_space *among, uint32_t slot)
{
    for (int32_t i = 0; i < among->passed_count; i++)
        if (among->passed[i] == slot)
            return true;
    return slot == among->room.ignored;
}

static body_window bodies_one_by_one(const fine_space *among, cell_rect window)
{
    const space *room = &among->room;
    body_window bits = 0;
    occupant_scan scan = wc3loco__occupants_in(room->units, room->layer, window);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;)
        if (room->units->occupants[slot].stance >= room->firmness && !is_passed(among, slot))
            bits |= window_part(window, occupant_cells(&room->units->occupants[slot]));
    return bits;
}

static body_window body_in_window(const space *room, uint32_t slot, cell_rect window)
{
    const occupant *body = slot == NO_SLOT ? NULL : &room->units->occupants[slot];
    return body && body->layer == room->layer ? window_part(window, occupant_cells(body)) : 0;
}

/* The planes tell all, unless a body that does not count shares a cell. */
static body_window bodies_in_window(const fine_space *among, cell_rect window)
{
    const space *room = &among->room;
    const occupancy_layer *layer = &room->units->layers[room->layer];
    const body_window bodies = read_window(bodies_at_least(layer, room->firmness), window);
    if (!bodies)
        return 0;
    body_window passed = body_in_window(room, room->ignored, window);
    for (int32_t i = 0; i < among->passed_count; i++)
        passed |= body_in_window(room, among->passed[i], window);
    const bool doubtful = (bodies & passed) && (bodies & passed & read_window(&layer->shared, window));
    return doubtful ? bodies_one_by_one(among, window) : bodies & ~passed;
}

body_window wc3loco__blocked_window(const fine_space *among, cell centre)
{
    const fit_plane *fit = among->room.fit;
    const cell_rect window = window_cells(centre, fit->side);
    if (!rects_overlap(window, frame_cells(&fit->map)))
        return UINT64_MAX;
    const body_window walls = ~read_window(among->open, window);
    return among->room.layer == LAYER_NONE ? walls : walls | bodies_in_window(among, window);
}

bool wc3loco__in_fine_sight(const fine_space *among, vec2 from, vec2 to)
{
    const float length = game_length(game_between(from, to));
    const vec2 direction = game_unit(game_between(from, to));
    /* The game starts from the map's first cell, so the first sample nearly always counts as a step north-east. */
    cell last = {0, 0};
    for (int32_t i = 1; (float)i < length; i++) {
        const cell at = cell_holding(game_sum(from, game_scaled(direction, (float)i)));
        const cell step = {at.x - last.x, at.y - last.y};
        if (!cell_equal(at, last) &&
            wc3loco__blocked_window(among, at) & wc3loco__entered_window(among->room.fit->side, at, at, step))
            return false;
        last = at;
    }
    return true;
}
