/** Orders, what units do about them, and alliances. Each order that is accepted ends with exactly one wc3loco_event. */
#ifndef WC3LOCO_ORDERS_H
#define WC3LOCO_ORDERS_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WC3LOCO_MAX_QUEUED_ORDERS 256 /**< For one unit. */

/** What an order asks for. Later releases may add values. */
typedef enum wc3loco_order_kind {
    WC3LOCO_ORDER_MOVE = 0, /**< Go to `point`, or to within `range` of it. */
    /** Go to within `range` of `unit`, wherever that goes. Shut out by walls, it waits at the closest place for a gap,
     *  and falls short only at rules.order_timeout. (The game's mover does not wait.) */
    WC3LOCO_ORDER_APPROACH_UNIT = 1,
    WC3LOCO_ORDER_APPROACH_OBSTACLE = 2, /**< Go to within `range` of the cells that `obstacle` blocks. */
    /** Stay within `range` of `unit`. It waits when near or shut out, and never arrives or times out. */
    WC3LOCO_ORDER_FOLLOW = 3,
    WC3LOCO_ORDER_PATROL = 4,       /**< Go to and fro between where it starts and `point`. It never arrives. */
    WC3LOCO_ORDER_FACE = 5,         /**< Turn to `facing`. */
    WC3LOCO_ORDER_APPROACH_AREA = 6 /**< Go to within `range` of `area`, such as a site to be built on. */
} wc3loco_order_kind;

/** Start from one of the functions below. */
typedef struct wc3loco_order {
    wc3loco_order_kind kind;
    wc3loco_vec2 point;
    wc3loco_unit_id unit;
    wc3loco_obstacle_id obstacle;
    /** 0 or more. From a point it is measured to the mover's centre; from anything else, between the edges that
     *  collision sizes give. Bodies whose cells touch are in range too, unless `exact_range` is set. */
    float range;
    float facing;
    bool queued;      /**< Do it after the unit's other orders, not in their place. */
    bool match_speed; /**< In a group move, all keep to the speed of the slowest that can move. */
    uint64_t tag;     /**< Comes back in the order's event. */
    wc3loco_rect area;
    bool exact_range; /**< Only `range` counts, so that nobody is reached across a sealed corner. */
    bool face_target; /**< It arrives only once it has turned to its target. A follower that waits keeps facing it. */
    /** Under the game's mover, a group order as with Alt held: no shared speed, no keeping of ranks, and no waiting for
     *  stragglers. Without it the game's groups keep to the slowest speed, whatever `match_speed` says. */
    bool loose;
} wc3loco_order;

/** A WC3LOCO_ORDER_MOVE with no range. */
wc3loco_order wc3loco_move_order(wc3loco_vec2 point);

/** A WC3LOCO_ORDER_APPROACH_UNIT. */
wc3loco_order wc3loco_approach_unit_order(wc3loco_unit_id unit, float range);

/** A WC3LOCO_ORDER_APPROACH_OBSTACLE. */
wc3loco_order wc3loco_approach_obstacle_order(wc3loco_obstacle_id obstacle, float range);

/** A WC3LOCO_ORDER_APPROACH_AREA. */
wc3loco_order wc3loco_approach_area_order(wc3loco_rect area, float range);

/** A WC3LOCO_ORDER_FOLLOW. */
wc3loco_order wc3loco_follow_order(wc3loco_unit_id unit, float range);

/** A WC3LOCO_ORDER_PATROL. */
wc3loco_order wc3loco_patrol_order(wc3loco_vec2 point);

/** A WC3LOCO_ORDER_FACE. */
wc3loco_order wc3loco_face_order(float facing);

/** Gives an order. Unless it is `queued`, it cancels the unit's others. If it equals the current one, tag included,
 *  that one goes on instead: nothing restarts, and there is no further event. (The game's mover starts again.) Fails
 *  with WC3LOCO_IMMOBILE for a unit of WC3LOCO_MOVE_NONE, and with WC3LOCO_LIMIT_EXCEEDED past
 *  WC3LOCO_MAX_QUEUED_ORDERS. */
