/* Turning what a search or a field has found into a unit's route. Each call counts *work down. */
#ifndef WC3LOCO_MOTION_ROUTES_ADOPTION_H
#define WC3LOCO_MOTION_ROUTES_ADOPTION_H

#include "motion/routes/routes.h"

/* False if the request's end is not in sight of its start. */
bool wc3loco__adopt_straight(const motion_context *context, unit_record *self, const route_request *request,
                             int32_t *work);

/* `corners` run from the request's start, and reach its goal if they are complete. */
void wc3loco__adopt_corners(const motion_context *context, unit_record *self, const route_request *request,
                            const cell *corners, int32_t corner_count, bool complete, int32_t *work);

/* Whether walls leave a straight line between two points. */
bool wc3loco__sees(const unit_record *self, vec2 from, vec2 to, int32_t *work);

#endif
