/* A member's body: where it is, what it asks to do, and doing it. */
#ifndef WC3LOCO_MOTION_GAME_BODY_H
#define WC3LOCO_MOTION_GAME_BODY_H

#include "motion/game/game.h"

/* World units a second. Nothing in the game is faster, and a much longer step could pass over a waypoint. */
#define TOP_SPEED 522.0f

/* Where any unit is at this tick, whether or not it has committed yet. Its cells may lag behind this. */
vec2 wc3loco__live_position(const motion_context *context, const unit_record *self);

vec2 wc3loco__in_cells(const frame *map, vec2 point);
vec2 wc3loco__in_world_units(const frame *map, vec2 point);

/* Cells a second, before any group's cap. */
float wc3loco__full_speed(const motion_context *context, const unit_record *self);

/* The turn that would face it from one point to another. */
float wc3loco__turn_needed(const motion_context *context, const unit_record *self, vec2 from, vec2 to);

/* Asks to turn, and to walk unless something delays it or the turn is too wide. */
void wc3loco__ask_for_turn(const motion_context *context, const unit_record *self, float turn, delay cause);

/* Stores its live position, and takes the facing that it asked for and this speed. */
void wc3loco__commit(const motion_context *context, unit_record *self, float speed);

/* The unit's stance follows. */
void wc3loco__set_velocity(const motion_context *context, unit_record *self, vec2 velocity);

/* Puts it somewhere unchecked, from its live position. */
void wc3loco__jump_to(const motion_context *context, unit_record *self, vec2 position);

/* Follows what a host has done to the unit's position, body or gait. Its velocity is kept, within its full speed. */
void wc3loco__follow_record(const motion_context *context, unit_record *self, bool changed_cell);

/* As Stop does: if it does not fit where it stands, it jumps to a place nearby. */
void wc3loco__jump_clear(const motion_context *context, unit_record *self);

#endif
