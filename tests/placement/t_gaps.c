/* Which bodies get through a lattice of farms, and what a knockback cannot pass. */
#include "lanes.h"
#include "support/crowd.h"

static bool crosses(wc3loco_world *world, wc3loco_body body)
{
    crowd *all = crowd_in(world);
    const int unit = crowd_add(all, body, centre(4, 8), 380);
    crowd_order(all, unit, wc3loco_move_order(centre(27, 8)));
    assert_true(crowd_finish(all, 15));
    const crowd_member *self = &all->members[unit];
    const bool arrived = same_point(self->state.position, centre(27, 8));
    assert_int_equal(self->outcome, arrived ? WC3LOCO_EVENT_ARRIVED : WC3LOCO_EVENT_FELL_SHORT);
    assert_true(arrived || self->state.position.x < 19 * 32);
    assert_ok(wc3loco_remove_unit(world, self->id));
    return arrived;
}

/* Two walls of farms. The south one ends at the corner (16, 16), and the north one starts some cells from there. */
static wc3loco_world *walls_apart(int32_t east, int32_t north)
{
    wc3loco_world *world = open_world(32, 32, NULL);
    for (int32_t y = 0; y < 16; y += 4) {
        add_block(world, 12, y, 15, y + 3);
        add_block(world, 16 + east, 16 + north + y, 19 + east, 19 + north + y);
    }
    return world;
}

TEST(a_straight_gap_of_two_cells_stops_only_the_wolf)
{
    assert_true(crosses(walls_apart(-4, 2), SMALL));
    assert_false(crosses(walls_apart(-4, 2), LARGE));
    assert_true(crosses(walls_apart(-4, 4), SMALL));
    assert_true(crosses(walls_apart(-4, 4), LARGE));
}

TEST(a_diagonal_gap_of_two_cells_stops_only_the_wolf)
{
    assert_true(crosses(walls_apart(2, 2), SMALL));
    assert_false(crosses(walls_apart(2, 2), LARGE));
}

TEST(a_gap_is_as_wide_as_its_longer_side)
{
    for (int32_t i = 0; i < 16; i++) {
        const int32_t gap = i % 4 > i / 4 ? i % 4 : i / 4;
        wc3loco_world *world = walls_apart(i % 4, i / 4);
        assert_int_equal(crosses(world, SMALL), gap >= 2);
        assert_int_equal(crosses(world, LARGE), gap >= 3);
    }
}

TEST(a_knockback_stops_at_a_building_and_the_order_goes_on)
{
    wc3loco_world *world = open_world(32, 48, NULL);
    wc3loco_filter others = wc3loco_default_filter();
    const wc3loco_unit_id unit = others.ignore = add_unit_at(world, SMALL, centre(8, 8));
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(centre(8, 40))));
    for (int32_t tick = 0; tick < 20; tick++)
        assert_ok(wc3loco_step(world));
    const wc3loco_vec2 from = unit_state(world, unit).position;
    const int32_t column = (int32_t)from.x / 32 + 4;
    const int32_t row = (int32_t)from.y / 32;
    add_block(world, column, row - 1, column + 1, row);

    assert_false(fits_at(world, SMALL, others, centre(column + 1, row)));
    assert_true(fits_at(world, SMALL, (wc3loco_filter){.terrain = true}, centre(column + 1, row)));
    wc3loco_sweep sweep;
    assert_ok(wc3loco_sweep_body(world, SMALL, others, from, xy(from.x + 400, from.y), &sweep));
    assert_false(sweep.clear);
    assert_near(sweep.end.x, 32 * column, 1);
    assert_true(fits_at(world, SMALL, others, sweep.end));
    assert_same_point(unit_state(world, unit).position, from);

    assert_ok(wc3loco_set_unit_xy(world, unit, sweep.end));
    for (int32_t tick = 0; tick < 300 && wc3loco_get_events(world).count == 0; tick++)
        assert_ok(wc3loco_step(world));
    assert_int_equal(wc3loco_get_events(world).count, 1);
    assert_int_equal(wc3loco_get_events(world).items[0].kind, WC3LOCO_EVENT_ARRIVED);
    assert_same_point(unit_state(world, unit).position, centre(8, 40));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_straight_gap_of_two_cells_stops_only_the_wolf),
        RUN(a_diagonal_gap_of_two_cells_stops_only_the_wolf),
        RUN(a_gap_is_as_wide_as_its_longer_side),
        RUN(a_knockback_stops_at_a_building_and_the_order_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
