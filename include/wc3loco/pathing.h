/** The live grid: pathing textures, obstacles, and tests of where a body fits.
 *
 * No query here changes a later result. Those that take a non-const world may prepare the body first.
 */
#ifndef WC3LOCO_PATHING_H
#define WC3LOCO_PATHING_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The cells that an object blocks: a view of memory that the caller owns. */
typedef struct wc3loco_texture {
    int32_t width, height; /**< Cells, from 1 to WC3LOCO_MAX_TEXTURE_SIDE. */
    /** Row by row from the south, each from west to east. Only WC3LOCO_UNWALKABLE (red), WC3LOCO_UNFLYABLE (green) and
     *  WC3LOCO_UNBUILDABLE (blue) count. A red cell stops boats and amphibians too. Null: every cell is `fill`. */
    const wc3loco_cell_flags *cells;
    wc3loco_cell_flags fill;
} wc3loco_texture;

/** A rectangle that blocks walking and building, as a farm (4 by 4) or an item (1 by 1) does. */
wc3loco_texture wc3loco_solid_texture(int32_t width, int32_t height);

/** Decodes a TGA file, plain or run-length, into `cells`, and points `texture` at them. Fails with a file status, or
 *  with WC3LOCO_BUFFER_TOO_SMALL, which still gives the texture's width and height. Colours count as in
 *  wc3loco_convert_pixels(). While it runs, it holds one buffer of at most 1 MiB from malloc. */
wc3loco_status wc3loco_read_texture(wc3loco_bytes tga, wc3loco_cell_flags *cells, size_t capacity,
                                    wc3loco_texture *texture, wc3loco_error *error);

/** Converts a picture of four bytes a pixel (red, green, blue, alpha), north row first, into width * height `cells`,
 *  and points `texture` at them. Red counts from 1, green and blue from 128, and alpha not at all. Fails with
 *  WC3LOCO_LIMIT_EXCEEDED or WC3LOCO_BUFFER_TOO_SMALL. */
wc3loco_status wc3loco_convert_pixels(wc3loco_bytes rgba, int32_t width, int32_t height, wc3loco_cell_flags *cells,
                                      size_t capacity, wc3loco_texture *texture);

/** How the game turns the texture of an object with this facing: 0 to 3, and 0 when it faces south. */
int32_t wc3loco_quarter_turns(float facing);

/** A tree, a building or an item. Start from wc3loco_default_obstacle_def(); the world copies the texture. */
typedef struct wc3loco_obstacle_def {
    wc3loco_vec2 position;   /**< The turned texture is centred here. Cells off the map are dropped. */
    wc3loco_texture texture; /**< Default: a solid 4 by 4. */
    int32_t quarter_turns;   /**< Anticlockwise, 0 to 3. */
    bool enabled;            /**< Default: true. A disabled obstacle blocks nothing. */
    uint64_t user_data;
    /** For wc3loco_find_breach(): the walk that breaking it is worth, 0 or more. Default: 0, for unbreakable. */
    float break_cost;
} wc3loco_obstacle_def;

/** A farm at (0, 0). */
wc3loco_obstacle_def wc3loco_default_obstacle_def(void);

/** Stamps an obstacle just where it is asked, and moves no unit; see wc3loco_build() for the game's way. Fails with
 *  WC3LOCO_LIMIT_EXCEEDED past WC3LOCO_MAX_OBSTACLES, the texture limit, or 65,535 stamps near one cell. */
wc3loco_status wc3loco_add_obstacle(wc3loco_world *world, const wc3loco_obstacle_def *def,
                                    wc3loco_obstacle_id *obstacle);

/** Any obstacle that it overlapped stays whole. Never allocates. */
wc3loco_status wc3loco_remove_obstacle(wc3loco_world *world, wc3loco_obstacle_id obstacle);

/** Lifts or restores its stamp and keeps its id, as for a door or a tree that dies. Never allocates. */
wc3loco_status wc3loco_set_obstacle_enabled(wc3loco_world *world, wc3loco_obstacle_id obstacle, bool enabled);

/** Replaces the value that its def gave. Never allocates. */
wc3loco_status wc3loco_set_obstacle_user_data(wc3loco_world *world, wc3loco_obstacle_id obstacle, uint64_t user_data);

