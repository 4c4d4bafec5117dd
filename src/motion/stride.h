/* One unit's step: move by the old velocity, then turn and choose the new one, as the game does. */
#ifndef WC3LOCO_MOTION_STRIDE_H
#define WC3LOCO_MOTION_STRIDE_H

#include "motion/motion.h"

/* The game's clamp on a speed. */
float wc3loco__clamp_speed(const wc3loco_rules *rules, wc3loco_gait gait, wc3loco_move_type type);

/* Follows a change of gait, body or order. */
void wc3loco__refresh_speed(const wc3loco_rules *rules, unit_record *self);

void wc3loco__set_facing(unit_record *self, float facing);

/* Turns by at most `most`. True once it faces the bearing. */
bool wc3loco__turn_towards(unit_record *self, float bearing, float most);

/* Steps every busy unit, and lists in motion.blocked those that something stopped. */
void wc3loco__stride_all(const scene *world);

/* Turns to its target with what is left of this step's turn, and sets the pace of the next move. */
void wc3loco__choose_velocity(const scene *world, unit_record *self);

#endif
