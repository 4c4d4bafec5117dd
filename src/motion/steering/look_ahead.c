#include "motion/steering/look_ahead.h"

#include "motion/places/places.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/steering/fan.h"
#include "motion/steering/glimpses.h"
#include "motion/steering/lanes.h"
#include "motion/steering/queues.h"
#include "motion/steering/tuning.h"
#include "pathing/sweep.h"

static uint32_t target_slot(const unit_record *self)
{
    return is_chase(&self->task) ? self->task.order.unit.slot : NO_SLOT;
}

/* Files keep the members of a party apart. */
static bool is_company(const motion_context *context, const unit_record *self, uint32_t other)
{
    const party_member *own = member_of(context, self);
    return other != target_slot(self) && !(has_fellows(own) && context->places->members[other].party == own->party);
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

/* Fills in the neighbours, and returns their push. */
static vec2 gather(const unit_record *self, const sighting *seen, outlook *near)
{
    const vec2 way = near->way;
    const glimpse own = seen->own;
    const float per_speed = 1 / max_f32(self->pace * self->speed, 1);
    f32x4 push_x = {0};
    f32x4 push_y = {0};
    for (int32_t i = 0; i < seen->count; i += 4) {
        const f32x4 x = OF_FOUR(seen, i, at.x) - own.at.x;
        const f32x4 y = OF_FOUR(seen, i, at.y) - own.at.y;
        const f32x4 heading_x = OF_FOUR(seen, i, heading.x);
        const f32x4 heading_y = OF_FOUR(seen, i, heading.y);
        const f32x4 speed = OF_FOUR(seen, i, speed);
        const f32x4 agreement = heading_x * way.x + heading_y * way.y;
        const i32x4 goes_our_way = agreement > FLOWING_PACE;
        /* One that has been stopped on our way will walk on as soon as we could. */
        const f32x4 share = pick_f32x4((speed == 0) & goes_our_way, every_f32(1), speed * per_speed);
        /* A slower one is passed with room to spare. Else the unit would creep up on it and tail it. */
        const i32x4 is_overtaken = (OF_FOUR(seen, i, full_speed) < own.full_speed) & goes_our_way;
        const f32x4 half =
            OF_FOUR(seen, i, half_side) + own.half_side + only_where(is_overtaken, every_f32(OVERTAKING_GAP));
        const f32x4 slack = pick_f32x4(is_overtaken, every_f32(0.1f), every_f32(NEAR_SLACK));
        four_neighbours *four = &near->fours[i / 4];
        *four = (four_neighbours){x, y, heading_x * share, heading_y * share,
                                  min_f32x4(half, max_f32x4(abs_f32x4(x), abs_f32x4(y)) - slack)};
        const f32x4 soon_x = x + (four->velocity_x - way.x) * PUSH_FORESIGHT;
        const f32x4 soon_y = y + (four->velocity_y - way.y) * PUSH_FORESIGHT;
        const f32x4 strength = only_where((i32x4){0, 1, 2, 3} < seen->count - i,
                                          (1 - FELLOW_RELIEF * agreement) / (soon_x * soon_x + soon_y * soon_y + 1));
        push_x -= soon_x * strength;
        push_y -= soon_y * strength;
    }
    near->count = seen->count;
    return (vec2){sum_of_lanes(push_x), sum_of_lanes(push_y)};
}

static bool can_set_out(const motion_context *context, const unit_record *self, vec2 heading)
{
    const space bodies = space_among(context, self, STANCE_MOVING);
    return wc3loco__sweep(&bodies, self->position, vec_add(self->position, vec_scale(heading, cells_long(0.7f)))).clear;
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
        if (clear[best] < SHORTEST_LOOK || (was_stopped && !can_set_out(context, self, heading)))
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
    near.horizon = min_f32(HORIZON, leg);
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
    const vec2 push = gather(self, &seen, &near);
    const float cells_left = leg + plan_of(context, self)->route.after_next / WC3LOCO_CELL_SIZE;
    near.pull = vec_add(vec_scale(push, PUSH_PULL * min_f32(cells_left / PUSH_FADES, 1)),
                        vec_scale(vec_right(near.way), state->lane.active ? LANE_RIGHT_PULL : RIGHT_PULL));
    const bool is_direct = vec_equal(near.way, straight);
    const bool goes_straight = !was_stopped && !swerves && is_direct;
    if (goes_straight && near.count == 0)
        return true;
    fan options;
    int32_t best = wc3loco__weigh_fan(&near, &options);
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

bool wc3loco__choose_heading(const motion_context *context, unit_record *self, bool was_stopped)
{
    const bool found =
        may_look(context, self) &&
        (!was_stopped || (is_mover(unit_in(context, self->blocker)) && is_company(context, self, self->blocker))) &&
        swerve_if_better(context, self, was_stopped);
    if (!found && plan_of(context, self)->detour.kind == DETOUR_SWERVE)
        wc3loco__end_detour(context, self);
    return found;
}