/** See wc3loco_obstacle_def.break_cost. It changes nothing that units do. Never allocates. */
wc3loco_status wc3loco_set_obstacle_break_cost(wc3loco_world *world, wc3loco_obstacle_id obstacle, float break_cost);

/** An obstacle as it stands. */
typedef struct wc3loco_obstacle_state {
    wc3loco_vec2 position;
    wc3loco_rect bounds; /**< Of the turned texture's cells. */
    bool enabled;
    uint64_t user_data;
    wc3loco_rect solid; /**< Round its unwalkable cells, without a border that only forbids building; else `bounds`. */
    float break_cost;
} wc3loco_obstacle_state;

/** Has only the common failures. */
wc3loco_status wc3loco_get_obstacle(const wc3loco_world *world, wc3loco_obstacle_id obstacle,
                                    wc3loco_obstacle_state *state);

/** Moves *obstacle on to the next one in the world; start from a zero id. False after the last. */
bool wc3loco_next_obstacle(const wc3loco_world *world, wc3loco_obstacle_id *obstacle);

/** Sets or clears flags of one cell's terrain, in this world only: SetTerrainPathable and SetBlight. As in the game,
 *  WC3LOCO_UNAMPHIBIOUS changes only if it is named. The point must be on the map. */
wc3loco_status wc3loco_set_terrain_flags(wc3loco_world *world, wc3loco_vec2 point, wc3loco_cell_flags flags, bool set);

/** The same for every cell of the map that an area reaches into. An edge that lies on a cell's border takes in nothing
 *  beyond it. */
wc3loco_status wc3loco_set_terrain_area_flags(wc3loco_world *world, wc3loco_area area, wc3loco_cell_flags flags,
                                              bool set);

/** What a query looks at. The map's edge always counts. */
typedef struct wc3loco_filter {
    bool terrain;           /**< The saved cells, as wc3loco_set_terrain_flags() left them. */
    bool obstacles;         /**< Obstacles, and what decks block and open. */
    bool units;             /**< Units of the body's layer. */
    wc3loco_unit_id ignore; /**< A unit that does not count, or zero. */
} wc3loco_filter;

/** Terrain, obstacles and units. */
wc3loco_filter wc3loco_default_filter(void);

/** Terrain and obstacles. */
wc3loco_filter wc3loco_static_filter(void);

/** What the cell of a point forbids. Units set no flags. Off the map, all but blight is set. */
wc3loco_status wc3loco_get_cell_flags(const wc3loco_world *world, wc3loco_filter filter, wc3loco_vec2 point,
                                      wc3loco_cell_flags *flags);

/** The square of cells that a body at a point covers. Even squares lean to the south-west. */
wc3loco_status wc3loco_get_footprint(const wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point,
                                     wc3loco_rect *footprint);

/** Builds the tables that queries about this body use, so that the first one is as quick as the rest. */
wc3loco_status wc3loco_prepare_body(wc3loco_world *world, wc3loco_body body);

/** Whether a body can stand at a point. */
wc3loco_status wc3loco_test_point(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 point,
                                  bool *fits);

/** Whether a body fits in every cell that its centre crosses, both ends included, and slips through no corner. */
wc3loco_status wc3loco_test_line(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 from,
                                 wc3loco_vec2 to, bool *clear);

/** How far a sweep got. */
typedef struct wc3loco_sweep {
    bool clear;                            /**< It got all the way: the step is valid. */
    wc3loco_vec2 end;                      /**< The last free point. */
    wc3loco_unit_id blocker;               /**< The unit that stopped it, or zero. */
    wc3loco_obstacle_id blocking_obstacle; /**< The obstacle that stopped it, or zero. */
} wc3loco_sweep;

/** Moves a body along a line until something stops it. Unlike wc3loco_test_line(), it lets a body step off a blocked
 *  cell onto a free one, and draw away from a unit that it already overlaps. */
wc3loco_status wc3loco_sweep_body(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 from,
                                  wc3loco_vec2 to, wc3loco_sweep *sweep);

#ifdef __cplusplus
}
#endif
#endif
