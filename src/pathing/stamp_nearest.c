/* The nearest point of a stamp's walls. */
#include "pathing/stamp.h"

/* Cells count from the stamp's corner. */
typedef struct wall_search {
    const stamp *laid;
    const frame *map;
    vec2 from, nearest;
    cell near;   /* The pixel that is nearest to `from`. */
    float least; /* Squared. */
} wall_search;

/* Along one axis, the point of a cell that is nearest to `from`. */
static inline float nearest_in_cell(float origin, int32_t index, float from)
{
    return clamp_f32(from, origin + (float)index * WC3LOCO_CELL_SIZE, origin + (float)(index + 1) * WC3LOCO_CELL_SIZE);
}

static inline vec2 nearest_in_column(const wall_search *search, int32_t x, float y)
{
    return (vec2){nearest_in_cell(search->map->origin.x, search->laid->cells.min.x + x, search->from.x), y};
}

static inline float squared_gap(const wall_search *search, vec2 point)
{
    const vec2 offset = vec_sub(point, search->from);
    return vec_dot(offset, offset);
}

static inline void consider_point(wall_search *search, vec2 point)
{
    const float gap = squared_gap(search, point);
    const bool wins_a_tie =
        point.y < search->nearest.y || (point.y == search->nearest.y && point.x < search->nearest.x);
    if (gap < search->least || (gap == search->least && wins_a_tie)) {
        search->least = gap;
        search->nearest = point;
    }
}

/* Only the nearest wall on either side can win. False if the whole row is too far away, or is not the stamp's. */
static inline bool consider_row(wall_search *search, int32_t y)
{
    const float latitude = nearest_in_cell(search->map->origin.y, search->laid->cells.min.y + y, search->from.y);
    if (y < 0 || y >= rect_height(search->laid->cells) ||
        squared_gap(search, nearest_in_column(search, search->near.x, latitude)) > search->least)
        return false;
    const uint64_t *words = stamp_wall_row(search->laid, y);
    const int32_t last = (rect_width(search->laid->cells) - 1) / WORD_BITS;
    int32_t west = search->near.x / WORD_BITS;
    int32_t east = west;
    uint64_t western = words[west] & low_bits(search->near.x % WORD_BITS + 1);
    uint64_t eastern = words[east] ^ western;
    while (!western && west > 0)
        western = words[--west];
    while (!eastern && east < last)
        eastern = words[++east];
    if (western)
        consider_point(search, nearest_in_column(search, west * WORD_BITS + highest_bit(western), latitude));
    if (eastern)
        consider_point(search, nearest_in_column(search, east * WORD_BITS + lowest_bit(eastern), latitude));
    return true;
}

vec2 wc3loco__stamp_nearest_within(const stamp *laid, const frame *map, vec2 from, float reach)
{
    if (!laid->has_wall_bits)
        return rect_nearest_point(rect_bounds(map, laid->cells), from);
    const cell at = cell_of(map, from);
    /* A cell's margin covers any rounding. */
    const float beyond = reach + WC3LOCO_CELL_SIZE;
    wall_search search = {.laid = laid,
                          .map = map,
                          .from = from,
                          .nearest = {from.x + beyond, from.y + beyond},
                          .near = {clamp_i32(at.x - laid->cells.min.x, 0, rect_width(laid->cells) - 1),
                                   clamp_i32(at.y - laid->cells.min.y, 0, rect_height(laid->cells) - 1)},
                          .least = beyond * beyond};
    bool southwards = true;
    bool northwards = true;
    for (int32_t rows = 0; southwards || northwards; rows++) {
        southwards = southwards && consider_row(&search, search.near.y - rows);
        northwards = northwards && consider_row(&search, search.near.y + rows + 1);
    }
    return search.nearest;
}

vec2 wc3loco__stamp_nearest_point(const stamp *laid, const frame *map, vec2 from)
{
    return wc3loco__stamp_nearest_within(laid, map, from, INFINITY);
}
