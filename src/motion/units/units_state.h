/* Saving, loading and hashing a unit. */
#ifndef WC3LOCO_MOTION_UNITS_UNITS_STATE_H
#define WC3LOCO_MOTION_UNITS_UNITS_STATE_H

#include "base/codec.h"
#include "motion/units/unit.h"

/* Its def, switches and where it stands. A reader then puts it on its cells, as an idle unit. */
void wc3loco__code_unit(codec *io, const motion_context *context, unit_record *self);

/* Its walk, which is work in progress. */
void wc3loco__code_walk(codec *io, const motion_context *context, unit_record *self);

#endif
