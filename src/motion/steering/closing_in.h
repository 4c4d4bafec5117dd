/* Ending a move short of its goal, because standing units are in the way. */
#ifndef WC3LOCO_MOTION_STEERING_CLOSING_IN_H
#define WC3LOCO_MOTION_STEERING_CLOSING_IN_H

#include "motion/steering/steering.h"

/* A goal that a standing unit covers is reached beside that unit. False if that is not the case here. */
bool wc3loco__stop_beside_goal(const motion_context *context, unit_record *self);

/* Standing units shut the unit out. It walks to the nearest place that they leave it, and its order ends there. */
void wc3loco__go_as_near_as_units_allow(const motion_context *context, unit_record *self, const route_request *request);

#endif
