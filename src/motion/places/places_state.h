/* Saving, loading and hashing the parties. */
#ifndef WC3LOCO_MOTION_PLACES_PLACES_STATE_H
#define WC3LOCO_MOTION_PLACES_PLACES_STATE_H

#include "base/codec.h"
#include "motion/places/places.h"

void wc3loco__code_places(codec *io, const motion_context *context);

#endif
