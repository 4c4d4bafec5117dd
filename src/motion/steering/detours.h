/* A body just ahead: walk round it if that gains ground, and else wait on it. */
#ifndef WC3LOCO_MOTION_STEERING_DETOURS_H
#define WC3LOCO_MOTION_STEERING_DETOURS_H

#include "motion/steering/steering.h"

typedef enum detour_outcome {
    DETOUR_DECIDED,
    DETOUR_WALLED_IN /* Walls leave no way to the route nearby, so it needs mending. */
} detour_outcome;

/* For an alert unit that is not giving way. It sets `waits_on`. */
detour_outcome wc3loco__get_past(const motion_context *context, unit_record *self);

/* The first body within some cells on the way to the unit's steering point, or NO_SLOT. */
uint32_t wc3loco__body_ahead(const motion_context *context, const unit_record *self, float cells);

#endif
