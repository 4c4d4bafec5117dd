#include "motion/game/body.h"

#include "motion/units/gait.h"
#include "placement/rings.h"

/* Rounding must not carry it into the next cell. */
static float in_world(float cells, float origin)
{
    const double exact = (double)origin + (double)cells * (double)WC3LOCO_CELL_SIZE;
    const float rounded = (float)exact;
    const bool crosses = (double)rounded > exact && to_subcells(rounded, origin) % SUBCELLS == 0;
    return crosses ? rounded - fabsf(rounded) * 0x1p-23f : rounded;
}

vec2 wc3loco__in_world_units(const frame *map, vec2 point)
{
    return (vec2){in_world(point.x, map->origin.x), in_world(point.y, map->origin.y)};
}

vec2 wc3loco__in_cells(const frame *map, vec2 point)
{
    return game_scaled(game_between(map->origin, point), 1 / WC3LOCO_CELL_SIZE);
}

static bool is_elsewhere(const motion_context *context, const unit_record *self)
{
    return !vec_equal(wc3loco__in_world_units(context->map, traveller_of(context, self)->position), self->position);
}

vec2 wc3loco__live_position(const motion_context *context, const unit_record *self)
{
    const traveller *own = traveller_of(context, self);
    /* An idle flyer drifts without a word to the mover. */
    if (!own->travels && is_elsewhere(context, self))
        return wc3loco__in_cells(context->map, self->position);
    if (own->stored_at == context->now || !is_moving(own))
        return own->position;
    return game_sum(own->position, game_scaled(own->velocity, context->game->elapsed));
}

float wc3loco__full_speed(const motion_context *context, const unit_record *self)
{
    const float speed = wc3loco__clamp_speed(context->rules, self->def.gait, self->def.body.move_type);
    return min_f32(speed, TOP_SPEED) / WC3LOCO_CELL_SIZE;
}

float wc3loco__turn_needed(const motion_context *context, const unit_record *self, vec2 from, vec2 to)
{
    return wc3loco__game_turn(self->facing,
                              wc3loco__game_bearing(&context->game->scratch->tables, game_between(from, to)));
}

void wc3loco__ask_for_turn(const motion_context *context, const unit_record *self, float turn, delay cause)
{
    traveller *own = traveller_of(context, self);
    const float most = max_f32(self->def.gait.turn_rate, 0.001f);
    own->on.delay = cause == DELAY_NONE && fabsf(turn) >= self->def.gait.prop_window ? DELAY_TURN : cause;
    own->asked_speed = own->on.delay == DELAY_NONE ? wc3loco__full_speed(context, self) : 0;
    own->asked_facing = wc3loco__game_add(self->facing, clamp_f32(turn, -most, most));
}

static void store_position(const motion_context *context, unit_record *self, vec2 position)
{
    traveller *own = traveller_of(context, self);
    own->stored_at = context->now;
    if (vec_equal(position, own->position))
        return;
    own->position = position;
    self->position = wc3loco__in_world_units(context->map, position);
    const cell at = cell_of(context->map, self->position);
    if (cell_equal(at, cell_under(context, self)))
        return;
    wc3loco__occupancy_move(context->occupancy, self->slot, at, (stance)occupant_of(context, self)->stance);
    own->on.entered = own->travels ? ++context->game->cells_entered : 0;
}

void wc3loco__jump_to(const motion_context *context, unit_record *self, vec2 position)
{
    store_position(context, self, wc3loco__live_position(context, self));
    const vec2 from = self->position;
    store_position(context, self, position);
    journal_note_jump(&context->units->journal, self->slot, from, self->position);
}

void wc3loco__set_velocity(const motion_context *context, unit_record *self, vec2 velocity)
{
    traveller *own = traveller_of(context, self);
    own->velocity = velocity;
    self->next_speed = min_f32(vec_length(velocity) * WC3LOCO_CELL_SIZE, self->speed);
    /* Searches take a unit for a wall whenever it stands, with or without an order. */
    const stance firmness = is_moving(own) ? STANCE_MOVING : STANCE_STANDING;
    if (occupant_of(context, self)->stance != firmness)
        wc3loco__occupancy_move(context->occupancy, self->slot, cell_under(context, self), firmness);
}

static vec2 within_full_speed(const motion_context *context, const unit_record *self, vec2 velocity)
{
    const float square = game_square(velocity);
    const float length = wc3loco__game_root(square);
    const float full = wc3loco__full_speed(context, self);
    if (square < 2e-7f)
        return (vec2){0, 0};
    return length > full ? game_scaled(velocity, wc3loco__game_multiply(full, wc3loco__game_reciprocal(length)))
                         : velocity;
}

void wc3loco__commit(const motion_context *context, unit_record *self, float speed)
{
    const game_tables *tables = &context->game->scratch->tables;
    const traveller *own = traveller_of(context, self);
    store_position(context, self, wc3loco__live_position(context, self));
    if (speed == 0 && !is_moving(own) && own->asked_facing == self->facing)
        return;
    /* Adding the difference is not the same as taking the new velocity: it drops other bits. */
    const vec2 wanted = game_scaled(wc3loco__game_heading(tables, own->asked_facing), speed);
    const vec2 velocity = game_sum(own->velocity, game_between(own->velocity, wanted));
    wc3loco__set_velocity(context, self, within_full_speed(context, self, velocity));
    const float facing =
        is_moving(own) ? wc3loco__game_bearing(tables, own->velocity) : wc3loco__game_wrap(own->asked_facing);
    if (facing != self->facing)
        wc3loco__set_facing(self, facing);
}

void wc3loco__follow_record(const motion_context *context, unit_record *self, bool changed_cell)
{
    traveller *own = traveller_of(context, self);
    if (is_elsewhere(context, self))
        own->position = wc3loco__in_cells(context->map, self->position);
    if (changed_cell && own->travels)
        own->on.entered = ++context->game->cells_entered;
    /* Limiting it again would change its last bits, and nothing has to when the speed is no lower. */
    const bool is_slowed = vec_length(own->velocity) > wc3loco__full_speed(context, self) * 1.0001f;
    wc3loco__set_velocity(context, self, is_slowed ? within_full_speed(context, self, own->velocity) : own->velocity);
}

void wc3loco__jump_clear(const motion_context *context, unit_record *self)
{
    const space room = space_among(context, self, STANCE_MOVING);
    const wc3loco_place place =
        wc3loco__relocate(&room, context->grid->terrain, self->position, context->rules->stop_rings);
    if (place.ring > 0)
        wc3loco__jump_to(context, self, cell_middle(cell_of(context->map, place.position)));
}
