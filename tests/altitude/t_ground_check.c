/* Which surface carries which body. */
#include <string.h>

#include "support/heights.h"
#include "support/shared.h"
#include "support/test.h"

TEST(every_movement_type_takes_the_surface_of_the_support_table)
{
    const float xs[] = {400, 880, 1024}; /* The bank, the shallows with their bed at -104, and deep water. */
    const struct {
        wc3loco_move_type type;
        float in_the_open[3], at_the_bridge;
    } table[] = {
        {WC3LOCO_MOVE_NONE, {64, -104, -128}, 64},  {WC3LOCO_MOVE_FOOT, {64, -104, -128}, 64},
        {WC3LOCO_MOVE_HORSE, {64, -104, -128}, 64}, {WC3LOCO_MOVE_FLY, {64, -32, -32}, 64},
        {WC3LOCO_MOVE_HOVER, {64, -32, -32}, 64},   {WC3LOCO_MOVE_FLOAT, {64, -32, -32}, -32},
        {WC3LOCO_MOVE_AMPH, {64, -104, -32}, 64},
    };
    wc3loco_world *world = river_world(2, NULL);
    add_deck(world, river_bridge(true));
    for (size_t row = 0; row < COUNT(table); row++) {
        const wc3loco_body body = {table[row].type, 48};
        for (size_t i = 0; i < COUNT(xs); i++) {
            const wc3loco_altitude found = ground_at(world, body, xy(xs[i], 300));
            assert_near(found.z, table[row].in_the_open[i], 0);
            assert_int_equal(found.surface, found.z == RIVER_WATER ? WC3LOCO_SURFACE_WATER : WC3LOCO_SURFACE_GROUND);
            assert_int_equal(found.swimming, body.move_type == WC3LOCO_MOVE_AMPH && i == 2);
        }
        const wc3loco_altitude found = ground_at(world, body, xy(1024, 1024));
        assert_near(found.z, table[row].at_the_bridge, 0);
        assert_int_equal(found.surface, found.z == RIVER_WATER ? WC3LOCO_SURFACE_WATER : WC3LOCO_SURFACE_DECK);
        assert_false(found.swimming);
    }
}

TEST(the_water_level_of_dry_ground_carries_nothing)
{
    assert_near(ground_at(flat_world(10, NAN, LAND, NULL), HOVERER, xy(0, 0)).z, 10, 0);
}

TEST(an_amphibian_swims_by_the_saved_terrain_alone)
{
    wc3loco_world *world = river_world(2, NULL);
    add_block(world, 26, 0, 33, 3);
    block_cells(world, 26, 4, 27, 4);
    assert_false(ground_at(world, AMPHIBIAN, centre(27, 1)).swimming);
    assert_false(ground_at(world, AMPHIBIAN, centre(27, 4)).swimming);
    assert_true(ground_at(world, AMPHIBIAN, centre(32, 1)).swimming);
    assert_false(ground_at(world, AMPHIBIAN, centre(32, -1)).swimming);
    assert_near(ground_at(flat_world(0, 50, LAND | DEEP_WATER, NULL), AMPHIBIAN, xy(0, 0)).z, 0, 0);
}

TEST(the_highest_of_overlapping_decks_wins_whatever_their_order)
{
    const float orders[][3] = {{10, 20, 30}, {30, 20, 10}, {20, 30, 10}};
    for (size_t order = 0; order < COUNT(orders); order++) {
        wc3loco_world *world = field_world(NULL);
        for (size_t i = 0; i < 3; i++)
            add_deck(world, platform(4, 4, xyz(0, 0, orders[order][i])));
        for (int32_t z = 30; z > 0; z -= 10) {
            const wc3loco_altitude found = ground_at(world, DOT, xy(0, 0));
            assert_near(found.z, z, 0);
            assert_ok(wc3loco_remove_deck(world, found.deck));
        }
        assert_near(ground_at(world, DOT, xy(0, 0)).z, FIELD_GROUND, 0);
    }
}

