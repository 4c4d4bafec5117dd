/* The game's repulsion: flyers that do not block each other drift apart when idle. Lengths here are in cells. */
#ifndef WC3LOCO_MOTION_REPULSION_H
#define WC3LOCO_MOTION_REPULSION_H

#include "motion/motion.h"

enum { REPULSION_STRENGTHS = 5, DRIFT_COOLDOWN = 7 };

/* The push from a neighbour. `away` is our position less its own, and not zero. */
vec2 wc3loco__repel(vec2 away, int32_t strength);

/* Damps and caps a drift. False, with a zero drift, once it has died away. */
bool wc3loco__damp_drift(vec2 *drift, int32_t strength);

/* The unit has been placed, or has come to rest. Flyers that are done drifting cost nothing until this is called. */
void wc3loco__stir_drift(const scene *world, unit_record *self);

void wc3loco__drift_all(const scene *world);

#endif
