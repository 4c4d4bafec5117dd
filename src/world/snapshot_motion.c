/* The section for work in progress: all that the crowd rules and the planner keep from one step to the next.
 *
 * A field belongs here if it shapes a later step, and only while it does: a leftover would make a restored world's
 * hash differ. Raise MOTION_LAYOUT with any change. */
#include <float.h>

#include "motion/repulsion.h"
#include "motion/traffic.h"
#include "world/snapshot.h"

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
    CODE_KIND(io, route_ending, way->ending, ROUTE_BLOCKED);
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
    code_packed_cells(io, aside->points, aside->next, aside->count);
}

static void code_lane(codec *io, lane *own)
{
    code_u32(io, &own->own_headings);
    code_bool(io, &own->active);
    if (!own->active)
        return;
    code_point(io, &own->edge);
    code_direction(io, &own->direction);
}

static void code_progress(codec *io, progress *gains)
{
    code_distance(io, &gains->best);
    code_u32(io, &gains->best_at);
    code_distance(io, &gains->record);
    code_u32(io, &gains->record_at);
    code_distance(io, &gains->setback);
    code_bool(io, &gains->stopped);
    code_bool(io, &gains->hindered);
    code_i32(io, &gains->shut_outs, 0, INT32_MAX / 2);
    code_i32(io, &gains->last_steps, 0, INT32_MAX / 2);
}

static void code_request(codec *io, request *asked)
{
    CODE_KIND(io, need, asked->wanted, NEED_ROUTE_ROUND_UNITS);
    CODE_KIND(io, line_kind, asked->line, LINE_NONE);
    code_u32(io, &asked->served_at);
    if (asked->line >= LINE_COUNT)
        return;
    code_u32(io, &asked->next);
    code_u32(io, &asked->previous);
}

static void code_journey(codec *io, const scene *world, unit_record *self)
{
    code_point(io, &self->goal);
    code_point(io, &self->target);
    code_f32(io, &self->pace, 0, self->speed);
    code_bool(io, &self->aligned);
    if (self->aligned)
        code_f32(io, &self->distance, 0, 8 * WC3LOCO_MAX_LENGTH);
    code_bool(io, &self->waiting);
    code_i32(io, &self->sides_tried, 0, MAX_SIDES_TRIED);
    code_u32(io, &self->review_at);
    code_u32(io, &self->held_until);
    code_u32(io, &self->avoided_at);
    code_u32(io, &self->rank_until);
    code_detour(io, &self->detour);
    if (self->detour.kind == DETOUR_YIELD || !has_come(world, self->rank_until))
        code_u64(io, &self->rank);
    if (is_mover(self))
        code_u32(io, &self->moved_at);
    code_route(io, &self->route);
    code_lane(io, &self->lane);
    code_progress(io, &self->progress);
    code_request(io, &self->request);
}

static void code_settling(codec *io, settling *settled)
{
    code_bool(io, &settled->holds);
    if (!settled->holds)
        return;
    code_bool(io, &settled->fell_short);
    code_point(io, &settled->point);
}

static void code_drift(codec *io, motion *all, unit_record *self)
{
    bool drifting = slot_set_has(&all->drifting, self->slot);
    code_bool(io, &drifting);
    code_bool(io, &self->newly_placed);
    code_direction(io, &self->drift);
    code_i32(io, &self->drift_cooldown, 0, DRIFT_COOLDOWN);
    if (is_reading(io))
        slot_set_put(&all->drifting, self->slot, drifting);
}

static void code_unit(codec *io, wc3loco_world *whole, const scene *world, unit_record *self)
{
    uint8_t firmness = occupant_of(world, self)->stance;
    code_u8(io, &firmness, STANCE_STANDING);
    code_direction(io, &self->heading);
    if (!world->rules->flyers_block_flyers)
        code_drift(io, world->motion, self);
    if (self->has_order)
        code_journey(io, world, self);
    else
        code_settling(io, &self->settled);
    if (is_reading(io))
        wc3loco__restore_occupant(whole, self, (stance)firmness);
}

static void code_grid_changes(codec *io, grid *live)
{
    code_i32(io, &live->change_count, 0, MAX_GRID_CHANGES);
    for (grid_change *change = live->changes; change < live->changes + live->change_count; change++) {
        code_cell(io, &change->cells.min, &live->map);
        code_cell(io, &change->cells.max, &live->map);
        code_u8(io, &change->closed, BLOCKING_FLAGS);
        code_u8(io, &change->opened, BLOCKING_FLAGS);
    }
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
static void code_traffic(codec *io, const scene *world)
{
    traffic *flow = &world->motion->traffic;
    bool any = flow->any_headings[0] || flow->any_headings[1] || slot_set_next(&flow->jammed, 0) != NO_SLOT;
    code_bool(io, &any);
    if (!any || (is_reading(io) &&
                 !wc3loco__codec_try(io, wc3loco__traffic_reserve(flow, &world->motion->allocator, world->map))))
        return;
    for (int32_t half = 0; half < 2; half++) {
        code_bool(io, &flow->any_headings[half]);
        if (flow->any_headings[half])
            code_headings(io, flow, half);
    }
    code_jams(io, flow);
    code_i32(io, &flow->closed_tiles, 0, flow->jam_tiles);
}

static void code_lines(codec *io, planner *plans)
{
    for (int32_t kind = 0; kind < LINE_COUNT; kind++) {
        code_i32(io, &plans->last_owner[kind], 0, WC3LOCO_MAX_OWNERS - 1);
        code_u32(io, &plans->owners_in_line[kind]);
        for (uint32_t owners = plans->owners_in_line[kind]; owners; owners &= owners - 1) {
            code_u32(io, &plans->lines[kind][lowest_bit(owners)].first);
            code_u32(io, &plans->lines[kind][lowest_bit(owners)].last);
        }
    }
    code_u32(io, &plans->long_slot);
}

static void code_errand(codec *io, errand *trip, const frame *map)
{
    code_cell(io, &trip->start, map);
    code_cell(io, &trip->goal, map);
    code_point(io, &trip->end);
    code_point(io, &trip->planned_for);
    CODE_KIND(io, route_ending, trip->ending, ROUTE_BLOCKED);
}

void wc3loco__code_motion(codec *io, wc3loco_world *world)
{
    const scene parts = scene_of(world);
    motion *all = &world->motion;
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++)
        code_unit(io, world, &parts, &all->units[slot]);
    for (uint32_t slot = 0; seek_in_use(&all->groups.ids, &slot); slot++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            code_u32(io, &all->groups.items[slot].unrouted[i]);
    code_grid_changes(io, &world->grid);
    code_traffic(io, &parts);
    code_lines(io, &all->planner);
    if (all->planner.long_slot != NO_SLOT) {
        code_errand(io, &all->planner.long_errand, parts.map);
        wc3loco__code_search(io, &all->planner.long_search, &parts);
    }
    for (int32_t i = 0; i < SHARED_FIELDS; i++)
        wc3loco__code_shared_field(io, &all->planner.fields[i], &parts);
    if (is_reading(io))
        wc3loco__audit_lines(io, all);
}
