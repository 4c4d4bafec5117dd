#include "altitude/ground_check.h"

#include "altitude/flyer_field.h"

/* The highest deck found so far at a point. */
typedef struct deck_find {
    const deck_outline *deck; /* Null while there is none. */
    float height;             /* Of that deck; else of the ground or the water. */
    float visible_height;     /* Of the highest profile, or minus infinity. */
} deck_find;

static float profile_height(const deck_record *deck, wc3loco_rect bounds, vec2 point)
{
    const vec2 offset = vec_sub(rect_nearest_point(bounds, point), bounds.min);
    const vec2 size = vec_sub(bounds.max, bounds.min);
    const float height = height_at(&deck->profile, span_between_edges(offset.x / size.x, deck->profile.columns),
                                   span_between_edges(offset.y / size.y, deck->profile.rows));
    return min_f32(height, deck->profile_peak) + deck_lift(deck); /* Rounding must not take it past its peak. */
}

/* A deck wins a tie with the ground or the water, but not with another deck. */
static bool would_carry(float deck_height, deck_find found)
{
    return found.deck ? deck_height > found.height : deck_height >= found.height;
}

static inline deck_find climb_list(const altitude *heights, const deck_link *link, vec2 point, float collision_size,
                                   deck_find found)
{
    for (; link && would_carry(link->deck.peak, found); link = link->next) {
        const deck_outline *deck = &link->deck;
        if (!deck_holds(deck, point, collision_size))
            continue;
        float height = deck->height;
        if (deck->has_profile) {
            const float visible = profile_height(&heights->decks.items[deck->id.slot], deck->bounds, point);
            found.visible_height = max_f32(found.visible_height, visible);
            height = heights->deck_profiles_support ? visible : height;
        }
        if (would_carry(height, found)) {
            found.deck = deck;
            found.height = height;
        }
    }
    return found;
}

static deck_find find_deck(const altitude *heights, int32_t tile, vec2 point, float collision_size, float floor_z)
{
    const deck_index *index = &heights->decks.index;
    deck_find found = {.height = floor_z, .visible_height = -INFINITY};
    for (deck_tier tier = 0; tier < TIER_COUNT; tier++)
        if (tier_counts(index, tier, collision_size))
            found = climb_list(heights, decks_at(index, heights->terrain, tier, tile), point, collision_size, found);
    return found;
}

void wc3loco__climb_decks(const altitude *heights, int32_t tile, vec2 point, float collision_size, float fly_height,
                          wc3loco_altitude *result)
{
    const deck_find found = find_deck(heights, tile, point, collision_size, result->support);
    if (found.deck) {
        result->z = found.height + fly_height;
        result->support = found.height;
        result->surface = WC3LOCO_SURFACE_DECK;
        result->deck = found.deck->id;
    }
    result->visible_z = max_f32(found.visible_height, found.height) + fly_height;
    result->swimming = result->swimming && !found.deck && found.visible_height < found.height;
}

/* As in the game, a flyer that comes down leaves the field for the ground or a deck, whatever water is there. */
void wc3loco__check_field(const altitude *heights, wc3loco_body body, vec2 point, float fly_height, float share,
                          wc3loco_altitude *result)
{
    const vec2 offset = vec_sub(point, heights->terrain->map.origin);
    float support = flyer_field_height(&heights->flyer_field, FLYER_FIELD_SQUARE, offset);
    if (share < 1) {
        check_surface(heights, (wc3loco_body){WC3LOCO_MOVE_FOOT, body.collision_size}, point, 0, result);
        support = lerp(result->support, support, share);
    }
    check_surface(heights, body, point, 0, result);
    const bool on_profile = result->visible_z > result->support;
    result->visible_z = (on_profile ? max_f32(result->visible_z, support) : support) + fly_height;
    result->z = support + fly_height;
    result->support = support;
}
