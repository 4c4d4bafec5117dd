#include "motion/stride.h"

#include "base/angles.h"
#include "motion/fine_route.h"
#include "motion/goals.h"

#include "motion/planner.h"
#include "motion/route.h"
#include "pathing/slide.h"
#include "pathing/sweep.h"

static const float GAME_TICK = 0.03f;
/* Above this a step is too long to be a single move and a single turn. */
static const float LONGEST_PLAIN_TICK = 1.0f / 32;
static const float CORNER_REACH = 3 * WC3LOCO_CELL_SIZE;
enum { MAX_LEGS_IN_A_STEP = 6 };

static float own_bound(float bound, float otherwise)
{
    return bound == 0 ? otherwise : clamp_f32(bound, 1, 522);
}

float wc3loco__clamp_speed(const wc3loco_rules *rules, wc3loco_gait gait, wc3loco_move_type type)
{
    if (type == WC3LOCO_MOVE_NONE)
        return 0;
    if (!rules->clamp_speed)
        return gait.speed;
    return clamp_f32(gait.speed, own_bound(gait.min_speed, rules->min_speed),
                     own_bound(gait.max_speed, rules->max_speed));
}

void wc3loco__refresh_speed(const wc3loco_rules *rules, unit_record *self)
{
    self->speed = wc3loco__clamp_speed(rules, self->def.gait, self->def.body.move_type);
    if (self->has_order && self->task.speed_cap > 0)
        self->speed = min_f32(self->speed, self->task.speed_cap);
    self->pace = min_f32(self->pace, self->speed);
    self->turn_speed = max_f32(self->def.gait.turn_rate, 0.001f) / GAME_TICK;
    self->prop_window = self->def.gait.prop_window;
    self->aligned = self->aligned && self->prop_window > 0;
}

void wc3loco__set_facing(unit_record *self, float facing)
{
    self->facing = wc3loco__wrap_angle(facing);
    self->heading = wc3loco__direction(self->facing);
    self->aligned = false;
}

bool wc3loco__turn_towards(unit_record *self, float bearing, float most)
{
    const float turn = turn_between(self->facing, bearing);
    const bool gets_there = fabsf(turn) <= most;
    wc3loco__set_facing(self, gets_there ? bearing : self->facing + clamp_f32(turn, -most, most));
    return gets_there;
}

/* Seconds that a unit stands before a turn brings it inside its window. */
static float standing_time(const unit_record *self, float turn)
{
    return max_f32(turn - self->prop_window, 0) / self->turn_speed;
}

/* A unit that walked on with its target inside its turning circle would go round it for ever. */
static bool would_circle(const scene *world, const unit_record *self, vec2 to_target)
{
    const float diameter = 2 * self->speed / self->turn_speed;
    const float squared = vec_dot(to_target, to_target);
    const float step = self->speed * world->rules->tick;
    return squared < diameter * fabsf(vec_cross(self->heading, to_target)) || squared <= step * step;
}

/* A wide turn would carry such a unit past the mouth of a narrow way again and again, so it turns on the spot. */
static bool has_met_wall(const unit_record *self)
{
    return self->progress.stopped && !self->progress.hindered;
}

/* Turns to the target and sets the pace. Returns the angle turned. */
static float steer(const scene *world, unit_record *self, float turn_left)
{
    const vec2 to_target = vec_sub(self->target, self->position);
    const float distance = vec_length(to_target);
    const float bearing = distance > 0 ? wc3loco__angle_of(to_target) : self->facing;
    const float turn = fabsf(turn_between(self->facing, bearing));
    if (turn <= turn_left) {
        self->facing = wc3loco__wrap_angle(bearing);
        self->heading = distance > 0 ? vec_scale(to_target, 1 / distance) : self->heading;
        self->distance = distance;
        self->aligned = true;
    } else {
        wc3loco__turn_towards(self, bearing, turn_left);
    }

    /* The window is tested before the turn. In a long step, the turn costs only the time that it takes. */
    const float tick = world->rules->tick;
    float share = turn < self->prop_window ? 1 : 0;
    if (tick > LONGEST_PLAIN_TICK && self->aligned && self->prop_window > 0)
        share = max_f32(1 - standing_time(self, turn) / tick, 0);
    self->pace =
        !self->aligned && (has_met_wall(self) || would_circle(world, self, to_target)) ? 0 : share * self->speed;
    self->aligned = self->aligned && self->prop_window > 0;
    return min_f32(turn, turn_left);
}