TEST(a_deck_below_the_surface_that_a_body_uses_has_no_effect)
{
    wc3loco_world *world = flat_world(-100, 0, SHALLOW_WATER, NULL);
    add_deck(world, platform(4, 4, xyz(0, 0, -50)));
    add_deck(world, platform(4, 4, xyz(500, 0, -150)));
    assert_near(ground_at(world, DOT, xy(0, 0)).z, -50, 0);
    assert_near(ground_at(world, HOVERER, xy(0, 0)).z, 0, 0);
    assert_int_equal(ground_at(world, HOVERER, xy(0, 0)).deck.generation, 0);
    assert_near(ground_at(world, DOT, xy(500, 0)).z, -100, 0);
}

TEST(a_deck_is_centred_on_its_exact_position_and_its_edge_is_inside)
{
    wc3loco_world *world = field_world(NULL);
    add_deck(world, platform(2, 4, xyz(5, 7, 0)));
    assert_near(ground_at(world, LARGE, xy(37, 71)).z, 0, 0);
    assert_near(ground_at(world, LARGE, xy(-27, -57)).z, 0, 0);
    assert_near(ground_at(world, LARGE, xy(37.01f, 0)).z, FIELD_GROUND, 0);
    assert_near(ground_at(world, LARGE, xy(0, -57.01f)).z, FIELD_GROUND, 0);
}

TEST(a_profile_raises_the_visible_z_and_never_lowers_it)
{
    const float heights[] = {-40, 80, 40, -40, 120, 40};
    wc3loco_world *world = field_world(NULL);
    wc3loco_deck_def def = platform(8, 4, xyz(0, 0, 0));
    def.profile = (wc3loco_deck_profile){3, 2, heights};
    def.elevator = true;
    const wc3loco_deck_id deck = add_deck(world, def);
    assert_near(ground_at(world, DOT, xy(0, -64)).visible_z, 80, 0);
    assert_near(ground_at(world, DOT, xy(64, 0)).visible_z, 70, 0);
    assert_near(ground_at(world, DOT, xy(-128, 0)).visible_z, 0, 0);
    assert_near(ground_at(world, SMALL, xy(140, 0)).visible_z, 40, 0);

    wc3loco_altitude found;
    assert_ok(wc3loco_set_deck_occluder_height(world, deck, 128));
    assert_ok(wc3loco_check_ground(world, DOT, xy(0, 64), 5, &found));
    assert_near(found.z, 133, 0);
    assert_near(found.visible_z, 253, 0);
}

TEST(a_bridge_with_its_origin_under_water_still_shows_its_riders_on_top)
{
    const float top = RIVER_BANK;
    wc3loco_world *world = river_world(2, NULL);
    wc3loco_deck_def def = river_bridge(true);
    def.position.z = RIVER_BANK - 160;
    def.profile = (wc3loco_deck_profile){1, 1, &top};
    add_deck(world, def);
    assert_near(ground_at(world, DOT, xy(1024, 1024)).z, -96, 0);
    assert_near(ground_at(world, DOT, xy(1024, 1024)).visible_z, top, 0);
    assert_near(ground_at(world, DOT, xy(800, 1024)).z, 16, 0);
    assert_near(ground_at(world, DOT, xy(800, 1024)).visible_z, top, 0);
    assert_near(ground_at(world, BOAT, xy(1024, 1024)).visible_z, RIVER_WATER, 0);
    assert_false(ground_at(world, AMPHIBIAN, xy(1024, 1024)).swimming);
}

static float cell_or_nan(const table *rows, const char *column)
{
    return *table_text(rows, column) ? table_float(rows, column) : NAN;
}

