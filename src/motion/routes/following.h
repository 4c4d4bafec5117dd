/* One step along a route: move by the old velocity, then turn and choose the new one, as the game does. */
#ifndef WC3LOCO_MOTION_ROUTES_FOLLOWING_H
#define WC3LOCO_MOTION_ROUTES_FOLLOWING_H

#include "motion/routes/routes.h"
#include "motion/units/walk.h"

#define CORNER_REACH (3 * WC3LOCO_CELL_SIZE)

/* A long step goes on past a waypoint with the time that is left. At the route's end, *seconds is that time. */
move_outcome wc3loco__advance(const motion_context *context, unit_record *self, float *seconds);

/* Turns to a new steering point, and spends on it what is left of a step. */
move_outcome wc3loco__walk_on(const motion_context *context, unit_record *self, float *seconds);

/* Takes the next waypoint, if it is time to. */
void wc3loco__update_waypoint(const motion_context *context, unit_record *self);

/* Turns to the steering point with what is left of this step's turn, and sets the speed of the next move. */
void wc3loco__choose_velocity(const motion_context *context, unit_record *self);

#endif
