/* Each call that edits a unit refuses a bad value whole, and puts the unit on the list of changes for a good one. */
#include "support/snapshots.h"
#include "support/test.h"

enum { EDITS = 5 };

static wc3loco_status edit(wc3loco_world *world, wc3loco_unit_id unit, int32_t which, bool valid)
{
    wc3loco_model model = wc3loco_default_model();
    model.scale = valid ? 2 : NAN;
    switch (which) {
    case 0:
        return wc3loco_set_unit_model(world, unit, model);
    case 1:
        return wc3loco_set_unit_move_floor(world, unit, valid ? 90 : NAN);
    case 2:
        return wc3loco_set_unit_repulsion(world, unit, (wc3loco_repulsion){.strength = valid ? 4 : 5});
    case 3:
        return wc3loco_set_unit_formation_rank(world, unit, valid ? 15 : 16);
    default:
        return wc3loco_set_unit_owner(world, unit, WC3LOCO_MAX_OWNERS - valid);
    }
}

TEST(a_bad_value_changes_nothing_and_a_good_one_is_listed_as_an_edit)
{
    wc3loco_world *world = open_world(8, 8, NULL);
    const wc3loco_unit_id unit = add_unit_at(world, FLYER, centre(4, 4));
    assert_ok(wc3loco_step(world));
    for (int32_t which = 0; which < EDITS; which++) {
        const uint64_t before = hash_of(world);
        assert_int_equal(edit(world, unit, which, false), WC3LOCO_INVALID_ARGUMENT);
        assert_int_equal(hash_of(world), before);

        assert_ok(edit(world, unit, which, true));
        assert_ok(wc3loco_step(world));
        wc3loco_change change;
        size_t count = 0;
        assert_ok(wc3loco_get_changes(world, &change, 1, &count));
        assert_int_equal(count, 1);
        assert_true(change.flags & WC3LOCO_CHANGE_EDITED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUN(a_bad_value_changes_nothing_and_a_good_one_is_listed_as_an_edit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
