/** Way gates: one-way links from an area to a point.
 *
 * A gate is an offer, not a trap: a route takes it where that is shorter, and a body that merely crosses the area
 * stays. The jump counts as one cell of walking. Reachability, paths, fields and units' routes all use enabled gates,
 * for every kind of body.
 */
#ifndef WC3LOCO_GATES_H
#define WC3LOCO_GATES_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WC3LOCO_MAX_GATES 255 /**< In one world, as in the game. */
#define WC3LOCO_GATE_RINGS 5  /**< Cells round its destination in which a gate looks for room, as in the game. */

/** Pass by value. All zero is "no gate". The id of a removed gate goes stale. */
typedef struct wc3loco_gate_id {
    uint32_t slot, generation;
} wc3loco_gate_id;

/** Start from wc3loco_default_gate_def(). */
typedef struct wc3loco_gate_def {
    /** A body enters from any cell whose centre lies in it. Where it is too narrow to hold a centre, its middle picks
     *  the row or the column. */
    wc3loco_rect area;
    /** A body lands in this point's cell, or in the nearest one where it fits. With no room within WC3LOCO_GATE_RINGS,
     *  the gate is shut for that body. */
    wc3loco_vec2 destination;
    bool enabled; /**< Default: true. */
    uint64_t user_data;
} wc3loco_gate_def;

/** The game's square of 400 round (0, 0), which leads to (0, 0). */
wc3loco_gate_def wc3loco_default_gate_def(void);

/** It blocks nothing. Fails with WC3LOCO_LIMIT_EXCEEDED past WC3LOCO_MAX_GATES. */
wc3loco_status wc3loco_add_gate(wc3loco_world *world, const wc3loco_gate_def *def, wc3loco_gate_id *gate);

/** Never allocates. */
wc3loco_status wc3loco_remove_gate(wc3loco_world *world, wc3loco_gate_id gate);

/** WaygateActivate. Never allocates. */
wc3loco_status wc3loco_set_gate_enabled(wc3loco_world *world, wc3loco_gate_id gate, bool enabled);

/** The gate's def as it now stands. Has only the common failures. */
wc3loco_status wc3loco_get_gate(const wc3loco_world *world, wc3loco_gate_id gate, wc3loco_gate_def *def);

/** Moves *gate on to the next one in the world; start from a zero id. False after the last. */
bool wc3loco_next_gate(const wc3loco_world *world, wc3loco_gate_id *gate);

#ifdef __cplusplus
}
#endif
#endif
