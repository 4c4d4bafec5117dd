/* Searches that go round standing units and jams. */
#ifndef WC3LOCO_MOTION_STEERING_ROUND_UNITS_H
#define WC3LOCO_MOTION_STEERING_ROUND_UNITS_H

#include "motion/steering/steering.h"

/* Both are true if the unit has a new route to walk. */
bool wc3loco__go_round_jams(const motion_context *context, unit_record *self, const route_request *request,
                            int32_t *work);
bool wc3loco__go_round_units(const motion_context *context, unit_record *self, const route_request *request,
                             int32_t *work);

#endif
