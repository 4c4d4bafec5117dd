/** What the last step changed, for a server that sends deltas: which units, and how. */
#ifndef WC3LOCO_CHANGES_H
#define WC3LOCO_CHANGES_H

#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A set of wc3loco_change_flag values. */
typedef uint32_t wc3loco_change_flags;

/** How a unit changed. Later releases may add values. */
typedef enum wc3loco_change_flag {
    WC3LOCO_CHANGE_ADDED = 0x01,
    WC3LOCO_CHANGE_REMOVED = 0x02, /**< It comes alone. A unit that came and went between two steps is not listed. */
    WC3LOCO_CHANGE_MOVED = 0x04,   /**< Its position is another. */
    WC3LOCO_CHANGE_JUMPED = 0x08,  /**< It was put somewhere or took a way gate, so do not draw it gliding there. */
    WC3LOCO_CHANGE_TURNED = 0x10,
    WC3LOCO_CHANGE_ROUTE = 0x20,  /**< It took another route, or began, paused or ended one. */
    WC3LOCO_CHANGE_HEIGHT = 0x40, /**< Its fly height. What it stands on does not count. */
    WC3LOCO_CHANGE_EDITED = 0x80  /**< The host set a field of its def or a switch, such as `hidden`. */
} wc3loco_change_flag;

/** One unit that changed. */
typedef struct wc3loco_change {
    wc3loco_unit_id unit; /**< Stale if the unit has been removed. */
    uint64_t user_data;   /**< The unit's. */
    wc3loco_change_flags flags;
} wc3loco_change;

/** The units that the last step changed, or the host's calls before it, in the order of their slots. The list stays the
 *  same until the next step or snapshot load. Fails with WC3LOCO_BUFFER_TOO_SMALL, which writes its start and gives the
 *  whole count. `changes` may be null if `capacity` is 0. */
wc3loco_status wc3loco_get_changes(const wc3loco_world *world, wc3loco_change *changes, size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif
#endif
