/* A load patches the world that it finds, a copy takes its planes, and a trim gives memory back. None of it shows. */
#include "support/arena.h"
#include "support/starve.h"
#include "world/world.h"
#include "worlds.h"

enum { TIMELINES = 8, ROUNDS = 90, LONGEST_STRETCH = 24, MOST_TICKS = ROUNDS * LONGEST_STRETCH, MATCHES = 1000 };

/* One of the ways that a match could have gone: on each tick it took the turns of some match. */
typedef struct timeline {
    int32_t variant;
    uint64_t ticks;
    uint16_t matches[MOST_TICKS];
    uint64_t hashes[MOST_TICKS];
} timeline;

static void assert_replays_without_snapshots(const timeline *past)
{
    wc3loco_world *world = blank_variant(past->variant);
    for (uint64_t tick = 0; tick < past->ticks; tick++) {
        assert_ok(game_match_play_tick(world, past->matches[tick]));
        assert_int_equal(hash_of(world), past->hashes[tick]);
    }
    wc3loco_destroy_world(world);
}

/* The previews make planes of every kind, which later loads have to patch. */
static void extend(timeline *past, wc3loco_world *rolled, wc3loco_world *fresh, uint64_t *seed)
{
    const uint16_t match = (uint16_t)random_below(seed, MATCHES);
    for (int32_t left = 1 + random_below(seed, LONGEST_STRETCH); left > 0; left--) {
        const uint64_t question = random_bits(seed);
        uint64_t answers[2] = {0};
        assert_int_equal(match_preview(rolled, question, &answers[0]), match_preview(fresh, question, &answers[1]));
        assert_int_equal(answers[0], answers[1]);
        assert_ok(game_match_play_tick(rolled, match));
        assert_ok(game_match_play_tick(fresh, match));
        assert_alike(rolled, fresh);
        past->matches[past->ticks] = match;
        past->hashes[past->ticks++] = hash_of(rolled);
    }
}

static wc3loco_world *copy_and_destroy(wc3loco_world *world)
{
    wc3loco_world *copy = NULL;
    assert_ok(wc3loco_copy_world(world, NULL, &copy));
    wc3loco_destroy_world(world);
    return copy;
}

TEST(a_world_rolled_back_and_forth_equals_one_built_afresh)
{
    static timeline timelines[TIMELINES];
    saved_world saves[TIMELINES];
    for (int i = 0; i < TIMELINES; i++) {
        timelines[i].variant = i % VARIANTS;
        wc3loco_world *blank = blank_variant(i % VARIANTS);
        saves[i] = save_world(blank);
        wc3loco_destroy_world(blank);
    }
    wc3loco_world *rolled = match_after(false, 1, 50);
    uint64_t seed = 1;
    for (int round = 0; round < ROUNDS; round++) {
        const int32_t from = random_below(&seed, TIMELINES);
        const int32_t to = VARIANTS * random_below(&seed, TIMELINES / VARIANTS) + from % VARIANTS;
        wc3loco_world *fresh = match_after(false, 0, 0);
        assert_loads(rolled, saves[from]);
        assert_loads(fresh, saves[from]);
        if (round % 7 == 0)
            rolled = copy_and_destroy(rolled);
        if (round % 11 == 0)
            assert_ok(wc3loco_trim_world(rolled));
        assert_alike(rolled, fresh);
        if (round % 3 == 0)
            assert_sound(rolled);
        timelines[to] = timelines[from];
        extend(&timelines[to], rolled, fresh, &seed);
        free(saves[to].data);
        saves[to] = save_world(rolled);
        wc3loco_destroy_world(fresh);
    }
    for (int i = 0; i < TIMELINES; i++) {
        assert_replays_without_snapshots(&timelines[i]);
        free(saves[i].data);
    }
    wc3loco_destroy_world(rolled);
}

/* It is refused only when all of it has been read. */
static saved_world with_a_byte_too_many(const wc3loco_world *world)
{
    const saved_world sound = save_world(world);
    const saved_world longer = {calloc(sound.size + 1, 1), sound.size + 1};
    memcpy(longer.data, sound.data, sound.size);
    free(sound.data);
    seal_snapshot(longer);
    return longer;
}

static void refuse_before_every_call(int32_t variant, int32_t other_variant)
{
    wc3loco_world *world = blank_variant(variant);
    wc3loco_world *twin = blank_variant(variant);
    wc3loco_world *other = blank_variant(other_variant);
    uint64_t answers[2] = {0};
    for (uint64_t tick = 0; tick < 50; tick++) {
        assert_ok(game_match_play_tick(other, 2));
        const saved_world refused = with_a_byte_too_many(other);
        for (uint64_t turn = match_turn_at(tick); turn < match_turn_at(tick + 1); turn++) {
            if (turn >= MATCH_OPENING_TURNS || turn % 20 == 0)
                assert_int_equal(load_world(world, refused, NULL), WC3LOCO_DAMAGED);
            assert_int_equal(match_take_turn(world, 1, turn), match_take_turn(twin, 1, turn));
        }
        free(refused.data);
        assert_int_equal(match_preview(world, tick, &answers[0]), match_preview(twin, tick, &answers[1]));
        assert_int_equal(answers[0], answers[1]);
        assert_alike(world, twin);
    }
    assert_sound(world);
    wc3loco_destroy_world(world);
    wc3loco_destroy_world(twin);
    wc3loco_destroy_world(other);
}

