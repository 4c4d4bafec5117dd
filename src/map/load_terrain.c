/* The terrain of a map, from its files or from the host. */
#include "base/memory.h"
#include "formats/w3e.h"
#include "formats/wpm.h"
#include "map/foreign.h"
#include "map/stages.h"
#include "terrain/terrain.h"

static const float MAX_WATER_HEIGHT = 1024; /* Tiles. */

static wc3loco_status load_required(const wc3loco_map *map, const char *name, loaded_file *file, wc3loco_error *error)
{
    TRY(wc3loco__load_file(&map->sources, IN_MAP, name, file, error));
    return file->data ? WC3LOCO_OK : wc3loco__explain_missing(&map->sources, name, error);
}

static void take_water_offset(const wc3loco_map *map, char tileset, wc3loco_terrain_files *files)
{
    const char row[TYPE_ID_LENGTH] = {tileset, 'S', 'h', 'a'};
    const object_type water = wc3loco__find_type(&map->types, FAMILY_WATER, type_id_at(row));
    const float height = wc3loco__type_number(&water, FIELD_WATER_HEIGHT, 0);
    files->has_water_offset = wc3loco__type_defines(&water, field_bit(FIELD_WATER_HEIGHT));
    files->water_offset = WC3LOCO_TILE_SIZE * clamp_f32(height, -MAX_WATER_HEIGHT, MAX_WATER_HEIGHT);
}

/* Once the W3E has been checked, any fault is the WPM's. */
static wc3loco_status read_terrain(wc3loco_map *map, loaded_file *w3e, loaded_file *wpm, wc3loco_error *error)
{
    TRY(load_required(map, W3E_NAME, w3e, error));
    w3e_file header;
    const wc3loco_status status = wc3loco__read_w3e(file_bytes(w3e), &header, error);
    if (status != WC3LOCO_OK)
        return wc3loco__finish_file(&map->allocator, w3e, status, error);
    TRY(load_required(map, WPM_NAME, wpm, error));
    wc3loco_terrain_files files = {.w3e = file_bytes(w3e), .wpm = file_bytes(wpm), .allocator = map->allocator};
    take_water_offset(map, header.tileset, &files);
    return wc3loco__finish_file(&map->allocator, wpm, wc3loco_read_terrain(&files, &map->own_terrain, error), error);
}

static wc3loco_status check_extent(wc3loco_bytes w3e, const frame *shared, wc3loco_error *error)
{
    w3e_file header;
    TRY(wc3loco__read_w3e(w3e, &header, error));
    if ((header.columns - 1) * CELLS_PER_TILE != shared->width ||
        (header.rows - 1) * CELLS_PER_TILE != shared->height || !vec_equal(header.origin, shared->origin))
        return wc3loco__fail(error, WC3LOCO_MISMATCH, NO_FILE_PLACE,
                             "the shared terrain has another size or origin than this map");
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__load_terrain(wc3loco_map *map, const wc3loco_terrain *shared, wc3loco_error *error)
{
    loaded_file w3e = {0};
    if (shared) {
        map->terrain = shared;
        TRY(wc3loco__load_file(&map->sources, IN_MAP, W3E_NAME, &w3e, error));
        if (!w3e.data)
            return WC3LOCO_OK;
        return wc3loco__finish_file(&map->allocator, &w3e, check_extent(file_bytes(&w3e), &shared->map, error), error);
    }
    loaded_file wpm = {0};
    const wc3loco_status status = read_terrain(map, &w3e, &wpm, error);
    wc3loco__release(&map->allocator, w3e.data);
    wc3loco__release(&map->allocator, wpm.data);
    map->terrain = map->own_terrain;
    return status;
}