wc3loco_status wc3loco_order_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_order order);

/** Gives one order to one or more units, none listed twice. In a move with no range, each gets a place of its own round
 *  the goal. Units of WC3LOCO_MOVE_NONE are left out; if all are, it fails with WC3LOCO_IMMOBILE. A full queue fails
 *  the whole call with WC3LOCO_LIMIT_EXCEEDED. */
wc3loco_status wc3loco_order_group(wc3loco_world *world, const wc3loco_unit_id *units, size_t count,
                                   wc3loco_order order);

/** Stop: cancels its orders and, if it does not fit where it is, relocates it within rules.stop_rings. */
wc3loco_status wc3loco_stop_unit(wc3loco_world *world, wc3loco_unit_id unit);

/** The unit's current order at `index` 0, and those queued behind it from 1, each as it was given. Fails with
 *  WC3LOCO_NOT_FOUND if there is none. */
wc3loco_status wc3loco_get_unit_order(const wc3loco_world *world, wc3loco_unit_id unit, size_t index,
                                      wc3loco_order *order);

/** The range test that orders use: whether the unit, where it stands, is in range of this order's target. Without a
 *  range it must be on the point, whatever rules.arrival_range is. False for WC3LOCO_ORDER_FACE, and for a target that
 *  is hidden or disabled. */
wc3loco_status wc3loco_test_range(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_order order,
                                  bool *in_range);

/** What a unit is doing about its order. Later releases may add values. */
typedef enum wc3loco_activity_kind {
    WC3LOCO_ACTIVITY_IDLE = 0,    /**< It has no order, or cannot act on it: it is paused, say, or has no speed. */
    WC3LOCO_ACTIVITY_TURNING = 1, /**< On the spot. */
    WC3LOCO_ACTIVITY_WALKING = 2,
    WC3LOCO_ACTIVITY_AWAITING_ROUTE = 3, /**< The planner has yet to come to it. It may walk straight on meanwhile. */
    WC3LOCO_ACTIVITY_HELD_UP = 4,  /**< By another unit or a jam, or on its place until its fellows have theirs. */
    WC3LOCO_ACTIVITY_IN_RANGE = 5, /**< A follower that is near enough. */
    WC3LOCO_ACTIVITY_SHUT_OUT = 6  /**< A chaser that has come as near as it can, and waits for a gap. */
} wc3loco_activity_kind;

/** The name of a kind in lower case, such as "held_up". Never null. */
const char *wc3loco_activity_text(wc3loco_activity_kind kind);

/** What a unit is doing. */
typedef struct wc3loco_activity {
    wc3loco_activity_kind kind;
    wc3loco_unit_id blocker; /**< The unit that holds it up, or zero. */
} wc3loco_activity;

/** Has only the common failures. */
wc3loco_status wc3loco_get_unit_activity(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_activity *activity);

#define WC3LOCO_MAX_ROUTE_POINTS 128 /**< Of wc3loco_get_unit_route(). */

/** The points that a unit now means to walk to, detours included; none unless it is under way. A long route may stop
 *  short of the goal, and one through a way gate stops at the gate. Fails with WC3LOCO_BUFFER_TOO_SMALL, which still
 *  gives *count. `points` may be null if `capacity` is 0. */
wc3loco_status wc3loco_get_unit_route(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_vec2 *points,
                                      size_t capacity, size_t *count);

/** Makes two owners allies of each other, or enemies again. At first an owner is allied only with itself; to undo that
 *  is an invalid argument. Allies share places round a target and make room for each other; nobody gives ground to an
 *  enemy. Never allocates. */
wc3loco_status wc3loco_set_alliance(wc3loco_world *world, int32_t owner, int32_t other, bool allied);

/** Has only the common failures. */
wc3loco_status wc3loco_test_alliance(const wc3loco_world *world, int32_t owner, int32_t other, bool *allied);

#ifdef __cplusplus
}
#endif
#endif
