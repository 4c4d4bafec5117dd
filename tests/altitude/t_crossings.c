/* Boats, amphibians and walkers on their way over water, bridges and ramps. */
#include <string.h>

#include "support/crowd.h"
#include "support/heights.h"
#include "support/test.h"

static wc3loco_world *four_cells(void)
{
    const uint8_t cells[] = {LAND, DEEP_WATER, LAND | DEEP_WATER, WC3LOCO_UNFLYABLE};
    return world_from_terrain(&(wc3loco_terrain_def){.width = 4, .height = 1, .cells = cells}, NULL);
}

/* A letter for each cell of four_cells(): `y` where the body fits. */
static void assert_fits(wc3loco_body body, const char *expected)
{
    wc3loco_world *world = four_cells();
    for (int32_t x = 0; x < 4; x++)
        assert_int_equal(can_stand(world, body, centre(x, 0)), expected[x] == 'y');
}

TEST(unit_movement_type_selects_static_pathing_policy)
{
    assert_fits(DOT, "y--y");
    assert_fits(HOVERER, "y--y");
    assert_fits(DOT_FLYER, "yyy-");
}

TEST(float_and_amphibious_static_pathing_match_warsmash)
{
    assert_fits(BOAT, "-y-y");
    assert_fits(AMPHIBIAN, "yy-y");
}

TEST(pathtex_red_channel_blocks_ground_and_float)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    add_block(world, 4, 4, 4, 4);
    assert_false(can_stand(world, DOT, centre(4, 4)));
    assert_false(can_stand(world, BOAT, centre(4, 4)));
    assert_false(can_stand(world, AMPHIBIAN, centre(4, 4)));
}

TEST(float_route_finds_water_detour_around_land)
{
    uint8_t cells[7 * 5];
    memset(cells, DEEP_WATER, sizeof cells);
    cells[1 * 7 + 3] = cells[2 * 7 + 3] = cells[3 * 7 + 3] = LAND;
    wc3loco_world *world = world_from_terrain(&(wc3loco_terrain_def){.width = 7, .height = 5, .cells = cells}, NULL);
    wc3loco_path_def def = wc3loco_default_path_def();
    def.body = BOAT;
    def.from = centre(1, 2);
    def.to = centre(5, 2);
    assert_false(can_cross(world, BOAT, def.from, def.to));
    wc3loco_vec2 points[8];
    wc3loco_path path;
    assert_ok(wc3loco_find_path(world, &def, points, COUNT(points), &path));
    assert_int_equal(path.end, WC3LOCO_PATH_REACHED);
    assert_true(points[1].y != def.from.y);
    for (size_t i = 1; i < path.count; i++)
        assert_true(can_cross(world, BOAT, points[i - 1], points[i]));
}

TEST(amphibious_move_collision_overlaps_ground_and_sea_domains)
{
    for (int32_t afloat = 0; afloat < 2; afloat++) {
        wc3loco_world *world = flat_world(-100, 0, afloat ? DEEP_WATER : LAND, NULL);
        const wc3loco_unit_id other = add_unit_at(world, afloat ? BOAT : DOT, centre(4, 4));
        wc3loco_sweep sweep;
        assert_ok(wc3loco_sweep_body(world, AMPHIBIAN, wc3loco_default_filter(), centre(3, 4), centre(4, 4), &sweep));
        assert_false(sweep.clear);
        assert_memory_equal(&sweep.blocker, &other, sizeof other);
    }
}

static int send_unit(crowd *all, wc3loco_move_type type, wc3loco_vec2 from, wc3loco_vec2 to)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body.move_type = type;
    def.position = from;
    def.facing = atan2f(to.y - from.y, to.x - from.x);
    def.gait.speed = 300;
    def.fly_height = type == WC3LOCO_MOVE_FLY ? 240 : 0;
    const int index = crowd_add_def(all, def);
    crowd_order(all, index, wc3loco_move_order(to));
    return index;
}

static bool goes_on(crowd *all)
{
    assert_true(all->seconds < 30);
    if (all->open_orders == 0)
        return false;
    crowd_step(all);
    return true;
}

