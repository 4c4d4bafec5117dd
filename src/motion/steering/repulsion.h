/* The game's repulsion: flyers that do not block each other drift apart when idle. Lengths here are in cells. */
#ifndef WC3LOCO_MOTION_STEERING_REPULSION_H
#define WC3LOCO_MOTION_STEERING_REPULSION_H

#include "base/codec.h"
#include "motion/units/unit.h"

enum { DRIFT_COOLDOWN = 7 };

typedef struct drifter {
    vec2 drift; /* Cells a visit. */
    int32_t cooldown;
    bool newly_placed; /* Its neighbours have yet to notice it. */
} drifter;

typedef struct drifters {
    drifter *items; /* By unit slot. */
    size_t capacity;
    slot_set active;   /* Idle flyers that may have to part. */
    int32_t strongest; /* No unit has a greater strength. It never falls, so it may only widen a search. */
} drifters;

wc3loco_status wc3loco__drifters_reserve(const motion_context *context, size_t slots);
void wc3loco__drifters_free(drifters *all, const wc3loco_allocator *allocator);
void wc3loco__forget_drift(const motion_context *context, const unit_record *self);
void wc3loco__code_drift(codec *io, const motion_context *context);

/* The push from a neighbour. `away` is our position less its own, and not zero. */
vec2 wc3loco__repel(vec2 away, int32_t strength);

/* Damps and caps a drift. False, with a zero drift, once it has died away. */
bool wc3loco__damp_drift(vec2 *drift, int32_t strength);

/* The unit has been placed, or has come to rest. Flyers that are done drifting cost nothing until this is called. */
void wc3loco__stir_drift(const motion_context *context, unit_record *self);

void wc3loco__drift_all(const motion_context *context);

#endif
