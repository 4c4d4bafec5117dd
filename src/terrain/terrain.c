#include "terrain/terrain.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/result.h"
#include "base/valid.h"

static const float RAMP_LIFT = 64;

wc3loco_terrain_def wc3loco_default_terrain_def(void)
{
    return (wc3loco_terrain_def){0};
}

static int32_t vertices_along(int32_t cells)
{
    return (cells + CELLS_PER_TILE - 1) / CELLS_PER_TILE + 1;
}

static size_t vertex_count(const wc3loco_terrain *terrain)
{
    return (size_t)terrain->columns * (size_t)terrain->rows;
}

static size_t cell_count(const wc3loco_terrain *terrain)
{
    return (size_t)terrain->map.width * (size_t)terrain->map.height;
}

static wc3loco_status check_def(const wc3loco_terrain_def *def)
{
    if (def->width < 1 || def->height < 1 || !valid_allocator(&def->allocator))
        return WC3LOCO_INVALID_ARGUMENT;
    if (def->width > WC3LOCO_MAX_MAP_SIDE || def->height > WC3LOCO_MAX_MAP_SIDE)
        return WC3LOCO_LIMIT_EXCEEDED;
    const frame map = {def->origin, def->width, def->height};
    const int32_t vertices = vertices_along(def->width) * vertices_along(def->height);
    const bool valid =
        valid_rect(frame_bounds(&map)) && valid_heights(def->ground, vertices) && valid_heights(def->water, vertices);
    return valid ? WC3LOCO_OK : WC3LOCO_INVALID_ARGUMENT;
}

static void *copy_or_zero(const wc3loco_allocator *allocator, const void *items, size_t count, size_t item_size)
{
    return items ? wc3loco__duplicate(allocator, items, count, item_size)
                 : wc3loco__allocate(allocator, count, item_size);
}

static bool copy_arrays(wc3loco_terrain *terrain, const wc3loco_terrain_def *def)
{
    const size_t vertices = vertex_count(terrain);
    terrain->cells = copy_or_zero(&def->allocator, def->cells, cell_count(terrain), 1);
    terrain->ground = copy_or_zero(&def->allocator, def->ground, vertices, sizeof(float));
    terrain->water = copy_or_zero(&def->allocator, def->water, vertices, sizeof(float));
    terrain->cliff_levels = copy_or_zero(&def->allocator, def->cliff_levels, vertices, 1);
    terrain->vertex_flags = copy_or_zero(&def->allocator, def->vertex_flags, vertices, 1);
    terrain->tile_has_water = wc3loco__allocate(&def->allocator, vertices, sizeof(bool));
    return terrain->cells && terrain->ground && terrain->water && terrain->cliff_levels && terrain->vertex_flags &&
           terrain->tile_has_water;
}

/* A ramp climbs one level over two tiles, and its middle vertex is stored on the lower one. */
static bool is_ramp_middle(const wc3loco_terrain *terrain, int32_t vertex, int32_t step)
{
    const uint8_t *flags = terrain->vertex_flags + vertex;
    const uint8_t *levels = terrain->cliff_levels + vertex;
    return (flags[-step] & flags[0] & flags[step] & WC3LOCO_VERTEX_RAMP) &&
           min_i32(levels[-step], levels[step]) == levels[0] && max_i32(levels[-step], levels[step]) == levels[0] + 1;
}

static bool is_lifted(const wc3loco_terrain *terrain, int32_t column, int32_t row)
{
    const int32_t vertex = row * terrain->columns + column;
    return (column > 0 && column < terrain->columns - 1 && is_ramp_middle(terrain, vertex, 1)) ||
           (row > 0 && row < terrain->rows - 1 && is_ramp_middle(terrain, vertex, terrain->columns));
}

static void lift_ramps(wc3loco_terrain *terrain)
{
    for (int32_t row = 0; row < terrain->rows; row++)
        for (int32_t column = 0; column < terrain->columns; column++)
            if (is_lifted(terrain, column, row))
                terrain->ground[row * terrain->columns + column] += RAMP_LIFT;
}

float wc3loco__ground_without_ramps(const wc3loco_terrain *terrain, int32_t column, int32_t row)
{
    return terrain->ground[row * terrain->columns + column] - (is_lifted(terrain, column, row) ? RAMP_LIFT : 0);
}

static void mark_water_tiles(wc3loco_terrain *terrain)
{
    for (int32_t row = 0; row < terrain->rows - 1; row++) {
        for (int32_t column = 0; column < terrain->columns - 1; column++) {
            const int32_t vertex = row * terrain->columns + column;
            const uint8_t *south = terrain->vertex_flags + vertex;
            const uint8_t *north = south + terrain->columns;
            terrain->tile_has_water[vertex] = (south[0] | south[1] | north[0] | north[1]) & WC3LOCO_VERTEX_WATER;
        }
    }
}

/* Snapshots store this, so it must never change. XXH64 is frozen, and every supported processor is little-endian. */
static uint64_t hash_terrain(const wc3loco_terrain *terrain)
{
    const float shape[] = {terrain->map.origin.x, terrain->map.origin.y, (float)terrain->map.width,
                           (float)terrain->map.height};
    const size_t vertices = vertex_count(terrain);
    uint64_t hash = XXH64(shape, sizeof shape, 0);
    hash = XXH64(terrain->cells, cell_count(terrain), hash);
    hash = XXH64(terrain->ground, vertices * sizeof(float), hash);
    hash = XXH64(terrain->water, vertices * sizeof(float), hash);
    hash = XXH64(terrain->cliff_levels, vertices, hash);
    return XXH64(terrain->vertex_flags, vertices, hash);
}

wc3loco_status wc3loco_create_terrain(const wc3loco_terrain_def *def, wc3loco_terrain **terrain)
{
    if (!def || !terrain)
        return WC3LOCO_INVALID_ARGUMENT;
    TRY(check_def(def));
    wc3loco_terrain *made = wc3loco__allocate(&def->allocator, 1, sizeof *made);
    if (!made)
        return WC3LOCO_OUT_OF_MEMORY;
    *made = (wc3loco_terrain){.allocator = def->allocator,
                              .map = {def->origin, def->width, def->height},
                              .columns = vertices_along(def->width),
                              .rows = vertices_along(def->height),
                              .has_water = def->water != NULL,
                              .tileset = def->tileset};
    if (!copy_arrays(made, def)) {
        wc3loco_destroy_terrain(made);
        return WC3LOCO_OUT_OF_MEMORY;
    }
    if (def->water && !def->vertex_flags)
        memset(made->vertex_flags, WC3LOCO_VERTEX_WATER, vertex_count(made));
    lift_ramps(made);
    if (def->water)
        mark_water_tiles(made);
    made->hash = hash_terrain(made);
    *terrain = made;
    return WC3LOCO_OK;
}

void wc3loco_destroy_terrain(wc3loco_terrain *terrain)
{
    if (!terrain)
        return;
    const wc3loco_allocator allocator = terrain->allocator;
    wc3loco__release(&allocator, terrain->cells);
    wc3loco__release(&allocator, terrain->ground);
    wc3loco__release(&allocator, terrain->water);
    wc3loco__release(&allocator, terrain->cliff_levels);
    wc3loco__release(&allocator, terrain->vertex_flags);
    wc3loco__release(&allocator, terrain->tile_has_water);
    wc3loco__release(&allocator, terrain);
}
