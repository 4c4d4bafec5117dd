/* Random journeys on real maps, among their trees and buildings and over their bridges. */
#include "motion/journeys.h"
#include "support/shared.h"
#include "wc3loco/map.h"

static wc3loco_world *real_world(const char *name, const wc3loco_rules *rules)
{
    static wc3loco_map *map;
    wc3loco_close_map(map);
    map = NULL;
    const wc3loco_source game[] = {wc3loco_path_source(shared_path("tables/tft")),
                                   wc3loco_path_source(shared_path("pathtex/rebuilt"))};
    wc3loco_map_def def = wc3loco_default_map_def(shared_path("maps/%s", name));
    def.game = game;
    def.game_count = COUNT(game);
    def.rules = *rules;
    assert_ok(wc3loco_open_map(&def, &map, NULL));
    return wc3loco_get_map_world(map);
}

TEST_UNDER_ALL_RULES(a_lone_unit_reaches_200_random_goals_on_sheep_tag)
{
    assert_lone_orders_arrive(real_world("sheep-tag", rules), 200);
}

TEST_UNDER_ALL_RULES(a_lone_unit_reaches_200_random_goals_on_human06)
{
    assert_lone_orders_arrive(real_world("human06", rules), 200);
}

TEST(five_hundred_units_are_on_time_on_human06)
{
    const wc3loco_rules rules = wc3loco_default_rules();
    assert_nearly_all_on_time(real_world("human06", &rules), 500, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN_UNDER_ALL_RULES(a_lone_unit_reaches_200_random_goals_on_sheep_tag),
        RUN_UNDER_ALL_RULES(a_lone_unit_reaches_200_random_goals_on_human06),
        RUN(five_hundred_units_are_on_time_on_human06),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
