/* Changing the host's value on an obstacle or a deck. */
#include "support/snapshots.h"
#include "support/test.h"

static const uint64_t OLD_VALUE = 7;
static const uint64_t NEW_VALUE = UINT64_MAX - 1;

typedef struct props {
    wc3loco_world *world;
    wc3loco_obstacle_id obstacle;
    wc3loco_deck_id deck;
} props;

static props props_with(uint64_t on_obstacle, uint64_t on_deck)
{
    props made = {.world = field_world(NULL)};
    wc3loco_obstacle_def obstacle = wc3loco_default_obstacle_def();
    obstacle.user_data = on_obstacle;
    assert_ok(wc3loco_add_obstacle(made.world, &obstacle, &made.obstacle));
    wc3loco_deck_def deck = wc3loco_default_deck_def();
    deck.user_data = on_deck;
    assert_ok(wc3loco_add_deck(made.world, &deck, &made.deck));
    return made;
}

TEST(an_obstacle_with_new_user_data_is_as_one_that_was_added_with_it)
{
    const props changed = props_with(OLD_VALUE, OLD_VALUE);
    assert_ok(wc3loco_set_obstacle_user_data(changed.world, changed.obstacle, NEW_VALUE));
    wc3loco_obstacle_state now;
    assert_ok(wc3loco_get_obstacle(changed.world, changed.obstacle, &now));
    assert_int_equal(now.user_data, NEW_VALUE);
    assert_int_equal(hash_of(changed.world), hash_of(props_with(NEW_VALUE, OLD_VALUE).world));
    assert_int_not_equal(hash_of(changed.world), hash_of(props_with(OLD_VALUE, OLD_VALUE).world));
    assert_ok(wc3loco_check_world(changed.world, NULL));
}

TEST(a_deck_with_new_user_data_is_as_one_that_was_added_with_it)
{
    const props changed = props_with(OLD_VALUE, OLD_VALUE);
    assert_ok(wc3loco_set_deck_user_data(changed.world, changed.deck, NEW_VALUE));
    wc3loco_deck_state now;
    assert_ok(wc3loco_get_deck(changed.world, changed.deck, &now));
    assert_int_equal(now.user_data, NEW_VALUE);
    assert_int_equal(hash_of(changed.world), hash_of(props_with(OLD_VALUE, NEW_VALUE).world));
    assert_int_not_equal(hash_of(changed.world), hash_of(props_with(OLD_VALUE, OLD_VALUE).world));
    assert_ok(wc3loco_check_world(changed.world, NULL));
}

TEST(user_data_needs_a_world_and_a_live_id)
{
    const props gone = props_with(OLD_VALUE, OLD_VALUE);
    assert_ok(wc3loco_remove_obstacle(gone.world, gone.obstacle));
    assert_ok(wc3loco_remove_deck(gone.world, gone.deck));
    assert_int_equal(wc3loco_set_obstacle_user_data(gone.world, gone.obstacle, 1), WC3LOCO_STALE_ID);
    assert_int_equal(wc3loco_set_deck_user_data(gone.world, gone.deck, 1), WC3LOCO_STALE_ID);
    assert_int_equal(wc3loco_set_obstacle_user_data(NULL, gone.obstacle, 1), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_set_deck_user_data(NULL, gone.deck, 1), WC3LOCO_INVALID_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(an_obstacle_with_new_user_data_is_as_one_that_was_added_with_it),
        RUN(a_deck_with_new_user_data_is_as_one_that_was_added_with_it),
        RUN(user_data_needs_a_world_and_a_live_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
