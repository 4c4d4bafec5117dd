/* The immutable ground of a map. */
#ifndef WC3LOCO_TERRAIN_TERRAIN_H
#define WC3LOCO_TERRAIN_TERRAIN_H

#include "base/cells.h"
#include "base/valid.h"
#include "wc3loco/terrain.h"

struct wc3loco_terrain {
    wc3loco_allocator allocator;
    frame map;
    int32_t columns, rows; /* Vertices. */
    uint8_t *cells;        /* The saved bytes. */
    float *ground;         /* Ramps are lifted already. */
    float *water;
    uint8_t *cliff_levels;
    uint8_t *vertex_flags;
    bool *tile_has_water; /* Indexed like the tile's south-west vertex. */
    bool has_water;       /* Without water heights, the flags mean nothing. */
    char tileset;
    uint64_t hash;
};

enum {
    BLOCKING_FLAGS = WC3LOCO_UNWALKABLE | WC3LOCO_UNFLYABLE | WC3LOCO_UNSWIMMABLE | WC3LOCO_UNAMPHIBIOUS,
    OFF_MAP_FLAGS = BLOCKING_FLAGS | WC3LOCO_UNBUILDABLE,
    ALL_FLAGS = OFF_MAP_FLAGS | WC3LOCO_BLIGHTED
};

/* True for null. */
static inline bool valid_heights(const float *heights, int32_t count)
{
    for (int32_t i = 0; heights && i < count; i++)
        if (!valid_length(heights[i]))
            return false;
    return true;
}

/* A byte for each of up to eight cells. */
static inline uint64_t decode_wpm(uint64_t saved)
{
    return (saved & ALL_FLAGS * EACH_BYTE) | (where_bit(saved, WC3LOCO_UNWALKABLE, WC3LOCO_UNAMPHIBIOUS) &
                                              where_bit(saved, WC3LOCO_UNSWIMMABLE, WC3LOCO_UNAMPHIBIOUS));
}

static inline uint8_t terrain_wpm(const wc3loco_terrain *terrain, cell at)
{
    return frame_contains(&terrain->map, at) ? terrain->cells[at.y * terrain->map.width + at.x] : OFF_MAP_FLAGS;
}

static inline wc3loco_cell_flags terrain_flags(const wc3loco_terrain *terrain, cell at)
{
    return (wc3loco_cell_flags)decode_wpm(terrain_wpm(terrain, at));
}

/* The index of the vertex nearest to a cell. Off the map it is that of the nearest edge. */
static inline int32_t terrain_vertex_near(const wc3loco_terrain *terrain, cell at)
{
    const int32_t column = (clamp_i32(at.x, 0, terrain->map.width - 1) + 2) / CELLS_PER_TILE;
    const int32_t row = (clamp_i32(at.y, 0, terrain->map.height - 1) + 2) / CELLS_PER_TILE;
    return row * terrain->columns + column;
}

static inline int32_t terrain_cliff_level(const wc3loco_terrain *terrain, cell at)
{
    return terrain->cliff_levels[terrain_vertex_near(terrain, at)];
}

/* The height of a vertex as the map stores it. */
float wc3loco__ground_without_ramps(const wc3loco_terrain *terrain, int32_t column, int32_t row);

/* A point as its tile's south-west vertex, and how far across the tile it lies. */
typedef struct tile_point {
    int32_t vertex;
    float east, north;
} tile_point;

static inline tile_point terrain_locate(const wc3loco_terrain *terrain, vec2 point)
{
    const vec2 tiles = vec_scale(vec_sub(point, terrain->map.origin), 1 / WC3LOCO_TILE_SIZE);
    float x = tiles.x;
    float y = tiles.y;
    int32_t column = (int32_t)x;
    int32_t row = (int32_t)y;
    /* Only the outermost tiles need clamps, and a branch that is seldom taken costs less than they do. */
    if (__builtin_expect(column < 1 || row < 1 || column >= terrain->columns - 2 || row >= terrain->rows - 2, 0)) {
        x = clamp_f32(x, 0, (float)terrain->map.width / CELLS_PER_TILE);
        y = clamp_f32(y, 0, (float)terrain->map.height / CELLS_PER_TILE);
        column = min_i32((int32_t)x, terrain->columns - 2);
        row = min_i32((int32_t)y, terrain->rows - 2);
    }
    return (tile_point){row * terrain->columns + column, x - (float)column, y - (float)row};
}

static inline float lerp(float from, float to, float fraction)
{
    return from + (to - from) * fraction;
}

/* Reads a grid of heights that has `columns` in a row. */
static inline float bilinear(const float *heights, int32_t columns, tile_point at)
{
    const float *south = heights + at.vertex;
    const float *north = south + columns;
    return lerp(lerp(south[0], south[1], at.east), lerp(north[0], north[1], at.east), at.north);
}

/* The higher of the ground there and any water. */
static inline float terrain_above_water(const wc3loco_terrain *terrain, tile_point at, float ground)
{
    static const float CEILINGS[] = {-INFINITY, INFINITY}; /* A branch would often be mispredicted. */
    const float water = bilinear(terrain->water, terrain->columns, at);
    return max_f32(min_f32(water, CEILINGS[terrain->tile_has_water[at.vertex]]), ground);
}

#endif