/* The slow way, for a move that is near a wall or another body. False if it was stopped. */
static bool sweep_to(const scene *world, unit_record *self, vec2 to, cell to_cell)
{
    const space room = room_among(world, self, STANCE_MOVING);
    const cell from = cell_under(world, self);
    sweep_result swept = wc3loco__sweep(&room, self->position, to);
    /* A unit that a building has landed on walks out through it, to the first point of a real route. */
    if (!fit_has(self->fit, from) && swept.blocker == NO_SLOT && cell_equal(swept.stopped_by, to_cell) &&
        self->aligned && self->route.next == 0 && self->request.wanted == NEED_NOTHING)
        swept = (sweep_result){.clear = true, .end = to, .blocker = NO_SLOT};
    self->position = swept.end;
    self->blocker = swept.blocker;
    const cell reached = cell_of(world->map, swept.end);
    if (!cell_equal(reached, from)) {
        wc3loco__occupancy_move(world->occupancy, self->slot, reached, STANCE_MOVING);
        self->moved_at = world->motion->now;
    }
    return swept.clear;
}

static bool move_to(const scene *world, unit_record *self, vec2 to)
{
    const cell from = cell_under(world, self);
    const cell to_cell = cell_of(world->map, to);
    if (!cell_equal(from, to_cell)) {
        if (!slide(world->occupancy, self->fit, self->slot, to_cell))
            return sweep_to(world, self, to, to_cell);
        self->moved_at = world->motion->now;
    }
    self->position = to;
    return true;
}

/* Measured back from the target, so that rounding cannot add up along a leg. */
static vec2 point_short_of_target(const unit_record *self, float distance)
{
    return vec_sub(self->target, vec_scale(self->heading, distance));
}

typedef enum move_outcome { MOVE_UNDER_WAY, MOVE_ON_TARGET, MOVE_STOPPED } move_outcome;

/* Takes from *seconds the time that it used. */
static move_outcome move_for(const scene *world, unit_record *self, float *seconds)
{
    const float travel = self->speed * *seconds;
    if (!self->aligned) {
        /* It is still turning. If that way is shut, it stands and goes on turning. */
        move_to(world, self, vec_add(self->position, vec_scale(self->heading, travel)));
        return MOVE_UNDER_WAY;
    }
    const float distance = self->distance;
    self->distance = max_f32(distance - travel, 0);
    if (!move_to(world, self, point_short_of_target(self, self->distance))) {
        /* A stop can leave it a hair off its line. */
        self->distance = vec_distance(self->position, self->target);
        self->heading = self->distance > 0 ? vec_unit(vec_sub(self->target, self->position)) : self->heading;
        return MOVE_STOPPED;
    }
    if (self->distance > 0)
        return MOVE_UNDER_WAY;
    *seconds -= distance / self->speed;
    return MOVE_ON_TARGET;
}

static bool is_held(const scene *world, const unit_record *self)
{
    return !has_come(world, self->held_until) || must_await_route(world, self);
}

