/* Adding, changing and finding decks. */
#include <stdlib.h>

#include "support/heights.h"
#include "support/ledger.h"
#include "support/test.h"
#include "world/world.h"

enum { MODELS = 48 };

typedef struct deck_model {
    wc3loco_deck_def def;
    wc3loco_deck_id id; /* Zero while it is not in the world. */
    float top;          /* Its profile, if it has one. */
} deck_model;

/* Multiples of 8 are exact in a float, and often fall on an edge. */
static float coarse(uint64_t *seed, int32_t reach)
{
    return (float)(random_below(seed, reach / 4) * 8 - reach);
}

static void add_random_deck(wc3loco_world *world, deck_model *deck, uint64_t *seed)
{
    deck->def = wc3loco_default_deck_def();
    deck->def.texture.width = 1 + random_below(seed, random_below(seed, 8) ? 16 : 200);
    deck->def.texture.height = 1 + random_below(seed, 24);
    deck->def.quarter_turns = random_below(seed, 4);
    deck->def.position.x = coarse(seed, 3600);
    deck->def.position.y = coarse(seed, 3600);
    deck->def.position.z = coarse(seed, 64);
    deck->def.elevator = random_below(seed, 2);
    deck->def.enabled = random_below(seed, 8);
    deck->top = coarse(seed, 128);
    deck->def.profile = (wc3loco_deck_profile){1, 1, random_below(seed, 3) ? NULL : &deck->top};
    deck->id = add_deck(world, deck->def);
}

static void change_random_deck(wc3loco_world *world, deck_model *deck, uint64_t *seed)
{
    const int32_t choice = random_below(seed, 3);
    if (deck->id.generation == 0) {
        add_random_deck(world, deck, seed);
    } else if (choice == 0) {
        assert_ok(wc3loco_remove_deck(world, deck->id));
        *deck = (deck_model){0};
    } else if (choice == 1) {
        deck->def.enabled = random_below(seed, 2);
        assert_ok(wc3loco_set_deck_enabled(world, deck->id, deck->def.enabled));
    } else {
        deck->def.occluder_height = coarse(seed, 128);
        assert_ok(wc3loco_set_deck_occluder_height(world, deck->id, deck->def.occluder_height));
    }
}

static bool model_holds(const wc3loco_deck_def *def, wc3loco_vec2 point, float collision_size)
{
    const int32_t sides[] = {def->texture.width, def->texture.height};
    const float margin = def->elevator ? collision_size : 0;
    return def->enabled && fabsf(point.x - def->position.x) <= (float)sides[def->quarter_turns % 2] * 16 + margin &&
           fabsf(point.y - def->position.y) <= (float)sides[1 - def->quarter_turns % 2] * 16 + margin;
}

static void compare_with_scan(const wc3loco_world *world, const deck_model *models, wc3loco_vec2 point, float size)
{
    const wc3loco_altitude found = ground_at(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, size}, point);
    float support = -1; /* Of the highest deck; the ground is at 0. */
    float visible = 0;
    float named = -1;
    for (const deck_model *deck = models; deck < models + MODELS; deck++) {
        if (!model_holds(&deck->def, point, size))
            continue;
        const float lift = deck->def.elevator ? deck->def.occluder_height : 0;
        const float top = deck->def.profile.heights ? deck->top : deck->def.position.z;
        const float height = lift + (world->rules.deck_profiles_support ? top : deck->def.position.z);
        support = fmaxf(support, height);
        visible = fmaxf(visible, fmaxf(height, lift + top));
        if (deck->id.slot == found.deck.slot && deck->id.generation == found.deck.generation)
            named = height;
    }
    assert_near(found.z, fmaxf(support, 0), 0);
    assert_near(found.visible_z, visible, 0);
    assert_near(named, support, 0);
}

TEST(the_index_agrees_with_a_scan_of_every_deck_through_random_changes)
{
    const float sizes[] = {0, 16, 64, 72, 512, 520, 2000, WC3LOCO_MAX_LENGTH};
    const wc3loco_terrain_def land = {.width = 190, .height = 161, .origin = {-3072, -2560}};
    for (uint64_t round = 0, seed = 2; round < 8; round++) {
        const wc3loco_rules rules = round % 2 ? wc3loco_retail_rules() : wc3loco_default_rules();
        wc3loco_world *world = world_from_terrain(&land, &rules);
        deck_model models[MODELS] = {0};
        for (int32_t change = 0; change < 300; change++) {
            change_random_deck(world, &models[random_below(&seed, MODELS)], &seed);
            for (size_t i = 0; i < 64; i++) {
                const float x = coarse(&seed, 4000);
                compare_with_scan(world, models, xy(x, coarse(&seed, 4000)), sizes[i % COUNT(sizes)]);
            }
        }
    }
}

