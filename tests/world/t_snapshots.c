/* What a load refuses, what it keeps, and what a later release makes of a snapshot. */
#include "worlds.h"

static void assert_refused(wc3loco_world *world, saved_world saved, wc3loco_status status, const char *cause)
{
    const uint64_t before = hash_of(world);
    wc3loco_error error;
    assert_int_equal(load_world(world, saved, &error), status);
    assert_int_equal(error.status, status);
    if (!strstr(error.cause, cause))
        fail_msg("\"%s\" does not say \"%s\"", error.cause, cause);
    assert_int_equal(hash_of(world), before);
}

/* The scene of version1.snapshot. That file is never written again, so this must stay as it is. */
enum { WALKER, GONE, RISER, PATROLLER, FIRST_SOLDIER, SOLDIERS = 14, SCENE_TICKS = 10 };

static wc3loco_world *fixture_scene(void)
{
    const wc3loco_rules rules = wc3loco_retail_rules();
    wc3loco_world *world = open_world(64, 64, &rules);
    block_cells(world, 2, 60, 3, 60);
    assert_ok(wc3loco_remove_obstacle(world, add_block(world, 0, 0, 1, 1)));
    add_block(world, 20, 0, 21, 40);
    const wc3loco_deck_def bridge = {.position = {1600, 1600, 50},
                                     .texture = match_railed_texture(),
                                     .profile = {1, 1, &(float){80}},
                                     .enabled = true,
                                     .user_data = 77};
    assert_ok(wc3loco_add_deck(world, &bridge, &(wc3loco_deck_id){0}));

    wc3loco_unit_id units[FIRST_SOLDIER + SOLDIERS];
    for (int32_t i = 0; i < FIRST_SOLDIER + SOLDIERS; i++)
        units[i] = add_unit_at(world, DOT, centre(4 + i % 6 * 2, 4 + i / 6 * 2));
    wc3loco_order order = wc3loco_move_order(centre(40, 4));
    order.tag = 1;
    assert_ok(wc3loco_order_unit(world, units[WALKER], order));
    order = wc3loco_move_order(centre(60, 4));
    order.tag = 2;
    order.queued = true;
    assert_ok(wc3loco_order_unit(world, units[WALKER], order));
    assert_ok(wc3loco_order_unit(world, units[GONE], wc3loco_patrol_order(centre(6, 0))));
    assert_ok(wc3loco_order_unit(world, units[PATROLLER], wc3loco_patrol_order(centre(18, 4))));
    assert_ok(wc3loco_order_group(world, units + FIRST_SOLDIER, SOLDIERS, wc3loco_move_order(centre(10, 50))));
    assert_ok(wc3loco_take_off_unit(world, units[RISER], (wc3loco_body){WC3LOCO_MOVE_FLY, 8}, 300, 3));
    for (int tick = 0; tick < SCENE_TICKS; tick++)
        assert_ok(wc3loco_step(world));
    assert_ok(wc3loco_set_unit_xy(world, units[WALKER], centre(4, 2)));
    assert_ok(wc3loco_remove_unit(world, units[GONE]));
    return world;
}

static wc3loco_unit_id first_in(uint32_t slot)
{
    return (wc3loco_unit_id){slot, 1};
}

