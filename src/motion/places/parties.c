#include "motion/places/parties.h"

#include "base/result.h"
#include "base/sort.h"
#include "motion/places/tuning.h"
#include "routing/reach.h"

static uint32_t *bucket_of(const places *all, uint32_t key)
{
    return &all->buckets[(uint64_t)key * all->bucket_count >> 32];
}

static void enter_party(places *all, uint32_t slot)
{
    uint32_t *bucket = bucket_of(all, all->parties[slot].key);
    all->parties[slot].next_in_bucket = *bucket - 1;
    *bucket = slot + 1;
}

static wc3loco_status reserve_buckets(places *all, const wc3loco_allocator *allocator, size_t slots)
{
    if (slots <= all->bucket_count)
        return WC3LOCO_OK;
    TRY(RESERVE(allocator, all->buckets, all->bucket_count, slots));
    memset(all->buckets, 0, all->bucket_count * sizeof *all->buckets);
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++)
        enter_party(all, slot);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__places_reserve(const motion_context *context, size_t slots)
{
    places *all = context->places;
    const wc3loco_allocator *allocator = context->allocator;
    TRY(RESERVE(allocator, all->members, all->member_capacity, slots));
    TRY(wc3loco__pool_reserve(&all->ids, allocator, (uint32_t)slots - all->ids.count, WC3LOCO_MAX_UNITS));
    TRY(RESERVE(allocator, all->parties, all->party_capacity, slots));
    TRY(reserve_buckets(all, allocator, slots));
    TRY(slot_set_reserve(&all->unjoined, allocator, slots));
    TRY(slot_set_reserve(&all->watched, allocator, slots));
    TRY(slot_list_reserve(&all->listed, allocator, slots));
    TRY(slot_list_reserve(&all->present, allocator, slots));
    TRY(RESERVE(allocator, all->pairings, all->pairing_capacity, slots));
    return RESERVE(allocator, all->keys, all->key_capacity, 2 * slots);
}

void wc3loco__places_free(places *all, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, all->members);
    wc3loco__pool_free(&all->ids, allocator);
    wc3loco__release(allocator, all->parties);
    wc3loco__release(allocator, all->buckets);
    slot_set_free(&all->unjoined, allocator);
    slot_set_free(&all->watched, allocator);
    wc3loco__release(allocator, all->listed.slots);
    wc3loco__release(allocator, all->present.slots);
    wc3loco__release(allocator, all->pairings);
    wc3loco__release(allocator, all->keys);
}

static uint32_t key_of(const motion_context *context, const task *given)
{
    const cell at = cell_of(context->map, given->target == TARGET_AREA ? given->order.area.min : given->place);
    const uint32_t slot = is_chase(given) ? given->order.unit.slot : given->order.obstacle.slot;
    return cell_hash(
        is_chase(given) || given->target == TARGET_OBSTACLE ? (cell){(int32_t)slot, (int32_t)given->target} : at, 32);
}

bool wc3loco__share_target(const task *one, const task *other)
{
    const wc3loco_order *a = &one->order;
    const wc3loco_order *b = &other->order;
    if (one->target != other->target)
        return false;
    if (one->target == TARGET_UNIT)
        return a->unit.slot == b->unit.slot && a->unit.generation == b->unit.generation;
    if (one->target == TARGET_OBSTACLE)
        return a->obstacle.slot == b->obstacle.slot && a->obstacle.generation == b->obstacle.generation;
    if (one->target == TARGET_AREA)
        return vec_equal(a->area.min, b->area.min) && vec_equal(a->area.max, b->area.max);
    return vec_equal(one->place, other->place);
}

uint32_t wc3loco__first_in_bucket(const motion_context *context, const task *given)
{
    return *bucket_of(context->places, key_of(context, given)) - 1;
}

static cell closest_cell(const motion_context *context, const unit_record *self, closest_memo *memo)
{
    const cell here = cell_under(context, self);
    if (memo->fit != self->fit || !vec_equal(memo->point, self->task.place) ||
        !wc3loco__connected(self->fit, here, memo->from))
        *memo = (closest_memo){self->fit, self->task.place, here,
                               wc3loco__closest_through_gates(self->fit, context->gates, here, self->task.place)};
    return memo->closest;
}

