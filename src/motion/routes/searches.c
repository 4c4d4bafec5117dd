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
    TRY(wc3loco__overlay_reserve(&plans->overlay, allocator));
    TRY(wc3loco__search_reserve(&plans->quick_search, allocator, slice_of(context->rules), false));
    TRY(wc3loco__search_reserve(&plans->long_search, allocator, budget, plans->long_slot != NO_SLOT));
    return wc3loco__shared_fields_reserve(context);
}

void wc3loco__planner_free(planner *plans, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, plans->fine);
    wc3loco__overlay_free(&plans->overlay, allocator);
    wc3loco__search_free(&plans->quick_search, allocator);
    wc3loco__search_free(&plans->long_search, allocator);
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
        const wc3loco_place place = wc3loco__nearest_place(room, self->position, INT32_MAX / 2);
        spend(work, NEAREST_PLACE_WORK);
        if (!place.found)
            return false;
        request->start = cell_of(context->map, place.position);
    }
    if (!fit_has(self->fit, request->goal) || !wc3loco__connected(self->fit, request->start, request->goal)) {
        request->goal = wc3loco__closest_reachable(self->fit, request->start, plan_of(context, self)->goal);
        request->end = cell_centre(context->map, request->goal);
        request->ending = ROUTE_FALLS_SHORT;
        spend(work, CLOSEST_REACHABLE_WORK);
    }
    return true;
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
    if (count < 2)
        return false;
    shared->used_at = context->now;
    wc3loco__adopt_corners(context, self, request, corners, count, complete, work);
    return true;
}

/* Runs a search with all the work but what smoothing needs, and hands the route over if there is one. */
search_state wc3loco__run_search(const motion_context *context, unit_record *self, const route_request *request,
                                 search *seeker, int32_t *work)
{
    int32_t allowed = max_i32(*work - SMOOTHING_WORK, 0);
    *work -= allowed;
    const search_state state = wc3loco__search_run(seeker, self->fit, &allowed);
    *work += allowed;
    if (state == SEARCH_FOUND) {
        const cell *corners = NULL;
        const int32_t count = wc3loco__search_corners(seeker, &corners);
        wc3loco__adopt_corners(context, self, request, corners, count, true, work);
    }
    return state;
}

search_state wc3loco__search_afresh(const motion_context *context, unit_record *self, const route_request *request,
                                    search *seeker, int32_t *work)
{
    context->counters->searches++;
    wc3loco__search_begin(seeker, request->start, request->goal);
    return wc3loco__run_search(context, self, request, seeker, work);
}
