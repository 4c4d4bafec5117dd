/* The places that a small group is given. */
#include <stdlib.h>

#include "support/test.h"

static int32_t cells_apart(float one, float other)
{
    return abs((int32_t)(one / 32) - (int32_t)(other / 32));
}

/* Ranks lie 5.5 cells apart. On a diagonal that is 3.9 along each axis, and these bodies are 4 cells a side. */
TEST(no_two_places_overlap_where_the_formation_is_too_tight_for_the_bodies)
{
    for (int32_t shift = 0; shift < 32; shift++) {
        wc3loco_world *world = open_world(64, 64, NULL);
        wc3loco_unit_id units[2];
        for (int32_t i = 0; i < 2; i++) {
            units[i] = add_unit_at(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, 48}, centre(14 - 6 * i, 14 - 6 * i));
            assert_ok(wc3loco_set_unit_formation_rank(world, units[i], i));
        }
        const float goal = 40 * 32 + (float)shift;
        assert_ok(wc3loco_order_group(world, units, 2, wc3loco_move_order(xy(goal, goal))));
        assert_ok(wc3loco_step(world));
        const wc3loco_vec2 front = unit_state(world, units[0]).goal;
        const wc3loco_vec2 back = unit_state(world, units[1]).goal;
        assert_true(cells_apart(front.x, back.x) >= 4 || cells_apart(front.y, back.y) >= 4);
        destroy_scenes(NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUN(no_two_places_overlap_where_the_formation_is_too_tight_for_the_bodies)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
