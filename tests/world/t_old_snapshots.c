/* Snapshots that release 0.1.0 saved in mid-move, just as it wrote them. Every later release must open them. */
#include <stdio.h>

#include "worlds.h"

/* The scene of the files. They are never written again, so this must stay as it is. */
enum { SIDE = 128, ARMY = 40, SQUAD = 6 };
enum { WALKER, PATROLLER, HUNTER, FOLLOWER, RAIDER, RISER, SLEEPER, STOPPED, FIRST_IN_SQUAD };
enum { FIRST_IN_ARMY = FIRST_IN_SQUAD + SQUAD, UNITS = FIRST_IN_ARMY + ARMY };

#define ARMY_GOAL centre(90, 30)
#define SQUAD_GOAL centre(110, 80)
#define SQUAD_SECOND_GOAL centre(110, 110)
#define WALKER_GOAL centre(80, 120)
#define RISER_GOAL centre(120, 8)
#define SLEEPER_GOAL centre(30, 124)

static wc3loco_unit_id unit(uint32_t slot)
{
    return (wc3loco_unit_id){slot, 1};
}

static wc3loco_order tagged(wc3loco_order order, uint64_t tag)
{
    order.tag = tag;
    order.queued = tag > 1;
    return order;
}

static wc3loco_world *scene_after(bool retail, int ticks)
{
    const wc3loco_rules rules = retail ? wc3loco_retail_rules() : wc3loco_default_rules();
    wc3loco_world *world = open_world(SIDE, SIDE, &rules);
    add_block(world, 50, 0, 51, 34);
    block_cells(world, 50, 50, 51, 105);
    const wc3loco_obstacle_id hall = add_block(world, 100, 56, 107, 63);
    wc3loco_unit_id units[UNITS];
    for (int32_t i = 0; i < UNITS; i++) {
        const int32_t file = i - FIRST_IN_ARMY;
        const wc3loco_vec2 start =
            file < 0 ? centre(6 + i % 4 * 8, 116 - i / 4 * 12) : centre(8 + file % 8 * 4, 20 + file / 8 * 4);
        units[i] = add_unit_at(world, i % 5 == 2 ? LARGE : SMALL, start);
    }
    wc3loco_order together = tagged(wc3loco_move_order(SQUAD_GOAL), 1);
    together.match_speed = true;
    assert_ok(wc3loco_order_group(world, units + FIRST_IN_SQUAD, SQUAD, together));
    assert_ok(
        wc3loco_order_group(world, units + FIRST_IN_SQUAD, SQUAD, tagged(wc3loco_move_order(SQUAD_SECOND_GOAL), 2)));
    assert_ok(wc3loco_order_group(world, units + FIRST_IN_ARMY, ARMY, tagged(wc3loco_move_order(ARMY_GOAL), 1)));
    assert_ok(wc3loco_order_unit(world, units[WALKER], tagged(wc3loco_move_order(centre(124, 124)), 1)));
    assert_ok(wc3loco_order_unit(world, units[WALKER], tagged(wc3loco_move_order(WALKER_GOAL), 2)));
    assert_ok(wc3loco_order_unit(world, units[WALKER], tagged(wc3loco_face_order(1), 3)));
    assert_ok(wc3loco_order_unit(world, units[PATROLLER], tagged(wc3loco_patrol_order(centre(14, 70)), 1)));
    assert_ok(wc3loco_order_unit(world, units[HUNTER], tagged(wc3loco_approach_unit_order(units[UNITS - 1], 200), 1)));
    assert_ok(wc3loco_order_unit(world, units[FOLLOWER], tagged(wc3loco_follow_order(units[RAIDER], 300), 1)));
    assert_ok(wc3loco_order_unit(world, units[RAIDER], tagged(wc3loco_approach_obstacle_order(hall, 50), 1)));
    assert_ok(wc3loco_take_off_unit(world, units[RISER], FLYER, 300, 20));
    assert_ok(wc3loco_order_unit(world, units[RISER], tagged(wc3loco_move_order(RISER_GOAL), 1)));
    assert_ok(wc3loco_order_unit(world, units[SLEEPER], tagged(wc3loco_move_order(SLEEPER_GOAL), 1)));
    assert_ok(wc3loco_set_unit_paused(world, units[SLEEPER], true));
    assert_ok(wc3loco_order_unit(world, units[STOPPED], tagged(wc3loco_patrol_order(centre(44, 90)), 1)));
    for (int tick = 0; tick < ticks; tick++)
        assert_ok(wc3loco_step(world));
    assert_ok(wc3loco_stop_unit(world, units[STOPPED]));
    add_block(world, 70, 70, 73, 73);
    return world;
}

