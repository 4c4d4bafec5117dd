#include "motion/movers/smooth.h"

#include "base/result.h"
#include "motion/movers/checks.h"
#include "motion/movers/goals.h"
#include "motion/movers/group_orders.h"
#include "motion/movers/planning.h"
#include "motion/movers/setting_off.h"
#include "motion/places/groups.h"
#include "motion/places/places_state.h"
#include "motion/routes/changes.h"
#include "motion/routes/following.h"
#include "motion/routes/gate_changes.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/routes/routes_state.h"
#include "motion/routes/searches.h"
#include "motion/steering/detours.h"
#include "motion/steering/steering_state.h"
#include "motion/steering/traffic.h"

static wc3loco_status reserve(const motion_context *context, size_t slots)
{
    steering *all = context->steering;
    TRY(RESERVE(context->allocator, context->routes->plans, context->routes->capacity, slots));
    TRY(RESERVE(context->allocator, context->places->members, context->places->capacity, slots));
    TRY(RESERVE(context->allocator, all->pilots, all->capacity, slots));
    TRY(slot_list_reserve(&all->lagging, context->allocator, slots));
    TRY(slot_list_reserve(&all->blocked, context->allocator, slots));
    return slot_list_reserve(&all->due, context->allocator, slots);
}

/* It labels the plane now, so that the first step on it is no slower than the rest. */
static wc3loco_status prepare(const motion_context *context, fit_plane *fit)
{
    TRY(wc3loco__traffic_reserve(&context->steering->traffic, context->allocator, context->map));
    fit->routes_units = true;
    return wc3loco__prepare_regions(fit, context->allocator);
}

static void end(const motion_context *context, unit_record *self, const task *ended, wc3loco_event_kind how)
{
    if (ended == &self->task)
        wc3loco__give_up_place(context, self, how == WC3LOCO_EVENT_ARRIVED);
    wc3loco__leave_group(context, ended->group);
}

static void rest(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    wc3loco__withdraw_request(context, self);
    if (is_plain_move(&self->task.order) && how <= WC3LOCO_EVENT_FELL_SHORT)
        member_of(context, self)->settled = (settling){true, how == WC3LOCO_EVENT_FELL_SHORT, self->task.order.point};
}

static void heed(const motion_context *context, unit_record *self, unit_change change)
{
    const request_kind wanted = plan_of(context, self)->ticket.wanted;
    switch (change) {
    case UNIT_ADDED:
        *plan_of(context, self) = (route_plan){.ticket = {.queue = QUEUE_NONE}};
        *member_of(context, self) = (party_member){.group_place = -1};
        *pilot_of(context, self) = (pilot){0};
        return;
    case UNIT_SHIFTED:
        return;
    case UNIT_MOVED:
        member_of(context, self)->settled.holds = false;
        if (cells_from_search(context, self) >= 2 * WAITING_REACH)
            wc3loco__withdraw_long_search(context, self);
        break;
    case UNIT_RESHAPED:
        wc3loco__withdraw_request(context, self);
        break;
    case UNIT_PAUSED:
        /* It has not been told of changes while it stood, and the pause must not count towards its timeout. */
        wc3loco__withdraw_request(context, self);
        wc3loco__restart_progress(context, self);
        break;
    case UNIT_REOWNED:
        wc3loco__withdraw_request(context, self);
        if (wanted != REQUEST_NOTHING)
            wc3loco__request(context, self, wanted);
        return;
    }
    wc3loco__replan(context, self);
}

