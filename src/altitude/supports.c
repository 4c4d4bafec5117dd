/* Supports for many points at once. Each stage runs over a whole batch, and avoids branches that differ by point. */
#include "altitude/flyer_field.h"
#include "altitude/ground_check.h"
#include "terrain/batch.h"

/* A point, and the next deck to try for it. */
typedef struct deck_trial {
    const deck_link *link;
    size_t index;
} deck_trial;

/* A list here is filled by writing every entry and counting only those to keep, which the analyser cannot follow. */
// NOLINTBEGIN(clang-analyzer-core.*)
static void lift_swimmers(const wc3loco_terrain *terrain, const terrain_batch *batch)
{
    float afloat[BATCH_SIZE];
    wc3loco__terrain_heights(terrain, &(terrain_batch){batch->points, batch->count, true, afloat, batch->tiles});
    size_t submerged[BATCH_SIZE];
    size_t count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        submerged[count] = i;
        count += afloat[i] > batch->heights[i];
    }
    const float *const choices[] = {batch->heights, afloat};
    for (size_t n = 0; n < count; n++)
        batch->heights[submerged[n]] = choices[is_deep_water(terrain, batch->points[submerged[n]])][submerged[n]];
}

static void check_one(const altitude *heights, wc3loco_body body, const terrain_batch *batch, size_t i)
{
    wc3loco_altitude result;
    check_surface(heights, body, batch->points[i], 0, &result);
    batch->heights[i] = result.support;
}

/* Tries one deck for each point, and keeps the trials that have another to try. Returns how many. */
static size_t try_decks(const altitude *heights, wc3loco_body body, const terrain_batch *batch, deck_trial *trials,
                        size_t count)
{
    size_t kept = 0;
    for (size_t n = 0; n < count; n++) {
        const deck_link *link = trials[n].link;
        const size_t i = trials[n].index;
        if (heights->deck_profiles_support && link->deck.has_profile) {
            check_one(heights, body, batch, i);
            continue;
        }
        const float choices[] = {batch->heights[i], max_f32(batch->heights[i], link->deck.height)};
        const float height = choices[deck_holds(&link->deck, batch->points[i], body.collision_size)];
        batch->heights[i] = height;
        trials[kept] = (deck_trial){link->next, i};
        kept += (size_t)(link->next != NULL) & (size_t)(link->deck.peak > height);
    }
    return kept;
}

static inline void lift_onto_decks(const altitude *heights, wc3loco_body body, const terrain_batch *batch,
                                   deck_tier tier)
{
    const deck_index index = heights->decks.index; /* A copy, which the stores below cannot alias. */
    deck_trial trials[BATCH_SIZE];
    size_t count = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const deck_link *first = decks_at(&index, heights->terrain, tier, batch->tiles[i]);
        trials[count] = (deck_trial){first, i};
        count += first != NULL;
    }
    while (count > 0)
        count = try_decks(heights, body, batch, trials, count);
}
// NOLINTEND(clang-analyzer-core.*)

static void find_batch(const altitude *heights, wc3loco_body body, const terrain_batch *batch)
{
    wc3loco__terrain_heights(heights->terrain, batch);
    if (body.move_type == WC3LOCO_MOVE_AMPH)
        lift_swimmers(heights->terrain, batch);
    for (deck_tier tier = 0; tier < TIER_COUNT && stands_on_decks(heights, body.move_type); tier++)
        if (tier_counts(&heights->decks.index, tier, body.collision_size))
            lift_onto_decks(heights, body, batch, tier);
}

wc3loco_status wc3loco__find_supports(const altitude *heights, wc3loco_body body, const vec2 *points, size_t count,
                                      float *supports)
{
    if (!wc3loco__valid_points(points, count))
        return WC3LOCO_INVALID_ARGUMENT;
    if (follows_field(heights, body.move_type)) {
        const vec2 origin = heights->terrain->map.origin;
        for (size_t i = 0; i < count; i++)
            supports[i] = flyer_field_height(&heights->flyer_field, FLYER_FIELD_SQUARE, vec_sub(points[i], origin));
        return WC3LOCO_OK;
    }
    int32_t tiles[BATCH_SIZE];
    for (size_t done = 0; done < count; done += BATCH_SIZE) {
        const size_t size = count - done < BATCH_SIZE ? count - done : BATCH_SIZE;
        const terrain_batch batch = {points + done, size, stays_above_water(body.move_type), supports + done, tiles};
        find_batch(heights, body, &batch);
    }
    return WC3LOCO_OK;
}
