/* Hundreds of bodies on one point. */
#include "motion/walks.h"
#include "world/world.h"

static int add_heap(crowd *all, wc3loco_unit_def def, int count)
{
    def.relocate = false;
    def.position = centre(128, 128);
    const int first = all->count;
    for (int i = 0; i < count; i++)
        all->members[crowd_add_def(all, def)].exempt = true;
    return first;
}

static crowd *retail_sky(void)
{
    const wc3loco_rules rules = wc3loco_retail_rules();
    return crowd_in(open_world(256, 256, &rules));
}

static wc3loco_unit_def flyer_of_priority(int32_t priority)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = FLYER;
    def.repulsion.priority = priority;
    return def;
}

static void wait_for_rest(crowd *all, float seconds)
{
    for (int quiet_steps = 0; quiet_steps<2; quiet_steps = all->last.units_stepped> 0 ? 0 : quiet_steps + 1) {
        assert_true(all->seconds < seconds);
        crowd_step(all);
    }
}

static float least_gap(const crowd *all)
{
    float least = INFINITY;
    for (int i = 0; i < all->count; i++)
        for (int other = 0; other < i; other++)
            least = fminf(least, distance_to(all, i, position_of(all, other)));
    return least;
}

TEST(a_heap_of_idle_flyers_parts_and_rests)
{
    crowd *all = retail_sky();
    add_heap(all, flyer_of_priority(0), 300);
    wait_for_rest(all, 90);
    assert_between(least_gap(all), 2 * 32, 5 * 32);
}

TEST(a_flyer_ignores_those_of_lower_priority_however_many)
{
    const int others[] = {1, 100};
    for (size_t i = 0; i < COUNT(others); i++) {
        crowd *all = retail_sky();
        add_heap(all, flyer_of_priority(0), others[i]);
        const int proud = add_heap(all, flyer_of_priority(1), 1);
        wait_for_rest(all, 90);
        assert_at(all, proud, centre(128, 128));
        assert_between(least_gap(all), 2 * 32, 5 * 32);
    }
}

TEST(a_heap_of_strangers_moves_no_flyer)
{
    crowd *all = retail_sky();
    wc3loco_unit_def stranger = flyer_of_priority(0);
    stranger.owner = 1;
    stranger.repulsion.enabled = false;
    add_heap(all, stranger, 300);
    const int own = add_heap(all, flyer_of_priority(0), 1);
    wait_for_rest(all, 1);
    assert_at(all, own, centre(128, 128));
}

/* The newcomer's radius is 5 cells and the other's 10, so only the one that was at rest has to move. */
TEST(a_resting_flyer_notices_a_newcomer_anywhere_in_its_own_radius)
{
    crowd *all = retail_sky();
    wc3loco_unit_def wary = flyer_of_priority(0);
    wary.repulsion.strength = 4;
    add_heap(all, wary, 1);
    wait_for_rest(all, 1);
    crowd_add(all, FLYER, centre(135, 128), 300);
    wait_for_rest(all, 30);
    assert_at(all, 1, centre(135, 128));
    assert_between(least_gap(all), 8 * 32, 10 * 32);
}

/* The reference looks at every body. Few cells and sizes make stacks of every height, which gain and lose anywhere. */
TEST(scans_find_just_the_bodies_on_their_cells_as_stacks_change)
{
    enum { BODIES = 60 };
    wc3loco_world *world = open_world(24, 24, NULL);
    occupancy *bodies = &world->occupancy;
    assert_ok(wc3loco__occupancy_reserve_slots(bodies, &world->allocator, BODIES));
    assert_ok(wc3loco__occupancy_reserve_layer(bodies, &world->allocator, LAYER_GROUND));
    uint64_t seed = 1;
    for (uint32_t change = 0; change < 3000; change++) {
        const uint32_t slot = change < BODIES ? change : (uint32_t)random_below(&seed, BODIES);
        if (change >= BODIES)
            wc3loco__occupancy_leave(bodies, slot);
        const int32_t draw = random_below(&seed, 24);
        wc3loco__occupancy_enter(bodies, slot, LAYER_GROUND, 1 + draw % 2, (cell){5 + draw / 2 % 4, 7 + draw / 8},
                                 STANCE_MOVING);
        const int32_t place = random_below(&seed, 36);
        const cell_rect cells = rect_of_cell((cell){4 + place % 6, 5 + place / 6});
        uint64_t expected = 0;
        for (uint32_t i = 0; i < BODIES && i <= change; i++)
            expected |= (uint64_t)rects_overlap(occupant_cells(&bodies->occupants[i]), cells) << i;
        uint64_t scanned = 0;
        occupant_scan scan = wc3loco__occupants_in(bodies, LAYER_GROUND, cells);
        for (uint32_t found; (found = wc3loco__next_occupant(&scan)) != NO_SLOT;)
            scanned += UINT64_C(1) << found;
        assert_int_equal(scanned, expected);
    }
}

TEST(a_stack_of_walkers_comes_apart_and_all_arrive)
{
    const wc3loco_rules rules = rules_with_tick(wc3loco_default_rules(), 0.1f);
    crowd *all = crowd_in(open_world(256, 256, &rules));
    add_heap(all, wc3loco_default_unit_def(), 200);
    crowd_order_group(all, 0, all->count, wc3loco_move_order(centre(200, 150)));
    assert_all_arrive(all, 120);
    for (int i = 0; i < all->count; i++)
        all->members[i].exempt = false;
    crowd_step(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_heap_of_idle_flyers_parts_and_rests),
        RUN(a_flyer_ignores_those_of_lower_priority_however_many),
        RUN(a_heap_of_strangers_moves_no_flyer),
        RUN(scans_find_just_the_bodies_on_their_cells_as_stacks_change),
        RUN(a_stack_of_walkers_comes_apart_and_all_arrive),
        RUN(a_resting_flyer_notices_a_newcomer_anywhere_in_its_own_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
