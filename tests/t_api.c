/* The script calls of the altitude contract, and bad input at the public boundary. */
#include <string.h>

#include "support/test.h"

#define SCENERY ((wc3loco_body){wc3loco_parse_move_type("_"), 16})
#define ON_THE_PIT xy(256, 256)

/* 16 by 16 cells, of which (8, 8) forbids something. A body of 2 by 2 asked for there covers it from (8, 7), the first
 * cell of ring 1, no longer: so it ends on (272, 240). */
static wc3loco_world *pit_world(wc3loco_cell_flags flags)
{
    wc3loco_world *world = open_world(16, 16, NULL);
    forbid_cells(world, 8, 8, 8, 8, flags);
    return world;
}

static wc3loco_vec2 created_at(wc3loco_world *world, wc3loco_body body, float speed, wc3loco_vec2 point)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = body;
    def.gait.speed = speed;
    def.position = point;
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(world, &def, &unit));
    return unit_state(world, unit).position;
}

static wc3loco_vec2 placed_at(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 point)
{
    const wc3loco_unit_id unit = add_unit_at(world, body, xy(64, 64));
    wc3loco_place place;
    assert_ok(wc3loco_place_unit(world, unit, point, &place));
    assert_point(unit_state(world, unit).position, place.position.x, place.position.y);
    return place.position;
}

TEST(flyer_unstuck_search_uses_unflyable_instead_of_unwalkable)
{
    assert_point(placed_at(pit_world(WC3LOCO_UNWALKABLE), FLYER, ON_THE_PIT), 256, 256);
    assert_point(placed_at(pit_world(WC3LOCO_UNFLYABLE), FLYER, ON_THE_PIT), 272, 240);
}

TEST(fly_height_native_keeps_authored_default_separate)
{
    wc3loco_world *world = field_world(NULL);
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.fly_height = 7;
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(world, &def, &unit));
    assert_ok(wc3loco_set_unit_fly_height(world, unit, 123, 0));
    assert_near(unit_state(world, unit).fly_height, 123, 0.001);
    assert_near(unit_state(world, unit).default_fly_height, 7, 0.001);
}

TEST(set_unit_position_unstucks_from_blocked_pathing)
{
    assert_point(placed_at(pit_world(WC3LOCO_UNWALKABLE), SMALL, ON_THE_PIT), 272, 240);
}

/* A location is a point here, so the other ways into the search stand in for the second call. */
TEST(set_unit_position_loc_uses_same_unstuck_search)
{
    wc3loco_world *world = pit_world(WC3LOCO_UNWALKABLE);
    wc3loco_place place;
    assert_ok(wc3loco_find_place(world, SMALL, wc3loco_default_filter(), ON_THE_PIT, 31, &place));
    assert_point(place.position, 272, 240);
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, ON_THE_PIT);
    assert_ok(wc3loco_unstick_unit(world, unit, NULL));
    assert_point(unit_state(world, unit).position, 272, 240);
}

TEST(createunit_unstucks_from_blocked_pathing)
{
    assert_point(created_at(pit_world(WC3LOCO_UNWALKABLE), SMALL, 270, ON_THE_PIT), 272, 240);
}

/* The other unit covers columns 7-8 and rows 5-6, which leaves (7, 9) as the first place on ring 1. */
TEST(unit_unstuck_search_skips_live_unit_collision)
{
    wc3loco_world *world = pit_world(WC3LOCO_UNWALKABLE);
    add_unit_at(world, SMALL, xy(256, 192));
    assert_point(placed_at(world, SMALL, ON_THE_PIT), 240, 304);
}

TEST(createunit_avoids_live_unit_collision)
{
    wc3loco_world *world = field_world(NULL);
    assert_point(created_at(world, SMALL, 270, xy(256, 256)), 256, 256);
    assert_point(created_at(world, SMALL, 270, xy(256, 256)), 240, 208);
}

TEST(set_unit_x_y_remain_raw_coordinates_on_blocked_pathing)
{
    wc3loco_world *world = pit_world(WC3LOCO_UNWALKABLE);
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, xy(64, 64));
    assert_ok(wc3loco_set_unit_xy(world, unit, xy(256, 64)));
    assert_ok(wc3loco_set_unit_xy(world, unit, ON_THE_PIT));
    assert_ok(wc3loco_step(world));
    assert_point(unit_state(world, unit).position, 256, 256);
}

TEST(createunit_static_scenery_keeps_requested_spawn)
{
    assert_point(created_at(pit_world(WC3LOCO_UNWALKABLE), SCENERY, 0, ON_THE_PIT), 256, 256);
}

TEST(movement_disabled_armed_unit_keeps_requested_position)
{
    wc3loco_world *world = pit_world(WC3LOCO_UNWALKABLE);
    assert_point(created_at(world, SCENERY, 75, ON_THE_PIT), 256, 256);
    assert_point(placed_at(world, SCENERY, ON_THE_PIT), 256, 256);
    assert_point(placed_at(world, SCENERY, xy(-100, 256)), -100, 256);
}

