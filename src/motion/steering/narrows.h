/* A crowd that presses into a narrow way leaves no room for those who come out, and wedges for good. So units wait
 * outside while it is jammed, and the two ways go in by turns. */
#ifndef WC3LOCO_MOTION_STEERING_NARROWS_H
#define WC3LOCO_MOTION_STEERING_NARROWS_H

#include "motion/steering/steering.h"

/* Call it at each of a mover's far looks. */
void wc3loco__keep_out_of_jams(const motion_context *context, unit_record *self);

#endif