typedef struct sample {
    const char *name;
    bool retail;
    int ticks;
    uint64_t digest; /* As 0.1.0 gave it for the world that it saved. */
} sample;

/* At first some units still wait for routes. Later a part of the army stands in its places. */
static const sample SAMPLES[] = {
    {"default-early", false, 1, UINT64_C(0x8C11F3F17D520A9D)},
    {"default-late", false, 370, UINT64_C(0x12F269C9AC328E08)},
    {"retail-early", true, 1, UINT64_C(0x29698F99931A35B6)},
    {"retail-late", true, 370, UINT64_C(0xCF17923F66B99F90)},
};

/* All that a host can see and that a later release must keep. */
static uint64_t lasting_digest(const wc3loco_world *world)
{
    uint64_t digest = match_info(world).step_count;
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(world, &id);) {
        const wc3loco_unit_state state = unit_state(world, id);
        digest_point(&digest, state.position);
        digest_floats(&digest, state.facing, state.fly_height);
        digest_floats(&digest, state.body.collision_size, state.altitude.z);
        digest_number(&digest, state.queued_orders * 4 + (size_t)state.has_order * 2 + state.paused);
    }
    digest_number(&digest, match_info(world).obstacle_count);
    digest_number(&digest, wc3loco_get_events(world).count);
    return digest;
}

/* The caller frees `data`. */
static saved_world read_sample(const sample *wanted)
{
    char path[sizeof PROJECT_DIR + 64];
    (void)snprintf(path, sizeof path, PROJECT_DIR "/tests/world/saved-by-0.1.0/%s.snapshot", wanted->name);
    const saved_world saved = read_snapshot(path);
    assert_int_equal(saved.data[4], 1);
    assert_string_equal((const char *)snapshot_section(saved, "WORK").data, "0.1.0");
    return saved;
}

static void assert_stands_near(const wc3loco_world *world, uint32_t slot, wc3loco_vec2 point, float range)
{
    const wc3loco_vec2 position = unit_state(world, unit(slot)).position;
    if (hypotf(position.x - point.x, position.y - point.y) > range)
        fail_msg("unit %u ends at (%g, %g), not near (%g, %g)", slot, position.x, position.y, point.x, point.y);
}