TEST(a_unit_without_pathing_is_placed_anywhere_on_the_map_and_still_blocks)
{
    wc3loco_world *world = pit_world(WC3LOCO_UNWALKABLE);
    const wc3loco_unit_id ghost = add_unit_at(world, SMALL, xy(64, 64));
    assert_ok(wc3loco_set_unit_pathing(world, ghost, false));
    assert_ok(wc3loco_place_unit(world, ghost, ON_THE_PIT, NULL));
    assert_point(unit_state(world, ghost).position, 256, 256);
    assert_point(placed_at(world, SMALL, ON_THE_PIT), 240, 208);
}

TEST(terrain_flags_change_in_one_world_only)
{
    wc3loco_world *world = pit_world(WC3LOCO_UNWALKABLE | WC3LOCO_BLIGHTED);
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(world, &info));
    wc3loco_world_def def = wc3loco_default_world_def();
    def.terrain = info.terrain;
    wc3loco_world *other = NULL;
    assert_ok(wc3loco_create_world(&def, &other));
    assert_point(placed_at(other, SMALL, ON_THE_PIT), 256, 256);
    wc3loco_destroy_world(other);

    wc3loco_cell_flags flags = 0;
    assert_ok(wc3loco_set_terrain_flags(world, ON_THE_PIT, WC3LOCO_UNWALKABLE, false));
    assert_ok(wc3loco_get_cell_flags(world, wc3loco_default_filter(), ON_THE_PIT, &flags));
    assert_int_equal(flags, WC3LOCO_BLIGHTED);
    assert_point(placed_at(world, SMALL, ON_THE_PIT), 256, 256);
}

static wc3loco_unit_id add_walker(wc3loco_world *world)
{
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, xy(64, 64));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(xy(448, 64))));
    return unit;
}

TEST(placing_and_casting_cancel_an_order_while_unsticking_and_building_keep_it)
{
    wc3loco_world *world = open_world(32, 32, NULL);
    const wc3loco_unit_id unit = add_walker(world);
    wc3loco_build_def farm = wc3loco_default_build_def();
    farm.obstacle.position = xy(64, 64);
    farm.builder = unit;
    wc3loco_site site;
    assert_ok(wc3loco_build(world, &farm, &site));
    assert_ok(wc3loco_set_unit_xy(world, unit, xy(64, 64)));
    assert_ok(wc3loco_unstick_unit(world, unit, NULL));
    assert_true(unit_state(world, unit).has_order);

    assert_ok(wc3loco_place_unit(world, unit, xy(512, 512), NULL));
    assert_false(unit_state(world, unit).has_order);
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(xy(448, 64))));
    wc3loco_unit_id bodies[2];
    assert_ok(wc3loco_mirror_unit(world, unit, 1, 0, bodies, COUNT(bodies), NULL));
    assert_ok(wc3loco_step(world));
    const wc3loco_events events = wc3loco_get_events(world);
    assert_int_equal(events.count, 2);
    assert_true(events.items[0].kind == WC3LOCO_EVENT_CANCELLED && events.items[1].kind == WC3LOCO_EVENT_CANCELLED);
}

/* A world with a walker and a farm, and ids of things that are gone, whose slots are in use again. */
static struct {
    wc3loco_world *world;
    wc3loco_unit_id unit, gone;
    wc3loco_obstacle_id farm, razed;
    uint64_t hash;
} subject;

/* What calls write to. A refused call must leave it zero. */
static union {
    bool flag;
    wc3loco_cell_flags flags;
    wc3loco_rect rect;
    wc3loco_sweep sweep;
    wc3loco_place place;
    wc3loco_site site;
    wc3loco_mirror mirror;
    wc3loco_unit_id units[WC3LOCO_MAX_IMAGES + 2];
    wc3loco_obstacle_id obstacle;
    wc3loco_obstacle_state obstacle_state;
    wc3loco_unit_state unit_state;
    wc3loco_terrain *terrain;
    wc3loco_terrain_info terrain_info;
    wc3loco_terrain_sample sample;
    wc3loco_world *world;
    wc3loco_world_info world_info;
    wc3loco_counters counters;
    size_t count;
    wc3loco_unit_def unit_def;
    wc3loco_order order;
    wc3loco_activity activity;
    wc3loco_breach breach;
    wc3loco_sensor_id sensor;
    wc3loco_sensor_def sensor_def;
    uint8_t bytes[1024];
} out;

