/* Changing what a unit is, after it was added. */
#include "support/crowd.h"
#include "support/test.h"

TEST(a_new_model_moves_the_aim_point)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(4, 4));
    wc3loco_model model = wc3loco_default_model();
    model.impact_z = 60;
    assert_ok(wc3loco_set_unit_model(world, unit, model));
    model.scale = NAN;
    assert_int_equal(wc3loco_set_unit_model(world, unit, model), WC3LOCO_INVALID_ARGUMENT);
    wc3loco_pose pose;
    wc3loco_vec3 aim;
    assert_ok(wc3loco_get_pose(world, unit, &pose));
    assert_ok(wc3loco_get_aim_point(&pose, &aim));
    assert_near(aim.z, 60, 0);
}

TEST(a_new_move_floor_lifts_a_low_flyer)
{
    const wc3loco_rules rules = wc3loco_retail_rules();
    wc3loco_world *world = open_world(32, 32, &rules);
    const wc3loco_unit_id unit = add_unit_at(world, FLYER, centre(16, 16));
    assert_ok(wc3loco_set_unit_move_floor(world, unit, 90));
    assert_near(unit_state(world, unit).altitude.z, 90, 0.01);
}

TEST(flyers_drift_apart_once_they_repel_and_share_an_owner)
{
    const wc3loco_rules rules = wc3loco_retail_rules();
    crowd *all = crowd_in(open_world(32, 32, &rules));
    crowd_add(all, FLYER, centre(16, 16), 270);
    crowd_add(all, FLYER, centre(17, 16), 270);
    assert_ok(wc3loco_set_unit_repulsion(all->world, all->ids[0], (wc3loco_repulsion){.enabled = false}));
    assert_ok(wc3loco_set_unit_owner(all->world, all->ids[1], 3));
    crowd_wait(all, 1);
    assert_ok(wc3loco_set_unit_repulsion(all->world, all->ids[0], (wc3loco_repulsion){.enabled = true}));
    crowd_wait(all, 1);
    assert_point(all->members[1].state.position, centre(17, 16).x, centre(17, 16).y);
    assert_ok(wc3loco_set_unit_owner(all->world, all->ids[1], 0));
    crowd_wait(all, 2);
    assert_true(all->members[1].state.position.x - all->members[0].state.position.x > 64);
}

TEST(a_higher_rank_stands_behind)
{
    crowd *all = crowd_in(open_world(64, 32, NULL));
    crowd_add(all, SMALL, centre(8, 16), 270);
    crowd_add(all, SMALL, centre(4, 16), 270);
    assert_ok(wc3loco_set_unit_formation_rank(all->world, all->ids[0], 2));
    assert_int_equal(wc3loco_set_unit_formation_rank(all->world, all->ids[1], 16), WC3LOCO_INVALID_ARGUMENT);
    crowd_order_group(all, 0, 2, wc3loco_move_order(centre(50, 16)));
    assert_true(crowd_finish(all, 20));
    assert_near(all->members[1].state.position.x - all->members[0].state.position.x, 5.5 * 32, 0.1);
}

TEST(a_unit_that_changes_hands_while_it_waits_for_a_route_arrives_under_its_new_name)
{
    wc3loco_world *world = open_world(32, 32, NULL);
    block_cells(world, 16, 0, 16, 24);
    const wc3loco_unit_id unit = add_unit_at(world, SMALL, centre(4, 4));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(centre(28, 4))));
    assert_ok(wc3loco_set_unit_owner(world, unit, 7));
    assert_int_equal(wc3loco_set_unit_owner(world, unit, WC3LOCO_MAX_OWNERS), WC3LOCO_INVALID_ARGUMENT);
    assert_ok(wc3loco_set_unit_user_data(world, unit, 99));
    assert_ok(wc3loco_check_world(world, NULL));
    for (int i = 0; i < 400 && wc3loco_get_events(world).count == 0; i++)
        assert_ok(wc3loco_step(world));
    assert_int_equal(wc3loco_get_events(world).count, 1);
    assert_int_equal(wc3loco_get_events(world).items[0].kind, WC3LOCO_EVENT_ARRIVED);
    assert_int_equal(wc3loco_get_events(world).items[0].user_data, 99);
    assert_int_equal(unit_state(world, unit).owner, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_new_model_moves_the_aim_point),
        RUN(a_new_move_floor_lifts_a_low_flyer),
        RUN(flyers_drift_apart_once_they_repel_and_share_an_owner),
        RUN(a_higher_rank_stands_behind),
        RUN(a_unit_that_changes_hands_while_it_waits_for_a_route_arrives_under_its_new_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
