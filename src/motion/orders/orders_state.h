/* Saving, loading and hashing orders and events. */
#ifndef WC3LOCO_MOTION_ORDERS_ORDERS_STATE_H
#define WC3LOCO_MOTION_ORDERS_ORDERS_STATE_H

#include "base/codec.h"
#include "motion/orders/orders.h"

void wc3loco__code_orders(codec *io, const motion_context *context, unit_record *self);
void wc3loco__code_events(codec *io, const motion_context *context);

/* Its phase, which is work in progress. */
void wc3loco__code_phase(codec *io, const motion_context *context, unit_record *self);

#endif