/* The row's surfaces lie flat everywhere, and one landmark lifts the whole flyers' field to the row's height. */
static wc3loco_world *measured_world(const table *rows)
{
    const float ground = table_float(rows, "terrain");
    const float deck = cell_or_nan(rows, "deck");
    const wc3loco_landmark mark = {{0, 0}, 64, 64, fmaxf(cell_or_nan(rows, "field") - ground, 0)};
    wc3loco_world_info flat;
    assert_ok(wc3loco_get_world_info(
        flat_world(ground, cell_or_nan(rows, "water"), table_int(rows, "deep") ? DEEP_WATER : SHALLOW_WATER, NULL),
        &flat));
    const wc3loco_world_def def = {
        .terrain = flat.terrain, .rules = wc3loco_retail_rules(), .landmarks = &mark, .landmark_count = 1};
    wc3loco_world *world = NULL;
    assert_ok(wc3loco_create_world(&def, &world));
    wc3loco_deck_def bridge = platform(8, 8, xyz(0, 0, ground));
    bridge.profile = (wc3loco_deck_profile){1, 1, &deck};
    if (!isnan(deck))
        add_deck(world, bridge);
    return world;
}

TEST(every_measured_support_height_matches)
{
    table rows;
    for (table_open(&rows, "support_height"); table_next(&rows); destroy_scenes(NULL)) {
        wc3loco_world *world = measured_world(&rows);
        const wc3loco_body body = {wc3loco_parse_move_type(table_text(&rows, "movetp")), 16};
        const wc3loco_unit_id unit = add_unit_aloft(world, body, xy(0, 0), table_float(&rows, "max_fly_height"));
        float location_z = NAN;
        assert_ok(wc3loco_set_unit_fly_height(world, unit, table_float(&rows, "fly_height"), 0));
        assert_ok(wc3loco_get_location_z(world, xy(0, 0), &location_z));
        assert_near(unit_state(world, unit).altitude.z, table_float(&rows, "z"), 0.002);
        assert_near(location_z, table_float(&rows, "location_z"), 0.002);
        wc3loco_destroy_world(world);
    }
}

enum { ROUGH_WIDTH = 70, ROUGH_HEIGHT = 45, ROUGH_VERTICES = 19 * 13, POINTS = 603 };

static wc3loco_vec2 rough_point(uint64_t *seed)
{
    const float x = random_between(seed, -500, 2300);
    const float y = random_between(seed, -200, 1800);
    return random_below(seed, 4) ? xy(x, y) : xy(floorf(x / 32) * 32, floorf(y / 32) * 32);
}

static wc3loco_world *rough_world(uint64_t *seed, const wc3loco_rules *rules)
{
    uint8_t cells[ROUGH_WIDTH * ROUGH_HEIGHT], flags[ROUGH_VERTICES];
    float ground[ROUGH_VERTICES], water[ROUGH_VERTICES];
    for (size_t i = 0; i < COUNT(cells); i++)
        cells[i] = (uint8_t)random_bits(seed);
    for (size_t i = 0; i < ROUGH_VERTICES; i++) {
        ground[i] = random_between(seed, -200, 200);
        water[i] = random_between(seed, -100, 100);
        flags[i] = random_below(seed, 5) ? 0 : WC3LOCO_VERTEX_WATER;
    }
    const wc3loco_terrain_def def = {.width = ROUGH_WIDTH,
                                     .height = ROUGH_HEIGHT,
                                     .origin = {-256, 96.3f},
                                     .cells = cells,
                                     .ground = ground,
                                     .water = water,
                                     .vertex_flags = flags};
    wc3loco_world *world = world_from_terrain(&def, rules);
    const int32_t longest = random_below(seed, 4) ? 12 : 60;
    for (int32_t count = random_below(seed, 3) * 30; count > 0; count--) {
        const wc3loco_vec2 at = rough_point(seed);
        wc3loco_deck_def deck = platform(6, 1, xyz(at.x, at.y, random_between(seed, -100, 200)));
        deck.texture.height += random_below(seed, longest);
        deck.elevator = random_below(seed, 3) == 0;
        deck.profile = (wc3loco_deck_profile){3, 3, random_below(seed, 3) ? NULL : ground + count};
        add_deck(world, deck);
    }
    return world;
}

