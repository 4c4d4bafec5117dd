#include "motion/movers/walking.h"

#include "base/angles.h"
#include "motion/movers/journeys.h"
#include "motion/orders/phase.h"
#include "motion/places/aim.h"
#include "motion/places/parties.h"
#include "motion/places/review.h"
#include "motion/routes/following.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/steering/detours.h"
#include "motion/steering/glimpses.h"
#include "motion/steering/tuning.h"
#include "motion/steering/yielding.h"
#include "motion/units/gait.h"
#include "motion/units/targets.h"
#include "motion/units/units.h"
#include "placement/rings.h"
#include "routing/gate_network.h"

static const float ARRIVAL_HEADING_ERROR = 0.2f; /* Radians. */
static const float HOVERING_TIME = 0.7f;         /* Seconds. */
enum { LEAST_EFFORT = 24000, EFFORT_A_UNIT = 12 };

/* The game's arrival: near the end, stand, face it, and stop there. */
static bool is_arriving(const motion_context *context, unit_record *self)
{
    const route_plan *own = plan_of(context, self);
    const vec2 to_end = vec_sub(own->route.end, self->position);
    if (!is_final(own->route.ending) || vec_length(to_end) > context->rules->arrival_range ||
        own->detour.kind == DETOUR_YIELD)
        return false;
    const float bearing = vec_length(to_end) > 0 ? wc3loco__angle_of(to_end) : self->facing;
    self->next_speed = 0;
    if (fabsf(turn_between(self->facing, bearing)) <= ARRIVAL_HEADING_ERROR)
        wc3loco__finish_route(context, self);
    else
        wc3loco__turn_towards(self, bearing, self->turn_left);
    return true;
}

/* Counts the steps that a unit walks while all but at its route's end. Past any honest need, it has arrived. */
static void note_last_steps(const motion_context *context, unit_record *self)
{
    route_plan *own = plan_of(context, self);
    const float near = self->speed * context->rules->tick + (float)self->fit->side * WC3LOCO_CELL_SIZE / 2;
    if (self->next_speed == 0 || !self->aligned || self->distance > near ||
        !vec_equal(self->steering_point, own->route.end) || !is_final(own->route.ending) || !is_to_point(&self->task) ||
        member_of(context, self)->has_place)
        return;
    if ((float)++own->progress.last_steps * context->rules->tick > HOVERING_TIME + near / self->speed)
        wc3loco__finish_route(context, self);
}

/* A follower takes its leader's speed, and closes what is left of the gap on top of that. */
static float following_pace(const motion_context *context, const unit_record *self)
{
    const unit_record *leader = unit_in(context, self->task.order.unit.slot);
    const vec2 apart = vec_sub(leader->position, self->position);
    const float clear_of_it = cells_long(0.707f * (float)(self->fit->side + leader->fit->side) + 1);
    const float gap = max_f32(
        wc3loco__reach_of(context, &self->task, self->def.body.collision_size) - WC3LOCO_CELL_SIZE / 4, clear_of_it);
    const float speed = vec_dot(leader->heading, vec_unit(apart)) * leader->next_speed +
                        (vec_length(apart) - gap) / max_f32(GAP_CLOSES_IN, 2 * context->rules->tick);
    return clamp_f32(speed / self->speed, 0, 1);
}

/* False if the unit has nothing more to do in this step. */
static bool watch_range(const motion_context *context, unit_record *self)
{
    const party *own = party_of(context, self);
    const bool in_range = wc3loco__is_in_range(context, self, self->position);
    if (own && is_chase(&self->task))
        wc3loco__watch_target(context, self);
    const bool chases = is_chase(&self->task) && (!own || target_moves(context, own));
    if (wc3loco__kind_of(&self->task.order)->sequel == SEQUEL_WAITS && can_walk(self))
        self->pace = chases ? following_pace(context, self) : 1;
    const bool keeps_pace =
        chases && is_mover(self) && self->pace > 0 && wc3loco__kind_of(&self->task.order)->sequel == SEQUEL_WAITS;
    /* One with a place among others walks on to it, to leave room for them. */
    if (in_range && !keeps_pace && (!own || own->count == 1 || !member_of(context, self)->has_place)) {
        const bool must_face = self->task.order.face_target;
        if (!is_waiting(self) || !can_walk(self))
            wc3loco__conclude_journey(context, self, WC3LOCO_EVENT_ARRIVED);
        /* It turns at once, since a target that walks on is out of range again by the next step. */
        if (must_face)
            wc3loco__turn_to_order(context, self);
        return false;
    }
    if (chases && can_walk(self))
        wc3loco__head_for(context, self, wc3loco__goal_of(context, self, &self->task));
    return true;
}

