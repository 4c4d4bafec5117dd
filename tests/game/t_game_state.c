/* Snapshots, copies, the hash and memory, under the game's mover. */
#include "base/hash.h"
#include "support/game_match.h"
#include "support/ledger.h"
#include "support/starve.h"
#include "world/worlds.h"

static wc3loco_world *game_match_after(uint64_t match, int32_t ticks, wc3loco_allocator allocator)
{
    wc3loco_world *world = NULL;
    assert_ok(game_match_create_world(match_terrain, match % 2, allocator, &world));
    for (int32_t tick = 0; tick < ticks; tick++)
        assert_ok(game_match_play_tick(world, match));
    return world;
}

static void add_reports(const wc3loco_world *world, uint64_t *digest, int32_t seen[WC3LOCO_ACTIVITY_SHUT_OUT + 1])
{
    for (wc3loco_unit_id unit = {0}; wc3loco_next_unit(world, &unit);) {
        wc3loco_activity activity;
        wc3loco_vec2 points[WC3LOCO_MAX_ROUTE_POINTS];
        size_t count = 0;
        assert_ok(wc3loco_get_unit_activity(world, unit, &activity));
        assert_ok(wc3loco_get_unit_route(world, unit, points, COUNT(points), &count));
        *digest = XXH64(points, count * sizeof *points, *digest + activity.kind + activity.blocker.slot);
        seen[activity.kind]++;
    }
}

TEST(a_world_that_is_reloaded_on_every_tick_plays_as_one_that_never_is)
{
    int32_t seen[WC3LOCO_ACTIVITY_SHUT_OUT + 1] = {0};
    for (uint64_t match = 0; match < 2; match++) {
        wc3loco_world *plain = game_match_after(match, 0, HEAP);
        wc3loco_world *reloaded = game_match_after(match, 0, HEAP);
        uint64_t digests[2] = {0};
        for (uint64_t tick = 0; tick < 600; tick++) {
            assert_ok(game_match_play_tick(plain, match));
            assert_ok(game_match_play_tick(reloaded, match));
            copy_world(reloaded, reloaded);
            assert_alike(plain, reloaded);
            add_reports(plain, &digests[0], seen);
            add_reports(reloaded, &digests[1], seen);
            assert_int_equal(digests[0], digests[1]);
            if (tick % 50 == 0) {
                (void)match_preview(reloaded, tick, &(uint64_t){0});
                assert_sound(plain);
            }
        }
        wc3loco_destroy_world(plain);
        wc3loco_destroy_world(reloaded);
    }
    for (size_t kind = 0; kind < COUNT(seen); kind++)
        assert_true(seen[kind] > 0);
}

TEST(a_snapshot_takes_over_a_world_of_either_mover_at_any_point_of_another_match)
{
    wc3loco_world *source = game_match_after(3, 200, HEAP);
    wc3loco_world *smooth = match_after(false, 4, 100);
    enum { OTHERS = 3 };
    wc3loco_world *others[OTHERS] = {game_match_after(4, 300, HEAP), match_after(true, 5, 50), NULL};
    assert_ok(wc3loco_copy_world(source, NULL, &others[2]));
    copy_world(source, others[0]);
    copy_world(source, others[1]);
    for (int32_t tick = 0; tick < 150; tick++) {
        assert_ok(game_match_play_tick(source, 3));
        for (size_t i = 0; i < OTHERS; i++) {
            assert_ok(game_match_play_tick(others[i], 3));
            assert_alike(source, others[i]);
        }
    }
    for (size_t i = 0; i < OTHERS; i++) {
        assert_sound(others[i]);
        copy_world(smooth, others[i]);
        assert_alike(smooth, others[i]);
        assert_sound(others[i]);
        wc3loco_destroy_world(others[i]);
    }
    wc3loco_destroy_world(source);
    wc3loco_destroy_world(smooth);
}

TEST(a_later_release_starts_every_order_afresh)
{
    wc3loco_world *world = game_match_after(1, 200, HEAP);
    const size_t with_orders = match_info(world).units_with_orders;
    const saved_world saved = save_world(world);
    disown_snapshot(saved);
    assert_loads(world, saved);
    assert_true(with_orders > 20 && match_info(world).units_with_orders == with_orders);
    for (int32_t tick = 0; tick < 50; tick++)
        assert_ok(game_match_play_tick(world, 1));
    assert_sound(world);
    free(saved.data);
    wc3loco_destroy_world(world);
}

TEST(a_forged_snapshot_is_refused_whole_or_harmless)
{
    wc3loco_world *world = game_match_after(2, 60, HEAP);
    const saved_world saved = save_world(world);
    const saved_world parts[] = {snapshot_section(saved, "GAME"), snapshot_section(saved, "WORK")};
    uint64_t seed = 1;
    int32_t refused = 0;
    for (int32_t round = 0; round < 200; round++) {
        const saved_world part = parts[round % 8 != 0];
        uint8_t *at = part.data + random_below(&seed, (int32_t)part.size);
        const uint8_t original = *at;
        const uint64_t before = hash_of(world);
        *at = (uint8_t)random_bits(&seed);
        seal_snapshot(saved);
        const bool loads = load_world(world, saved, NULL) == WC3LOCO_OK;
        *at = original;
        refused += !loads;
        assert_true(loads || hash_of(world) == before);
        assert_ok(wc3loco_step(world));
        copy_world(world, world);
    }
    assert_in_range(refused, 25, 175);
    assert_sound(world);
    free(saved.data);
    wc3loco_destroy_world(world);
}

TEST(a_match_that_fails_each_allocation_in_turn_ends_as_one_that_fails_none)
{
    ledger book = {0};
    wc3loco_world *fed = game_match_after(1, 0, HEAP);
    wc3loco_world *world = NULL;
    for (famine lean = {.book = &book}; starve(&lean);) {
        assert_int_equal(book.blocks, 0);
        lean.status = game_match_create_world(match_terrain, true, ledger_allocator(&book), &world);
    }
    for (uint64_t turn = 0; turn < match_turn_at(100); turn++) {
        const uint64_t before = hash_of(world);
        for (famine lean = {.book = &book}; starve(&lean);) {
            assert_int_equal(hash_of(world), before);
            lean.status = match_take_turn(world, 1, turn);
        }
        (void)match_take_turn(fed, 1, turn);
    }
    const saved_world saved = save_world(fed);
    for (famine lean = {.book = &book}; starve(&lean);) {
        assert_alike(world, fed);
        lean.status = load_world(world, saved, NULL);
    }
    assert_sound(world);
    free(saved.data);
    wc3loco_destroy_world(fed);
    wc3loco_destroy_world(world);
    assert_int_equal(book.blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_world_that_is_reloaded_on_every_tick_plays_as_one_that_never_is),
        RUN(a_snapshot_takes_over_a_world_of_either_mover_at_any_point_of_another_match),
        RUN(a_later_release_starts_every_order_afresh),
        RUN(a_forged_snapshot_is_refused_whole_or_harmless),
        RUN(a_match_that_fails_each_allocation_in_turn_ends_as_one_that_fails_none),
    };
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
