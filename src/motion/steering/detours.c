#include "motion/steering/detours.h"

#include "motion/routes/following.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/steering/closing_in.h"
#include "motion/steering/lanes.h"
#include "motion/steering/nearby.h"
#include "motion/steering/sidestep.h"
#include "motion/steering/yielding.h"

enum { QUICK_REACH = 7, QUICK_RINGS = 12, TARGET_REACH = 13, DETOUR_RINGS = 30 };

static bool heads_away(const unit_record *self, const unit_record *other)
{
    return is_mover(other) && vec_dot(vec_sub(other->position, self->position), other->heading) >= 0;
}

/* A unit that is walking away, and getting on, will soon be out of the way. */
static bool can_follow(const motion_context *context, const unit_record *self, const unit_record *blocker)
{
    const durations *steps = &context->steps;
    return heads_away(self, blocker) && blocker->speed >= self->speed &&
           steps_since(context, blocker->moved_at) < steps->stall &&
           steps_since(context, self->moved_at) < steps->second;
}

/* Behind a unit that is bound for the same far point, going round only stirs the queue, and makes it slower. */
static bool can_queue(const motion_context *context, const unit_record *self, const unit_record *blocker)
{
    if (!is_mover(blocker) || !vec_equal(blocker->task.order.point, self->task.order.point) ||
        remaining_length(context, self) < VIEW_MIDDLE * WC3LOCO_CELL_SIZE ||
        plan_of(context, blocker)->detour.kind == DETOUR_YIELD || blocker->speed < self->speed ||
        steps_since(context, self->moved_at) >= 2 * context->steps.second)
        return false;
    const vec2 waypoint = next_waypoint(context, self);
    const vec2 its_way = vec_unit(vec_sub(next_waypoint(context, blocker), blocker->position));
    return vec_distance(blocker->position, waypoint) < vec_distance(self->position, waypoint) &&
           vec_dot(vec_unit(vec_sub(waypoint, self->position)), its_way) >= 0.5f;
}

static bool had_better_wait(const motion_context *context, const unit_record *self)
{
    if (self->blocker == NO_SLOT)
        return plan_of(context, self)->route.ending == ROUTE_PROVISIONAL;
    const unit_record *blocker = unit_in(context, self->blocker);
    return can_follow(context, self, blocker) || can_queue(context, self, blocker);
}

/* Where a detour rejoins the route. */
typedef struct junction {
    cell at; /* In the view. */
    int32_t leg;
    bool found;
    bool is_last;    /* No cell of the route within reach lies beyond it. */
    bool meets_wall; /* The first leg does, within reach. */
} junction;

static junction last_free_cell(const motion_context *context, const unit_record *self, const view *free_cells,
                               vec2 from, int32_t reach)
{
    const cell centre = cell_under(context, self);
    junction last = {0};
    route_walk walk = wc3loco__walk_route(context->map, &plan_of(context, self)->route, from);
    while (route_walk_advance(&walk)) {
        const cell at = cell_of(context->map, walk.at);
        if (ring_distance(centre, at) > reach)
            break;
        last.is_last = view_has(free_cells, to_view(centre, at)) && !cell_equal(at, centre);
        if (last.is_last)
            last = (junction){to_view(centre, at), walk.leg + (walk.steps_left == 0), true, true, last.meets_wall};
        else if (walk.leg == plan_of(context, self)->route.next && !fit_has(self->fit, at))
            last.meets_wall = true;
    }
    return last;
}

/* Earlier detours may have taken the unit off its leg. It goes back to that only if a wall hides the waypoint. */
static junction find_junction(const motion_context *context, const unit_record *self, const view *free_cells,
                              int32_t reach)
{
    junction found = last_free_cell(context, self, free_cells, self->position, reach);
    if (found.meets_wall)
        found = last_free_cell(context, self, free_cells, wc3loco__nearest_on_leg(context, self), reach);
    if (found.found && pilot_of(context, self)->lane.active)
        found.at = wc3loco__shift_into_lane(context, self, free_cells, found.at);
    return found;
}

static void take_path(const motion_context *context, unit_record *self, const nearby_path *path, junction target)
{
    /* Else the unit would turn back afterwards for a waypoint that the detour has gone past. */
    wc3loco__skip_to_point(context, self, min_i32(target.leg, plan_of(context, self)->route.count - 1));
    /* The route's exact end is a better last point than the centre of its cell. */
    const bool to_end =
        path->count > 1 && plan_of(context, self)->route.next + 1 == plan_of(context, self)->route.count &&
        cell_equal(path->points[path->count - 1], cell_of(context->map, plan_of(context, self)->route.end));
    wc3loco__begin_detour(context, self, DETOUR_ROUND, path->points, path->count - to_end);
}

static bool flood_from(flood *rings_out, const view *free_cells, cell seed, int32_t rings)
{
    view centre = {0};
    view_add(&centre, VIEW_CENTRE);
    return wc3loco__flood(rings_out, free_cells, seed, &centre, rings);
}

static void rejoin(const motion_context *context, unit_record *self, const flood *rings_out, const view *free_cells,
                   junction target)
{
    nearby_path path;
    wc3loco__path_to_seed(context, self, rings_out, free_cells, target.at, &path);
    take_path(context, self, &path, target);
}

