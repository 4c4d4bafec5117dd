/** Types that every other header uses.
 *
 * Lengths are world units, angles are radians anticlockwise from east, and times are seconds. x runs east, y north
 * and z up. A cell is 32 world units, and cell (0, 0) is the map's south-west one.
 *
 * Every call that returns a status can also give these, and its comment does not repeat them:
 * - WC3LOCO_INVALID_ARGUMENT for a null pointer, or a value that is not a number, infinite or out of its range;
 * - WC3LOCO_STALE_ID for an id that names nothing in this world;
 * - WC3LOCO_OUT_OF_MEMORY.
 * A failed call changes nothing, and writes no result unless its comment says so. "A file status" is one from
 * WC3LOCO_NOT_FOUND to WC3LOCO_DAMAGED, or WC3LOCO_LIMIT_EXCEEDED.
 *
 * Later releases keep your source working; compile it again against their headers. Any enum may gain values, except
 * wc3loco_cell_flag. Any struct may gain fields at its end, except vectors, rectangles, areas, bytes, ids and bodies.
 * Where a struct has no default function, zero in a new field keeps the old behaviour.
 */
#ifndef WC3LOCO_BASE_H
#define WC3LOCO_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The release that these headers belong to. The build reads it from here. */
#define WC3LOCO_VERSION_MAJOR 0
#define WC3LOCO_VERSION_MINOR 2
#define WC3LOCO_VERSION_PATCH 0

/** The same as text, such as "1.2.3". */
#define WC3LOCO_VERSION WC3LOCO_VERSION_TEXT(WC3LOCO_VERSION_MAJOR, WC3LOCO_VERSION_MINOR, WC3LOCO_VERSION_PATCH)
#define WC3LOCO_VERSION_TEXT(major, minor, patch) WC3LOCO_VERSION_JOIN(major, minor, patch)
#define WC3LOCO_VERSION_JOIN(major, minor, patch) #major "." #minor "." #patch

/** The WC3LOCO_VERSION of the library that is running. A shared one must agree with the headers in its first two
 *  numbers, since structs grow. */
const char *wc3loco_version(void);

#define WC3LOCO_CELL_SIZE 32.0f  /**< World units. */
#define WC3LOCO_TILE_SIZE 128.0f /**< World units between terrain vertices. */

#define WC3LOCO_MAX_MAP_SIDE 4096       /**< Cells. */
#define WC3LOCO_MAX_TEXTURE_SIDE 512    /**< Cells. */
#define WC3LOCO_MAX_UNITS 131072        /**< In one world. */
#define WC3LOCO_MAX_OBSTACLES 262144    /**< In one world. Decks have the same limit, apart. */
#define WC3LOCO_MAX_FILE_BYTES 67108864 /**< One map, table or texture file. */
#define WC3LOCO_MAX_LENGTH 1048576.0f   /**< The largest magnitude of any coordinate, height, speed, angle or time. */

/** How a call ended. Later releases may add values. */
typedef enum wc3loco_status {
    WC3LOCO_OK = 0,
    WC3LOCO_INVALID_ARGUMENT = 1,
    WC3LOCO_STALE_ID = 2,
    WC3LOCO_OUT_OF_MEMORY = 3,
    WC3LOCO_LIMIT_EXCEEDED = 4,       /**< A size or count is past a stated limit. */
    WC3LOCO_BUFFER_TOO_SMALL = 5,     /**< The call reports the size that it needs. */
    WC3LOCO_NO_ROOM = 6,              /**< The body fits nowhere in range. */
    WC3LOCO_SITE_REFUSED = 7,         /**< A building cannot go there. */
    WC3LOCO_IMMOBILE = 8,             /**< The unit cannot take a movement order. */
    WC3LOCO_PENDING = 9,              /**< The answer needs more work. */
    WC3LOCO_NOT_FOUND = 10,           /**< No such file, type or object. */
    WC3LOCO_UNREADABLE = 11,          /**< The file is there, but reading it failed. */
    WC3LOCO_WRONG_FORMAT = 12,        /**< The bytes are some other kind of file. */
    WC3LOCO_UNSUPPORTED_VERSION = 13, /**< The right kind of file, in a version that this release cannot read. */
    WC3LOCO_TRUNCATED = 14,           /**< The file ends early. */
    WC3LOCO_DAMAGED = 15,             /**< The file holds an impossible value, or fails its checksum. */
    WC3LOCO_MISMATCH = 16,            /**< Two inputs do not belong together. */
    WC3LOCO_WRONG_TICK = 17           /**< The game's mover needs a tick of 0.03 s. */
} wc3loco_status;

/** A short English phrase for a status, such as "stale id". Never null. */
const char *wc3loco_status_text(wc3loco_status status);

