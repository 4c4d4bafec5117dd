#include "motion/places/review.h"

#include "motion/places/aim.h"
#include "motion/places/claims.h"
#include "motion/places/march.h"
#include "motion/places/parties.h"
#include "motion/places/tuning.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/units/targets.h"
#include "pathing/sweep.h"

enum { CELLS_SURVEYED_A_STEP = 6000 };

void wc3loco__watch_target(const motion_context *context, const unit_record *self)
{
    party *own = party_of(context, self);
    const unit_record *target = unit_in(context, self->task.order.unit.slot);
    if (own->is_aimed ? !vec_equal(target->position, own->target_at) : target->next_speed > 0) {
        if (!target_moves(context, own))
            wc3loco__call_review(context, self);
        own->target_moves_until = context->now + 1 + steps_in(TARGET_RESTS, context->rules->tick);
    }
    own->target_at = target->position;
}

static bool is_on_last_leg(const motion_context *context, const unit_record *self)
{
    const route *way = &plan_of(context, self)->route;
    return way->ending != ROUTE_PROVISIONAL && way->next + 1 == way->count;
}

bool wc3loco__is_by_places(const motion_context *context, const unit_record *self)
{
    const party *own = party_of(context, self);
    if (!own || target_moves(context, own))
        return false;
    if (!is_to_point(&self->task) && !own->falls_short)
        return wc3loco__depth_in_range(context, &self->task, self->def.body.collision_size, self->position) >
               -cells_long(NEAR_RANGE + own->notes.radius);
    /* One that was ordered alone keeps to its own route, and to its file, for as long as that bends. */
    const float radius = self->task.group != 0 || is_on_last_leg(context, self) ? own->notes.radius : 0;
    const float straight = vec_distance(self->position, cell_centre(context->map, own->anchor));
    return plan_of(context, self)->route.ending != ROUTE_PROVISIONAL &&
           max_f32(remaining_length(context, self), straight) <=
               cells_long(radius + NEAR_PLACES + (member_of(context, self)->has_place ? 0 : FILE_AIM));
}

void wc3loco__report_trouble(const motion_context *context, const unit_record *self, bool sealed)
{
    party *own = party_of(context, self);
    if (!own || target_moves(context, own))
        return;
    const cell middle = is_to_point(&self->task) ? own->anchor : cell_of(context->map, plan_of(context, self)->goal);
    const int32_t distance = ring_distance(cell_under(context, self), middle) + SURVEY_MARGIN;
    if (sealed && !own->sealed && distance <= wc3loco__widest_survey(context->rules, own->count)) {
        own->sealed = own->starts_over = true;
        own->notes.half = max_i32(own->notes.half, distance);
    } else if (!wc3loco__is_by_places(context, self) && remaining_length(context, self) > cells_long(NEAR_PLACES)) {
        return;
    }
    fall_out(context, unit_in(context, self->slot));
    member_of(context, self)->is_near = true;
    own->contested = own->troubled = true;
    wc3loco__call_review(context, self);
}

static void drop_places(const motion_context *context, const slot_list *list)
{
    for (uint32_t i = 0; i < list->count; i++) {
        party_member *state = member_of(context, listed_unit(context, list, i));
        state->has_place = state->on_place = false;
    }
}

/* Those of a group order claim their places from the start, and the others as they come near. */
static bool is_due_to_claim(const motion_context *context, const unit_record *self)
{
    if (!is_to_point(&self->task) || self->task.group != 0)
        return is_to_point(&self->task);
    const float reach = NEAR_PLACES + CLAIMING_RADII * crowd_radius(party_of(context, self), self->fit->side);
    return is_on_last_leg(context, self) && remaining_length(context, self) <= cells_long(reach);
}

/* False if nobody is left on the roll. */
static bool call_roll(const motion_context *context, roll *members, bool only_claimants)
{
    places *all = context->places;
    all->present.count = 0;
    members->model = NULL;
    members->collision_size = INFINITY;
    for (uint32_t i = 0; i < all->listed.count; i++) {
        unit_record *self = listed_unit(context, &all->listed, i);
        party_member *state = member_of(context, self);
        if (only_claimants)
            state->is_near = state->is_near || (!state->march.active && wc3loco__is_by_places(context, self));
        const bool claims = is_mover(self) && (state->has_place || state->is_near || is_due_to_claim(context, self));
        state->has_place = state->has_place && is_mover(self);
        if (only_claimants ? !claims : !fit_has(self->fit, cell_under(context, self)))
            continue;
        slot_list_add_if(&all->present, self->slot, true);
        members->model = members->model && members->model->fit->side >= self->fit->side ? members->model : self;
        members->collision_size = min_f32(members->collision_size, self->def.body.collision_size);
    }
    return members->model != NULL;
}

