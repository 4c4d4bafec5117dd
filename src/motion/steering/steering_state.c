#include "motion/steering/steering_state.h"

#include "motion/steering/traffic.h"

static void code_lane(codec *io, lane *own)
{
    code_u32(io, &own->own_headings);
    code_bool(io, &own->active);
    if (!own->active)
        return;
    code_point(io, &own->edge);
    code_direction(io, &own->direction);
}

static void code_headings(codec *io, traffic *flow, int32_t half)
{
    const size_t tiles = (size_t)flow->lane_tiles;
    uint8_t *headings = flow->headings + (size_t)half * tiles;
    if (!is_reading(io)) {
        wc3loco__codec_put(io, headings, tiles);
        return;
    }
    const uint8_t *saved = wc3loco__codec_take(io, tiles);
    if (saved)
        memcpy(headings, saved, tiles);
}

/* The jammed tiles come in rising order, and NO_SLOT ends them. */
static void code_jams(codec *io, traffic *flow)
{
    for (uint32_t from = 0, tile = 0;; from = tile + 1) {
        tile = is_reading(io) ? NO_SLOT : slot_set_next(&flow->jammed, from);
        code_u32(io, &tile);
        if (tile == NO_SLOT || !codec_require(io, tile >= from && tile < (uint32_t)flow->jam_tiles, "a jam is astray"))
            return;
        code_number(io, &flow->jams[tile], sizeof *flow->jams);
        if (is_reading(io))
            slot_set_put(&flow->jammed, tile, true);
    }
}

/* Whether it has been allocated must not show. */
static void code_traffic(codec *io, const motion_context *context)
{
    traffic *flow = &context->steering->traffic;
    bool any = flow->any_headings[0] || flow->any_headings[1] || slot_set_next(&flow->jammed, 0) != NO_SLOT;
    code_bool(io, &any);
    if (!any ||
        (is_reading(io) && !wc3loco__codec_try(io, wc3loco__traffic_reserve(flow, context->allocator, context->map))))
        return;
    for (int32_t half = 0; half < 2; half++) {
        code_bool(io, &flow->any_headings[half]);
        if (flow->any_headings[half])
            code_headings(io, flow, half);
    }
    code_jams(io, flow);
    code_i32(io, &flow->closed_tiles, 0, flow->jam_tiles);
}

void wc3loco__code_steering(codec *io, const motion_context *context)
{
    for (uint32_t slot = 0; seek_in_use(&context->units->ids, &slot); slot++) {
        pilot *own = &context->steering->pilots[slot];
        if (!has_order(unit_in(context, slot)))
            continue;
        code_u32(io, &own->review_at);
        code_u32(io, &own->rank_until);
        if (context->routes->plans[slot].detour.kind == DETOUR_YIELD || !has_come(context, own->rank_until))
            code_u64(io, &own->rank);
        code_lane(io, &own->lane);
    }
    code_traffic(io, context);
}
