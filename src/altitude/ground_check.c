#include "altitude/ground_check.h"

#include "altitude/flyer_field.h"
#include "base/valid.h"

static bool stays_above_water(wc3loco_move_type type)
{
    return type == WC3LOCO_MOVE_FLY || type == WC3LOCO_MOVE_HOVER || type == WC3LOCO_MOVE_FLOAT;
}

static bool stands_on_decks(const altitude *heights, wc3loco_move_type type)
{
    return type != WC3LOCO_MOVE_FLOAT || heights->boats_stand_on_decks;
}

/* Only the saved terrain counts: a building does not make an amphibian swim. */
static bool is_deep_water(const wc3loco_terrain *terrain, vec2 point)
{
    const uint8_t saved = terrain_wpm(terrain, cell_of(&terrain->map, point));
    return (saved & (WC3LOCO_UNWALKABLE | WC3LOCO_UNSWIMMABLE)) == WC3LOCO_UNWALKABLE;
}

static float profile_height(const deck_record *deck, wc3loco_rect bounds, vec2 point)
{
    const vec2 offset = vec_sub(rect_nearest_point(bounds, point), bounds.min);
    const vec2 size = vec_sub(bounds.max, bounds.min);
    const float height = height_at(&deck->profile, span_between_edges(offset.x / size.x, deck->profile.columns),
                                   span_between_edges(offset.y / size.y, deck->profile.rows));
    return min_f32(height, deck->profile_peak) + deck_lift(deck); /* Rounding must not take it past its peak. */
}

/* A deck wins a tie with the ground or the water, but not with another deck. */
static bool would_carry(float deck_height, const footing *under)
{
    return deck_height > under->height || (deck_height == under->height && under->surface != WC3LOCO_SURFACE_DECK);
}

static void step_onto(const altitude *heights, const deck_outline *outline, vec2 point, footing *under)
{
    float height = outline->peak;
    if (outline->has_profile) {
        const deck_record *deck = &heights->decks.items[outline->slot];
        const float visible = profile_height(deck, outline->bounds, point);
        under->profile_height = max_f32(under->profile_height, visible);
        height = heights->deck_profiles_support ? visible : deck->z + deck_lift(deck);
    }
    if (would_carry(height, under)) {
        under->height = height;
        under->surface = WC3LOCO_SURFACE_DECK;
        under->deck = outline->slot;
    }
}

static inline void climb_list(const altitude *heights, const deck_link *link, vec2 point, float collision_size,
                              footing *under)
{
    for (; link && would_carry(link->deck.peak, under); link = link->next)
        if (deck_holds(&link->deck, point, collision_size))
            step_onto(heights, &link->deck, point, under);
}

static void climb_rare_tiers(const altitude *heights, int32_t tile, vec2 point, float collision_size, footing *under)
{
    const deck_index *index = &heights->decks.index;
    climb_list(heights, wc3loco__deck_index_list(index, heights->terrain, TIER_LARGE_DECKS, tile), point,
               collision_size, under);
    if (collision_size <= USUAL_COLLISION_SIZE)
        return;
    const deck_tier tier = collision_size <= WIDE_COLLISION_SIZE ? TIER_WIDE_BODIES : TIER_ANY_BODY;
    climb_list(heights, wc3loco__deck_index_list(index, heights->terrain, tier, tile), point, collision_size, under);
}

static inline void climb_decks(const altitude *heights, int32_t tile, vec2 point, float collision_size, footing *under)
{
    const deck_index *index = &heights->decks.index;
    if (index->bins[TIER_SMALL_DECKS])
        climb_list(heights, index->bins[TIER_SMALL_DECKS][tile], point, collision_size, under);
    if (index->bins[TIER_LARGE_DECKS] || collision_size > USUAL_COLLISION_SIZE)
        climb_rare_tiers(heights, tile, point, collision_size, under);
}

footing wc3loco__find_footing(const altitude *heights, wc3loco_body body, vec2 point)
{
    const wc3loco_terrain *terrain = heights->terrain;
    const tile_point at = terrain_locate(terrain, point);
    footing under = {.height = bilinear(terrain->ground, terrain->columns, at),
                     .profile_height = -INFINITY,
                     .deep = body.move_type == WC3LOCO_MOVE_AMPH && is_deep_water(terrain, point)};
    if ((under.deep || stays_above_water(body.move_type)) && terrain->tile_has_water[at.vertex]) {
        const float water = bilinear(terrain->water, terrain->columns, at);
        under.surface = water > under.height ? WC3LOCO_SURFACE_WATER : WC3LOCO_SURFACE_GROUND;
        under.height = max_f32(water, under.height);
    }
    if (stands_on_decks(heights, body.move_type))
        climb_decks(heights, at.vertex, point, body.collision_size, &under);
    return under;
}

void wc3loco__check_ground(const altitude *heights, wc3loco_body body, vec2 point, float fly_height, float field_share,
                           wc3loco_altitude *result)
{
    const footing under = wc3loco__find_footing(heights, body, point);
    float support = under.height;
    if (body.move_type == WC3LOCO_MOVE_FLY && heights->flyer_field.heights) {
        const float field =
            flyer_field_height(&heights->flyer_field, FLYER_FIELD_SQUARE, vec_sub(point, heights->terrain->map.origin));
        support = field_share < 1 ? lerp(support, field, field_share) : field;
    }
    const bool on_deck = under.surface == WC3LOCO_SURFACE_DECK;
    *result = (wc3loco_altitude){.z = support + fly_height,
                                 .support = support,
                                 .visible_z = max_f32(under.profile_height, support) + fly_height,
                                 .surface = under.surface,
                                 .swimming = under.deep && !on_deck && under.profile_height < support};
    if (on_deck)
        result->deck = (wc3loco_deck_id){under.deck, heights->decks.stamps.ids.generations[under.deck]};
}

wc3loco_status wc3loco__find_supports(const altitude *heights, wc3loco_body body, const vec2 *points, size_t count,
                                      float *supports)
{
    for (size_t i = 0; i < count; i++)
        if (!valid_point(points[i]))
            return WC3LOCO_INVALID_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        wc3loco_altitude result;
        wc3loco__check_ground(heights, body, points[i], 0, 1, &result);
        supports[i] = result.support;
    }
    return WC3LOCO_OK;
}
