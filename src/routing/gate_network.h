/* The way gates as one body meets them from one cell: which regions they lead it to, and how. It is made for each
 * question, so nothing has to follow the grid's changes. */
#ifndef WC3LOCO_ROUTING_GATE_NETWORK_H
#define WC3LOCO_ROUTING_GATE_NETWORK_H

#include "pathing/gates.h"
#include "routing/steps.h"

enum { JUMP_COST = STRAIGHT_COST, NO_LINK = WC3LOCO_MAX_GATES, LINK_WORDS = NO_LINK / WORD_BITS + 1 };

#define NO_WAY (UINT64_C(1) << 39)

/* One jump of a route. With a zero id there is none. */
typedef struct gate_hop {
    wc3loco_gate_id gate;
    cell entry;
    vec2 landing;
} gate_hop;

/* A gate that has room for the body at its far end. */
typedef struct gate_link {
    wc3loco_gate_id gate;
    cell_rect entry;
    vec2 landing;
    cell landing_cell;
    int32_t zone;    /* That it leads to. */
    uint64_t onward; /* No way from its entry, through it, to the goal costs less. */
} gate_link;

/* A bit for each gate's slot. */
typedef struct link_set {
    uint64_t words[LINK_WORDS];
} link_set;

/* A region that the body can get to. */
typedef struct gate_zone {
    uint32_t label; /* Good only until the regions change. */
    link_set exits;
    bool has_goal;
} gate_zone;

typedef struct gate_network {
    cell goal;
    link_set known;     /* The links that are filled in. */
    int32_t zone_count; /* The first is the start's. */
    gate_zone zones[WC3LOCO_MAX_GATES + 1];
    gate_link links[WC3LOCO_MAX_GATES]; /* By slot. */
} gate_network;

/* False if the slot's gate is off, or has no room for the body. It needs no labels, and leaves `zone` at 0. */
bool wc3loco__link_gate(const gates *all, uint32_t slot, fit_plane *fit, gate_link *link);

/* The body must fit at `start`, and the regions must be prepared. */
void wc3loco__network_from(gate_network *network, const gates *all, fit_plane *fit, cell start);

bool wc3loco__network_reaches(const gate_network *network, const fit_plane *fit, cell at);

/* Prices every link for one goal, and drops the exits that do not lead there. */
void wc3loco__network_aim(gate_network *network, const fit_plane *fit, cell goal);

/* No way from a cell of a zone to the goal that takes a gate costs less. NO_WAY if there is none. */
uint64_t wc3loco__least_by_gates(const gate_network *network, int32_t zone, cell from);

/* The same for all ways. It never falls by more than the cost of a step or a jump. */
uint64_t wc3loco__least_to_goal(const gate_network *network, int32_t zone, cell from);

/* A fixed price for making and aiming a network. */
int32_t wc3loco__network_work(const gates *all);

static inline bool is_hop(const gate_hop *hop)
{
    return hop->gate.generation != 0;
}

static inline bool link_set_has(const link_set *set, int32_t slot)
{
    return set->words[slot / WORD_BITS] >> slot % WORD_BITS & 1;
}

static inline void link_set_put(link_set *set, int32_t slot, bool member)
{
    set->words[slot / WORD_BITS] &= ~(UINT64_C(1) << slot % WORD_BITS);
    set->words[slot / WORD_BITS] |= (uint64_t)member << slot % WORD_BITS;
}

static inline int32_t link_set_count(const link_set *set)
{
    int32_t count = 0;
    for (int32_t i = 0; i < LINK_WORDS; i++)
        count += count_bits(set->words[i]);
    return count;
}

/* The lowest member that is `from` or more, or NO_LINK. */
static inline int32_t link_set_next(const link_set *set, int32_t from)
{
    uint64_t unvisited = UINT64_MAX << from % WORD_BITS;
    for (int32_t i = from / WORD_BITS; i < LINK_WORDS; i++, unvisited = UINT64_MAX)
        if (set->words[i] & unvisited)
            return i * WORD_BITS + lowest_bit(set->words[i] & unvisited);
    return NO_LINK;
}

#define FOR_EACH_LINK(slot, set)                                                                                       \
    for (int32_t slot = link_set_next(set, 0); (slot) != NO_LINK; (slot) = link_set_next(set, (slot) + 1))

#endif
