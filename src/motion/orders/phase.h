/* The state machine. docs/architecture.md has its transitions. */
#ifndef WC3LOCO_MOTION_ORDERS_PHASE_H
#define WC3LOCO_MOTION_ORDERS_PHASE_H

#include "motion/units/unit.h"

/* Changes the phase, and with it the unit's stance and its place in the busy set. */
void wc3loco__set_phase(const motion_context *context, unit_record *self, unit_phase phase);

/* The phase in which a unit takes up its task. */
static inline unit_phase active_phase(const unit_record *self)
{
    if (is_pinned(self))
        return PHASE_PAUSED;
    return self->task.target == TARGET_NONE ? PHASE_TURNING : PHASE_WALKING;
}

/* Ends a wait. */
static inline void wake(const motion_context *context, unit_record *self)
{
    if (has_order(self))
        wc3loco__set_phase(context, self, active_phase(self));
}

#endif
