/* The planner's part of the work in progress: its pending search, its fields, and the soundness of its lines. */
#include "routing/search_nodes.h"
#include "world/snapshot.h"

enum { NODE_SIZE = 18, REPLAY_SLICE = 1000 * FIELD_VISIT_WORK };

static void code_node(codec *io, search_node *node)
{
    uint32_t parent = node->parent;
    uint8_t arrival = node->arrival;
    bool expanded = node->expanded;
    code_u64(io, &node->cost);
    code_number(io, &node->x, sizeof node->x);
    code_number(io, &node->y, sizeof node->y);
    code_u32(io, &parent);
    code_u8(io, &arrival, NO_DIRECTION);
    code_bool(io, &expanded);
    if (!is_reading(io))
        return;
    codec_require(io, node->cost <= UINT64_MAX >> NODE_BITS && parent <= LAST_NODE, "a search's node is out of range");
    node->parent = parent & LAST_NODE;
    node->arrival = arrival & (2 * DIRECTIONS - 1);
    node->expanded = expanded;
}

void wc3loco__code_search(codec *io, search *finder, const scene *world)
{
    size_t count = finder->node_count;
    code_cell(io, &finder->start, world->map);
    code_cell(io, &finder->goal, world->map);
    code_u32(io, &finder->current);
    code_u32(io, &finder->directions);
    code_i32(io, &finder->walked, 0, WC3LOCO_MAX_MAP_SIDE);
    wc3loco__code_count(io, &count, (size_t)world->map->width * (size_t)world->map->height, NODE_SIZE);
    if (is_reading(io) &&
        !wc3loco__codec_try(io, wc3loco__search_reserve_nodes(finder, &world->motion->allocator, count)))
        return;
    for (size_t i = 0; i < count; i++)
        code_node(io, &finder->nodes[i]);
    if (!is_reading(io) || !codec_ok(io))
        return;
    finder->state = SEARCH_PENDING;
    finder->node_count = (uint32_t)count;
    codec_require(io, wc3loco__search_restore(finder, world->map), "a search is unsound");
}

/* The next step will drop it unread. The cells that it was built on are gone, so it could not be built again. */
static bool is_doomed(const shared_field *shared, const grid *live)
{
    for (int32_t i = 0; i < live->change_count; i++)
        if ((live->changes[i].closed | live->changes[i].opened) & shared->blocked_by)
            return true;
    return false;
}

/* However much work is asked for, it ends when the field is whole. */
static wc3loco_status replay_field(shared_field *shared, const scene *world, uint64_t work)
{
    field *flow = &shared->distances;
    const wc3loco_allocator *allocator = &world->motion->allocator;
    TRY(wc3loco__field_reserve(flow, allocator, world->map, 0, false));
    wc3loco__field_begin(flow, shared->goal);
    for (bool finished = false; !finished && work >= FIELD_VISIT_WORK;) {
        int32_t slice = work < REPLAY_SLICE ? (int32_t)work : REPLAY_SLICE;
        work -= (uint64_t)slice;
        TRY(wc3loco__field_reserve(flow, allocator, world->map, slice, true));
        finished = wc3loco__field_run(flow, shared->fit, &slice);
    }
    return WC3LOCO_OK;
}

/* A field is saved as its goal and the work done on it. */
void wc3loco__code_shared_field(codec *io, shared_field *shared, const scene *world)
{
    field_phase phase = is_doomed(shared, world->grid) ? FIELD_UNUSED : shared->phase;
    CODE_KIND(io, field_phase, phase, FIELD_READY);
    if (phase == FIELD_UNUSED)
        return;
    int32_t side = is_reading(io) ? 1 : shared->fit->side;
    uint64_t work = phase == FIELD_GROWING ? (uint64_t)shared->distances.work_done : UINT64_MAX;
    code_u8(io, &shared->blocked_by, BLOCKING_FLAGS);
    code_i32(io, &side, 1, MAX_BODY_SIDE);
    code_cell(io, &shared->goal, world->map);
    code_u32(io, &shared->used_at);
    if (phase == FIELD_GROWING)
        code_u64(io, &work);
    if (!is_reading(io))
        return;
    shared->phase = phase;
    const wc3loco_cell_flags flag = shared->blocked_by;
    if (codec_require(io, !(flag & ~BLOCKING_FLAGS) && count_bits(flag) <= 1, "a field is for no kind of body") &&
        wc3loco__codec_try(io, wc3loco__grid_fit(world->grid, flag, FROM_BOTH, side, &shared->fit)) &&
        codec_require(io, fit_has(shared->fit, shared->goal), "a field's goal is blocked") && phase != FIELD_WANTED)
        wc3loco__codec_try(io, replay_field(shared, world, work));
}

static bool stands_in(const motion *all, uint32_t slot, line_kind kind)
{
    return pool_in_use(&all->ids, slot) && all->units[slot].request.line == kind;
}

/* Its length, or -1 if it is broken. A loop would come back to a unit from one that is not its `previous`. */
static int32_t line_length(const motion *all, line_kind kind, int32_t owner)
{
    const unit_line *line = &all->planner.lines[kind][owner];
    uint32_t previous = NO_SLOT;
    int32_t length = 0;
    for (uint32_t slot = line->first; slot != NO_SLOT; previous = slot, slot = all->units[slot].request.next, length++)
        if (!stands_in(all, slot, kind) || all->units[slot].def.owner != owner ||
            all->units[slot].request.previous != previous)
            return -1;
    return length > 0 && line->last == previous ? length : -1;
}

void wc3loco__audit_lines(codec *io, motion *all)
{
    planner *plans = &all->planner;
    int32_t reached = plans->long_slot != NO_SLOT;
    codec_require(io, !reached || stands_in(all, plans->long_slot, LINE_SERVING), "the long search serves nobody");
    for (line_kind kind = LINE_QUICK; kind < LINE_COUNT; kind++) {
        for (uint32_t owners = plans->owners_in_line[kind]; owners; owners &= owners - 1) {
            const int32_t length = line_length(all, kind, lowest_bit(owners));
            codec_require(io, length > 0, "a line for routes is broken");
            reached += length;
        }
    }
    for (uint32_t slot = 0; seek_in_use(&all->ids, &slot); slot++)
        plans->units_waiting += all->units[slot].request.line != LINE_NONE;
    codec_require(io, reached == plans->units_waiting, "a unit waits in a line that does not hold it");
}
