/** What a body stands on, and how high: the ground check, decks, elevators and fly height. */
#ifndef WC3LOCO_ALTITUDE_H
#define WC3LOCO_ALTITUDE_H

#include "wc3loco/base.h"
#include "wc3loco/pathing.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The kind of surface under a body. */
typedef enum wc3loco_surface {
    WC3LOCO_SURFACE_GROUND = 0,
    WC3LOCO_SURFACE_WATER = 1,
    WC3LOCO_SURFACE_DECK = 2
} wc3loco_surface;

/** The name of a surface in lower case, such as "deck". Never null. */
const char *wc3loco_surface_text(wc3loco_surface surface);

/** The result of a ground check. */
typedef struct wc3loco_altitude {
    float z;                 /**< support + fly height. */
    float support;           /**< The height that the body is measured from. */
    float visible_z;         /**< z, raised where a deck's profile lies above its support. Never below z. */
    wc3loco_surface surface; /**< What gives the support or, under the flyers' field, lies below. */
    wc3loco_deck_id deck;    /**< That deck, or zero. */
    bool swimming;           /**< An amphibian in deep water, as the saved terrain has it, and on no deck. */
} wc3loco_altitude;

/** The ground check: the support of a body at a point, and its z at a fly height. Under rules.flyers_follow_field, a
 *  flyer is taken to be at its usual height, where its support is the field. */
wc3loco_status wc3loco_check_ground(const wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point, float fly_height,
                                    wc3loco_altitude *result);

/** The `support` of wc3loco_check_ground() for many points at once: the same bits, sooner. The two arrays must not
 *  overlap. */
wc3loco_status wc3loco_get_supports(const wc3loco_world *world, wc3loco_body body, const wc3loco_vec2 *points,
                                    size_t count, float *supports);

/** GetLocationZ: the highest of ground, water and deck. */
wc3loco_status wc3loco_get_location_z(const wc3loco_world *world, wc3loco_vec2 point, float *z);

/** Which unwalkable terrain a deck opens, under rules.decks_open_cells. */
typedef enum wc3loco_deck_opening {
    WC3LOCO_OPENING_BETWEEN_RAILS = 0, /**< Clear cells with a red one on both sides, in their row or their column. */
    WC3LOCO_OPENING_ALL = 1,           /**< Every clear cell. */
    WC3LOCO_OPENING_NOTHING = 2
} wc3loco_deck_opening;

/** The visible surface of a deck: heights spread evenly over its turned rectangle, edge to edge, read bilinearly. */
typedef struct wc3loco_deck_profile {
    int32_t column_count, row_count; /**< West to east, and south to north: 1 to WC3LOCO_MAX_TEXTURE_SIDE + 1. */
    const float *heights;            /**< World z, row by row from the south. Null: the deck has no profile. */
} wc3loco_deck_profile;

/** A bridge, a platform or an elevator. Start from wc3loco_default_deck_def(); the world copies its arrays. */
typedef struct wc3loco_deck_def {
    wc3loco_vec3 position;   /**< The centre of its rectangle, and its authored z. */
    wc3loco_texture texture; /**< Gives the rectangle; red cells are rails. Default: a clear 4 by 4. */
    int32_t quarter_turns;   /**< Anticlockwise, 0 to 3. */
    wc3loco_deck_opening opening;
    wc3loco_deck_profile profile;
    bool elevator;         /**< It adds its occluder height, and a body's collision size widens it. */
    float occluder_height; /**< Elevator levels 1, 2 and 3 are 0, 128 and 256. */
    bool enabled;          /**< Default: true. A disabled deck carries, blocks and opens nothing. */
    uint64_t user_data;
} wc3loco_deck_def;

/** A clear platform at (0, 0, 0). */
wc3loco_deck_def wc3loco_default_deck_def(void);

/** Fails with WC3LOCO_LIMIT_EXCEEDED as wc3loco_add_obstacle() does. */
wc3loco_status wc3loco_add_deck(wc3loco_world *world, const wc3loco_deck_def *def, wc3loco_deck_id *deck);

/** Units on it take the next support at once, and are not moved sideways. Never allocates. */
wc3loco_status wc3loco_remove_deck(wc3loco_world *world, wc3loco_deck_id deck);

/** Takes it away or brings it back and keeps its id, as for a bridge that dies. Never allocates. */
wc3loco_status wc3loco_set_deck_enabled(wc3loco_world *world, wc3loco_deck_id deck, bool enabled);

/** Replaces the value that its def gave. Never allocates. */
wc3loco_status wc3loco_set_deck_user_data(wc3loco_world *world, wc3loco_deck_id deck, uint64_t user_data);

/** SetDestructableOccluderHeight. An elevator and its riders move at once; other decks only remember the value. */
wc3loco_status wc3loco_set_deck_occluder_height(wc3loco_world *world, wc3loco_deck_id deck, float height);

/** A deck as it stands. */
typedef struct wc3loco_deck_state {
    wc3loco_vec3 position;
    wc3loco_rect bounds; /**< The rectangle that carries. */
    bool elevator;
    float occluder_height;
    int32_t level; /**< GetElevatorHeight: 1 to 3. */
    bool enabled;
    uint64_t user_data;
} wc3loco_deck_state;

/** Has only the common failures. */
wc3loco_status wc3loco_get_deck(const wc3loco_world *world, wc3loco_deck_id deck, wc3loco_deck_state *state);

/** Moves *deck on to the next one in the world; start from a zero id. False after the last. */
bool wc3loco_next_deck(const wc3loco_world *world, wc3loco_deck_id *deck);

/** SetUnitFlyHeight. It acts at once, unless rules.fly_height_has_rate is set and `rate` (world units a second, 0 or
 *  more) is above 0. It ends any timed change, and leaves the default fly height alone. */
wc3loco_status wc3loco_set_unit_fly_height(wc3loco_world *world, wc3loco_unit_id unit, float height, float rate);

/** Raven Form: the unit drops its orders and takes `body`, which must fly, at once, then rises from 0 to `height`, its
 *  new default, over `seconds` (0 or more). The rise goes on through orders and pauses. A flyer is left as it is. Fails
 *  with WC3LOCO_NO_ROOM if the new body fits nowhere within rules.relocation_rings. */
wc3loco_status wc3loco_take_off_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body, float height,
                                     float seconds);

/** The reverse of wc3loco_take_off_unit(): the unit drops its orders, takes a body that does not fly, at the nearest
 *  legal place, and sinks from its z to `height`, its new default, over `seconds` (0 or more). A unit that does not fly
 *  is left as it is. Fails with WC3LOCO_NO_ROOM. */
wc3loco_status wc3loco_land_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body, float height,
                                 float seconds);

/** Ensnare: pulls a flyer down where it is, whatever lies below, or lets it go. It sinks to a fly height of 0 (to its
 *  move_floor, under rules.move_floor_applies), or rises to its default, over `seconds` (0 or more). While it is
 *  grounded it stands, keeps its orders and its body, and is in the way of walkers and not of flyers. A unit that does
 *  not fly is left as it is. */
wc3loco_status wc3loco_set_unit_grounded(wc3loco_world *world, wc3loco_unit_id unit, bool grounded, float seconds);

#ifdef __cplusplus
}
#endif
#endif
