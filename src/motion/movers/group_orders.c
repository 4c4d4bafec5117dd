#include "motion/movers/group_orders.h"

#include "motion/places/formation.h"
#include "motion/places/groups.h"

#include "base/result.h"
#include "pathing/sweep.h"
#include "placement/rings.h"
#include "routing/reach.h"

/* Units that different cells block gather apart: no flag, or one of four. */
enum { PARTIES = 5, SPARE_PLACE_RINGS = 24 };

typedef struct group_order {
    const motion_context *context;
    const uint32_t *slots;
    uint32_t count;
    task common;
} group_order;

static unit_record *member_at(const group_order *all, uint32_t index)
{
    return unit_in(all->context, all->slots[index]);
}

static void arrange(const group_order *all, vec2 offsets[MAX_FORMATION])
{
    formation_member members[MAX_FORMATION];
    vec2 mean = {0, 0};
    for (uint32_t i = 0; i < all->count; i++) {
        const unit_record *self = member_at(all, i);
        members[i] = (formation_member){.position = vec_scale(self->position, 1 / WC3LOCO_CELL_SIZE),
                                        .radius = min_f32(self->def.body.collision_size / WC3LOCO_CELL_SIZE, WORD_BITS),
                                        .rank = self->def.formation_rank};
        mean = vec_add(mean, vec_scale(self->position, 1 / (float)all->count));
    }
    const vec2 heading = vec_unit(vec_sub(all->common.place, mean));
    wc3loco__arrange_formation(members, (int32_t)all->count, vec_equal(heading, (vec2){0, 0}) ? (vec2){1, 0} : heading);
    for (uint32_t i = 0; i < all->count; i++)
        offsets[i] = vec_scale(members[i].offset, WC3LOCO_CELL_SIZE);
}

typedef struct seating {
    vec2 places[MAX_FORMATION];
    cell_rect cells[MAX_FORMATION];
    bool seated[MAX_FORMATION];
} seating;

static bool try_seat(const group_order *all, seating *plan, uint32_t index, vec2 centre, vec2 place, int32_t gap)
{
    const space room = static_space(member_at(all, index)->fit);
    const cell_rect cells = body_cells(cell_of(all->context->map, place), room.fit->side);
    for (uint32_t i = 0; i < all->count; i++)
        if (plan->seated[i] && rects_overlap(rect_grown(cells, gap), plan->cells[i]))
            return false;
    if (!wc3loco__line_is_clear(&room, centre, place))
        return false;
    plan->places[index] = place;
    plan->cells[index] = cells;
    plan->seated[index] = true;
    return true;
}

/* A place that a wall hides from the goal gives way to the nearest one that is in sight and clear of the rest. */
static void order_formation(const group_order *all)
{
    vec2 offsets[MAX_FORMATION];
    vec2 centres[MAX_FORMATION];
    seating plan = {0};
    task own = all->common;
    arrange(all, offsets);
    for (uint32_t i = 0; i < all->count; i++) {
        const space room = static_space(member_at(all, i)->fit);
        centres[i] = wc3loco__nearest_place(&room, all->common.place, SPARE_PLACE_RINGS).position;
        plan.places[i] = all->common.place;
        try_seat(all, &plan, i, centres[i], vec_add(centres[i], offsets[i]), 0);
    }
    for (uint32_t i = 0; i < all->count; i++) {
        const space room = static_space(member_at(all, i)->fit);
        ring_search rings =
            wc3loco__rings_round(&room, rect_of_cell(cell_of(all->context->map, centres[i])), SPARE_PLACE_RINGS);
        for (cell at; !plan.seated[i] && wc3loco__rings_next(&rings, &at);)
            try_seat(all, &plan, i, centres[i], cell_centre(all->context->map, at), 1);
        own.formation_radius = max_f32(own.formation_radius, vec_distance(plan.places[i], all->common.place));
    }
    for (uint32_t i = 0; i < all->count; i++) {
        own.place = plan.places[i];
        wc3loco__give_task(all->context, member_at(all, i), &own);
    }
}

static int32_t party_of(const unit_record *self)
{
    return blocking_flag_index(flags_that_block(self));
}