static void assert_holds_the_scene(wc3loco_world *world)
{
    const wc3loco_world_info info = match_info(world);
    assert_int_equal(info.step_count, SCENE_TICKS);
    assert_int_equal(info.rules.planner, WC3LOCO_PLANNER_RETAIL);
    assert_int_equal(info.unit_count, FIRST_SOLDIER + SOLDIERS - 1);
    assert_int_equal(info.units_with_orders, SOLDIERS + 2);
    assert_point(unit_state(world, first_in(WALKER)).position, 144, 80);
    assert_int_equal(unit_state(world, first_in(WALKER)).queued_orders, 1);
    assert_near(unit_state(world, first_in(RISER)).fly_height, 30, 0.01);
    assert_int_equal(wc3loco_stop_unit(world, first_in(GONE)), WC3LOCO_STALE_ID);

    wc3loco_obstacle_state wall;
    wc3loco_deck_state bridge;
    wc3loco_altitude on_bridge;
    wc3loco_cell_flags flags = 0;
    assert_ok(wc3loco_get_obstacle(world, (wc3loco_obstacle_id){0, 3}, &wall));
    assert_point(wall.bounds.max, 22 * 32, 41 * 32);
    assert_ok(wc3loco_get_deck(world, (wc3loco_deck_id){0, 1}, &bridge));
    assert_int_equal(bridge.user_data, 77);
    assert_ok(wc3loco_check_ground(world, DOT, xy(1600, 1600), 0, &on_bridge));
    assert_near(on_bridge.z, 80, 0);
    assert_ok(wc3loco_get_cell_flags(world, wc3loco_static_filter(), centre(3, 60), &flags));
    assert_int_equal(flags, WC3LOCO_UNWALKABLE);
    assert_sound(world);
}

static void assert_plays_the_scene_out(wc3loco_world *world)
{
    int ends[WC3LOCO_EVENT_TARGET_LOST + 1] = {0};
    uint64_t tags = 0;
    int patrol_returns = 0;
    for (int tick = 0; tick < 1000; tick++) {
        const float patrol_goal = unit_state(world, first_in(PATROLLER)).goal.x;
        assert_ok(wc3loco_step(world));
        patrol_returns +=
            patrol_goal != centre(10, 4).x && unit_state(world, first_in(PATROLLER)).goal.x == centre(10, 4).x;
        const wc3loco_events events = wc3loco_get_events(world);
        for (size_t i = 0; i < events.count; i++) {
            ends[events.items[i].kind]++;
            tags = events.items[i].unit.slot == WALKER ? 10 * tags + events.items[i].order_tag : tags;
        }
    }
    assert_int_equal(ends[WC3LOCO_EVENT_CANCELLED], 1);
    assert_int_equal(ends[WC3LOCO_EVENT_ARRIVED], SOLDIERS + 2);
    assert_int_equal(tags, 12);
    assert_true(patrol_returns > 1);
    assert_near(unit_state(world, first_in(WALKER)).position.x, centre(60, 4).x, 16);
    assert_near(unit_state(world, first_in(FIRST_SOLDIER)).position.y, centre(10, 50).y, 256);
    assert_near(unit_state(world, first_in(RISER)).fly_height, 300, 0);
    assert_int_equal(add_unit_at(world, DOT, centre(0, 0)).generation, 3);
    assert_sound(world);
}

TEST(a_snapshot_keeps_ids_orders_and_events)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    copy_world(fixture_scene(), world);
    assert_holds_the_scene(world);
    assert_plays_the_scene_out(world);
}

TEST(every_release_opens_the_version_1_file)
{
    const saved_world saved = read_snapshot(PROJECT_DIR "/tests/world/version1.snapshot");
    assert_string_equal((const char *)snapshot_section(saved, "WORK").data, "no release");
    wc3loco_world *world = open_world(64, 64, NULL);
    assert_loads(world, saved);
    free(saved.data);
    assert_holds_the_scene(world);
    assert_plays_the_scene_out(world);
}

static size_t open_orders(const wc3loco_world *world)
{
    size_t count = 0;
    for (wc3loco_unit_id id = {0}; wc3loco_next_unit(world, &id);)
        count += unit_state(world, id).has_order + unit_state(world, id).queued_orders;
    return count;
}

