#include "motion/movers/planning.h"

#include "motion/orders/orders.h"
#include "motion/orders/phase.h"
#include "motion/places/formation.h"
#include "motion/places/march.h"
#include "motion/places/parties.h"
#include "motion/places/review.h"
#include "motion/places/tuning.h"
#include "motion/routes/adoption.h"
#include "motion/routes/changes.h"
#include "motion/routes/fine_route.h"
#include "motion/routes/mending.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/routes/searches.h"
#include "motion/routes/shared_fields.h"
#include "motion/routes/walls.h"

/* Every request first gets a quick try, with a slice of the budget. Those that need more join a second queue, where one
 * search at a time goes on from step to step. So a hard request never holds up the easy ones. Nor do routes that need
 * mending: they have a third queue, which waits for their owner's first. */

/* What a route is says something about the party: that the ground has changed under it, or that its march can begin. */
static void note_route(const motion_context *context, unit_record *self)
{
    route_plan *own = plan_of(context, self);
    const party *fellows = party_of(context, self);
    wake(context, self);
    own->shut_out = false;
    if (!vec_equal(own->goal, own->route.planned_for) && is_final(own->route.ending))
        own->route.ending = ROUTE_GOES_ON;
    if (fellows && own->route.ending == ROUTE_FALLS_SHORT && is_to_point(&self->task))
        wc3loco__call_review(context, self);
}

static bool go_directly(const motion_context *context, unit_record *self, const route_request *request, int32_t *work)
{
    if (wc3loco__adopt_straight(context, self, request, work) || wc3loco__follow_field(context, self, request, work))
        return true;
    if (wc3loco__shared_field_to(context, self, request->goal))
        return false;
    const int32_t before = *work;
    const search_state state =
        wc3loco__search_afresh(context, self, request, &context->routes->planner.quick_search, work);
    const party *own = party_of(context, self);
    if (own && own->bends && cell_equal(request->goal, own->anchor)) {
        uint32_t fellows = (uint32_t)min_i32((int32_t)own->count, context->routes->planner.units_waiting + 1);
        wc3loco__consider_field(context, self, request->goal, before - *work, &fellows);
    }
    return state == SEARCH_FOUND;
}

/* The request that the long search must serve instead, or REQUEST_NOTHING. */
static request_kind mend(const motion_context *context, unit_record *self, int32_t *work)
{
    const float old_length = remaining_length(context, self);
    spend(work, REQUEST_WORK);
    plan_of(context, self)->mended_at = context->now;
    member_of(context, self)->march.off_file_until = context->now + steps_in(OFF_FILE, context->rules->tick);
    const mend_outcome outcome = wc3loco__mend_route(context, self, work);
    if (outcome == MEND_DONE) {
        plan_of(context, self)->shut_out = false;
        wc3loco__note_way_round(context, self, old_length);
    }
    return outcome == MEND_TOO_FAR ? REQUEST_ROUTE_ROUND_UNITS : REQUEST_NOTHING;
}

/* Likewise. */
static request_kind try_quickly(const motion_context *context, unit_record *self, request_kind wanted, int32_t *work)
{
    if (wanted == REQUEST_MEND)
        return mend(context, self, work);
    if (wanted == REQUEST_ROUTE_ROUND_UNITS)
        return wanted;
    if (wanted == REQUEST_FINE_ROUTE) {
        spend(work, REQUEST_WORK);
        wc3loco__refine_route(context, self, work);
        return REQUEST_NOTHING;
    }
    const space room = wc3loco__walled_space(context, self);
    route_request request;
    if (!wc3loco__resolve_request(context, self, &room, &request, work)) {
        wc3loco__end_order(context, self, WC3LOCO_EVENT_FELL_SHORT);
        return REQUEST_NOTHING;
    }
    if (wanted == REQUEST_RECHECK && request.ending == plan_of(context, self)->route.ending &&
        vec_equal(request.end, plan_of(context, self)->route.end) && wc3loco__route_is_clear(context, self, work))
        return REQUEST_NOTHING;
    const bool sets_out = plan_of(context, self)->route.ending == ROUTE_PROVISIONAL;
    if (!go_directly(context, self, &request, work))
        return REQUEST_ROUTE;
    if (sets_out)
        wc3loco__take_other_file(context, self);
    note_route(context, self);
    wc3loco__refine_route(context, self, work);
    return REQUEST_NOTHING;
}

static void conclude_long_search(const motion_context *context, unit_record *self, search_state state, float old_length)
{
    route_plan *own = plan_of(context, self);
    const bool round_units = context->routes->planner.long_request.round_units;
    if (state == SEARCH_FOUND) {
        note_route(context, self);
        if (round_units)
            wc3loco__note_way_round(context, self, old_length);
        else if (own->route.ending == ROUTE_FALLS_SHORT)
            wc3loco__request(context, self, REQUEST_RECHECK);
    } else if (round_units) {
        own->shut_out = true;
        own->mended_at = context->now;
        wc3loco__report_trouble(context, self, true);
    } else {
        /* The grid changed under the search. */
        wc3loco__request(context, self, REQUEST_ROUTE);
    }
}

