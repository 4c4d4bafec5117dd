/* Telling units of changes to the grid. */
#ifndef WC3LOCO_MOTION_CHANGES_H
#define WC3LOCO_MOTION_CHANGES_H

#include "motion/motion.h"

/* Reroutes just the units that the changes since the last step concern. */
void wc3loco__heed_grid_changes(const scene *world);

#endif
