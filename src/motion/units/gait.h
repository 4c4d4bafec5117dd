/* How fast a unit walks and turns. */
#ifndef WC3LOCO_MOTION_UNITS_GAIT_H
#define WC3LOCO_MOTION_UNITS_GAIT_H

#include "motion/units/unit.h"

/* The game's clamp on a speed. */
float wc3loco__clamp_speed(const wc3loco_rules *rules, wc3loco_gait gait, wc3loco_move_type type);

/* Follows a change of gait, body or order. */
void wc3loco__refresh_speed(const wc3loco_rules *rules, unit_record *self);

void wc3loco__set_facing(unit_record *self, float facing);

/* Turns by at most `most`. True once it faces the bearing. */
bool wc3loco__turn_towards(unit_record *self, float bearing, float most);

#endif
