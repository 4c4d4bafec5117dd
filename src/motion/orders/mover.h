/* A mover: all that turns tasks into motion. The rules choose one, and each is a row in movers/. */
#ifndef WC3LOCO_MOTION_ORDERS_MOVER_H
#define WC3LOCO_MOTION_ORDERS_MOVER_H

#include "base/codec.h"
#include "motion/units/unit.h"

/* What a host has done to a unit. The unit's record has changed already. */
typedef enum unit_change {
    UNIT_ADDED,
    UNIT_SHIFTED,  /* Put elsewhere in its cell, or given a gait or a body that leaves its way as it is. */
    UNIT_MOVED,    /* Put on another cell. */
    UNIT_RESHAPED, /* Other cells or bodies block it. */
    UNIT_PAUSED,   /* Or let go again. */
    UNIT_REOWNED
} unit_change;

typedef struct mover {
    bool restarts_repeats; /* An order that equals the current one replaces it, like any other. */

    /* Room for this many unit slots. */
    wc3loco_status (*reserve)(const motion_context *context, size_t slots);

    /* Room for this unit to walk on a fit plane, and for its next order. */
    wc3loco_status (*prepare)(const motion_context *context, fit_plane *fit);

    /* Calls wc3loco__give_task() for each member, with its own part in the order; or fails, and calls it for none. It
     * may reorder the list. */
    wc3loco_status (*give)(const motion_context *context, slot_list *members, const task *common);

    /* The unit's task has become its current one, and its phase is set. */
    void (*begin)(const motion_context *context, unit_record *self, unit_phase before);

    /* A task is over: the unit's own, or one of its queue that never began. */
    void (*end)(const motion_context *context, unit_record *self, const task *ended, wc3loco_event_kind how);

    /* Its last order has ended so, and it is idle. */
    void (*rest)(const motion_context *context, unit_record *self, wc3loco_event_kind how);

    void (*heed)(const motion_context *context, unit_record *self, unit_change change);

    /* All that the next step could allocate. */
    wc3loco_status (*prepare_step)(const motion_context *context);

    /* Moves the busy units, acts on the outcomes with the calls of orders.h, and empties the grid's list of changes. */
    void (*step)(const motion_context *context);

    /* Where a unit's order leads for now. */
    vec2 (*goal)(const motion_context *context, const unit_record *self);

    /* For a unit in PHASE_WALKING: WALKING, TURNING, AWAITING_ROUTE, or HELD_UP with the slot of the unit at fault. */
    wc3loco_activity_kind (*activity)(const motion_context *context, const unit_record *self, uint32_t *blocker);

    /* The points that such a unit means to walk to. Returns their count. */
    size_t (*route)(const motion_context *context, const unit_record *self, vec2 points[WC3LOCO_MAX_ROUTE_POINTS]);

    /* Its work in progress. Each unit has been heeded as UNIT_ADDED. */
    void (*code)(codec *io, const motion_context *context);
} mover;

#endif
