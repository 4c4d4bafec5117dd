#include "motion/routes/routes_state.h"

#include "motion/routes/planner_state.h"
#include "motion/routes/prices.h"

#include <float.h>

static void code_distance(codec *io, float *distance)
{
    code_f32(io, distance, 0, FLT_MAX);
}

static void code_packed_cells(codec *io, packed_cell *cells, int32_t from, int32_t count)
{
    for (int32_t i = from; i < count; i++)
        code_number(io, &cells[i], sizeof *cells);
}

static void code_route(codec *io, route *way)
{
    code_i32(io, &way->count, 1, ROUTE_POINTS);
    code_i32(io, &way->next, 0, way->count - 1);
    code_i32(io, &way->fine_count, 0, way->count);
    CODE_KIND(io, route_ending, way->ending, ROUTE_FALLS_SHORT);
    if (way->ending == ROUTE_AT_GATE) {
        code_u32(io, &way->gate.slot);
        code_u32(io, &way->gate.generation);
    }
    code_distance(io, &way->after_next);
    code_point(io, &way->end);
    code_point(io, &way->planned_for);
    code_packed_cells(io, &way->leg_start, 0, 1);
    code_packed_cells(io, way->points, way->next, way->count);
}

static void code_detour(codec *io, detour *aside)
{
    CODE_KIND(io, detour_kind, aside->kind, DETOUR_YIELD);
    if (aside->kind == DETOUR_NONE)
        return;
    code_i32(io, &aside->count, 1, DETOUR_POINTS);
    code_i32(io, &aside->next, 0, aside->count - 1);
    for (int32_t i = aside->next; i < aside->count; i++)
        code_point(io, &aside->points[i]);
}

static void code_progress(codec *io, progress *gains)
{
    code_distance(io, &gains->least_on_order);
    code_u32(io, &gains->least_on_order_at);
    code_distance(io, &gains->setback);
    code_bool(io, &gains->stopped);
    code_bool(io, &gains->hindered);
    code_i32(io, &gains->last_steps, 0, INT32_MAX / 2);
}

static void code_ticket(codec *io, ticket *asked)
{
    CODE_KIND(io, request_kind, asked->wanted, REQUEST_ROUTE_ROUND_UNITS);
    CODE_KIND(io, queue_kind, asked->queue, QUEUE_NONE);
    code_u32(io, &asked->served_at);
    if (asked->queue >= QUEUE_COUNT)
        return;
    code_i32(io, &asked->owner, 0, WC3LOCO_MAX_OWNERS - 1);
    code_u32(io, &asked->next);
    code_u32(io, &asked->previous);
}

static void code_plan(codec *io, route_plan *own)
{
    code_point(io, &own->goal);
    code_u32(io, &own->mended_at);
    code_u32(io, &own->queues_until);
    code_bool(io, &own->shut_out);
    code_bool(io, &own->door.watched);
    code_bool(io, &own->door.turned_back);
    code_packed_cells(io, &own->door.at, 0, 1);
    code_u32(io, &own->avoided_at);
    code_detour(io, &own->detour);
    code_route(io, &own->route);
    code_progress(io, &own->progress);
    code_ticket(io, &own->ticket);
}

void wc3loco__code_routes(codec *io, const motion_context *context)
{
    for (uint32_t slot = 0; seek_in_use(&context->units->ids, &slot); slot++)
        if (has_order(unit_in(context, slot)))
            code_plan(io, &context->routes->plans[slot]);
    wc3loco__code_planner(io, context);
    wc3loco__code_prices(io, context);
}
