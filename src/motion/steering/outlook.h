/* Weighs the steps that a unit could take among the movers that it sees. */
#ifndef WC3LOCO_MOTION_STEERING_OUTLOOK_H
#define WC3LOCO_MOTION_STEERING_OUTLOOK_H

#include "motion/steering/fan.h"
#include "motion/steering/glimpses.h"

/* Completes the outlook, and returns the best heading or NO_HEADING. A unit that keeps a file also changes its pace, if
 * that is worth more than any turn. `leg` is the cells to its waypoint. */
int32_t wc3loco__weigh_steps(const motion_context *context, unit_record *self, const sighting *seen, float leg,
                             outlook *near, fan *options);

#endif
