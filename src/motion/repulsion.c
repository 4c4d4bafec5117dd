#include "motion/repulsion.h"

#include "base/angles.h"

static const float RADII[REPULSION_STRENGTHS] = {5, 7, 8, 9, 10};
static const float CAPS[REPULSION_STRENGTHS] = {0.5f, 0.2f, 0.2f, 0.2f, 0.2f};

/* Pushes are summed as integers, so that the order of the neighbours cannot matter. */
static const float PUSH_SCALE = 1048576;
enum { MAX_NEIGHBOURS = 256, WIDEST_RADIUS = 10 };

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

static bool repels(const scene *world, const unit_record *self)
{
    return !world->rules->flyers_block_flyers && self->def.repulsion.enabled &&
           occupant_of(world, self)->layer == LAYER_AIR && !self->has_order;
}

void wc3loco__stir_drift(const scene *world, unit_record *self)
{
    const bool drifts = repels(world, self);
    slot_set_put(&world->motion->drifting, self->slot, drifts);
    self->newly_placed = drifts;
    self->drift = (vec2){0, 0};
    if (self->has_order)
        self->drift_cooldown = DRIFT_COOLDOWN;
}

/* The game draws a random direction. Ours comes from the two slots and the time, so that it repeats. */
static vec2 arbitrary_direction(const scene *world, uint32_t slot, uint32_t other)
{
    const uint32_t mixed = ((slot * 0x9E3779B1U + other) * 0x85EBCA77U + world->motion->now) * 0xC2B2AE3DU;
    return wc3loco__direction((float)(mixed >> 16) * (FULL_TURN / 65536));
}

static occupant_scan scan_round(const scene *world, const unit_record *self)
{
    return wc3loco__occupants_in(world->occupancy, LAYER_AIR,
                                 rect_grown(rect_of_cell(cell_under(world, self)), WIDEST_RADIUS));
}

static bool is_fellow(const scene *world, const unit_record *self, const unit_record *other)
{
    return other != self && repels(world, other) && other->def.owner == self->def.owner &&
           other->def.repulsion.group == self->def.repulsion.group;
}

/* False for a unit in so dense a heap that the sum would take too long. */
static bool sum_pushes(const scene *world, const unit_record *self, vec2 *sum)
{
    int32_t x = 0;
    int32_t y = 0;
    int32_t seen = 0;
    occupant_scan scan = scan_round(world, self);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;) {
        const unit_record *other = unit_in(world, slot);
        if (++seen > MAX_NEIGHBOURS)
            return false;
        if (!is_fellow(world, self, other) || other->def.repulsion.priority < self->def.repulsion.priority)
            continue;
        const vec2 away = vec_scale(vec_sub(self->position, other->position), 1 / WC3LOCO_CELL_SIZE);
        const vec2 push =
            wc3loco__repel(vec_length(away) < 0.001f ? arbitrary_direction(world, self->slot, slot) : away,
                           self->def.repulsion.strength);
        x += (int32_t)(push.x * PUSH_SCALE);
        y += (int32_t)(push.y * PUSH_SCALE);
    }
    *sum = (vec2){(float)x / PUSH_SCALE, (float)y / PUSH_SCALE};
    return true;
}

static void wake_fellows(const scene *world, const unit_record *self)
{
    occupant_scan scan = scan_round(world, self);
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;)
        if (is_fellow(world, self, unit_in(world, slot)))
            slot_set_put(&world->motion->drifting, slot, true);
}

static bool move_by_drift(const scene *world, unit_record *self)
{
    const vec2 to = vec_add(self->position, vec_scale(self->drift, WC3LOCO_CELL_SIZE));
    const cell to_cell = cell_of(world->map, to);
    if (self->paused || vec_equal(to, self->position) || !fit_has(self->fit, to_cell))
        return false;
    self->position = to;
    if (!cell_equal(to_cell, cell_under(world, self)))
        wc3loco__occupancy_move(world->occupancy, self->slot, to_cell, STANCE_STANDING);
    return true;
}

static void visit(const scene *world, unit_record *self)
{
    if (self->drift_cooldown > 0) {
        self->drift_cooldown--;
        return;
    }
    const bool moved = move_by_drift(world, self);
    vec2 push;
    if (!sum_pushes(world, self, &push))
        push = arbitrary_direction(world, self->slot, NO_SLOT);
    else if (moved || self->newly_placed)
        wake_fellows(world, self);
    self->newly_placed = false;
    self->drift = vec_add(self->drift, push);
    if (!wc3loco__damp_drift(&self->drift, self->def.repulsion.strength)) {
        self->drift_cooldown = DRIFT_COOLDOWN;
        slot_set_put(&world->motion->drifting, self->slot, false);
    }
}

void wc3loco__drift_all(const scene *world)
{
    if (world->rules->flyers_block_flyers || world->motion->now % 2 != 0)
        return;
    FOR_EACH_SLOT (slot, &world->motion->drifting) {
        world->motion->counters.units_stepped++;
        visit(world, unit_in(world, slot));
    }
}
