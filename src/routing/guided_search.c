#include "routing/guided_search.h"

#include <string.h>

#include "base/result.h"
#include "routing/portal_search.h"

enum {
    /* Work before the search turns to portals. Between near cells, their errors would count for more. */
    NEAR_CELLS = 8 * BLOCK_SIDE,
    NEAR_PATIENCE = 10000,
    FAR_PATIENCE = 500,
    PORTALS_A_LEG = 8,
    LEG_WORK = 100,
    /* There is room for a node for each NODE_WORK reserved. A search seldom needs more, and room for the worst case
     * would be four times as much. The default budget gets just under 4,096, where the index doubles. */
    NODE_WORK = 52,
    LEAST_WORK = 1000,
    SPARE_NODES = 2 * LEAST_WORK / OFFER_WORK
};

typedef search_state search_runner(search *finder, const fit_plane *fit, int32_t *work);

static wc3loco_status reserve_search(search *finder, const wc3loco_allocator *allocator, int32_t work, bool resuming,
                                     size_t *most_nodes)
{
    const size_t nodes = (size_t)work / NODE_WORK + SPARE_NODES + (resuming ? finder->node_count : 0);
    const size_t queued = (size_t)work / OFFER_WORK + 1 + (resuming ? finder->queue.count : 0);
    TRY(wc3loco__search_reserve_nodes(finder, allocator, nodes, queued));
    *most_nodes = nodes;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__guided_reserve(guided_search *guide, const wc3loco_allocator *allocator, const gates *links,
                                       int32_t work, bool resuming)
{
    const bool has_portals = resuming && (guide->phase == GUIDE_COARSE || guide->phase == GUIDE_JOINING);
    TRY(reserve_search(&guide->fine, allocator, work, resuming, &guide->most_fine_nodes));
    TRY(wc3loco__search_reserve_corners(&guide->fine, allocator));
    TRY(reserve_search(&guide->coarse, allocator, work, has_portals, &guide->most_coarse_nodes));
    if (links->enabled_count > 0)
        TRY(wc3loco__search_reserve_gates(&guide->fine, allocator));
    /* Each node of a route was offered and expanded, and gives two corners at most. */
    const size_t corners =
        2 * ((size_t)work / (OFFER_WORK + EXPANSION_WORK) + 1 + (resuming ? guide->fine.node_count : 0));
    return RESERVE(allocator, guide->corners, guide->corner_capacity, corners + (resuming ? guide->corner_count : 0));
}

/* Runs a search in slices that are too small to take it past `most_nodes`. Out of room, it forfeits the work. */
static search_state run_within(search_runner *run, search *finder, const fit_plane *fit, size_t most_nodes,
                               int32_t *work)
{
    for (bool more = true; more && finder->state == SEARCH_PENDING;) {
        const int32_t room = (int32_t)(most_nodes - finder->node_count) * OFFER_WORK;
        if (room < LEAST_WORK) {
            *work = 0;
            break;
        }
        more = room < *work;
        int32_t slice = min_i32(room, *work);
        *work -= slice;
        run(finder, fit, &slice);
        *work += slice;
    }
    return finder->state;
}

void wc3loco__guided_free(guided_search *guide, const wc3loco_allocator *allocator)
{
    wc3loco__search_free(&guide->fine, allocator);
    wc3loco__search_free(&guide->coarse, allocator);
    wc3loco__release(allocator, guide->corners);
    *guide = (guided_search){0};
}

void wc3loco__guided_begin(guided_search *guide, fit_plane *fit, const gates *links, cell start, cell goal)
{
    wc3loco__search_begin(&guide->fine, start, goal);
    wc3loco__search_admit_gates(&guide->fine, fit, links);
    guide->phase = wc3loco__connected(fit, start, goal) ? GUIDE_TRYING : GUIDE_EXACT;
    guide->patience = ring_distance(start, goal) > NEAR_CELLS ? FAR_PATIENCE : NEAR_PATIENCE;
    guide->corner_count = 0;
}

static search_state run_fine(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    return run_within(wc3loco__search_run, &guide->fine, fit, guide->most_fine_nodes, work);
}

static search_state try_exactly(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    const int32_t granted = min_i32(guide->patience, *work);
    int32_t left = granted;
    const search_state state = run_fine(guide, fit, &left);
    *work -= granted - left;
    guide->patience -= granted - left;
    if (state == SEARCH_PENDING && guide->patience < LEAST_WORK) {
        wc3loco__search_begin(&guide->coarse, guide->fine.goal, guide->fine.start);
        guide->coarse.is_hasty = true;
        guide->phase = GUIDE_COARSE;
    }
    return state;
}

/* The labels may not know of all that is in the way, so only a search from end to end can show that there is none. */
static void give_up_portals(guided_search *guide)
{
    wc3loco__search_begin(&guide->fine, guide->coarse.goal, guide->coarse.start);
    guide->phase = GUIDE_EXACT;
}

/* A portal that has been covered or shut off is passed over. */
static void begin_leg(guided_search *guide, const fit_plane *fit)
{
    const search_node *portals = guide->coarse.nodes;
    const cell from = guide->corners[guide->corner_count - 1];
    cell to;
    int32_t passed = 0;
    do {
        guide->portal = portals[guide->portal].parent;
        to = node_cell(&portals[guide->portal]);
    } while (guide->portal != 0 &&
             (++passed < PORTALS_A_LEG || !fit_has(fit, to) || !wc3loco__connected(fit, from, to)));
    wc3loco__search_begin(&guide->fine, from, to);
    guide->fine.is_hasty = true;
    guide->phase = GUIDE_JOINING;
}

static void find_portals(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    const search_state state =
        run_within(wc3loco__portal_search_run, &guide->coarse, fit, guide->most_coarse_nodes, work);
    if (state == SEARCH_PENDING)
        return;
    guide->portal = guide->coarse.current;
    if (state == SEARCH_EXHAUSTED ||
        wc3loco__search_least_by_gates(&guide->fine) < guide->coarse.nodes[guide->portal].cost) {
        guide->phase = GUIDE_EXACT;
        return;
    }
    guide->corners[guide->corner_count++] = guide->fine.start;
    begin_leg(guide, fit);
}

/* Writes the corners of the present leg after those that are joined, and returns the number of both. */
static size_t append_leg(guided_search *guide)
{
    const cell *corners = NULL;
    const size_t count = (size_t)wc3loco__search_corners(&guide->fine, &corners);
    memcpy(guide->corners + guide->corner_count, corners + 1, (count - 1) * sizeof *corners);
    return guide->corner_count + count - 1;
}

static search_state join_portals(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    while (run_fine(guide, fit, work) == SEARCH_FOUND && guide->portal != 0) {
        guide->corner_count = append_leg(guide);
        *work -= LEG_WORK;
        begin_leg(guide, fit);
    }
    if (guide->fine.state == SEARCH_EXHAUSTED)
        give_up_portals(guide);
    return guide->fine.state;
}

search_state wc3loco__guided_run(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    search_state state = guide->phase == GUIDE_TRYING ? try_exactly(guide, fit, work) : SEARCH_PENDING;
    if (guide->phase == GUIDE_COARSE)
        find_portals(guide, fit, work);
    if (guide->phase == GUIDE_JOINING)
        state = join_portals(guide, fit, work);
    return guide->phase == GUIDE_EXACT ? run_fine(guide, fit, work) : state;
}

int32_t wc3loco__guided_corners(guided_search *guide, const cell **corners, gate_hop *hop)
{
    if (guide->phase != GUIDE_JOINING)
        return wc3loco__search_leg(&guide->fine, 0, corners, hop);
    *corners = guide->corners;
    *hop = (gate_hop){0};
    return (int32_t)append_leg(guide);
}
