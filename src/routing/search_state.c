#include "routing/search_state.h"

enum { NODE_SIZE = 18, CELL_SIZE = 8 };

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

static void code_link_set(codec *io, link_set *set, const link_set *within)
{
    for (int32_t i = 0; i < LINK_WORDS; i++) {
        code_u64(io, &set->words[i]);
        if (!codec_require(io, !(set->words[i] & ~within->words[i]), "a search has a gate that it does not know") &&
            is_reading(io))
            set->words[i] = 0;
    }
}

static void code_link(codec *io, gate_link *link, int32_t zone_count, const frame *map)
{
    code_u32(io, &link->gate.slot);
    code_u32(io, &link->gate.generation);
    code_cell(io, &link->entry.min, map);
    code_cell(io, &link->entry.max, map);
    code_point(io, &link->landing);
    code_cell(io, &link->landing_cell, map);
    code_i32(io, &link->zone, 0, zone_count - 1);
    code_u64(io, &link->onward);
}

/* Labels are left out: a search needs them only as it begins. */
static void code_network(codec *io, gate_network *network, const frame *map)
{
    link_set every_slot;
    memset(&every_slot, UINT8_MAX, sizeof every_slot);
    link_set_put(&every_slot, NO_LINK, false);
    code_cell(io, &network->goal, map);
    code_link_set(io, &network->known, &every_slot);
    code_i32(io, &network->zone_count, 1, WC3LOCO_MAX_GATES + 1);
    for (int32_t zone = 0; zone < network->zone_count; zone++) {
        code_link_set(io, &network->zones[zone].exits, &network->known);
        code_bool(io, &network->zones[zone].has_goal);
    }
    FOR_EACH_LINK (slot, &network->known)
        code_link(io, &network->links[slot], network->zone_count, map);
}

static void code_search(codec *io, search *finder, const wc3loco_allocator *allocator, const frame *map)
{
    size_t count = finder->node_count;
    code_cell(io, &finder->start, map);
    code_cell(io, &finder->goal, map);
    code_u32(io, &finder->current);
    code_u32(io, &finder->directions);
    code_i32(io, &finder->walked, 0, WC3LOCO_MAX_MAP_SIDE);
    code_bool(io, &finder->is_hasty);
    code_bool(io, &finder->takes_gates);
    wc3loco__code_count(io, &count, (size_t)map->width * (size_t)map->height, NODE_SIZE);
    if (is_reading(io) &&
        (!wc3loco__codec_try(io, wc3loco__search_reserve_nodes(finder, allocator, count, count)) ||
         (finder->takes_gates && !wc3loco__codec_try(io, wc3loco__search_reserve_gates(finder, allocator)))))
        return;
    for (size_t i = 0; i < count; i++)
        code_node(io, &finder->nodes[i]);
    for (size_t i = 0; finder->takes_gates && i < count; i++)
        code_u8(io, &finder->zones[i], UINT8_MAX);
    if (finder->takes_gates)
        code_network(io, finder->network, map);
    if (!is_reading(io) || !codec_ok(io))
        return;
    finder->state = SEARCH_PENDING;
    finder->node_count = (uint32_t)count;
    codec_require(io, wc3loco__search_restore(finder, map), "a search is unsound");
}

static void code_joined_part(codec *io, guided_search *guide, const wc3loco_allocator *allocator, const frame *map)
{
    code_u32(io, &guide->portal);
    wc3loco__code_count(io, &guide->corner_count, INT32_MAX, CELL_SIZE);
    if (!codec_require(io, guide->portal < guide->coarse.node_count && guide->corner_count > 0, "a guide is unsound") ||
        (is_reading(io) &&
         !wc3loco__codec_try(io, RESERVE(allocator, guide->corners, guide->corner_capacity, guide->corner_count))))
        return;
    for (size_t i = 0; i < guide->corner_count; i++)
        code_cell(io, &guide->corners[i], map);
}

void wc3loco__code_guided_search(codec *io, guided_search *guide, const wc3loco_allocator *allocator, const frame *map)
{
    CODE_KIND(io, guide_phase, guide->phase, GUIDE_EXACT);
    code_search(io, &guide->fine, allocator, map);
    if (guide->phase == GUIDE_TRYING)
        code_i32(io, &guide->patience, 0, INT32_MAX);
    if (guide->phase == GUIDE_COARSE || guide->phase == GUIDE_JOINING)
        code_search(io, &guide->coarse, allocator, map);
    if (guide->phase == GUIDE_JOINING)
        code_joined_part(io, guide, allocator, map);
    else if (is_reading(io))
        guide->corner_count = 0;
}
