#include "motion/steering/queues.h"

#include "motion/routes/route.h"
#include "motion/steering/tuning.h"

/* Which of four others are ahead in the unit's queue. Of two units at most one is, so no pair waits for each other. */
static inline i32x4 are_ahead(const sighting *seen, int32_t first)
{
    const glimpse *own = &seen->own;
    const f32x4 way_x = OF_FOUR(seen, first, way.x);
    const f32x4 way_y = OF_FOUR(seen, first, way.y);
    const f32x4 further = (OF_FOUR(seen, first, at.x) - own->at.x) * (way_x + own->way.x) +
                          (OF_FOUR(seen, first, at.y) - own->at.y) * (way_y + own->way.y);
    return (way_x * own->way.x + way_y * own->way.y > SAME_WAY) & (further > 0);
}

/* Only those near a narrow way can see it, so they pass their limit back along the queue. */
static bool is_over_limit(pilot *state, const sighting *seen)
{
    f32x4 limits = every_f32(state->lane.queue_limit);
    f32x4 lengths = {0};
    for (int32_t i = 0; i < seen->count; i += 4) {
        const i32x4 counts = are_ahead(seen, i);
        const f32x4 side = OF_FOUR(seen, i, half_side) + seen->own.half_side;
        const f32x4 share = pick_f32x4(OF_FOUR(seen, i, speed) == 0, every_f32(1), every_f32(WALKER_IN_QUEUE));
        lengths += only_where(counts, side * side / 4 * share);
        limits = pick_f32x4(counts, min_f32x4(limits, OF_FOUR(seen, i, queue_limit) + QUEUE_LOOSENS), limits);
    }
    state->queue_limit = min_f32(min_f32(limits[0], limits[1]), min_f32(limits[2], limits[3]));
    return sum_of_lanes(lengths) > state->queue_limit && state->queue_limit < NO_QUEUE_LIMIT;
}

static void share_progress_ahead(const motion_context *context, const unit_record *self, const sighting *seen)
{
    for (int32_t first = 0; first < seen->count; first += 4) {
        const i32x4 counts = are_ahead(seen, first);
        for (int32_t i = 0; i < 4; i++)
            if (counts[i])
                share_progress(context, self, seen->others[first + i]->slot);
    }
}

bool wc3loco__joins_queue(const motion_context *context, unit_record *self, const sighting *seen)
{
    route_plan *own = plan_of(context, self);
    own->queues_until = context->now;
    if (!is_over_limit(pilot_of(context, self), seen) && !pilot_of(context, self)->awaits_turn)
        return false;
    share_progress_ahead(context, self, seen);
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
