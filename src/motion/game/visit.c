#include "motion/game/visit.h"

#include "motion/game/body.h"
#include "motion/game/convoys.h"
#include "motion/game/decision.h"
#include "motion/game/searches.h"

enum { STRAGGLER_RANGE = 16, SECOND_TRY_PATIENCE = 20, SHORTEST_LOOK = 16, TRAILING_RANGE = 4 };

static bool is_loose(const motion_context *context, const convoy *group)
{
    return convoy_unit(context, group, 0)->task.order.loose;
}

static void take_point(const motion_context *context, convoy *group)
{
    const vec2 point = course_point(&group->course, 0, group->goal);
    if (!vec_equal(point, group->point))
        group->heading = wc3loco__game_bearing(&context->game->scratch->tables, game_between(group->point, point));
    group->point = point;
    group->age = group->patience = 0;
    vec2 offsets[MAX_FORMATION] = {{0, 0}};
    if (group->count > 1)
        wc3loco__lay_out(context, group->members, group->count, group->heading, offsets);
    for (int32_t i = 0; i < group->count; i++) {
        journey *on = &listed_traveller(context, group, i)->on;
        on->place = game_sum(point, offsets[i]);
        on->place_unchecked = offsets[i].x != 0 || offsets[i].y != 0;
        on->place_moved = on->failed = false;
        convoy_unit(context, group, i)->rerouted = true;
    }
}

/* That of the member nearest the goal. */
static vec2 leading_position(const motion_context *context, const convoy *group)
{
    vec2 leading = {0, 0};
    float least = INFINITY;
    for (int32_t i = 0; i < group->count; i++) {
        const vec2 position = wc3loco__live_position(context, convoy_unit(context, group, i));
        const float square = game_square(game_between(position, group->goal));
        leading = square < least ? position : leading;
        least = min_f32(square, least);
    }
    return leading;
}

/* If the search is refused, all stand as they are. */
static bool plan(const motion_context *context, convoy *group)
{
    const vec2 start = leading_position(context, group);
    group->point = group->has_point ? group->point : start;
    group->has_point = true;
    if (wc3loco__plan_convoy(context, group, start)) {
        take_point(context, group);
        return true;
    }
    for (int32_t i = 0; i < group->count; i++) {
        unit_record *self = convoy_unit(context, group, i);
        wc3loco__ask_for_turn(context, self, 0, DELAY_SEARCH);
        wc3loco__commit(context, self, 0);
        wc3loco__leave_queue(&context->game->pools, context->game->traveller_tickets, self->slot);
    }
    return false;
}

static bool is_in_trouble(const traveller *own)
{
    return own->on.place_moved || own->on.failed || own->path.partial || own->course.is_short || own->course.uses_gate;
}

/* A member is held until every one of a lower rank is clear ahead of it. */
static void keep_ranks(const motion_context *context, const convoy *group)
{
    const vec2 there = wc3loco__game_heading(&context->game->scratch->tables, -group->heading);
    float backs[MAX_FORMATION];
    float fronts[MAX_FORMATION];
    for (int32_t i = 0; i < group->count; i++) {
        const unit_record *self = convoy_unit(context, group, i);
        const float along = game_rotated(wc3loco__live_position(context, self), there).x;
        const float reach = wc3loco__game_add(self->def.body.collision_size / WC3LOCO_CELL_SIZE, 1);
        const bool counts = !traveller_of(context, self)->on.arrived;
        backs[i] = counts ? game_subtract(along, reach) : INFINITY;
        fronts[i] = counts ? wc3loco__game_add(along, reach) : -INFINITY;
    }
    for (int32_t i = 0; i < group->count; i++)
        for (int32_t other = 0; other < group->count; other++)
            listed_traveller(context, group, i)->on.held |=
                backs[other] < fronts[i] && convoy_unit(context, group, other)->def.formation_rank <
                                                convoy_unit(context, group, i)->def.formation_rank;
}

static void form_up(const motion_context *context, convoy *group)
{
    for (int32_t i = 0; i < group->count; i++) {
        traveller *own = listed_traveller(context, group, i);
        own->on.held = false;
        own->on.unseen &= group->age <= UNSEEN_VISITS;
        if (group->count > 1 && group->cooldown == 0 && is_in_trouble(own))
            group->cooldown = COOLDOWN_VISITS;
    }
    if (group->count > 1 && group->cooldown == 0 && !is_loose(context, group))
        keep_ranks(context, group);
}

static float shared_speed(const motion_context *context, const convoy *group)
{
    float slowest = INFINITY;
    for (int32_t i = 0; group->count > 1 && i < group->count; i++) {
        const journey *on = &listed_traveller(context, group, i)->on;
        if (on->arrived || on->held || is_loose(context, group))
            return INFINITY;
        slowest = min_f32(slowest, wc3loco__full_speed(context, convoy_unit(context, group, i)));
    }
    return slowest;
}

/* One that follows a slower unit falls in behind it. */
static float trailing_speed(const motion_context *context, const convoy *group, const unit_record *self)
{
    const unit_record *target = group->lasting ? target_of(context, self) : NULL;
    if (!target || !is_moving(traveller_of(context, target)) ||
        wc3loco__full_speed(context, self) <= wc3loco__full_speed(context, target))
        return INFINITY;
    const float distance = game_length(game_between(wc3loco__live_position(context, self), group->goal));
    return distance < wc3loco__game_add(wc3loco__arrival_range(context, self), TRAILING_RANGE)
               ? wc3loco__game_multiply(0.95f, wc3loco__full_speed(context, target))
               : INFINITY;
}

