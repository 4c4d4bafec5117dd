#include "motion/movers/planning.h"

#include "motion/orders/orders.h"
#include "motion/orders/phase.h"
#include "motion/places/places.h"
#include "motion/routes/adoption.h"
#include "motion/routes/fine_route.h"
#include "motion/routes/requests.h"
#include "motion/routes/searches.h"
#include "motion/routes/shared_fields.h"
#include "motion/steering/round_units.h"

/* Every request first gets a quick try, with a slice of the budget. Those that need more join a second queue, where one
 * search at a time goes on from step to step. So a hard request never holds up the easy ones. Nor do units in a jam
 * that want to try again: they have a third queue, which waits for their owner's first. */

static bool go_directly(const motion_context *context, unit_record *self, const route_request *request, int32_t *work)
{
    if (wc3loco__adopt_straight(context, self, request, work) || wc3loco__follow_field(context, self, request, work))
        return true;
    if (wc3loco__shared_field_to(context, self, request->goal))
        return false;
    if (wc3loco__go_round_jams(context, self, request, work))
        return true;
    const int32_t before = *work;
    const search_state state =
        wc3loco__search_afresh(context, self, request, &context->routes->planner.quick_search, work);
    if (self->task.group != NO_SLOT && member_of(context, self)->group_place < 0)
        wc3loco__consider_field(context, self, request->goal, before - *work,
                                &context->places->groups.items[self->task.group].unrouted[self->fit->side - 1]);
    return state == SEARCH_FOUND;
}

static bool try_quickly(const motion_context *context, unit_record *self, request_kind wanted, int32_t *work)
{
    if (wanted == REQUEST_FINE_ROUTE) {
        spend(work, REQUEST_WORK);
        wc3loco__refine_route(context, self, work);
        return true;
    }
    const space room =
        wanted == REQUEST_ROUTE_ROUND_UNITS ? space_among(context, self, STANCE_STANDING) : static_space(self->fit);
    route_request request;
    if (!wc3loco__resolve_request(context, self, &room, &request, work)) {
        wc3loco__end_order(context, self, WC3LOCO_EVENT_FELL_SHORT);
        return true;
    }
    if (wanted == REQUEST_RECHECK && request.ending == ROUTE_FALLS_SHORT &&
        vec_equal(request.end, plan_of(context, self)->route.end))
        return true;
    const bool round_units = wanted == REQUEST_ROUTE_ROUND_UNITS;
    if (round_units ? wc3loco__go_round_units(context, self, &request, work)
                    : go_directly(context, self, &request, work))
        wake(context, self);
    else if (!round_units)
        return false;
    wc3loco__refine_route(context, self, work);
    return true;
}

static bool conclude_long_search(const motion_context *context, unit_record *self, search_state state)
{
    if (state == SEARCH_FOUND)
        wake(context, self);
    /* The grid changed under the search. */
    if (state == SEARCH_EXHAUSTED)
        wc3loco__request(context, self, REQUEST_ROUTE);
    /* So did the goal. */
    if (state == SEARCH_FOUND && !vec_equal(plan_of(context, self)->goal, plan_of(context, self)->route.planned_for))
        plan_of(context, self)->route.ending = ROUTE_GOES_ON;
    else if (state == SEARCH_FOUND && plan_of(context, self)->route.ending == ROUTE_FALLS_SHORT)
        wc3loco__request(context, self, REQUEST_RECHECK);
    return state != SEARCH_PENDING;
}

static bool begin_long_search(const motion_context *context, unit_record *self, int32_t *work)
{
    planner *plans = &context->routes->planner;
    const space room = static_space(self->fit);
    if (!wc3loco__resolve_request(context, self, &room, &plans->long_request, work))
        return conclude_long_search(context, self, SEARCH_EXHAUSTED);
    if (wc3loco__follow_field(context, self, &plans->long_request, work)) {
        wake(context, self);
        return true;
    }
    return conclude_long_search(context, self,
                                wc3loco__search_afresh(context, self, &plans->long_request, &plans->long_search, work));
}

static bool resume_long_search(const motion_context *context, unit_record *self, int32_t *work)
{
    planner *plans = &context->routes->planner;
    return conclude_long_search(context, self,
                                wc3loco__run_search(context, self, &plans->long_request, &plans->long_search, work));
}

/* The request is withdrawn first, since serving it may end the order or ask for more. */
static request_kind take_request(const motion_context *context, unit_record *self)
{
    const request_kind wanted = plan_of(context, self)->ticket.wanted;
    wc3loco__withdraw_request(context, self);
    return wanted;
}

static void serve_quick_queue(const motion_context *context, int32_t spent[WC3LOCO_MAX_OWNERS], int32_t *work,
                              int32_t kept_back)
{
    const int32_t slice = slice_of(context->rules);
    while (owners_waiting(&context->routes->planner, QUEUE_QUICK) && *work - kept_back >= slice) {
        unit_record *self = wc3loco__next_in_queue(context, QUEUE_QUICK, spent);
        int32_t left = slice;
        if (!try_quickly(context, self, take_request(context, self), &left))
            wc3loco__keep_waiting(context, self, QUEUE_LONG);
        spent[self->def.owner] += slice - left;
        *work -= slice - left;
    }
}

static void serve_long_queue(const motion_context *context, int32_t spent[WC3LOCO_MAX_OWNERS], int32_t *work)
{
    planner *plans = &context->routes->planner;
    while ((plans->long_slot != NO_SLOT || plans->owners_queued[QUEUE_LONG]) && *work >= LEAST_SERVING_WORK) {
        const bool begun = plans->long_slot != NO_SLOT;
        unit_record *self =
            begun ? unit_in(context, plans->long_slot) : wc3loco__next_in_queue(context, QUEUE_LONG, spent);
        const int32_t before = *work;
        take_request(context, self);
        if (!(begun ? resume_long_search(context, self, work) : begin_long_search(context, self, work)))
            wc3loco__keep_waiting(context, self, QUEUE_SERVING);
        spent[self->def.owner] += before - *work;
    }
}

void wc3loco__plan_routes(const motion_context *context)
{
    planner *plans = &context->routes->planner;
    int32_t spent[WC3LOCO_MAX_OWNERS] = {0};
    int32_t work = context->rules->work_budget;
    const bool long_work = plans->long_slot != NO_SLOT || plans->owners_queued[QUEUE_LONG];
    wc3loco__begin_wanted_fields(context);
    serve_quick_queue(context, spent, &work, long_work ? work / 2 : 0);
    if (wc3loco__grow_shared_fields(context, &work))
        serve_long_queue(context, spent, &work);
    serve_quick_queue(context, spent, &work, 0);
    context->counters->work = context->rules->work_budget - work;
}