static bool is_at_the_bridge(wc3loco_vec2 point)
{
    return fabsf(point.x - 1024) <= 256 && fabsf(point.y - 1024) <= 128;
}

TEST(walkers_and_amphibians_keep_the_height_of_a_bridge_from_bank_to_bank)
{
    wc3loco_world *world = river_world(0, NULL);
    add_deck(world, river_bridge(false));
    crowd *all = crowd_in(world);
    send_unit(all, WC3LOCO_MOVE_FOOT, centre(10, 30), centre(54, 30));
    send_unit(all, WC3LOCO_MOVE_AMPH, centre(54, 34), centre(10, 34));
    while (goes_on(all)) {
        assert_near(all->members[0].state.altitude.z, 64, 0);
        assert_near(all->members[1].state.altitude.z, 64, 0);
    }
    assert_int_equal(all->arrivals, 2);
}

TEST(a_flyer_rises_over_a_bridge_and_a_boat_sails_under_it_rails_and_all)
{
    for (int32_t rails = 0; rails < 2; rails++) {
        wc3loco_world *world = river_world(0, NULL);
        add_deck(world, river_bridge(rails));
        add_block(world, 26, 14, 34, 16);
        crowd *all = crowd_in(world);
        const crowd_member *flyer = &all->members[send_unit(all, WC3LOCO_MOVE_FLY, centre(32, 4), centre(32, 60))];
        const crowd_member *boat = &all->members[send_unit(all, WC3LOCO_MOVE_FLOAT, centre(30, 4), centre(30, 60))];
        while (goes_on(all)) {
            assert_near(flyer->state.altitude.z, is_at_the_bridge(flyer->state.position) ? 304 : 208, 0);
            assert_near(boat->state.altitude.z, -32, 0);
        }
        assert_int_equal(all->arrivals, 2);
    }
}

TEST(once_a_bridge_is_gone_walkers_stop_on_their_own_bank_whatever_was_cached)
{
    enum { WALKERS = 40 };
    wc3loco_world *world = river_world(0, NULL);
    const wc3loco_deck_id bridge = add_deck(world, river_bridge(false));
    crowd *all = crowd_in(world);
    for (int32_t i = 0; i < WALKERS; i++)
        crowd_add(all, SMALL, centre(2 + i % 4 * 3, 2 + i / 4 * 3), 300);
    wc3loco_field_id field;
    assert_int_equal(wc3loco_request_field(world, SMALL, centre(54, 10), &field), WC3LOCO_PENDING);
    assert_ok(wc3loco_advance_fields(world, INT32_MAX, NULL));
    crowd_order_group(all, 0, WALKERS, wc3loco_move_order(centre(54, 10)));
    crowd_wait(all, 0.3f);

    assert_ok(wc3loco_remove_deck(world, bridge));
    assert_int_equal(wc3loco_request_field(world, SMALL, centre(54, 10), &field), WC3LOCO_PENDING);
    const int late = send_unit(all, WC3LOCO_MOVE_FOOT, centre(20, 60), centre(54, 60));
    assert_true(crowd_finish(all, 60));
    assert_int_equal(all->arrivals, 0);
    assert_int_equal(all->members[late].outcome, WC3LOCO_EVENT_FELL_SHORT);
    assert_point(all->members[late].state.position, centre(25, 60).x, centre(25, 60).y);
}

static float river_ground(float x)
{
    return fminf(fmaxf(RIVER_BED + 1.5f * (fabsf(x - 1024) - 128), RIVER_BED), RIVER_BANK);
}

TEST(an_amphibian_walks_in_swims_and_walks_out)
{
    for (int32_t retail = 0; retail < 2; retail++) {
        const wc3loco_rules rules = retail ? wc3loco_retail_rules() : wc3loco_default_rules();
        crowd *all = crowd_in(river_world(2, &rules));
        add_block(all->world, 26, 8, 31, 12);
        const crowd_member *murloc = &all->members[send_unit(all, WC3LOCO_MOVE_AMPH, centre(10, 10), centre(54, 10))];
        while (goes_on(all)) {
            const float x = murloc->state.position.x;
            const bool deep = x >= 896 && x < 1152;
            assert_int_equal(murloc->state.altitude.swimming, deep);
            assert_near(murloc->state.altitude.z, deep ? RIVER_WATER : river_ground(x), 0.001);
        }
        assert_int_equal(all->arrivals, 1);
    }
}