static search_state search_round_units(const motion_context *context, unit_record *self, bool has_begun, int32_t *work)
{
    planner *plans = &context->routes->planner;
    int32_t allowed = *work / 4;
    *work -= allowed;
    wc3loco__lay_walls(context, self, plans->long_request.start, &allowed);
    *work += allowed;
    search_state state = SEARCH_EXHAUSTED;
    if (has_begun)
        state = wc3loco__run_search(context, self, &plans->long_request, &plans->long_search, work);
    else if (wc3loco__uncover_request(self, &plans->long_request))
        state = wc3loco__search_afresh(context, self, &plans->long_request, &plans->long_search, work);
    wc3loco__lift_walls(context, self);
    return state;
}

/* False while the search has to go on. */
static bool search_long(const motion_context *context, unit_record *self, request_kind wanted, bool has_begun,
                        int32_t *work)
{
    planner *plans = &context->routes->planner;
    route_request *request = &plans->long_request;
    const space room = wc3loco__walled_space(context, self);
    const float old_length = remaining_length(context, self);
    if (!has_begun && !wc3loco__resolve_request(context, self, &room, request, work)) {
        wc3loco__request(context, self, REQUEST_ROUTE);
        return true;
    }
    request->round_units = has_begun ? request->round_units : wanted == REQUEST_ROUTE_ROUND_UNITS;
    search_state state = SEARCH_FOUND;
    if (request->round_units)
        state = search_round_units(context, self, has_begun, work);
    else if (has_begun)
        state = wc3loco__run_search(context, self, request, &plans->long_search, work);
    else if (!wc3loco__follow_field(context, self, request, work))
        state = wc3loco__search_afresh(context, self, request, &plans->long_search, work);
    if (state != SEARCH_PENDING)
        conclude_long_search(context, self, state, old_length);
    return state != SEARCH_PENDING;
}

/* The request is withdrawn first, since serving it may end the order or ask for more. */
static request_kind take_request(const motion_context *context, unit_record *self)
{
    const request_kind wanted = plan_of(context, self)->ticket.wanted;
    wc3loco__withdraw_request(context, self);
    return wanted;
}

/* A try gets a slice of the budget, or what is left if that is `least` or more. */
static void serve_quick_queue(const motion_context *context, int32_t spent[WC3LOCO_MAX_OWNERS], int32_t *work,
                              int32_t kept_back, int32_t least)
{
    while (owners_waiting(&context->routes->planner, QUEUE_QUICK) && *work - kept_back >= least) {
        const int32_t slice = min_i32(slice_of(context->rules), *work - kept_back);
        unit_record *self = wc3loco__next_in_queue(context, QUEUE_QUICK, spent);
        int32_t left = slice;
        const request_kind harder = try_quickly(context, self, take_request(context, self), &left);
        if (harder != REQUEST_NOTHING)
            wc3loco__keep_waiting(context, self, harder, QUEUE_LONG);
        spent[self->def.owner] += slice - left;
        *work -= slice - left;
    }
}

static void serve_long_queue(const motion_context *context, int32_t spent[WC3LOCO_MAX_OWNERS], int32_t *work)
{
    planner *plans = &context->routes->planner;
    while ((plans->long_slot != NO_SLOT || plans->owners_queued[QUEUE_LONG]) && *work >= LEAST_SERVING_WORK) {
        const bool has_begun = plans->long_slot != NO_SLOT;
        unit_record *self =
            has_begun ? unit_in(context, plans->long_slot) : wc3loco__next_in_queue(context, QUEUE_LONG, spent);
        const int32_t before = *work;
        const request_kind wanted = take_request(context, self);
        const bool is_done = search_long(context, self, wanted, has_begun, work);
        spent[self->def.owner] += before - *work;
        if (is_done)
            continue;
        wc3loco__keep_waiting(context, self, wanted, QUEUE_SERVING);
        return;
    }
}

void wc3loco__plan_routes(const motion_context *context, int32_t *work)
{
    planner *plans = &context->routes->planner;
    int32_t spent[WC3LOCO_MAX_OWNERS] = {0};
    const bool has_long_work = plans->long_slot != NO_SLOT || plans->owners_queued[QUEUE_LONG];
    wc3loco__begin_wanted_fields(context);
    serve_quick_queue(context, spent, work, has_long_work ? *work / 2 : 0, slice_of(context->rules));
    if (wc3loco__grow_shared_fields(context, work))
        serve_long_queue(context, spent, work);
    serve_quick_queue(context, spent, work, 0, slice_of(context->rules) / 2);
}
