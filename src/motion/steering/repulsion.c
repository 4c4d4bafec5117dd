#include "motion/steering/repulsion.h"

#include "base/result.h"

#include "base/angles.h"

static const float RADII[REPULSION_STRENGTHS] = {5, 7, 8, 9, 10};
static const float CAPS[REPULSION_STRENGTHS] = {0.5f, 0.2f, 0.2f, 0.2f, 0.2f};

/* Pushes are summed as integers, so that the order of the neighbours cannot matter. */
static const float PUSH_SCALE = 1048576;

/* Summing a heap would cost the square of its size. A flyer with more pushers than this flies out of it instead, on a
 * course of its own that lasts for some steps. */
enum { MOST_PUSHERS = 32, COURSE_STEPS = 64 };

static drifter *drifter_of(const motion_context *context, const unit_record *self)
{
    return &context->drifters->items[self->slot];
}

wc3loco_status wc3loco__drifters_reserve(const motion_context *context, size_t slots)
{
    drifters *all = context->drifters;
    TRY(RESERVE(context->allocator, all->items, all->capacity, slots));
    return slot_set_reserve(&all->active, context->allocator, slots);
}

void wc3loco__drifters_free(drifters *all, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, all->items);
    slot_set_free(&all->active, allocator);
}

void wc3loco__forget_drift(const motion_context *context, const unit_record *self)
{
    *drifter_of(context, self) = (drifter){0};
    slot_set_put(&context->drifters->active, self->slot, false);
}

static void note_strength(const motion_context *context, const unit_record *self)
{
    context->drifters->strongest = max_i32(context->drifters->strongest, self->def.repulsion.strength);
}

void wc3loco__code_drift(codec *io, const motion_context *context)
{
    drifters *all = context->drifters;
    for (uint32_t slot = 0; !context->rules->flyers_block_flyers && seek_in_use(&context->units->ids, &slot); slot++) {
        bool active = slot_set_has(&all->active, slot);
        code_bool(io, &active);
        code_bool(io, &all->items[slot].newly_placed);
        code_direction(io, &all->items[slot].drift);
        code_i32(io, &all->items[slot].cooldown, 0, DRIFT_COOLDOWN);
        if (is_reading(io)) {
            slot_set_put(&all->active, slot, active);
            note_strength(context, unit_in(context, slot));
        }
    }
}

vec2 wc3loco__repel(vec2 away, int32_t strength)
{
    const float nearness = max_f32(1 - vec_length(away) / RADII[strength], 0);
    return vec_scale(vec_unit(away), 0.4f * nearness * nearness);
}

bool wc3loco__damp_drift(vec2 *drift, int32_t strength)
{
    const float length = 0.7f * vec_length(*drift);
    const bool goes_on = length >= 0.01f;
    *drift = goes_on ? vec_scale(vec_unit(*drift), min_f32(length, CAPS[strength])) : (vec2){0, 0};
    return goes_on;
}

static bool repels(const motion_context *context, const unit_record *self)
{
    return !context->rules->flyers_block_flyers && self->def.repulsion.enabled &&
           occupant_of(context, self)->layer == LAYER_AIR && !has_order(self);
}

void wc3loco__stir_drift(const motion_context *context, unit_record *self)
{
    const bool drifts = repels(context, self);
    note_strength(context, self);
    slot_set_put(&context->drifters->active, self->slot, drifts);
    drifter_of(context, self)->newly_placed = drifts;
    drifter_of(context, self)->drift = (vec2){0, 0};
    if (has_order(self))
        drifter_of(context, self)->cooldown = DRIFT_COOLDOWN;
}

/* The game draws a random direction. Ours comes from the two slots and the time, so that it repeats. */
static vec2 arbitrary_direction(uint32_t slot, uint32_t other, moment time)
{
    const uint32_t drawn_from[] = {slot, other, time};
    const uint64_t mixed = wc3loco__hash_bytes(drawn_from, sizeof drawn_from, 0);
    return wc3loco__direction((float)(mixed >> 48) * (FULL_TURN / 65536));
}

static occupant_scan scan_round(const motion_context *context, const unit_record *self, int32_t strength)
{
    const int32_t cells = (int32_t)RADII[strength] + 1;
    return wc3loco__occupants_in(context->occupancy, LAYER_AIR,
                                 rect_grown(rect_of_cell(cell_under(context, self)), cells));
}

