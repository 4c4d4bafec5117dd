#include "motion/steering/look_ahead.h"

#include "motion/places/places.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/steering/glimpses.h"
#include "motion/steering/lanes.h"
#include "motion/steering/tuning.h"
#include "pathing/sweep.h"

enum { HEADINGS = 16, STRAIGHT_ON = 0, AS_IT_FACES = HEADINGS - 1, MOST_NEIGHBOURS = 64 };

static const float NEVER = 1e9f;

/* Straight on, then 10, 20, 32, 46, 64, 90 and 130 degrees to the right and to the left. */
static const vec2 FAN[HEADINGS] = {{1, 0},
                                   {0.9848f, -0.1736f},
                                   {0.9848f, 0.1736f},
                                   {0.9397f, -0.342f},
                                   {0.9397f, 0.342f},
                                   {0.848f, -0.5299f},
                                   {0.848f, 0.5299f},
                                   {0.6947f, -0.7193f},
                                   {0.6947f, 0.7193f},
                                   {0.4384f, -0.8988f},
                                   {0.4384f, 0.8988f},
                                   {0, -1},
                                   {0, 1},
                                   {-0.6428f, -0.766f},
                                   {-0.6428f, 0.766f},
                                   {1, 0}};

/* A moving square, from where the unit is. Lengths are cells, and a velocity is a share of the unit's own speed. */
typedef struct neighbour {
    vec2 at, velocity;
    float reach;
} neighbour;

typedef struct company {
    int32_t count;
    neighbour each[MOST_NEIGHBOURS];
    vec2 push;
    bool may_turn_back; /* Only once it has stalled, and never before an enemy. */
} company;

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

/* False in a throng too dense to look into. */
static bool gather(const motion_context *context, const unit_record *self, vec2 way, company *near)
{
    const glimpse own = glimpse_of(context, self);
    const float per_speed = 1 / (self->pace * self->speed);
    const glimpse *seen[MOST_NEIGHBOURS];
    const int32_t count =
        wc3loco__glimpses_near(context, self, vec_add(own.at, vec_scale(way, SIGHT_AHEAD)), seen, MOST_NEIGHBOURS);
    vec2 push = {0, 0};
    near->count = 0;
    near->may_turn_back = occupant_of(context, self)->stance == STANCE_STALLED;
    for (int32_t i = 0; i < count; i++) {
        const glimpse *other = seen[i];
        if (other->slot == own.slot || !is_company(context, self, other->slot))
            continue;
        const vec2 at = vec_sub(other->at, own.at);
        const float agreement = vec_dot(other->heading, way);
        const bool goes_our_way = agreement > FLOWING_PACE;
        /* One that has been stopped on our way will walk on as soon as we could. */
        const float share = other->speed * per_speed + (float)((other->speed == 0) & goes_our_way);
        /* A slower one is passed with room to spare. Else the unit would creep up on it and tail it. */
        const bool is_overtaken = (other->full_speed < own.full_speed) & goes_our_way;
        const float half = own.half_side + other->half_side + (is_overtaken ? OVERTAKING_GAP : 0);
        const float reach = min_f32(half, max_f32(fabsf(at.x), fabsf(at.y)) - (is_overtaken ? 0.1f : NEAR_SLACK));
        near->each[near->count++] = (neighbour){at, vec_scale(other->heading, share), reach};
        push = vec_sub(push, vec_scale(at, (1 - FELLOW_RELIEF * agreement) / (vec_dot(at, at) + 1)));
        near->may_turn_back = near->may_turn_back && are_allies(context, self, unit_in(context, other->slot));
    }
    near->push = push;
    return count >= 0;
}

/* Cells that the unit walks on a heading before it enters a neighbour's square. */
static inline float run_until(const neighbour *other, float x, float y)
{
    const float per_x = 1 / (x - other->velocity.x + 1e-5f);
    const float per_y = 1 / (y - other->velocity.y + 1e-5f);
    const float enters =
        max_f32(other->at.x * per_x - other->reach * fabsf(per_x), other->at.y * per_y - other->reach * fabsf(per_y));
    const float leaves =
        min_f32(other->at.x * per_x + other->reach * fabsf(per_x), other->at.y * per_y + other->reach * fabsf(per_y));
    return ((enters < leaves) & (enters >= 0)) ? enters : NEVER;
}

static bool is_free_for(const company *near, vec2 way, float cells)
{
    for (int32_t i = 0; i < near->count; i++)
        if (run_until(&near->each[i], way.x, way.y) < cells)
            return false;
    return true;
}

typedef struct options {
    float horizon;
    float x[HEADINGS], y[HEADINGS], run[HEADINGS], liking[HEADINGS], worth[HEADINGS];
} options;

