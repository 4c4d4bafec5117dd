/* Each rule that concerns height, both ways: in the two presets, and as the one change from the default. */
#include "support/heights.h"
#include "support/test.h"

/* The default rules, the same with `flag` inverted, and the retail ones. The last two must behave alike. */
enum { RULE_SETS = 3 };
#define RULES_WITH(set, flag) rules_with(set, offsetof(wc3loco_rules, flag))

static wc3loco_rules rules_with(int32_t set, size_t flag_offset)
{
    wc3loco_rules rules = set == 2 ? wc3loco_retail_rules() : wc3loco_default_rules();
    bool *flag = (bool *)((char *)&rules + flag_offset);
    *flag = set == 1 ? !*flag : *flag;
    return rules;
}

TEST(boats_pass_under_decks_or_stand_on_them)
{
    for (int32_t set = 0; set < RULE_SETS; set++) {
        const wc3loco_rules rules = RULES_WITH(set, boats_stand_on_decks);
        wc3loco_world *world = river_world(0, &rules);
        add_deck(world, river_bridge(true));
        assert_near(ground_at(world, BOAT, centre(32, 32)).z, set ? RIVER_BANK : RIVER_WATER, 0);
        assert_int_equal(can_cross(world, BOAT, centre(32, 10), centre(32, 50)), !set);
    }
}

TEST(a_deck_carries_at_its_authored_z_or_at_its_profile)
{
    const float arch[] = {40, 120, 40};
    for (int32_t set = 0; set < RULE_SETS; set++) {
        const wc3loco_rules rules = RULES_WITH(set, deck_profiles_support);
        wc3loco_world *world = river_world(0, &rules);
        wc3loco_deck_def def = river_bridge(true);
        def.profile = (wc3loco_deck_profile){3, 1, arch};
        add_deck(world, def);
        add_deck(world, platform(4, 4, xyz(1024, 200, 5)));
        assert_near(ground_at(world, DOT, xy(1024, 1024)).z, set ? 120 : RIVER_BANK, 0);
        assert_near(ground_at(world, DOT, xy(1024, 1024)).visible_z, 120, 0);
        assert_near(ground_at(world, DOT, xy(832, 1024)).z, set ? 60 : RIVER_BANK, 0);
        assert_near(ground_at(world, DOT, xy(1024, 200)).z, 5, 0);
    }
}

TEST(a_flyer_follows_the_surface_below_or_the_smoothed_field)
{
    /* Columns 26 to 37 are at the water's height, and every one of them has a bank within six cells. */
    for (int32_t set = 0; set < RULE_SETS; set++) {
        const wc3loco_rules rules = RULES_WITH(set, flyers_follow_field);
        wc3loco_world *world = river_world(0, &rules);
        const wc3loco_unit_id unit = add_unit_aloft(world, FLYER, xy(1024, 1024), 240);
        assert_near(unit_state(world, unit).altitude.z, 240 + (set ? RIVER_BANK : RIVER_WATER), 0);
        add_deck(world, platform(4, 4, xyz(1024, 1024, 100)));
        assert_near(unit_state(world, unit).altitude.z, 240 + (set ? RIVER_BANK : 100), 0);
    }
}

TEST(a_fly_height_applies_at_once_or_at_its_rate)
{
    for (int32_t set = 0; set < RULE_SETS; set++) {
        const wc3loco_rules rules = RULES_WITH(set, fly_height_has_rate);
        wc3loco_world *world = field_world(&rules);
        const wc3loco_unit_id unit = add_unit_aloft(world, FLYER, xy(0, 0), 400);
        assert_ok(wc3loco_set_unit_fly_height(world, unit, 100, 100));
        for (int32_t tick = 0; tick <= 110; tick++) {
            const bool sinking = set && tick < 100;
            assert_near(unit_state(world, unit).fly_height, sinking ? 400 - 3 * tick : 100, 0.001);
            assert_int_equal(unit_state(world, unit).changing_height, sinking);
            assert_ok(wc3loco_step(world));
        }
        assert_near(unit_state(world, unit).default_fly_height, 400, 0);
    }
}

TEST(a_move_floor_is_ignored_or_bounds_the_height_of_a_flyer)
{
    for (int32_t set = 0; set < RULE_SETS; set++) {
        const wc3loco_rules rules = RULES_WITH(set, move_floor_applies);
        wc3loco_world *world = field_world(&rules);
        wc3loco_unit_def def = wc3loco_default_unit_def();
        def.move_floor = 90;
        wc3loco_unit_id walker, gryphon;
        assert_ok(wc3loco_add_unit(world, &def, &walker));
        def.body = FLYER;
        def.fly_height = 240;
        assert_ok(wc3loco_add_unit(world, &def, &gryphon));
        assert_ok(wc3loco_set_unit_fly_height(world, gryphon, 10, 0));
        assert_near(unit_state(world, gryphon).altitude.z, FIELD_GROUND + (set ? 90 : 10), 0);
        assert_near(unit_state(world, walker).altitude.z, FIELD_GROUND, 0);
    }
}

TEST(a_deck_opens_the_cells_between_its_rails_or_leaves_them_as_saved)
{
    for (int32_t set = 0; set < RULE_SETS; set++) {
        const wc3loco_rules rules = RULES_WITH(set, decks_open_cells);
        wc3loco_world *world = river_world(0, &rules);
        add_deck(world, river_bridge(true));
        assert_int_equal(can_cross(world, SMALL, centre(10, 32), centre(50, 32)), !set);
        assert_false(can_stand(world, DOT, centre(24, 28)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(boats_pass_under_decks_or_stand_on_them),
        RUN(a_deck_carries_at_its_authored_z_or_at_its_profile),
        RUN(a_flyer_follows_the_surface_below_or_the_smoothed_field),
        RUN(a_fly_height_applies_at_once_or_at_its_rate),
        RUN(a_move_floor_is_ignored_or_bounds_the_height_of_a_flyer),
        RUN(a_deck_opens_the_cells_between_its_rails_or_leaves_them_as_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
