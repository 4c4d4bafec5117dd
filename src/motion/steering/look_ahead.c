#include "motion/steering/look_ahead.h"

#include "motion/places/march.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/steering/lanes.h"
#include "motion/steering/outlook.h"
#include "motion/steering/queues.h"
#include "motion/steering/tuning.h"
#include "pathing/sweep.h"

static uint32_t target_slot(const unit_record *self)
{
    return is_chase(&self->task) ? self->task.order.unit.slot : NO_SLOT;
}

static bool is_fellow(const motion_context *context, const unit_record *self, uint32_t other)
{
    const party_member *own = member_of(context, self);
    return has_fellows(own) && context->places->members[other].party == own->party;
}

/* Off the march, their places keep the members of a party apart. */
static bool is_company(const motion_context *context, const unit_record *self, uint32_t other)
{
    return other != target_slot(self) && (member_of(context, self)->march.active || !is_fellow(context, self, other));
}

static void keep_company(const motion_context *context, const unit_record *self, sighting *seen)
{
    if (!is_chase(&self->task) && !has_fellows(member_of(context, self)))
        return;
    int32_t count = 0;
    for (int32_t i = 0; i < seen->count; i++)
        if (is_company(context, self, seen->others[i]->slot))
            seen->others[count++] = seen->others[i];
    end_sighting(seen, count);
}

/* Only once it has stalled, and never before an enemy. */
static bool may_turn_back(const motion_context *context, const unit_record *self, const sighting *seen)
{
    bool may = occupant_of(context, self)->stance == STANCE_STALLED;
    for (int32_t i = 0; may && i < seen->count; i++)
        may = are_allies(context, self, unit_in(context, seen->others[i]->slot));
    return may;
}

static bool can_set_out(const motion_context *context, const unit_record *self, vec2 heading)
{
    const space bodies = space_among(context, self, STANCE_MOVING);
    return wc3loco__sweep(&bodies, self->position, vec_add(self->position, vec_scale(heading, cells_long(0.7f)))).clear;
}

/* A marcher that swerved up to the face of a wall would have to shuffle back along it. */
static bool can_go_by(const motion_context *context, const unit_record *self, const space *walls, vec2 stride)
{
    const route *way = &plan_of(context, self)->route;
    return !keeps_file(context, self) || way->next + 1 == way->count ||
           wc3loco__line_is_clear(walls, vec_add(self->position, stride),
                                  route_point(context->map, way, way->next + 1));
}

/* Walls are dear to test, so only the best heading is, until one stays the best. Fills in its run to them. */
static int32_t heed_walls(const motion_context *context, const unit_record *self, bool was_stopped, const outlook *near,
                          fan *options, int32_t best, float clear[HEADINGS])
{
    const space walls = wc3loco__walled_space(context, self);
    for (uint32_t tested = 0; best != NO_HEADING && !(tested >> best & 1);) {
        tested |= UINT32_C(1) << best;
        const vec2 heading = {options->x[best], options->y[best]};
        clear[best] = wc3loco__free_run(&walls, self->position, heading, near->horizon);
        if (clear[best] < SHORTEST_LOOK || (was_stopped && !can_set_out(context, self, heading)) ||
            (best != STRAIGHT_ON && !can_go_by(context, self, &walls, vec_scale(heading, cells_long(clear[best])))))
            best = wc3loco__rule_out(options, best);
        else if (clear[best] < options->run[best])
            best = wc3loco__shorten_run(near, options, best, clear[best]);
    }
    return best;
}

/* A stream that closed up on each waypoint would jam there. */
static void pass_waypoint_early(const motion_context *context, unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    if (way->next + 1 == way->count || way->next + 1 < way->fine_count || member_of(context, self)->march.active ||
        member_of(context, self)->takes_outer_file)
        return;
    const vec2 point = next_waypoint(context, self);
    const vec2 leg = vec_unit(vec_sub(point, cell_centre(context->map, unpack_cell(way->leg_start))));
    const vec2 onward = vec_unit(vec_sub(route_point(context->map, way, way->next + 1), point));
    if (vec_dot(vec_sub(point, self->position), vec_unit(vec_add(leg, onward))) < cells_long(LEVEL_BEFORE))
        wc3loco__cut_corner(context, self, vec_distance(point, self->position) + 1);
}

