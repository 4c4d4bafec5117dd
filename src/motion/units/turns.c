#include "motion/units/turns.h"

#include "base/angles.h"
#include "motion/units/gait.h"

void wc3loco__begin_turn(const motion_context *context, unit_record *self, float facing, float seconds)
{
    self->turn_goal = wc3loco__wrap_angle(facing);
    self->turn_steps = seconds > 0 ? steps_in(seconds, context->rules->tick) : 0;
    slot_set_put(&context->units->turning, self->slot, true);
}

void wc3loco__end_turn(const motion_context *context, unit_record *self)
{
    self->turn_goal = 0;
    self->turn_steps = 0;
    slot_set_put(&context->units->turning, self->slot, false);
}

/* True once it is done. */
static bool turn_on(const motion_context *context, unit_record *self)
{
    journal_note(&context->units->journal, self->slot, 0);
    if (self->turn_steps == 0)
        return wc3loco__turn_towards(self, self->turn_goal, self->turn_speed * context->rules->tick);
    const float share = turn_between(self->facing, self->turn_goal) / (float)self->turn_steps--;
    wc3loco__set_facing(self, self->turn_steps > 0 ? self->facing + share : self->turn_goal);
    return self->turn_steps == 0;
}

void wc3loco__step_turns(const motion_context *context)
{
    FOR_EACH_SLOT (slot, &context->units->turning) {
        unit_record *self = unit_in(context, slot);
        if (self->phase == PHASE_WALKING || self->phase == PHASE_TURNING || turn_on(context, self))
            wc3loco__end_turn(context, self);
    }
}

void wc3loco__code_turn(codec *io, const motion_context *context, unit_record *self)
{
    bool is_turning = slot_set_has(&context->units->turning, self->slot);
    code_bool(io, &is_turning);
    if (!is_turning)
        return;
    code_f32(io, &self->turn_goal, 0, FULL_TURN);
    code_u32(io, &self->turn_steps);
    if (is_reading(io))
        slot_set_put(&context->units->turning, self->slot, true);
}
