/* Following a route: which point a unit steers at, and how far it has to go. */
#ifndef WC3LOCO_MOTION_ROUTES_ROUTE_H
#define WC3LOCO_MOTION_ROUTES_ROUTE_H

#include "motion/routes/routes.h"

/* The game's reach for a waypoint: 0.49 cells. */
#define WAYPOINT_REACH 15.68f

static inline vec2 route_point(const frame *map, const route *way, int32_t index)
{
    return index == way->count - 1 ? way->end : cell_centre(map, unpack_cell(way->points[index]));
}

static inline vec2 next_waypoint(const motion_context *context, const unit_record *self)
{
    return route_point(context->map, &plan_of(context, self)->route, plan_of(context, self)->route.next);
}

static inline float remaining_length(const motion_context *context, const unit_record *self)
{
    return vec_distance(self->position, next_waypoint(context, self)) + plan_of(context, self)->route.after_next;
}

/* Gives a unit the waypoints of a request, of which there is at least one. Past ROUTE_POINTS, or if the list is not
 * complete, the route goes on. */
void wc3loco__adopt_route(const motion_context *context, unit_record *self, const route_request *request,
                          const cell *points, int32_t count, bool complete);
void wc3loco__head_straight_for_goal(const motion_context *context, unit_record *self);

/* For a route that is laid afresh again and again, towards a file or a target that moves: the detour and the progress
 * go on. */
void wc3loco__shift_route(const motion_context *context, unit_record *self, vec2 end, const cell *points,
                          int32_t count);

/* Puts `cells`, fewer than ROUTE_POINTS, in the place of the route's points before `next`. */
void wc3loco__splice_route(const motion_context *context, unit_record *self, const cell *cells, int32_t count,
                           int32_t next);

/* Starts the route's points again from the first, after they have been rewritten. */
void wc3loco__restart_route(const motion_context *context, unit_record *self);
void wc3loco__skip_to_point(const motion_context *context, unit_record *self, int32_t index);

/* There are from 1 to DETOUR_POINTS. */
void wc3loco__begin_detour(const motion_context *context, unit_record *self, detour_kind kind, const vec2 *points,
                           int32_t count);
void wc3loco__end_detour(const motion_context *context, unit_record *self);

/* The unit is on its target. False if that was the end of its route. */
bool wc3loco__pass_target(const motion_context *context, unit_record *self);

/* Takes the next point of the route for as long as the present one is within `reach` and the next is in sight. */
void wc3loco__cut_corner(const motion_context *context, unit_record *self, float reach);

void wc3loco__restart_progress(const motion_context *context, unit_record *self);
void wc3loco__note_progress(const motion_context *context, unit_record *self);

/* Points along a route, one cell apart. */
typedef struct route_walk {
    const frame *map;
    const route *way;
    vec2 at, step;
    int32_t leg;        /* The point that it is going to. */
    int32_t steps_left; /* On this leg. */
} route_walk;

route_walk wc3loco__walk_route(const frame *map, const route *way, vec2 from);
bool wc3loco__begin_next_leg(route_walk *walk);

/* False after the route's end. */
static inline bool route_walk_advance(route_walk *walk)
{
    if (walk->steps_left == 0 && !wc3loco__begin_next_leg(walk))
        return false;
    walk->at = --walk->steps_left > 0 ? vec_add(walk->at, walk->step) : route_point(walk->map, walk->way, walk->leg);
    return true;
}

/* The point of the current leg, as it was planned, that is nearest to the unit. */
vec2 wc3loco__nearest_on_leg(const motion_context *context, const unit_record *self);

#endif