static bool may_look(const motion_context *context, const unit_record *self)
{
    const route_plan *own = plan_of(context, self);
    const party_member *state = member_of(context, self);
    return own->detour.kind <= DETOUR_SWERVE && self->pace > 0 &&
           space_among(context, self, STANCE_MOVING).layer != LAYER_NONE && !(state->has_place && state->is_near) &&
           !own->shut_out && fit_has(self->fit, cell_under(context, self));
}

/* A new route must not renew its hope, or it could circle until the timeout. A longer one earns it time. */
static bool has_hope(const motion_context *context, const unit_record *self)
{
    const progress *gains = &plan_of(context, self)->progress;
    return seconds_since(context, gains->least_on_order_at) <= LOSES_HOPE + gains->setback / max_f32(self->speed, 1);
}

static bool swerve_if_better(const motion_context *context, unit_record *self, bool was_stopped)
{
    pilot *state = pilot_of(context, self);
    const float last_turn = state->last_turn;
    state->last_turn = 0;
    const bool swerves = plan_of(context, self)->detour.kind == DETOUR_SWERVE;
    if (swerves || was_stopped)
        pass_waypoint_early(context, self);
    const float leg = cells_between(self->position, next_waypoint(context, self));
    const vec2 straight = vec_unit(vec_sub(next_waypoint(context, self), self->position));
    const space ground = static_space(self->fit);
    /* A unit that has lost sight of its waypoint would slide along the wall, away from its route. */
    if (leg < SHORTEST_LOOK || (swerves && !was_stopped &&
                                wc3loco__free_run(&ground, self->position, straight, SHORTEST_LOOK) < SHORTEST_LOOK))
        return false;
    outlook near;
    near.way = wc3loco__bend_into_lane(context, self, straight);
    near.heading = self->heading;
    near.last_turn = last_turn;
    state->way = straight;
    sighting seen;
    if (!wc3loco__look_round(context, self, near.way, &seen))
        return false;
    if (wc3loco__joins_queue(context, self, &seen))
        return true;
    if (!has_hope(context, self))
        return false;
    keep_company(context, self, &seen);
    near.may_turn_back = may_turn_back(context, self, &seen);
    const bool is_direct = vec_equal(near.way, straight);
    const bool goes_straight = !was_stopped && !swerves && is_direct;
    if (goes_straight && seen.count == 0)
        return true;
    fan options;
    int32_t best = wc3loco__weigh_steps(context, self, &seen, leg, &near, &options);
    if (goes_straight && options.run[STRAIGHT_ON] == near.horizon)
        return true;
    float clear[HEADINGS];
    best = heed_walls(context, self, was_stopped, &near, &options, best, clear);
    if (best == NO_HEADING)
        return false;
    const vec2 heading = {options.x[best], options.y[best]};
    const vec2 point = vec_add(self->position, vec_scale(heading, cells_long(clear[best])));
    state->last_turn = vec_cross(self->heading, heading);
    if (best == STRAIGHT_ON && is_direct)
        wc3loco__end_detour(context, self);
    else
        wc3loco__begin_detour(context, self, DETOUR_SWERVE, &point, 1);
    return true;
}

static bool has_met_other_traffic(const motion_context *context, const unit_record *self)
{
    return is_mover(unit_in(context, self->blocker)) && self->blocker != target_slot(self) &&
           !is_fellow(context, self, self->blocker);
}

bool wc3loco__choose_heading(const motion_context *context, unit_record *self, bool was_stopped)
{
    const bool found = may_look(context, self) && (!was_stopped || has_met_other_traffic(context, self)) &&
                       swerve_if_better(context, self, was_stopped);
    if (!found && plan_of(context, self)->detour.kind == DETOUR_SWERVE)
        wc3loco__end_detour(context, self);
    return found;
}