/* A unit that cannot move is a wall until it can. It may still turn. */
static void heed_speed(const motion_context *context, unit_record *self)
{
    pilot *state = pilot_of(context, self);
    if (can_walk(self) ? !state->is_rooted : state->is_rooted && !is_mover(self))
        return;
    state->is_rooted = !can_walk(self);
    if (state->is_rooted)
        wc3loco__set_phase(context, self, PHASE_WAITING);
    else
        wc3loco__replan(context, self);
    wc3loco__call_review(context, self);
}

/* False unless it has come to the way gate that its route leads to. */
static bool take_gate(const motion_context *context, unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    gate_link link;
    if (way->ending != ROUTE_AT_GATE || !gates_find(context->gates, way->gate) ||
        !wc3loco__link_gate(context->gates, way->gate.slot, self->fit, &link) ||
        !rect_contains(link.entry, cell_under(context, self)))
        return false;
    const space bodies = space_among(context, self, STANCE_MOVING);
    const wc3loco_place landing = wc3loco__relocate(&bodies, context->grid->terrain, link.landing, WC3LOCO_GATE_RINGS);
    if (!landing.found)
        return false;
    wc3loco__set_position(context, self, landing.position);
    self->next_speed = 0;
    self->moved_at = context->now;
    wc3loco__begin_journey(context, self, PHASE_TURNING);
    return true;
}

static bool is_at_end(const motion_context *context, unit_record *self)
{
    return vec_equal(self->position, self->steering_point) && !wc3loco__pass_target(context, self);
}

/* A queued move starts within the step that ends the last, with the time that is left. */
static void finish_and_go_on(const motion_context *context, unit_record *self, float seconds)
{
    const size_t queued = agenda_of(context, self)->queue_count;
    wc3loco__finish_route(context, self);
    if (agenda_of(context, self)->queue_count == queued || !is_mover(self) || !is_to_point(&self->task) ||
        context->rules->arrival_range > 0)
        return;
    (void)wc3loco__walk_on(context, self, &seconds);
    wc3loco__choose_velocity(context, self);
}

static void note_headway(const motion_context *context, unit_record *self, vec2 from, bool was_stopped)
{
    pilot *state = pilot_of(context, self);
    progress *gains = &plan_of(context, self)->progress;
    const bool is_halted = vec_distance(from, self->position) < 0.05f * self->speed * context->rules->tick;
    state->halted_at = is_halted && !state->is_halted ? context->now : state->halted_at;
    state->is_halted = is_halted;
    state->was_stopped = was_stopped;
    gains->hindered = gains->hindered || (was_stopped && self->blocker != NO_SLOT);
    gains->stopped = gains->stopped || (was_stopped && plan_of(context, self)->route.ending != ROUTE_PROVISIONAL);
    const bool is_held = was_stopped || member_of(context, self)->on_place || is_yielding(context, self);
    if (is_held && steps_since(context, self->moved_at) >= context->steps.stall &&
        occupant_of(context, self)->stance == STANCE_MOVING)
        wc3loco__occupancy_move(context->occupancy, self->slot, cell_under(context, self), STANCE_STALLED);
}

/* Returns the seconds that are left of the step if it has come to its last point, or else 0. */
static float walk(const motion_context *context, unit_record *self)
{
    self->turn_left = self->turn_speed * context->rules->tick;
    pilot_of(context, self)->walked_at = context->now;
    if (self->phase == PHASE_TURNING || wc3loco__has_lost_target(context, &self->task))
        return 0;
    heed_speed(context, self);
    const vec2 from = self->position;
    float seconds = 0;
    const move_outcome outcome = self->next_speed > 0 ? wc3loco__advance(context, self, &seconds) : MOVE_UNDER_WAY;
    note_headway(context, self, from, outcome == MOVE_STOPPED);
    return outcome == MOVE_ON_POINT ? seconds : 0;
}

/* What follows from where its walk has brought it. False if the unit has nothing more to do in this step. */
static bool take_stock(const motion_context *context, unit_record *self, float seconds_left)
{
    if (self->phase == PHASE_TURNING) {
        wc3loco__turn_to_order(context, self);
        return false;
    }
    if (wc3loco__has_lost_target(context, &self->task)) {
        wc3loco__end_order(context, self, WC3LOCO_EVENT_TARGET_LOST);
        return false;
    }
    if (!is_to_point(&self->task) && !watch_range(context, self))
        return false;
    if (!can_walk(self))
        wc3loco__steer(context, self, true);
    if (!is_mover(self) || take_gate(context, self) ||
        (context->rules->arrival_range > 0 && is_to_point(&self->task) && is_arriving(context, self)))
        return false;
    if (is_at_end(context, self)) {
        finish_and_go_on(context, self, seconds_left);
        return false;
    }
    if (!pilot_of(context, self)->was_stopped)
        wc3loco__update_waypoint(context, self);
    return true;
}

