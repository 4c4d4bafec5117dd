/** Real maps: a folder or an archive, with the game's tables, to a ready world. Link wc3loco::map for these calls. */
#ifndef WC3LOCO_MAP_H
#define WC3LOCO_MAP_H

#include "wc3loco/base.h"
#include "wc3loco/gates.h"
#include "wc3loco/pathing.h"
#include "wc3loco/placement.h"
#include "wc3loco/rules.h"
#include "wc3loco/units.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Reads one file for the loader. `name` has backslashes, and should be matched in any letter case. Give WC3LOCO_OK and
 *  bytes that stay valid until the next call, WC3LOCO_NOT_FOUND, or another status to fail the load. Where a damaged
 *  file only costs a note, so does a status that says it is damaged. */
typedef wc3loco_status (*wc3loco_read_fn)(void *user_data, const char *name, wc3loco_bytes *bytes);

/** A place to read files from: a path, or the host's function. */
typedef struct wc3loco_source {
    const char *path; /**< A folder, an install or an MPQ archive. With `read`, only a name for messages. */
    wc3loco_read_fn read;
    void *user_data;
} wc3loco_source;

/** A folder or an archive. */
wc3loco_source wc3loco_path_source(const char *path);

/** The game's parsed tables. They are immutable: any number of maps and threads can share them. */
typedef struct wc3loco_tables wc3loco_tables;

/** Reads the tables of every data set, each from the first source that has it. Fails with a file status;
 *  WC3LOCO_NOT_FOUND means that a source is missing, or that none has any table. `allocator` may be null. */
wc3loco_status wc3loco_read_tables(const wc3loco_source *sources, size_t count, const wc3loco_allocator *allocator,
                                   wc3loco_tables **tables, wc3loco_error *error);

/** Close the maps that use them first. Accepts null. */
void wc3loco_destroy_tables(wc3loco_tables *tables);

/** A map inside a campaign. */
typedef struct wc3loco_campaign_map {
    char name[260]; /**< Such as "Chapter1.w3x", in the bytes of the campaign's own list. */
} wc3loco_campaign_map;

/** The maps of a campaign (.w3n), in its order. Fails with WC3LOCO_BUFFER_TOO_SMALL, which still gives *count, or with
 *  a file status; WC3LOCO_NOT_FOUND means that the source is missing or is no campaign. `allocator` may be null. */
wc3loco_status wc3loco_list_campaign_maps(const wc3loco_source *campaign, const wc3loco_allocator *allocator,
                                          wc3loco_campaign_map *maps, size_t capacity, size_t *count,
                                          wc3loco_error *error);

/** An open map: one world, and the types and placed objects that filled it. */
typedef struct wc3loco_map wc3loco_map;

/** Start from wc3loco_default_map_def(). The map keeps its own copy of the sources, and reads textures from them until
 *  it is closed. */
typedef struct wc3loco_map_def {
    wc3loco_source map;
    const wc3loco_source *game; /**< Searched in order, after the map, for tables, textures and models. */
    size_t game_count;
    const wc3loco_tables *tables;   /**< Tables to share, or null. Any in the map itself still win. */
    const wc3loco_terrain *terrain; /**< Replaces the map's own, to share it between copies; or null. */
    wc3loco_rules rules;
    bool use_map_speed_limits; /**< Default: true. Limits in the map's or the game's files replace those of `rules`. */
    bool add_objects;          /**< Default: true. Trees, doors, bridges and buildings. */
    bool add_units;            /**< Default: false. The placed units that can move. */
    wc3loco_allocator allocator;
    bool add_gates; /**< Way gates. Default: false, since a host that walks paths itself must then make their jumps. */
    /** The campaign that holds the map, or all zero. Its changes and imports apply, and `map.path` is the map's name in
     *  it, unless `map.read` serves the map. */
    wc3loco_source campaign;
} wc3loco_map_def;

/** The map at `path` under the default rules, with its objects and no game data. */
wc3loco_map_def wc3loco_default_map_def(const char *path);

/** Fails with a file status, with WC3LOCO_WRONG_TICK, or with WC3LOCO_MISMATCH if a shared terrain has another size
 *  than the map. Missing game data is no failure: see wc3loco_get_map_report(). */
wc3loco_status wc3loco_open_map(const wc3loco_map_def *def, wc3loco_map **map, wc3loco_error *error);

/** Destroys its world too, and its terrain unless that was shared in. Accepts null. */
void wc3loco_close_map(wc3loco_map *map);

/** The map's world; null for a null map. */
wc3loco_world *wc3loco_get_map_world(wc3loco_map *map);

/** Where a player starts. */
typedef struct wc3loco_start_location {
    int32_t player; /**< From 0, as owners are numbered. */
    wc3loco_vec2 position;
} wc3loco_start_location;

/** A region, as drawn in the editor. */
typedef struct wc3loco_map_region {
    const char *name; /**< As saved: UTF-8, or a code page in old maps. */
    int32_t id;
    wc3loco_rect area;
} wc3loco_map_region;

/** What a map says about itself. The map owns the texts and the arrays. */
typedef struct wc3loco_map_info {
    wc3loco_rect playable;      /**< The terrain less its margins; all of it, without war3map.w3i. */
    wc3loco_rect camera_bounds; /**< Likewise. */
    bool melee;
    const char *data_set; /**< The folder of tables that it asks for, such as "Custom_V1"; empty for the base. */
    const wc3loco_start_location *starts; /**< From war3map.w3i or, without that, as placed. */
    size_t start_count;
    const wc3loco_map_region *regions;
    size_t region_count;
} wc3loco_map_info;