/* Only the planes that units have had orders on, so that a host's queries cost a step nothing. */
static wc3loco_status prepare_regions(const motion_context *context)
{
    for (blocking_kind *kind = context->grid->kinds; kind < context->grid->kinds + BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (kind->fits[i] && kind->fits[i]->routes_units)
                TRY(wc3loco__prepare_regions(kind->fits[i], context->allocator));
    return WC3LOCO_OK;
}

static wc3loco_status prepare_step(const motion_context *context)
{
    if (context->orders->units_with_orders == 0)
        return WC3LOCO_OK;
    TRY(prepare_regions(context));
    return wc3loco__planner_reserve(context);
}

static void walk(const motion_context *context, unit_record *self)
{
    self->turn_left = self->turn_speed * context->rules->tick;
    const move_outcome outcome = self->next_speed > 0 ? wc3loco__advance(context, self) : MOVE_UNDER_WAY;
    if (pilot_of(context, self)->watches_range && !wc3loco__watch_order(context, self))
        return;
    if (vec_equal(self->position, self->steering_point) && !wc3loco__pass_target(context, self)) {
        wc3loco__finish_route(context, self);
        return;
    }
    if (outcome != MOVE_STOPPED)
        wc3loco__update_waypoint(context, self);
    wc3loco__choose_velocity(context, self);
    wc3loco__note_last_steps(context, self);
    slot_list_add_if(&context->steering->blocked, self->slot, outcome == MOVE_STOPPED && is_mover(self));
}

static void walk_all(const motion_context *context)
{
    steering *all = context->steering;
    const bool may_cruise = context->rules->planner == WC3LOCO_PLANNER_SHORTEST;
    all->lagging.count = all->due.count = 0;
    FOR_EACH_SLOT (slot, &context->units->busy) {
        const pilot *state = &all->pilots[slot];
        const float reach = context->routes->plans[slot].detour.kind == DETOUR_NONE ? CORNER_REACH : 1;
        context->counters->units_stepped++;
        slot_list_add_if(&all->due, slot, has_come(context, state->review_at));
        slot_list_add_if(&all->lagging, slot,
                         !may_cruise || state->watches_range || slot == context->routes->planner.long_slot ||
                             !cruise(context, unit_in(context, slot), reach));
    }
    for (uint32_t i = 0; i < all->lagging.count; i++)
        walk(context, unit_in(context, all->lagging.slots[i]));
}

static void step(const motion_context *context)
{
    wc3loco__heed_grid_changes(context);
    wc3loco__heed_gate_changes(context);
    if (context->orders->units_with_orders > 0)
        wc3loco__plan_routes(context);
    walk_all(context);
    wc3loco__resolve_blocks(context);
    wc3loco__run_checks(context);
    wc3loco__traffic_step(context);
    context->counters->units_waiting = context->routes->planner.units_waiting;
}

static vec2 goal(const motion_context *context, const unit_record *self)
{
    const route_plan *own = plan_of(context, self);
    return is_final(own->route.ending) ? own->route.end : own->goal;
}

static wc3loco_activity_kind activity(const motion_context *context, const unit_record *self, uint32_t *blocker)
{
    *blocker = NO_SLOT;
    if (plan_of(context, self)->route.ending == ROUTE_PROVISIONAL)
        return WC3LOCO_ACTIVITY_AWAITING_ROUTE;
    if (occupant_of(context, self)->stance == STANCE_STALLED)
        return WC3LOCO_ACTIVITY_HELD_UP;
    return self->next_speed == 0 && !self->aligned ? WC3LOCO_ACTIVITY_TURNING : WC3LOCO_ACTIVITY_WALKING;
}

static size_t route_ahead(const motion_context *context, const unit_record *self, vec2 points[WC3LOCO_MAX_ROUTE_POINTS])
{
    const route_plan *own = plan_of(context, self);
    size_t count = 0;
    for (int32_t i = own->detour.next; own->detour.kind != DETOUR_NONE && i < own->detour.count; i++)
        points[count++] = cell_centre(context->map, unpack_cell(own->detour.points[i]));
    for (int32_t i = own->route.next; i < own->route.count; i++)
        points[count++] = route_point(context->map, &own->route, i);
    return count;
}

static void code(codec *io, const motion_context *context)
{
    wc3loco__code_routes(io, context);
    wc3loco__code_places(io, context);
    wc3loco__code_steering(io, context);
    for (uint32_t slot = 0; is_reading(io) && seek_in_use(&context->units->ids, &slot); slot++)
        context->steering->pilots[slot].watches_range = needs_watching(context->rules, &unit_in(context, slot)->task);
}

const mover wc3loco__smooth_mover = {
    .reserve = reserve,
    .prepare = prepare,
    .give = wc3loco__give_to_members,
    .begin = wc3loco__begin_journey,
    .end = end,
    .rest = rest,
    .heed = heed,
    .prepare_step = prepare_step,
    .step = step,
    .goal = goal,
    .activity = activity,
    .route = route_ahead,
    .code = code,
};