static wc3loco_status lay_out_party(const group_order *all, int32_t party, group *made)
{
    uint32_t sizes[MAX_BODY_SIDE] = {0};
    uint32_t members = 0;
    fit_plane *largest = NULL;
    for (uint32_t i = 0; i < all->count; i++) {
        const unit_record *self = member_at(all, i);
        if (party_of(self) != party || wc3loco__repeats_order(self, &all->common.order))
            continue;
        members++;
        sizes[self->fit->side - 1]++;
        largest = largest && largest->side > self->fit->side ? largest : self->fit;
    }
    if (!largest)
        return WC3LOCO_OK;
    TRY(wc3loco__group_init(made, all->context->allocator, largest, all->common.place, members));
    for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
        made->unrouted[i] = sizes[i];
    return WC3LOCO_OK;
}

static wc3loco_status lay_out_parties(const group_order *all, group parties[PARTIES])
{
    groups *kept = &all->context->places->groups;
    const wc3loco_allocator *allocator = all->context->allocator;
    for (int32_t party = 0; party < PARTIES; party++)
        TRY(lay_out_party(all, party, &parties[party]));
    TRY(wc3loco__pool_reserve(&kept->ids, allocator, PARTIES, INT32_MAX));
    return RESERVE(allocator, kept->items, kept->capacity, pool_slots_needed(&kept->ids, PARTIES));
}

static wc3loco_status order_large_group(const group_order *all)
{
    groups *kept = &all->context->places->groups;
    group parties[PARTIES] = {0};
    uint32_t slots[PARTIES] = {0};
    const wc3loco_status status = lay_out_parties(all, parties);
    for (int32_t party = 0; party < PARTIES; party++) {
        if (status != WC3LOCO_OK) {
            wc3loco__release(all->context->allocator, parties[party].places);
        } else if (parties[party].members > 0) {
            slots[party] = wc3loco__pool_take(&kept->ids);
            kept->items[slots[party]] = parties[party];
        }
    }
    for (uint32_t i = 0; status == WC3LOCO_OK && i < all->count; i++) {
        task own = all->common;
        own.group = slots[party_of(member_at(all, i))];
        own.place = parties[party_of(member_at(all, i))].centre;
        wc3loco__give_task(all->context, member_at(all, i), &own);
    }
    return status;
}

/* Units that have settled round a point, and are sent there again, would trade places for ever. */
static bool stays_put(const motion_context *context, const unit_record *self, const wc3loco_order *order, bool in_group)
{
    const cell at = cell_under(context, self);
    if (!member_of(context, self)->settled.holds || !is_plain_move(order) ||
        !vec_equal(order->point, member_of(context, self)->settled.point) || !fit_has(self->fit, at))
        return false;
    if (!member_of(context, self)->settled.fell_short)
        return in_group;
    const space room = space_among(context, self, STANCE_MOVING);
    const cell closest = wc3loco__closest_reachable(self->fit, at, order->point);
    return !cell_equal(closest, cell_of(context->map, order->point)) &&
           ring_distance(at, closest) <= SPARE_PLACE_RINGS &&
           wc3loco__space_is_taken_in(&room, rect_grown(rect_of_cell(closest), 1));
}

static wc3loco_status send(const group_order *all, bool in_group)
{
    const wc3loco_order *order = &all->common.order;
    const bool needs_places = in_group && is_plain_move(order) && all->count > 0;
    if (needs_places && all->count > MAX_FORMATION)
        return order_large_group(all);
    if (needs_places)
        order_formation(all);
    for (uint32_t i = 0; !needs_places && i < all->count; i++)
        wc3loco__give_task(all->context, member_at(all, i), &all->common);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__give_to_members(const motion_context *context, slot_list *members, const task *common)
{
    slot_list *staying = &context->steering->lagging;
    const uint32_t count = members->count;
    members->count = staying->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t slot = members->slots[i];
        slot_list_add_if(stays_put(context, unit_in(context, slot), &common->order, count > 1) ? staying : members,
                         slot, true);
    }
    group_order all = {context, members->slots, members->count, *common};
    if (common->speed_cap > 0)
        all.common.speed_cap = wc3loco__slowest_speed(context, members);
    TRY(send(&all, count > 1));
    for (uint32_t i = 0; i < staying->count; i++) {
        unit_record *self = unit_in(context, staying->slots[i]);
        all.common.place = self->position;
        wc3loco__give_task(context, self, &all.common);
        /* At once, since the planner would take it for a mover and route its fellows through it. */
        if (!is_pinned(self))
            wc3loco__end_order(context, self, wc3loco__event_at_place(context, self));
    }
    return WC3LOCO_OK;
}
