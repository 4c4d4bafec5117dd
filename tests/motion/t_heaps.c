/* Hundreds of bodies on one point. */
#include "motion/walks.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_heap_of_idle_flyers_parts_and_rests),
        RUN(a_flyer_ignores_those_of_lower_priority_however_many),
        RUN(a_heap_of_strangers_moves_no_flyer),
        RUN(a_resting_flyer_notices_a_newcomer_anywhere_in_its_own_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
