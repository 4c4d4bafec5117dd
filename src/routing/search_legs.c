/* Reading a route back from a search's nodes, leg by leg. */
#include "routing/search_nodes.h"

static uint32_t nearest_node(const search *finder)
{
    uint32_t nearest = 0;
    uint64_t least = UINT64_MAX;
    for (uint32_t i = 0; i < finder->node_count; i++) {
        const uint64_t left = node_least_left(finder, i);
        if (left < least) {
            least = left;
            nearest = i;
        }
    }
    return nearest;
}

static cell heading(cell from, cell to)
{
    return (cell){sign_i32(to.x - from.x), sign_i32(to.y - from.y)};
}

/* Puts a cell before `first`, or in its place if the way runs straight through that one. */
static cell *prepend_corner(cell *first, const cell *last, cell at)
{
    if (cell_equal(at, *first))
        return first;
    if (first == last || !cell_equal(heading(at, first[0]), heading(first[0], first[1])))
        first--;
    *first = at;
    return first;
}

static bool begins_leg(const search *finder, uint32_t number)
{
    return number == 0 || finder->nodes[number].arrival == NO_DIRECTION;
}

static gate_hop hop_to(const search *finder, uint32_t landing)
{
    const uint32_t parent = finder->nodes[landing].parent;
    const cell entry = node_cell(&finder->nodes[parent]);
    FOR_EACH_LINK (slot, exits_from(finder, parent)) {
        const gate_link *link = &finder->network->links[slot];
        if (rect_contains(link->entry, entry) && cell_equal(link->landing_cell, node_cell(&finder->nodes[landing])))
            return (gate_hop){link->gate, entry, link->landing};
    }
    return (gate_hop){0};
}

/* The last node of a leg. */
static uint32_t end_of_leg(const search *finder, int32_t leg, gate_hop *hop)
{
    uint32_t end = finder->state == SEARCH_FOUND ? finder->current : nearest_node(finder);
    int32_t jumps = 0;
    for (uint32_t number = end; finder->takes_gates && number != 0; number = finder->nodes[number].parent)
        jumps += begins_leg(finder, number);
    *hop = (gate_hop){0};
    for (; jumps > leg; end = finder->nodes[end].parent)
        if (begins_leg(finder, end) && --jumps == leg)
            *hop = hop_to(finder, end);
    return end;
}

int32_t wc3loco__search_corners(search *finder, const cell **corners)
{
    return wc3loco__search_leg(finder, 0, corners, &(gate_hop){0});
}

int32_t wc3loco__search_leg(search *finder, int32_t leg, const cell **corners, gate_hop *hop)
{
    uint32_t number = end_of_leg(finder, leg, hop);
    cell *const last = finder->corners + 2 * (size_t)finder->node_count - 1;
    cell *first = last;
    *last = node_cell(&finder->nodes[number]);
    for (; !begins_leg(finder, number); number = finder->nodes[number].parent) {
        const cell to = node_cell(&finder->nodes[number]);
        const cell from = node_cell(&finder->nodes[finder->nodes[number].parent]);
        const int32_t diagonals = min_i32(abs_i32(to.x - from.x), abs_i32(to.y - from.y));
        first = prepend_corner(first, last, cell_moved(from, heading(from, to), diagonals));
        first = prepend_corner(first, last, from);
    }
    *corners = first;
    return (int32_t)(last - first) + 1;
}
