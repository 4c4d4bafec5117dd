#include "motion/places/places_state.h"

#include "motion/places/parties.h"
#include "motion/places/survey.h"

static void code_rest(codec *io, resting *state)
{
    code_bool(io, &state->holds);
    if (!state->holds)
        return;
    CODE_KIND(io, wc3loco_event_kind, state->how, WC3LOCO_EVENT_BLOCKED);
    code_point(io, &state->point);
}

static void code_membership(codec *io, party_member *state)
{
    code_bool(io, &state->has_place);
    code_bool(io, &state->on_place);
    code_bool(io, &state->is_near);
    code_bool(io, &state->takes_outer_file);
    code_point(io, &state->place);
    code_point(io, &state->mark);
    code_u32(io, &state->marked_at);
    code_bool(io, &state->march.active);
    if (!state->march.active)
        return;
    code_bool(io, &state->march.is_sorting);
    code_point(io, &state->march.at);
    code_point(io, &state->march.station);
    code_f32(io, &state->march.pace, 0, 1);
    code_u32(io, &state->march.off_file_until);
    code_u32(io, &state->march.keeps_right_until);
}

static void code_member(codec *io, const motion_context *context, const unit_record *self)
{
    places *all = context->places;
    party_member *state = member_of(context, self);
    code_rest(io, &state->rest);
    if (!has_order(self))
        return;
    uint32_t slot = state->party;
    bool unjoined = slot_set_has(&all->unjoined, self->slot);
    code_u32(io, &slot);
    code_bool(io, &unjoined);
    if (!codec_require(
            io,
            (slot == NO_SLOT && !unjoined) ||
                (self->task.target != TARGET_NONE && (slot == NO_SLOT || (pool_in_use(&all->ids, slot) && !unjoined))),
            "a unit names no party"))
        return;
    if (is_reading(io))
        slot_set_put(&all->unjoined, self->slot, unjoined);
    if (slot == NO_SLOT)
        return;
    code_membership(io, state);
    const party *own = &all->parties[slot];
    if (is_reading(io) &&
        codec_require(io, own->count == 0 || wc3loco__share_target(&self->task, &unit_in(context, own->first)->task),
                      "a party has two targets"))
        wc3loco__link_member(context, self, slot);
}

static void code_notes(codec *io, const motion_context *context, survey_notes *notes)
{
    code_i32(io, &notes->half, 0, wc3loco__widest_survey(context->rules, context->units->ids.used));
    code_size(io, &notes->radius);
    code_u64(io, &notes->walls);
    code_u64(io, &notes->strangers);
    code_i32(io, &notes->fellows, 0, WC3LOCO_MAX_UNITS);
    code_bool(io, &notes->cut_off);
    code_bool(io, &notes->full);
    code_u32(io, &notes->made_at);
}

static void code_party(codec *io, const motion_context *context, party *own)
{
    code_i32(io, &own->owner, 0, WC3LOCO_MAX_OWNERS - 1);
    code_u32(io, &own->group);
    code_u32(io, &own->review_at);
    code_cell(io, &own->home, context->map);
    code_cell(io, &own->anchor, context->map);
    code_direction(io, &own->heading);
    code_u32(io, &own->aimed_at);
    code_point(io, &own->target_at);
    code_u32(io, &own->target_moves_until);
    code_u32(io, &own->held_at);
    bool *const flags[] = {&own->is_aimed, &own->falls_short, &own->bends,      &own->contested, &own->troubled,
                           &own->sealed,   &own->starts_over, &own->is_holding, &own->may_march};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        code_bool(io, flags[i]);
    code_notes(io, context, &own->notes);
    code_i32(io, &own->line.count, 0, LINE_POINTS);
    if (own->line.count == 0 || !codec_require(io, own->line.count > 1, "a line has one end"))
        return;
    code_i32(io, &own->files, 1, LINE_POINTS);
    for (int32_t i = 0; i < own->line.count; i++) {
        cell at = unpack_cell(own->line.points[i]);
        code_cell(io, &at, context->map);
        if (is_reading(io))
            own->line.points[i] = pack_cell(at);
    }
}

void wc3loco__code_places(codec *io, const motion_context *context)
{
    places *all = context->places;
    wc3loco__code_pool(io, &all->ids, context->allocator, context->units->ids.used);
    code_u32(io, &all->first_turn);
    code_u32(io, &all->ground_changed_at);
    code_u32(io, &all->ground_opened_at);
    for (uint32_t slot = 0; codec_ok(io) && seek_in_use(&all->ids, &slot); slot++) {
        bool watched = slot_set_has(&all->watched, slot);
        code_bool(io, &watched);
        code_party(io, context, &all->parties[slot]);
        if (is_reading(io))
            slot_set_put(&all->watched, slot, watched);
    }
    for (uint32_t slot = 0; codec_ok(io) && seek_in_use(&context->units->ids, &slot); slot++)
        code_member(io, context, unit_in(context, slot));
    for (uint32_t slot = 0; codec_ok(io) && seek_in_use(&all->ids, &slot); slot++)
        codec_require(io, all->parties[slot].count > 0, "a party has no members");
}
