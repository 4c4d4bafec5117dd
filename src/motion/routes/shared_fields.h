/* Flow fields for groups. A field only replaces searches: each member still reads a route of its own from it. */
#ifndef WC3LOCO_MOTION_ROUTES_SHARED_FIELDS_H
#define WC3LOCO_MOTION_ROUTES_SHARED_FIELDS_H

#include "motion/routes/routes.h"

/* The field, finished or not, that leads this unit's body to a cell; or null. */
shared_field *wc3loco__shared_field_to(const motion_context *context, const unit_record *self, cell goal);

/* Asks for a field if that is cheaper than a search like the last for each of the unit's fellows. */
void wc3loco__consider_field(const motion_context *context, const unit_record *self, cell goal, int32_t search_work,
                             uint32_t *fellows);

wc3loco_status wc3loco__shared_fields_reserve(const motion_context *context);

/* A field begins in the step after it was asked for, when its memory has been reserved. */
void wc3loco__begin_wanted_fields(const motion_context *context);

/* False while a field is unfinished. */
bool wc3loco__grow_shared_fields(const motion_context *context, int32_t *work);

/* Drops the fields that these flags shape. Their units search instead, so constant change cannot starve them. */
void wc3loco__drop_shared_fields(planner *plans, wc3loco_cell_flags changed);

#endif