TEST(a_batch_has_the_bits_of_single_checks)
{
    for (uint64_t round = 0, seed = 1; round < 60; round++, destroy_scenes(NULL)) {
        const wc3loco_rules rules = round % 2 ? wc3loco_retail_rules() : wc3loco_default_rules();
        const wc3loco_world *world = rough_world(&seed, &rules);
        wc3loco_vec2 points[POINTS];
        float batch[POINTS], single[POINTS];
        for (wc3loco_move_type type = WC3LOCO_MOVE_NONE; type <= WC3LOCO_MOVE_AMPH; type++) {
            const wc3loco_body body = {type, random_between(&seed, 0, round % 3 ? 80 : 800)};
            const size_t count = (size_t)random_below(&seed, POINTS);
            for (size_t i = 0; i < count; i++) {
                points[i] = rough_point(&seed);
                single[i] = ground_at(world, body, points[i]).support;
            }
            assert_ok(wc3loco_get_supports(world, body, points, count, batch));
            assert_memory_equal(batch, single, count * sizeof(float));
        }
    }
}

TEST(one_bad_point_anywhere_in_a_batch_leaves_every_result_unwritten)
{
    const wc3loco_world *world = field_world(NULL);
    const float bad[] = {NAN, -INFINITY, WC3LOCO_MAX_LENGTH + 1};
    for (size_t at = 0; at < 38; at++) {
        wc3loco_vec2 points[19] = {{0, 0}};
        float supports[19] = {0};
        points[at / 2] = at % 2 ? xy(0, bad[at % 3]) : xy(bad[at % 3], 0);
        assert_int_equal(wc3loco_get_supports(world, DOT, points, COUNT(points), supports), WC3LOCO_INVALID_ARGUMENT);
        assert_near(supports[0], 0, 0);
    }
    assert_ok(wc3loco_get_supports(world, DOT, NULL, 0, NULL));
}

TEST(a_ground_check_refuses_bad_arguments)
{
    const wc3loco_world *world = field_world(NULL);
    wc3loco_altitude found;
    const wc3loco_status results[] = {
        wc3loco_check_ground(NULL, DOT, xy(0, 0), 0, &found),
        wc3loco_check_ground(world, DOT, xy(0, 0), 0, NULL),
        wc3loco_check_ground(world, DOT, xy(NAN, 0), 0, &found),
        wc3loco_check_ground(world, DOT, xy(0, 0), INFINITY, &found),
        wc3loco_check_ground(world, (wc3loco_body){WC3LOCO_MOVE_FOOT, -1}, xy(0, 0), 0, &found),
        wc3loco_get_location_z(world, xy(0, INFINITY), &found.z),
        wc3loco_get_supports(world, DOT, NULL, 1, &found.z),
    };
    for (size_t i = 0; i < COUNT(results); i++)
        assert_int_equal(results[i], WC3LOCO_INVALID_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_movement_type_takes_the_surface_of_the_support_table),
        RUN(the_water_level_of_dry_ground_carries_nothing),
        RUN(an_amphibian_swims_by_the_saved_terrain_alone),
        RUN(the_highest_of_overlapping_decks_wins_whatever_their_order),
        RUN(a_deck_below_the_surface_that_a_body_uses_has_no_effect),
        RUN(a_deck_is_centred_on_its_exact_position_and_its_edge_is_inside),
        RUN(a_profile_raises_the_visible_z_and_never_lowers_it),
        RUN(a_bridge_with_its_origin_under_water_still_shows_its_riders_on_top),
        RUN(every_measured_support_height_matches),
        RUN(a_batch_has_the_bits_of_single_checks),
        RUN(one_bad_point_anywhere_in_a_batch_leaves_every_result_unwritten),
        RUN(a_ground_check_refuses_bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
