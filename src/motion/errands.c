#include "motion/errands.h"

#include "motion/closing_in.h"
#include "motion/fine_route.h"
#include "motion/groups.h"
#include "motion/handover.h"
#include "motion/orders.h"
#include "motion/planner.h"
#include "motion/route.h"
#include "motion/shared_fields.h"
#include "motion/traffic.h"
#include "placement/rings.h"
#include "routing/reach.h"

/* Fixed prices, since what these really cost depends on caches, and the budget must not. */
enum { REQUEST_WORK = 100, NEAREST_PLACE_WORK = 500, CLOSEST_REACHABLE_WORK = 2000, SMOOTHING_WORK = 4000 };
enum { UNITS_IN_VIEW = 96, MAX_SHUT_OUTS = 3, SHUTTING_REACH = 13, CLEAR_GAIN = 4, FIELD_CORNERS = 256 };

/* False if the body fits nowhere. */
static bool resolve(const scene *world, const unit_record *self, const space *room, errand *trip, int32_t *work)
{
    *trip = (errand){.start = cell_under(world, self),
                     .goal = cell_of(world->map, self->goal),
                     .end = self->goal,
                     .planned_for = self->goal,
                     .ending = ROUTE_ARRIVES};
    spend(work, REQUEST_WORK);
    if (!fit_has(self->fit, trip->start)) {
        const wc3loco_place place = wc3loco__nearest_place(room, self->position, INT32_MAX / 2);
        spend(work, NEAREST_PLACE_WORK);
        if (!place.found)
            return false;
        trip->start = cell_of(world->map, place.position);
    }
    if (!fit_has(self->fit, trip->goal) || !wc3loco__connected(self->fit, trip->start, trip->goal)) {
        trip->goal = wc3loco__closest_reachable(self->fit, trip->start, self->goal);
        trip->end = cell_centre(world->map, trip->goal);
        trip->ending = ROUTE_FALLS_SHORT;
        spend(work, CLOSEST_REACHABLE_WORK);
    }
    return true;
}

static bool minds_jams(const scene *world, const unit_record *self)
{
    return room_among(world, self, STANCE_MOVING).layer == LAYER_GROUND && world->motion->traffic.closed_tiles > 0;
}

static bool follow_field(const scene *world, unit_record *self, const errand *trip, int32_t *work)
{
    shared_field *shared = wc3loco__shared_field_to(world, self, trip->goal);
    if (!shared || shared->phase != FIELD_READY)
        return false;
    cell corners[FIELD_CORNERS];
    bool complete = false;
    int32_t allowed = *work - min_i32(*work / 2, SMOOTHING_WORK);
    *work -= allowed;
    const int32_t count =
        wc3loco__field_corners(&shared->distances, self->fit, trip->start, corners, FIELD_CORNERS, &complete, &allowed);
    *work += allowed;
    if (count < 2)
        return false;
    shared->used_at = world->motion->now;
    wc3loco__hand_over_corners(world, self, trip, corners, count, complete, work);
    return true;
}

/* Runs a search with all the work but what smoothing needs, and hands the route over if there is one. */
static search_state run_search(const scene *world, unit_record *self, const errand *trip, search *seeker, int32_t *work)
{
    int32_t allowed = max_i32(*work - SMOOTHING_WORK, 0);
    *work -= allowed;
    const search_state state = wc3loco__search_run(seeker, self->fit, &allowed);
    *work += allowed;
    if (state == SEARCH_FOUND) {
        const cell *corners = NULL;
        const int32_t count = wc3loco__search_corners(seeker, &corners);
        wc3loco__hand_over_corners(world, self, trip, corners, count, true, work);
    }
    return state;
}

static search_state search_afresh(const scene *world, unit_record *self, const errand *trip, search *seeker,
                                  int32_t *work)
{
    world->motion->counters.searches++;
    wc3loco__search_begin(seeker, trip->start, trip->goal);
    return run_search(world, self, trip, seeker, work);
}

typedef struct walls {
    bool jams, standing_units;
} walls;

/* A failure may be due to units far ahead. The unit goes on until it meets them, and judges then. */
static bool seems_shut_out(const scene *world, const unit_record *self, search_state state)
{
    if (state == SEARCH_FOUND)
        return false;
    return self->route.ending == ROUTE_NEARS ||
           has_standing_unit_within(world, self, state == SEARCH_EXHAUSTED ? SHUTTING_REACH : BESIDE);
}

/* After a failed search: heads for the nearest place that it saw, if that is clearly nearer, and worth the walk. */
static bool go_nearer(const scene *world, unit_record *self, errand trip, int32_t *work)
{
    const cell *corners = NULL;
    const int32_t count = wc3loco__search_corners(&world->motion->planner.quick_search, &corners);
    const vec2 nearest = cell_centre(world->map, corners[count - 1]);
    const float gain = (vec_distance(self->position, trip.end) - vec_distance(nearest, trip.end)) / WC3LOCO_CELL_SIZE;
    int32_t walk = 0;
    for (int32_t i = 1; i < count; i++)
        walk += ring_distance(corners[i - 1], corners[i]);
    if (gain < CLEAR_GAIN || (float)walk > 3 * gain || wc3loco__is_among_group(world, self))
        return false;
    trip = (errand){trip.start, corners[count - 1], nearest, trip.planned_for, ROUTE_NEARS};
    wc3loco__hand_over_corners(world, self, &trip, corners, count, true, work);
    return true;
}