static void commit_all(const motion_context *context, const convoy *group)
{
    const float cap = shared_speed(context, group);
    for (int32_t i = 0; i < group->count; i++) {
        unit_record *self = convoy_unit(context, group, i);
        traveller *own = traveller_of(context, self);
        wc3loco__commit(context, self, min_f32(own->asked_speed, min_f32(cap, trailing_speed(context, group, self))));
        own->on.unseen &= own->asked_speed == 0;
    }
}

static float straggle(const traveller *own)
{
    return game_square(game_between(own->position, own->on.place));
}

static void regroup(const motion_context *context, convoy *group)
{
    bool one_is_there = false;
    bool all_are_near = true;
    for (int32_t i = 0; i < group->count; i++) {
        const traveller *own = listed_traveller(context, group, i);
        one_is_there |= own->on.arrived;
        all_are_near &= own->on.arrived || straggle(own) < STRAGGLER_RANGE * STRAGGLER_RANGE;
    }
    const bool need_not_wait = all_are_near || group->cooldown > 0 || is_loose(context, group);
    if (group->patience < MOST_PATIENCE && !(one_is_there && need_not_wait)) {
        group->patience += one_is_there;
        return;
    }
    pass_stop(&group->course);
    if (group->course.planned)
        take_point(context, group);
    for (int32_t i = 0; i < group->count; i++) {
        traveller *own = listed_traveller(context, group, i);
        clear_routes(own);
        own->on.forced = own->on.unseen = false;
    }
}

/* Ours: the game tells only that an order has failed. */
static wc3loco_event_kind verdict_on(const motion_context *context, const convoy *group, const unit_record *self)
{
    const traveller *own = traveller_of(context, self);
    if (wc3loco__passes_range_test(context, self))
        return WC3LOCO_EVENT_ARRIVED;
    if (own->on.failed &&
        game_length(game_between(own->position, own->on.place)) > wc3loco__arrival_range(context, self))
        return wc3loco__is_shut_out_by_units(context, self) ? WC3LOCO_EVENT_BLOCKED : WC3LOCO_EVENT_FELL_SHORT;
    const bool was_kept_from_edge =
        !is_chase(&self->task) && !vec_equal(group->goal, wc3loco__in_cells(context->map, self->task.place));
    return was_kept_from_edge || wc3loco__goes_by_range_test(&self->task) ? WC3LOCO_EVENT_FELL_SHORT
                                                                          : WC3LOCO_EVENT_ARRIVED;
}

/* Ours: a chase to an exact range goes on if it has only reached where its target was. */
static bool takes_up_chase(const motion_context *context, convoy *group, const unit_record *self)
{
    if (!is_chase(&self->task) || !wc3loco__goes_by_range_test(&self->task) ||
        wc3loco__passes_range_test(context, self) || vec_equal(group->goal, wc3loco__game_goal(context, self)))
        return false;
    group->goal = wc3loco__game_goal(context, self);
    drop_course(&group->course);
    traveller_of(context, self)->on.has_destination = false;
    return true;
}

static void finish(const motion_context *context, convoy *group)
{
    game_mover *game = context->game;
    const size_t ended = game->end_count;
    group->patience = min_i32(group->patience + 1, MOST_PATIENCE);
    for (int32_t i = 0; i < group->count; i++) {
        unit_record *self = convoy_unit(context, group, i);
        traveller *own = traveller_of(context, self);
        if (!own->on.arrived || takes_up_chase(context, group, self) || group->lasting)
            continue;
        if (own->on.failed && straggle(own) > STRAGGLER_RANGE * STRAGGLER_RANGE && group->count > 1 &&
            group->patience < SECOND_TRY_PATIENCE) {
            clear_routes(own);
            continue;
        }
        game->ends[game->end_count++] = (journey_end){self->slot, verdict_on(context, group, self)};
        wc3loco__leave_convoy(context, self);
        wc3loco__jump_clear(context, self);
    }
    if (game->end_count > ended)
        group->patience = 0;
}

static void march(const motion_context *context, convoy *group)
{
    /* Ours: in range, the rest of the route no longer matters. */
    if (group->course.left > 0 && wc3loco__passes_range_test(context, convoy_unit(context, group, 0))) {
        drop_course(&group->course);
        group->course.planned = true;
        take_point(context, group);
    }
    form_up(context, group);
    for (int32_t i = 0; i < group->count; i++)
        wc3loco__decide(context, convoy_unit(context, group, i));
    commit_all(context, group);
    if (group->course.left > 0)
        regroup(context, group);
    else
        finish(context, group);
    group->cooldown -= group->cooldown > 0;
}

static void look_at_target(const motion_context *context, convoy *group, const unit_record *first)
{
    const vec2 seen = wc3loco__game_goal(context, first);
    if (in_same_block(seen, group->goal) || !has_come(context, group->stamp))
        return;
    group->goal = seen;
    drop_course(&group->course);
}

static int32_t visits_until_look(const motion_context *context, const convoy *group, const unit_record *first)
{
    const float distance = game_length(game_between(wc3loco__live_position(context, first), group->goal));
    return clamp_i32((int32_t)wc3loco__game_add(wc3loco__game_multiply(0.33f, distance), 0.5f), SHORTEST_LOOK,
                     LONGEST_LOOK);
}

void wc3loco__visit_convoy(const motion_context *context, uint32_t slot)
{
    if (!wc3loco__call_roll(context->game, slot))
        return;
    convoy *group = &context->game->convoys[slot];
    const unit_record *first = convoy_unit(context, group, 0);
    const bool looks = is_chase(&first->task) && group->look_in == 0;
    context->counters->units_stepped += group->count;
    group->age = min_i32(group->age + 1, UNSEEN_VISITS + 1);
    if (looks)
        look_at_target(context, group, first);
    if (group->course.planned || plan(context, group))
        march(context, group);
    group->look_in = looks ? visits_until_look(context, group, first) : max_i32(group->look_in - 1, 0);
}
