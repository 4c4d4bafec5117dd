#include "motion/places/claims.h"

#include "base/sort.h"
#include "motion/places/aim.h"
#include "motion/places/formation.h"
#include "motion/places/matching.h"
#include "motion/places/parties.h"
#include "motion/places/tuning.h"
#include "motion/routes/route.h"
#include "motion/routes/walls.h"
#include "motion/units/targets.h"
#include "routing/heap.h"

enum { MOST_SAMPLED = 64, SCORE_SCALE = 1024, OUT_OF_RANGE = 1000 };

/* The places so far are the seats of places.pairings, from the first. */
typedef struct choice {
    const roll *members;
    const survey *seen;
    int32_t gap; /* Free cells between places. */
    uint32_t count;
} choice;

static bool is_free(const survey *seen, cell at)
{
    return is_reached(local_value(&seen->from_members, at)) && is_reached(local_value(&seen->to_goal, at));
}

static void keep_clear(const choice *chosen, cell at, int32_t side)
{
    wc3loco__local_close(
        &chosen->seen->from_members,
        rect_grown(centres_touching(body_cells(at, side), chosen->members->model->fit->side), chosen->gap));
}

/* Resting fellows have come between the members and the place. */
static bool is_walled_in(const motion_context *context, const roll *members, const survey *seen, vec2 place)
{
    if (members->own->notes.fellows == 0 || !seen->any_inside)
        return false;
    const float walk = wc3loco__walk_from_members(context, seen, cell_of(context->map, place)) -
                       (float)(WALLED_SIDES * members->model->fit->side);
    const uint32_t count = members->present->count;
    float straight = INFINITY;
    for (uint32_t i = 0; i < count && walk > 0; i += count / MOST_SAMPLED + 1)
        straight = min_f32(straight, cells_between(listed_unit(context, members->present, i)->position, place));
    return walk > straight;
}

/* Whether strangers keep the members from the best cell that is free. A covered goal has some grace. */
static bool is_cut_off(const roll *members, const survey *seen)
{
    const local_grid *local = &seen->to_goal;
    uint16_t best = UNREACHED;
    uint16_t reached = UNREACHED;
    for (int32_t y = local->cells.min.y; y <= local->cells.max.y; y++) {
        for (int32_t x = local->cells.min.x; x <= local->cells.max.x; x++) {
            const int32_t i = local_index(local, (cell){x, y});
            const uint16_t value = local->values[i];
            const uint16_t walk = seen->from_members.values[i];
            best = value != CLOSED_CELL && walk != CLOSED_CELL && value < best ? value : best;
            reached = value != CLOSED_CELL && is_reached(walk) && value < reached ? value : reached;
        }
    }
    return reached > best + (best > FLOOD_START ? 2 * members->model->fit->side * STRAIGHT_STEP : 0);
}

static void keep_clear_of_others(const motion_context *context, const choice *chosen)
{
    const places *all = context->places;
    const unit_record *model = chosen->members->model;
    occupant_scan scan = scan_bodies(context, model, chosen->seen->to_goal.cells);
    for (const unit_record *other; chosen->gap > 0 && (other = next_body(context, model, &scan));)
        if (is_wall_to(context, model, other) && wc3loco__is_resting_fellow(context, model, other))
            keep_clear(chosen, cell_under(context, other), other->fit->side);
    for (uint32_t slot = wc3loco__first_in_bucket(context, &model->task); slot != NO_SLOT;
         slot = all->parties[slot].next_in_bucket) {
        const party *other = &all->parties[slot];
        const unit_record *first = unit_in(context, other->first);
        if (other == chosen->members->own || !wc3loco__share_target(&first->task, &model->task) ||
            occupant_of(context, first)->layer != occupant_of(context, model)->layer ||
            !owners_are_allied(&context->units->alliances, other->owner, model->def.owner))
            continue;
        for (uint32_t each = other->first; each != NO_SLOT; each = all->members[each].next)
            if (all->members[each].has_place)
                keep_clear(chosen, cell_of(context->map, all->members[each].place), unit_in(context, each)->fit->side);
    }
}

static bool has_formation(const motion_context *context, const roll *members)
{
    const party *own = members->own;
    bool together =
        members->present->count > 1 && members->present->count <= MAX_FORMATION && is_to_point(&members->model->task);
    for (uint32_t i = 0; together && i < members->present->count; i++) {
        const task *given = &listed_unit(context, members->present, i)->task;
        together =
            given->group != 0 && given->group == members->model->task.group && given->group_size <= MAX_FORMATION;
    }
    return together && !own->falls_short && !own->notes.cut_off && own->notes.fellows == 0;
}

