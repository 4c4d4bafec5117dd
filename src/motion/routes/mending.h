/* Routes round the units that are walls. Each call that takes *work counts it down. */
#ifndef WC3LOCO_MOTION_ROUTES_MENDING_H
#define WC3LOCO_MOTION_ROUTES_MENDING_H

#include "motion/routes/routes.h"

typedef enum route_cut { CUT_BY_NOTHING, CUT_BY_GROUND, CUT_BY_UNITS } route_cut;

/* What lies on the next cells of the route. The unit that it chases does not count. */
route_cut wc3loco__cut_ahead(const motion_context *context, const unit_record *self);

typedef enum mend_outcome {
    MEND_DONE,
    MEND_NOT_NEEDED, /* A standing unit overlaps this one, so no search can start. It must step clear first. */
    MEND_TOO_FAR     /* The way round is long, if there is one: the whole route must be searched again. */
} mend_outcome;

/* Replaces the next stretch of the route. */
mend_outcome wc3loco__mend_route(const motion_context *context, unit_record *self, int32_t *work);

/* Lays the walls near a cell over the unit's plane, and lifts them again. */
void wc3loco__lay_walls(const motion_context *context, const unit_record *self, cell middle, int32_t *work);
void wc3loco__lift_walls(const motion_context *context, const unit_record *self);

/* With the walls laid: moves a covered end to the nearest free place. False if the request cannot be searched. */
bool wc3loco__uncover_request(const unit_record *self, route_request *request);

/* Notes what a route round units has added to the old one's length, or saved. */
void wc3loco__note_way_round(const motion_context *context, unit_record *self, float old_length);

/* True, once, when the units that sent this one a long way round have gone. */
bool wc3loco__door_has_cleared(const motion_context *context, unit_record *self);

#endif
