#include "routing/search_nodes.h"

#include <string.h>

#include "base/memory.h"
#include "base/result.h"

/* The index uses only as much of its room as the nodes need, so that a short search stays in the cache. */
enum { MIN_INDEX_BITS = 10, INDEX_SLOTS_PER_NODE = 4 };

/* A hasty search adds one part in this many to its estimates. */
enum { HASTE_PARTS = 3 };

static int32_t index_bits_for(size_t nodes)
{
    return max_i32(MIN_INDEX_BITS, highest_bit(nodes * INDEX_SLOTS_PER_NODE | 1) + 1);
}

static uint32_t *index_slot(const search *finder, cell at)
{
    const uint32_t mask = (UINT32_C(1) << finder->index_bits) - 1;
    uint32_t slot = cell_hash(at, finder->index_bits);
    while (finder->index[slot] && !cell_equal(node_cell(&finder->nodes[finder->index[slot] - 1]), at))
        slot = (slot + 1) & mask;
    return &finder->index[slot];
}

const search_node *wc3loco__search_node_at(const search *finder, cell at)
{
    const uint32_t entry = *index_slot(finder, at);
    return entry ? &finder->nodes[entry - 1] : NULL;
}

static void rebuild_index(search *finder)
{
    finder->index_bits = index_bits_for(finder->node_count);
    memset(finder->index, 0, sizeof *finder->index << finder->index_bits);
    for (uint32_t i = 0; i < finder->node_count; i++)
        *index_slot(finder, node_cell(&finder->nodes[i])) = i + 1;
}

static uint64_t estimate_of(const search *finder, uint32_t number)
{
    const uint64_t left = node_least_left(finder, number);
    return finder->nodes[number].cost + left + (finder->is_hasty ? left / HASTE_PARTS : 0);
}

static void enqueue(search *finder, uint32_t number)
{
    heap_push(&finder->queue, queue_key(estimate_of(finder, number), number));
}

wc3loco_status wc3loco__search_reserve_nodes(search *finder, const wc3loco_allocator *allocator, size_t nodes,
                                             size_t queued)
{
    TRY(RESERVE(allocator, finder->nodes, finder->node_capacity, nodes));
    if (finder->network)
        TRY(RESERVE(allocator, finder->zones, finder->zone_capacity, finder->node_capacity));
    TRY(RESERVE(allocator, finder->queue.keys, finder->queue.capacity, queued));
    return RESERVE(allocator, finder->index, finder->index_capacity, (size_t)1 << index_bits_for(nodes));
}

wc3loco_status wc3loco__search_reserve_corners(search *finder, const wc3loco_allocator *allocator)
{
    return RESERVE(allocator, finder->corners, finder->corner_capacity, 2 * finder->node_capacity);
}

wc3loco_status wc3loco__search_reserve(search *finder, const wc3loco_allocator *allocator, int32_t work, bool resuming)
{
    const size_t offers = (size_t)(work / OFFER_WORK) + 1;
    TRY(wc3loco__search_reserve_nodes(finder, allocator, offers + (resuming ? finder->node_count : 0),
                                      offers + (resuming ? finder->queue.count : 0)));
    return wc3loco__search_reserve_corners(finder, allocator);
}

wc3loco_status wc3loco__search_reserve_gates(search *finder, const wc3loco_allocator *allocator)
{
    TRY(RESERVE(allocator, finder->zones, finder->zone_capacity, finder->node_capacity));
    if (!finder->network)
        finder->network = wc3loco__allocate(allocator, 1, sizeof *finder->network);
    return finder->network ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__search_free(search *finder, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, finder->nodes);
    wc3loco__release(allocator, finder->network);
    wc3loco__release(allocator, finder->zones);
    wc3loco__release(allocator, finder->rays);
    wc3loco__release(allocator, finder->queue.keys);
    wc3loco__release(allocator, finder->index);
    wc3loco__release(allocator, finder->corners);
    *finder = (search){0};
}

void wc3loco__search_begin(search *finder, cell start, cell goal)
{
    finder->start = start;
    finder->goal = goal;
    finder->state = SEARCH_PENDING;
    finder->current = 0;
    finder->directions = 0;
    finder->walked = 0;
    finder->casts_rays = false;
    finder->is_hasty = false;
    finder->takes_gates = false;
    finder->nodes[0] = (search_node){.x = (int16_t)start.x, .y = (int16_t)start.y, .arrival = NO_DIRECTION};
    finder->node_count = 1;
    finder->queue.count = 0;
    rebuild_index(finder);
    enqueue(finder, 0);
}

void wc3loco__search_admit_gates(search *finder, fit_plane *fit, const gates *links)
{
    if (links->enabled_count == 0)
        return;
    wc3loco__network_from(finder->network, links, fit, finder->start);
    wc3loco__network_aim(finder->network, fit, finder->goal);
    finder->zones[0] = 0;
    finder->takes_gates = link_set_next(exits_from(finder, 0), 0) != NO_LINK;
}

