/* The queues for routes, which owners share evenly. */
#ifndef WC3LOCO_MOTION_ROUTES_REQUESTS_H
#define WC3LOCO_MOTION_ROUTES_REQUESTS_H

#include "motion/routes/routes.h"

/* A unit that is in a queue already keeps its place. */
void wc3loco__request(const motion_context *context, unit_record *self, request_kind wanted);
void wc3loco__withdraw_request(const motion_context *context, unit_record *self);

/* Drops all that was being done for the unit's old goal, but for its place in the quick queue. */
void wc3loco__withdraw_long_search(const motion_context *context, unit_record *self);

/* A bit for each owner with a unit in a queue. Those who retry count as in the quick one, behind their owner's others.
 */
static inline uint32_t owners_waiting(const planner *plans, queue_kind kind)
{
    return plans->owners_queued[kind] | (kind == QUEUE_QUICK ? plans->owners_queued[QUEUE_RETRY] : 0);
}

/* The first unit of the waiting owner who has had the least work in this step. Ties go round. */
unit_record *wc3loco__next_in_queue(const motion_context *context, queue_kind kind,
                                    const int32_t spent[WC3LOCO_MAX_OWNERS]);

/* Puts a unit that has been served in part in the long queue, or gives it the long search. */
void wc3loco__keep_waiting(const motion_context *context, unit_record *self, request_kind wanted, queue_kind kind);

enum { WAITING_REACH = 8 };

/* Cells from the start of the unit's long search; 0 if it has none. */
static inline int32_t cells_from_search(const motion_context *context, const unit_record *self)
{
    const planner *plans = &context->routes->planner;
    return plans->long_slot == self->slot ? ring_distance(cell_under(context, self), plans->long_request.start) : 0;
}

/* While its long search goes on, a unit stays near enough to that search's start to find its way back. */
static inline bool must_await_route(const motion_context *context, const unit_record *self)
{
    return cells_from_search(context, self) >= WAITING_REACH;
}

#endif
