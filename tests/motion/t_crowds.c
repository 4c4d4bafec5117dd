/* Four hard scenes for a crowd, each on many seeds. Bodies are 2 or 3 cells wide at random, and every unit must arrive.
 */
#include "support/crowd.h"
#include "support/test.h"

enum { SEEDS = 20 };

static wc3loco_body random_body(uint64_t *seed)
{
    return random_below(seed, 2) ? SMALL : LARGE;
}

static void add_randomly(crowd *all, uint64_t *seed, wc3loco_vec2 position)
{
    wc3loco_unit_def def = wc3loco_default_unit_def();
    def.body = random_body(seed);
    def.position.x = position.x + random_between(seed, -15, 15);
    def.position.y = position.y + random_between(seed, -15, 15);
    def.facing = random_between(seed, 0, DEGREES(360));
    crowd_add_def(all, def);
}

/* A gate 8 wide and 8 long, with the goal 50 beyond it. */
static crowd *gate(uint64_t seed)
{
    crowd *all = crowd_in(open_world(200, 120, NULL));
    block_cells(all->world, 80, 0, 87, 55);
    block_cells(all->world, 80, 64, 87, 119);
    for (int i = 0; i < 200; i++)
        add_randomly(all, &seed, centre(70 - i / 20 * 4, 22 + i % 20 * 4));
    crowd_order_group(all, 0, 200, wc3loco_move_order(centre(138, 60)));
    return all;
}

/* 16 by 200, with both goals inside it. */
static crowd *corridor(uint64_t seed)
{
    crowd *all = crowd_in(open_world(200, 16, NULL));
    for (int i = 0; i < 100; i++)
        add_randomly(all, &seed, centre(i < 50 ? 4 + i / 4 * 4 : 195 - (i - 50) / 4 * 4, 2 + i % 50 % 4 * 4));
    crowd_order_group(all, 0, 50, wc3loco_move_order(centre(170, 8)));
    crowd_order_group(all, 50, 50, wc3loco_move_order(centre(29, 8)));
    return all;
}

/* Each goes to the point opposite, on a circle of radius 48. */
static crowd *circle(uint64_t seed)
{
    crowd *all = crowd_in(open_world(128, 128, NULL));
    for (int i = 0; i < 64; i++) {
        const wc3loco_vec2 out = xy(48 * 32 * cosf(DEGREES(i * 360.0 / 64)), 48 * 32 * sinf(DEGREES(i * 360.0 / 64)));
        add_randomly(all, &seed, xy(2048 + out.x, 2048 + out.y));
        crowd_order(all, i, wc3loco_move_order(xy(2048 - out.x, 2048 - out.y)));
    }
    return all;
}

/* A passage of 2 by 30 between two rooms. */
static crowd *passage_for(uint64_t seed, int each_way)
{
    crowd *all = crowd_in(open_world(70, 20, NULL));
    block_cells(all->world, 20, 0, 49, 8);
    block_cells(all->world, 20, 11, 49, 19);
    for (int i = 0; i < 2 * each_way; i++) {
        const int32_t x = 8 + random_below(&seed, 6);
        const int32_t y = 4 + i / 2 * 3 + random_below(&seed, 4);
        crowd_add(all, SMALL, centre(i % 2 ? 69 - x : x, y), 270);
        crowd_order(all, i, wc3loco_move_order(centre(i % 2 ? 10 : 59, 5 + i / 2 * 3)));
    }
    return all;
}

static crowd *passage(uint64_t seed)
{
    return passage_for(seed, 1);
}

static crowd *busy_passage(uint64_t seed)
{
    return passage_for(seed, 4);
}

static void all_arrive(crowd *(*scene)(uint64_t), float seconds)
{
    float slowest = 0;
    int failures = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++, destroy_scenes(NULL)) {
        crowd *all = scene(seed);
        crowd_finish(all, seconds);
        slowest = fmaxf(slowest, all->seconds);
        if (all->arrivals < all->count) {
            print_message("seed %d: %d of %d arrived, %d blocked\n", (int)seed, all->arrivals, all->count,
                          crowd_count_outcome(all, WC3LOCO_EVENT_BLOCKED));
            failures++;
        }
    }
    print_message("the slowest seed took %.1f s\n", slowest);
    assert_int_equal(failures, 0);
}

TEST(two_hundred_pass_a_gate_within_90_seconds)
{
    all_arrive(gate, 90);
}

/* On these seeds the goal's nearest free cell is walled in while others still queue, far from any standing unit. */
TEST(a_goal_that_is_walled_in_does_not_end_the_orders_of_those_who_queue)
{
    for (uint64_t seed = 120; seed <= 128; seed += 8) {
        crowd *all = gate(seed);
        assert_true(crowd_finish(all, 90));
        assert_int_equal(all->arrivals, all->count);
    }
}

TEST(fifty_pass_fifty_in_a_corridor_within_75_seconds)
{
    all_arrive(corridor, 75);
}

TEST(sixty_four_cross_a_circle_within_45_seconds)
{
    all_arrive(circle, 45);
}

TEST(two_pass_in_a_narrow_passage_within_20_seconds)
{
    all_arrive(passage, 20);
}

TEST(four_pass_four_in_a_narrow_passage)
{
    all_arrive(busy_passage, 90);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(two_hundred_pass_a_gate_within_90_seconds),
        RUN(a_goal_that_is_walled_in_does_not_end_the_orders_of_those_who_queue),
        RUN(fifty_pass_fifty_in_a_corridor_within_75_seconds),
        RUN(sixty_four_cross_a_circle_within_45_seconds),
        RUN(two_pass_in_a_narrow_passage_within_20_seconds),
        RUN(four_pass_four_in_a_narrow_passage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