TEST(a_point_among_a_thousand_decks_has_only_its_own_to_look_at)
{
    wc3loco_world *world = open_world(512, 512, NULL);
    for (int32_t i = 0; i < 1024; i++) {
        const wc3loco_vec2 at = centre(i % 32 * 16 + 8, i / 32 * 16 + 8);
        wc3loco_deck_def def = platform(4, 4, xyz(at.x, at.y, 10));
        def.elevator = i % 2;
        add_deck(world, def);
    }
    const deck_index *index = &world->altitude.decks.index;
    for (deck_tier tier = 0; tier < TIER_COUNT; tier++)
        assert_int_equal(tier_counts(index, tier, 64), tier == TIER_SMALL_DECKS);
    for (int32_t tile = 0; tile < 129 * 129; tile++) {
        const deck_link *first = decks_at(index, world->terrain, TIER_SMALL_DECKS, tile);
        assert_true(!first || !first->next);
    }
}

TEST(an_elevator_level_reads_back_as_the_script_computes_it)
{
    const float heights[] = {0, 127, 128, 256, 383, 384, -200};
    const int32_t levels[] = {1, 1, 2, 3, 3, 1, 1};
    wc3loco_world *world = field_world(NULL);
    wc3loco_deck_def def = platform(4, 2, xyz(10, 20, 30));
    def.elevator = true;
    def.user_data = 77;
    const wc3loco_deck_id deck = add_deck(world, def);
    for (size_t i = 0; i < COUNT(heights); i++) {
        wc3loco_deck_state laid;
        assert_ok(wc3loco_set_deck_occluder_height(world, deck, heights[i]));
        assert_ok(wc3loco_get_deck(world, deck, &laid));
        assert_int_equal(laid.level, levels[i]);
        assert_near(laid.position.z, 30, 0);
        assert_point(laid.bounds.min, -54, -12);
        assert_int_equal(laid.user_data, 77);
    }
}

static uint64_t hash_of_decks(const wc3loco_world *world)
{
    return world->altitude.decks.hash + world->altitude.decks.stamps.hash;
}

TEST(the_running_hash_tells_decks_apart_and_forgets_undone_changes)
{
    const float profile[] = {1, 2};
    wc3loco_deck_def defs[9];
    uint64_t hashes[COUNT(defs)];
    for (size_t i = 0; i < COUNT(defs); i++)
        defs[i] = river_bridge(true);
    defs[1].position.z++;
    defs[2].position.x++;
    defs[3].elevator = true;
    defs[4].occluder_height = 1;
    defs[5].profile = (wc3loco_deck_profile){1, 2, profile};
    defs[6].profile = (wc3loco_deck_profile){2, 1, profile};
    defs[7].enabled = false;
    defs[8].opening = WC3LOCO_OPENING_NOTHING;
    for (size_t i = 0; i < COUNT(defs); i++) {
        wc3loco_world *world = river_world(0, NULL);
        const wc3loco_deck_id deck = add_deck(world, defs[i]);
        hashes[i] = hash_of_decks(world);
        for (size_t other = 0; other < i; other++)
            assert_int_not_equal(hashes[i], hashes[other]);
        assert_ok(wc3loco_set_deck_enabled(world, deck, !defs[i].enabled));
        assert_ok(wc3loco_set_deck_occluder_height(world, deck, 99));
        assert_ok(wc3loco_set_deck_enabled(world, deck, defs[i].enabled));
        assert_ok(wc3loco_set_deck_occluder_height(world, deck, defs[i].occluder_height));
        assert_int_equal(hash_of_decks(world), hashes[i]);
    }
}