/* Each member gets its place in the game's formation, unless that is covered, or a wall hides it from the goal. */
static void take_formation(const motion_context *context, const choice *chosen)
{
    const slot_list *present = chosen->members->present;
    formation_member layout[MAX_FORMATION];
    for (uint32_t i = 0; i < present->count; i++) {
        const unit_record *self = listed_unit(context, present, i);
        layout[i] = (formation_member){.position = in_cells(self->position),
                                       .radius = min_f32(self->def.body.collision_size / WC3LOCO_CELL_SIZE, WORD_BITS),
                                       .rank = self->def.formation_rank};
    }
    wc3loco__arrange_formation(layout, (int32_t)present->count, chosen->members->own->heading);
    choice tight = *chosen;
    tight.gap = 0;
    for (uint32_t i = 0; i < present->count; i++) {
        party_member *state = member_of(context, listed_unit(context, present, i));
        state->place = vec_add(chosen->members->model->task.place, in_world_units(layout[i].offset));
        const cell at = cell_of(context->map, state->place);
        state->has_place = is_free(chosen->seen, at) && cells_flooded(local_value(&chosen->seen->to_goal, at)) <=
                                                            1.1f * vec_length(layout[i].offset) + 2;
        if (state->has_place)
            keep_clear(&tight, at, chosen->members->model->fit->side);
    }
}

static float score_of(const motion_context *context, const choice *chosen, cell at, bool tops_up)
{
    const task *given = &chosen->members->model->task;
    const float to_goal = cells_flooded(local_value(&chosen->seen->to_goal, at));
    const bool is_round_point = is_to_point(given) || chosen->members->own->falls_short;
    if (is_round_point && !tops_up && chosen->gap > 0)
        return to_goal;
    const float walk = wc3loco__walk_from_members(context, chosen->seen, at);
    if (is_round_point)
        return to_goal + (tops_up ? TOP_UP_WALK : 0.01f) * walk;
    if (to_goal > 0)
        return OUT_OF_RANGE + to_goal + SURPLUS_WALK * walk;
    const float depth =
        wc3loco__depth_in_range(context, given, chosen->members->collision_size, cell_centre(context->map, at));
    return min_f32(walk + DEPTH_COST * max_f32(depth, 0) / WC3LOCO_CELL_SIZE, OUT_OF_RANGE);
}

/* Takes free cells by their score, until there are `wanted`. */
static void take_best(const motion_context *context, choice *chosen, uint32_t wanted, bool tops_up)
{
    const local_grid *local = &chosen->seen->to_goal;
    heap best = {.keys = context->routes->scratch.keys};
    for (int32_t y = local->cells.min.y; y <= local->cells.max.y; y++)
        for (cell at = {local->cells.min.x, y}; at.x <= local->cells.max.x; at.x++)
            if (is_free(chosen->seen, at))
                heap_push(&best, (uint64_t)(score_of(context, chosen, at, tops_up) * SCORE_SCALE) << 16 |
                                     (uint64_t)local_index(local, at));
    const party *own = chosen->members->own;
    while (best.count > 0 && chosen->count < wanted) {
        const cell at = local_cell(local, (int32_t)(heap_pop(&best) & UINT16_MAX));
        if (!is_free(chosen->seen, at))
            continue;
        const vec2 place = cell_equal(at, own->anchor) ? anchor_point(context, own, &chosen->members->model->task)
                                                       : cell_centre(context->map, at);
        context->places->pairings[chosen->count++].seat.at = place;
        keep_clear(chosen, at, chosen->members->model->fit->side);
    }
}

/* Round a corner, a member counts as being as far behind the anchor as it has to walk. */
static vec2 matching_position(const motion_context *context, const party *own, const unit_record *self)
{
    const party_member *state = member_of(context, self);
    if (!own->bends || state->is_near)
        return self->position;
    const float behind = state->march.active ? -state->march.at.x : remaining_length(context, self) / WC3LOCO_CELL_SIZE;
    const vec2 offset = {-behind, state->march.active ? state->march.at.y : 0};
    return vec_add(cell_centre(context->map, own->anchor), in_world_units(vec_rotate(offset, own->heading)));
}

static float depth_of(const motion_context *context, const party *own, vec2 point)
{
    return vec_dot(in_cells(vec_sub(point, cell_centre(context->map, own->anchor))), own->heading);
}

/* The new places go to those without one, front to front. Trading mends the rest. */
static void hand_out(const motion_context *context, const choice *chosen)
{
    places *all = context->places;
    const slot_list *present = chosen->members->present;
    const party *own = chosen->members->own;
    uint64_t *takers = all->keys;
    uint64_t *seats = all->keys + present->count;
    uint32_t count = 0;
    for (uint32_t i = 0; i < present->count; i++) {
        const unit_record *self = listed_unit(context, present, i);
        if (!member_of(context, self)->has_place)
            takers[count++] = depth_key(self->def.formation_rank,
                                        depth_of(context, own, matching_position(context, own, self)), self->slot);
    }
    for (uint32_t i = 0; i < chosen->count; i++)
        seats[i] = depth_key(0, depth_of(context, own, all->pairings[i].seat.at), i);
    wc3loco__sort_keys(takers, count);
    wc3loco__sort_keys(seats, chosen->count);
    for (uint32_t i = 0; i < chosen->count; i++) {
        party_member *state = &all->members[(uint32_t)takers[i]];
        state->has_place = true;
        state->place = all->pairings[(uint32_t)seats[i]].seat.at;
    }
}

