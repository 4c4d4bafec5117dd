/* Pricing one unit's route, and giving it a cheaper one. */
#ifndef WC3LOCO_MOTION_ROUTES_PRICES_ROUTES_H
#define WC3LOCO_MOTION_ROUTES_PRICES_ROUTES_H

#include "motion/routes/prices_fields.h"

/* A route is priced as far as this many tiles from the unit, on either axis. */
enum { PRICING_REACH = 40 };

/* The part of a route that is priced. */
typedef struct stretch {
    vec2 end;
    int32_t rest; /* The first of the route's points beyond it; their count if there is none. */
} stretch;

stretch wc3loco__stretch_ahead(const motion_context *context, const unit_record *self);

/* The fields are those of the district where its stretch ends. The body fits at both ends of its route. Returns its
 * work. */
int32_t wc3loco__reprice_route(const motion_context *context, unit_record *self, const priced_ground *ground,
                               price_fields *fields);

#endif
