#include "motion/steering/view.h"

#include "base/angles.h"
#include "pathing/line.h"

static void close_round_bodies(view *free_cells, const space *room, cell corner)
{
    enum { ROWS = VIEW_SIDE + MAX_BODY_SIDE - 1 };
    const int32_t side = room->fit->side;
    const cell first = body_cells(corner, side).min;
    const bitplane *bodies = &room->units->layers[room->layer].at_least[room->firmness];
    uint64_t covered[ROWS];
    for (int32_t y = 0; y < ROWS; y++)
        covered[y] = plane_peek(bodies, first.x, first.y + y);
    for (int32_t y = VIEW_MIDDLE; y < VIEW_MIDDLE + side; y++)
        covered[y] &= ~(low_bits(side) << VIEW_MIDDLE);
    for (int32_t grown = 1; grown < side; grown++) {
        for (int32_t y = 0; y < ROWS - 1; y++) {
            const uint64_t both = covered[y] | covered[y + 1];
            covered[y] = both | both >> 1;
        }
    }
    for (int32_t y = 0; y < VIEW_SIDE; y++)
        free_cells->rows[y + 1] &= ~(uint32_t)covered[y];
}

void wc3loco__view_round(view *free_cells, const space *room, cell centre)
{
    const cell corner = from_view(centre, (cell){0, 0});
    free_cells->rows[0] = free_cells->rows[VIEW_SIDE + 1] = 0;
    for (int32_t y = 0; y < VIEW_SIDE; y++)
        free_cells->rows[y + 1] = (uint32_t)plane_peek(&room->fit->rows, corner.x, corner.y + y);
    if (room->layer != LAYER_NONE)
        close_round_bodies(free_cells, room, corner);
    view_add(free_cells, VIEW_CENTRE);
}

void wc3loco__view_close(view *free_cells, cell_rect cells)
{
    const cell_rect inside = rect_intersection(cells, (cell_rect){{0, 0}, {VIEW_SIDE - 1, VIEW_SIDE - 1}});
    if (rect_is_empty(inside))
        return;
    for (int32_t y = inside.min.y; y <= inside.max.y; y++)
        free_cells->rows[y + 1] &= ~(uint32_t)(low_bits(rect_width(inside)) << inside.min.x);
}

static uint32_t sideways(uint32_t row)
{
    return row << 1 | row >> 1;
}

/* `diagonals` is all ones or all zeros. Returns the cells that are new, folded into one row. */
static uint32_t grow(uint32_t *restrict next, const uint32_t *restrict last, const uint32_t *restrict free_rows,
                     uint32_t diagonals)
{
    uint32_t gained = 0;
    next[0] = next[VIEW_SIDE + 1] = 0;
    for (int32_t y = 1; y <= VIEW_SIDE; y++) {
        const uint32_t from_south = sideways(last[y - 1] & free_rows[y]) & free_rows[y - 1];
        const uint32_t from_north = sideways(last[y + 1] & free_rows[y]) & free_rows[y + 1];
        const uint32_t straight = sideways(last[y]) | last[y - 1] | last[y + 1];
        next[y] = last[y] | ((straight | ((from_south | from_north) & diagonals)) & free_rows[y]);
        gained |= next[y] ^ last[y];
    }
    return gained;
}

static bool overlap(const view *a, const view *b)
{
    uint32_t common = 0;
    for (int32_t y = 1; y <= VIEW_SIDE; y++)
        common |= a->rows[y] & b->rows[y];
    return common != 0;
}

bool wc3loco__flood(flood *rings_out, const view *free_cells, cell seed, const view *wanted, int32_t max_rings)
{
    rings_out->rings[0] = (view){0};
    view_add(&rings_out->rings[0], seed);
    for (rings_out->last = 0;; rings_out->last++) {
        view *ring = &rings_out->rings[rings_out->last];
        if (wanted && overlap(ring, wanted))
            return true;
        if (rings_out->last == max_rings ||
            !grow(ring[1].rows, ring->rows, free_cells->rows, rings_out->last % 2 ? UINT32_MAX : 0))
            return false;
    }
}