static void end_walk(const motion_context *context, unit_record *self, float seconds_left)
{
    const bool goes_on = take_stock(context, self, seconds_left);
    pilot *state = pilot_of(context, self);
    state->is_alert = true;
    state->waits_on = goes_on ? state->waits_on : NO_SLOT;
    slot_list_add_if(&context->steering->alert, self->slot, goes_on);
}

/* Among its fellows at the end, a unit looks just ahead at every step. On the way it does so only on contact. */
static bool is_wary(const motion_context *context, const unit_record *self)
{
    const party_member *state = member_of(context, self);
    return pilot_of(context, self)->was_stopped || plan_of(context, self)->detour.kind >= DETOUR_ROUND ||
           (state->has_place && state->is_near);
}

static void decide(const motion_context *context, unit_record *self)
{
    route_plan *own = plan_of(context, self);
    pilot *state = pilot_of(context, self);
    if (own->detour.kind == DETOUR_YIELD) {
        wc3loco__keep_yielding(context, self);
    } else if (!is_wary(context, self)) {
        state->waits_on = NO_SLOT;
    } else if (!fit_has(self->fit, cell_under(context, self))) {
        if (own->route.ending != ROUTE_PROVISIONAL &&
            steps_since(context, own->ticket.served_at) >= context->steps.half_second)
            wc3loco__request(context, self, REQUEST_ROUTE);
    } else if (wc3loco__get_past(context, self) == DETOUR_WALLED_IN) {
        wc3loco__ask_to_mend(context, self, true);
    }
    wc3loco__choose_velocity(context, self);
    show_choice(context, self);
    note_last_steps(context, self);
    const bool watches = !is_to_point(&self->task) || context->rules->arrival_range > 0 ||
                         context->rules->planner == WC3LOCO_PLANNER_RETAIL;
    state->is_alert = watches || state->is_halted || state->waits_on != NO_SLOT || is_wary(context, self) ||
                      own->route.ending == ROUTE_AT_GATE;
}

static void break_deadlock(const motion_context *context, unit_record *self)
{
    const moment period = steps_in(SEARCH_AGAIN, context->rules->tick);
    if (!is_mover(self) || (context->now + self->slot) % period != 0)
        return;
    unit_record *other = wc3loco__break_deadlock(context, self);
    if (!other)
        return;
    member_of(context, other)->on_place = false;
    other->next_speed = 0;
}

/* Leaves on the list those that have something to decide. */
static void walk_alert_units(const motion_context *context)
{
    steering *all = context->steering;
    const uint32_t count = all->alert.count;
    all->alert.count = all->chasers.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        unit_record *self = listed_unit(context, &all->alert, i);
        const uint32_t coming = all->alert.slots[i + 2 < count ? i + 2 : i];
        prefetch_unit(context->units, coming);
        __builtin_prefetch(&context->routes->plans[coming]);
        const float seconds_left = walk(context, self);
        slot_list_add_if(&all->chasers, self->slot, is_chase(&self->task));
        if (!is_chase(&self->task))
            end_walk(context, self, seconds_left);
    }
    /* A range is judged when the target has walked too, as the host will find it. */
    for (uint32_t i = 0; i < all->chasers.count; i++)
        end_walk(context, listed_unit(context, &all->chasers, i), 0);
}

void wc3loco__walk_all(const motion_context *context)
{
    steering *all = context->steering;
    int32_t stepped = 0;
    all->alert.count = all->due.count = 0;
    FOR_EACH_SLOT (slot, &context->units->busy) {
        const pilot *state = &all->pilots[slot];
        unit_record *self = unit_in(context, slot);
        /* Few are so near their point that the plan, which lies elsewhere in memory, has to be read. */
        const bool nears_corner = self->distance - self->next_speed * context->rules->tick <= CORNER_REACH &&
                                  plan_of(context, self)->detour.kind == DETOUR_NONE;
        prefetch_unit(context->units, slot + PREFETCH_AHEAD);
        stepped++;
        slot_list_add_if(&all->due, slot, has_come(context, state->check_at));
        slot_list_add_if(&all->alert, slot,
                         state->is_alert || slot == context->routes->planner.long_slot || nears_corner ||
                             !cruise(context, self));
    }
    context->counters->units_stepped = stepped;
    all->effort = LEAST_EFFORT + EFFORT_A_UNIT * stepped;
    walk_alert_units(context);
    wc3loco__take_glimpses(context);
    /* When the effort runs out, it is not always the same units that go without. */
    const uint32_t first = all->alert.count > 0 ? context->now * 2654435761U % all->alert.count : 0;
    for (uint32_t i = 0; i < all->alert.count; i++)
        decide(context, listed_unit(context, &all->alert, (first + i) % all->alert.count));
    /* Giving way has its own share, or a jam would use it all on detours and never dissolve. */
    all->effort = LEAST_EFFORT + EFFORT_A_UNIT * stepped;
    for (uint32_t i = 0; i < all->alert.count; i++)
        break_deadlock(context, listed_unit(context, &all->alert, (first + i) % all->alert.count));
}