static wc3loco_world *make_subject(void)
{
    wc3loco_world *world = subject.world = open_world(16, 16, NULL);
    subject.gone = add_unit_at(world, SMALL, xy(64, 64));
    subject.razed = add_block(world, 8, 8, 11, 11);
    assert_ok(wc3loco_remove_unit(world, subject.gone));
    assert_ok(wc3loco_remove_obstacle(world, subject.razed));
    subject.unit = add_walker(world);
    subject.farm = add_block(world, 8, 8, 11, 11);
    assert_ok(wc3loco_step(world));
    assert_ok(wc3loco_get_hash(world, &subject.hash));
    memset(&out, 0, sizeof out);
    return world;
}

static bool nothing_changed(void)
{
    static const uint8_t ZEROS[sizeof out.bytes];
    uint64_t hash = 0;
    assert_ok(wc3loco_get_hash(subject.world, &hash));
    return hash == subject.hash && memcmp(out.bytes, ZEROS, sizeof ZEROS) == 0;
}

#define assert_refused(call, status) (assert_int_equal(call, status), assert_true(nothing_changed()))
#define assert_invalid(call) assert_refused(call, WC3LOCO_INVALID_ARGUMENT)
#define assert_stale(call) assert_refused(call, WC3LOCO_STALE_ID)

/* Tries a call with one field of a good def spoiled, and then mends it. */
#define assert_invalid_with(field, value, call)                                                                        \
    do {                                                                                                               \
        uint8_t kept[sizeof(field)];                                                                                   \
        memcpy(kept, &(field), sizeof kept);                                                                           \
        (field) = (value);                                                                                             \
        assert_invalid(call);                                                                                          \
        memcpy(&(field), kept, sizeof kept);                                                                           \
    } while (0)

#define GOOD xy(100, 100)
#define ALL wc3loco_default_filter()

static const float BAD_NUMBERS[] = {NAN, INFINITY, -INFINITY, 2 * WC3LOCO_MAX_LENGTH, -3e38f};

TEST(a_placement_with_no_room_keeps_the_position_and_the_order)
{
    wc3loco_world *world = make_subject();
    wc3loco_place place;
    assert_refused(wc3loco_place_unit(world, subject.unit, xy(5000, 5000), &place), WC3LOCO_NO_ROOM);
    assert_false(place.found);
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.position = xy(5000, 5000);
    assert_refused(wc3loco_add_unit(world, &def, out.units), WC3LOCO_NO_ROOM);
    assert_true(unit_state(world, subject.unit).has_order);
}

TEST(a_bad_terrain_or_world_is_refused)
{
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(make_subject(), &info));
    float heights[4] = {0};
    wc3loco_terrain_def def = wc3loco_default_terrain_def();
    def.width = def.height = 4;
    wc3loco_world_def world = wc3loco_default_world_def();
    world.terrain = info.terrain;
    for (size_t i = 0; i < COUNT(BAD_NUMBERS); i++) {
        const float bad = heights[3] = BAD_NUMBERS[i];
        assert_invalid_with(def.origin.y, bad, wc3loco_create_terrain(&def, &out.terrain));
        assert_invalid(wc3loco_create_terrain(&(wc3loco_terrain_def){4, 4, .ground = heights}, &out.terrain));
        assert_invalid(wc3loco_create_terrain(&(wc3loco_terrain_def){4, 4, .water = heights}, &out.terrain));
        assert_invalid(wc3loco_sample_terrain(info.terrain, xy(0, bad), &out.sample));
        assert_invalid_with(world.rules.tick, bad, wc3loco_create_world(&world, &out.world));
        assert_invalid_with(world.rules.mirror_offset, bad, wc3loco_create_world(&world, &out.world));
    }
    assert_invalid_with(def.width, 0, wc3loco_create_terrain(&def, &out.terrain));
    assert_invalid_with(def.height, INT32_MIN, wc3loco_create_terrain(&def, &out.terrain));
    assert_invalid_with(def.origin.x, WC3LOCO_MAX_LENGTH, wc3loco_create_terrain(&def, &out.terrain));
    assert_invalid_with(world.rules.stop_rings, -1, wc3loco_create_world(&world, &out.world));
    assert_invalid_with(world.rules.relocation_rings, WC3LOCO_MAX_RINGS + 1, wc3loco_create_world(&world, &out.world));
    assert_invalid(wc3loco_create_terrain(NULL, &out.terrain));
    assert_invalid(wc3loco_create_terrain(&def, NULL));
    assert_invalid(wc3loco_get_terrain_info(NULL, &out.terrain_info));
    assert_invalid(wc3loco_get_terrain_info(info.terrain, NULL));
    assert_invalid(wc3loco_sample_terrain(NULL, GOOD, &out.sample));
    assert_invalid(wc3loco_sample_terrain(info.terrain, GOOD, NULL));
    assert_invalid(wc3loco_create_world(NULL, &out.world));
    assert_invalid(wc3loco_create_world(&world, NULL));
    world.terrain = NULL;
    assert_invalid(wc3loco_create_world(&world, &out.world));
    def.width = WC3LOCO_MAX_MAP_SIDE + 1;
    assert_refused(wc3loco_create_terrain(&def, &out.terrain), WC3LOCO_LIMIT_EXCEEDED);
}