bool wc3loco__view_pick(const view *a, const view *b, vec2 direction, cell *picked)
{
    float furthest = -INFINITY;
    for (int32_t y = 0; y < VIEW_SIDE; y++) {
        const uint32_t common = a->rows[y + 1] & b->rows[y + 1];
        if (!common)
            continue;
        const cell at = {direction.x > 0 ? highest_bit(common) : lowest_bit(common), y};
        const float along = vec_dot(direction, (vec2){(float)at.x, (float)at.y});
        if (along > furthest) {
            furthest = along;
            *picked = at;
        }
    }
    return furthest > -INFINITY;
}

static bool keeps_off_corners(const view *free_cells, cell from, cell to)
{
    return view_has(free_cells, (cell){to.x, from.y}) && view_has(free_cells, (cell){from.x, to.y});
}

/* The eight steps, from the nearest to `lean` to the furthest. */
static void order_steps(vec2 lean, cell steps[8])
{
    static const int32_t FAN[8] = {0, 1, -1, 2, -2, 3, -3, 4};
    const int32_t nearest = octant_of(lean);
    const int32_t turn =
        vec_cross((vec2){(float)octant_step(nearest).x, (float)octant_step(nearest).y}, lean) > 0 ? 1 : -1;
    for (int32_t i = 0; i < 8; i++)
        steps[i] = octant_step(nearest + turn * FAN[i]);
}

/* `ring` is one that has the cell. */
static int32_t first_ring_with(const flood *rings_out, cell at, int32_t ring)
{
    while (ring > 0 && view_has(&rings_out->rings[ring - 1], at))
        ring--;
    return ring;
}

int32_t wc3loco__flood_path(const flood *rings_out, const view *free_cells, cell from, vec2 lean,
                            cell path[MAX_FLOOD_RINGS + 1])
{
    cell steps[8];
    order_steps(lean, steps);
    int32_t count = 0;
    path[count++] = from;
    for (int32_t ring = first_ring_with(rings_out, from, rings_out->last); ring > 0;) {
        const cell at = path[count - 1];
        cell next = at;
        for (int32_t i = 0; i < 8; i++) {
            next = (cell){at.x + steps[i].x, at.y + steps[i].y};
            if (view_has(&rings_out->rings[ring - 1], next) && keeps_off_corners(free_cells, at, next))
                break;
        }
        path[count++] = next;
        ring = first_ring_with(rings_out, next, ring);
    }
    return count;
}

static const frame VIEW_FRAME = {{0, 0}, VIEW_SIDE, VIEW_SIDE};

static bool in_sight(const view *free_cells, vec2 from, cell to)
{
    for (line_walk line = line_between(&VIEW_FRAME, from, cell_centre(&VIEW_FRAME, to)); !line_is_done(&line);) {
        const cell last = line.at;
        line_advance(&line);
        if (!view_has(free_cells, line.at) || !keeps_off_corners(free_cells, last, line.at))
            return false;
    }
    return true;
}

static bool turns_at(const cell *path, int32_t i)
{
    return 2 * path[i].x != path[i - 1].x + path[i + 1].x || 2 * path[i].y != path[i - 1].y + path[i + 1].y;
}

int32_t wc3loco__view_straighten(const view *free_cells, vec2 from, cell *path, int32_t count)
{
    cell corners[MAX_FLOOD_RINGS];
    int32_t corner_count = 0;
    for (int32_t i = 1; i < count; i++)
        if (i == count - 1 || turns_at(path, i))
            corners[corner_count++] = path[i];
    int32_t kept = 0;
    for (int32_t i = 0; i < corner_count; i++) {
        if (i + 1 < corner_count && in_sight(free_cells, from, corners[i + 1]))
            continue;
        path[kept++] = corners[i];
        from = cell_centre(&VIEW_FRAME, corners[i]);
    }
    return kept;
}
