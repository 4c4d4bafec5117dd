/** Where a body is put: relocation, exits, building and Mirror Image. All use one search of square rings of cells.
 *
 * Calls named "find", "check" or "preview" move nothing and change no later result.
 */
#ifndef WC3LOCO_PLACEMENT_H
#define WC3LOCO_PLACEMENT_H

#include "wc3loco/base.h"
#include "wc3loco/pathing.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The outcome of a ring search. */
typedef struct wc3loco_place {
    bool found;
    wc3loco_vec2 position; /**< The point asked for if it fits or nothing does; else a cell's centre. */
    int32_t ring;          /**< Cells from the point asked for, with a diagonal as one; -1 if nothing fits. */
} wc3loco_place;

/** Relocation: the first place in the game's ring order where the body fits, on the point's cliff level, within `rings`
 *  (0 to WC3LOCO_MAX_RINGS). It crosses walls. Fails with WC3LOCO_NO_ROOM, and still fills *place. */
wc3loco_status wc3loco_find_place(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 point,
                                  int32_t rings, wc3loco_place *place);

/** SetUnitPosition: cancels the unit's orders and relocates it from a point, within rules.relocation_rings. With
 *  WC3LOCO_NO_ROOM it keeps its place and its orders, and *place is still filled. A unit of WC3LOCO_MOVE_NONE goes to
 *  the point unchecked. `place` may be null. */
wc3loco_status wc3loco_place_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 point, wc3loco_place *place);

/** As wc3loco_place_unit() from where the unit is, but it keeps its orders. */
wc3loco_status wc3loco_unstick_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_place *place);

/** Where a trained unit comes out. Start from wc3loco_default_exit_def(). */
typedef struct wc3loco_exit_def {
    wc3loco_body body;
    /** Its footprint. Give wc3loco_obstacle_state.solid: `bounds` would put the body outside a walkable border. */
    wc3loco_rect building;
    bool has_rally;
    wc3loco_vec2 rally;
} wc3loco_exit_def;

/** A walker of collision size 16, an empty footprint at (0, 0), and no rally point. */
wc3loco_exit_def wc3loco_default_exit_def(void);

/** A place outside the def's `building` and clear of other units, within rules.relocation_rings; on ring 1 the body
 *  touches the cells under that rectangle. It is on the side of the rally point if there is one, and in a pocket that
 *  terrain, obstacles or units seal only if no open place is in range. Fails with WC3LOCO_NO_ROOM, and still fills
 *  *place, with the building's centre. */
wc3loco_status wc3loco_find_exit(wc3loco_world *world, const wc3loco_exit_def *def, wc3loco_place *place);

/** A building or an item to put down. Start from wc3loco_default_build_def(). */
typedef struct wc3loco_build_def {
    wc3loco_obstacle_def obstacle;   /**< Its position is snapped. */
    wc3loco_cell_flags forbidden_by; /**< `preventPlace`. Default: WC3LOCO_UNBUILDABLE. */
    wc3loco_cell_flags required;     /**< `requirePlace`: flags that every cell must have, such as blight. */
    bool item;                       /**< Use the 32-unit grid, where a taken cell spoils only itself. */
    wc3loco_unit_id builder;         /**< Its cells do not count, and it is relocated. May be zero. */
} wc3loco_build_def;

/** A farm at (0, 0) with no builder. */
wc3loco_build_def wc3loco_default_build_def(void);

/** Why a site is refused. */
typedef enum wc3loco_refusal {
    WC3LOCO_REFUSAL_NONE = 0,
    WC3LOCO_REFUSAL_OFF_MAP = 1,
    WC3LOCO_REFUSAL_TERRAIN = 2,  /**< The terrain has a forbidden flag. */
    WC3LOCO_REFUSAL_OBSTACLE = 3, /**< An obstacle or a deck sets one. */
    WC3LOCO_REFUSAL_UNIT = 4,     /**< A ground unit other than the builder stands there. */
    WC3LOCO_REFUSAL_REQUIRED = 5  /**< A required flag is missing. */
} wc3loco_refusal;

/** A short English phrase for a refusal. Never null. */
const char *wc3loco_refusal_text(wc3loco_refusal refusal);