/* Every query that takes a body, a filter and a point. */
static void assert_queries_fail(wc3loco_world *world, wc3loco_body body, wc3loco_filter filter, wc3loco_vec2 point,
                                wc3loco_status status)
{
    assert_refused(wc3loco_test_point(world, body, filter, point, &out.flag), status);
    assert_refused(wc3loco_test_line(world, body, filter, point, GOOD, &out.flag), status);
    assert_refused(wc3loco_test_line(world, body, filter, GOOD, point, &out.flag), status);
    assert_refused(wc3loco_sweep_body(world, body, filter, point, GOOD, &out.sweep), status);
    assert_refused(wc3loco_sweep_body(world, body, filter, GOOD, point, &out.sweep), status);
    assert_refused(wc3loco_find_place(world, body, filter, point, 4, &out.place), status);
    const wc3loco_mirror_def cast = {.body = body, .filter = filter, .position = point, .images = 1};
    assert_refused(wc3loco_find_mirror(world, &cast, &out.mirror), status);
}

/* Every call on a unit, with all else in order. */
static void assert_unit_calls_fail(wc3loco_world *world, wc3loco_unit_id unit, wc3loco_status status)
{
    assert_refused(wc3loco_remove_unit(world, unit), status);
    assert_refused(wc3loco_get_unit(world, unit, &out.unit_state), status);
    assert_refused(wc3loco_set_unit_xy(world, unit, GOOD), status);
    assert_refused(wc3loco_knock_unit(world, unit, GOOD, &out.sweep), status);
    assert_refused(wc3loco_set_unit_facing(world, unit, 1), status);
    assert_refused(wc3loco_set_unit_gait(world, unit, wc3loco_default_unit_def().gait), status);
    assert_refused(wc3loco_set_unit_body(world, unit, LARGE), status);
    assert_refused(wc3loco_set_unit_paused(world, unit, true), status);
    assert_refused(wc3loco_set_unit_pathing(world, unit, false), status);
    assert_refused(wc3loco_set_unit_ignores_units(world, unit, true), status);
    assert_refused(wc3loco_set_unit_fly_height(world, unit, 10, 0), status);
    assert_refused(wc3loco_place_unit(world, unit, GOOD, &out.place), status);
    assert_refused(wc3loco_unstick_unit(world, unit, &out.place), status);
    assert_refused(wc3loco_mirror_unit(world, unit, 1, 0, out.units, COUNT(out.units), NULL), status);
    assert_refused(wc3loco_order_unit(world, unit, wc3loco_move_order(GOOD)), status);
    assert_refused(wc3loco_order_unit(world, subject.unit, wc3loco_approach_unit_order(unit, 0)), status);
    assert_refused(wc3loco_order_unit(world, subject.unit, wc3loco_follow_order(unit, 0)), status);
    assert_refused(wc3loco_order_group(world, (wc3loco_unit_id[]){subject.unit, unit}, 2, wc3loco_move_order(GOOD)),
                   status);
    assert_refused(wc3loco_stop_unit(world, unit), status);
    assert_refused(wc3loco_get_unit_def(world, unit, &out.unit_def), status);
    assert_refused(wc3loco_turn_unit(world, unit, 1, 1), status);
    assert_refused(wc3loco_set_unit_hidden(world, unit, true), status);
    assert_refused(wc3loco_set_unit_grounded(world, unit, true, 1), status);
    assert_refused(wc3loco_get_unit_order(world, unit, 0, &out.order), status);
    assert_refused(wc3loco_get_unit_activity(world, unit, &out.activity), status);
    assert_refused(wc3loco_get_unit_route(world, unit, NULL, 0, &out.count), status);
    assert_refused(wc3loco_test_range(world, unit, wc3loco_move_order(GOOD), &out.flag), status);
    assert_refused(wc3loco_test_range(world, subject.unit, wc3loco_follow_order(unit, 0), &out.flag), status);
}

static void assert_obstacle_calls_fail(wc3loco_world *world, wc3loco_obstacle_id obstacle, wc3loco_status status)
{
    assert_refused(wc3loco_remove_obstacle(world, obstacle), status);
    assert_refused(wc3loco_set_obstacle_enabled(world, obstacle, false), status);
    assert_refused(wc3loco_set_obstacle_break_cost(world, obstacle, 1), status);
    assert_refused(wc3loco_get_obstacle(world, obstacle, &out.obstacle_state), status);
    assert_refused(wc3loco_order_unit(world, subject.unit, wc3loco_approach_obstacle_order(obstacle, 0)), status);
}

