/** Orders. Each one that is accepted ends with exactly one wc3loco_event. */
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
    WC3LOCO_ORDER_APPROACH_UNIT =
        1, /**< Go to within `range` of `unit`, wherever that goes. Shut out by walls, it waits at the closest place for
              a gap, and falls short only at rules.order_timeout. */
    WC3LOCO_ORDER_APPROACH_OBSTACLE = 2, /**< Go to within `range` of the cells that `obstacle` blocks. */
    WC3LOCO_ORDER_FOLLOW =
        3, /**< Stay within `range` of `unit`. It waits when near or shut out, and never arrives or times out. */
    WC3LOCO_ORDER_PATROL = 4, /**< Go to and fro between where it starts and `point`. It never arrives. */
    WC3LOCO_ORDER_FACE = 5    /**< Turn to `facing`. */
} wc3loco_order_kind;

/** Start from one of the functions below. */
typedef struct wc3loco_order {
    wc3loco_order_kind kind;
    wc3loco_vec2 point;
    wc3loco_unit_id unit;
    wc3loco_obstacle_id obstacle;
    /** 0 or more. From a point it is measured to the mover's centre; from a unit or an obstacle, between the edges
     *  that collision sizes give. Bodies whose cells touch are always in range. */
    float range;
    float facing;
    bool queued;      /**< Do it after the unit's other orders, not in their place. */
    bool match_speed; /**< In a group move, all keep to the speed of the slowest that can move. */
    uint64_t tag;     /**< Comes back in the order's event. */
} wc3loco_order;

/** A WC3LOCO_ORDER_MOVE with no range. */
wc3loco_order wc3loco_move_order(wc3loco_vec2 point);

/** A WC3LOCO_ORDER_APPROACH_UNIT. */
wc3loco_order wc3loco_approach_unit_order(wc3loco_unit_id unit, float range);

/** A WC3LOCO_ORDER_APPROACH_OBSTACLE. */
wc3loco_order wc3loco_approach_obstacle_order(wc3loco_obstacle_id obstacle, float range);

/** A WC3LOCO_ORDER_FOLLOW. */
wc3loco_order wc3loco_follow_order(wc3loco_unit_id unit, float range);

/** A WC3LOCO_ORDER_PATROL. */
wc3loco_order wc3loco_patrol_order(wc3loco_vec2 point);

/** A WC3LOCO_ORDER_FACE. */
wc3loco_order wc3loco_face_order(float facing);

/** Gives an order. Unless it is `queued`, it cancels the unit's others. If it equals the current one, tag included,
 * that one goes on instead: nothing restarts, and there is no further event. Fails with WC3LOCO_IMMOBILE for a unit of
 *  WC3LOCO_MOVE_NONE, and with WC3LOCO_LIMIT_EXCEEDED past WC3LOCO_MAX_QUEUED_ORDERS. */
wc3loco_status wc3loco_order_unit(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_order order);

/** Gives one order to one or more units, none listed twice. In a move with no range, each gets a place of its own round
 *  the goal. Units of WC3LOCO_MOVE_NONE are left out; if all are, it fails with WC3LOCO_IMMOBILE. A full queue fails
 *  the whole call with WC3LOCO_LIMIT_EXCEEDED. */
wc3loco_status wc3loco_order_group(wc3loco_world *world, const wc3loco_unit_id *units, size_t count,
                                   wc3loco_order order);

/** Stop: cancels its orders and, if it does not fit where it is, relocates it within rules.stop_rings. */
wc3loco_status wc3loco_stop_unit(wc3loco_world *world, wc3loco_unit_id unit);

#ifdef __cplusplus
}
#endif
#endif
