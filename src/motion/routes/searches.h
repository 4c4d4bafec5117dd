/* The ways to find one unit its route. Each call counts *work down, and spends no more than it gets. */
#ifndef WC3LOCO_MOTION_ROUTES_SEARCHES_H
#define WC3LOCO_MOTION_ROUTES_SEARCHES_H

#include "motion/routes/routes.h"

/* The least work that a request may be served with. */
enum { LEAST_SERVING_WORK = 12000, REQUEST_WORK = 100 };

/* The work that one quick try may take. */
static inline int32_t slice_of(const wc3loco_rules *rules)
{
    return max_i32(rules->work_budget / 4, WC3LOCO_MIN_WORK_BUDGET / 2);
}

wc3loco_status wc3loco__planner_reserve(const motion_context *context);
void wc3loco__planner_free(planner *plans, const wc3loco_allocator *allocator);

/* Resolves both ends to cells that connect. A trapped unit starts from where it would be relocated to. False if that is
 * nowhere. */
bool wc3loco__resolve_request(const motion_context *context, const unit_record *self, const space *room,
                              route_request *request, int32_t *work);

/* False unless a finished field gave the unit its route. */
bool wc3loco__follow_field(const motion_context *context, unit_record *self, const route_request *request,
                           int32_t *work);

/* If the search is found, the unit has adopted its route. */
search_state wc3loco__search_afresh(const motion_context *context, unit_record *self, const route_request *request,
                                    guided_search *seeker, int32_t *work);
search_state wc3loco__run_search(const motion_context *context, unit_record *self, const route_request *request,
                                 guided_search *seeker, int32_t *work);

#endif