/** A building's site, and what became of it. */
typedef struct wc3loco_site {
    wc3loco_vec2 position; /**< Snapped. */
    wc3loco_refusal refusal;
    wc3loco_vec2 refused_at;      /**< The centre of the first cell at fault. */
    wc3loco_unit_id blocker;      /**< For WC3LOCO_REFUSAL_UNIT. */
    wc3loco_obstacle_id obstacle; /**< Once built. */
    wc3loco_place builder;        /**< Once built, where the builder went. With no room it stays under the building. */
    wc3loco_obstacle_id blocking_obstacle; /**< For WC3LOCO_REFUSAL_OBSTACLE; zero if a deck is in the way. */
} wc3loco_site;

/** Snaps a building to the 64-unit grid and checks its site, where one taken cell spoils its whole 64-unit square.
 *  Clear pixels of the texture need nothing. Fails with WC3LOCO_SITE_REFUSED, which still fills *site, and with
 *  WC3LOCO_LIMIT_EXCEEDED for too large a texture. */
wc3loco_status wc3loco_check_site(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_site *site);

/** Checks the site, stamps the building and unsticks the builder: all of it, or nothing. Fails as
 *  wc3loco_check_site() and wc3loco_add_obstacle() do. */
wc3loco_status wc3loco_build(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_site *site);

/** What wc3loco_build() would report, the builder's place included, with no obstacle's id. Fails as
 *  wc3loco_check_site() does. */
wc3loco_status wc3loco_preview_build(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_site *site);

/** The same for a builder that has this body and stands at this point, such as one that is still on its way. The def's
 *  `builder` only names a unit whose cells do not count. */
wc3loco_status wc3loco_preview_build_from(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_body body,
                                          wc3loco_vec2 point, wc3loco_site *site);

/** The def's own site if that is legal. Else the legal one that is nearest to its position, within `rings` cells (0 to
 *  WC3LOCO_MAX_RINGS) along each axis, as for an item that is dropped. It crosses walls and cliffs. Fails as
 *  wc3loco_check_site() does. */
wc3loco_status wc3loco_find_site(wc3loco_world *world, const wc3loco_build_def *def, int32_t rings, wc3loco_site *site);

#define WC3LOCO_MAX_IMAGES 9

/** A cast of Mirror Image. Start from wc3loco_default_mirror_def(). The offset and the limits are in the rules. */
typedef struct wc3loco_mirror_def {
    wc3loco_body body;
    wc3loco_filter filter; /**< Name the caster in `ignore`, if the world knows it. */
    wc3loco_vec2 position;
    float facing;
    int32_t images; /**< 1 to WC3LOCO_MAX_IMAGES. Default: 1. */
} wc3loco_mirror_def;

/** One image of a walker of collision size 16 at (0, 0), with the default filter. */
wc3loco_mirror_def wc3loco_default_mirror_def(void);

/** How one body of a cast came to its place. */
typedef struct wc3loco_mirror_slot {
    wc3loco_vec2 aim;
    wc3loco_place first;  /**< From the aim point, on its cliff level. */
    wc3loco_place second; /**< From there (from the aim point if that failed), on the caster's level. */
    wc3loco_place result; /**< The second place; if that failed, a relocation from the caster's own position. */
} wc3loco_mirror_slot;

/** A cast's slots: the first on the caster's left, and then clockwise. Earlier bodies block later ones. */
typedef struct wc3loco_mirror {
    int32_t count; /**< The images and the caster. */
    wc3loco_mirror_slot bodies[WC3LOCO_MAX_IMAGES + 1];
} wc3loco_mirror;

/** Where a cast would put each body. A slot with no room says so in its `result`; the call still succeeds. */
wc3loco_status wc3loco_find_mirror(wc3loco_world *world, const wc3loco_mirror_def *def, wc3loco_mirror *mirror);

/** Casts: cancels the caster's orders, moves it to the slot that the host chose (0 to `images`), and adds an image in
 *  each other slot. If its slot has no room, the caster takes the first that has. An image has the caster's def, user
 *  data included, but not its current fly height or its switches. units[i] is the unit of slot i, or zero if that had
 *  no room. Fails with WC3LOCO_BUFFER_TOO_SMALL unless `capacity` exceeds `images`, with WC3LOCO_LIMIT_EXCEEDED past
 *  WC3LOCO_MAX_UNITS, and with WC3LOCO_NO_ROOM if no slot has room, which still fills *mirror. `mirror` may be null. */
wc3loco_status wc3loco_mirror_unit(wc3loco_world *world, wc3loco_unit_id caster, int32_t images, int32_t caster_slot,
                                   wc3loco_unit_id *units, size_t capacity, wc3loco_mirror *mirror);

#ifdef __cplusplus
}
#endif
#endif