void wc3loco__claim_places(const motion_context *context, const roll *members, const survey *seen, bool afresh)
{
    party *own = members->own;
    const slot_list *present = members->present;
    uint32_t wanted = 0;
    for (uint32_t i = 0; i < present->count; i++) {
        party_member *state = member_of(context, listed_unit(context, present, i));
        state->has_place = state->has_place && !afresh && is_free(seen, cell_of(context->map, state->place)) &&
                           !is_walled_in(context, members, seen, state->place);
        wanted += !state->has_place;
    }
    if (afresh && own->notes.fellows == 0)
        own->notes.cut_off = is_to_point(&members->model->task) && is_cut_off(members, seen);
    const bool is_loose = is_to_point(&members->model->task) && !own->notes.cut_off &&
                          (present->count > 1 || members->model->task.group != 0);
    choice chosen = {members, seen, is_loose, 0};
    const bool tops_up = wanted < present->count || own->notes.fellows > 0;
    if (wanted > 0)
        keep_clear_of_others(context, &chosen);
    if (afresh && has_formation(context, members))
        take_formation(context, &chosen);
    wanted = 0;
    for (uint32_t i = 0; i < present->count; i++) {
        const party_member *state = member_of(context, listed_unit(context, present, i));
        if (state->has_place)
            keep_clear(&chosen, cell_of(context->map, state->place), members->model->fit->side);
        wanted += !state->has_place;
    }
    if (wanted > 0)
        take_best(context, &chosen, wanted, tops_up);
    hand_out(context, &chosen);
    own->notes.full = chosen.count < wanted;
    own->notes.radius = afresh ? 0 : own->notes.radius;
    for (uint32_t i = 0; i < present->count; i++) {
        const party_member *state = member_of(context, listed_unit(context, present, i));
        if (state->has_place)
            own->notes.radius = max_f32(
                own->notes.radius, cells_flooded(local_value(&seen->to_goal, cell_of(context->map, state->place))));
    }
}

/* The deepest seats are for the lowest rank. */
static void rank_seats(const motion_context *context, pairing *pairs, uint32_t count, vec2 heading)
{
    uint32_t of_rank[FORMATION_RANKS] = {0};
    uint64_t *keys = context->places->keys;
    for (uint32_t i = 0; i < count; i++) {
        of_rank[pairs[i].rank]++;
        keys[i] = depth_key(0, vec_dot(pairs[i].seat.at, heading), 0) | (uint64_t)pairs[i].rank << 24 | i;
    }
    if (of_rank[pairs[0].rank] < count)
        wc3loco__sort_keys(keys, count);
    for (uint32_t i = 0, rank = 0; i < count; i++, of_rank[rank]--) {
        while (of_rank[rank] == 0)
            rank++;
        pairs[keys[i] & 0xFFFFFF].seat.rank = (int32_t)rank;
    }
}

void wc3loco__trade_places(const motion_context *context, const roll *members)
{
    const party *own = members->own;
    const vec2 anchor = cell_centre(context->map, own->anchor);
    pairing *pairs = context->places->pairings;
    uint32_t count = 0;
    for (uint32_t i = 0; i < members->present->count; i++) {
        const unit_record *self = listed_unit(context, members->present, i);
        if (!member_of(context, self)->has_place)
            continue;
        pairs[count] = (pairing){in_cells(vec_sub(matching_position(context, own, self), anchor)),
                                 is_to_point(&self->task) && self->task.group != 0 ? self->def.formation_rank : 0,
                                 {in_cells(vec_sub(member_of(context, self)->place, anchor)), 0, count}};
        count++;
    }
    if (count < 2)
        return;
    rank_seats(context, pairs, count, own->heading);
    wc3loco__match(pairs, count, KEPT_PLACE, own->notes.fellows > 0 ? LATE_RANK_COST : RANK_COST, context->now);
    /* The places are passed on as they are, since the way back from cells would round them. */
    for (uint32_t i = 0, k = 0; i < members->present->count; i++) {
        const party_member *state = member_of(context, listed_unit(context, members->present, i));
        if (state->has_place)
            pairs[k++].from = state->place;
    }
    for (uint32_t i = 0, k = 0; i < members->present->count; i++) {
        party_member *state = member_of(context, listed_unit(context, members->present, i));
        if (state->has_place)
            state->place = pairs[pairs[k++].seat.holder].from;
    }
}
