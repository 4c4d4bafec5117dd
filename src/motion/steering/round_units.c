#include "motion/steering/round_units.h"

#include "motion/places/groups.h"
#include "motion/routes/adoption.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/routes/searches.h"
#include "motion/steering/closing_in.h"
#include "motion/steering/traffic.h"
#include "placement/rings.h"

enum { UNITS_IN_VIEW = 96, MAX_SHUT_OUTS = 3, SHUTTING_REACH = 13, CLEAR_GAIN = 4 };

static bool minds_jams(const motion_context *context, const unit_record *self)
{
    return space_among(context, self, STANCE_MOVING).layer == LAYER_GROUND &&
           context->steering->traffic.closed_tiles > 0;
}

typedef struct walls {
    bool jams, standing_units;
} walls;

/* A failure may be due to units far ahead. The unit goes on until it meets them, and judges then. */
static bool seems_shut_out(const motion_context *context, const unit_record *self, search_state state)
{
    if (state == SEARCH_FOUND)
        return false;
    return plan_of(context, self)->route.ending == ROUTE_NEARS ||
           has_standing_unit_within(context, self, state == SEARCH_EXHAUSTED ? SHUTTING_REACH : BESIDE);
}

/* After a failed search: heads for the nearest place that it saw, if that is clearly nearer, and worth the walk. */
static bool go_nearer(const motion_context *context, unit_record *self, route_request request, int32_t *work)
{
    const cell *corners = NULL;
    const int32_t count = wc3loco__guided_corners(&context->routes->planner.quick_search, &corners, &(gate_hop){0});
    const vec2 nearest = cell_centre(context->map, corners[count - 1]);
    const float gain =
        (vec_distance(self->position, request.end) - vec_distance(nearest, request.end)) / WC3LOCO_CELL_SIZE;
    int32_t walk = 0;
    for (int32_t i = 1; i < count; i++)
        walk += ring_distance(corners[i - 1], corners[i]);
    if (gain < CLEAR_GAIN || (float)walk > 3 * gain || wc3loco__is_among_group(context, self))
        return false;
    request = (route_request){request.start, corners[count - 1], nearest, request.planned_for, .ending = ROUTE_NEARS};
    wc3loco__adopt_corners(context, self, &request, corners, count, true, work);
    return true;
}

/* Searches with more walls than the grid has, for at most half of the work. A covered goal moves to a free cell. */
static search_state search_round(const motion_context *context, unit_record *self, route_request request, walls extra,
                                 int32_t *work)
{
    planner *plans = &context->routes->planner;
    int32_t allowed = *work / 2;
    *work -= allowed;
    if (extra.standing_units) {
        const space room = space_among(context, self, STANCE_STANDING);
        wc3loco__overlay_close_units(&plans->overlay, &room, rect_grown(rect_of_cell(request.start), UNITS_IN_VIEW),
                                     &allowed);
    }
    if (extra.jams)
        wc3loco__close_jams(&context->steering->traffic, &plans->overlay, self->fit, request.start, request.goal,
                            &allowed);

    search_state state = SEARCH_PENDING;
    request.round_units = extra.standing_units;
    const space room = static_space(self->fit);
    const wc3loco_place free_place = wc3loco__nearest_place(&room, request.end, UNITS_IN_VIEW);
    if (free_place.found && fit_has(self->fit, request.start)) {
        request.end = free_place.position;
        request.goal = cell_of(context->map, request.end);
        state = wc3loco__search_afresh(context, self, &request, &plans->quick_search, &allowed);
        if (!extra.jams && seems_shut_out(context, self, state) && go_nearer(context, self, request, &allowed))
            state = SEARCH_FOUND;
    }
    wc3loco__overlay_lift(&plans->overlay, self->fit);
    *work += allowed;
    return state;
}

bool wc3loco__go_round_jams(const motion_context *context, unit_record *self, const route_request *request,
                            int32_t *work)
{
    return minds_jams(context, self) &&
           search_round(context, self, *request, (walls){true, false}, work) == SEARCH_FOUND;
}

bool wc3loco__go_round_units(const motion_context *context, unit_record *self, const route_request *request,
                             int32_t *work)
{
    if (minds_jams(context, self) && search_round(context, self, *request, (walls){true, true}, work) == SEARCH_FOUND)
        return true;
    const search_state state = search_round(context, self, *request, (walls){false, true}, work);
    plan_of(context, self)->ticket.served_at = context->now;
    /* A search that ran out of work proves nothing, so the unit presses on for a while before it gives up. */
    if (seems_shut_out(context, self, state) &&
        (state == SEARCH_EXHAUSTED || ++plan_of(context, self)->progress.shut_outs >= MAX_SHUT_OUTS))
        wc3loco__go_as_near_as_units_allow(context, self, request);
    else if (state != SEARCH_FOUND && !wc3loco__sees(self, self->position, next_waypoint(context, self), work))
        wc3loco__request(context, self, REQUEST_ROUTE);
    return state == SEARCH_FOUND;
}