/* Every member passes this test, so it cannot matter which one heads the party's list. */
static bool suits(const motion_context *context, const party *own, const unit_record *self, closest_memo *memo)
{
    const unit_record *fellow = unit_in(context, own->first);
    const task *mine = &self->task;
    /* Units that pass through each other need no places apart, unless they were ordered as a group. */
    const bool collides = space_among(context, self, STANCE_MOVING).layer != LAYER_NONE || own->first == self->slot;
    const bool friendly = (collides && owners_are_allied(&context->units->alliances, own->owner, self->def.owner)) ||
                          (mine->group != 0 && mine->group == own->group);
    if (!friendly || !wc3loco__share_target(mine, &fellow->task) || mine->order.kind != fellow->task.order.kind ||
        mine->order.range != fellow->task.order.range || mine->order.exact_range != fellow->task.order.exact_range ||
        flags_that_block(self) != flags_that_block(fellow) ||
        occupant_of(context, self)->layer != occupant_of(context, fellow)->layer)
        return false;
    if (!is_to_point(mine))
        return self->fit == fellow->fit && wc3loco__connected(self->fit, cell_under(context, self), own->home);
    if (own->falls_short && own == party_of(context, self) && !ground_has_opened(context, own) &&
        wc3loco__connected(self->fit, cell_under(context, self), own->home))
        return true;
    const cell closest = closest_cell(context, self, memo);
    return own->falls_short == !cell_equal(closest, cell_of(context->map, mine->place)) &&
           ring_distance(closest, own->home) <= (own->first == self->slot && own->count == 1 ? 0 : SAME_ANCHOR);
}

bool wc3loco__still_belongs(const motion_context *context, const unit_record *self, closest_memo *memo)
{
    return fit_has(self->fit, cell_under(context, self)) && suits(context, party_of(context, self), self, memo);
}

static uint32_t found_party(const motion_context *context, const unit_record *self, closest_memo *memo)
{
    const uint32_t slot = wc3loco__pool_take(&context->places->ids);
    const bool to_point = is_to_point(&self->task);
    const cell home = to_point ? closest_cell(context, self, memo) : cell_under(context, self);
    context->places->parties[slot] = (party){
        .owner = self->def.owner,
        .group = self->task.group,
        .home = home,
        .anchor = home,
        .falls_short = to_point && !cell_equal(home, cell_of(context->map, self->task.place)),
        .aimed_at = context->now,
        .target_moves_until = context->now,
    };
    return slot;
}

void wc3loco__link_member(const motion_context *context, const unit_record *self, uint32_t slot)
{
    places *all = context->places;
    party *own = &all->parties[slot];
    party_member *joiner = member_of(context, self);
    joiner->party = slot;
    joiner->previous = NO_SLOT;
    joiner->next = own->count > 0 ? own->first : NO_SLOT;
    if (own->count++ > 0) {
        all->members[own->first].previous = self->slot;
    } else {
        own->key = key_of(context, &self->task);
        enter_party(all, slot);
    }
    own->first = self->slot;
}

void wc3loco__join_party(const motion_context *context, unit_record *self, closest_memo *memo)
{
    places *all = context->places;
    uint32_t chosen = NO_SLOT;
    for (uint32_t slot = wc3loco__first_in_bucket(context, &self->task); slot != NO_SLOT;
         slot = all->parties[slot].next_in_bucket)
        if (slot < chosen && suits(context, &all->parties[slot], self, memo))
            chosen = slot;
    party_member *joiner = member_of(context, self);
    *joiner = (party_member){.mark = self->position, .marked_at = context->now, .rest = joiner->rest};
    wc3loco__link_member(context, self, chosen == NO_SLOT ? found_party(context, self, memo) : chosen);
    slot_set_put(&all->unjoined, self->slot, false);
    wc3loco__call_review(context, self);
}

static void dissolve(places *all, uint32_t slot)
{
    const party *own = &all->parties[slot];
    uint32_t *bucket = bucket_of(all, own->key);
    if (*bucket == slot + 1) {
        *bucket = own->next_in_bucket + 1;
    } else {
        party *before = &all->parties[*bucket - 1];
        while (before->next_in_bucket != slot)
            before = &all->parties[before->next_in_bucket];
        before->next_in_bucket = own->next_in_bucket;
    }
    slot_set_put(&all->watched, slot, false);
    wc3loco__pool_give_back(&all->ids, slot);
}

void wc3loco__leave_party(const motion_context *context, const unit_record *self)
{
    places *all = context->places;
    party_member *leaver = member_of(context, self);
    party *own = party_of(context, self);
    slot_set_put(&all->unjoined, self->slot, false);
    if (!own)
        return;
    *(leaver->previous == NO_SLOT ? &own->first : &all->members[leaver->previous].next) = leaver->next;
    if (leaver->next != NO_SLOT)
        all->members[leaver->next].previous = leaver->previous;
    if (--own->count == 0)
        dissolve(all, leaver->party);
    *leaver = (party_member){.party = NO_SLOT, .rest = leaver->rest};
}

void wc3loco__list_party(const motion_context *context, const party *own)
{
    places *all = context->places;
    uint32_t count = 0;
    for (uint32_t slot = own->first; slot != NO_SLOT; slot = all->members[slot].next)
        all->keys[count++] = slot;
    wc3loco__sort_keys(all->keys, count);
    for (uint32_t i = 0; i < count; i++)
        all->listed.slots[i] = (uint32_t)all->keys[i];
    all->listed.count = count;
}

void wc3loco__call_review(const motion_context *context, const unit_record *self)
{
    party *own = party_of(context, self);
    if (!own)
        return;
    own->review_at = context->now;
    slot_set_put(&context->places->watched, member_of(context, self)->party, true);
}
