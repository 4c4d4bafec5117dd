#include "motion/steering/steering_state.h"

#include "motion/steering/lanes.h"

static void code_lane(codec *io, lane *own)
{
    code_f32(io, &own->queue_limit, 0, NO_QUEUE_LIMIT);
    code_bool(io, &own->active);
    if (!own->active)
        return;
    code_point(io, &own->edge);
    code_direction(io, &own->direction);
}

static void code_pilot(codec *io, const motion_context *context, const unit_record *self)
{
    pilot *own = pilot_of(context, self);
    code_u32(io, &own->check_at);
    code_bool(io, &own->is_alert);
    code_bool(io, &own->is_halted);
    code_bool(io, &own->is_rooted);
    code_bool(io, &own->awaits_turn);
    code_u32(io, &own->halted_at);
    code_u32(io, &own->waits_on);
    code_lane(io, &own->lane);
    code_f32(io, &own->last_turn, -2, 2);
    code_direction(io, &own->way);
    code_f32(io, &own->queue_limit, 0, NO_QUEUE_LIMIT);
    if (plan_of(context, self)->detour.kind != DETOUR_YIELD)
        return;
    code_u32(io, &own->yielding.to);
    code_u32(io, &own->yielding.since);
    code_f32(io, &own->yielding.passed_at, 0, INFINITY);
}

/* The marked tiles come in rising order, and NO_SLOT ends them. Whether the table has been allocated must not show. */
static void code_headings(codec *io, const motion_context *context)
{
    headings *seen = &context->steering->headings;
    for (uint32_t from = 0, tile = 0;; from = tile + 1) {
        tile = is_reading(io) ? NO_SLOT : slot_set_next(&seen->marked, from);
        code_u32(io, &tile);
        if (tile == NO_SLOT ||
            (is_reading(io) &&
             !wc3loco__codec_try(io, wc3loco__headings_reserve(seen, context->allocator, context->map))) ||
            !codec_require(io, tile >= from && tile < (uint32_t)seen->tiles, "a tile of headings is astray"))
            return;
        code_number(io, seen->marks[tile].now, sizeof seen->marks->now);
        code_number(io, seen->marks[tile].before, sizeof seen->marks->before);
        if (is_reading(io))
            slot_set_put(&seen->marked, tile, true);
    }
}

void wc3loco__code_steering(codec *io, const motion_context *context)
{
    for (uint32_t slot = 0; seek_in_use(&context->units->ids, &slot); slot++)
        if (has_order(unit_in(context, slot)))
            code_pilot(io, context, unit_in(context, slot));
    code_headings(io, context);
}
