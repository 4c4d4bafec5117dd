/* Saving, loading and hashing routes. */
#ifndef WC3LOCO_MOTION_ROUTES_ROUTES_STATE_H
#define WC3LOCO_MOTION_ROUTES_ROUTES_STATE_H

#include "base/codec.h"
#include "motion/routes/routes.h"

void wc3loco__code_routes(codec *io, const motion_context *context);

#endif
