#include "routing/guided_search.h"

#include "base/result.h"
#include "routing/portal_search.h"

enum {
    /* Work before the search turns to portals. Between near cells, their errors would count for more. */
    NEAR_CELLS = 12 * BLOCK_SIDE,
    NEAR_PATIENCE = 16000,
    FAR_PATIENCE = 2000,
    PORTALS_A_LEG = 6,
    LEG_WORK = 100
};

wc3loco_status wc3loco__guided_reserve(guided_search *guide, const wc3loco_allocator *allocator, const gates *links,
                                       int32_t work, bool resuming)
{
    TRY(wc3loco__search_reserve(&guide->fine, allocator, work, resuming));
    TRY(wc3loco__search_reserve(&guide->coarse, allocator, work, resuming));
    if (links->enabled_count > 0)
        TRY(wc3loco__search_reserve_gates(&guide->fine, allocator));
    /* Each node gives two corners at most. */
    const size_t nodes = (size_t)(work / OFFER_WORK) + 1 + (resuming ? guide->fine.node_count : 0);
    return RESERVE(allocator, guide->corners, guide->corner_capacity, 2 * nodes + (resuming ? guide->corner_count : 0));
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

static search_state try_exactly(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    const bool is_last = guide->patience <= *work;
    const int32_t granted = min_i32(guide->patience, *work);
    int32_t left = granted;
    const search_state state = wc3loco__search_run(&guide->fine, fit, &left);
    *work -= granted - left;
    guide->patience -= granted - left;
    if (state == SEARCH_PENDING && is_last) {
        wc3loco__search_begin(&guide->coarse, guide->fine.goal, guide->fine.start);
        guide->coarse.is_hasty = true;
        guide->phase = GUIDE_COARSE;
    }
    return state;
}

/* A portal that a change has shut off is passed over. */
static search_state begin_leg(guided_search *guide, const fit_plane *fit)
{
    const search_node *portals = guide->coarse.nodes;
    const cell from = guide->corners[guide->corner_count - 1];
    bool connected = false;
    for (int32_t passed = 1; !connected; passed++) {
        if (guide->portal == 0)
            return SEARCH_EXHAUSTED;
        guide->portal = portals[guide->portal].parent;
        connected = (passed >= PORTALS_A_LEG || guide->portal == 0) &&
                    wc3loco__connected(fit, from, node_cell(&portals[guide->portal]));
    }
    wc3loco__search_begin(&guide->fine, from, node_cell(&portals[guide->portal]));
    guide->fine.is_hasty = true;
    guide->phase = GUIDE_JOINING;
    return SEARCH_PENDING;
}

static search_state find_portals(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    const search_state state = wc3loco__portal_search_run(&guide->coarse, fit, work);
    if (state == SEARCH_PENDING)
        return state;
    guide->portal = guide->coarse.current;
    if (state == SEARCH_EXHAUSTED ||
        wc3loco__search_least_by_gates(&guide->fine) < guide->coarse.nodes[guide->portal].cost) {
        guide->phase = GUIDE_EXACT;
        return SEARCH_PENDING;
    }
    guide->corners[guide->corner_count++] = guide->fine.start;
    return begin_leg(guide, fit);
}

static search_state join_portals(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    search_state state = SEARCH_PENDING;
    while (state == SEARCH_PENDING && wc3loco__search_run(&guide->fine, fit, work) == SEARCH_FOUND) {
        const cell *corners = NULL;
        const int32_t count = wc3loco__search_corners(&guide->fine, &corners);
        for (int32_t i = 1; i < count; i++)
            guide->corners[guide->corner_count++] = corners[i];
        *work -= LEG_WORK;
        state = guide->portal == 0 ? SEARCH_FOUND : begin_leg(guide, fit);
    }
    return guide->fine.state == SEARCH_EXHAUSTED ? SEARCH_EXHAUSTED : state;
}

search_state wc3loco__guided_run(guided_search *guide, const fit_plane *fit, int32_t *work)
{
    search_state state = SEARCH_PENDING;
    if (guide->phase == GUIDE_TRYING)
        state = try_exactly(guide, fit, work);
    if (guide->phase == GUIDE_COARSE)
        state = find_portals(guide, fit, work);
    if (guide->phase == GUIDE_JOINING && state == SEARCH_PENDING)
        state = join_portals(guide, fit, work);
    return guide->phase == GUIDE_EXACT ? wc3loco__search_run(&guide->fine, fit, work) : state;
}

int32_t wc3loco__guided_corners(guided_search *guide, const cell **corners, gate_hop *hop)
{
    if (guide->phase != GUIDE_JOINING)
        return wc3loco__search_leg(&guide->fine, 0, corners, hop);
    *corners = guide->corners;
    *hop = (gate_hop){0};
    return (int32_t)guide->corner_count;
}