/* Each order but the patrol and the following arrives, in the order in which it was given. */
static void assert_plays_out(wc3loco_world *world)
{
    size_t open[UNITS];
    uint64_t last_tags[UNITS] = {0};
    assert_ok(wc3loco_set_unit_paused(world, unit(SLEEPER), false));
    for (uint32_t slot = 0; slot < UNITS; slot++)
        open[slot] =
            unit_state(world, unit(slot)).has_order + unit_state(world, unit(slot)).queued_orders + (slot == STOPPED);
    int patrol_turns = 0;
    bool heads_south = false;
    for (int tick = 0; tick < 1500; tick++) {
        assert_ok(wc3loco_step(world));
        const wc3loco_events events = wc3loco_get_events(world);
        for (size_t i = 0; i < events.count; i++) {
            const uint32_t slot = events.items[i].unit.slot;
            const wc3loco_event_kind kind = events.items[i].kind;
            /* The army may close round the hunter's target before it gets there. */
            if (slot != HUNTER || kind != WC3LOCO_EVENT_BLOCKED)
                assert_int_equal(kind, slot == STOPPED ? WC3LOCO_EVENT_CANCELLED : WC3LOCO_EVENT_ARRIVED);
            assert_true(events.items[i].order_tag > last_tags[slot]);
            last_tags[slot] = events.items[i].order_tag;
            open[slot]--;
        }
        const float y = unit_state(world, unit(PATROLLER)).position.y;
        if (heads_south ? y < centre(14, 72).y : y > centre(14, 114).y) {
            heads_south = !heads_south;
            patrol_turns++;
        }
    }
    for (uint32_t slot = 0; slot < UNITS; slot++) {
        assert_int_equal(open[slot], slot == PATROLLER || slot == FOLLOWER);
        if (slot >= FIRST_IN_SQUAD)
            assert_stands_near(world, slot, slot < FIRST_IN_ARMY ? SQUAD_SECOND_GOAL : ARMY_GOAL, 600);
    }
    assert_true(patrol_turns >= 4);
    assert_stands_near(world, WALKER, WALKER_GOAL, 32);
    assert_stands_near(world, RISER, RISER_GOAL, 32);
    assert_stands_near(world, SLEEPER, SLEEPER_GOAL, 32);
    assert_stands_near(world, RAIDER, centre(104, 60), 320);
    assert_stands_near(world, FOLLOWER, unit_state(world, unit(RAIDER)).position, 400);
    assert_near(unit_state(world, unit(WALKER)).facing, 1, 0.001);
    assert_near(unit_state(world, unit(RISER)).fly_height, 300, 0);
    assert_sound(world);
}

TEST(each_sample_opens_whole_and_plays_on_to_its_events)
{
    for (size_t i = 0; i < COUNT(SAMPLES); i++) {
        wc3loco_world *world = open_world(SIDE, SIDE, NULL);
        const saved_world saved = read_sample(&SAMPLES[i]);
        assert_loads(world, saved);
        free(saved.data);
        assert_int_equal(lasting_digest(world), SAMPLES[i].digest);
        assert_sound(world);
        assert_plays_out(world);
    }
}

TEST(the_scene_ends_alike_when_this_release_plays_all_of_it)
{
    assert_plays_out(scene_after(SAMPLES[0].retail, SAMPLES[0].ticks));
}

/* With this release's name on a sample, only the layout number says whether its work in progress can be read. If that
 * is the same, the section must be too; if not, the section must be skipped. */
TEST(the_layout_number_guards_the_work_in_progress)
{
    enum { RELEASE_SIZE = 16, LAYOUT_SIZE = 4 };
    for (size_t i = 0; i < COUNT(SAMPLES); i++) {
        wc3loco_world *world = open_world(SIDE, SIDE, NULL);
        const saved_world old = read_sample(&SAMPLES[i]);
        const saved_world old_work = snapshot_section(old, "WORK");
        strncpy((char *)old_work.data, WC3LOCO_VERSION, RELEASE_SIZE);
        seal_snapshot(old);
        assert_loads(world, old);
        const uint64_t hash = hash_of(world);
        const saved_world again = save_world(world);
        const saved_world work = snapshot_section(again, "WORK");
        const bool same_layout = memcmp(work.data, old_work.data, RELEASE_SIZE + LAYOUT_SIZE) == 0;
        assert_int_equal(work.size == old_work.size && memcmp(work.data, old_work.data, work.size) == 0, same_layout);
        free(again.data);
        disown_snapshot(old);
        assert_loads(world, old);
        free(old.data);
        assert_int_equal(hash_of(world) != hash, same_layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_sample_opens_whole_and_plays_on_to_its_events),
        RUN(the_scene_ends_alike_when_this_release_plays_all_of_it),
        RUN(the_layout_number_guards_the_work_in_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
