/** What obstacles do to a way: whether a new one would shut it, and which to break to open it.
 *
 * Both calls use way gates, leave units out of account, and change no later result.
 */
#ifndef WC3LOCO_BREACH_H
#define WC3LOCO_BREACH_H

#include "wc3loco/base.h"
#include "wc3loco/pathing.h"
#include "wc3loco/routing.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Whether wc3loco_test_reachable() would be false once this obstacle was added. So it is also true if the obstacle
 *  covers an end, or if there is no way now. For a building, give the position that wc3loco_check_site() snapped. Fails
 *  with WC3LOCO_LIMIT_EXCEEDED for too large a texture. */
wc3loco_status wc3loco_test_would_block(wc3loco_world *world, const wc3loco_obstacle_def *obstacle, wc3loco_body body,
                                        wc3loco_vec2 from, wc3loco_vec2 to, bool *blocks);

/** A search for a way that may break obstacles. Start from wc3loco_default_breach_def(). */
typedef struct wc3loco_breach_def {
    wc3loco_body body;
    wc3loco_vec2 from; /**< If the body does not fit here, the way starts at the nearest place that it does. */
    wc3loco_vec2 to;
    float range;      /**< Any cell whose centre is this near (0 or more) to `to` will do as well as its own. */
    int32_t max_work; /**< As rules.work_budget counts; 1 or more. Default: INT32_MAX. */
} wc3loco_breach_def;

/** An unbounded search for a walker of collision size 16. */
wc3loco_breach_def wc3loco_default_breach_def(void);

/** What a breach search found. Whatever its end, removing its obstacles lets the body walk to `destination`. */
typedef struct wc3loco_breach {
    wc3loco_path_end end;
    wc3loco_vec2 destination;
    size_t count; /**< Obstacles to break; 0 if walking round is cheapest. */
    float length; /**< Of the walk. */
    float cost;   /**< The length, plus the obstacles' break costs. */
    int32_t work; /**< Spent. */
} wc3loco_breach;

/** Writes the obstacles to break on a cheap way, in the order met. Only those with a break cost can be broken. The way
 *  is close to the cheapest, but not always that. Fails with WC3LOCO_NO_ROOM if the body fits nowhere, and with
 *  WC3LOCO_BUFFER_TOO_SMALL, which still fills *breach and writes the first obstacles. `ids` may be null if
 *  `capacity` is 0. */
wc3loco_status wc3loco_find_breach(wc3loco_world *world, const wc3loco_breach_def *def, wc3loco_obstacle_id *ids,
                                   size_t capacity, wc3loco_breach *breach);

#ifdef __cplusplus
}
#endif
#endif
