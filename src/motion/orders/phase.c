#include "motion/orders/phase.h"

void wc3loco__set_phase(const motion_context *context, unit_record *self, unit_phase phase)
{
    if (self->phase != phase)
        journal_note(&context->units->journal, self->slot, WC3LOCO_CHANGE_ROUTE);
    self->phase = phase;
    self->next_speed = is_mover(self) ? self->next_speed : 0;
    slot_set_put(&context->units->busy, self->slot, phase != PHASE_IDLE && phase != PHASE_PAUSED);
    if (is_mover(self) != (occupant_of(context, self)->stance == STANCE_STANDING))
        return;
    wc3loco__occupancy_move(context->occupancy, self->slot, cell_under(context, self), natural_stance(self));
    self->moved_at = context->now;
}
