/* What recent traffic on the ground says: where it runs both ways, and where it jams. */
#ifndef WC3LOCO_MOTION_STEERING_TRAFFIC_H
#define WC3LOCO_MOTION_STEERING_TRAFFIC_H

#include "motion/steering/steering.h"

/* Jams are measured in sixteenths of a cell. */
enum { JAM_SCALE = 16, SLOWING_JAM = 3 * JAM_SCALE, CLOSING_JAM = 6 * JAM_SCALE };

wc3loco_status wc3loco__traffic_reserve(traffic *flow, const wc3loco_allocator *allocator, const frame *map);
void wc3loco__traffic_free(traffic *flow, const wc3loco_allocator *allocator);

/* Ages the headings and measures the jams, once a second. */
void wc3loco__traffic_step(const motion_context *context);

/* Notes a mover's heading, and tells whether others are coming the opposite way. The cell must be on the map. */
bool wc3loco__meets_oncoming(traffic *flow, const frame *map, cell at, vec2 heading, uint32_t *own_headings);

/* The cell must be on the map. */
static inline int32_t jam_tile_of(const traffic *flow, cell at)
{
    return at.y / JAM_TILE * flow->jam_columns + at.x / JAM_TILE;
}

static inline int32_t jam_at(const traffic *flow, cell at)
{
    return flow->jams[jam_tile_of(flow, at)];
}

/* Jams near either end of a request stay open, as there is no way round them. So do far ones: they will have changed.
 */
void wc3loco__close_jams(const traffic *flow, overlay *closed, fit_plane *fit, cell start, cell goal, int32_t *work);

#endif
