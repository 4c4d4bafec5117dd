/* The same calls give the same world, whatever was asked in between and wherever it was saved. */
#include "world/world.h"
#include "worlds.h"

enum { TICKS = 1000, RESTORES = 30, FOLLOWED_TICKS = 20 };

/* What a snapshot can catch a world in the middle of. */
typedef enum pending_kind {
    LONG_SEARCH,
    LINE,
    READY_FIELD,
    GRID_CHANGE,
    HELD_EVENT,
    HEADINGS,
    GROUP_PLACE,
    DETOUR,
    LANE,
    CHASE,
    QUEUE,
    HEIGHT_CHANGE,
    PENDING_KINDS
} pending_kind;

static void note_pending(const wc3loco_world *world, int seen[PENDING_KINDS])
{
    const motion *all = &world->motion;
    seen[LONG_SEARCH] += all->routes.planner.long_slot != NO_SLOT;
    seen[LINE] += all->routes.planner.units_waiting > 1;
    for (int i = 0; i < SHARED_FIELDS; i++)
        seen[READY_FIELD] += all->routes.planner.fields[i].phase == FIELD_READY;
    seen[GRID_CHANGE] += world->grid.change_count > 0;
    seen[HELD_EVENT] += all->orders.pending.count > 0;
    seen[HEADINGS] += slot_set_next(&all->steering.headings.marked, 0) != NO_SLOT;
    seen[HEIGHT_CHANGE] += slot_set_next(&world->altitude.changing, 0) != NO_SLOT;
    FOR_EACH_SLOT (slot, &all->units.busy) {
        const unit_record *self = &all->units.items[slot];
        seen[GROUP_PLACE] += all->places.members[slot].has_place;
        seen[DETOUR] += all->routes.plans[slot].detour.kind != DETOUR_NONE;
        seen[LANE] += all->steering.pilots[slot].lane.active;
        seen[CHASE] += is_chase(&self->task);
        seen[QUEUE] += all->orders.agendas[slot].queue_count > 0;
    }
}

/* Field case 10. */
TEST(previews_and_a_restore_cause_no_desync)
{
    for (int retail = 0; retail < 2; retail++) {
        wc3loco_world *plain = match_after(retail, 1, 0);
        wc3loco_world *asked = match_after(retail, 1, 0);
        wc3loco_world *joiner = match_after(!retail, 2, 5);
        bool joined = false;
        uint64_t digest = 0;
        for (uint64_t tick = 0; tick < 1000; tick++) {
            (void)match_preview(asked, tick, &digest);
            assert_alike(plain, asked);
            if (!joined && tick >= 400 && plain->motion.routes.planner.long_slot != NO_SLOT) {
                copy_world(plain, joiner);
                joined = true;
            }
            assert_ok(match_play(plain, 1, 1));
            assert_ok(match_play(asked, 1, 1));
            if (joined) {
                assert_ok(match_play(joiner, 1, 1));
                assert_alike(plain, joiner);
            }
        }
        assert_true(joined);
        assert_sound(asked);
        wc3loco_destroy_world(plain);
        wc3loco_destroy_world(asked);
        wc3loco_destroy_world(joiner);
    }
}

/* Plays on from a snapshot taken before the step of its tick. */
static void follow(wc3loco_world *copy, uint64_t match, const uint64_t *hashes, uint64_t ticks)
{
    assert_ok(wc3loco_step(copy));
    for (uint64_t tick = match_info(copy).step_count; tick < TICKS && ticks > 0; tick++, ticks--) {
        if (hash_of(copy) != hashes[tick])
            fail_msg("the restored world differs at tick %d", (int)tick);
        assert_ok(match_play(copy, match, 1));
    }
}

