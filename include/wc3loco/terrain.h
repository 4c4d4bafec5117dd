/** The immutable ground of a map: heights, water, cliff levels and the saved pathing cells. */
#ifndef WC3LOCO_TERRAIN_H
#define WC3LOCO_TERRAIN_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What the editor marks on a vertex. The values combine. */
typedef enum wc3loco_vertex_flag {
    WC3LOCO_VERTEX_WATER = 0x01, /**< The tiles round it hold water. */
    WC3LOCO_VERTEX_RAMP = 0x02   /**< Part of a ramp. A ramp's middle vertices are lifted by 64. */
} wc3loco_vertex_flag;

/** A terrain from the host's arrays. Start from wc3loco_default_terrain_def(); the terrain copies what it needs.
 *
 * Arrays run row by row from the south, each from west to east. There is a vertex every four cells: a row has
 * (width + 3) / 4 + 1 of them, and there are (height + 3) / 4 + 1 rows. Any array may be null.
 */
typedef struct wc3loco_terrain_def {
    int32_t width, height;       /**< Cells, from 1 to WC3LOCO_MAX_MAP_SIDE. */
    wc3loco_vec2 origin;         /**< The south-west corner. The whole map must lie within WC3LOCO_MAX_LENGTH. */
    const uint8_t *cells;        /**< A WPM byte for each cell. Null: all open. */
    const float *ground;         /**< z at each vertex, cliffs included. Null: 0. */
    const float *water;          /**< The water's z at each vertex. Null: no water, and a water height of 0. */
    const uint8_t *cliff_levels; /**< At each vertex. Null: 0. */
    const uint8_t *vertex_flags; /**< wc3loco_vertex_flag values. Null: no ramps, and any water is everywhere. */
    char tileset;                /**< The game's letter; only reported back. Default: 0. */
    wc3loco_allocator allocator;
} wc3loco_terrain_def;

/** No cells, no arrays, and the origin at (0, 0). */
wc3loco_terrain_def wc3loco_default_terrain_def(void);

/** Fails with WC3LOCO_LIMIT_EXCEEDED for too large a map. */
wc3loco_status wc3loco_create_terrain(const wc3loco_terrain_def *def, wc3loco_terrain **terrain);

/** A terrain from a map's files. Start from wc3loco_default_terrain_files(). */
typedef struct wc3loco_terrain_files {
    wc3loco_bytes w3e;     /**< war3map.w3e, version 11 or 12. */
    wc3loco_bytes wpm;     /**< war3map.wpm. */
    bool has_water_offset; /**< Default: false, for the stock offset of the map's tileset. */
    float water_offset;    /**< World units added to every water level: 128 times `height` in Water.slk. */
    wc3loco_allocator allocator;
} wc3loco_terrain_files;

/** No bytes, and the stock water offset. */
wc3loco_terrain_files wc3loco_default_terrain_files(void);

/** Fails with a file status, or WC3LOCO_MISMATCH if the two files' sizes disagree. For a folder or an archive, see
 *  wc3loco_open_map(). */
wc3loco_status wc3loco_read_terrain(const wc3loco_terrain_files *files, wc3loco_terrain **terrain,
                                    wc3loco_error *error);

/** Destroy its worlds first. Accepts null. */
void wc3loco_destroy_terrain(wc3loco_terrain *terrain);

/** A terrain's size and identity. */
typedef struct wc3loco_terrain_info {
    int32_t width, height; /**< Cells. */
    wc3loco_vec2 origin;   /**< The south-west corner. */
    char tileset;          /**< The game's letter, or 0. */
    uint64_t hash;         /**< Of its heights and cells. A snapshot names its terrain by this. */
} wc3loco_terrain_info;

/** Has only the common failures. */
wc3loco_status wc3loco_get_terrain_info(const wc3loco_terrain *terrain, wc3loco_terrain_info *info);

/** The terrain at one point, whatever stands on it. */
typedef struct wc3loco_terrain_sample {
    float ground;             /**< Bilinear, ramps included. */
    float water;              /**< Bilinear. Dry ground stores a level too, often above the ground. */
    bool has_water;           /**< A corner of this tile has the water flag. */
    int32_t cliff_level;      /**< That of the vertex nearest to the cell. */
    uint8_t wpm;              /**< The cell's byte as it was saved. */
    wc3loco_cell_flags flags; /**< What that byte forbids. */
    bool walkable, flyable, swimmable, buildable; /**< The same, spelled out. */
} wc3loco_terrain_sample;

/** Off the map, heights and the cliff level are those of the nearest edge, and everything is forbidden. */
wc3loco_status wc3loco_sample_terrain(const wc3loco_terrain *terrain, wc3loco_vec2 point,
                                      wc3loco_terrain_sample *sample);

#ifdef __cplusplus
}
#endif
#endif