/* A long step goes on past a waypoint with the time that is left. */
static move_outcome advance(const scene *world, unit_record *self)
{
    /* Its target may have changed since it steered, and a long step along the old heading would go far astray. */
    if (world->rules->tick > LONGEST_PLAIN_TICK && !self->aligned)
        self->turn_left -= steer(world, self, self->turn_left);
    float seconds = world->rules->tick * (self->pace / self->speed);
    move_outcome outcome = move_for(world, self, &seconds);
    for (int32_t legs = 1; outcome == MOVE_ON_TARGET && wc3loco__pass_target(world, self); legs++) {
        if (world->rules->tick <= LONGEST_PLAIN_TICK || legs == MAX_LEGS_IN_A_STEP || is_held(world, self))
            return MOVE_UNDER_WAY;
        if (world->rules->planner == WC3LOCO_PLANNER_RETAIL)
            wc3loco__look_ahead(world, self);
        const float turned = steer(world, self, self->turn_left);
        self->turn_left -= turned;
        seconds -= standing_time(self, turned);
        if (!self->aligned || seconds <= 0)
            return MOVE_UNDER_WAY;
        outcome = move_for(world, self, &seconds);
    }
    return outcome;
}

static void update_waypoint(const scene *world, unit_record *self)
{
    if (world->rules->planner == WC3LOCO_PLANNER_RETAIL)
        wc3loco__follow_fine_route(world, self);
    else if (self->moved_at == world->motion->now)
        wc3loco__cut_corner(world, self, CORNER_REACH);
}

void wc3loco__choose_velocity(const scene *world, unit_record *self)
{
    if (self->aligned)
        self->pace = self->speed;
    else
        self->turn_left -= steer(world, self, self->turn_left);
    if (is_held(world, self))
        self->pace = 0;
}

static void stride(const scene *world, unit_record *self)
{
    self->turn_left = self->turn_speed * world->rules->tick;
    move_outcome outcome = self->pace > 0 ? advance(world, self) : MOVE_UNDER_WAY;
    if (self->watches_range && !wc3loco__watch_order(world, self, self->turn_left))
        return;
    if (vec_equal(self->position, self->target) && !wc3loco__pass_target(world, self)) {
        wc3loco__finish_route(world, self);
        return;
    }
    if (outcome != MOVE_STOPPED)
        update_waypoint(world, self);
    wc3loco__choose_velocity(world, self);

    wc3loco__note_last_steps(world, self);
    slot_list_add_if(&world->motion->blocked, self->slot, outcome == MOVE_STOPPED && is_mover(self));
}

/* All that stride() does for a unit that is walking straight on, far from any decision. False if it did nothing. */
static bool cruise(const scene *world, unit_record *self, uint32_t slot)
{
    const float distance = self->distance - self->speed * world->rules->tick;
    const float reach = self->detour.kind == DETOUR_NONE ? CORNER_REACH : 1;
    if (!self->aligned | self->watches_range | (self->pace != self->speed) | (self->pace == 0) | (distance <= reach) |
        (slot == world->motion->planner.long_slot))
        return false;
    const vec2 to = point_short_of_target(self, distance);
    const cell to_cell = cell_of(world->map, to);
    const cell from = world->occupancy->occupants[slot].at;
    /* A slide that stays in its cell costs less than a branch that cannot be predicted. */
    if (!slide(world->occupancy, self->fit, slot, to_cell))
        return false;
    const bool changes_cell = (from.x != to_cell.x) | (from.y != to_cell.y);
    self->moved_at += changes_cell * steps_since(world, self->moved_at);
    self->position = to;
    self->distance = distance;
    return true;
}

void wc3loco__stride_all(const scene *world)
{
    motion *all = world->motion;
    const bool may_cruise = world->rules->planner == WC3LOCO_PLANNER_SHORTEST;
    int32_t stepped = 0;
    all->lagging.count = all->due.count = 0;
    FOR_EACH_SLOT (slot, &all->busy) {
        unit_record *self = unit_in(world, slot);
        prefetch_unit(all, slot + PREFETCH_AHEAD, offsetof(unit_record, detour.points));
        stepped++;
        slot_list_add_if(&all->due, slot, has_come(world, self->review_at));
        slot_list_add_if(&all->lagging, slot, !may_cruise || !cruise(world, self, slot));
    }
    all->counters.units_stepped = stepped;
    for (uint32_t i = 0; i < all->lagging.count; i++)
        stride(world, unit_from(all, &all->lagging, i));
}