/* Searches with more walls than the grid has, for at most half of the work. A covered goal moves to a free cell. */
static search_state search_round(const scene *world, unit_record *self, errand trip, walls extra, int32_t *work)
{
    planner *plans = &world->motion->planner;
    int32_t allowed = *work / 2;
    *work -= allowed;
    if (extra.standing_units) {
        const space room = room_among(world, self, STANCE_STANDING);
        wc3loco__overlay_close_units(&plans->overlay, &room, rect_grown(rect_of_cell(trip.start), UNITS_IN_VIEW),
                                     &allowed);
    }
    if (extra.jams)
        wc3loco__close_jams(&world->motion->traffic, &plans->overlay, self->fit, trip.start, trip.goal, &allowed);

    search_state state = SEARCH_PENDING;
    const space room = static_space(self->fit);
    const wc3loco_place free_place = wc3loco__nearest_place(&room, trip.end, UNITS_IN_VIEW);
    if (free_place.found && fit_has(self->fit, trip.start)) {
        trip.end = free_place.position;
        trip.goal = cell_of(world->map, trip.end);
        state = search_afresh(world, self, &trip, &plans->quick_search, &allowed);
        if (!extra.jams && seems_shut_out(world, self, state) && go_nearer(world, self, trip, &allowed))
            state = SEARCH_FOUND;
    }
    wc3loco__overlay_lift(&plans->overlay, self->fit);
    *work += allowed;
    return state;
}

static void go_round_units(const scene *world, unit_record *self, const errand *trip, int32_t *work)
{
    if (minds_jams(world, self) && search_round(world, self, *trip, (walls){true, true}, work) == SEARCH_FOUND)
        return;
    const search_state state = search_round(world, self, *trip, (walls){false, true}, work);
    self->request.served_at = world->motion->now;
    /* A search that ran out of work proves nothing, so the unit presses on for a while before it gives up. */
    if (seems_shut_out(world, self, state) &&
        (state == SEARCH_EXHAUSTED || ++self->progress.shut_outs >= MAX_SHUT_OUTS))
        wc3loco__go_as_near_as_units_allow(world, self, trip);
    else if (state != SEARCH_FOUND && !wc3loco__sees(self, self->position, next_waypoint(world->map, self), work))
        wc3loco__request(world, self, NEED_ROUTE);
}

static bool go_directly(const scene *world, unit_record *self, const errand *trip, int32_t *work)
{
    if (wc3loco__hand_over_straight(world, self, trip, work) || follow_field(world, self, trip, work))
        return true;
    if (wc3loco__shared_field_to(world, self, trip->goal))
        return false;
    if (minds_jams(world, self) && search_round(world, self, *trip, (walls){true, false}, work) == SEARCH_FOUND)
        return true;
    const int32_t before = *work;
    const search_state state = search_afresh(world, self, trip, &world->motion->planner.quick_search, work);
    wc3loco__consider_field(world, self, trip->goal, before - *work);
    return state == SEARCH_FOUND;
}

bool wc3loco__try_quickly(const scene *world, unit_record *self, need wanted, int32_t *work)
{
    if (wanted == NEED_FINE_ROUTE) {
        spend(work, REQUEST_WORK);
        wc3loco__refine_route(world, self, work);
        return true;
    }
    const space room =
        wanted == NEED_ROUTE_ROUND_UNITS ? room_among(world, self, STANCE_STANDING) : static_space(self->fit);
    errand trip;
    if (!resolve(world, self, &room, &trip, work)) {
        wc3loco__end_order(world, self, WC3LOCO_EVENT_FELL_SHORT);
        return true;
    }
    if (wanted == NEED_RECHECK && trip.ending == ROUTE_FALLS_SHORT && vec_equal(trip.end, self->route.end))
        return true;
    if (wanted == NEED_ROUTE_ROUND_UNITS)
        go_round_units(world, self, &trip, work);
    else if (!go_directly(world, self, &trip, work))
        return false;
    wc3loco__refine_route(world, self, work);
    return true;
}

static bool conclude_long_search(const scene *world, unit_record *self, search_state state)
{
    /* The grid changed under the search. */
    if (state == SEARCH_EXHAUSTED)
        wc3loco__request(world, self, NEED_ROUTE);
    /* So did the goal. */
    if (state == SEARCH_FOUND && !vec_equal(self->goal, self->route.planned_for))
        self->route.ending = ROUTE_GOES_ON;
    else if (state == SEARCH_FOUND && self->route.ending == ROUTE_FALLS_SHORT)
        wc3loco__request(world, self, NEED_RECHECK);
    return state != SEARCH_PENDING;
}

bool wc3loco__begin_long_search(const scene *world, unit_record *self, int32_t *work)
{
    planner *plans = &world->motion->planner;
    const space room = static_space(self->fit);
    if (!resolve(world, self, &room, &plans->long_errand, work))
        return conclude_long_search(world, self, SEARCH_EXHAUSTED);
    return follow_field(world, self, &plans->long_errand, work) ||
           conclude_long_search(world, self,
                                search_afresh(world, self, &plans->long_errand, &plans->long_search, work));
}

bool wc3loco__resume_long_search(const scene *world, unit_record *self, int32_t *work)
{
    planner *plans = &world->motion->planner;
    return conclude_long_search(world, self, run_search(world, self, &plans->long_errand, &plans->long_search, work));
}
