#include "map/bridges.h"

enum {
    NARROWEST_BRIDGE = 12, /* Cells. Platforms and walls are narrower, and their authored z is their surface. */
    LONGEST_CROSSING = 512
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
    const float water = bilinear(terrain->water, terrain->columns, point);
    return (bank){.position = position,
                  .z = terrain->tile_has_water[point.vertex] ? max_f32(ground, water) : ground,
                  .walkable = !(terrain_flags(terrain, at) & WC3LOCO_UNWALKABLE)};
}

typedef struct crossing {
    bank from, to;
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
                                find_bank(terrain, cells, middle, steps[i])};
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

wc3loco_deck_profile wc3loco__estimate_profile(const wc3loco_terrain *terrain, wc3loco_vec3 position, cell_rect cells,
                                               float heights[PROFILE_HEIGHTS])
{
    if (min_i32(rect_width(cells), rect_height(cells)) < NARROWEST_BRIDGE)
        return (wc3loco_deck_profile){0};
    const vec2 middle = {position.x, position.y};
    const crossing way = find_crossing(terrain, cells, cell_of(&terrain->map, middle));
    if (position.z >= height_along(&way, middle))
        return (wc3loco_deck_profile){0};
    const wc3loco_rect bounds = rect_bounds(&terrain->map, cells);
    for (int32_t row = 0; row < PROFILE_SIDE; row++) {
        for (int32_t column = 0; column < PROFILE_SIDE; column++) {
            const vec2 point = {lerp(bounds.min.x, bounds.max.x, (float)column / (PROFILE_SIDE - 1)),
                                lerp(bounds.min.y, bounds.max.y, (float)row / (PROFILE_SIDE - 1))};
            heights[row * PROFILE_SIDE + column] = max_f32(height_along(&way, point), position.z);
        }
    }
    return (wc3loco_deck_profile){PROFILE_SIDE, PROFILE_SIDE, heights};
}
