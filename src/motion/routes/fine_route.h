/* The retail planner: the game's fine search replaces the next stretch of the shortest route. */
#ifndef WC3LOCO_MOTION_ROUTES_FINE_ROUTE_H
#define WC3LOCO_MOTION_ROUTES_FINE_ROUTE_H

#include "motion/routes/routes.h"

/* Does nothing under the other planner. With too little work it leaves the unit to ask again. */
void wc3loco__refine_route(const motion_context *context, unit_record *self, int32_t *work);

/* The game's way of taking the next waypoint. */
void wc3loco__follow_fine_route(const motion_context *context, unit_record *self);

/* Takes later points of the fine route for as long as they are in sight. */
void wc3loco__look_ahead(const motion_context *context, unit_record *self);

#endif
