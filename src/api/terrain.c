/* The public calls that make a terrain from a map's files. */
#include "base/cells.h"
#include "base/memory.h"
#include "base/result.h"
#include "base/valid.h"
#include "formats/w3e.h"
#include "formats/wpm.h"

/* The stored levels take up the rest of the range of a height. */
static const float MAX_WATER_OFFSET = WC3LOCO_MAX_LENGTH / 2;

wc3loco_terrain_files wc3loco_default_terrain_files(void)
{
    return (wc3loco_terrain_files){0};
}

static bool valid_files(const wc3loco_terrain_files *files)
{
    return files && (files->w3e.data || files->w3e.size == 0) && (files->wpm.data || files->wpm.size == 0) &&
           (!files->has_water_offset || fabsf(files->water_offset) <= MAX_WATER_OFFSET) &&
           valid_allocator(&files->allocator);
}

static wc3loco_status create_terrain(const wc3loco_terrain_files *files, const w3e_file *w3e, const wpm_file *wpm,
                                     wc3loco_terrain **terrain)
{
    const size_t count = (size_t)w3e->columns * (size_t)w3e->rows;
    float *ground = wc3loco__allocate(&files->allocator, count, 2 * sizeof(float) + 2);
    if (!ground)
        return WC3LOCO_OUT_OF_MEMORY;
    float *water = ground + count;
    uint8_t *cliff_levels = (uint8_t *)(water + count);
    uint8_t *flags = cliff_levels + count;
    const float offset = files->has_water_offset ? files->water_offset : wc3loco__stock_water_offset(w3e->tileset);
    for (size_t i = 0; i < count; i++) {
        const w3e_vertex vertex = wc3loco__w3e_vertex(w3e, i);
        ground[i] = vertex.ground;
        water[i] = vertex.water + offset;
        cliff_levels[i] = vertex.cliff_level;
        flags[i] = vertex.flags;
    }
    const wc3loco_terrain_def def = {.width = wpm->width,
                                     .height = wpm->height,
                                     .origin = w3e->origin,
                                     .cells = wpm->cells,
                                     .ground = ground,
                                     .water = water,
                                     .cliff_levels = cliff_levels,
                                     .vertex_flags = flags,
                                     .tileset = w3e->tileset,
                                     .allocator = files->allocator};
    const wc3loco_status status = wc3loco_create_terrain(&def, terrain);
    wc3loco__release(&files->allocator, ground);
    return status;
}

wc3loco_status wc3loco_read_terrain(const wc3loco_terrain_files *files, wc3loco_terrain **terrain, wc3loco_error *error)
{
    if (!valid_files(files) || !terrain)
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, NO_FILE_PLACE,
                             "a pointer is null, or the water offset is out of range");
    w3e_file w3e;
    wpm_file wpm;
    TRY(wc3loco__read_w3e(files->w3e, &w3e, error));
    TRY(wc3loco__read_wpm(files->wpm, &wpm, error));
    const int32_t width = (w3e.columns - 1) * CELLS_PER_TILE;
    const int32_t height = (w3e.rows - 1) * CELLS_PER_TILE;
    if (wpm.width != width || wpm.height != height)
        return wc3loco__fail(error, WC3LOCO_MISMATCH, (file_place){.file = WPM_NAME, .offset = WPM_SIZE_OFFSET},
                             "it has %d by %d cells, but " W3E_NAME " needs %d by %d", wpm.width, wpm.height, width,
                             height);
    const wc3loco_status status = create_terrain(files, &w3e, &wpm, terrain);
    return status == WC3LOCO_OK ? status
                                : wc3loco__fail(error, status, NO_FILE_PLACE, "%s", wc3loco_status_text(status));
}
