/* Queues. A crowd that presses into a way with oncoming traffic leaves no room for those who come out, and wedges for
 * good. So a unit waits while more are ahead of it than the road has room for, and its queue stays loose enough to walk
 * through. */
#ifndef WC3LOCO_MOTION_STEERING_QUEUES_H
#define WC3LOCO_MOTION_STEERING_QUEUES_H

#include "motion/steering/glimpses.h"

/* Call it at each look. True if the unit is to wait until the next. */
bool wc3loco__joins_queue(const motion_context *context, unit_record *self, const sighting *seen);

#endif