/* Walking units are no walls here, but for the one in the way: they will have gone when we get there. */
static void see_passable(const motion_context *context, const unit_record *self, view *passable)
{
    const cell centre = cell_under(context, self);
    const space room = space_among(context, self, STANCE_STALLED);
    wc3loco__view_round(passable, &room, centre);
    if (self->blocker != NO_SLOT) {
        const cell_rect blocker = occupant_cells(&context->occupancy->occupants[self->blocker]);
        wc3loco__view_close(passable, rect_to_view(centre, centres_touching(blocker, self->fit->side)));
    }
    if (pilot_of(context, self)->lane.active)
        wc3loco__close_oncoming_lane(context, self, passable);
    view_add(passable, VIEW_CENTRE);
}

static bool go_all_the_way_round(const motion_context *context, unit_record *self, const view *passable)
{
    const junction target = find_junction(context, self, passable, QUICK_REACH);
    flood rings_out;
    if (!target.is_last || !flood_from(&rings_out, passable, target.at, QUICK_RINGS))
        return false;
    rejoin(context, self, &rings_out, passable, target);
    return true;
}

/* Goes to the passable cell that is nearest the target by the way round standing units, if that is a gain. */
static bool go_part_of_the_way(const motion_context *context, unit_record *self, const view *passable,
                               const flood *to_target, junction target)
{
    flood reach;
    wc3loco__flood(&reach, passable, VIEW_CENTRE, NULL, DETOUR_RINGS);
    for (int32_t ring = 0; ring < to_target->last; ring++) {
        cell best;
        if (!wc3loco__view_pick(&to_target->rings[ring], &reach.rings[reach.last], vec_right(self->heading), &best))
            continue;
        nearby_path path;
        wc3loco__path_from_seed(context, self, &reach, passable, best, &path);
        take_path(context, self, &path, target);
        return true;
    }
    return false;
}

static void search_again(const motion_context *context, unit_record *self)
{
    /* It may have met a wall, and yet have been shut in by a body further on. */
    plan_of(context, self)->progress.hindered =
        plan_of(context, self)->progress.hindered || has_standing_unit_within(context, self, TARGET_REACH);
    if (plan_of(context, self)->route.ending != ROUTE_PROVISIONAL &&
        steps_since(context, plan_of(context, self)->ticket.served_at) >= context->steps.half_second)
        wc3loco__request(context, self,
                         plan_of(context, self)->progress.hindered ? REQUEST_ROUTE_ROUND_UNITS : REQUEST_ROUTE);
}

static void find_way_round(const motion_context *context, unit_record *self)
{
    context->counters->detours++;
    view passable;
    see_passable(context, self, &passable);
    if (wc3loco__stop_beside_goal(context, self) || go_all_the_way_round(context, self, &passable))
        return;

    const space room = space_among(context, self, STANCE_STANDING);
    view open;
    flood to_target;
    wc3loco__view_round(&open, &room, cell_under(context, self));
    const junction target = find_junction(context, self, &open, TARGET_REACH);
    if (!target.found || !flood_from(&to_target, &open, target.at, MAX_FLOOD_RINGS)) {
        search_again(context, self);
    } else if (!go_part_of_the_way(context, self, &passable, &to_target, target)) {
        rejoin(context, self, &to_target, &open, target);
        const durations *steps = &context->steps;
        const bool in_file = self->blocker != NO_SLOT && heads_away(self, unit_in(context, self->blocker));
        if (steps_since(context, self->moved_at) >= (in_file ? steps->second : steps->stall))
            wc3loco__ask_for_room(context, self);
    }
}

static void resolve_block(const motion_context *context, unit_record *self)
{
    const moment stall = context->steps.stall;
    const bool by_unit = self->blocker != NO_SLOT;
    plan_of(context, self)->progress.hindered = plan_of(context, self)->progress.hindered || by_unit;
    plan_of(context, self)->progress.stopped =
        plan_of(context, self)->progress.stopped || plan_of(context, self)->route.ending != ROUTE_PROVISIONAL;
    if (steps_since(context, self->moved_at) >= stall && occupant_of(context, self)->stance == STANCE_MOVING)
        wc3loco__occupancy_move(context->occupancy, self->slot, cell_under(context, self), STANCE_STALLED);

    if (!fit_has(self->fit, cell_under(context, self))) {
        search_again(context, self);
    } else if (plan_of(context, self)->detour.kind == DETOUR_YIELD) {
        wc3loco__press_on_yielding(context, self);
    } else if (!by_unit && plan_of(context, self)->detour.kind == DETOUR_ROUND &&
               steps_since(context, self->moved_at) >= context->steps.half_second) {
        /* A line that grazes a corner can be in sight and yet stop a step. Start again from the cell's centre. */
        const cell own = cell_under(context, self);
        wc3loco__begin_detour(context, self, DETOUR_ROUND, &own, 1);
    } else if (steps_since(context, plan_of(context, self)->avoided_at) >= stall && !had_better_wait(context, self)) {
        plan_of(context, self)->avoided_at = context->now;
        if (!by_unit || !wc3loco__sidestep(context, self, unit_in(context, self->blocker)))
            find_way_round(context, self);
    }
    wc3loco__choose_velocity(context, self);
}

void wc3loco__resolve_blocks(const motion_context *context)
{
    steering *all = context->steering;
    for (uint32_t i = 0; i < all->blocked.count; i++)
        resolve_block(context, unit_in(context, all->blocked.slots[i]));
    all->blocked.count = 0;
}