TEST(a_load_that_is_refused_at_its_last_byte_changes_nothing)
{
    refuse_before_every_call(0, 3);
    refuse_before_every_call(3, 0);
    refuse_before_every_call(2, 3);
}

TEST(a_refused_load_keeps_the_hosts_fields_and_events)
{
    wc3loco_world *walled = open_world(32, 32, NULL);
    add_block(walled, 4, 0, 5, 31);
    const saved_world refused = with_a_byte_too_many(walled);
    wc3loco_world *world = open_world(32, 32, NULL);
    assert_ok(wc3loco_order_unit(world, add_unit_at(world, DOT, centre(1, 1)), wc3loco_move_order(centre(1, 1))));
    assert_ok(wc3loco_step(world));
    const wc3loco_events events = wc3loco_get_events(world);
    const wc3loco_field_id id = build_field(world, DOT, centre(9, 9));
    assert_int_equal(load_world(world, refused, NULL), WC3LOCO_DAMAGED);
    free(refused.data);
    wc3loco_flow flow;
    assert_ok(wc3loco_sample_field(world, id, centre(1, 9), &flow));
    assert_near(flow.distance, 8 * 32, 0.1);
    assert_int_equal(events.count, 1);
    assert_ptr_equal(wc3loco_get_events(world).items, events.items);
}

TEST(a_load_touches_only_the_planes_and_blocks_that_differ)
{
    wc3loco_world *world = open_world(512, 512, NULL);
    for (int32_t i = 0; i < 100; i++)
        add_block(world, i % 10 * 50, i / 10 * 50, i % 10 * 50 + 3, i / 10 * 50 + 3);
    block_cells(world, 20, 20, 29, 29);
    const saved_world saved = save_world(world);
    add_block(world, 10, 10, 13, 13);
    fit_plane *walking = NULL;
    fit_plane *flying = NULL;
    assert_ok(wc3loco_prepare_body(world, SMALL));
    assert_ok(wc3loco_prepare_body(world, FLYER));
    assert_ok(wc3loco__grid_fit(&world->grid, WC3LOCO_UNWALKABLE, FROM_BOTH, 2, &walking));
    assert_ok(wc3loco__grid_fit(&world->grid, WC3LOCO_UNFLYABLE, FROM_BOTH, 2, &flying));
    const uint64_t versions[] = {walking->version, flying->version};
    assert_loads(world, saved);
    free(saved.data);
    assert_int_equal(walking->version, versions[0] + 1);
    assert_int_equal(walking->labels.stale_count, 1);
    assert_int_equal(flying->version, versions[1]);
}

/* On the way, the old and the new ones lie on the block together. */
TEST(a_block_that_is_full_of_obstacles_loads_over_another)
{
    enum { MOST = 65535 };
    wc3loco_world *worlds[] = {open_world(16, 8, NULL), open_world(16, 8, NULL)};
    add_block(worlds[0], 12, 1, 12, 1);
    for (int i = 0; i < 2 * MOST; i++)
        add_block(worlds[i % 2], 1, 1, 1, 1);
    saved_world saved = save_world(worlds[1]);
    assert_loads(worlds[0], saved);
    assert_alike(worlds[0], worlds[1]);
    free(saved.data);

    add_block(worlds[1], 12, 1, 12, 1);
    saved = save_world(worlds[1]);
    const saved_world section = snapshot_section(saved, "OBST");
    const size_t record = (section.size - 4) / (MOST + 1) - 4;
    memcpy(section.data + section.size - record, section.data + section.size - 2 * record, record);
    seal_snapshot(saved);
    wc3loco_error error;
    assert_int_equal(load_world(worlds[0], saved, &error), WC3LOCO_DAMAGED);
    assert_non_null(strstr(error.cause, "too many obstacles"));
    free(saved.data);
}

