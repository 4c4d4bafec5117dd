#include "motion/units/gait.h"

#include "base/angles.h"

static const float GAME_TICK = 0.03f;

static float own_bound(float bound, float otherwise)
{
    return bound == 0 ? otherwise : clamp_f32(bound, 1, 522);
}

float wc3loco__clamp_speed(const wc3loco_rules *rules, wc3loco_gait gait, wc3loco_move_type type)
{
    if (type == WC3LOCO_MOVE_NONE)
        return 0;
    if (!rules->clamp_speed)
        return gait.speed;
    return clamp_f32(gait.speed, own_bound(gait.min_speed, rules->min_speed),
                     own_bound(gait.max_speed, rules->max_speed));
}

void wc3loco__refresh_speed(const wc3loco_rules *rules, unit_record *self)
{
    self->speed = wc3loco__clamp_speed(rules, self->def.gait, self->def.body.move_type);
    if (has_order(self) && self->task.speed_cap > 0)
        self->speed = min_f32(self->speed, self->task.speed_cap);
    self->next_speed = min_f32(self->next_speed, self->speed);
    self->turn_speed = max_f32(self->def.gait.turn_rate, 0.001f) / GAME_TICK;
    self->prop_window = self->def.gait.prop_window;
    self->aligned = self->aligned && self->prop_window > 0;
}

void wc3loco__set_facing(unit_record *self, float facing)
{
    self->facing = wc3loco__wrap_angle(facing);
    self->heading = wc3loco__direction(self->facing);
    self->aligned = false;
}

bool wc3loco__turn_towards(unit_record *self, float bearing, float most)
{
    const float turn = turn_between(self->facing, bearing);
    const bool gets_there = fabsf(turn) <= most;
    wc3loco__set_facing(self, gets_there ? bearing : self->facing + clamp_f32(turn, -most, most));
    return gets_there;
}
