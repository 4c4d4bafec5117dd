/* The collision cases of corepunch/open-realm (MIT), under their own names. Our bodies are squares of cells, so a
 * blocker that would overlap the mover stands further out here. */
#include "motion/walks.h"

enum { MOVER, OTHER };

static int add_on_axis(crowd *all, wc3loco_body body, float x, float speed)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = body;
    def.position = xy(x, 0);
    def.relocate = false;
    def.gait.speed = speed;
    def.gait.turn_rate = 0.5f;
    def.gait.prop_window = DEGREES(360);
    return crowd_add_def(all, def);
}

/* The mover is at (0, 0). The checks of each tick fail if the other one moves without an order. */
static crowd *pair(wc3loco_body mover, float speed, float other_x)
{
    crowd *all = crowd_in(field_world(NULL));
    add_on_axis(all, mover, 0, speed);
    add_on_axis(all, SMALL, other_x, 270);
    return all;
}

/* Plays the orders out. Returns how far a member has been from the x axis. */
static float swerve_of(crowd *all, int index, float seconds)
{
    float swerve = 0;
    while (all->open_orders > 0 && all->seconds < seconds) {
        crowd_step(all);
        swerve = fmaxf(swerve, fabsf(position_of(all, index).y));
    }
    assert_outcome(all, index, ARRIVED);
    return swerve;
}

static void assert_goes_straight_through(crowd *all)
{
    send(all, MOVER, xy(228, 0));
    assert_near(swerve_of(all, MOVER, 2), 0, 0.01);
    assert_at(all, MOVER, xy(228, 0));
}

static void assert_shifts(float from, float by, float to)
{
    wc3loco_world *world = field_world(NULL);
    const wc3loco_unit_id unit = add_unit_at(world, DOT, xy(from, 0));
    block_cells(world, 33, 32, 34, 32);
    assert_ok(wc3loco_set_unit_xy(world, unit, xy(unit_state(world, unit).position.x + by, 0)));
    assert_point(unit_state(world, unit).position, to, 0);
}

TEST(push_entity_moves_in_direction)
{
    assert_shifts(0, 50, 50);
}

TEST(push_entity_negative_distance_moves_back)
{
    assert_shifts(100, -30, 70);
}

TEST(idle_unit_is_immovable_obstacle)
{
    crowd *all = pair(SMALL, 270, 114);
    send(all, MOVER, xy(114, 0));
    while (!crowd_finish(all, 0.01f) && all->seconds < 4)
        assert_true(distance_to(all, MOVER, xy(114, 0)) > 32);
    assert_outcome(all, MOVER, ARRIVED);
    assert_between(position_of(all, MOVER).x, 32, 64);
    assert_at(all, OTHER, xy(114, 0));
}

TEST(mover_slides_around_idle_unit)
{
    crowd *all = pair(SMALL, 270, 124);
    send(all, MOVER, xy(248, 0));
    assert_between(swerve_of(all, MOVER, 8), 32, 128);
    assert_at(all, MOVER, xy(248, 0));
    assert_at(all, OTHER, xy(124, 0));
}

TEST(overlapped_units_separate_on_move)
{
    crowd *all = pair(SMALL, 270, 10);
    all->members[MOVER].exempt = true;
    send(all, MOVER, xy(-100, 0));
    crowd_wait(all, 0.5f);
    assert_true(distance_to(all, MOVER, xy(10, 0)) > 10);
    crowd_finish(all, 1);
    assert_at(all, MOVER, xy(-100, 0));
    assert_at(all, OTHER, xy(10, 0));
}

TEST(flyer_passes_over_ground_unit)
{
    assert_goes_straight_through(pair(FLYER, 270, 114));
}

TEST(mover_passes_through_dead_unit)
{
    crowd *all = crowd_in(field_world(NULL));
    add_on_axis(all, SMALL, 0, 270);
    assert_ok(wc3loco_remove_unit(all->world, add_unit_at(all->world, SMALL, xy(114, 0))));
    assert_goes_straight_through(all);
}

TEST(wind_walk_mover_ignores_dynamic_unit_collision)
{
    crowd *all = pair(SMALL, 270, 114);
    assert_ok(wc3loco_set_unit_ignores_units(all->world, all->ids[MOVER], true));
    assert_goes_straight_through(all);
}

static float distance_to_step(wc3loco_vec2 point, wc3loco_vec2 from, wc3loco_vec2 to)
{
    const wc3loco_vec2 step = xy(to.x - from.x, to.y - from.y);
    const float along =
        ((point.x - from.x) * step.x + (point.y - from.y) * step.y) / fmaxf(step.x * step.x + step.y * step.y, 1e-6f);
    const float share = fminf(fmaxf(along, 0), 1);
    return distance(point, xy(from.x + share * step.x, from.y + share * step.y));
}

/* At 5,000 a step is longer than both bodies together. */
TEST(fast_unit_cannot_jump_through)
{
    const float speeds[] = {1000, 5000};
    for (size_t i = 0; i < COUNT(speeds); i++) {
        crowd *all = pair(SMALL, speeds[i], 104);
        send(all, MOVER, xy(264, 0));
        while (all->open_orders > 0 && all->seconds < 1) {
            const wc3loco_vec2 from = position_of(all, MOVER);
            crowd_step(all);
            assert_true(distance_to_step(xy(104, 0), from, position_of(all, MOVER)) >= 31);
        }
        assert_at(all, MOVER, xy(264, 0));
        assert_at(all, OTHER, xy(104, 0));
    }
}

/* Here both units walk. The faster keeps its line and its time in front, and the slower waits behind it. From behind,
 * the faster is not kept to the slower one's pace: it goes round, where that engine has the slower step aside. */
TEST(faster_unit_holds_line_slower_yields)
{
    crowd *all = pair(SMALL, 200, 64);
    send(all, MOVER, xy(800, 0));
    send(all, OTHER, xy(900, 0));
    assert_near(swerve_of(all, OTHER, 6), 0, 0.01);
    assert_near(all->members[OTHER].ended_at, (900 - 64) / 270.0, 0.06);
    assert_at(all, MOVER, xy(800, 0));

    all = pair(SMALL, 522, 64);
    send(all, MOVER, xy(900, 0));
    send(all, OTHER, xy(800, 0));
    assert_all_arrive(all, 6);
    assert_true(all->members[MOVER].ended_at < all->members[OTHER].ended_at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(push_entity_moves_in_direction),    RUN(push_entity_negative_distance_moves_back),
        RUN(idle_unit_is_immovable_obstacle),   RUN(mover_slides_around_idle_unit),
        RUN(overlapped_units_separate_on_move), RUN(flyer_passes_over_ground_unit),
        RUN(mover_passes_through_dead_unit),    RUN(wind_walk_mover_ignores_dynamic_unit_collision),
        RUN(fast_unit_cannot_jump_through),     RUN(faster_unit_holds_line_slower_yields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
