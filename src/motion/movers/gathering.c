#include "motion/movers/gathering.h"

#include "motion/movers/journeys.h"
#include "motion/orders/phase.h"
#include "motion/places/aim.h"
#include "motion/places/parties.h"
#include "motion/places/review.h"
#include "motion/places/tuning.h"
#include "motion/routes/requests.h"
#include "motion/routes/route.h"
#include "motion/units/targets.h"

/* Units that have settled round a point, and are sent there again, would trade places for ever. */
static bool stays_put(const motion_context *context, const unit_record *self)
{
    const resting *last = &member_of(context, self)->rest;
    const party *own = party_of(context, self);
    const space bodies = space_among(context, self, STANCE_MOVING);
    if (!is_to_point(&self->task) || !last->holds || !vec_equal(last->point, self->task.place) ||
        last->how != (own->falls_short ? WC3LOCO_EVENT_FELL_SHORT : WC3LOCO_EVENT_ARRIVED))
        return false;
    return self->task.group_size > 1 ||
           wc3loco__space_is_taken_in(&bodies, rect_grown(rect_of_cell(own->anchor), own->falls_short));
}

static void join(const motion_context *context, unit_record *self, closest_memo *memo)
{
    wc3loco__join_party(context, self, memo);
    const bool stays = stays_put(context, self);
    member_of(context, self)->rest = (resting){0};
    if (is_chase(&self->task))
        wc3loco__watch_target(context, self);
    if (is_mover(self) && (stays || wc3loco__is_in_range(context, self, self->position)))
        wc3loco__conclude_journey(context, self,
                                  stays && party_of(context, self)->falls_short ? WC3LOCO_EVENT_FELL_SHORT
                                                                                : WC3LOCO_EVENT_ARRIVED);
}

static void join_all(const motion_context *context, closest_memo *memo)
{
    FOR_EACH_SLOT (slot, &context->places->unjoined) {
        unit_record *self = unit_in(context, slot);
        if (self->phase != PHASE_PAUSED && fit_has(self->fit, cell_under(context, self)) &&
            !wc3loco__has_lost_target(context, &self->task))
            join(context, self, memo);
    }
}

/* A patrol is one party, which turns round as one. Its other end is the middle of where its members set out. */
static void turn_patrol(const motion_context *context, party *own)
{
    const slot_list *claimants = &context->places->present;
    uint32_t holding = 0;
    for (uint32_t i = 0; i < claimants->count; i++)
        holding += member_of(context, listed_unit(context, claimants, i))->on_place;
    own->held_at = own->is_holding ? own->held_at : context->now;
    own->is_holding = own->is_holding || holding > 0;
    if (!own->is_holding || (holding < claimants->count && seconds_since(context, own->held_at) < PATROL_WAIT))
        return;
    own->is_holding = false;
    const uint32_t group = listed_unit(context, claimants, 0)->task.group;
    const vec2 first = agenda_of(context, listed_unit(context, claimants, 0))->patrol_return;
    vec2 sum = {0, 0};
    float count = 0;
    for (uint32_t i = 0; i < claimants->count; i++) {
        const unit_record *self = listed_unit(context, claimants, i);
        sum = self->task.group == group ? vec_add(sum, vec_sub(agenda_of(context, self)->patrol_return, first)) : sum;
        count += (float)(self->task.group == group);
    }
    for (uint32_t i = 0; i < claimants->count; i++) {
        unit_record *self = listed_unit(context, claimants, i);
        if (group != 0 && self->task.group == group)
            agenda_of(context, self)->patrol_return = vec_add(first, vec_scale(sum, 1 / count));
        if (member_of(context, self)->is_near)
            wc3loco__conclude_journey(context, self, WC3LOCO_EVENT_ARRIVED);
    }
}

/* It wakes when it is out of range and has somewhere to go: a place to claim, or a way that has opened. */
static void rouse_if_due(const motion_context *context, unit_record *self)
{
    party *own = party_of(context, self);
    if (!is_waiting(self) || !can_walk(self) || target_moves(context, own) ||
        wc3loco__is_in_range(context, self, self->position))
        return;
    const resting *last = &member_of(context, self)->rest;
    const vec2 anchor = cell_centre(context->map, own->anchor);
    if (own->falls_short ? !last->holds || !vec_equal(last->point, anchor)
                         : seconds_since(context, self->moved_at) >= PATIENCE) {
        plan_of(context, self)->shut_out = false;
        own->sealed = false;
        wc3loco__replan(context, self);
        wc3loco__call_review(context, self);
    }
}

