/* Where trained units come out. */
#include "lanes.h"
#include "support/crowd.h"

static wc3loco_exit_def exit_of(wc3loco_body body, int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    wc3loco_exit_def def = wc3loco_default_exit_def();
    def.body = body;
    def.building = (wc3loco_rect){xy(32 * (float)x0, 32 * (float)y0), xy(32 * (float)(x1 + 1), 32 * (float)(y1 + 1))};
    return def;
}

/* An exit, which must be free and outside the building. */
static wc3loco_place find_exit(wc3loco_world *world, wc3loco_exit_def def)
{
    wc3loco_place place;
    wc3loco_rect body;
    assert_ok(wc3loco_find_exit(world, &def, &place));
    assert_true(fits_at(world, def.body, wc3loco_default_filter(), place.position));
    assert_ok(wc3loco_get_footprint(world, def.body, place.position, &body));
    assert_true(body.max.x <= def.building.min.x || body.min.x >= def.building.max.x ||
                body.max.y <= def.building.min.y || body.min.y >= def.building.max.y);
    return place;
}

static wc3loco_exit_def with_rally(wc3loco_exit_def def, wc3loco_vec2 rally)
{
    def.has_rally = true;
    def.rally = rally;
    return def;
}

TEST(trained_unit_exit_skips_blocked_producer_footprint)
{
    wc3loco_world *world = field_world(NULL);
    block_cells(world, 24, 24, 39, 39);
    const wc3loco_vec2 exit = find_exit(world, wc3loco_default_exit_def()).position;
    assert_true(hypotf(exit.x, exit.y) > 256);
}

TEST(trained_unit_exit_skips_dynamic_blocker)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_vec2 usual = find_exit(world, wc3loco_default_exit_def()).position;
    const wc3loco_vec2 blockers[] = {xy(-64, -64), usual};
    for (size_t i = 0; i < COUNT(blockers); i++) {
        add_unit_at(world, SMALL, blockers[i]);
        const wc3loco_vec2 exit = find_exit(world, wc3loco_default_exit_def()).position;
        assert_true(hypotf(exit.x - blockers[i].x, exit.y - blockers[i].y) >= 32);
    }
}

TEST(trained_unit_waits_when_no_exit_position_exists)
{
    wc3loco_world *world = field_world(NULL);
    block_cells(world, 0, 0, 63, 63);
    const wc3loco_exit_def def = wc3loco_default_exit_def();
    wc3loco_place place;
    assert_int_equal(wc3loco_find_exit(world, &def, &place), WC3LOCO_NO_ROOM);
    assert_false(place.found);
    assert_point(place.position, 0, 0);
    assert_int_equal(world_info(world).unit_count, 0);
}

TEST(every_body_comes_out_touching_the_side_of_its_rally_point)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    add_block(world, 26, 26, 37, 37);
    for (int32_t i = 0; i < 8; i++) {
        const int32_t side = 1 + i % 4;
        const wc3loco_body body = {i < 4 ? WC3LOCO_MOVE_FOOT : WC3LOCO_MOVE_FLY, 16 * (float)(side - 1)};
        const wc3loco_exit_def def = exit_of(body, 26, 26, 37, 37);
        const int32_t before = 25 - (side - 1) / 2;
        const int32_t after = 38 + side / 2;
        const int32_t cases[][4] = {{60, 30, after, 30},
                                    {2, 33, before, 33},
                                    {29, 900, 29, after},
                                    {35, 3, 35, before},
                                    {60, 60, after, after}};
        for (size_t j = 0; j < COUNT(cases); j++) {
            const wc3loco_place place = find_exit(world, with_rally(def, centre(cases[j][0], cases[j][1])));
            assert_place(place, cases[j][2], cases[j][3], 1);
        }
        const wc3loco_place place = find_exit(world, def);
        assert_place(place, before + 1, before, 1);
    }
}

TEST(later_units_gather_on_the_side_of_the_rally_point)
{
    wc3loco_world *world = open_world(64, 64, NULL);
    add_block(world, 26, 26, 37, 37);
    for (int32_t i = 0; i < 30; i++) {
        const wc3loco_place place = find_exit(world, with_rally(exit_of(SMALL, 26, 26, 37, 37), centre(60, 32)));
        assert_true(place.position.x > 32 * 32);
        add_unit_at(world, SMALL, place.position);
    }
}

/* A building on columns and rows 30 to 37, with a walled yard of 8 by 4 cells against its south side. */
static wc3loco_world *building_with_a_yard(void)
{
    wc3loco_world *world = open_world(80, 80, NULL);
    add_block(world, 30, 30, 37, 37);
    add_block(world, 28, 24, 29, 30);
    add_block(world, 38, 24, 39, 30);
    return world;
}

TEST(an_exit_avoids_a_yard_that_obstacles_or_units_seal)
{
    wc3loco_world *world = building_with_a_yard();
    const wc3loco_exit_def def = with_rally(exit_of(SMALL, 30, 30, 37, 37), centre(34, 28));
    wc3loco_place place = find_exit(world, def);
    assert_place(place, 34, 29, 1);

    const wc3loco_obstacle_id gate = add_block(world, 30, 24, 37, 25);
    place = find_exit(world, def);
    assert_place(place, 39, 32, 1);

    assert_ok(wc3loco_remove_obstacle(world, gate));
    for (int32_t x = 31; x < 38; x += 2)
        add_unit_at(world, SMALL, centre(x, 25));
    place = find_exit(world, def);
    assert_place(place, 39, 32, 1);
}