uint64_t wc3loco__search_least_by_gates(const search *finder)
{
    return finder->takes_gates ? wc3loco__least_by_gates(finder->network, 0, finder->start) : NO_WAY;
}

/* The node of a cell, made the current node's child. 0, which is the start's, if it has as short a way already. */
static inline uint32_t adopt(search *finder, cell at, uint64_t cost, int32_t arrival)
{
    uint32_t *slot = index_slot(finder, at);
    if (!*slot)
        *slot = ++finder->node_count;
    else if (cost >= finder->nodes[*slot - 1].cost || finder->nodes[*slot - 1].expanded)
        return 0;
    const uint32_t number = *slot - 1;
    finder->nodes[number] = (search_node){.cost = cost,
                                          .x = (int16_t)at.x,
                                          .y = (int16_t)at.y,
                                          .parent = finder->current & LAST_NODE,
                                          .arrival = (uint32_t)arrival & (2 * DIRECTIONS - 1)};
    if ((finder->node_count * INDEX_SLOTS_PER_NODE) >> finder->index_bits)
        rebuild_index(finder);
    return number;
}

static void offer(search *finder, cell at, uint64_t cost, int32_t arrival, uint8_t zone)
{
    const uint32_t number = adopt(finder, at, cost, arrival);
    if (number == 0)
        return;
    if (finder->takes_gates)
        finder->zones[number] = zone;
    enqueue(finder, number);
}

void wc3loco__search_offer(search *finder, search_lead *leads, int32_t count)
{
    const search_node parent = finder->nodes[finder->current];
    /* Half of all leads are known already. Most of those can be sifted out without a branch to mispredict. */
    uint64_t costs[MAX_LEADS];
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const cell at = {leads[i].x, leads[i].y};
        const uint32_t entry = finder->index[cell_hash(at, finder->index_bits)];
        const search_node *known = &finder->nodes[entry - (entry != 0)];
        const uint64_t cost = parent.cost + octile_cost(node_cell(&parent), at);
        leads[kept] = leads[i];
        costs[kept] = cost;
        kept += (known->x != at.x) | (known->y != at.y) | (known->cost > cost);
    }
    if (finder->takes_gates || finder->is_hasty) {
        const uint8_t zone = finder->takes_gates ? finder->zones[finder->current] : 0;
        for (int32_t i = 0; i < kept; i++)
            offer(finder, (cell){leads[i].x, leads[i].y}, costs[i], leads[i].arrival, zone);
        return;
    }
    for (int32_t i = 0; i < kept; i++) {
        const cell at = {leads[i].x, leads[i].y};
        const uint64_t estimate = costs[i] + octile_cost(at, finder->goal);
        const uint32_t number = adopt(finder, at, costs[i], leads[i].arrival);
        if (number != 0)
            heap_push(&finder->queue, queue_key(estimate, number));
    }
}

void wc3loco__search_offer_jump(search *finder, const gate_link *link)
{
    offer(finder, link->landing_cell, finder->nodes[finder->current].cost + JUMP_COST, NO_DIRECTION,
          (uint8_t)link->zone);
}

/* Costs that rise from parent to child rule out a loop. */
static bool node_is_sound(const search *finder, const frame *map, uint32_t number)
{
    const search_node *node = &finder->nodes[number];
    if (!frame_contains(map, node_cell(node)) || node->arrival > NO_DIRECTION || node->parent >= finder->node_count)
        return false;
    if (finder->takes_gates && finder->zones[number] >= finder->network->zone_count)
        return false;
    return number == 0 ? node->cost == 0 : node->cost > finder->nodes[node->parent].cost;
}

static bool expansion_is_sound(const search *finder, const frame *map)
{
    if (finder->current >= finder->node_count || (uint32_t)finder->walked > WC3LOCO_MAX_MAP_SIDE ||
        finder->directions >> (DIRECTIONS + finder->takes_gates))
        return false;
    if (finder->directions == GATES_TO_TRY)
        return true;
    const cell step = finder->directions ? octant_step(lowest_bit(finder->directions)) : (cell){0, 0};
    return frame_contains(map, cell_moved(node_cell(&finder->nodes[finder->current]), step, finder->walked)) &&
           (finder->walked == 0 || (step.x != 0 && step.y != 0));
}

bool wc3loco__search_restore(search *finder, const frame *map)
{
    if (finder->node_count > LAST_NODE || !frame_contains(map, finder->goal) || !expansion_is_sound(finder, map))
        return false;
    finder->queue.count = 0;
    for (uint32_t i = 0; i < finder->node_count; i++) {
        if (!node_is_sound(finder, map, i))
            return false;
        if (!finder->nodes[i].expanded)
            enqueue(finder, i);
    }
    rebuild_index(finder);
    return true;
}