TEST(a_copy_holds_only_its_own_memory_and_fails_cleanly)
{
    ledger own = {0};
    const wc3loco_allocator allocator = ledger_allocator(&own);
    wc3loco_world *source = match_after(true, 2, 40);
    wc3loco_world *twin = match_after(true, 2, 40);
    wc3loco_world *copy = NULL;
    famine lean = {.book = &own};
    while (starve(&lean)) {
        assert_int_equal(own.blocks, 0);
        assert_null(copy);
        lean.status = wc3loco_copy_world(source, &allocator, &copy);
    }
    assert_ok(lean.status);
    assert_true(lean.failures >= own.blocks);
    assert_ok(match_play(source, 3, 50));
    wc3loco_destroy_world(source);
    assert_ok(match_play(copy, 2, 50));
    assert_ok(match_play(twin, 2, 50));
    assert_alike(copy, twin);
    assert_sound(copy);
    assert_int_equal(wc3loco_copy_world(NULL, NULL, &copy), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_copy_world(twin, NULL, NULL), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_copy_world(twin, &(wc3loco_allocator){.release = ledger_release}, &copy),
                     WC3LOCO_INVALID_ARGUMENT);
    wc3loco_destroy_world(copy);
    wc3loco_destroy_world(twin);
    assert_int_equal(own.blocks, 0);
}

TEST(calls_that_never_allocate_still_do_not_in_a_copy)
{
    ledger book = {0};
    const wc3loco_allocator allocator = ledger_allocator(&book);
    wc3loco_world *source = match_after(false, 4, 200);
    wc3loco_world *copy = NULL;
    assert_ok(wc3loco_copy_world(source, &allocator, &copy));
    const wc3loco_world_info before = match_info(copy);
    assert_true(before.obstacle_count > 0 && before.deck_count > 0 && before.units_with_orders > 0);
    const size_t calls = book.calls;
    for (wc3loco_obstacle_id id = {0}; wc3loco_next_obstacle(source, &id);) {
        assert_ok(wc3loco_set_obstacle_enabled(copy, id, false));
        assert_ok(wc3loco_set_obstacle_enabled(copy, id, true));
        assert_ok(wc3loco_remove_obstacle(copy, id));
    }
    for (wc3loco_deck_id id = {0}; wc3loco_next_deck(source, &id);) {
        assert_ok(wc3loco_set_deck_enabled(copy, id, false));
        assert_ok(wc3loco_set_deck_enabled(copy, id, true));
        assert_ok(wc3loco_remove_deck(copy, id));
    }
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(source, &id);)
        assert_ok(wc3loco_remove_unit(copy, id));
    assert_int_equal(book.calls, calls);
    assert_sound(copy);
    wc3loco_destroy_world(source);
    wc3loco_destroy_world(copy);
}

TEST(a_trim_gives_back_what_farms_that_are_gone_have_left)
{
    enum { SIDE = 512, STANDING = 2000 };
    ledger book = {0};
    const wc3loco_terrain_def ground = {.width = SIDE, .height = SIDE};
    wc3loco_world *world = NULL;
    const wc3loco_allocator allocator = ledger_allocator(&book);
    assert_ok(wc3loco_copy_world(world_from_terrain(&ground, NULL), &allocator, &world));
    assert_ok(wc3loco_prepare_body(world, SMALL));
    assert_ok(wc3loco_prepare_body(world, LARGE));
    assert_ok(wc3loco_trim_world(world));
    const size_t start = book.bytes;
    static wc3loco_obstacle_id farms[STANDING];
    uint64_t seed = 1;
    for (int32_t i = 0; i < STANDING; i++) {
        const int32_t x = random_below(&seed, SIDE);
        const int32_t y = random_below(&seed, SIDE);
        farms[i] = add_block(world, x, y, x + 3, y + 3);
    }
    assert_ok(wc3loco_prepare_body(world, LARGE));
    for (int32_t i = 0; i < STANDING; i++)
        assert_ok(wc3loco_remove_obstacle(world, farms[i]));
    assert_true(book.bytes > 2 * start);
    const uint64_t hash = hash_of(world);
    famine lean = {.book = &book};
    while (starve(&lean)) {
        assert_int_equal(hash_of(world), hash);
        lean.status = wc3loco_trim_world(world);
    }
    assert_ok(lean.status);
    assert_int_equal(hash_of(world), hash);
    assert_in_range(book.bytes, 0, start + start / 5);
    const size_t calls = book.calls;
    assert_ok(wc3loco_prepare_body(world, SMALL));
    assert_int_equal(book.calls, calls);
    assert_int_equal(wc3loco_trim_world(NULL), WC3LOCO_INVALID_ARGUMENT);
    wc3loco_destroy_world(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_world_rolled_back_and_forth_equals_one_built_afresh),
        RUN(a_load_that_is_refused_at_its_last_byte_changes_nothing),
        RUN(a_refused_load_keeps_the_hosts_fields_and_events),
        RUN(a_load_touches_only_the_planes_and_blocks_that_differ),
        RUN(a_block_that_is_full_of_obstacles_loads_over_another),
        RUN(a_copy_holds_only_its_own_memory_and_fails_cleanly),
        RUN(calls_that_never_allocate_still_do_not_in_a_copy),
        RUN(a_trim_gives_back_what_farms_that_are_gone_have_left),
    };
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
