/* Telling units of changes to the grid. */
#ifndef WC3LOCO_MOTION_ROUTES_CHANGES_H
#define WC3LOCO_MOTION_ROUTES_CHANGES_H

#include "motion/routes/routes.h"

/* Reroutes just the units that the changes since the last step concern. */
void wc3loco__heed_grid_changes(const motion_context *context);

/* Whether walls leave all of the route open. False too if *work runs out. */
bool wc3loco__route_is_clear(const motion_context *context, const unit_record *self, int32_t *work);

#endif
