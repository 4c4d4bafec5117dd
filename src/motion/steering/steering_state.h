/* Saving, loading and hashing what steering keeps. */
#ifndef WC3LOCO_MOTION_STEERING_STEERING_STATE_H
#define WC3LOCO_MOTION_STEERING_STEERING_STATE_H

#include "base/codec.h"
#include "motion/steering/steering.h"

void wc3loco__code_steering(codec *io, const motion_context *context);

#endif
