/* Mirror Image, as a query and as a cast. */
#include "lanes.h"

#define FACING_NORTH DEGREES(90)

enum { LEFT, RIGHT };

static wc3loco_mirror plan(wc3loco_world *world, wc3loco_body body, wc3loco_vec2 position, float facing, int32_t images)
{
    wc3loco_mirror_def def = wc3loco_default_mirror_def();
    def.body = body;
    def.position = position;
    def.facing = facing;
    def.images = images;
    wc3loco_mirror mirror;
    assert_ok(wc3loco_find_mirror(world, &def, &mirror));
    assert_int_equal(mirror.count, images + 1);
    return mirror;
}

TEST(a_mirror_in_the_open_lands_64_to_each_side)
{
    wc3loco_world *world = field_world(NULL);
    wc3loco_mirror mirror = plan(world, LARGE, xy(16, 16), 0, 1);
    assert_point(mirror.bodies[LEFT].result.position, 16, 80);
    assert_point(mirror.bodies[RIGHT].result.position, 16, -48);
    mirror = plan(world, LARGE, xy(16, 16), FACING_NORTH, 1);
    assert_point(mirror.bodies[LEFT].result.position, -48, 16);
    assert_point(mirror.bodies[RIGHT].result.position, 80, 16);
}

TEST(the_retail_offset_of_128_leaves_room_for_a_farm)
{
    const wc3loco_rules rules = wc3loco_retail_rules();
    wc3loco_world *world = field_world(&rules);
    wc3loco_unit_id units[2];
    assert_ok(wc3loco_mirror_unit(world, add_unit_at(world, LARGE, xy(16, 16)), 1, LEFT, units, COUNT(units), NULL));
    assert_point(unit_state(world, units[LEFT]).position, 16, 144);
    assert_point(unit_state(world, units[RIGHT]).position, 16, -112);
    const wc3loco_build_def farm = farm_at(xy(0, 0), 4, NOBODY);
    wc3loco_site site;
    assert_ok(wc3loco_build(world, &farm, &site));
}

TEST(a_cast_along_an_axis_aims_exactly_at_the_border_of_a_cell)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_vec2 compass[] = {{0, 64}, {64, 0}, {0, -64}, {-64, 0}};
    for (int32_t turns = -8; turns <= 8; turns++) {
        const wc3loco_mirror mirror = plan(world, DOT, xy(0, 0), DEGREES(90 * turns), 3);
        for (int32_t i = 0; i < 4; i++)
            assert_same_point(mirror.bodies[i].aim, compass[(i - turns + 8) % 4]);
    }
}

TEST(slots_form_a_polygon_that_runs_clockwise_from_the_left)
{
    wc3loco_world *world = field_world(NULL);
    const double facing = 0.7;
    for (int32_t images = 1; images <= WC3LOCO_MAX_IMAGES; images++) {
        const wc3loco_mirror mirror = plan(world, DOT, xy(5, 9), (float)facing, images);
        for (int32_t i = 0; i <= images; i++) {
            const double angle = (double)DEGREES(360) * i / (images + 1);
            const double forward = 64 * sin(angle);
            const double left = 64 * cos(angle);
            assert_point(mirror.bodies[i].aim, 5 + forward * cos(facing) - left * sin(facing),
                         9 + forward * sin(facing) + left * cos(facing));
        }
    }
}

TEST(a_mirror_crosses_a_wall_because_the_left_body_blocks_the_right)
{
    const wc3loco_mirror mirror = plan(lane_world("......##....", 3, 0, NULL), LARGE, centre(4, 1), FACING_NORTH, 1);
    assert_place(mirror.bodies[LEFT].result, 2, 1, 0);
    assert_place(mirror.bodies[RIGHT].first, 9, 1, 3);
    assert_place(mirror.bodies[RIGHT].result, 9, 1, 0);
}

/* A dot on column 4 faces north, beside a plateau that starts at column 6. */
static wc3loco_mirror_slot right_slot(const char *lane, int32_t plateau_end, const wc3loco_rules *rules)
{
    const wc3loco_mirror mirror = plan(lane_world(lane, 1, plateau_end, rules), DOT, centre(4, 0), FACING_NORTH, 1);
    assert_place(mirror.bodies[LEFT].result, 2, 0, 0);
    assert_same_point(mirror.bodies[RIGHT].aim, centre(6, 0));
    return mirror.bodies[RIGHT];
}

TEST(an_aim_point_up_a_cliff_comes_back_down)
{
    const wc3loco_mirror_slot slot = right_slot(".....##....", 32, NULL);
    assert_place(slot.first, 7, 0, 1);
    assert_place(slot.second, 4, 0, 3);
    assert_place(slot.result, 4, 0, 3);
}

static wc3loco_mirror_slot across_the_plateau(const wc3loco_rules *rules)
{
    return right_slot(".....######.##..", 14, rules);
}

TEST(a_mirror_crosses_a_plateau)
{
    const wc3loco_mirror_slot slot = across_the_plateau(NULL);
    assert_place(slot.first, 11, 0, 5);
    assert_place(slot.result, 14, 0, 3);
}

TEST(the_first_limit_is_its_own)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.mirror_first_rings = 4;
    const wc3loco_mirror_slot slot = across_the_plateau(&rules);
    assert_false(slot.first.found);
    assert_place(slot.result, 4, 0, 2);
}

TEST(the_second_limit_is_its_own)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.mirror_second_rings = 2;
    const wc3loco_mirror_slot slot = across_the_plateau(&rules);
    assert_place(slot.first, 11, 0, 5);
    assert_false(slot.second.found);
    assert_place(slot.result, 4, 0, 0);
}

