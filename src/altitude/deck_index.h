/* Finds the decks near a point. It is derived from the decks, and does not depend on the order in which they came. */
#ifndef WC3LOCO_ALTITUDE_DECK_INDEX_H
#define WC3LOCO_ALTITUDE_DECK_INDEX_H

#include "terrain/terrain.h"

/* A tier is a grid of bins. Every deck is in one of the first two, so that none needs many bins. A body's collision
 * size widens an elevator, so elevators are also in the last two, which only wide bodies look at. */
typedef enum deck_tier { TIER_SMALL_DECKS, TIER_LARGE_DECKS, TIER_WIDE_BODIES, TIER_ANY_BODY, TIER_COUNT } deck_tier;

/* The collision sizes that the first two tiers, and the third, allow for. */
#define USUAL_COLLISION_SIZE 64.0f
#define WIDE_COLLISION_SIZE 512.0f

/* What a ground check needs to know of a deck. */
typedef struct deck_outline {
    wc3loco_rect bounds;
    float height;   /* Its authored z, and an elevator's lift. */
    float peak;     /* No part of it or its profile is higher. */
    float widening; /* The share of a body's collision size that widens it: 1 for an elevator, else 0. */
    bool has_profile;
    wc3loco_deck_id id;
} deck_outline;

/* A deck's place in the list of one bin. A list runs from the highest peak down, so that a search can stop early. */
typedef struct deck_link {
    struct deck_link *next;
    deck_outline deck;
    struct deck_link **source; /* What points here. */
} deck_link;

/* A zeroed struct is empty. */
typedef struct deck_index {
    deck_link **bins[TIER_COUNT]; /* Null until first needed. Those of small decks are indexed like terrain tiles. */
} deck_index;

/* Allocates a deck's links, which the caller releases. With them it can enter and leave without failing. */
wc3loco_status wc3loco__deck_index_reserve(deck_index *index, const wc3loco_allocator *allocator,
                                           const wc3loco_terrain *terrain, const deck_outline *deck, deck_link **links);
void wc3loco__deck_index_enter(deck_index *index, const wc3loco_terrain *terrain, const deck_outline *deck,
                               deck_link *links);
void wc3loco__deck_index_leave(const wc3loco_terrain *terrain, deck_link *links);
void wc3loco__deck_index_free(deck_index *index, const wc3loco_allocator *allocator);

/* Use decks_at(). */
const deck_link *wc3loco__deck_index_list(const deck_index *index, const wc3loco_terrain *terrain, deck_tier tier,
                                          int32_t tile);

/* Whether a body has to look at a tier. */
static inline bool tier_counts(const deck_index *index, deck_tier tier, float collision_size)
{
    if (!index->bins[tier] || tier < TIER_WIDE_BODIES)
        return index->bins[tier] != NULL;
    return collision_size > USUAL_COLLISION_SIZE &&
           tier == (collision_size <= WIDE_COLLISION_SIZE ? TIER_WIDE_BODIES : TIER_ANY_BODY);
}

/* The list of a tier that counts, at a terrain tile. */
static inline const deck_link *decks_at(const deck_index *index, const wc3loco_terrain *terrain, deck_tier tier,
                                        int32_t tile)
{
    return tier == TIER_SMALL_DECKS ? index->bins[tier][tile] : wc3loco__deck_index_list(index, terrain, tier, tile);
}

/* A quick test that is false for most tiles. */
static inline bool may_have_decks(const deck_index *index, int32_t tile, float collision_size)
{
    return (index->bins[TIER_SMALL_DECKS] && index->bins[TIER_SMALL_DECKS][tile]) || index->bins[TIER_LARGE_DECKS] ||
           collision_size > USUAL_COLLISION_SIZE;
}

/* The edge is inside. */
static inline bool deck_holds(const deck_outline *deck, vec2 point, float collision_size)
{
    const float margin = collision_size * deck->widening;
    const float east_west = min_f32(point.x - (deck->bounds.min.x - margin), deck->bounds.max.x + margin - point.x);
    const float north_south = min_f32(point.y - (deck->bounds.min.y - margin), deck->bounds.max.y + margin - point.y);
    return min_f32(east_west, north_south) >= 0;
}

#endif
