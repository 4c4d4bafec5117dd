#include "motion/game/decision.h"

#include "motion/game/body.h"
#include "motion/game/convoys.h"
#include "motion/game/searches.h"
#include "motion/game/step_check.h"
#include "motion/game/way_gates.h"
#include "motion/units/targets.h"

static const float WAYPOINT_RANGE = 0.49f;
static const float STOP_RANGE = 0.98f;
static const float ARRIVAL_TURN = 0.2f;

enum { FEW_RETRIES = 2, FEW_RETRIES_RANGE = 12 };

typedef struct decision {
    const motion_context *context;
    unit_record *self;
    traveller *own;
    vec2 position;
    bool is_late; /* Its routes lead to an earlier place. */
} decision;

bool wc3loco__goes_by_range_test(const task *given)
{
    return !is_to_point(given) && (!is_chase(given) || given->order.exact_range || given->order.face_target);
}

static vec2 live_in_world(const motion_context *context, const unit_record *self)
{
    return wc3loco__in_world_units(context->map, wc3loco__live_position(context, self));
}

bool wc3loco__passes_range_test(const motion_context *context, const unit_record *self)
{
    if (!wc3loco__goes_by_range_test(&self->task))
        return false;
    const unit_record *target = target_of(context, self);
    vec2 position = live_in_world(context, self);
    /* The test sees a target where it last committed, so the step that it has yet to take is taken off here. */
    if (target)
        position = vec_add(position, vec_sub(target->position, live_in_world(context, target)));
    return wc3loco__is_in_range(context, self, position);
}

float wc3loco__arrival_range(const motion_context *context, const unit_record *self)
{
    const unit_record *target = target_of(context, self);
    if (!target || wc3loco__goes_by_range_test(&self->task))
        return WAYPOINT_RANGE;
    const float reach = wc3loco__game_add(self->task.order.range, self->def.body.collision_size);
    return max_f32(wc3loco__game_add(reach, target->def.body.collision_size) / WC3LOCO_CELL_SIZE, WAYPOINT_RANGE);
}

static void head_for(const decision *now, vec2 point, delay cause)
{
    wc3loco__ask_for_turn(now->context, now->self, wc3loco__turn_needed(now->context, now->self, now->position, point),
                          cause);
}

static void stand(const decision *now, delay cause)
{
    head_for(now, now->own->on.place, cause);
}

/* True if it need not, or may not, go further in this tick. */
static bool stays(const decision *now)
{
    const motion_context *context = now->context;
    journey *on = &now->own->on;
    const bool in_range = wc3loco__passes_range_test(context, now->self);
    const bool is_near =
        on->forced || in_range ||
        game_length(game_between(now->position, on->place)) <= wc3loco__arrival_range(context, now->self);
    if (!is_near && !on->held)
        return false;
    const vec2 aim = in_range ? wc3loco__game_goal(context, now->self) : on->place;
    const float turn = wc3loco__turn_needed(context, now->self, now->position, aim);
    if (is_near && fabsf(turn) <= ARRIVAL_TURN) {
        on->arrived = true;
        const bool keeps_facing =
            in_range && now->self->task.order.face_target && convoy_of(context, now->self)->lasting;
        wc3loco__ask_for_turn(context, now->self, keeps_facing ? turn : 0,
                              on->forced && on->failed && !in_range ? DELAY_SHUT_OUT : DELAY_THERE);
        on->forced = false;
    } else {
        wc3loco__ask_for_turn(context, now->self, turn, is_near ? DELAY_TURN : DELAY_UNIT);
    }
    wc3loco__leave_queue(&context->game->pools, context->game->traveller_tickets, now->self->slot);
    return true;
}

static void follow_place(decision *now)
{
    journey *on = &now->own->on;
    if (on->has_destination && in_same_block(on->place, on->destination))
        return;
    now->is_late =
        on->has_destination && !(has_come(now->context, on->coarse_stamp) && has_come(now->context, on->fine_stamp));
    if (now->is_late)
        return;
    on->has_destination = true;
    on->destination = on->place;
    clear_routes(now->own);
    now->self->rerouted = true;
}

