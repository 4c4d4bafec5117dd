/** Units: bodies that the world knows, whether it moves them or the host does. */
#ifndef WC3LOCO_UNITS_H
#define WC3LOCO_UNITS_H

#include "wc3loco/altitude.h"
#include "wc3loco/base.h"
#include "wc3loco/model.h"
#include "wc3loco/pathing.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WC3LOCO_MAX_OWNERS 32

/** How a unit moves. All of it can change in mid-move. */
typedef struct wc3loco_gait {
    float speed; /**< World units a second, 0 or more. rules.clamp_speed raises even 0; pause to hold a unit. Default:
                    270. */
    float turn_rate;   /**< Radians per 0.03 s, whatever the tick, 0 or more; at least 0.001 is used. Default: 0.6. */
    float prop_window; /**< It walks only while it faces nearer than this to its way, 0 (never) or more. Default: pi
                          / 3. */
    float min_speed;   /**< Under rules.clamp_speed, its own bound, taken within 1 to 522; 0 for that of the rules. */
    float max_speed;   /**< Likewise. */
} wc3loco_gait;

/** How idle units drift apart while they do not block each other. The game sets it for its flyers. */
typedef struct wc3loco_repulsion {
    bool enabled;     /**< `repulse`. Default: true. It acts only on flyers, without rules.flyers_block_flyers. */
    int32_t strength; /**< `repulseParam`, 0 to 4. */
    int32_t group;    /**< `repulseGroup`, 0 to 15. Only units of one group and owner repel each other. */
    int32_t priority; /**< `repulsePrio`. A unit ignores those of lower priority. */
} wc3loco_repulsion;

/** Start from wc3loco_default_unit_def(). The world keeps no pointer to it. */
typedef struct wc3loco_unit_def {
    wc3loco_vec2 position;
    float facing;
    bool relocate;     /**< Default: true, to take the nearest place where it fits, as CreateUnit does. */
    wc3loco_body body; /**< Default: foot, with collision size 16. */
    wc3loco_gait gait;
    float fly_height;       /**< `moveHeight`: the default fly height, and the first current one. */
    float move_floor;       /**< `moveFloor`; see rules.move_floor_applies. */
    int32_t owner;          /**< From 0, and below WC3LOCO_MAX_OWNERS. Owners share the work budget evenly. */
    int32_t formation_rank; /**< 0 to 15. Lower ranks stand further forward in a group. */
    wc3loco_repulsion repulsion;
    wc3loco_model model;
    uint64_t user_data; /**< Comes back in events. */
} wc3loco_unit_def;

/** A walker at (0, 0) that faces east. */
wc3loco_unit_def wc3loco_default_unit_def(void);

/** Fails with WC3LOCO_NO_ROOM if it fits nowhere within rules.relocation_rings, and with WC3LOCO_LIMIT_EXCEEDED past
 *  WC3LOCO_MAX_UNITS. A unit of WC3LOCO_MOVE_NONE is never relocated. */
wc3loco_status wc3loco_add_unit(wc3loco_world *world, const wc3loco_unit_def *def, wc3loco_unit_id *unit);

/** Cancels its orders. Never allocates. */
wc3loco_status wc3loco_remove_unit(wc3loco_world *world, wc3loco_unit_id unit);

/** A unit as it stands. */
typedef struct wc3loco_unit_state {
    wc3loco_vec2 position;
    float facing;              /**< From 0 up to 2 pi. */
    wc3loco_vec2 velocity;     /**< World units a second: what the next step will try. */
    wc3loco_altitude altitude; /**< Always current. */
    float fly_height;          /**< GetUnitFlyHeight. */
    float default_fly_height;  /**< GetUnitDefaultFlyHeight. */
    bool changing_height;      /**< A timed change is under way. */
    wc3loco_body body;
    wc3loco_gait gait;
    float speed; /**< gait.speed after the clamp and any group's cap. */
    bool has_order;
    wc3loco_vec2 goal;    /**< Where the order leads for now; the position if there is none. */
    size_t queued_orders; /**< Behind the current one. */
    bool paused, pathing, ignores_units;
    int32_t owner;
    uint64_t user_data;
    bool hidden, grounded;
} wc3loco_unit_state;

/** Has only the common failures. */
wc3loco_status wc3loco_get_unit(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_unit_state *state);