TEST(a_deck_is_added_whole_or_not_at_all_and_never_allocates_again)
{
    const float top = 70;
    wc3loco_deck_def def = river_bridge(true);
    def.profile = (wc3loco_deck_profile){1, 1, &top};
    def.elevator = true;
    wc3loco_status status = WC3LOCO_OUT_OF_MEMORY;
    static ledger book; /* After a failed check, the world outlives this call. */
    for (size_t failing = 1; status != WC3LOCO_OK; failing++, destroy_scenes(NULL)) {
        const wc3loco_terrain_def land = {.width = 64, .height = 64, .allocator = ledger_allocator(&book)};
        wc3loco_world *world = world_from_terrain(&land, NULL);
        assert_true(can_stand(world, DOT, centre(32, 28)));
        book.failing_call = book.calls + failing;
        wc3loco_deck_id deck = {0};
        status = wc3loco_add_deck(world, &def, &deck);
        assert_true(status == WC3LOCO_OK || status == WC3LOCO_OUT_OF_MEMORY);
        assert_near(ground_at(world, DOT, xy(1024, 1024)).z, status == WC3LOCO_OK ? RIVER_BANK : 0, 0);
        assert_int_equal(can_stand(world, DOT, centre(32, 28)), status != WC3LOCO_OK);
        assert_int_equal(hash_of_decks(world) != 0, status == WC3LOCO_OK);
        if (status != WC3LOCO_OK)
            continue;
        const size_t calls = book.calls;
        assert_ok(wc3loco_set_deck_enabled(world, deck, false));
        assert_ok(wc3loco_set_deck_enabled(world, deck, true));
        assert_ok(wc3loco_set_deck_user_data(world, deck, 1));
        assert_ok(wc3loco_set_deck_occluder_height(world, deck, 128));
        assert_ok(wc3loco_remove_deck(world, deck));
        assert_int_equal(book.calls, calls);
    }
}

TEST(a_bad_deck_is_refused_with_its_cause)
{
    const float profile[] = {0, NAN};
    wc3loco_deck_def defs[9];
    for (size_t i = 0; i < COUNT(defs); i++)
        defs[i] = wc3loco_default_deck_def();
    defs[0].texture.width = WC3LOCO_MAX_TEXTURE_SIDE + 1;
    defs[1].profile = (wc3loco_deck_profile){WC3LOCO_MAX_TEXTURE_SIDE + 2, 1, profile};
    defs[2].profile = (wc3loco_deck_profile){2, 1, profile};
    defs[3].profile = (wc3loco_deck_profile){0, 1, profile};
    defs[4].position.z = NAN;
    defs[5].occluder_height = INFINITY;
    defs[6].quarter_turns = 4;
    defs[7].opening = (wc3loco_deck_opening)3;
    defs[8].texture.height = 0;
    const wc3loco_rules rules = wc3loco_retail_rules();
    wc3loco_world *world = field_world(&rules);
    wc3loco_deck_id deck = {0};
    for (size_t i = 0; i < COUNT(defs); i++)
        assert_int_equal(wc3loco_add_deck(world, &defs[i], &deck),
                         i < 2 ? WC3LOCO_LIMIT_EXCEEDED : WC3LOCO_INVALID_ARGUMENT);
    assert_false(wc3loco_next_deck(world, &deck));
}

TEST(the_id_of_a_removed_deck_stays_stale_when_its_slot_is_reused)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_deck_id old = add_deck(world, wc3loco_default_deck_def());
    wc3loco_deck_state laid;
    assert_ok(wc3loco_remove_deck(world, old));
    assert_int_equal(add_deck(world, wc3loco_default_deck_def()).slot, old.slot);
    assert_int_equal(wc3loco_remove_deck(world, old), WC3LOCO_STALE_ID);
    assert_int_equal(wc3loco_set_deck_enabled(world, old, false), WC3LOCO_STALE_ID);
    assert_int_equal(wc3loco_set_deck_occluder_height(world, old, 0), WC3LOCO_STALE_ID);
    assert_int_equal(wc3loco_get_deck(world, old, &laid), WC3LOCO_STALE_ID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_index_agrees_with_a_scan_of_every_deck_through_random_changes),
        RUN(a_point_among_a_thousand_decks_has_only_its_own_to_look_at),
        RUN(an_elevator_level_reads_back_as_the_script_computes_it),
        RUN(the_running_hash_tells_decks_apart_and_forgets_undone_changes),
        RUN(a_deck_is_added_whole_or_not_at_all_and_never_allocates_again),
        RUN(a_bad_deck_is_refused_with_its_cause),
        RUN(the_id_of_a_removed_deck_stays_stale_when_its_slot_is_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