/* A cliff on rows 32 to 35, with a ramp on columns 60 to 67. */
static wc3loco_world *terraced_world(void)
{
    enum { WIDTH = 80, HEIGHT = 64, COLUMNS = 21, VERTICES = COLUMNS * 17 };
    uint8_t cells[WIDTH * HEIGHT], levels[VERTICES], flags[VERTICES];
    float ground[VERTICES];
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        cells[i] = i / WIDTH / 4 == 8 && (i % WIDTH < 60 || i % WIDTH > 67) ? WC3LOCO_UNWALKABLE : 0;
    for (int32_t i = 0; i < VERTICES; i++) {
        const int32_t row = i / COLUMNS;
        levels[i] = row > 8 ? 3 : 2;
        ground[i] = row > 8 ? 128 : 0;
        flags[i] = row >= 7 && row <= 9 && i % COLUMNS >= 15 && i % COLUMNS <= 17 ? WC3LOCO_VERTEX_RAMP : 0;
    }
    const wc3loco_terrain_def def = {.width = WIDTH,
                                     .height = HEIGHT,
                                     .cells = cells,
                                     .ground = ground,
                                     .cliff_levels = levels,
                                     .vertex_flags = flags};
    return world_from_terrain(&def, NULL);
}

TEST(walkers_from_every_side_climb_by_the_ramp_and_flyers_go_straight)
{
    const wc3loco_vec2 goal = centre(40, 44);
    for (int32_t start = 0; start < 32; start++, destroy_scenes(NULL)) {
        const float angle = DEGREES(180.0 * start / 31);
        const wc3loco_vec2 from = xy(goal.x + 900 * cosf(angle), 980 - 900 * sinf(angle));
        crowd *all = crowd_in(terraced_world());
        const wc3loco_unit_state *walker = &all->members[send_unit(all, WC3LOCO_MOVE_FOOT, from, goal)].state;
        const wc3loco_unit_state *flyer = &all->members[send_unit(all, WC3LOCO_MOVE_FLY, from, goal)].state;
        assert_ok(wc3loco_set_unit_gait(all->world, all->ids[0], (wc3loco_gait){522, 0.6f, DEGREES(60), 0, 0}));
        for (wc3loco_unit_state before = *walker; goes_on(all); before = *walker) {
            assert_true(can_cross(all->world, SMALL, before.position, walker->position));
            /* The ramp climbs 1 in 2, and its flanks are at most root 2 times as steep. The cliff is 1 in 1. */
            assert_near(walker->altitude.z, before.altitude.z, 0.71 * 522 * 0.03);
            const float share = (flyer->position.y - from.y) / (goal.y - from.y);
            assert_near(flyer->position.x, from.x + share * (goal.x - from.x), 0.5);
        }
        assert_int_equal(all->arrivals, 2);
        assert_near(walker->altitude.z, 128, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(unit_movement_type_selects_static_pathing_policy),
        RUN(float_and_amphibious_static_pathing_match_warsmash),
        RUN(pathtex_red_channel_blocks_ground_and_float),
        RUN(float_route_finds_water_detour_around_land),
        RUN(amphibious_move_collision_overlaps_ground_and_sea_domains),
        RUN(walkers_and_amphibians_keep_the_height_of_a_bridge_from_bank_to_bank),
        RUN(a_flyer_rises_over_a_bridge_and_a_boat_sails_under_it_rails_and_all),
        RUN(once_a_bridge_is_gone_walkers_stop_on_their_own_bank_whatever_was_cached),
        RUN(an_amphibian_walks_in_swims_and_walks_out),
        RUN(walkers_from_every_side_climb_by_the_ramp_and_flyers_go_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
