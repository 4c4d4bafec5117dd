/* Four points at a time. The operations and their order are those of terrain_locate() and bilinear(). */
#include <string.h>

#include "base/lanes.h"
#include "terrain/batch_kernels.h"

enum { LANES = 4 };

static inline f32x4 load(const float *from)
{
    f32x4 lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline f32x4 evens(f32x4 first, f32x4 second)
{
    return SHUFFLE(i32x4, first, second, 0, 2, 4, 6);
}

static inline f32x4 odds(f32x4 first, f32x4 second)
{
    return SHUFFLE(i32x4, first, second, 1, 3, 5, 7);
}

size_t wc3loco__valid_points_128(const vec2 *points, size_t count)
{
    const size_t whole = count - count % (LANES / 2);
    i32x4 valid = {-1, -1, -1, -1};
    for (size_t i = 0; i < whole; i += LANES / 2)
        valid &= (f32x4)((i32x4)load(&points[i].x) & INT32_MAX) <= WC3LOCO_MAX_LENGTH;
    return any_lane((i64x2)~valid) ? 0 : whole;
}

/* One axis of four points. */
typedef struct axis_lanes {
    f32x4 tile, fraction;
} axis_lanes;

static inline axis_lanes locate(f32x4 coordinates, float origin, int32_t cells, int32_t vertices)
{
    const f32x4 edge = every_f32((float)cells / CELLS_PER_TILE);
    const f32x4 last_tile = every_f32((float)(vertices - 2));
    const f32x4 tiles = (coordinates - origin) * (1 / WC3LOCO_TILE_SIZE);
    const f32x4 on_map = max_f32x4(min_f32x4(tiles, edge), every_f32(0));
    const f32x4 tile = __builtin_convertvector(__builtin_convertvector(min_f32x4(on_map, last_tile), i32x4), f32x4);
    return (axis_lanes){tile, on_map - tile};
}

static inline f32x4 lerp_lanes(f32x4 from, f32x4 to, f32x4 fraction)
{
    return from + (to - from) * fraction;
}

/* Two neighbouring heights from each of two vertices. */
static inline f32x4 load_pairs(const float *row, const int32_t *vertices)
{
    int64_t first;
    int64_t second;
    memcpy(&first, row + vertices[0], sizeof first);
    memcpy(&second, row + vertices[1], sizeof second);
    return (f32x4)(i64x2){first, second};
}

static inline f32x4 along_row(const float *row, const int32_t *vertices, f32x4 east)
{
    const f32x4 first = load_pairs(row, vertices);
    const f32x4 second = load_pairs(row, vertices + 2);
    return lerp_lanes(evens(first, second), odds(first, second), east);
}

static inline f32x4 bilinear_lanes(const float *heights, int32_t columns, const int32_t *vertices, f32x4 east,
                                   f32x4 north)
{
    return lerp_lanes(along_row(heights, vertices, east), along_row(heights + columns, vertices, east), north);
}

/* Short loops, one after another, overlap their waits for memory better than one long one. */
size_t wc3loco__terrain_heights_128(const wc3loco_terrain *terrain, const terrain_batch *batch)
{
    const wc3loco_terrain land = *terrain; /* Copies, which the stores below cannot alias. */
    const terrain_batch job = *batch;
    const size_t count = job.count - job.count % LANES;
    f32x4 east[BATCH_SIZE / LANES];
    f32x4 north[BATCH_SIZE / LANES];
    for (size_t i = 0; i < count; i += LANES) {
        const f32x4 first = load(&job.points[i].x);
        const f32x4 second = load(&job.points[i + 2].x);
        const axis_lanes x = locate(evens(first, second), land.map.origin.x, land.map.width, land.columns);
        const axis_lanes y = locate(odds(first, second), land.map.origin.y, land.map.height, land.rows);
        /* A float holds any vertex's number exactly, and SSE2 cannot multiply whole lanes of 32 bits. */
        const i32x4 tiles = __builtin_convertvector(y.tile * (float)land.columns + x.tile, i32x4);
        memcpy(job.tiles + i, &tiles, sizeof tiles);
        east[i / LANES] = x.fraction;
        north[i / LANES] = y.fraction;
    }
    for (size_t i = 0; i < count; i += LANES) {
        const f32x4 ground =
            bilinear_lanes(land.ground, land.columns, job.tiles + i, east[i / LANES], north[i / LANES]);
        memcpy(job.heights + i, &ground, sizeof ground);
    }
    for (size_t i = 0; job.above_water && i < count; i += LANES) {
        const int32_t *tiles = job.tiles + i;
        const bool *wet = land.tile_has_water;
        const i32x4 has_water = -(i32x4){wet[tiles[0]], wet[tiles[1]], wet[tiles[2]], wet[tiles[3]]};
        const f32x4 ground = load(job.heights + i);
        const f32x4 water = bilinear_lanes(land.water, land.columns, tiles, east[i / LANES], north[i / LANES]);
        const f32x4 higher = pick_f32x4(has_water & (water > ground), water, ground);
        memcpy(job.heights + i, &higher, sizeof higher);
    }
    return count;
}
