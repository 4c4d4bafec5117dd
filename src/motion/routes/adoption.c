#include "motion/routes/adoption.h"

#include "motion/routes/route.h"

#include "pathing/sweep.h"
#include "routing/reach.h"
#include "routing/smooth.h"

static vec2 start_point(const motion_context *context, const unit_record *self, const route_request *request)
{
    return cell_equal(request->start, cell_under(context, self)) ? self->position
                                                                 : cell_centre(context->map, request->start);
}

bool wc3loco__sees(const unit_record *self, vec2 from, vec2 to, int32_t *work)
{
    const space room = static_space(self->fit);
    spend(work, ring_distance(cell_of(&self->fit->map, from), cell_of(&self->fit->map, to)));
    return wc3loco__line_is_clear(&room, from, to);
}

/* points[0] is kept free for the request's start, in case the unit is not there. */
static void adopt(const motion_context *context, unit_record *self, const route_request *request, cell *points,
                  int32_t count, bool complete, int32_t *work)
{
    const bool goes_by_start = !cell_equal(request->start, cell_under(context, self)) &&
                               !wc3loco__sees(self, self->position, cell_centre(context->map, points[1]), work);
    points[0] = request->start;
    wc3loco__adopt_route(context, self, request, goes_by_start ? points : points + 1, count + goes_by_start, complete);
    plan_of(context, self)->ticket.served_at = context->now;
    context->counters->routes++;
}

void wc3loco__adopt_corners(const motion_context *context, unit_record *self, const route_request *request,
                            const cell *corners, int32_t corner_count, bool complete, int32_t *work)
{
    const space room = static_space(self->fit);
    const vec2 from = start_point(context, self, request);
    cell points[ROUTE_POINTS] = {request->start, request->goal};
    bool whole = true;
    int32_t count = 1;
    if (corner_count > 1)
        count = wc3loco__pull_straight(&room, from, corners, corner_count, points + 1, ROUTE_POINTS - 2, &whole, work);
    /* The last leg was tested to its cell's centre. If the exact end is out of sight, go by that centre. */
    if (complete && whole &&
        !wc3loco__sees(self, count > 1 ? cell_centre(context->map, points[count - 1]) : from, request->end, work))
        points[++count] = request->goal;
    adopt(context, self, request, points, count, complete && whole, work);
}

bool wc3loco__adopt_straight(const motion_context *context, unit_record *self, const route_request *request,
                             int32_t *work)
{
    if (!wc3loco__sees(self, start_point(context, self, request), request->end, work))
        return false;
    spend(work, wc3loco__network_work(context->gates));
    if (wc3loco__gates_may_shorten(self->fit, context->gates, request->start, request->goal))
        return false;
    cell points[] = {request->start, request->goal};
    adopt(context, self, request, points, 1, true, work);
    return true;
}
