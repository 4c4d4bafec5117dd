#include "altitude/deck_index.h"

#include "base/memory.h"

static const float SMALL_DECK_SIDE = 48 * WC3LOCO_CELL_SIZE;

static const struct {
    int32_t shift; /* A bin is two to this power tiles a side. */
    float elevator_margin;
} TIERS[TIER_COUNT] = {
    [TIER_SMALL_DECKS] = {0, USUAL_COLLISION_SIZE},
    [TIER_LARGE_DECKS] = {3, USUAL_COLLISION_SIZE},
    [TIER_WIDE_BODIES] = {3, WIDE_COLLISION_SIZE},
    [TIER_ANY_BODY] = {10, 0}, /* One bin holds the largest map. */
};

static cell bin_of(const wc3loco_terrain *terrain, deck_tier tier, int32_t tile)
{
    return (cell){(tile % terrain->columns) >> TIERS[tier].shift, (tile / terrain->columns) >> TIERS[tier].shift};
}

static int32_t bin_number(const wc3loco_terrain *terrain, deck_tier tier, cell bin)
{
    return bin.y * (((terrain->columns - 1) >> TIERS[tier].shift) + 1) + bin.x;
}

static bool belongs_in(deck_tier tier, const deck_outline *deck)
{
    const vec2 size = vec_sub(deck->bounds.max, deck->bounds.min);
    const deck_tier home = max_f32(size.x, size.y) <= SMALL_DECK_SIDE ? TIER_SMALL_DECKS : TIER_LARGE_DECKS;
    return tier >= TIER_WIDE_BODIES ? deck->widening > 0 : tier == home;
}

/* What lies off the map falls in the bins of the nearest edge, as points do. */
static cell_rect bins_under(const wc3loco_terrain *terrain, deck_tier tier, const deck_outline *deck)
{
    if (!belongs_in(tier, deck))
        return EMPTY_RECT;
    const float margin = deck->widening * TIERS[tier].elevator_margin;
    const tile_point first = terrain_locate(terrain, vec_sub(deck->bounds.min, (vec2){margin, margin}));
    const tile_point last = terrain_locate(terrain, vec_add(deck->bounds.max, (vec2){margin, margin}));
    return (cell_rect){bin_of(terrain, tier, first.vertex), bin_of(terrain, tier, last.vertex)};
}

static size_t link_count(const wc3loco_terrain *terrain, const deck_outline *deck)
{
    int32_t count = 0;
    for (deck_tier tier = 0; tier < TIER_COUNT; tier++)
        count += rect_area(bins_under(terrain, tier, deck));
    return (size_t)count;
}

wc3loco_status wc3loco__deck_index_reserve(deck_index *index, const wc3loco_allocator *allocator,
                                           const wc3loco_terrain *terrain, const deck_outline *deck, deck_link **links)
{
    for (deck_tier tier = 0; tier < TIER_COUNT; tier++) {
        if (index->bins[tier] || !belongs_in(tier, deck))
            continue;
        const cell last = bin_of(terrain, tier, terrain->columns * terrain->rows - 1);
        index->bins[tier] =
            wc3loco__allocate(allocator, (size_t)bin_number(terrain, tier, last) + 1, sizeof(deck_link *));
        if (!index->bins[tier])
            return WC3LOCO_OUT_OF_MEMORY;
    }
    *links = wc3loco__allocate(allocator, link_count(terrain, deck), sizeof **links);
    return *links ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

static bool comes_before(const deck_outline *a, const deck_outline *b)
{
    return a->peak > b->peak || (a->peak == b->peak && a->id.slot > b->id.slot);
}

static void insert(deck_link **list, deck_link *link, const deck_outline *deck)
{
    while (*list && comes_before(&(*list)->deck, deck))
        list = &(*list)->next;
    *link = (deck_link){.next = *list, .deck = *deck, .source = list};
    if (link->next)
        link->next->source = &link->next;
    *list = link;
}

void wc3loco__deck_index_enter(deck_index *index, const wc3loco_terrain *terrain, const deck_outline *deck,
                               deck_link *links)
{
    for (deck_tier tier = 0; tier < TIER_COUNT; tier++) {
        const cell_rect bins = bins_under(terrain, tier, deck);
        for (int32_t y = bins.min.y; y <= bins.max.y; y++)
            for (int32_t x = bins.min.x; x <= bins.max.x; x++)
                insert(&index->bins[tier][bin_number(terrain, tier, (cell){x, y})], links++, deck);
    }
}

void wc3loco__deck_index_leave(const wc3loco_terrain *terrain, deck_link *links)
{
    const size_t count = link_count(terrain, &links->deck);
    for (size_t i = 0; i < count; i++) {
        *links[i].source = links[i].next;
        if (links[i].next)
            links[i].next->source = links[i].source;
    }
}

void wc3loco__deck_index_free(deck_index *index, const wc3loco_allocator *allocator)
{
    for (deck_tier tier = 0; tier < TIER_COUNT; tier++)
        wc3loco__release(allocator, (void *)index->bins[tier]);
}

const deck_link *wc3loco__deck_index_list(const deck_index *index, const wc3loco_terrain *terrain, deck_tier tier,
                                          int32_t tile)
{
    return index->bins[tier][bin_number(terrain, tier, bin_of(terrain, tier, tile))];
}