TEST(without_its_work_in_progress_a_snapshot_loses_no_order)
{
    for (uint64_t match = 0; match < 4; match++) {
        wc3loco_world *world = match_after(match % 2, match, 150 + 50 * match);
        const size_t orders = open_orders(world);
        const saved_world saved = save_world(world);
        if (match < 2) {
            disown_snapshot(saved);
        } else {
            snapshot_section(saved, "WORK").data[16]++; /* Another layout. */
            seal_snapshot(saved);
        }
        const uint64_t hash = hash_of(world);
        assert_loads(world, saved);
        free(saved.data);
        assert_int_not_equal(hash_of(world), hash);
        assert_int_equal(open_orders(world), orders);
        assert_sound(world);
        size_t ended = 0;
        for (int tick = 0; tick < 200; tick++) {
            assert_ok(wc3loco_step(world));
            ended += wc3loco_get_events(world).count;
        }
        assert_true(ended > 0);
        assert_int_equal(open_orders(world) + ended, orders);
        wc3loco_destroy_world(world);
    }
}

TEST(a_small_buffer_is_left_alone_and_told_the_size)
{
    const wc3loco_world *world = fixture_scene();
    const saved_world saved = save_world(world);
    size_t size = 0;
    memset(saved.data, 0, saved.size);
    assert_int_equal(wc3loco_save_snapshot(world, saved.data, saved.size - 1, &size), WC3LOCO_BUFFER_TOO_SMALL);
    assert_int_equal(size, saved.size);
    assert_int_equal(saved.data[0], 0);
    assert_int_equal(wc3loco_save_snapshot(world, NULL, 1, &size), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_save_snapshot(NULL, NULL, 0, &size), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(load_world(NULL, saved, NULL), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_get_hash(world, NULL), WC3LOCO_INVALID_ARGUMENT);
    free(saved.data);
}

TEST(a_foreign_snapshot_is_refused_with_its_cause)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    saved_world saved = save_world(fixture_scene());
    assert_refused(open_world(64, 65, NULL), saved, WC3LOCO_MISMATCH, "another terrain");
    assert_refused(world, (saved_world){saved.data + 1, saved.size - 1}, WC3LOCO_WRONG_FORMAT, "no snapshot");
    assert_refused(world, (saved_world){NULL, 0}, WC3LOCO_TRUNCATED, "header");
    saved.data[8]--;
    assert_refused(world, saved, WC3LOCO_DAMAGED, "longer");
    saved.data[4] = 3;
    assert_refused(world, saved, WC3LOCO_UNSUPPORTED_VERSION, "version 3");
    free(saved.data);
}

TEST(every_cut_and_every_flipped_bit_is_refused)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    const saved_world saved = save_world(fixture_scene());
    for (size_t at = 0; at < saved.size; at++) {
        assert_refused(world, (saved_world){saved.data, at}, WC3LOCO_TRUNCATED, "");
        saved.data[at] ^= (uint8_t)(1 << at % 8);
        if (at >= 16)
            assert_refused(world, saved, WC3LOCO_DAMAGED, "checksum");
        assert_int_not_equal(load_world(world, saved, NULL), WC3LOCO_OK);
        saved.data[at] ^= (uint8_t)(1 << at % 8);
    }
    free(saved.data);
}

static void assert_forgery_refused(const char *tag, size_t offset, uint32_t value, const char *cause)
{
    wc3loco_world *world = fixture_scene();
    const saved_world saved = save_world(world);
    memcpy(snapshot_section(saved, tag).data + offset, &value, sizeof value);
    seal_snapshot(saved);
    assert_refused(world, saved, WC3LOCO_DAMAGED, cause);
    free(saved.data);
}

TEST(impossible_contents_are_refused_though_the_checksum_is_right)
{
    const uint32_t not_a_number = 0x7FC00000;
    assert_forgery_refused("RULE", 0, not_a_number, "in the rules, a value is out of range, or no number");
    assert_forgery_refused("RULE", 0, 0, "a rule is out of range");
    assert_forgery_refused("CELL", 1, 64, "in the terrain overrides, a whole number is out of range");
    assert_forgery_refused("OBST", 0, WC3LOCO_MAX_OBSTACLES + 1, "in the obstacles, a count is past its limit");
    assert_forgery_refused("DECK", 0, WC3LOCO_MAX_OBSTACLES, "a list is longer than its section");
    assert_forgery_refused("FLYF", 9, not_a_number, "a height is out of range");
    assert_forgery_refused("CELL", 0, 0, "bytes left over");
    assert_forgery_refused("UNIT", 0, 2, "in the units, an alliance is astray");
    assert_forgery_refused("UNIT", (WC3LOCO_MAX_OWNERS - 1) * sizeof(uint32_t), WC3LOCO_MAX_UNITS + 1,
                           "in the units, a count is past its limit");
    assert_forgery_refused("EVNT", 4, UINT32_MAX, "in the events, a list is longer");
}

