/* A unit's journey under the smooth mover: setting off, following its goal, and coming to its end. */
#ifndef WC3LOCO_MOTION_MOVERS_JOURNEYS_H
#define WC3LOCO_MOTION_MOVERS_JOURNEYS_H

#include "motion/orders/orders.h"
#include "motion/places/places.h"
#include "motion/steering/steering.h"

void wc3loco__begin_journey(const motion_context *context, unit_record *self, unit_phase before);

/* Asks for a new route from where the unit is, if it is going anywhere. A waiting unit wakes. */
void wc3loco__replan(const motion_context *context, unit_record *self);

/* Takes the unit out of its party. It joins one again at the start of the next step. */
void wc3loco__rejoin(const motion_context *context, unit_record *self);

/* Keeps the route leading to a goal that may have moved. Walls are heeded, and a far goal may stray a little. */
void wc3loco__head_for(const motion_context *context, unit_record *self, vec2 goal);

/* Walls lie on the unit's way. If they may be units, and are near its end, that concerns its party too. */
void wc3loco__ask_to_mend(const motion_context *context, unit_record *self, bool by_units);

/* The unit has come as far as it can. */
void wc3loco__conclude_journey(const motion_context *context, unit_record *self, wc3loco_event_kind how);

/* The unit is at its route's end. */
void wc3loco__finish_route(const motion_context *context, unit_record *self);

#endif
