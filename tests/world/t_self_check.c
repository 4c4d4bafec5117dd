/* The self-check notices each kind of damage, and names it. */
#include "world/world.h"
#include "worlds.h"

static void assert_fault(const wc3loco_world *world, const char *cause)
{
    wc3loco_error error;
    assert_int_equal(wc3loco_check_world(world, &error), WC3LOCO_DAMAGED);
    if (!strstr(error.cause, cause))
        fail_msg("\"%s\" does not say \"%s\"", error.cause, cause);
}

/* Flips a bit of a field, and flips it back. */
#define ASSERT_NOTICES(field, cause)                                                                                   \
    do {                                                                                                               \
        (field) ^= 1;                                                                                                  \
        assert_fault(world, cause);                                                                                    \
        (field) ^= 1;                                                                                                  \
        assert_sound(world);                                                                                           \
    } while (0)

/* Three units wait for routes. */
static wc3loco_world *small_world(void)
{
    wc3loco_world *world = open_world(64, 32, NULL);
    add_block(world, 1, 1, 4, 4);
    for (int32_t i = 0; i < 3; i++)
        assert_ok(wc3loco_order_unit(world, add_unit_at(world, DOT, centre(10 + i, 10)), wc3loco_move_order(xy(9, 9))));
    return world;
}

TEST(damage_to_the_grid_is_named)
{
    wc3loco_world *world = small_world();
    fit_plane *fit = world->motion.units.items[0].fit;
    ASSERT_NOTICES(world->obstacles.hash, "running hash");
    ASSERT_NOTICES(world->grid.override_hash, "running hash");
    ASSERT_NOTICES(world->obstacles.ids.free_slots.words[0], "free slots");
    ASSERT_NOTICES(world->grid.patches[0]->digits[1][0], "grid's counts");
    ASSERT_NOTICES(*plane_word(&fit->columns, 0, 20), "fit plane differs");
}

TEST(labels_that_missed_a_change_are_named)
{
    wc3loco_world *world = small_world();
    regions *labels = &world->motion.units.items[0].fit->labels;
    add_block(world, 20, 0, 20, 31);
    labels->stale_count = 0;
    assert_fault(world, "region labels");
}

TEST(damage_to_units_is_named)
{
    wc3loco_world *world = small_world();
    motion *all = &world->motion;
    ASSERT_NOTICES(world->occupancy.occupants[0].at.x, "a unit's cells");
    ASSERT_NOTICES(world->occupancy.occupants[0].previous, "bin");
    ASSERT_NOTICES(*plane_word(&world->occupancy.layers[LAYER_GROUND].covered, 0, 20), "covered cells");
    ASSERT_NOTICES(world->occupancy.layers[LAYER_GROUND].shared_count, "shared cells");
    ASSERT_NOTICES(world->occupancy.layers[LAYER_GROUND].standing_count, "standing units");
    ASSERT_NOTICES(all->units.items[1].fit->routes_units, "wrong fit plane");
    ASSERT_NOTICES(all->orders.units_with_orders, "count");
    ASSERT_NOTICES(all->units.busy.words[0], "set of units");
    all->units.items[2].position.x = NAN;
    assert_fault(world, "no number");
}

/* A load runs the same audit. */
TEST(a_broken_line_for_routes_is_named)
{
    wc3loco_world *world = small_world();
    motion *all = &world->motion;
    ASSERT_NOTICES(all->routes.plans[1].ticket.previous, "queue for routes is broken");
    ASSERT_NOTICES(all->routes.planner.owners_queued[QUEUE_QUICK], "queue that does not hold it");
    all->routes.plans[2].ticket.next = 0;
    assert_fault(world, "queue for routes is broken");
    assert_int_equal(wc3loco_check_world(NULL, NULL), WC3LOCO_INVALID_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(damage_to_the_grid_is_named),
        RUN(labels_that_missed_a_change_are_named),
        RUN(damage_to_units_is_named),
        RUN(a_broken_line_for_routes_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