TEST(a_long_slot_is_a_pocket_too)
{
    wc3loco_world *world = open_world(128, 64, NULL);
    add_block(world, 0, 26, 127, 27);
    add_block(world, 0, 30, 127, 37);
    const wc3loco_place place = find_exit(world, exit_of(SMALL, 60, 30, 67, 37));
    assert_place(place, 69, 39, 1);
}

TEST(with_only_pockets_in_range_the_roomier_one_is_taken)
{
    wc3loco_world *world = lane_world("..####...#..........", 2, 0, NULL);
    wc3loco_place place = find_exit(world, exit_of(SMALL, 2, 0, 5, 1));
    assert_place(place, 11, 1, 5);
    place = find_exit(lane_world("######..", 2, 0, NULL), exit_of(SMALL, 2, 0, 5, 1));
    assert_place(place, 7, 1, 1);
}

TEST(a_walker_keeps_to_the_level_of_its_building_and_a_flyer_need_not)
{
    wc3loco_world *world = lane_world("..................", 2, 32, NULL);
    add_block(world, LANE_START + 6, 0, LANE_START + 9, 1);
    wc3loco_place place = find_exit(world, with_rally(exit_of(DOT, 6, 0, 9, 1), centre(0, 0)));
    assert_place(place, 10, 0, 1);
    place = find_exit(world, with_rally(exit_of((wc3loco_body){WC3LOCO_MOVE_FLY, 0}, 6, 0, 9, 1), centre(0, 0)));
    assert_place(place, 5, 0, 1);
}

TEST(a_rally_point_picks_the_side_of_a_wall_that_the_building_is_part_of)
{
    wc3loco_world *world = open_world(96, 64, NULL);
    add_block(world, 44, 0, 51, 63);
    const wc3loco_exit_def def = exit_of(DOT, 44, 28, 51, 35);
    wc3loco_place place = find_exit(world, with_rally(def, centre(90, 30)));
    assert_place(place, 52, 30, 1);
    place = find_exit(world, with_rally(def, centre(5, 30)));
    assert_place(place, 43, 30, 1);
}

TEST(a_rally_point_draws_no_boat_over_a_strip_of_land)
{
    const wc3loco_body boat = {WC3LOCO_MOVE_FLOAT, 16};
    wc3loco_world *world = open_world(96, 96, NULL);
    forbid_cells(world, 0, 40, 95, 41, WC3LOCO_UNSWIMMABLE);
    add_block(world, 40, 42, 51, 53);
    for (int32_t i = 0; i < 30; i++) {
        const wc3loco_place place = find_exit(world, with_rally(exit_of(boat, 40, 42, 51, 53), centre(46, 5)));
        assert_true(place.position.y > 42 * 32);
        add_unit_at(world, boat, place.position);
    }
}

enum { TRAINED = 30 };

/* A band of cliff or land, two cells wide, lies against the south and west sides, with open space beyond it. */
static void train_beside_a_band(wc3loco_move_type type)
{
    const wc3loco_body body = {type, 16};
    wc3loco_world *world = open_world(128, 128, NULL);
    add_block(world, 48, 48, 59, 59);
    forbid_cells(world, 46, 46, 127, 47, wc3loco_blocking_flags(type));
    forbid_cells(world, 46, 46, 47, 127, wc3loco_blocking_flags(type));
    crowd *all = crowd_in(world);
    for (int i = 0; i < TRAINED; i++)
        crowd_add(all, body, find_exit(world, exit_of(body, 48, 48, 59, 59)).position, 300);
    crowd_order_group(all, 0, TRAINED, wc3loco_move_order(centre(100, 100)));
    assert_true(crowd_finish(all, 30));
    assert_int_equal(crowd_count_outcome(all, WC3LOCO_EVENT_ARRIVED), TRAINED);
    for (int i = 0; i < TRAINED; i++)
        assert_true(all->members[i].state.position.x > 72 * 32 && all->members[i].state.position.y > 72 * 32);
}

TEST(thirty_walkers_trained_against_cliffs_all_walk_away)
{
    train_beside_a_band(WC3LOCO_MOVE_FOOT);
}

TEST(thirty_boats_built_against_a_shore_all_sail_away)
{
    train_beside_a_band(WC3LOCO_MOVE_FLOAT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(trained_unit_exit_skips_blocked_producer_footprint),
        RUN(trained_unit_exit_skips_dynamic_blocker),
        RUN(trained_unit_waits_when_no_exit_position_exists),
        RUN(every_body_comes_out_touching_the_side_of_its_rally_point),
        RUN(later_units_gather_on_the_side_of_the_rally_point),
        RUN(an_exit_avoids_a_yard_that_obstacles_or_units_seal),
        RUN(a_long_slot_is_a_pocket_too),
        RUN(with_only_pockets_in_range_the_roomier_one_is_taken),
        RUN(a_walker_keeps_to_the_level_of_its_building_and_a_flyer_need_not),
        RUN(a_rally_point_picks_the_side_of_a_wall_that_the_building_is_part_of),
        RUN(a_rally_point_draws_no_boat_over_a_strip_of_land),
        RUN(thirty_walkers_trained_against_cliffs_all_walk_away),
        RUN(thirty_boats_built_against_a_shore_all_sail_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
