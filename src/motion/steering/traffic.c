#include "motion/steering/traffic.h"

#include <string.h>

#include "base/angles.h"
#include "base/result.h"

enum { JAM_FREE_CELLS = 12, JAM_VIEW = 128, ONCOMING_CELLS = 64 };

wc3loco_status wc3loco__traffic_reserve(traffic *flow, const wc3loco_allocator *allocator, const frame *map)
{
    if (flow->jams)
        return WC3LOCO_OK;
    flow->lane_columns = (map->width + LANE_TILE - 1) / LANE_TILE;
    flow->lane_tiles = flow->lane_columns * ((map->height + LANE_TILE - 1) / LANE_TILE);
    flow->jam_columns = (map->width + JAM_TILE - 1) / JAM_TILE;
    flow->jam_tiles = flow->jam_columns * ((map->height + JAM_TILE - 1) / JAM_TILE);
    TRY(slot_set_reserve(&flow->jammed, allocator, (size_t)flow->jam_tiles));
    if (!flow->headings)
        flow->headings = wc3loco__allocate(allocator, (size_t)flow->lane_tiles, 2);
    if (flow->headings)
        flow->jams = wc3loco__allocate(allocator, (size_t)flow->jam_tiles, sizeof *flow->jams);
    return flow->jams ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__traffic_free(traffic *flow, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, flow->headings);
    wc3loco__release(allocator, flow->jams);
    slot_set_free(&flow->jammed, allocator);
}

static void age_headings(traffic *flow)
{
    if (!flow->any_headings[0] && !flow->any_headings[1])
        return;
    const size_t tiles = (size_t)flow->lane_tiles;
    memcpy(flow->headings + tiles, flow->headings, tiles);
    memset(flow->headings, 0, tiles);
    flow->any_headings[1] = flow->any_headings[0];
    flow->any_headings[0] = false;
}

/* Each tile's value moves a quarter of the way to the number of cells under its stalled movers. */
static void measure_jams(const motion_context *context)
{
    traffic *flow = &context->steering->traffic;
    FOR_EACH_SLOT (tile, &flow->jammed) {
        flow->jams[tile] = (uint16_t)(flow->jams[tile] * 3 / 4);
        slot_set_put(&flow->jammed, tile, flow->jams[tile] > 0);
    }
    FOR_EACH_SLOT (slot, &context->units->busy) {
        const occupant *body = &context->occupancy->occupants[slot];
        if (body->stance != STANCE_STALLED || body->layer != LAYER_GROUND || !frame_contains(context->map, body->at))
            continue;
        const int32_t tile = jam_tile_of(flow, body->at);
        flow->jams[tile] = (uint16_t)min_i32(flow->jams[tile] + body->side * body->side * JAM_SCALE / 4, UINT16_MAX);
        slot_set_put(&flow->jammed, (uint32_t)tile, true);
    }
    flow->closed_tiles = 0;
    FOR_EACH_SLOT (tile, &flow->jammed)
        flow->closed_tiles += flow->jams[tile] > CLOSING_JAM;
}

void wc3loco__traffic_step(const motion_context *context)
{
    if (context->now % context->steps.second != 0)
        return;
    age_headings(&context->steering->traffic);
    measure_jams(context);
}

static int32_t lane_tile_of(const traffic *flow, cell at)
{
    return at.y / LANE_TILE * flow->lane_columns + at.x / LANE_TILE;
}

bool wc3loco__meets_oncoming(traffic *flow, const frame *map, cell at, vec2 heading, uint32_t *own_headings)
{
    const int32_t octant = octant_of(heading);
    flow->headings[lane_tile_of(flow, at)] |= (uint8_t)(1 << octant);
    flow->any_headings[0] = true;

    uint32_t seen = 0;
    for (int32_t cells = ONCOMING_CELLS; cells >= 0; cells -= LANE_TILE) {
        const cell ahead = {at.x + (int32_t)(heading.x * (float)cells), at.y + (int32_t)(heading.y * (float)cells)};
        if (!frame_contains(map, ahead))
            continue;
        const int32_t tile = lane_tile_of(flow, ahead);
        seen |= flow->headings[tile] | flow->headings[flow->lane_tiles + tile];
    }
    seen &= ~(*own_headings | *own_headings >> 8 | *own_headings >> 16) & UINT8_MAX;
    *own_headings = *own_headings << 8 | UINT32_C(1) << octant;
    /* The opposite heading, and the one on each side of it. */
    return ((seen | seen << 8) >> (octant + 3) % 8 & 7) != 0;
}

static cell_rect tile_cells(const traffic *flow, int32_t tile)
{
    const cell min = {tile % flow->jam_columns * JAM_TILE, tile / flow->jam_columns * JAM_TILE};
    return (cell_rect){min, {min.x + JAM_TILE - 1, min.y + JAM_TILE - 1}};
}

static bool is_closed(const traffic *flow, int32_t tile, cell start, cell goal)
{
    if (flow->jams[tile] <= CLOSING_JAM)
        return false;
    const cell_rect near = rect_grown(tile_cells(flow, tile), JAM_FREE_CELLS);
    return ring_distance(near.min, start) <= JAM_VIEW && !rect_contains(near, start) && !rect_contains(near, goal);
}

void wc3loco__close_jams(const traffic *flow, overlay *closed, fit_plane *fit, cell start, cell goal, int32_t *work)
{
    FOR_EACH_SLOT (tile, &flow->jammed)
        if (is_closed(flow, (int32_t)tile, start, goal) &&
            !wc3loco__overlay_close(closed, fit, tile_cells(flow, (int32_t)tile), work))
            return;
}