static bool any_has_place(const motion_context *context, const slot_list *list, bool has)
{
    for (uint32_t i = 0; i < list->count; i++)
        if (member_of(context, listed_unit(context, list, i))->has_place == has)
            return true;
    return false;
}

/* A lone unit just walks up to its target, unless something is in the way there. */
static bool needs_places(const motion_context *context, const roll *members)
{
    const unit_record *self = members->model;
    if (members->present->count > 1 || members->own->contested || member_of(context, self)->has_place)
        return true;
    if (is_to_point(&self->task) || members->own->falls_short)
        return false;
    const space ground = static_space(self->fit);
    return wc3loco__reach_of(context, &self->task, self->def.body.collision_size) >= cells_long(LONG_REACH) &&
           !wc3loco__line_is_clear(&ground, self->position, cell_centre(context->map, members->own->anchor));
}

/* Places in a lane lie further out than in the open, and a wider look may find better ones. */
static void widen_if_cramped(const motion_context *context, const roll *members, cell_rect cells)
{
    party *own = members->own;
    const int32_t half = max_i32(ring_distance(own->anchor, cells.min), ring_distance(own->anchor, cells.max));
    const int32_t widest = wc3loco__widest_survey(context->rules, own->count);
    if ((own->notes.full || own->notes.radius + FILE_AIM > (float)half) && max_i32(half, own->notes.half) < widest) {
        own->notes.half = min_i32(2 * max_i32(half, own->notes.half), widest);
        own->starts_over = own->troubled = true;
        own->review_at = context->now + 1;
    }
}

static bool renew_places(const motion_context *context, const roll *members, int32_t *work)
{
    party *own = members->own;
    const cell_rect cells = wc3loco__survey_cells(context, members);
    survey_notes notes = own->notes;
    wc3loco__count_walls(context, members, &notes);
    const bool is_first = !any_has_place(context, members->present, true);
    const bool walls_moved =
        !own->starts_over && (notes.strangers != own->notes.strangers || notes.fellows < own->notes.fellows);
    const bool has_newcomer = !own->notes.full && any_has_place(context, members->present, false);
    /* The fellow for whom it made room has gone. */
    const bool is_left_alone = own->count == 1 && is_to_point(&members->model->task) &&
                               members->model->task.group == 0 && notes.walls == 0 && own->notes.radius > 0;
    const bool afresh =
        is_first || walls_moved || is_left_alone || ((own->starts_over || has_newcomer) && notes.fellows == 0);
    if (!afresh && !own->troubled && !has_newcomer && notes.walls == own->notes.walls)
        return true;
    const moment pause = (moment)(rect_area(cells) / CELLS_SURVEYED_A_STEP);
    if (!is_first && steps_since(context, own->notes.made_at) <= pause) {
        own->review_at = own->notes.made_at + pause + 1;
        return true;
    }
    if (*work < SURVEY_WORK * rect_area(cells))
        return false;
    *work -= SURVEY_WORK * rect_area(cells);
    own->notes = notes;
    own->notes.made_at = context->now;
    own->sealed = own->sealed && !walls_moved;
    own->troubled = own->starts_over = false;
    const survey seen = wc3loco__survey(context, members);
    wc3loco__claim_places(context, members, &seen, afresh);
    widen_if_cramped(context, members, cells);
    return true;
}

/* Where any point of its cell will do, a member that stands in that cell is on its place. */
static void note_arrival(const motion_context *context, const party *own, const unit_record *self)
{
    party_member *state = member_of(context, self);
    if (!state->has_place) {
        state->on_place = false;
        return;
    }
    const bool takes_any_point = is_to_point(&self->task) ? own->notes.cut_off
                                                          : wc3loco__is_in_range(context, self, self->position) ||
                                                                !wc3loco__is_in_range(context, self, state->place);
    if (takes_any_point && cell_equal(cell_of(context->map, state->place), cell_under(context, self)))
        state->place = self->position;
    state->on_place = vec_equal(state->place, self->position) ||
                      (state->on_place && vec_equal(state->place, plan_of(context, self)->goal));
}