/** Has only the common failures. */
wc3loco_status wc3loco_get_map_info(const wc3loco_map *map, wc3loco_map_info *info);

/** What a load found, guessed and left out. A file of records is counted only if something is to be added from it. */
typedef struct wc3loco_map_report {
    size_t doodad_records;    /**< In war3map.doo: scenery and destructables. */
    size_t unit_records;      /**< In war3mapUnits.doo: units, buildings, items and start locations. */
    size_t destructables;     /**< Added, decks included. */
    size_t buildings;         /**< Added. */
    size_t units;             /**< Added. */
    size_t left_out;          /**< Records that could not be used for lack of data. */
    size_t guessed_textures;  /**< Objects whose texture is a guess. */
    const char *const *notes; /**< English lines on what is missing and how to supply it. The map owns them. */
    size_t note_count;
    size_t gates;          /**< Way gates added, active or not. */
    size_t items;          /**< Records of items, which are never added. */
    size_t from_script;    /**< Of the objects added, those that only the map's script places. */
    size_t modelled_decks; /**< Decks whose profile comes from their model. */
} wc3loco_map_report;

/** Has only the common failures. */
wc3loco_status wc3loco_get_map_report(const wc3loco_map *map, wc3loco_map_report *report);

/** The kinds of placed object. Destructables number their editor ids apart from the others. */
typedef enum wc3loco_object_kind {
    WC3LOCO_OBJECT_DESTRUCTABLE = 0,
    WC3LOCO_OBJECT_BUILDING = 1,
    WC3LOCO_OBJECT_UNIT = 2,
    WC3LOCO_OBJECT_GATE = 3 /**< A way gate's link. Its building is another object, with the same editor id. */
} wc3loco_object_kind;

/** A placed object that the load added. Ids that do not apply are zero. Its user data in the world starts as its index.
 *  A destructable always has a deck or an obstacle; without a texture, an obstacle that blocks nothing, and a deck
 *  as well if it is walkable and has a model.
 *
 *  Release 0.1.0 found fewer objects, and the others come after those. In a world that goes back to a snapshot of that
 *  release they are absent: their ids are zero, and they are not alive. */
typedef struct wc3loco_map_object {
    wc3loco_object_kind kind;
    char type[5];          /**< Such as "LTlt". */
    int32_t editor_id;     /**< Below 0 for one from the script, which has none of its own. */
    int32_t owner;         /**< As placed; -1 for a destructable. */
    wc3loco_vec3 position; /**< As placed. */
    float facing;
    bool alive; /**< Read from the world, so it follows snapshots. */
    wc3loco_obstacle_id obstacle;
    wc3loco_obstacle_id remains; /**< A destructable's death texture, enabled while it is dead. */
    wc3loco_deck_id deck;
    wc3loco_unit_id unit;
    wc3loco_gate_id gate;
    bool from_script;
} wc3loco_map_object;

/** The objects by index, from 0. Fails with WC3LOCO_NOT_FOUND past the last. */
wc3loco_status wc3loco_get_map_object(const wc3loco_map *map, size_t index, wc3loco_map_object *object);

/** Fails with WC3LOCO_NOT_FOUND. */
wc3loco_status wc3loco_find_map_object(const wc3loco_map *map, wc3loco_object_kind kind, int32_t editor_id,
                                       wc3loco_map_object *object);

/** Kills or revives a destructable: its deck and live texture go or come, and its death texture does the opposite.
 *  Fails with WC3LOCO_NOT_FOUND, also for one that is absent. */
wc3loco_status wc3loco_set_destructable_alive(wc3loco_map *map, int32_t editor_id, bool alive);

/** A type of unit, building or destructable, of which enough is known to use it. */
typedef struct wc3loco_map_type {
    wc3loco_object_kind kind;
    char id[5];
    char base[5]; /**< The stock type that it is a copy of; for a stock type, its own id. */
} wc3loco_map_type;

/** Units and buildings, and then destructables, each in the byte order of their ids. Fails with
 *  WC3LOCO_BUFFER_TOO_SMALL, which still gives *count; null with capacity 0 asks for it. */
wc3loco_status wc3loco_list_map_types(const wc3loco_map *map, wc3loco_map_type *types, size_t capacity, size_t *count);

/** The def of a unit type such as "hgry", with the map's changes. Fails with WC3LOCO_NOT_FOUND. */
wc3loco_status wc3loco_get_type_unit_def(const wc3loco_map *map, const char *type, wc3loco_unit_def *def);

/** A pathing texture by its file name, such as "PathTextures\\4x4SimpleSolid.tga", from the map's sources; failing
 *  that, what a stock name implies. The map owns its cells. Fails with a file status. */
wc3loco_status wc3loco_get_map_texture(wc3loco_map *map, const char *name, wc3loco_texture *texture,
                                       wc3loco_error *error);

/** The unturned pathing texture of a building or destructable type. The map owns its cells. Fails with
 *  WC3LOCO_NOT_FOUND if the type is unknown or has none, or with a file status. */
wc3loco_status wc3loco_get_type_texture(wc3loco_map *map, const char *type, wc3loco_texture *texture,
                                        wc3loco_error *error);

/** The def for wc3loco_build() of a type: its texture, `preventPlace` and `requirePlace`. Fails as
 *  wc3loco_get_type_texture() does. */
wc3loco_status wc3loco_get_type_build_def(wc3loco_map *map, const char *type, wc3loco_build_def *def,
                                          wc3loco_error *error);

#ifdef __cplusplus
}
#endif
#endif
