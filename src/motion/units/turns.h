/* Turns that a host asks for outside any order. */
#ifndef WC3LOCO_MOTION_UNITS_TURNS_H
#define WC3LOCO_MOTION_UNITS_TURNS_H

#include "base/codec.h"
#include "motion/units/unit.h"

/* With no seconds, it turns at its own rate. */
void wc3loco__begin_turn(const motion_context *context, unit_record *self, float facing, float seconds);
void wc3loco__end_turn(const motion_context *context, unit_record *self);
void wc3loco__step_turns(const motion_context *context);
void wc3loco__code_turn(codec *io, const motion_context *context, unit_record *self);

#endif
