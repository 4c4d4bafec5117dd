#include "motion/routes/fine_route.h"

#include "motion/routes/requests.h"
#include "motion/routes/route.h"

#include "motion/units/fine_space.h"
#include "pathing/sweep.h"

/* The game aims at the first point of its coarse route that is 20 cells along, and those lie up to 16 apart. */
enum { STRETCH_CELLS = 20, LONGEST_STRETCH_CELLS = 36, MAX_FINE_POINTS = 48 };
enum { MOST_FINE_WORK = (FINE_SEARCH_POPS + 1) * FINE_SEARCH_WORK_PER_POP };
_Static_assert(MOST_FINE_WORK < WC3LOCO_MIN_WORK_BUDGET / 2 - 100, "a fine search must fit in a slice");

/* Where the stretch ends, and the first point of the route beyond that. */
static cell end_of_stretch(const motion_context *context, const unit_record *self, int32_t *next)
{
    route_walk walk = wc3loco__walk_route(context->map, &plan_of(context, self)->route, self->position);
    for (int32_t cells = 0; cells < STRETCH_CELLS || walk.steps_left > 0; cells++)
        if ((cells == STRETCH_CELLS && cells + walk.steps_left > LONGEST_STRETCH_CELLS) || !route_walk_advance(&walk))
            break;
    *next = walk.leg + (walk.steps_left == 0);
    return cell_of(context->map, walk.at);
}

static void splice(const motion_context *context, unit_record *self, const cell *cells, int32_t count, int32_t next)
{
    wc3loco__splice_route(context, self, cells, count, next);
    plan_of(context, self)->route.fine_count = count;
}

/* The game's shortcuts can clip a corner. A unit that has just been stopped takes only those that are really clear. */
static bool dares_head_for(const motion_context *context, const unit_record *self, int32_t index)
{
    const space room = static_space(self->fit);
    return steps_since(context, plan_of(context, self)->avoided_at) >= context->steps.second ||
           wc3loco__line_is_clear(&room, self->position,
                                  route_point(context->map, &plan_of(context, self)->route, index));
}

void wc3loco__look_ahead(const motion_context *context, unit_record *self)
{
    int32_t next = plan_of(context, self)->route.next;
    const route *way = &plan_of(context, self)->route;
    const fine_space room = fine_space_among(context, self, STANCE_STANDING);
    while (next + 1 < way->fine_count &&
           wc3loco__in_fine_sight(&room, measured_in_cells(context->map, self->position),
                                  measured_in_cells(context->map, route_point(context->map, way, next + 1))) &&
           dares_head_for(context, self, next + 1))
        next++;
    wc3loco__skip_to_point(context, self, next);
}

void wc3loco__refine_route(const motion_context *context, unit_record *self, int32_t *work)
{
    if (context->rules->planner != WC3LOCO_PLANNER_RETAIL || !is_mover(self) || *work < MOST_FINE_WORK)
        return;
    int32_t next = 0;
    const cell start = cell_under(context, self);
    const cell goal = end_of_stretch(context, self, &next);
    /* If the search fails, the unit keeps to the shortest route, and the crowd rules take it round any bodies. */
    plan_of(context, self)->route.fine_count = plan_of(context, self)->route.next + 1;
    if (cell_equal(start, goal) || !fit_has(self->fit, start) || !fit_has(self->fit, goal))
        return;

    const fine_space room = fine_space_among(context, self, STANCE_STANDING);
    const fine_route found = wc3loco__fine_search(context->routes->planner.fine, &room, start, goal, EMPTY_RECT);
    spend(work, found.pops * FINE_SEARCH_WORK_PER_POP);
    context->counters->searches++;
    if (found.reached && !found.met_block)
        splice(context, self, &goal, 1, next);
    else if (found.reached && found.count - 1 <= MAX_FINE_POINTS)
        splice(context, self, found.cells + 1, found.count - 1, next);
    /* A long step would carry the unit past the first cell, and it would turn back for it. */
    if (found.reached && self->next_speed * context->rules->tick > WAYPOINT_REACH)
        wc3loco__look_ahead(context, self);
}

void wc3loco__follow_fine_route(const motion_context *context, unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    if (plan_of(context, self)->detour.kind != DETOUR_NONE || way->ending == ROUTE_PROVISIONAL ||
        !fit_has(self->fit, cell_under(context, self)))
        return;
    const float distance = vec_distance(self->position, self->steering_point);
    const bool ends_stretch = way->next + 1 >= way->fine_count;
    if (way->next + 1 < way->count && distance <= (ends_stretch ? 2 : 1) * WAYPOINT_REACH &&
        dares_head_for(context, self, way->next + 1)) {
        wc3loco__skip_to_point(context, self, way->next + 1);
        wc3loco__look_ahead(context, self);
    }
    if (way->next >= way->fine_count)
        wc3loco__request(context, self, REQUEST_FINE_ROUTE);
}
