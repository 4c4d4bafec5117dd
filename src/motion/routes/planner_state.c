#include "motion/routes/planner_state.h"

#include "base/result.h"
#include "routing/search_state.h"

enum { REPLAY_SLICE = 1000 * FIELD_VISIT_WORK };

/* The next step will drop it unread. What it was built on is gone, so it could not be built again. */
static bool is_doomed(const shared_field *shared, const motion_context *context)
{
    const grid *live = context->grid;
    for (int32_t i = 0; i < live->change_count; i++)
        if ((live->changes[i].closed | live->changes[i].opened) & shared->blocked_by)
            return true;
    return context->routes->planner.gates_seen != context->gates->revision;
}

/* However much work is asked for, it ends when the field is whole. */
static wc3loco_status replay_field(shared_field *shared, const motion_context *context, uint64_t work)
{
    field *flow = &shared->distances;
    const wc3loco_allocator *allocator = context->allocator;
    TRY(wc3loco__field_reserve(flow, allocator, context->map, 0, false));
    TRY(wc3loco__field_reserve_gates(flow, allocator, context->gates));
    wc3loco__field_begin(flow, shared->goal);
    wc3loco__field_admit_gates(flow, shared->fit, context->gates);
    for (bool finished = false; !finished && work >= FIELD_VISIT_WORK;) {
        int32_t slice = work < REPLAY_SLICE ? (int32_t)work : REPLAY_SLICE;
        work -= (uint64_t)slice;
        TRY(wc3loco__field_reserve(flow, allocator, context->map, slice, true));
        finished = wc3loco__field_run(flow, shared->fit, &slice);
    }
    return WC3LOCO_OK;
}

/* A field is saved as its goal and the work done on it. */
static void code_shared_field(codec *io, shared_field *shared, const motion_context *context)
{
    field_phase phase = is_doomed(shared, context) ? FIELD_UNUSED : shared->phase;
    CODE_KIND(io, field_phase, phase, FIELD_READY);
    if (phase == FIELD_UNUSED)
        return;
    int32_t side = is_reading(io) ? 1 : shared->fit->side;
    uint64_t work = phase == FIELD_GROWING ? (uint64_t)shared->distances.work_done : UINT64_MAX;
    code_u8(io, &shared->blocked_by, BLOCKING_FLAGS);
    code_i32(io, &side, 1, MAX_BODY_SIDE);
    code_cell(io, &shared->goal, context->map);
    code_u32(io, &shared->used_at);
    if (phase == FIELD_GROWING)
        code_u64(io, &work);
    if (!is_reading(io))
        return;
    shared->phase = phase;
    const wc3loco_cell_flags flag = shared->blocked_by;
    if (codec_require(io, !(flag & ~BLOCKING_FLAGS) && count_bits(flag) <= 1, "a field is for no kind of body") &&
        wc3loco__codec_try(io, wc3loco__grid_fit(context->grid, flag, FROM_BOTH, side, &shared->fit)) &&
        codec_require(io, fit_has(shared->fit, shared->goal), "a field's goal is blocked") && phase != FIELD_WANTED)
        wc3loco__codec_try(io, replay_field(shared, context, work));
}

static bool stands_in(const motion_context *context, uint32_t slot, queue_kind kind)
{
    return pool_in_use(&context->units->ids, slot) && context->routes->plans[slot].ticket.queue == kind;
}

/* Its length, or -1 if it is broken. A loop would come back to a unit from one that is not its `previous`. */
static int32_t queue_length(const motion_context *context, queue_kind kind, int32_t owner)
{
    const unit_queue *line = &context->routes->planner.queues[kind][owner];
    uint32_t previous = NO_SLOT;
    int32_t length = 0;
    for (uint32_t slot = line->first; slot != NO_SLOT;
         previous = slot, slot = context->routes->plans[slot].ticket.next, length++)
        if (!stands_in(context, slot, kind) || unit_in(context, slot)->def.owner != owner ||
            context->routes->plans[slot].ticket.owner != owner ||
            context->routes->plans[slot].ticket.previous != previous)
            return -1;
    return length > 0 && line->last == previous ? length : -1;
}

static void audit_queues(codec *io, const motion_context *context)
{
    planner *plans = &context->routes->planner;
    int32_t reached = plans->long_slot != NO_SLOT;
    codec_require(io, !reached || stands_in(context, plans->long_slot, QUEUE_SERVING), "the long search serves nobody");
    for (queue_kind kind = QUEUE_QUICK; kind < QUEUE_COUNT; kind++) {
        for (uint32_t owners = plans->owners_queued[kind]; owners; owners &= owners - 1) {
            const int32_t length = queue_length(context, kind, lowest_bit(owners));
            codec_require(io, length > 0, "a queue for routes is broken");
            reached += length;
        }
    }
    for (uint32_t slot = 0; seek_in_use(&context->units->ids, &slot); slot++)
        plans->units_waiting += context->routes->plans[slot].ticket.queue != QUEUE_NONE;
    codec_require(io, reached == plans->units_waiting, "a unit waits in a queue that does not hold it");
}

static void code_queues(codec *io, planner *plans)
{
    for (int32_t kind = 0; kind < QUEUE_COUNT; kind++) {
        code_i32(io, &plans->last_owner[kind], 0, WC3LOCO_MAX_OWNERS - 1);
        code_u32(io, &plans->owners_queued[kind]);
        for (uint32_t owners = plans->owners_queued[kind]; owners; owners &= owners - 1) {
            code_u32(io, &plans->queues[kind][lowest_bit(owners)].first);
            code_u32(io, &plans->queues[kind][lowest_bit(owners)].last);
        }
    }
    code_u32(io, &plans->long_slot);
}

static void code_request(codec *io, route_request *request, const frame *map)
{
    code_cell(io, &request->start, map);
    code_cell(io, &request->goal, map);
    code_point(io, &request->end);
    code_point(io, &request->planned_for);
    CODE_KIND(io, route_ending, request->ending, ROUTE_FALLS_SHORT);
    code_u32(io, &request->gate.slot);
    code_u32(io, &request->gate.generation);
    code_bool(io, &request->round_units);
}

void wc3loco__code_planner(codec *io, const motion_context *context)
{
    planner *plans = &context->routes->planner;
    code_queues(io, plans);
    code_u64(io, &plans->gates_seen);
    if (plans->long_slot != NO_SLOT) {
        code_request(io, &plans->long_request, context->map);
        wc3loco__code_guided_search(io, &plans->long_search, context->allocator, context->map);
    }
    for (int32_t i = 0; i < SHARED_FIELDS; i++)
        code_shared_field(io, &plans->fields[i], context);
    if (is_reading(io))
        audit_queues(io, context);
}
