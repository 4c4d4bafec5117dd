#include "map/bridges.h"

#include "map/surface.h"

enum {
    NARROWEST_BRIDGE = 12, /* Cells. Platforms and walls are narrower, and their authored z is their surface. */
    LONGEST_CROSSING = 512,
    PLANE_SIDE = 9 /* Heights. */
};

static bool is_hole(const wc3loco_terrain *terrain, cell at)
{
    return (terrain_wpm(terrain, at) & ~WC3LOCO_BLIGHTED) == 0;
}

void wc3loco__trace_hole(const wc3loco_terrain *terrain, cell_rect cells, wc3loco_cell_flags *texture)
{
    for (int32_t y = cells.min.y; y <= cells.max.y; y++)
        for (int32_t x = cells.min.x; x <= cells.max.x; x++)
            *texture++ = is_hole(terrain, (cell){x, y}) ? WC3LOCO_UNWALKABLE | WC3LOCO_UNBUILDABLE : 0;
}

typedef struct bank {
    vec2 position;
    float z;
    bool walkable;
} bank;

/* Where the deck ends in one direction. The hole leads on over bridges laid end to end; without one, the rectangle
 * must do. */
static bank find_bank(const wc3loco_terrain *terrain, cell_rect cells, cell from, cell step)
{
    const bool in_hole = is_hole(terrain, from);
    cell at = from;
    for (int32_t i = 0; i < LONGEST_CROSSING && (in_hole ? is_hole(terrain, at) : rect_contains(cells, at)); i++)
        at = (cell){at.x + step.x, at.y + step.y};
    const vec2 position = cell_centre(&terrain->map, at);
    const tile_point point = terrain_locate(terrain, position);
    const float ground = bilinear(terrain->ground, terrain->columns, point);
    return (bank){.position = position,
                  .z = terrain_above_water(terrain, point, ground),
                  .walkable = !(terrain_flags(terrain, at) & WC3LOCO_UNWALKABLE)};
}

typedef struct crossing {
    bank from, to;
    bool is_diagonal;
} crossing;

/* A bridge joins ground that can be walked on, and that lies higher than what is beside it. */
static bool is_likelier(const crossing *a, const crossing *b)
{
    const int32_t lead = a->from.walkable + a->to.walkable - b->from.walkable - b->to.walkable;
    return lead != 0 ? lead > 0 : min_f32(a->from.z, a->to.z) > min_f32(b->from.z, b->to.z);
}

/* An oblong deck runs along one of the map's axes. A diagonal one has a square texture. */
static crossing find_crossing(const wc3loco_terrain *terrain, cell_rect cells, cell middle)
{
    const cell steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    const size_t count = rect_width(cells) == rect_height(cells) ? 4 : 2;
    crossing best = {0};
    for (size_t i = 0; i < count; i++) {
        const crossing tried = {find_bank(terrain, cells, middle, (cell){-steps[i].x, -steps[i].y}),
                                find_bank(terrain, cells, middle, steps[i]), i >= 2};
        if (i == 0 || is_likelier(&tried, &best))
            best = tried;
    }
    return best;
}

static float height_along(const crossing *way, vec2 point)
{
    const vec2 along = vec_sub(way->to.position, way->from.position);
    const float fraction = vec_dot(vec_sub(point, way->from.position), along) / vec_dot(along, along);
    return lerp(way->from.z, way->to.z, clamp_f32(fraction, 0, 1));
}

/* Whether a corner of a cell, counted in the turned square, touches a pixel that is not black. */
static bool touches_outline(const wc3loco_deck_def *deck, cell corner)
{
    const int32_t side = deck->texture.width;
    for (int32_t turn = 0; turn < deck->quarter_turns; turn++)
        corner = (cell){corner.y, side - corner.x};
    for (int32_t y = max_i32(corner.y - 1, 0); y <= min_i32(corner.y, side - 1); y++)
        for (int32_t x = max_i32(corner.x - 1, 0); x <= min_i32(corner.x, side - 1); x++)
            if (deck->texture.cells[y * side + x] != 0)
                return true;
    return false;
}

wc3loco_deck_profile wc3loco__estimate_profile(const wc3loco_terrain *terrain, const wc3loco_deck_def *deck,
                                               cell_rect cells, float heights[PROFILE_HEIGHTS])
{
    const wc3loco_vec3 position = deck->position;
    if (min_i32(rect_width(cells), rect_height(cells)) < NARROWEST_BRIDGE)
        return (wc3loco_deck_profile){0};
    const vec2 middle = {position.x, position.y};
    const crossing way = find_crossing(terrain, cells, cell_of(&terrain->map, middle));
    if (position.z >= height_along(&way, middle))
        return (wc3loco_deck_profile){0};
    const wc3loco_rect bounds = rect_bounds(&terrain->map, cells);
    /* A unit can wade beside the rails, inside the square. So there is a height for each corner of a cell. */
    const bool follows_outline = way.is_diagonal && rect_width(cells) <= WIDEST_DIAGONAL &&
                                 touches_outline(deck, (cell){rect_width(cells) / 2, rect_width(cells) / 2});
    const int32_t side = follows_outline ? rect_width(cells) + 1 : PLANE_SIDE;
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            const vec2 point = {lerp(bounds.min.x, bounds.max.x, (float)column / (float)(side - 1)),
                                lerp(bounds.min.y, bounds.max.y, (float)row / (float)(side - 1))};
            const bool is_beside = follows_outline && !touches_outline(deck, (cell){column, row});
            heights[row * side + column] = is_beside ? NO_SURFACE : max_f32(height_along(&way, point), position.z);
        }
    }
    return (wc3loco_deck_profile){side, side, heights};
}