static bool is_fellow(const motion_context *context, const unit_record *self, const unit_record *other)
{
    return other != self && other->def.owner == self->def.owner &&
           other->def.repulsion.group == self->def.repulsion.group && repels(context, other);
}

/* Returns their number, or MOST_PUSHERS + 1 in a heap. */
static int32_t list_pushers(const motion_context *context, const unit_record *self, uint32_t slots[MOST_PUSHERS + 1])
{
    int32_t count = 0;
    occupant_scan scan = scan_round(context, self, self->def.repulsion.strength);
    for (uint32_t slot; count <= MOST_PUSHERS && (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;) {
        const unit_record *other = unit_in(context, slot);
        if (is_fellow(context, self, other) && other->def.repulsion.priority >= self->def.repulsion.priority)
            slots[count++] = slot;
    }
    return count;
}

static vec2 sum_pushes(const motion_context *context, const unit_record *self, const uint32_t *slots, int32_t count)
{
    int32_t x = 0;
    int32_t y = 0;
    for (int32_t i = 0; i < count; i++) {
        const vec2 away =
            vec_scale(vec_sub(self->position, unit_in(context, slots[i])->position), 1 / WC3LOCO_CELL_SIZE);
        const vec2 push =
            wc3loco__repel(vec_length(away) < 0.001f ? arbitrary_direction(self->slot, slots[i], context->now) : away,
                           self->def.repulsion.strength);
        x += (int32_t)(push.x * PUSH_SCALE);
        y += (int32_t)(push.y * PUSH_SCALE);
    }
    return (vec2){(float)x / PUSH_SCALE, (float)y / PUSH_SCALE};
}

/* Now, or before the other's last move. */
static bool feels(const unit_record *self, const unit_record *other)
{
    return vec_distance(self->position, other->position) <
           (RADII[self->def.repulsion.strength] + CAPS[0]) * WC3LOCO_CELL_SIZE;
}

static void wake_fellows(const motion_context *context, const unit_record *self)
{
    slot_set *active = &context->drifters->active;
    occupant_scan scan = scan_round(context, self, context->drifters->strongest);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;)
        if (!slot_set_has(active, slot) && is_fellow(context, self, unit_in(context, slot)) &&
            feels(unit_in(context, slot), self))
            slot_set_put(active, slot, true);
}

static bool move_by_drift(const motion_context *context, unit_record *self)
{
    const vec2 to = vec_add(self->position, vec_scale(drifter_of(context, self)->drift, WC3LOCO_CELL_SIZE));
    const cell to_cell = cell_of(context->map, to);
    if (self->paused || vec_equal(to, self->position) || !fit_has(self->fit, to_cell))
        return false;
    journal_note(&context->units->journal, self->slot, 0);
    self->position = to;
    if (!cell_equal(to_cell, cell_under(context, self)))
        wc3loco__occupancy_move(context->occupancy, self->slot, to_cell, STANCE_STANDING);
    return true;
}

static void visit(const motion_context *context, unit_record *self)
{
    if (drifter_of(context, self)->cooldown > 0) {
        drifter_of(context, self)->cooldown--;
        return;
    }
    const bool moved = move_by_drift(context, self);
    uint32_t pushers[MOST_PUSHERS + 1];
    const int32_t count = list_pushers(context, self, pushers);
    const bool in_heap = count > MOST_PUSHERS;
    const vec2 push = in_heap ? arbitrary_direction(self->slot, NO_SLOT, context->now / COURSE_STEPS)
                              : sum_pushes(context, self, pushers, count);
    if (!in_heap && (moved || drifter_of(context, self)->newly_placed))
        wake_fellows(context, self);
    drifter_of(context, self)->newly_placed = false;
    drifter_of(context, self)->drift = vec_add(drifter_of(context, self)->drift, push);
    if (!wc3loco__damp_drift(&drifter_of(context, self)->drift, self->def.repulsion.strength)) {
        drifter_of(context, self)->cooldown = DRIFT_COOLDOWN;
        slot_set_put(&context->drifters->active, self->slot, false);
    }
}

void wc3loco__drift_all(const motion_context *context)
{
    if (context->rules->flyers_block_flyers || context->now % 2 != 0)
        return;
    FOR_EACH_SLOT (slot, &context->drifters->active) {
        context->counters->units_stepped++;
        visit(context, unit_in(context, slot));
    }
}
