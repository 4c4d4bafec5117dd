/* Paths through a unit's view, as points to steer at. */
#ifndef WC3LOCO_MOTION_STEERING_NEARBY_H
#define WC3LOCO_MOTION_STEERING_NEARBY_H

#include "motion/steering/steering.h"
#include "motion/steering/view.h"

/* Cells of the map. */
typedef struct nearby_path {
    int32_t count;
    cell points[MAX_FLOOD_RINGS + 1];
} nearby_path;

/* From the unit to the seed of a flood that has reached it. Ties go to the right. */
void wc3loco__path_to_seed(const motion_context *context, const unit_record *self, const flood *rings_out,
                           const view *free_cells, cell seed, nearby_path *path);

/* From the unit, which is the flood's seed, to a cell that the flood has reached. */
void wc3loco__path_from_seed(const motion_context *context, const unit_record *self, const flood *rings_out,
                             const view *free_cells, cell to, nearby_path *path);

#endif