static void act_on_review(const motion_context *context, unit_record *self, bool ends_at_place)
{
    party_member *state = member_of(context, self);
    party *own = party_of(context, self);
    rouse_if_due(context, self);
    if (!is_mover(self))
        return;
    wc3loco__head_for(context, self, wc3loco__member_goal(context, self));
    const bool has_settled = own->notes.fellows > 0 && wc3loco__has_settled(context, self);
    if (!ends_at_place || !(has_settled || (state->on_place && !is_yielding(context, self))))
        return;
    const wc3loco_event_kind how = wc3loco__event_at_place(context, self);
    /* Whoever covers a lone unit's goal may be about to leave. */
    const bool is_displaced = is_to_point(&self->task) && self->task.group == 0 && own->count == 1 &&
                              own->notes.fellows == 0 && !cell_equal(cell_under(context, self), own->anchor);
    const float patience = how == WC3LOCO_EVENT_BLOCKED || wc3loco__bars_a_fellow(context, self) ? PATIENCE
                           : is_displaced                                                        ? PATIENCE / 2
                                                                                                 : 0;
    if (has_settled || seconds_since(context, self->moved_at) >= patience)
        wc3loco__conclude_journey(context, self, how);
}

/* Those that the ground or the alliances have parted from the party leave it. False if it is gone. */
static bool shed_strays(const motion_context *context, uint32_t slot, closest_memo *memo)
{
    places *all = context->places;
    party *own = &all->parties[slot];
    const bool has_changed = ground_has_changed(context, own);
    uint32_t kept = 0;
    wc3loco__list_party(context, own);
    for (uint32_t i = 0; i < all->listed.count; i++) {
        unit_record *self = listed_unit(context, &all->listed, i);
        const bool is_doubtful =
            has_changed || !owners_are_allied(&context->units->alliances, own->owner, self->def.owner);
        if (wc3loco__has_lost_target(context, &self->task) ||
            (is_doubtful && !wc3loco__still_belongs(context, self, memo)))
            wc3loco__rejoin(context, self);
        else
            all->listed.slots[kept++] = self->slot;
    }
    all->listed.count = kept;
    return kept > 0;
}

/* False if the work did not last. */
static bool review(const motion_context *context, uint32_t slot, closest_memo *memo, int32_t *work)
{
    places *all = context->places;
    party *own = &all->parties[slot];
    if (!shed_strays(context, slot, memo))
        return true;
    const task *given = &listed_unit(context, &all->listed, 0)->task;
    const bool is_patrol = wc3loco__kind_of(&given->order)->sequel == SEQUEL_TURNS_ROUND;
    /* A lone unit on its way to a point is left alone until it meets trouble. */
    const bool is_plain = own->count == 1 && is_to_point(given) && !all->members[own->first].has_place;
    slot_set_put(&all->watched, slot, !is_plain || own->falls_short || own->contested);
    const bool is_done = wc3loco__review_party(context, own, work);
    for (uint32_t i = 0; i < all->listed.count; i++)
        act_on_review(context, listed_unit(context, &all->listed, i), is_done && !is_patrol);
    if (is_patrol && is_done && all->present.count > 0)
        turn_patrol(context, own);
    return is_done;
}

void wc3loco__gather_parties(const motion_context *context, int32_t *work)
{
    places *all = context->places;
    closest_memo memo = {0};
    join_all(context, &memo);
    /* The round begins with the party that the last one left out, so that none starves. */
    const uint32_t start = all->first_turn;
    uint32_t left_out = NO_SLOT;
    for (int32_t lap = 0; lap < 2; lap++) {
        for (uint32_t slot = slot_set_next(&all->watched, lap == 0 ? start : 0); slot < (lap == 0 ? NO_SLOT : start);
             slot = slot_set_next(&all->watched, slot + 1)) {
            if (has_come(context, all->parties[slot].review_at) && !review(context, slot, &memo, work) &&
                left_out == NO_SLOT)
                left_out = slot;
        }
    }
    all->first_turn = left_out == NO_SLOT ? 0 : left_out;
}
