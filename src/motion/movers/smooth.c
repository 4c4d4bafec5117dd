#include "motion/movers/smooth.h"

#include "base/result.h"
#include "motion/movers/checks.h"
#include "motion/movers/gathering.h"
#include "motion/movers/journeys.h"
#include "motion/movers/planning.h"
#include "motion/movers/walking.h"
#include "motion/places/march.h"
#include "motion/places/parties.h"
#include "motion/places/places_state.h"
#include "motion/places/survey.h"
#include "motion/routes/changes.h"
#include "motion/routes/gate_changes.h"
#include "motion/routes/prices.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/routes/routes_state.h"
#include "motion/routes/searches.h"
#include "motion/steering/glimpses.h"
#include "motion/steering/lanes.h"
#include "motion/steering/steering_state.h"
#include "motion/units/targets.h"

static wc3loco_status reserve(const motion_context *context, size_t slots)
{
    steering *all = context->steering;
    TRY(RESERVE(context->allocator, context->routes->plans, context->routes->capacity, slots));
    TRY(wc3loco__places_reserve(context, slots));
    TRY(RESERVE(context->allocator, all->pilots, all->capacity, slots));
    TRY(wc3loco__glimpses_reserve(&all->glimpses, context->allocator, slots));
    TRY(slot_list_reserve(&all->alert, context->allocator, slots));
    TRY(slot_list_reserve(&all->chasers, context->allocator, slots));
    return slot_list_reserve(&all->due, context->allocator, slots);
}

/* It labels the plane now, so that the first step on it is no slower than the rest. */
static wc3loco_status prepare(const motion_context *context, fit_plane *fit)
{
    TRY(wc3loco__headings_reserve(&context->steering->headings, context->allocator, context->map));
    TRY(wc3loco__local_reserve(&context->routes->scratch, context->allocator,
                               wc3loco__widest_survey(context->rules, context->units->ids.used)));
    fit->routes_units = true;
    TRY(wc3loco__prices_reserve(context));
    return wc3loco__prepare_regions(fit, context->allocator);
}

/* Places are claimed in the next step, where the work is budgeted. */
static wc3loco_status give(const motion_context *context, slot_list *members, const task *common)
{
    for (uint32_t i = 0; i < members->count; i++)
        wc3loco__give_task(context, listed_unit(context, members, i), common);
    return WC3LOCO_OK;
}

static void end(const motion_context *context, unit_record *self, const task *ended, wc3loco_event_kind how)
{
    if (ended != &self->task)
        return;
    wc3loco__leave_party(context, self);
    resting *last = &member_of(context, self)->rest;
    /* An order that is replaced before its first step leaves the unit at rest as it was. */
    if (how == WC3LOCO_EVENT_CANCELLED && last->holds && !is_waiting(self))
        return;
    *last = (resting){0};
    if (how <= WC3LOCO_EVENT_BLOCKED && ended->target != TARGET_NONE && !wc3loco__has_lost_target(context, ended) &&
        agenda_of(context, self)->queue_count == 0)
        *last = (resting){true, how, wc3loco__target_bounds(context, ended).min};
}

static void rest(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    (void)how;
    wc3loco__withdraw_request(context, self);
}

static void heed(const motion_context *context, unit_record *self, unit_change change)
{
    const request_kind wanted = plan_of(context, self)->ticket.wanted;
    party_member *state = member_of(context, self);
    switch (change) {
    case UNIT_ADDED:
        *plan_of(context, self) = (route_plan){.ticket = {.queue = QUEUE_NONE}};
        *state = (party_member){.party = NO_SLOT};
        *pilot_of(context, self) = (pilot){0};
        return;
    case UNIT_SHIFTED:
        state->on_place = false;
        return;
    case UNIT_MOVED:
        state->rest = (resting){0};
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
        wc3loco__call_review(context, self);
        return;
    }
    if (!has_order(self))
        return;
    plan_of(context, self)->shut_out = pilot_of(context, self)->is_rooted = false;
    pilot_of(context, self)->is_alert = true;
    wc3loco__rejoin(context, self);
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
    TRY(wc3loco__prices_reserve(context));
    return wc3loco__planner_reserve(context);
}

static void note_ground_changes(const motion_context *context)
{
    bool has_opened = context->gates->revision != context->routes->planner.gates_seen;
    for (int32_t i = 0; i < context->grid->change_count; i++)
        has_opened = has_opened || context->grid->changes[i].opened != 0;
    if (has_opened)
        context->places->ground_opened_at = context->now;
    if (has_opened || context->grid->change_count > 0)
        context->places->ground_changed_at = context->now;
}

static void step(const motion_context *context)
{
    note_ground_changes(context);
    wc3loco__heed_grid_changes(context);
    wc3loco__heed_gate_changes(context);
    wc3loco__measure_traffic(context);
    if (context->orders->units_with_orders > 0) {
        const int32_t for_routes = context->rules->work_budget / 2;
        int32_t work = context->rules->work_budget - for_routes;
        wc3loco__gather_parties(context, &work);
        work += for_routes;
        wc3loco__plan_routes(context, &work);
        wc3loco__reprice_routes(context, &work);
        context->counters->work = context->rules->work_budget - work;
    }
    wc3loco__walk_all(context);
    wc3loco__run_checks(context);
    wc3loco__age_headings(context);
    context->counters->units_waiting = context->routes->planner.units_waiting;
}

static vec2 goal(const motion_context *context, const unit_record *self)
{
    const route_plan *own = plan_of(context, self);
    if (member_of(context, self)->has_place)
        return member_of(context, self)->place;
    return is_final(own->route.ending) ? own->route.end : own->goal;
}

static wc3loco_activity_kind activity(const motion_context *context, const unit_record *self, uint32_t *blocker)
{
    const pilot *state = pilot_of(context, self);
    if (state->is_halted && (state->waits_on != NO_SLOT || member_of(context, self)->on_place ||
                             is_yielding(context, self) || is_queueing(context, self))) {
        *blocker = state->waits_on == NO_SLOT && is_yielding(context, self) ? state->yielding.to : state->waits_on;
        return WC3LOCO_ACTIVITY_HELD_UP;
    }
    if (plan_of(context, self)->route.ending == ROUTE_PROVISIONAL)
        return WC3LOCO_ACTIVITY_AWAITING_ROUTE;
    return self->next_speed == 0 && !self->aligned ? WC3LOCO_ACTIVITY_TURNING : WC3LOCO_ACTIVITY_WALKING;
}

static size_t route_ahead(const motion_context *context, const unit_record *self, vec2 points[WC3LOCO_MAX_ROUTE_POINTS])
{
    const route_plan *own = plan_of(context, self);
    size_t count = 0;
    for (int32_t i = own->detour.next; own->detour.kind != DETOUR_NONE && i < own->detour.count; i++)
        points[count++] = own->detour.points[i];
    for (int32_t i = own->route.next; i < own->route.count; i++)
        points[count++] = route_point(context->map, &own->route, i);
    return count;
}

static void code(codec *io, const motion_context *context)
{
    wc3loco__code_routes(io, context);
    wc3loco__code_places(io, context);
    wc3loco__code_steering(io, context);
}

const mover wc3loco__smooth_mover = {
    .reserve = reserve,
    .prepare = prepare,
    .give = give,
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