/* Random ticks, and the first that has each kind of pending work. One is followed to the match's end. */
static void restore_all_through(bool retail, uint64_t match)
{
    static uint64_t hashes[TICKS];
    wc3loco_world *world = match_after(retail, match, 0);
    for (int tick = 0; tick < TICKS; tick++) {
        hashes[tick] = hash_of(world);
        assert_ok(match_play(world, match, 1));
    }
    wc3loco_world *copy = world;
    world = match_after(retail, match, 0);
    int seen[PENDING_KINDS] = {0};
    uint64_t seed = match;
    for (int tick = 0, left = RESTORES; tick < TICKS; tick++) {
        for (uint64_t turn = match_turn_at((uint64_t)tick); !match_turn_is_step(turn); turn++)
            (void)match_take_turn(world, match, turn);
        int now[PENDING_KINDS] = {0};
        note_pending(world, now);
        const bool drawn = random_below(&seed, TICKS - tick) < left;
        bool is_new = false;
        for (int kind = 0; kind < PENDING_KINDS; kind++)
            is_new = is_new || (now[kind] && !seen[kind]);
        if (drawn || is_new) {
            left -= drawn;
            note_pending(world, seen);
            copy_world(world, copy);
            assert_alike(world, copy);
            assert_sound(world);
            follow(copy, match, hashes, drawn && left == RESTORES / 2 ? TICKS : FOLLOWED_TICKS);
        }
        assert_ok(wc3loco_step(world));
    }
    for (int kind = 0; kind < PENDING_KINDS; kind++)
        if (!seen[kind])
            fail_msg("no snapshot caught pending work of kind %d", kind);
    wc3loco_destroy_world(world);
    wc3loco_destroy_world(copy);
}

TEST(a_world_restored_at_any_tick_matches_under_the_default_rules)
{
    restore_all_through(false, 3);
}

TEST(a_world_restored_at_any_tick_matches_under_the_retail_rules)
{
    restore_all_through(true, 4);
}

static wc3loco_world *army_behind_a_wall(void)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.work_budget = WC3LOCO_MIN_WORK_BUDGET;
    wc3loco_world *world = open_world(512, 512, &rules);
    uint64_t seed = 1;
    add_block(world, 256, 0, 257, 480);
    for (int i = 0; i < 1500; i++) {
        const int32_t x = 30 + random_below(&seed, 450);
        const int32_t y = random_below(&seed, 500);
        add_block(world, x, y, x, y);
    }
    wc3loco_unit_id army[40];
    for (int32_t i = 0; i < 40; i++)
        army[i] = add_unit_at(world, DOT, centre(4 + i % 8 * 2, 4 + i / 8 * 2));
    assert_ok(wc3loco_order_group(world, army, COUNT(army), wc3loco_move_order(centre(500, 10))));
    return world;
}

/* In the second round a farm goes up under the growing field, which can then no longer be built again. */
TEST(a_half_built_field_resumes_where_it_was)
{
    for (int with_farm = 0; with_farm < 2; with_farm++) {
        wc3loco_world *plain = army_behind_a_wall();
        wc3loco_world *reloaded = army_behind_a_wall();
        const shared_field *shared = &plain->motion.routes.planner.fields[0];
        int caught = 0;
        for (int tick = 0; tick < 12; tick++) {
            caught += shared->phase == FIELD_GROWING && shared->distances.work_done > 0;
            if (with_farm && shared->phase == FIELD_GROWING) {
                add_block(plain, 490, 0, 511, 20);
                add_block(reloaded, 490, 0, 511, 20);
            }
            copy_world(reloaded, reloaded);
            assert_alike(plain, reloaded);
            assert_ok(wc3loco_step(plain));
            assert_ok(wc3loco_step(reloaded));
        }
        assert_true(caught > 0);
        assert_alike(plain, reloaded);
    }
}

TEST(the_hash_sees_every_call_that_changes_a_snapshot)
{
    wc3loco_world *world = match_after(true, 6, 0);
    saved_world before = save_world(world);
    int changes = 0;
    for (uint64_t turn = 0; turn < match_turn_at(600); turn++) {
        const uint64_t hash = hash_of(world);
        const wc3loco_status status = match_take_turn(world, 6, turn);
        const saved_world after = save_world(world);
        const bool changed = after.size != before.size || memcmp(after.data, before.data, after.size) != 0;
        assert_int_equal(hash_of(world) != hash, changed);
        assert_true(status == WC3LOCO_OK || !changed);
        changes += changed && !match_turn_is_step(turn);
        free(before.data);
        before = after;
    }
    assert_true(changes > 300);
    free(before.data);
    wc3loco_destroy_world(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(previews_and_a_restore_cause_no_desync),
        RUN(a_world_restored_at_any_tick_matches_under_the_default_rules),
        RUN(a_world_restored_at_any_tick_matches_under_the_retail_rules),
        RUN(a_half_built_field_resumes_where_it_was),
        RUN(the_hash_sees_every_call_that_changes_a_snapshot),
    };
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
