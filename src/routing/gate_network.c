#include "routing/gate_network.h"

#include "placement/rings.h"

enum { LINK_WORK = 20 };

bool wc3loco__link_gate(const gates *all, uint32_t slot, fit_plane *fit, gate_link *link)
{
    const gate_record *item = &all->items[slot];
    if (!item->def.enabled || rect_is_empty(item->entry))
        return false;
    const space room = static_space(fit);
    const wc3loco_place place = wc3loco__nearest_place(&room, item->def.destination, WC3LOCO_GATE_RINGS);
    *link = (gate_link){.gate = {slot, all->ids.generations[slot]},
                        .entry = item->entry,
                        .landing = place.position,
                        .landing_cell = cell_of(&fit->map, place.position)};
    return place.found;
}

/* `zone_count` if it is none of them. */
static int32_t zone_of(const gate_network *network, uint32_t label)
{
    int32_t zone = 0;
    while (zone < network->zone_count && network->zones[zone].label != label)
        zone++;
    return zone;
}

static int32_t add_zone(gate_network *network, uint32_t label)
{
    const int32_t zone = zone_of(network, label);
    if (zone == network->zone_count)
        network->zones[network->zone_count++] = (gate_zone){.label = label};
    return zone;
}

static bool make_known(gate_network *network, const gates *all, uint32_t slot, fit_plane *fit)
{
    gate_link *link = &network->links[slot];
    if (link_set_has(&network->known, (int32_t)slot))
        return true;
    if (!wc3loco__link_gate(all, slot, fit, link))
        return false;
    link->zone = add_zone(network, wc3loco__region_at(fit, link->landing_cell));
    link_set_put(&network->known, (int32_t)slot, true);
    return true;
}

void wc3loco__network_from(gate_network *network, const gates *all, fit_plane *fit, cell start)
{
    network->known = (link_set){0};
    network->zone_count = 0;
    add_zone(network, wc3loco__region_at(fit, start));
    for (gate_zone *zone = network->zones; zone < network->zones + network->zone_count; zone++)
        for (uint32_t slot = 0; slot < all->ids.used; slot++)
            if (all->items[slot].def.enabled && wc3loco__region_touches(fit, zone->label, all->items[slot].entry))
                link_set_put(&zone->exits, (int32_t)slot, make_known(network, all, slot, fit));
}

bool wc3loco__network_reaches(const gate_network *network, const fit_plane *fit, cell at)
{
    return zone_of(network, wc3loco__region_at(fit, at)) < network->zone_count;
}

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t cost_through(const gate_link *link, cell from)
{
    return octile_cost(from, rect_nearest_cell(link->entry, from)) + link->onward;
}

static uint64_t cost_on_foot(const gate_network *network, int32_t zone, cell from)
{
    return network->zones[zone].has_goal ? octile_cost(from, network->goal) : NO_WAY;
}

/* NO_LINK if none leads to the goal. */
static int32_t cheapest_link(const gate_network *network, const link_set *among)
{
    int32_t cheapest = NO_LINK;
    uint64_t least = NO_WAY;
    FOR_EACH_LINK (slot, among) {
        if (network->links[slot].onward < least) {
            least = network->links[slot].onward;
            cheapest = slot;
        }
    }
    return cheapest;
}

/* Dijkstra's search over the links, backwards, as if there were no walls within a region. */
void wc3loco__network_aim(gate_network *network, const fit_plane *fit, cell goal)
{
    const uint32_t label = wc3loco__region_at(fit, goal);
    network->goal = goal;
    for (int32_t zone = 0; zone < network->zone_count; zone++)
        network->zones[zone].has_goal = network->zones[zone].label == label;
    link_set open = network->known;
    FOR_EACH_LINK (slot, &open) {
        gate_link *link = &network->links[slot];
        link->onward = lesser(NO_WAY, JUMP_COST + cost_on_foot(network, link->zone, link->landing_cell));
    }
    for (int32_t settled; (settled = cheapest_link(network, &open)) != NO_LINK;) {
        link_set_put(&open, settled, false);
        FOR_EACH_LINK (slot, &open) {
            gate_link *link = &network->links[slot];
            if (link_set_has(&network->zones[link->zone].exits, settled))
                link->onward =
                    lesser(link->onward, JUMP_COST + cost_through(&network->links[settled], link->landing_cell));
        }
    }
    for (int32_t zone = 0; zone < network->zone_count; zone++)
        for (int32_t i = 0; i < LINK_WORDS; i++)
            network->zones[zone].exits.words[i] &= ~open.words[i];
}

uint64_t wc3loco__least_by_gates(const gate_network *network, int32_t zone, cell from)
{
    uint64_t least = NO_WAY;
    FOR_EACH_LINK (slot, &network->zones[zone].exits)
        least = lesser(least, cost_through(&network->links[slot], from));
    return least;
}

uint64_t wc3loco__least_to_goal(const gate_network *network, int32_t zone, cell from)
{
    return lesser(cost_on_foot(network, zone, from), wc3loco__least_by_gates(network, zone, from));
}

int32_t wc3loco__network_work(const gates *all)
{
    return all->enabled_count * (LINK_WORK + all->enabled_count);
}