/* Every call that takes an area. */
static void assert_area_calls_fail(wc3loco_world *world, wc3loco_area area)
{
    const wc3loco_unit_filter all = wc3loco_default_unit_filter();
    assert_invalid(wc3loco_find_units(world, area, all, NULL, 0, &out.count));
    assert_invalid(wc3loco_find_nearest_unit(world, area, all, out.units));
    assert_invalid(wc3loco_find_obstacles(world, area, 0, NULL, 0, &out.count));
    assert_invalid(wc3loco_find_decks(world, area, NULL, 0, &out.count));
    assert_invalid(wc3loco_set_terrain_area_flags(world, area, WC3LOCO_BLIGHTED, true));
    assert_invalid(wc3loco_add_sensor(world, &(wc3loco_sensor_def){.area = area}, &out.sensor));
}

/* Building, and every call that foretells it. */
static void assert_site_calls_fail(wc3loco_world *world, const wc3loco_build_def *def, wc3loco_status status)
{
    assert_refused(wc3loco_build(world, def, &out.site), status);
    assert_refused(wc3loco_check_site(world, def, &out.site), status);
    assert_refused(wc3loco_find_site(world, def, 4, &out.site), status);
    assert_refused(wc3loco_preview_build(world, def, &out.site), status);
    assert_refused(wc3loco_preview_build_from(world, def, SMALL, GOOD, &out.site), status);
    if (status != WC3LOCO_STALE_ID)
        assert_refused(wc3loco_test_would_block(world, def ? &def->obstacle : NULL, SMALL, GOOD, GOOD, &out.flag),
                       status);
}

TEST(a_null_world_is_refused)
{
    make_subject();
    assert_queries_fail(NULL, SMALL, ALL, GOOD, WC3LOCO_INVALID_ARGUMENT);
    assert_unit_calls_fail(NULL, subject.unit, WC3LOCO_INVALID_ARGUMENT);
    assert_obstacle_calls_fail(NULL, subject.farm, WC3LOCO_INVALID_ARGUMENT);
    const wc3loco_unit_def unit = wc3loco_default_unit_def();
    const wc3loco_build_def farm = wc3loco_default_build_def();
    const wc3loco_exit_def exit = wc3loco_default_exit_def();
    assert_invalid(wc3loco_add_unit(NULL, &unit, out.units));
    assert_invalid(wc3loco_add_obstacle(NULL, &farm.obstacle, &out.obstacle));
    assert_site_calls_fail(NULL, &farm, WC3LOCO_INVALID_ARGUMENT);
    assert_area_calls_fail(NULL, wc3loco_circle_area(GOOD, 10));
    const wc3loco_breach_def breach = wc3loco_default_breach_def();
    assert_invalid(wc3loco_find_breach(NULL, &breach, NULL, 0, &out.breach));
    assert_invalid(wc3loco_get_changes(NULL, NULL, 0, &out.count));
    assert_invalid(wc3loco_get_crossings(NULL, NULL, 0, &out.count));
    assert_invalid(wc3loco_get_sensor(NULL, (wc3loco_sensor_id){0, 1}, &out.sensor_def));
    assert_invalid(wc3loco_set_alliance(NULL, 0, 1, true));
    assert_invalid(wc3loco_test_alliance(NULL, 0, 1, &out.flag));
    assert_invalid(wc3loco_copy_world(NULL, NULL, &out.world));
    assert_invalid(wc3loco_trim_world(NULL));
    assert_invalid(wc3loco_find_exit(NULL, &exit, &out.place));
    assert_invalid(wc3loco_set_terrain_flags(NULL, GOOD, WC3LOCO_BLIGHTED, true));
    assert_invalid(wc3loco_get_cell_flags(NULL, ALL, GOOD, &out.flags));
    assert_invalid(wc3loco_get_footprint(NULL, SMALL, GOOD, &out.rect));
    assert_invalid(wc3loco_prepare_body(NULL, SMALL));
    assert_invalid(wc3loco_get_world_info(NULL, &out.world_info));
    assert_invalid(wc3loco_get_counters(NULL, &out.counters));
    assert_invalid(wc3loco_step(NULL));
    assert_false(wc3loco_next_unit(NULL, out.units) || wc3loco_next_obstacle(NULL, &out.obstacle));
    assert_int_equal(wc3loco_get_events(NULL).count, 0);
}

