#include "motion/detours.h"

#include "motion/closing_in.h"
#include "motion/lanes.h"
#include "motion/nearby.h"
#include "motion/planner.h"
#include "motion/route.h"
#include "motion/sidestep.h"
#include "motion/stride.h"
#include "motion/yielding.h"

enum { QUICK_REACH = 7, QUICK_RINGS = 12, TARGET_REACH = 13, DETOUR_RINGS = 30 };

static bool heads_away(const unit_record *self, const unit_record *other)
{
    return is_mover(other) && vec_dot(vec_sub(other->position, self->position), other->heading) >= 0;
}

/* A unit that is walking away, and getting on, will soon be out of the way. */
static bool can_follow(const scene *world, const unit_record *self, const unit_record *blocker)
{
    const durations *steps = &world->motion->steps;
    return heads_away(self, blocker) && blocker->speed >= self->speed &&
           steps_since(world, blocker->moved_at) < steps->stall && steps_since(world, self->moved_at) < steps->second;
}

/* Behind a unit that is bound for the same far point, going round only stirs the queue, and makes it slower. */
static bool can_queue(const scene *world, const unit_record *self, const unit_record *blocker)
{
    if (!is_mover(blocker) || !vec_equal(blocker->task.order.point, self->task.order.point) ||
        remaining_length(world->map, self) < VIEW_MIDDLE * WC3LOCO_CELL_SIZE || blocker->detour.kind == DETOUR_YIELD ||
        blocker->speed < self->speed || steps_since(world, self->moved_at) >= 2 * world->motion->steps.second)
        return false;
    const vec2 waypoint = next_waypoint(world->map, self);
    const vec2 its_way = vec_unit(vec_sub(next_waypoint(world->map, blocker), blocker->position));
    return vec_distance(blocker->position, waypoint) < vec_distance(self->position, waypoint) &&
           vec_dot(vec_unit(vec_sub(waypoint, self->position)), its_way) >= 0.5f;
}

static bool had_better_wait(const scene *world, const unit_record *self)
{
    if (self->blocker == NO_SLOT)
        return self->route.ending == ROUTE_PROVISIONAL;
    const unit_record *blocker = unit_in(world, self->blocker);
    return can_follow(world, self, blocker) || can_queue(world, self, blocker);
}

/* Where a detour rejoins the route. */
typedef struct junction {
    cell at; /* In the view. */
    int32_t leg;
    bool found;
    bool is_last;    /* No cell of the route within reach lies beyond it. */
    bool meets_wall; /* The first leg does, within reach. */
} junction;

static junction last_free_cell(const scene *world, const unit_record *self, const view *free_cells, vec2 from,
                               int32_t reach)
{
    const cell centre = cell_under(world, self);
    junction last = {0};
    route_walk walk = wc3loco__walk_route(world->map, &self->route, from);
    while (route_walk_advance(&walk)) {
        const cell at = cell_of(world->map, walk.at);
        if (ring_distance(centre, at) > reach)
            break;
        last.is_last = view_has(free_cells, to_view(centre, at)) && !cell_equal(at, centre);
        if (last.is_last)
            last = (junction){to_view(centre, at), walk.leg + (walk.steps_left == 0), true, true, last.meets_wall};
        else if (walk.leg == self->route.next && !fit_has(self->fit, at))
            last.meets_wall = true;
    }
    return last;
}

/* Earlier detours may have taken the unit off its leg. It goes back to that only if a wall hides the waypoint. */
static junction find_junction(const scene *world, const unit_record *self, const view *free_cells, int32_t reach)
{
    junction found = last_free_cell(world, self, free_cells, self->position, reach);
    if (found.meets_wall)
        found = last_free_cell(world, self, free_cells, wc3loco__nearest_on_leg(world->map, self), reach);
    if (found.found && self->lane.active)
        found.at = wc3loco__shift_into_lane(world, self, free_cells, found.at);
    return found;
}

static void take_path(const scene *world, unit_record *self, const nearby_path *path, junction target)
{
    /* Else the unit would turn back afterwards for a waypoint that the detour has gone past. */
    wc3loco__skip_to_point(world, self, min_i32(target.leg, self->route.count - 1));
    /* The route's exact end is a better last point than the centre of its cell. */
    const bool to_end = path->count > 1 && self->route.next + 1 == self->route.count &&
                        cell_equal(path->points[path->count - 1], cell_of(world->map, self->route.end));
    wc3loco__begin_detour(world, self, DETOUR_ROUND, path->points, path->count - to_end);
}

static bool flood_from(flood *water, const view *free_cells, cell seed, int32_t rings)
{
    view centre = {0};
    view_add(&centre, VIEW_CENTRE);
    return wc3loco__flood(water, free_cells, seed, &centre, rings);
}

static void rejoin(const scene *world, unit_record *self, const flood *water, const view *free_cells, junction target)
{
    nearby_path path;
    wc3loco__path_to_seed(world, self, water, free_cells, target.at, &path);
    take_path(world, self, &path, target);
}