static float worth_of(const options *fan, int32_t i)
{
    const float lack = 1 - fan->run[i] / fan->horizon;
    return fan->liking[i] - LACK_COST * lack - LACK_CUBED_COST * lack * lack * lack;
}

static void weigh(const unit_record *self, const company *near, vec2 way, float leg, float last_turn, options *fan)
{
    const vec2 pull = vec_add(way, vec_add(vec_scale(vec_right(way), RIGHT_PULL),
                                           vec_scale(near->push, PUSH_PULL * min_f32(leg / PUSH_FADES, 1))));
    for (int32_t i = 0; i < HEADINGS; i++) {
        const vec2 heading = i == AS_IT_FACES ? self->heading : vec_rotate(FAN[i], way);
        fan->x[i] = heading.x;
        fan->y[i] = heading.y;
        fan->run[i] = fan->horizon;
        fan->liking[i] = !near->may_turn_back && vec_dot(heading, way) < TURNING_BACK ? -NEVER : vec_dot(heading, pull);
        fan->liking[i] -= TWITCH_COST * max_f32(-last_turn * vec_cross(self->heading, heading), 0);
    }
    fan->liking[STRAIGHT_ON] += STRAIGHT_BONUS;
    fan->liking[AS_IT_FACES] += FACING_BONUS;
    for (const neighbour *other = near->each; other < near->each + near->count; other++)
        for (int32_t i = 0; i < HEADINGS; i++)
            fan->run[i] = min_f32(run_until(other, fan->x[i], fan->y[i]), fan->run[i]);
    for (int32_t i = 0; i < HEADINGS; i++)
        fan->worth[i] = worth_of(fan, i);
}

/* Walls are dear to test, so only the best heading is, until one stays the best. -1 if none is any good. */
static int32_t best_heading(const motion_context *context, const unit_record *self, bool was_stopped, options *fan,
                            float *free_cells)
{
    const space walls = wc3loco__walled_space(context, self);
    const space bodies = space_among(context, self, STANCE_MOVING);
    float clear[HEADINGS] = {0};
    for (uint32_t tested = 0;;) {
        int32_t best = STRAIGHT_ON;
        for (int32_t i = 1; i < HEADINGS; i++)
            best = fan->worth[i] > fan->worth[best] ? i : best;
        if (fan->worth[best] < -1)
            return -1;
        *free_cells = clear[best];
        if (tested >> best & 1)
            return best;
        tested |= UINT32_C(1) << best;
        const vec2 heading = {fan->x[best], fan->y[best]};
        clear[best] = wc3loco__free_run(&walls, self->position, heading, fan->horizon);
        fan->run[best] = min_f32(fan->run[best], clear[best]);
        const bool is_shut =
            clear[best] < SHORTEST_LOOK ||
            (was_stopped &&
             !wc3loco__sweep(&bodies, self->position, vec_add(self->position, vec_scale(heading, cells_long(0.7f))))
                  .clear);
        fan->worth[best] = is_shut ? -NEVER : worth_of(fan, best);
    }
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
    /* Near the end a new route must not renew its hope, or it could circle its goal until the timeout. */
    const moment gained_at = own->progress.least_on_order < cells_long(PUSH_FADES) ? own->progress.least_on_order_at
                                                                                   : own->progress.least_on_route_at;
    return own->detour.kind <= DETOUR_SWERVE && self->pace > 0 &&
           space_among(context, self, STANCE_MOVING).layer != LAYER_NONE && !(state->has_place && state->is_near) &&
           !own->shut_out && seconds_since(context, gained_at) <= LOSES_HOPE &&
           fit_has(self->fit, cell_under(context, self));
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
    const vec2 way = wc3loco__bend_into_lane(context, self, straight);
    const bool is_direct = vec_equal(way, straight);
    company near;
    options fan;
    fan.horizon = min_f32(HORIZON, leg);
    if (!gather(context, self, way, &near))
        return false;
    if (!was_stopped && !swerves && is_direct && is_free_for(&near, way, fan.horizon))
        return true;
    weigh(self, &near, way, leg, last_turn, &fan);
    float clear = 0;
    const int32_t best = best_heading(context, self, was_stopped, &fan, &clear);
    if (best >= 0)
        state->last_turn = vec_cross(self->heading, (vec2){fan.x[best], fan.y[best]});
    if (best == STRAIGHT_ON && is_direct) {
        wc3loco__end_detour(context, self);
    } else if (best >= 0) {
        const vec2 point = vec_add(self->position, vec_scale((vec2){fan.x[best], fan.y[best]}, cells_long(clear)));
        wc3loco__begin_detour(context, self, DETOUR_SWERVE, &point, 1);
    }
    return best >= 0;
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
