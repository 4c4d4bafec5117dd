#include "motion/steering/yielding.h"

#include "motion/routes/route.h"
#include "motion/steering/nearby.h"

#include "pathing/line.h"

enum { STEPS_TO_CLEAR = 3, RINGS_ROUND_BODIES = 6, RINGS_THROUGH_MOVERS = 14 };

/* A rank is kept for a while, so that two units do not give way to each other by turns. */
static uint64_t rank_of(const motion_context *context, const unit_record *self)
{
    if (plan_of(context, self)->detour.kind == DETOUR_YIELD || !has_come(context, pilot_of(context, self)->rank_until))
        return pilot_of(context, self)->rank;
    return (uint64_t)min_f32(remaining_length(context, self), 1e9f) << 32 | self->slot;
}

static uint32_t asker_of(uint64_t rank)
{
    return (uint32_t)rank;
}

static uint64_t hold_rank(const motion_context *context, unit_record *self)
{
    pilot_of(context, self)->rank = rank_of(context, self);
    if (has_come(context, pilot_of(context, self)->rank_until))
        pilot_of(context, self)->rank_until = context->now + context->steps.half_second;
    return pilot_of(context, self)->rank;
}

/* The cells of the asker's body now, and on each of its next steps. */
typedef struct yield_request {
    uint64_t rank;
    int32_t count;
    cell_rect cells[STEPS_TO_CLEAR + 1];
} yield_request;

static yield_request yield_request_of(const motion_context *context, unit_record *self)
{
    yield_request asked = {
        .rank = hold_rank(context, self), .count = 1, .cells = {occupant_cells(occupant_of(context, self))}};
    vec2 from = self->position;
    for (int32_t i = plan_of(context, self)->detour.next; i <= plan_of(context, self)->detour.count; i++) {
        const vec2 to = i < plan_of(context, self)->detour.count
                            ? cell_centre(context->map, unpack_cell(plan_of(context, self)->detour.points[i]))
                            : next_waypoint(context, self);
        line_walk line = line_between(context->map, from, to);
        while (!line_is_done(&line) && asked.count <= STEPS_TO_CLEAR) {
            /* With the cells beside a corner, which a diagonal step needs too. */
            const cell_rect before = body_cells(line.at, self->fit->side);
            line_advance(&line);
            asked.cells[asked.count++] = rect_union(before, body_cells(line.at, self->fit->side));
        }
        if (plan_of(context, self)->detour.kind == DETOUR_YIELD && i + 1 == plan_of(context, self)->detour.count)
            break;
        from = to;
    }
    return asked;
}

static void close_round_betters(const motion_context *context, const unit_record *self, uint64_t rank, view *free_cells)
{
    const cell centre = cell_under(context, self);
    occupant_scan scan = wc3loco__occupants_in(context->occupancy, (layer_kind)occupant_of(context, self)->layer,
                                               rect_grown(rect_of_cell(centre), RINGS_THROUGH_MOVERS + MAX_BODY_SIDE));
    for (uint32_t slot; (slot = wc3loco__next_occupant(&scan)) != NO_SLOT;) {
        const unit_record *other = unit_in(context, slot);
        if (other != self && is_mover(other) && rank_of(context, other) <= rank) {
            const cell_rect body = occupant_cells(occupant_of(context, other));
            wc3loco__view_close(free_cells, rect_to_view(centre, centres_touching(body, self->fit->side)));
        }
    }
    view_add(free_cells, VIEW_CENTRE);
}

static bool step_aside(const motion_context *context, unit_record *self, const yield_request *asked,
                       const view *free_cells, int32_t rings)
{
    const cell centre = cell_under(context, self);
    view clear = *free_cells;
    for (int32_t i = 0; i < asked->count; i++)
        wc3loco__view_close(&clear, rect_to_view(centre, centres_touching(asked->cells[i], self->fit->side)));
    flood reach;
    cell refuge;
    if (!wc3loco__flood(&reach, free_cells, VIEW_CENTRE, &clear, rings) ||
        !wc3loco__view_pick(&reach.rings[reach.last], &clear, vec_right(self->heading), &refuge))
        return false;
    nearby_path path;
    wc3loco__path_from_seed(context, self, &reach, free_cells, refuge, &path);
    wc3loco__begin_detour(context, self, DETOUR_YIELD, path.points, path.count);
    self->next_speed = 0;
    plan_of(context, self)->held_until = plan_of(context, self)->avoided_at = context->now;
    /* It carries the asker's rank, so that those behind it make room too. */
    pilot_of(context, self)->rank = asked->rank;
    pilot_of(context, self)->rank_until = context->now + context->steps.second;
    return true;
}

static bool give_way(const motion_context *context, unit_record *self, const yield_request *asked)
{
    if (!is_mover(self) || !fit_has(self->fit, cell_under(context, self)))
        return false;
    const uint64_t rank = hold_rank(context, self);
    if (asker_of(rank) == asker_of(asked->rank) && plan_of(context, self)->detour.kind == DETOUR_YIELD)
        return true;
    /* One that has given way already may be asked to go further. */
    if (rank < asked->rank || asker_of(asked->rank) == self->slot)
        return false;
    context->counters->detours++;
    view free_cells;
    space room = space_among(context, self, STANCE_MOVING);
    wc3loco__view_round(&free_cells, &room, cell_under(context, self));
    if (step_aside(context, self, asked, &free_cells, RINGS_ROUND_BODIES))
        return true;
    room.firmness = STANCE_STANDING;
    wc3loco__view_round(&free_cells, &room, cell_under(context, self));
    close_round_betters(context, self, asked->rank, &free_cells);
    return step_aside(context, self, asked, &free_cells, RINGS_THROUGH_MOVERS);
}

bool wc3loco__ask_for_room(const motion_context *context, unit_record *self)
{
    const yield_request asked = yield_request_of(context, self);
    const layer_kind layer = space_among(context, self, STANCE_MOVING).layer;
    const cell_rect next_step = asked.cells[asked.count > 1];
    bool refused = false;
    for (uint32_t from = 0, slot;
         (slot = wc3loco__lowest_occupant(context->occupancy, layer, next_step, from)) != NO_SLOT; from = slot + 1)
        if (slot != self->slot && !give_way(context, unit_in(context, slot), &asked))
            refused = true;
    return !refused;
}

void wc3loco__press_on_yielding(const motion_context *context, unit_record *self)
{
    const durations *steps = &context->steps;
    const moment since_moved = steps_since(context, self->moved_at);
    const moment since_asked = steps_since(context, plan_of(context, self)->avoided_at);
    const moment stuck = since_moved < since_asked ? since_moved : since_asked;
    const bool will_clear = self->blocker != NO_SLOT && wc3loco__ask_for_room(context, self);
    if ((!will_clear && stuck >= steps->stall) || stuck >= steps->patience)
        wc3loco__end_detour(context, self);
}
