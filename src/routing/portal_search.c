#include "routing/portal_search.h"

enum { MAX_STEP_WORK = EXPANSION_WORK + MAX_LEADS * OFFER_WORK };

/* A portal's arrival is the step that crosses its border. */
static const int32_t OUTWARD[SIDE_COUNT] = {[SIDE_SOUTH] = 6, [SIDE_NORTH] = 2, [SIDE_WEST] = 4, [SIDE_EAST] = 0};

/* The bit that is nearest to the middle of the lowest and the highest. */
static int32_t middle_bit(uint32_t bits)
{
    const int32_t middle = (lowest_bit(bits) + highest_bit(bits) + 1) / 2;
    const int32_t above = lowest_bit(bits >> middle);
    const int32_t below = middle - highest_bit(bits & low_bits(middle + 1));
    return above <= below ? middle + above : middle - below;
}

/* If the same border was crossed the other way before, the component beyond has been through all its portals. */
static bool only_comes_back(const search *finder, const search_node *node)
{
    const int32_t back = turned(node->arrival, DIRECTIONS / 2);
    const search_node *twin = wc3loco__search_node_at(finder, cell_beside(node_cell(node), back));
    return node->arrival != NO_DIRECTION && twin && twin->arrival == back && twin->expanded;
}

static void expand(search *finder, const component_graph *graph, int32_t *work)
{
    const search_node *node = &finder->nodes[finder->current];
    const cell at = node_cell(node);
    const component *here = component_at(graph, at);
    if (!here || only_comes_back(finder, node))
        return;
    const cell corner = block_corner(at);
    search_lead leads[MAX_LEADS];
    int32_t count = 0;
    if (cell_equal(corner, block_corner(finder->goal)) && component_at(graph, finder->goal) == here)
        leads[count++] = (search_lead){(int16_t)finder->goal.x, (int16_t)finder->goal.y, 0};
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        uint32_t index = graph->first[index_across(here->block, side, graph->columns + 2)];
        for (; here->edges[side] && index != NO_COMPONENT; index = graph->components[index].next) {
            const uint32_t shared = here->edges[side] & graph->components[index].edges[opposite_side(side)];
            if (!shared)
                continue;
            const cell exit = cell_moved(corner, border_cell(side, middle_bit(shared)), 1);
            const cell portal = cell_beside(exit, OUTWARD[side]);
            leads[count] = (search_lead){(int16_t)portal.x, (int16_t)portal.y, OUTWARD[side]};
            count += !cell_equal(exit, at) || node->arrival != turned(OUTWARD[side], DIRECTIONS / 2);
        }
    }
    *work -= count * OFFER_WORK;
    wc3loco__search_offer(finder, leads, count);
}

search_state wc3loco__portal_search_run(search *finder, const fit_plane *fit, int32_t *work)
{
    while (finder->state == SEARCH_PENDING && *work >= MAX_STEP_WORK) {
        *work -= EXPANSION_WORK;
        if (search_take_next(finder))
            expand(finder, &fit->labels.graph, work);
    }
    return finder->state;
}