/* Walking units are no walls here, but for the one in the way: they will have gone when we get there. */
static void see_passable(const scene *world, const unit_record *self, view *passable)
{
    const cell centre = cell_under(world, self);
    const space room = room_among(world, self, STANCE_STALLED);
    wc3loco__view_round(passable, &room, centre);
    if (self->blocker != NO_SLOT) {
        const cell_rect blocker = occupant_cells(&world->occupancy->occupants[self->blocker]);
        wc3loco__view_close(passable, rect_to_view(centre, centres_touching(blocker, self->fit->side)));
    }
    if (self->lane.active)
        wc3loco__close_oncoming_lane(world, self, passable);
    view_add(passable, VIEW_CENTRE);
}

static bool go_all_the_way_round(const scene *world, unit_record *self, const view *passable)
{
    const junction target = find_junction(world, self, passable, QUICK_REACH);
    flood water;
    if (!target.is_last || !flood_from(&water, passable, target.at, QUICK_RINGS))
        return false;
    rejoin(world, self, &water, passable, target);
    return true;
}

/* Goes to the passable cell that is nearest the target by the way round standing units, if that is a gain. */
static bool go_part_of_the_way(const scene *world, unit_record *self, const view *passable, const flood *to_target,
                               junction target)
{
    flood reach;
    wc3loco__flood(&reach, passable, VIEW_CENTRE, NULL, DETOUR_RINGS);
    for (int32_t ring = 0; ring < to_target->last; ring++) {
        cell best;
        if (!wc3loco__view_pick(&to_target->rings[ring], &reach.rings[reach.last], vec_right(self->heading), &best))
            continue;
        nearby_path path;
        wc3loco__path_from_seed(world, self, &reach, passable, best, &path);
        take_path(world, self, &path, target);
        return true;
    }
    return false;
}

static void search_again(const scene *world, unit_record *self)
{
    /* It may have met a wall, and yet have been shut in by a body further on. */
    self->progress.hindered = self->progress.hindered || has_standing_unit_within(world, self, TARGET_REACH);
    if (self->route.ending != ROUTE_PROVISIONAL &&
        steps_since(world, self->request.served_at) >= world->motion->steps.half_second)
        wc3loco__request(world, self, self->progress.hindered ? NEED_ROUTE_ROUND_UNITS : NEED_ROUTE);
}

static void find_way_round(const scene *world, unit_record *self)
{
    world->motion->counters.detours++;
    view passable;
    see_passable(world, self, &passable);
    if (wc3loco__stop_beside_goal(world, self) || go_all_the_way_round(world, self, &passable))
        return;

    const space room = room_among(world, self, STANCE_STANDING);
    view open;
    flood to_target;
    wc3loco__view_round(&open, &room, cell_under(world, self));
    const junction target = find_junction(world, self, &open, TARGET_REACH);
    if (!target.found || !flood_from(&to_target, &open, target.at, MAX_FLOOD_RINGS)) {
        search_again(world, self);
    } else if (!go_part_of_the_way(world, self, &passable, &to_target, target)) {
        rejoin(world, self, &to_target, &open, target);
        const durations *steps = &world->motion->steps;
        const bool in_file = self->blocker != NO_SLOT && heads_away(self, unit_in(world, self->blocker));
        if (steps_since(world, self->moved_at) >= (in_file ? steps->second : steps->stall))
            wc3loco__ask_for_room(world, self);
    }
}

static void resolve_block(const scene *world, unit_record *self)
{
    const moment stall = world->motion->steps.stall;
    const bool by_unit = self->blocker != NO_SLOT;
    self->progress.hindered = self->progress.hindered || by_unit;
    self->progress.stopped = self->progress.stopped || self->route.ending != ROUTE_PROVISIONAL;
    if (steps_since(world, self->moved_at) >= stall && occupant_of(world, self)->stance == STANCE_MOVING)
        wc3loco__occupancy_move(world->occupancy, self->slot, cell_under(world, self), STANCE_STALLED);

    if (!fit_has(self->fit, cell_under(world, self))) {
        search_again(world, self);
    } else if (self->detour.kind == DETOUR_YIELD) {
        wc3loco__press_on_yielding(world, self);
    } else if (!by_unit && self->detour.kind == DETOUR_ROUND &&
               steps_since(world, self->moved_at) >= world->motion->steps.half_second) {
        /* A line that grazes a corner can be in sight and yet stop a step. Start again from the cell's centre. */
        const cell own = cell_under(world, self);
        wc3loco__begin_detour(world, self, DETOUR_ROUND, &own, 1);
    } else if (steps_since(world, self->avoided_at) >= stall && !had_better_wait(world, self)) {
        self->avoided_at = world->motion->now;
        if (!by_unit || !wc3loco__sidestep(world, self, unit_in(world, self->blocker)))
            find_way_round(world, self);
    }
    wc3loco__choose_velocity(world, self);
}

void wc3loco__resolve_blocks(const scene *world)
{
    motion *all = world->motion;
    for (uint32_t i = 0; i < all->blocked.count; i++)
        resolve_block(world, unit_from(all, &all->blocked, i));
    all->blocked.count = 0;
}