/* Under a sanitizer, this also shows that those which load do no harm. */
TEST(a_forged_snapshot_is_refused_or_harmless)
{
    wc3loco_world *world = fixture_scene();
    const saved_world saved = save_world(world);
    uint64_t seed = 1;
    int refused = 0;
    for (int round = 0; round < 1500; round++) {
        uint8_t *at = saved.data + SNAPSHOT_HEADER + random_below(&seed, (int32_t)saved.size - SNAPSHOT_HEADER);
        const uint8_t original = *at;
        *at = round % 2 ? UINT8_MAX : (uint8_t)random_bits(&seed);
        seal_snapshot(saved);
        const uint64_t before = hash_of(world);
        const wc3loco_status status = load_world(world, saved, NULL);
        *at = original;
        refused += status != WC3LOCO_OK;
        if (status != WC3LOCO_OK) {
            assert_int_equal(status, WC3LOCO_DAMAGED);
            assert_int_equal(hash_of(world), before);
        }
        assert_ok(wc3loco_step(world));
        assert_ok(wc3loco_step(world));
    }
    assert_in_range(refused, 100, 1400);
    free(saved.data);
}

static wc3loco_field_id finished_field(wc3loco_world *world)
{
    wc3loco_field_id id;
    assert_int_equal(wc3loco_request_field(world, DOT, centre(9, 9), &id), WC3LOCO_PENDING);
    assert_ok(wc3loco_advance_fields(world, INT32_MAX, NULL));
    assert_ok(wc3loco_request_field(world, DOT, centre(9, 9), &id));
    return id;
}

TEST(a_load_makes_the_hosts_field_ids_stale_for_good)
{
    wc3loco_world *world = open_world(32, 32, NULL);
    const wc3loco_field_id old = finished_field(world);
    copy_world(world, world);
    wc3loco_flow flow;
    assert_ok(wc3loco_sample_field(world, finished_field(world), centre(1, 1), &flow));
    assert_int_equal(wc3loco_sample_field(world, old, centre(1, 1), &flow), WC3LOCO_STALE_ID);
}

TEST(a_texture_whose_cells_differ_only_in_ignored_bits_restores)
{
    static const wc3loco_cell_flags CELLS[] = {WC3LOCO_UNWALKABLE, WC3LOCO_UNWALKABLE | WC3LOCO_BLIGHTED};
    wc3loco_world *world = open_world(32, 32, NULL);
    const wc3loco_obstacle_def def = {.position = {100, 100}, .texture = {2, 1, CELLS, 0}, .enabled = true};
    assert_ok(wc3loco_add_obstacle(world, &def, &(wc3loco_obstacle_id){0}));
    const uint64_t hash = hash_of(world);
    copy_world(world, world);
    assert_int_equal(hash_of(world), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_snapshot_keeps_ids_orders_and_events),
        RUN(every_release_opens_the_version_1_file),
        RUN(without_its_work_in_progress_a_snapshot_loses_no_order),
        RUN(a_small_buffer_is_left_alone_and_told_the_size),
        RUN(a_foreign_snapshot_is_refused_with_its_cause),
        RUN(every_cut_and_every_flipped_bit_is_refused),
        RUN(impossible_contents_are_refused_though_the_checksum_is_right),
        RUN(a_forged_snapshot_is_refused_or_harmless),
        RUN(a_load_makes_the_hosts_field_ids_stale_for_good),
        RUN(a_texture_whose_cells_differ_only_in_ignored_bits_restores),
    };
    return cmocka_run_group_tests(tests, make_match_terrain, destroy_match_terrain);
}
