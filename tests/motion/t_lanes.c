/* Units that meet in doors and lanes: who goes round, who gives way, and who never does. */
#include "motion/mirrors.h"

/* A lane for one large body, 8 cells deep, opens to the west. One unit leaves its end as another is on its way there.
 */
static crowd *meet_in_a_dead_end(int32_t comers_owner, bool allied, float head_start)
{
    crowd *all = square_field(44);
    wall(all, 26, 8, 38, 20);
    wall(all, 26, 23, 38, 34);
    wall(all, 34, 20, 38, 23);
    assert_ok(wc3loco_set_alliance(all->world, 0, 1, allied));
    recruit(all, 0, LARGE, 31, 20);
    send(all, recruit(all, comers_owner, LARGE, 15, 20), spot(LARGE, 31, 20));
    crowd_wait(all, head_start);
    send(all, 0, spot(LARGE, 5, 8));
    return all;
}

static void assert_dead_end_resolves(crowd *all)
{
    assert_all_arrive(all, time_for(45, 3));
    assert_reached(all, 0, spot(LARGE, 5, 8));
    assert_reached(all, 1, spot(LARGE, 31, 20));
}

SCENE(a_comer_backs_out_of_a_dead_end_for_a_leaver)
{
    for (int quarters = 0; quarters <= 5; quarters++)
        assert_dead_end_resolves(meet_in_a_dead_end(0, false, (float)quarters / 4));
}

SCENE(allies_of_two_owners_resolve_a_dead_end)
{
    assert_dead_end_resolves(meet_in_a_dead_end(1, true, 0.5f));
}

/* Two owners' units walk at each other through a lane 30 cells long, the only way through a wall. */
static crowd *meet_in_a_lane(void)
{
    crowd *all = square_field(56);
    wall(all, 13, 0, 43, 26);
    wall(all, 13, 29, 43, 56);
    send(all, recruit(all, 0, LARGE, 16, 26), spot(LARGE, 50, 20));
    send(all, recruit(all, 1, SMALL, 38, 26), spot(SMALL, 3, 32));
    return all;
}

static void assert_neither_gives_ground(crowd *all)
{
    float east = 0;
    float west = INFINITY;
    while (all->open_orders > 0 && all->seconds < time_for(11, 4)) {
        crowd_step(all);
        east = fmaxf(east, in_layout(all, 0).x);
        west = fminf(west, in_layout(all, 1).x);
        assert_at_most(east - in_layout(all, 0).x, 1);
        assert_at_most(in_layout(all, 1).x - west, 1);
    }
    assert_ends(all, 0, BLOCKED, 2);
}

SCENE(enemies_in_a_lane_give_no_ground_and_end_blocked)
{
    assert_neither_gives_ground(meet_in_a_lane());
}

SCENE(an_alliance_made_on_the_way_lets_both_through_a_lane)
{
    crowd *all = meet_in_a_lane();
    crowd_wait(all, 0.5f);
    assert_ok(wc3loco_set_alliance(all->world, 1, 0, true));
    assert_all_arrive(all, time_for(75, 3));
}

SCENE(an_alliance_that_is_undone_counts_no_more)
{
    crowd *all = meet_in_a_lane();
    assert_ok(wc3loco_set_alliance(all->world, 0, 1, true));
    crowd_wait(all, 0.5f);
    assert_ok(wc3loco_set_alliance(all->world, 1, 0, false));
    assert_neither_gives_ground(all);
}

/* A large unit fills the door between a walker and its goal. The wall's other gap is `detour` cells further north. */
static crowd *plugged_door(int32_t detour)
{
    crowd *all = square_field(72);
    wall(all, 30, 0, 33, 6);
    wall(all, 30, 9, 33, 9 + detour);
    recruit(all, 0, LARGE, 30, 6);
    send(all, recruit(all, 0, SMALL, 16, 6), spot(SMALL, 46, 6));
    return all;
}

static void root(crowd *all, int index)
{
    send(all, index, spot(LARGE, 36, 30));
    set_speed(all, index, 0);
}

SCENE(a_rooted_unit_in_a_door_is_passed_as_a_standing_one)
{
    crowd *all = plugged_door(14);
    root(all, 0);
    crowd_step(all);
    send(all, 0, spot(LARGE, 40, 0)); /* A second order leaves it as much a wall as the first. */
    await(all, 1, time_for(56, 1.5f));
    assert_outcome(all, 1, ARRIVED);
    assert_true(all->members[0].state.has_order);
}

SCENE(a_walker_stops_beside_a_rooted_unit_on_its_goal)
{
    crowd *all = square_field(40);
    root(all, recruit(all, 0, LARGE, 22, 11));
    send(all, recruit(all, 0, LARGE, 4, 8), position_of(all, 0));
    await(all, 1, time_for(16, 1.5f));
    assert_outcome(all, 1, ARRIVED);
    assert_at_most(distance_to(all, 1, position_of(all, 0)), 4 * 32);
}

SCENE(a_walker_turns_back_to_a_door_that_clears)
{
    crowd *all = plugged_door(56);
    crowd_wait(all, 2.5f);
    send(all, 0, spot(LARGE, 40, 0));
    assert_all_arrive(all, time_for(40, 1.5f));
}

/* At worst it goes back once, and then takes the long way. */
SCENE(a_door_that_opens_and_shuts_makes_nobody_pace)
{
    crowd *all = plugged_door(56);
    while (all->members[1].open_orders > 0 && all->seconds < time_for(165, 2)) {
        crowd_wait(all, 1);
        all->members[0].exempt = !all->members[0].exempt;
        assert_ok(wc3loco_set_unit_hidden(all->world, all->ids[0], all->members[0].exempt));
        crowd_refresh(all, 0);
    }
    assert_outcome(all, 1, ARRIVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_SCENE(a_comer_backs_out_of_a_dead_end_for_a_leaver),
        RUN_SCENE(allies_of_two_owners_resolve_a_dead_end),
        RUN_SCENE(enemies_in_a_lane_give_no_ground_and_end_blocked),
        RUN_SCENE(an_alliance_made_on_the_way_lets_both_through_a_lane),
        RUN_SCENE(an_alliance_that_is_undone_counts_no_more),
        RUN_SCENE(a_rooted_unit_in_a_door_is_passed_as_a_standing_one),
        RUN_SCENE(a_walker_stops_beside_a_rooted_unit_on_its_goal),
        RUN_SCENE(a_walker_turns_back_to_a_door_that_clears),
        RUN_SCENE(a_door_that_opens_and_shuts_makes_nobody_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
