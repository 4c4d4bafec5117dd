#include "motion/movers/game.h"

#include "base/result.h"
#include "motion/game/body.h"
#include "motion/game/convoys.h"
#include "motion/game/decision.h"
#include "motion/game/game_state.h"
#include "motion/game/reports.h"
#include "motion/game/searches.h"
#include "motion/game/tick.h"
#include "motion/orders/orders.h"
#include "motion/units/targets.h"

/* As many units as a player can select. */
typedef struct selection {
    uint32_t slots[MAX_FORMATION];
    int32_t count;
} selection;

static wc3loco_status prepare(const motion_context *context, fit_plane *fit)
{
    (void)context;
    (void)fit;
    return WC3LOCO_OK;
}

static bool has_to_wait(const unit_record *self, const task *given)
{
    return given->order.queued && has_order(self);
}

/* Where the unit will be when the task begins, as far as that can be told. */
static vec2 start_of(const motion_context *context, const unit_record *self, const task *given)
{
    if (!has_to_wait(self, given))
        return self->position;
    const agenda *own = agenda_of(context, self);
    return wc3loco__goal_of(context, self, own->queue_count > 0 ? &own->queue[own->queue_count - 1] : &self->task);
}

/* Ours: those that will not set out together each get a place of the formation, and walk there alone. */
static void spread_out(const motion_context *context, const selection *chosen, const task *common, vec2 *places)
{
    const vec2 start = wc3loco__in_cells(context->map, start_of(context, unit_in(context, chosen->slots[0]), common));
    const vec2 point = wc3loco__in_cells(context->map, common->place);
    wc3loco__coarse_mark_gates(context->grid->coarse, context->gates);
    wc3loco__lay_out(context, chosen->slots, chosen->count,
                     wc3loco__game_bearing(&context->game->scratch->tables, game_between(start, point)), places);
    for (int32_t i = 0; i < chosen->count; i++) {
        vec2 place = game_sum(point, places[i]);
        (void)wc3loco__correct_place(context, unit_in(context, chosen->slots[i]), point, &place);
        places[i] = wc3loco__in_world_units(context->map, place);
    }
}

static void give_to_selection(const motion_context *context, const selection *chosen, const task *common)
{
    const bool patrols = wc3loco__kind_of(&common->order)->sequel == SEQUEL_TURNS_ROUND;
    const bool spreads = chosen->count > 1 && is_to_point(common) && (patrols || common->order.queued);
    vec2 places[MAX_FORMATION];
    if (spreads)
        spread_out(context, chosen, common, places);
    selection together = {.count = 0};
    for (int32_t i = 0; i < chosen->count; i++) {
        unit_record *self = unit_in(context, chosen->slots[i]);
        const bool goes_alone = patrols || has_to_wait(self, common) || wc3loco__goes_by_range_test(common);
        task own = *common;
        own.speed_cap = 0; /* A convoy has its own. */
        own.place = spreads && goes_alone ? places[i] : common->place;
        wc3loco__give_task(context, self, &own);
        if (!goes_alone && is_mover(self))
            together.slots[together.count++] = self->slot;
    }
    wc3loco__band_together(context, together.slots, together.count);
}

/* Boats form a group of their own. Ours: more than a player can select are ordered a dozen at a time, as listed. */
static wc3loco_status give(const motion_context *context, slot_list *members, const task *common)
{
    TRY(wc3loco__game_prepare(context));
    selection on_land = {.count = 0};
    selection afloat = {.count = 0};
    for (const uint32_t *slot = members->slots; slot < members->slots + members->count; slot++) {
        selection *chosen = unit_in(context, *slot)->def.body.move_type == WC3LOCO_MOVE_FLOAT ? &afloat : &on_land;
        chosen->slots[chosen->count++] = *slot;
        if (chosen->count == MAX_FORMATION) {
            give_to_selection(context, chosen, common);
            chosen->count = 0;
        }
    }
    give_to_selection(context, &on_land, common);
    give_to_selection(context, &afloat, common);
    return WC3LOCO_OK;
}

static void start_afresh(const motion_context *context, unit_record *self)
{
    if (is_mover(self))
        wc3loco__set_out(context, self, wc3loco__kind_of(&self->task.order)->sequel == SEQUEL_WAITS);
    else
        wc3loco__leave_convoy(context, self);
}

static void begin(const motion_context *context, unit_record *self, unit_phase before)
{
    (void)before;
    start_afresh(context, self);
}

static void end(const motion_context *context, unit_record *self, const task *ended, wc3loco_event_kind how)
{
    (void)how;
    if (ended == &self->task)
        wc3loco__leave_convoy(context, self);
}

static void rest(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    (void)context;
    (void)self;
    (void)how;
}

static void heed(const motion_context *context, unit_record *self, unit_change change)
{
    traveller *own = traveller_of(context, self);
    if (change == UNIT_ADDED)
        *own = (traveller){.position = wc3loco__in_cells(context->map, self->position)};
    else if (change == UNIT_PAUSED)
        start_afresh(context, self);
    else
        wc3loco__follow_record(context, self, change == UNIT_MOVED);
    /* Ours: routes that were planned for another body are dropped. */
    if (change == UNIT_RESHAPED && own->travels) {
        clear_routes(own);
        drop_course(&convoy_of(context, self)->course);
    }
}

static wc3loco_status prepare_step(const motion_context *context)
{
    return context->orders->units_with_orders > 0 ? wc3loco__game_prepare(context) : WC3LOCO_OK;
}

static void conclude(const motion_context *context, unit_record *self, wc3loco_event_kind how)
{
    /* Its target may have moved later in the tick. */
    const bool has_slipped = how == WC3LOCO_EVENT_ARRIVED && wc3loco__goes_by_range_test(&self->task) &&
                             !wc3loco__is_in_range(context, self, self->position);
    const bool must_face = how == WC3LOCO_EVENT_ARRIVED && self->task.order.face_target;
    if (has_slipped || wc3loco__conclude_order(context, self, how))
        start_afresh(context, self);
    else if (must_face)
        wc3loco__turn_to_order(context, self); /* A member does not turn in the tick in which it arrives. */
}

static void step(const motion_context *context)
{
    /* Nothing tells a unit of a change to the ground. It finds out by walking into it. */
    context->grid->change_count = 0;
    FOR_EACH_SLOT (slot, &context->units->busy) {
        unit_record *self = unit_in(context, slot);
        if (self->phase == PHASE_TURNING) {
            context->counters->units_stepped++;
            wc3loco__turn_to_order(context, self);
        }
        while (is_mover(self) && wc3loco__has_lost_target(context, &self->task))
            wc3loco__end_order(context, self, WC3LOCO_EVENT_TARGET_LOST);
    }
    wc3loco__game_tick(context);
    for (size_t i = 0; i < context->game->end_count; i++)
        conclude(context, unit_in(context, context->game->ends[i].slot), context->game->ends[i].how);
}

const mover wc3loco__game_mover = {
    .restarts_repeats = true,
    .reserve = wc3loco__game_reserve,
    .prepare = prepare,
    .give = give,
    .begin = begin,
    .end = end,
    .rest = rest,
    .heed = heed,
    .prepare_step = prepare_step,
    .step = step,
    .goal = wc3loco__game_report_goal,
    .activity = wc3loco__game_report_activity,
    .route = wc3loco__game_report_route,
    .code = wc3loco__code_journeys,
};