/** Why a reader failed. Every reader accepts null in its place. */
typedef struct wc3loco_error {
    wc3loco_status status;
    char file[260];  /**< The file's name; empty if no one file is at fault. */
    int64_t offset;  /**< Bytes from the file's start; -1 if not known. */
    int32_t line;    /**< From 1, in a text file; 0 if not known. */
    char cause[256]; /**< What is wrong, in English. */
} wc3loco_error;

/** A point on the map, or a direction. */
typedef struct wc3loco_vec2 {
    float x, y;
} wc3loco_vec2;

/** A point in space, or an offset. */
typedef struct wc3loco_vec3 {
    float x, y, z;
} wc3loco_vec3;

/** An axis-aligned rectangle in world units. No part of min may exceed that of max. */
typedef struct wc3loco_rect {
    wc3loco_vec2 min, max;
} wc3loco_rect;

/** The points within `radius` of a rectangle, the edge included: a rectangle, a circle or a point. */
typedef struct wc3loco_area {
    wc3loco_rect rect;
    float radius; /**< 0 or more. */
} wc3loco_area;

/** With a radius of 0, it is one point. */
wc3loco_area wc3loco_circle_area(wc3loco_vec2 centre, float radius);

/** Just the rectangle. */
wc3loco_area wc3loco_rect_area(wc3loco_rect rect);

/** Bytes that the caller owns. No call keeps the pointer. */
typedef struct wc3loco_bytes {
    const uint8_t *data;
    size_t size;
} wc3loco_bytes;

/** The host's memory. Give both functions, or neither for malloc and free. */
typedef struct wc3loco_allocator {
    void *(*allocate)(void *user_data, size_t size); /**< Aligned as by malloc; null on failure. */
    void (*release)(void *user_data, void *memory);  /**< Never called with null memory. */
    void *user_data;
} wc3loco_allocator;

/** The immutable ground of a map. Any number of worlds and threads can share one. */
typedef struct wc3loco_terrain wc3loco_terrain;

/** One match: obstacles, decks, units and caches. One thread uses a world at a time, even to read it; only
 *  wc3loco_copy_world() is exempt. */
typedef struct wc3loco_world wc3loco_world;

/** Ids pass by value. All zero means "none", and the id of a removed thing goes stale. */
typedef struct wc3loco_unit_id {
    uint32_t slot, generation;
} wc3loco_unit_id;

/** As wc3loco_unit_id. */
typedef struct wc3loco_obstacle_id {
    uint32_t slot, generation;
} wc3loco_obstacle_id;

/** As wc3loco_unit_id. */
typedef struct wc3loco_deck_id {
    uint32_t slot, generation;
} wc3loco_deck_id;

/** A set of wc3loco_cell_flag values. */
typedef uint8_t wc3loco_cell_flags;

/** What a cell forbids. The values are those of the game's pathing map. */
typedef enum wc3loco_cell_flag {
    WC3LOCO_UNWALKABLE = 0x02,
    WC3LOCO_UNFLYABLE = 0x04,
    WC3LOCO_UNBUILDABLE = 0x08,
    WC3LOCO_BLIGHTED = 0x20,
    WC3LOCO_UNSWIMMABLE = 0x40,
    WC3LOCO_UNAMPHIBIOUS = 0x80 /**< Set at load wherever a cell is both unwalkable and unswimmable. */
} wc3loco_cell_flag;

/** The game's `movetp`. It picks what blocks a body, its collision layer, and what it stands on. */
typedef enum wc3loco_move_type {
    WC3LOCO_MOVE_NONE = 0, /**< Scenery: nothing blocks it, it blocks nobody, and it takes no orders. */
    WC3LOCO_MOVE_FOOT = 1,
    WC3LOCO_MOVE_HORSE = 2,
    WC3LOCO_MOVE_FLY = 3, /**< The only type in the air layer. */
    WC3LOCO_MOVE_HOVER = 4,
    WC3LOCO_MOVE_FLOAT = 5,
    WC3LOCO_MOVE_AMPH = 6
} wc3loco_move_type;

/** Reads a `movetp` text in any letter case. Other text, and null, give WC3LOCO_MOVE_NONE, as in the game. */
wc3loco_move_type wc3loco_parse_move_type(const char *text);

/** The `movetp` text of a type, in lower case; "none" for any other value. */
const char *wc3loco_move_type_text(wc3loco_move_type type);

/** The flag that blocks a type; 0 if none does. */
wc3loco_cell_flags wc3loco_blocking_flags(wc3loco_move_type type);

/** All that a query needs to know about a unit. */
typedef struct wc3loco_body {
    wc3loco_move_type move_type;
    float collision_size; /**< A radius, 0 or more. Each full 16 adds a cell to the body's square, from 1 up to 4. */
} wc3loco_body;

#ifdef __cplusplus
}
#endif
#endif
