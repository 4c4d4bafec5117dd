/* Lanes. Where traffic runs both ways between walls, units keep right before they meet: a packed head-on jam clears
 * very slowly. */
#ifndef WC3LOCO_MOTION_STEERING_LANES_H
#define WC3LOCO_MOTION_STEERING_LANES_H

#include "motion/steering/steering.h"
#include "motion/steering/view.h"

void wc3loco__keep_to_lane(const motion_context *context, unit_record *self);

/* These two are for a unit whose lane is active. Cells are those of its view. */
cell wc3loco__shift_into_lane(const motion_context *context, const unit_record *self, const view *free_cells,
                              cell target);
void wc3loco__close_oncoming_lane(const motion_context *context, const unit_record *self, view *free_cells);

#endif
