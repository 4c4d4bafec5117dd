#include "motion/steering/queues.h"

#include "motion/routes/route.h"
#include "motion/steering/tuning.h"

/* Of two units, at most one is ahead of the other, so no pair waits for each other. */
static inline bool is_ahead(const glimpse *own, const glimpse *other)
{
    const bool goes_our_way = vec_dot(own->way, other->way) > SAME_WAY;
    const bool is_further = vec_dot(vec_sub(other->at, own->at), vec_add(own->way, other->way)) > 0;
    return goes_our_way & is_further;
}

/* Only those near a narrow way can see it, so they pass their limit back along the queue. */
static bool is_over_limit(pilot *state, const sighting *seen)
{
    float limit = state->lane.queue_limit;
    float length = 0;
    for (int32_t i = 0; i < seen->count; i++) {
        const glimpse *other = seen->others[i];
        const float counts = (float)is_ahead(&seen->own, other);
        const float both = seen->own.half_side + other->half_side;
        length += counts * both * both / 4 * (WALKER_IN_QUEUE + (1 - WALKER_IN_QUEUE) * (float)(other->speed == 0));
        limit = min_f32(limit, other->queue_limit + QUEUE_LOOSENS + (1 - counts) * NO_QUEUE_LIMIT);
    }
    state->queue_limit = limit;
    return length > limit && limit < NO_QUEUE_LIMIT;
}

bool wc3loco__joins_queue(const motion_context *context, unit_record *self, const sighting *seen)
{
    route_plan *own = plan_of(context, self);
    own->queues_until = context->now;
    if (!is_over_limit(pilot_of(context, self), seen) && !pilot_of(context, self)->awaits_turn)
        return false;
    for (int32_t i = 0; i < seen->count; i++)
        if (is_ahead(&seen->own, seen->others[i]))
            share_progress(context, self, seen->others[i]->slot);
    own->queues_until = context->now + context->steps.review + 1;
    own->progress.hindered = true;
    self->next_speed = 0;
    pilot_of(context, self)->is_alert = true;
    wc3loco__end_detour(context, self);
    /* It is no longer stuck, and must not be priced as a jam. */
    if (occupant_of(context, self)->stance == STANCE_STALLED)
        wc3loco__occupancy_move(context->occupancy, self->slot, cell_under(context, self), STANCE_MOVING);
    return true;
}
