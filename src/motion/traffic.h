/* What recent traffic on the ground says: where it runs both ways, and where it jams. */
#ifndef WC3LOCO_MOTION_TRAFFIC_H
#define WC3LOCO_MOTION_TRAFFIC_H

#include "motion/motion.h"

wc3loco_status wc3loco__traffic_reserve(traffic *flow, const wc3loco_allocator *allocator, const frame *map);
void wc3loco__traffic_free(traffic *flow, const wc3loco_allocator *allocator);

/* Ages the headings and measures the jams, when either is due. */
void wc3loco__traffic_step(const scene *world);

/* Notes a mover's heading, and tells whether others are coming the opposite way. The cell must be on the map. */
bool wc3loco__meets_oncoming(traffic *flow, const frame *map, cell at, vec2 heading);

/* Jams near either end of a trip never count: there is no way round those. */
bool wc3loco__jam_lies_between(const traffic *flow, cell start, cell goal);
void wc3loco__close_jams(const traffic *flow, overlay *closed, fit_plane *fit, cell start, cell goal, int32_t *work);

#endif