static int32_t draw_retries(const decision *now)
{
    if (convoy_of(now->context, now->self)->count == 1 &&
        is_within(now->position, now->own->course.end, FEW_RETRIES_RANGE))
        return FEW_RETRIES;
    game_mover *game = now->context->game;
    const int32_t draw = game->draws;
    game->draws = (draw + 1) % WORD_BITS;
    return MANY_RETRIES + (int32_t)(now->context->rules->retry_draws >> draw & 1);
}

static void retry(const decision *now, delay cause)
{
    journey *on = &now->own->on;
    stand(now, cause);
    if (!now->self->task.order.exact_range && wc3loco__touches_target(now->context, now->self, now->position)) {
        on->forced = !now->is_late;
        return;
    }
    if (on->retries == 0)
        on->retries = draw_retries(now);
    if (on->retries > 1) {
        on->retries--;
        now->own->path.planned = false;
        now->self->rerouted = true;
    } else if (!now->is_late) {
        on->forced = on->failed = true;
    }
}

/* Looks ahead from its coarse point. False if it has to stand for this tick, and has asked to. */
static bool pass_coarse_point(decision *now)
{
    traveller *own = now->own;
    const gate_passage crossing = wc3loco__take_gate(now->context, now->self);
    if (crossing == GATE_NO_ROOM) {
        own->on.wait = LONG_WAIT;
        stand(now, DELAY_UNIT);
        return false;
    }
    pass_stop(&own->course);
    own->path.planned = false;
    now->self->rerouted = true;
    if (crossing == GATE_NONE && own->course.planned)
        return true;
    now->position = wc3loco__live_position(now->context, now->self);
    stand(now, DELAY_SEARCH);
    return false;
}

/* False if it has to stand for this tick, and has asked to. */
static bool find_routes(decision *now)
{
    traveller *own = now->own;
    bool has_routes = own->course.planned || wc3loco__plan_course(now->context, now->self, now->position);
    if (has_routes && own->course.left > 0 &&
        is_within(now->position, course_point(&own->course, 0, own->course.end), STOP_RANGE) && !pass_coarse_point(now))
        return false;
    has_routes = has_routes && (own->path.planned || wc3loco__plan_footpath(now->context, now->self, now->position));
    if (!has_routes)
        stand(now, own->on.retries > 0 && own->on.delay != DELAY_NONE ? own->on.delay : DELAY_SEARCH);
    return has_routes;
}

static void walk(decision *now)
{
    traveller *own = now->own;
    const bool on_waypoint = is_within(now->position, waypoint_of(&own->path), WAYPOINT_RANGE);
    if (on_waypoint && own->path.left == 0) {
        if (own->course.left == 0)
            retry(now, DELAY_SHUT_OUT);
        else if (pass_coarse_point(now))
            head_for(now, own->path.end, DELAY_SEARCH);
        return;
    }
    if (on_waypoint)
        wc3loco__pass_waypoint(now->context, now->self, now->position);
    /* So a blocked step never uses up the retries: a unit gives up only at the end of a partial route. */
    own->on.retries = 0;
    const step_verdict verdict = wc3loco__check_step(now->context, now->self, now->position, waypoint_of(&own->path));
    if (verdict == STEP_BLOCKED)
        retry(now, own->on.blocker == NO_SLOT ? DELAY_SEARCH : DELAY_UNIT);
    else
        head_for(now, waypoint_of(&own->path), verdict == STEP_CLEAR ? DELAY_NONE : DELAY_UNIT);
}

void wc3loco__decide(const motion_context *context, unit_record *self)
{
    decision now = {context, self, traveller_of(context, self), wc3loco__live_position(context, self), false};
    journey *on = &now.own->on;
    on->arrived = false;
    if (on->place_unchecked)
        on->place_moved = wc3loco__correct_place(context, self, convoy_of(context, self)->point, &on->place);
    on->place_unchecked = false;
    if (stays(&now))
        return;
    follow_place(&now);
    if (on->wait > 0) {
        on->wait--;
        stand(&now, DELAY_UNIT);
    } else if (find_routes(&now)) {
        walk(&now);
    }
}
