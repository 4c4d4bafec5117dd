/* The flyers' field and each unit's fly height in a snapshot. */
#ifndef WC3LOCO_ALTITUDE_ALTITUDE_STATE_H
#define WC3LOCO_ALTITUDE_ALTITUDE_STATE_H

#include "altitude/altitude.h"
#include "base/codec.h"

void wc3loco__code_flyer_field(codec *io, altitude *heights, const wc3loco_rules *rules);

/* A reader has reserved the slot. */
void wc3loco__code_flight(codec *io, altitude *heights, uint32_t slot);

#endif
