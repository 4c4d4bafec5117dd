/* Saving, loading and hashing places. */
#ifndef WC3LOCO_MOTION_PLACES_PLACES_STATE_H
#define WC3LOCO_MOTION_PLACES_PLACES_STATE_H

#include "base/codec.h"
#include "motion/places/places.h"

/* The large groups are durable, and have a section of their own. */
void wc3loco__code_groups(codec *io, const motion_context *context);
void wc3loco__code_places(codec *io, const motion_context *context);

#endif
