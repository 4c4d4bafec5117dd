/** Routes for hosts that move their own entities: destinations, paths and flow fields.
 *
 * Nothing here changes what the world's units do, its hash or its snapshots.
 */
#ifndef WC3LOCO_ROUTING_H
#define WC3LOCO_ROUTING_H

#include "wc3loco/base.h"
#include "wc3loco/gates.h"
#include "wc3loco/pathing.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The point itself if the body fits there. Else the nearest cell centre in the first ring that has room, whatever its
 *  cliff level and whether or not it can be reached. Fails with WC3LOCO_NO_ROOM. */
wc3loco_status wc3loco_find_destination(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter,
                                        wc3loco_vec2 point, wc3loco_vec2 *destination);

/** Whether terrain and obstacles leave the body a way from one point to another, on foot or through gates. False if it
 *  fits at neither or only one. It needs no search. */
wc3loco_status wc3loco_test_reachable(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from, wc3loco_vec2 to,
                                      bool *reachable);

/** `to` if the body can get there; else the centre of the nearest cell that it can reach. Units do not count. Fails
 *  with WC3LOCO_NO_ROOM if the body fits nowhere. */
wc3loco_status wc3loco_find_closest_reachable(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 from,
                                              wc3loco_vec2 to, wc3loco_vec2 *closest);

/** Something to come near. Start from wc3loco_default_approach_def(). */
typedef struct wc3loco_approach_def {
    wc3loco_body body;
    wc3loco_vec2 from;
    wc3loco_rect area;            /**< The target: a rectangle, or a point if min equals max. */
    wc3loco_obstacle_id obstacle; /**< If not zero, the target is this obstacle's unwalkable cells instead. */
    float range;                  /**< From the target to the body's centre, 0 or more. */
    bool innermost;               /**< Prefer nearness to the target over nearness to `from`. */
} wc3loco_approach_def;

/** A walker of collision size 16, with everything at (0, 0). */
wc3loco_approach_def wc3loco_default_approach_def(void);

/** The place in range of a target that is nearest to `from`, preferring one within 64 cells of it that has a clear line
 *  from there. It is `from` itself, a point in the area, or a cell centre if any is in range. Units do not count. Fails
 *  with WC3LOCO_NO_ROOM if the body fits nowhere in range. */
wc3loco_status wc3loco_find_approach(wc3loco_world *world, const wc3loco_approach_def *def, wc3loco_vec2 *point);

/** A path search. Start from wc3loco_default_path_def(). */
typedef struct wc3loco_path_def {
    wc3loco_body body;
    wc3loco_filter filter; /**< Default: static. With `units`, the path goes round those that stand. */
    wc3loco_vec2 from,
        to;           /**< If the body does not fit at `from`, the path starts at the nearest place that it does. */
    bool smooth;      /**< Default: true. Else the path keeps to the eight directions of the grid. */
    int32_t max_work; /**< For the search, as rules.work_budget counts; 1 or more. Default: INT32_MAX. */
    bool use_gates;   /**< Default: true. Else the path never jumps. */
} wc3loco_path_def;

/** A smoothed, unbounded search for a walker of collision size 16. */
wc3loco_path_def wc3loco_default_path_def(void);

/** Where a path ends. */
typedef enum wc3loco_path_end {
    WC3LOCO_PATH_REACHED = 0,    /**< At the goal. */
    WC3LOCO_PATH_FELL_SHORT = 1, /**< At the closest place that the body can reach. */
    WC3LOCO_PATH_OUT_OF_WORK = 2 /**< At the most promising place so far. */
} wc3loco_path_end;

/** What a search found. */
typedef struct wc3loco_path {
    wc3loco_path_end end;
    size_t count;      /**< Points, the start and the end included; 1 if those are the same. */
    float length;      /**< Along the points, without the jumps. */
    int32_t work;      /**< Spent by this call, or saved up for the search's next step. */
    size_t jump_count; /**< Through way gates; see wc3loco_get_path_jumps(). */
} wc3loco_path;

/** Writes the corners of a shortest path. Fails with WC3LOCO_NO_ROOM if the body fits nowhere, and with
 *  WC3LOCO_BUFFER_TOO_SMALL, which still fills *path. `points` may be null if `capacity` is 0. */
wc3loco_status wc3loco_find_path(wc3loco_world *world, const wc3loco_path_def *def, wc3loco_vec2 *points,
                                 size_t capacity, wc3loco_path *path);

/** As wc3loco_find_path(), but it spends def->max_work on top of the world's last search. It starts afresh unless that
 *  search had the same `from`, `to` and `smooth`, and its gates and the cells where the body fits are as they were. */
wc3loco_status wc3loco_resume_path(wc3loco_world *world, const wc3loco_path_def *def, wc3loco_vec2 *points,
                                   size_t capacity, wc3loco_path *path);

/** A leg of a path that is not walked. */
typedef struct wc3loco_path_jump {
    wc3loco_gate_id gate;
    size_t point; /**< The index of the point in the gate's area. The next point is where the body lands. */
} wc3loco_path_jump;

/** The jumps of the path that this world found last, in order; none after a snapshot is loaded. Fails with
 *  WC3LOCO_BUFFER_TOO_SMALL, which still fills *count. `jumps` may be null if `capacity` is 0. */
wc3loco_status wc3loco_get_path_jumps(const wc3loco_world *world, wc3loco_path_jump *jumps, size_t capacity,
                                      size_t *count);

/** A flow field in the world's cache. It goes stale when the gates or the cells that block its body change, when the
 *  cache needs its memory, and when a snapshot is loaded; request it again then. No id is used twice. */
typedef struct wc3loco_field_id {
    uint32_t slot, generation;
} wc3loco_field_id;

/** The field that leads a body to the destination of `goal`, shared by all who ask with the same goal cell, footprint
 *  and blocking flags. Until wc3loco_advance_fields() has finished it, the call queues it and gives WC3LOCO_PENDING and
 *  a zero id. Fails with WC3LOCO_NO_ROOM if the body fits nowhere, and WC3LOCO_LIMIT_EXCEEDED if 4,096 are queued. */
wc3loco_status wc3loco_request_field(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 goal, wc3loco_field_id *id);

/** Spends up to `max_work` (1 or more) on queued fields, oldest first. `pending`, which may be null, gets the number
 *  still queued. */
wc3loco_status wc3loco_advance_fields(wc3loco_world *world, int32_t max_work, size_t *pending);

/** What a field says at one point. */
typedef struct wc3loco_flow {
    bool reachable;
    bool at_goal;           /**< The point is in the goal cell. */
    wc3loco_vec2 direction; /**< A unit vector to the centre of the next cell; zero at the goal, a jump or no way. */
    float distance;         /**< From this cell to the goal cell, within 0.03%; 0 with no way. */
    wc3loco_vec2 goal;      /**< The centre of the goal cell. */
    wc3loco_gate_id gate;   /**< If not zero, the way on is a jump through this gate, */
    wc3loco_vec2 landing;   /**< to here. */
} wc3loco_flow;

/** Has only the common failures. */
wc3loco_status wc3loco_sample_field(const wc3loco_world *world, wc3loco_field_id id, wc3loco_vec2 point,
                                    wc3loco_flow *flow);

/** Sets the cache's size, at first 8 MiB, and drops the least recently requested fields to meet it. The newest finished
 *  field is always kept, except that setting 0 drops that too. */
wc3loco_status wc3loco_set_field_cache_bytes(wc3loco_world *world, size_t bytes);

#ifdef __cplusplus
}
#endif
#endif
