#include "motion/routes/searches.h"

#include "base/result.h"
#include "motion/routes/adoption.h"
#include "motion/routes/shared_fields.h"
#include "placement/rings.h"
#include "routing/reach.h"

/* Fixed prices, since what these really cost depends on caches, and the budget must not. */
enum { NEAREST_PLACE_WORK = 500, CLOSEST_REACHABLE_WORK = 2000, SMOOTHING_WORK = 4000 };
enum { FIELD_CORNERS = 256 };

wc3loco_status wc3loco__planner_reserve(const motion_context *context)
{
    planner *plans = &context->routes->planner;
    const wc3loco_allocator *allocator = context->allocator;
    const int32_t budget = context->rules->work_budget;
    if (!plans->fine && context->rules->planner == WC3LOCO_PLANNER_RETAIL) {
        plans->fine = wc3loco__allocate(allocator, 1, sizeof *plans->fine);
        if (!plans->fine)
            return WC3LOCO_OUT_OF_MEMORY;
    }
    TRY(wc3loco__overlay_reserve(&plans->overlay, allocator, context->units->ids.used));
    TRY(wc3loco__guided_reserve(&plans->quick_search, allocator, context->gates, slice_of(context->rules), false));
    TRY(wc3loco__guided_reserve(&plans->long_search, allocator, context->gates, budget, plans->long_slot != NO_SLOT));
    return wc3loco__shared_fields_reserve(context);
}

void wc3loco__planner_free(planner *plans, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, plans->fine);
    wc3loco__overlay_free(&plans->overlay, allocator);
    wc3loco__guided_free(&plans->quick_search, allocator);
    wc3loco__guided_free(&plans->long_search, allocator);
    for (int32_t i = 0; i < SHARED_FIELDS; i++)
        wc3loco__field_free(&plans->fields[i].distances, allocator);
}

bool wc3loco__resolve_request(const motion_context *context, const unit_record *self, const space *room,
                              route_request *request, int32_t *work)
{
    *request = (route_request){.start = cell_under(context, self),
                               .goal = cell_of(context->map, plan_of(context, self)->goal),
                               .end = plan_of(context, self)->goal,
                               .planned_for = plan_of(context, self)->goal,
                               .ending = ROUTE_ARRIVES};
    spend(work, REQUEST_WORK);
    if (!fit_has(self->fit, request->start)) {
        const wc3loco_place place =
            wc3loco__relocate(room, context->grid->terrain, self->position, context->rules->relocation_rings);
        spend(work, NEAREST_PLACE_WORK);
        if (!place.found)
            return false;
        request->start = cell_of(context->map, place.position);
    }
    if (!fit_has(self->fit, request->goal) || !wc3loco__connected(self->fit, request->start, request->goal)) {
        spend(work, CLOSEST_REACHABLE_WORK + wc3loco__network_work(context->gates));
        const cell closest = wc3loco__closest_through_gates(self->fit, context->gates, request->start, request->end);
        if (cell_equal(closest, request->goal))
            return true;
        request->goal = closest;
        request->end = cell_centre(context->map, request->goal);
        request->ending = ROUTE_FALLS_SHORT;
    }
    return true;
}

/* With a jump, the corners end in its gate. */
static void adopt_leg(const motion_context *context, unit_record *self, route_request request, const cell *corners,
                      int32_t count, bool complete, const gate_hop *hop, int32_t *work)
{
    if (is_hop(hop)) {
        request.goal = hop->entry;
        request.end = cell_centre(context->map, hop->entry);
        request.ending = ROUTE_AT_GATE;
        request.gate = hop->gate;
    }
    wc3loco__adopt_corners(context, self, &request, corners, count, complete || is_hop(hop), work);
}

bool wc3loco__follow_field(const motion_context *context, unit_record *self, const route_request *request,
                           int32_t *work)
{
    shared_field *shared = wc3loco__shared_field_to(context, self, request->goal);
    if (!shared || shared->phase != FIELD_READY)
        return false;
    cell corners[FIELD_CORNERS];
    bool complete = false;
    int32_t allowed = *work - min_i32(*work / 2, SMOOTHING_WORK);
    *work -= allowed;
    const int32_t count = wc3loco__field_corners(&shared->distances, self->fit, request->start, corners, FIELD_CORNERS,
                                                 &complete, &allowed);
    *work += allowed;
    if (count == 0)
        return false;
    const gate_hop hop = wc3loco__field_hop(&shared->distances, self->fit, corners[count - 1]);
    if (count < 2 && !is_hop(&hop))
        return false;
    shared->used_at = context->now;
    adopt_leg(context, self, *request, corners, count, complete, &hop, work);
    return true;
}

/* Runs a search with all the work but what smoothing needs, and hands the route over if there is one. */
search_state wc3loco__run_search(const motion_context *context, unit_record *self, const route_request *request,
                                 guided_search *seeker, int32_t *work)
{
    int32_t allowed = max_i32(*work - SMOOTHING_WORK, 0);
    *work -= allowed;
    const search_state state = wc3loco__guided_run(seeker, self->fit, &allowed);
    *work += allowed;
    if (state == SEARCH_FOUND) {
        const cell *corners = NULL;
        gate_hop hop;
        const int32_t count = wc3loco__guided_corners(seeker, &corners, &hop);
        adopt_leg(context, self, *request, corners, count, true, &hop, work);
    }
    return state;
}

search_state wc3loco__search_afresh(const motion_context *context, unit_record *self, const route_request *request,
                                    guided_search *seeker, int32_t *work)
{
    context->counters->searches++;
    const bool takes_gates = !request->round_units || plan_of(context, self)->route.ending == ROUTE_AT_GATE ||
                             !wc3loco__connected(self->fit, request->start, request->goal);
    const gates *links = takes_gates ? context->gates : NO_GATES;
    spend(work, min_i32(wc3loco__network_work(links), *work / 2));
    wc3loco__guided_begin(seeker, self->fit, links, request->start, request->goal);
    return wc3loco__run_search(context, self, request, seeker, work);
}