TEST(a_null_def_or_result_is_refused)
{
    wc3loco_world *world = make_subject();
    const wc3loco_unit_def unit = wc3loco_default_unit_def();
    const wc3loco_build_def farm = wc3loco_default_build_def();
    const wc3loco_exit_def exit = wc3loco_default_exit_def();
    const wc3loco_mirror_def cast = wc3loco_default_mirror_def();
    assert_invalid(wc3loco_add_unit(world, NULL, out.units));
    assert_invalid(wc3loco_add_unit(world, &unit, NULL));
    assert_invalid(wc3loco_add_obstacle(world, NULL, &out.obstacle));
    assert_invalid(wc3loco_add_obstacle(world, &farm.obstacle, NULL));
    assert_site_calls_fail(world, NULL, WC3LOCO_INVALID_ARGUMENT);
    assert_invalid(wc3loco_check_site(world, &farm, NULL));
    assert_invalid(wc3loco_build(world, &farm, NULL));
    assert_invalid(wc3loco_find_exit(world, NULL, &out.place));
    assert_invalid(wc3loco_find_exit(world, &exit, NULL));
    assert_invalid(wc3loco_find_mirror(world, NULL, &out.mirror));
    assert_invalid(wc3loco_find_mirror(world, &cast, NULL));
    assert_invalid(wc3loco_mirror_unit(world, subject.unit, 1, 0, NULL, 2, &out.mirror));
    assert_invalid(wc3loco_find_place(world, SMALL, ALL, GOOD, 4, NULL));
    assert_invalid(wc3loco_test_point(world, SMALL, ALL, GOOD, NULL));
    assert_invalid(wc3loco_test_line(world, SMALL, ALL, GOOD, GOOD, NULL));
    assert_invalid(wc3loco_sweep_body(world, SMALL, ALL, GOOD, GOOD, NULL));
    assert_invalid(wc3loco_get_cell_flags(world, ALL, GOOD, NULL));
    assert_invalid(wc3loco_get_footprint(world, SMALL, GOOD, NULL));
    assert_invalid(wc3loco_get_unit(world, subject.unit, NULL));
    assert_invalid(wc3loco_get_obstacle(world, subject.farm, NULL));
    assert_invalid(wc3loco_get_world_info(world, NULL));
    assert_invalid(wc3loco_get_counters(world, NULL));
    assert_invalid(wc3loco_order_group(world, NULL, 1, wc3loco_move_order(GOOD)));
    assert_false(wc3loco_next_unit(world, NULL) || wc3loco_next_obstacle(world, NULL));
}

TEST(a_stale_or_invented_id_is_refused)
{
    wc3loco_world *world = make_subject();
    const wc3loco_unit_id units[] = {subject.gone, {UINT32_MAX, 1}, {1, 1}, {0, UINT32_MAX}};
    for (size_t i = 0; i < COUNT(units); i++) {
        assert_unit_calls_fail(world, units[i], WC3LOCO_STALE_ID);
        assert_queries_fail(world, SMALL, (wc3loco_filter){.ignore = units[i]}, GOOD, WC3LOCO_STALE_ID);
        wc3loco_build_def farm = wc3loco_default_build_def();
        farm.builder = units[i];
        assert_site_calls_fail(world, &farm, WC3LOCO_STALE_ID);
        const wc3loco_unit_filter others = {.ignore = units[i]};
        assert_stale(wc3loco_find_units(world, wc3loco_circle_area(GOOD, 10), others, NULL, 0, &out.count));
        assert_stale(wc3loco_find_nearest_unit(world, wc3loco_circle_area(GOOD, 10), others, out.units));
    }
    assert_unit_calls_fail(world, (wc3loco_unit_id){0, 0}, WC3LOCO_STALE_ID);
    const wc3loco_obstacle_id obstacles[] = {subject.razed, {UINT32_MAX, 1}, {1, 1}, {0, 0}};
    for (size_t i = 0; i < COUNT(obstacles); i++)
        assert_obstacle_calls_fail(world, obstacles[i], WC3LOCO_STALE_ID);
}

static void assert_point_is_refused(wc3loco_world *world, wc3loco_vec2 bad)
{
    wc3loco_unit_def unit = wc3loco_default_unit_def();
    wc3loco_build_def farm = wc3loco_default_build_def();
    wc3loco_exit_def exit = wc3loco_default_exit_def();
    unit.position = farm.obstacle.position = bad;
    exit.has_rally = true;
    assert_queries_fail(world, SMALL, ALL, bad, WC3LOCO_INVALID_ARGUMENT);
    assert_invalid(wc3loco_add_unit(world, &unit, out.units));
    assert_invalid(wc3loco_add_obstacle(world, &farm.obstacle, &out.obstacle));
    assert_site_calls_fail(world, &farm, WC3LOCO_INVALID_ARGUMENT);
    assert_area_calls_fail(world, wc3loco_circle_area(bad, 10));
    assert_invalid(wc3loco_order_unit(world, subject.unit, wc3loco_approach_area_order((wc3loco_rect){bad, bad}, 0)));
    assert_invalid_with(exit.rally, bad, wc3loco_find_exit(world, &exit, &out.place));
    assert_invalid_with(exit.building.min, bad, wc3loco_find_exit(world, &exit, &out.place));
    assert_invalid_with(exit.building.max, bad, wc3loco_find_exit(world, &exit, &out.place));
    assert_invalid(wc3loco_set_terrain_flags(world, bad, WC3LOCO_BLIGHTED, true));
    assert_invalid(wc3loco_get_cell_flags(world, ALL, bad, &out.flags));
    assert_invalid(wc3loco_get_footprint(world, SMALL, bad, &out.rect));
    assert_invalid(wc3loco_set_unit_xy(world, subject.unit, bad));
    assert_invalid(wc3loco_knock_unit(world, subject.unit, bad, &out.sweep));
    assert_invalid(wc3loco_place_unit(world, subject.unit, bad, &out.place));
    assert_invalid(wc3loco_order_unit(world, subject.unit, wc3loco_move_order(bad)));
    assert_invalid(wc3loco_order_unit(world, subject.unit, wc3loco_patrol_order(bad)));
    assert_invalid(wc3loco_order_group(world, &subject.unit, 1, wc3loco_move_order(bad)));
}