/** wc3loco_get_unit() for each of `count` units. One stale id fails the whole call. */
wc3loco_status wc3loco_get_units(const wc3loco_world *world, const wc3loco_unit_id *units, size_t count,
                                 wc3loco_unit_state *states);

/** A def that would add the unit as it now is, with its default fly height and without its switches. */
wc3loco_status wc3loco_get_unit_def(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_unit_def *def);

/** Moves *unit on to the next one in the world; start from a zero id. False after the last. */
bool wc3loco_next_unit(const wc3loco_world *world, wc3loco_unit_id *unit);

/** SetUnitX and SetUnitY: puts the unit there unchecked, and keeps its order. A host that moves its own entities calls
 *  this after wc3loco_sweep_body(). For SetUnitPosition, see wc3loco_place_unit(). */
wc3loco_status wc3loco_set_unit_xy(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 position);

/** Knockback: sweeps the unit towards a point, as far as it can go, and keeps its order. `sweep` may be null. */
wc3loco_status wc3loco_knock_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 to, wc3loco_sweep *sweep);

/** Turns it at once, and ends any wc3loco_turn_unit(). */
wc3loco_status wc3loco_set_unit_facing(wc3loco_world *world, wc3loco_unit_id unit, float facing);

/** SetUnitFacingTimed: turns it evenly over `seconds` or, if that is 0, at its turn rate. This is no order: it works on
 *  a paused unit too, has no event, and ends as soon as an order makes the unit walk or turn. */
wc3loco_status wc3loco_turn_unit(wc3loco_world *world, wc3loco_unit_id unit, float facing, float seconds);

/** A lower speed acts at once, and a higher one only after the next step. */
wc3loco_status wc3loco_set_unit_gait(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_gait gait);

/** Changes its movement type or collision size. It keeps its orders, unless the type is WC3LOCO_MOVE_NONE. If the new
 *  body does not fit, the unit is relocated; that can fail with WC3LOCO_NO_ROOM. One that no longer flies is no longer
 *  grounded. */
wc3loco_status wc3loco_set_unit_body(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_body body);

/** For a unit that has been scaled, or has become another type. */
wc3loco_status wc3loco_set_unit_model(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_model model);

/** See wc3loco_unit_def.move_floor. */
wc3loco_status wc3loco_set_unit_move_floor(wc3loco_world *world, wc3loco_unit_id unit, float move_floor);

/** See wc3loco_repulsion for the ranges. */
wc3loco_status wc3loco_set_unit_repulsion(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_repulsion repulsion);

/** 0 to 15. It counts from the next group order. */
wc3loco_status wc3loco_set_unit_formation_rank(wc3loco_world *world, wc3loco_unit_id unit, int32_t rank);

/** SetUnitOwner: from 0, and below WC3LOCO_MAX_OWNERS. It keeps its orders. */
wc3loco_status wc3loco_set_unit_owner(wc3loco_world *world, wc3loco_unit_id unit, int32_t owner);

/** Later events carry the new value. */
wc3loco_status wc3loco_set_unit_user_data(wc3loco_world *world, wc3loco_unit_id unit, uint64_t user_data);

/** A paused unit stands, blocks, and keeps its orders. */
wc3loco_status wc3loco_set_unit_paused(wc3loco_world *world, wc3loco_unit_id unit, bool paused);

/** ShowUnit, cargo, and workers inside a mine. A hidden unit keeps its id, and stands and keeps its orders as a paused
 *  one does. It blocks nothing, no area query or sensor finds it, and orders that go for it end with
 *  WC3LOCO_EVENT_TARGET_LOST. A unit that is shown where it does not fit is relocated; with WC3LOCO_NO_ROOM it stays
 *  hidden. */
wc3loco_status wc3loco_set_unit_hidden(wc3loco_world *world, wc3loco_unit_id unit, bool hidden);

/** SetUnitPathing. Without pathing only the map's edge stops a unit, and it still blocks others. */
wc3loco_status wc3loco_set_unit_pathing(wc3loco_world *world, wc3loco_unit_id unit, bool pathing);

/** Wind Walk and gold workers: it passes through units and they through it. Terrain and obstacles still stop it. */
wc3loco_status wc3loco_set_unit_ignores_units(wc3loco_world *world, wc3loco_unit_id unit, bool ignores_units);

#ifdef __cplusplus
}
#endif
#endif