TEST(the_relocation_limit_is_apart_from_both)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.relocation_rings = 1;
    const wc3loco_mirror_slot slot = across_the_plateau(&rules);
    assert_place(slot.first, 11, 0, 5);
    assert_place(slot.result, 14, 0, 3);
}

TEST(a_cast_puts_ten_bodies_where_the_query_said_and_none_overlap)
{
    wc3loco_world *world = field_world(NULL);
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = LARGE;
    def.facing = 2;
    def.gait.speed = 410;
    def.user_data = 77;
    const wc3loco_mirror expected = plan(world, LARGE, def.position, def.facing, 9);
    wc3loco_unit_id wolf;
    wc3loco_unit_id units[10];
    assert_ok(wc3loco_add_unit(world, &def, &wolf));
    assert_int_equal(wc3loco_mirror_unit(world, wolf, 9, 6, units, 9, NULL), WC3LOCO_BUFFER_TOO_SMALL);
    assert_ok(wc3loco_mirror_unit(world, wolf, 9, 6, units, COUNT(units), NULL));

    assert_memory_equal(&units[6], &wolf, sizeof wolf);
    assert_int_equal(world_info(world).unit_count, 10);
    for (size_t i = 0; i < COUNT(units); i++) {
        const wc3loco_unit_state body = unit_state(world, units[i]);
        assert_same_point(body.position, expected.bodies[i].result.position);
        assert_true(stands_clear(world, units[i]));
        assert_true(body.facing == 2 && body.gait.speed == 410 && body.user_data == 77);
    }
}

TEST(the_image_of_a_unit_that_took_off_flies_as_high)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_unit_id druid = add_unit_at(world, SMALL, xy(0, 0));
    assert_ok(wc3loco_take_off_unit(world, druid, (wc3loco_body){WC3LOCO_MOVE_FLY, 8}, 240, 0));
    wc3loco_unit_id units[2];
    assert_ok(wc3loco_mirror_unit(world, druid, 1, LEFT, units, COUNT(units), NULL));
    assert_int_equal(unit_state(world, units[RIGHT]).body.move_type, WC3LOCO_MOVE_FLY);
    assert_near(unit_state(world, units[RIGHT]).altitude.z, FIELD_GROUND + 240, 0.01);
}

TEST(flyers_that_do_not_block_each_other_may_share_a_place)
{
    wc3loco_rules rules = wc3loco_default_rules();
    rules.mirror_offset = 0;
    const wc3loco_body flyer = {WC3LOCO_MOVE_FLY, 16};
    assert_int_equal(plan(field_world(&rules), flyer, xy(0, 0), 0, 1).bodies[RIGHT].first.ring, 2);
    rules.flyers_block_flyers = false;
    assert_int_equal(plan(field_world(&rules), flyer, xy(0, 0), 0, 1).bodies[RIGHT].first.ring, 0);
}

TEST(a_caster_whose_slot_has_no_room_takes_one_that_has)
{
    wc3loco_world *world = lane_world("....", 3, 0, NULL);
    const wc3loco_unit_id wolf = add_unit_at(world, LARGE, centre(2, 1));
    wc3loco_unit_id units[2];
    wc3loco_mirror mirror;
    assert_ok(wc3loco_mirror_unit(world, wolf, 1, RIGHT, units, COUNT(units), &mirror));
    assert_false(mirror.bodies[RIGHT].result.found);
    assert_memory_equal(&units[LEFT], &wolf, sizeof wolf);
    assert_int_equal(units[RIGHT].generation, 0);
    assert_int_equal(world_info(world).unit_count, 1);
    assert_same_point(unit_state(world, wolf).position, centre(1, 1));
}

TEST(a_cast_with_no_room_at_all_changes_nothing)
{
    wc3loco_world *world = lane_world("..", 3, 0, NULL);
    const wc3loco_unit_id wolf = add_unit_at(world, LARGE, centre(1, 1));
    wc3loco_unit_id units[2];
    wc3loco_mirror mirror;
    assert_int_equal(wc3loco_mirror_unit(world, wolf, 1, LEFT, units, COUNT(units), &mirror), WC3LOCO_NO_ROOM);
    assert_false(mirror.bodies[LEFT].result.found || mirror.bodies[RIGHT].result.found);
    assert_int_equal(world_info(world).unit_count, 1);
    assert_same_point(unit_state(world, wolf).position, centre(1, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_mirror_in_the_open_lands_64_to_each_side),
        RUN(the_retail_offset_of_128_leaves_room_for_a_farm),
        RUN(a_cast_along_an_axis_aims_exactly_at_the_border_of_a_cell),
        RUN(slots_form_a_polygon_that_runs_clockwise_from_the_left),
        RUN(a_mirror_crosses_a_wall_because_the_left_body_blocks_the_right),
        RUN(an_aim_point_up_a_cliff_comes_back_down),
        RUN(a_mirror_crosses_a_plateau),
        RUN(the_first_limit_is_its_own),
        RUN(the_second_limit_is_its_own),
        RUN(the_relocation_limit_is_apart_from_both),
        RUN(a_cast_puts_ten_bodies_where_the_query_said_and_none_overlap),
        RUN(the_image_of_a_unit_that_took_off_flies_as_high),
        RUN(flyers_that_do_not_block_each_other_may_share_a_place),
        RUN(a_caster_whose_slot_has_no_room_takes_one_that_has),
        RUN(a_cast_with_no_room_at_all_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