static void assert_body_is_refused(wc3loco_world *world, wc3loco_body bad)
{
    wc3loco_unit_def unit = wc3loco_default_unit_def();
    wc3loco_exit_def exit = wc3loco_default_exit_def();
    unit.body = exit.body = bad;
    assert_queries_fail(world, bad, ALL, GOOD, WC3LOCO_INVALID_ARGUMENT);
    assert_invalid(wc3loco_add_unit(world, &unit, out.units));
    assert_invalid(wc3loco_find_exit(world, &exit, &out.place));
    assert_invalid(wc3loco_get_footprint(world, bad, GOOD, &out.rect));
    assert_invalid(wc3loco_prepare_body(world, bad));
    assert_invalid(wc3loco_set_unit_body(world, subject.unit, bad));
}

/* Every figure that must be 0 or more. */
static void assert_size_is_refused(wc3loco_world *world, float bad)
{
    assert_body_is_refused(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, bad});
    wc3loco_unit_def unit = wc3loco_default_unit_def();
    float *const figures[] = {&unit.gait.speed, &unit.gait.turn_rate, &unit.gait.prop_window};
    for (size_t i = 0; i < COUNT(figures); i++) {
        assert_invalid_with(*figures[i], bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(*figures[i], bad, wc3loco_set_unit_gait(world, subject.unit, unit.gait));
    }
    assert_invalid(wc3loco_order_unit(world, subject.unit, wc3loco_approach_obstacle_order(subject.farm, bad)));
    assert_invalid(wc3loco_turn_unit(world, subject.unit, 1, bad));
    assert_invalid(wc3loco_set_unit_grounded(world, subject.unit, true, bad));
    assert_invalid(wc3loco_set_obstacle_break_cost(world, subject.farm, bad));
    assert_area_calls_fail(world, wc3loco_circle_area(GOOD, bad));
    wc3loco_build_def farm = wc3loco_default_build_def();
    farm.obstacle.break_cost = bad;
    assert_site_calls_fail(world, &farm, WC3LOCO_INVALID_ARGUMENT);
}