static void aim_again(const motion_context *context, const roll *members)
{
    party *own = members->own;
    const bool fell_short = own->falls_short;
    const cell anchor = own->anchor;
    wc3loco__aim_party(context, members);
    own->aimed_at = context->now;
    own->troubled = true;
    if (!is_to_point(&members->model->task) && any_has_place(context, members->present, true) && !own->falls_short &&
        !fell_short && fit_has(members->model->fit, anchor))
        own->anchor = anchor;
    else if (own->falls_short != fell_short || !cell_equal(anchor, own->anchor))
        drop_places(context, members->present);
}

bool wc3loco__review_party(const motion_context *context, party *own, int32_t *work)
{
    const places *all = context->places;
    roll members = {.own = own, .present = &all->present};
    own->review_at = context->now + context->steps.review;
    if (!call_roll(context, &members, false))
        return true;
    const task *given = &members.model->task;
    if (!is_to_point(given))
        own->home = cell_under(context, members.model);
    if (target_moves(context, own)) {
        drop_places(context, &all->listed);
        own->notes = (survey_notes){0};
        own->contested = own->sealed = own->falls_short = false;
        own->is_aimed = true;
        return true;
    }
    const bool roams = !is_to_point(given) && !own->falls_short && !any_has_place(context, members.present, true);
    if (!own->is_aimed || roams || ground_has_changed(context, own))
        aim_again(context, &members);
    if (!call_roll(context, &members, true) || !needs_places(context, &members))
        return true;
    if (!renew_places(context, &members, work)) {
        own->review_at = context->now;
        return false;
    }
    wc3loco__march(context, &members);
    wc3loco__trade_places(context, &members);
    for (uint32_t i = 0; i < members.present->count; i++)
        note_arrival(context, own, listed_unit(context, members.present, i));
    return true;
}

wc3loco_event_kind wc3loco__event_at_place(const motion_context *context, const unit_record *self)
{
    const party *own = party_of(context, self);
    if (wc3loco__is_in_range(context, self, self->position))
        return WC3LOCO_EVENT_ARRIVED;
    if (own && own->notes.cut_off)
        return WC3LOCO_EVENT_BLOCKED;
    const bool party_knows = own && !target_moves(context, own) && !is_to_point(&self->task);
    if ((own && own->falls_short) || (!party_knows && plan_of(context, self)->route.ending == ROUTE_FALLS_SHORT))
        return WC3LOCO_EVENT_FELL_SHORT;
    return is_to_point(&self->task) ? WC3LOCO_EVENT_ARRIVED : WC3LOCO_EVENT_BLOCKED;
}

bool wc3loco__bars_a_fellow(const motion_context *context, const unit_record *self)
{
    const slot_list *present = &context->places->present;
    const party_member *own = member_of(context, self);
    const vec2 target = wc3loco__goal_of(context, self, &self->task);
    for (uint32_t i = 0; !is_to_point(&self->task) && i < present->count; i++) {
        const party_member *other = member_of(context, listed_unit(context, present, i));
        if (other->has_place && !other->on_place && other->party == own->party &&
            cells_between(other->place, own->place) <= 1.5f * (float)self->fit->side &&
            cells_between(other->place, target) + 0.5f < cells_between(own->place, target))
            return true;
    }
    return false;
}

/* One that has come to rest with this event or a better one. */
static bool fellow_beside(const motion_context *context, const unit_record *self, wc3loco_event_kind worst)
{
    occupant_scan scan =
        scan_bodies(context, self, rect_grown(rect_of_cell(cell_under(context, self)), self->fit->side + 1));
    for (const unit_record *other; (other = next_body(context, self, &scan));)
        if (!is_mover(other) && wc3loco__is_resting_fellow(context, self, other) &&
            member_of(context, other)->rest.how <= worst)
            return true;
    return false;
}

bool wc3loco__has_settled(const motion_context *context, const unit_record *self)
{
    party_member *state = member_of(context, self);
    const party *own = party_of(context, self);
    const int32_t side = self->fit->side;
    if (cells_between(self->position, state->mark) > (float)(side + 1)) {
        state->mark = self->position;
        state->marked_at = context->now;
    }
    if (seconds_since(context, state->marked_at) < SETTLING || !(own->notes.full || state->is_near))
        return false;
    return fellow_beside(context, self, WC3LOCO_EVENT_BLOCKED);
}

wc3loco_event_kind wc3loco__event_when_shut_out(const motion_context *context, const unit_record *self)
{
    const bool has_joined_them = party_of(context, self) && fellow_beside(context, self, WC3LOCO_EVENT_FELL_SHORT);
    return has_joined_them ? wc3loco__event_at_place(context, self) : WC3LOCO_EVENT_BLOCKED;
}