TEST(a_figure_that_is_not_a_number_or_is_too_large_is_refused)
{
    wc3loco_world *world = make_subject();
    wc3loco_unit_def unit = wc3loco_default_unit_def();
    wc3loco_mirror_def cast = wc3loco_default_mirror_def();
    for (size_t i = 0; i < COUNT(BAD_NUMBERS); i++) {
        const float bad = BAD_NUMBERS[i];
        assert_point_is_refused(world, xy(bad, 100));
        assert_point_is_refused(world, xy(100, bad));
        assert_size_is_refused(world, bad);
        assert_invalid_with(unit.gait.min_speed, bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(unit.gait.max_speed, bad, wc3loco_set_unit_gait(world, subject.unit, unit.gait));
        assert_invalid_with(unit.facing, bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(unit.fly_height, bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(unit.move_floor, bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(cast.facing, bad, wc3loco_find_mirror(world, &cast, &out.mirror));
        assert_invalid(wc3loco_set_unit_facing(world, subject.unit, bad));
        assert_invalid(wc3loco_set_unit_fly_height(world, subject.unit, bad, 0));
        assert_invalid(wc3loco_order_unit(world, subject.unit, wc3loco_face_order(bad)));
    }
}

TEST(a_value_out_of_its_range_is_refused)
{
    wc3loco_world *world = make_subject();
    assert_size_is_refused(world, -1);
    assert_body_is_refused(world, (wc3loco_body){(wc3loco_move_type)7, 16});
    assert_body_is_refused(world, (wc3loco_body){(wc3loco_move_type)-1, 16});

    wc3loco_unit_def unit = wc3loco_default_unit_def();
    wc3loco_build_def farm = wc3loco_default_build_def();
    wc3loco_order order = wc3loco_move_order(GOOD);
    const int32_t far_out[] = {-1, INT32_MIN, INT32_MAX};
    for (size_t i = 0; i < COUNT(far_out); i++) {
        const int32_t bad = far_out[i];
        assert_invalid_with(unit.owner, bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(unit.formation_rank, bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(unit.repulsion.strength, bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(unit.repulsion.group, bad, wc3loco_add_unit(world, &unit, out.units));
        assert_invalid_with(farm.obstacle.quarter_turns, bad, wc3loco_build(world, &farm, &out.site));
        assert_invalid_with(order.kind, (wc3loco_order_kind)bad, wc3loco_order_unit(world, subject.unit, order));
        assert_invalid(wc3loco_find_place(world, SMALL, ALL, GOOD, bad, &out.place));
        assert_invalid(wc3loco_mirror_unit(world, subject.unit, bad, 0, out.units, COUNT(out.units), NULL));
        assert_invalid(wc3loco_mirror_unit(world, subject.unit, 1, bad, out.units, COUNT(out.units), NULL));
    }
    assert_invalid_with(unit.owner, WC3LOCO_MAX_OWNERS, wc3loco_add_unit(world, &unit, out.units));
    assert_invalid_with(farm.obstacle.texture.width, 0, wc3loco_build(world, &farm, &out.site));
    assert_invalid_with(farm.forbidden_by, 0x01, wc3loco_build(world, &farm, &out.site));
    assert_invalid_with(farm.required, 0x10, wc3loco_build(world, &farm, &out.site));
    assert_invalid(wc3loco_find_place(world, SMALL, ALL, GOOD, WC3LOCO_MAX_RINGS + 1, &out.place));
    assert_invalid(wc3loco_mirror_unit(world, subject.unit, 0, 0, out.units, COUNT(out.units), NULL));
    assert_invalid(
        wc3loco_mirror_unit(world, subject.unit, WC3LOCO_MAX_IMAGES + 1, 0, out.units, COUNT(out.units), NULL));
    assert_invalid(wc3loco_mirror_unit(world, subject.unit, 1, 2, out.units, COUNT(out.units), NULL));
    assert_invalid(wc3loco_set_terrain_flags(world, xy(512, 100), WC3LOCO_BLIGHTED, true));
    assert_invalid(wc3loco_set_terrain_flags(world, GOOD, 0x01, true));
    assert_invalid(wc3loco_order_group(world, (wc3loco_unit_id[]){subject.unit, subject.unit}, 2, order));
    farm.obstacle.texture.height = WC3LOCO_MAX_TEXTURE_SIDE + 1;
    assert_refused(wc3loco_add_obstacle(world, &farm.obstacle, &out.obstacle), WC3LOCO_LIMIT_EXCEEDED);
    assert_site_calls_fail(world, &farm, WC3LOCO_LIMIT_EXCEEDED);
    assert_area_calls_fail(world, wc3loco_rect_area((wc3loco_rect){xy(200, 0), GOOD}));
    assert_invalid(wc3loco_set_alliance(world, 0, WC3LOCO_MAX_OWNERS, true));
    assert_invalid(wc3loco_set_alliance(world, 1, 1, false));
}

TEST(a_worlds_info_counts_its_gates_and_sensors)
{
    wc3loco_world *world = open_world(16, 16, NULL);
    const wc3loco_gate_def gate = wc3loco_default_gate_def();
    const wc3loco_sensor_def sensor = wc3loco_default_sensor_def();
    wc3loco_sensor_id last;
    assert_ok(wc3loco_add_gate(world, &gate, &(wc3loco_gate_id){0}));
    for (int i = 0; i < 3; i++)
        assert_ok(wc3loco_add_sensor(world, &sensor, &last));
    assert_ok(wc3loco_remove_sensor(world, last));
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(world, &info));
    assert_int_equal(info.gate_count, 1);
    assert_int_equal(info.sensor_count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(flyer_unstuck_search_uses_unflyable_instead_of_unwalkable),
        RUN(fly_height_native_keeps_authored_default_separate),
        RUN(set_unit_position_unstucks_from_blocked_pathing),
        RUN(set_unit_position_loc_uses_same_unstuck_search),
        RUN(createunit_unstucks_from_blocked_pathing),
        RUN(unit_unstuck_search_skips_live_unit_collision),
        RUN(createunit_avoids_live_unit_collision),
        RUN(set_unit_x_y_remain_raw_coordinates_on_blocked_pathing),
        RUN(createunit_static_scenery_keeps_requested_spawn),
        RUN(movement_disabled_armed_unit_keeps_requested_position),
        RUN(a_unit_without_pathing_is_placed_anywhere_on_the_map_and_still_blocks),
        RUN(terrain_flags_change_in_one_world_only),
        RUN(placing_and_casting_cancel_an_order_while_unsticking_and_building_keep_it),
        RUN(a_placement_with_no_room_keeps_the_position_and_the_order),
        RUN(a_bad_terrain_or_world_is_refused),
        RUN(a_null_world_is_refused),
        RUN(a_null_def_or_result_is_refused),
        RUN(a_stale_or_invented_id_is_refused),
        RUN(a_figure_that_is_not_a_number_or_is_too_large_is_refused),
        RUN(a_value_out_of_its_range_is_refused),
        RUN(a_worlds_info_counts_its_gates_and_sensors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
