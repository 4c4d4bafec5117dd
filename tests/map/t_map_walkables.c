/* Decks from models, the rails of guessed bridges, and the snapshots of release 0.1.0, which knew of fewer objects. */
#include <stdio.h>
#include <string.h>

#include "river_map.h"
#include "scratch.h"
#include "support/current_files.h"
#include "support/snapshots.h"

enum { STAGE = 9, RANDOM_FARM = 5, RANDOM_FOOTMAN, WAY_GATE };

/* The bridge has a roof for a model, 100 high in its middle. Before it among the records is a stage with no texture: a
 * ramp over x 128 to 384 and y 1280 to 1408, which rises by 64 to the east. */
static wc3loco_map_def modelled_def(void)
{
    wc3loco_map_def def = river_def();
    write_table(&game, "Units\\DestructableData.slk",
                "DestructableID,walkable,pathTex,pathTexDeath,file,numVar\n"
                "LT00,1,PathTextures\\Span.tga,PathTextures\\SpanDeath.tga,Art\\Span.mdl,1\n"
                "LTlt,0,PathTextures\\4x4Default.tga,_,Art\\Span,1\n"
                "DTrx,1,PathTextures\\Lift.tga,none,Art\\Span,1\n"
                "OTip,1,_,_,Art\\Stage,2\n");
    const placed_object doodads[] = {{"OTip", {128, 1280, 10}, 0, STAGE, 100, NULL},
                                     {"LT00", {1024, 1024, -192}, DEGREES(270), BRIDGE, 100, NULL},
                                     {"LTlt", {128, 128, 0}, 0, TREE, 100, NULL},
                                     {"B000", {1792, 256, 32}, 0, ELEVATOR, 100, NULL}};
    put_doodads(new_file(&river, "war3map.doo"), (placed_layout){8, 11, true}, doodads, COUNT(doodads));
    const written_geoset halves[] = {{{{-128, -512}, {0, 512}}, 192, 292, .flags = 0},
                                     {{{0, -512}, {128, 512}}, 292, 192, .flags = 0}};
    put_mdx(new_file(&game, "Art\\Span.mdx"), 800, halves, COUNT(halves));
    put_mdx(new_file(&river, "Art\\Stage0.mdx"), 1000, &(written_geoset){{{0, 0}, {256, 128}}, 0, 64, .flags = 0}, 1);
    return def;
}

TEST(a_model_gives_the_visible_surface_and_leaves_the_default_z)
{
    wc3loco_map_def def = modelled_def();
    wc3loco_map *map = open_map(&def);
    assert_int_equal(report_of(map).modelled_decks, 2);
    assert_near(footing_at(map, xy(1024, 1024)).visible_z, 100, 0.01);
    assert_near(footing_at(map, xy(901, 1024 + 32)).visible_z, 75, 0.01);
    assert_true(footing_at(map, xy(1024, 1024)).z < -100);
    assert_near(footing_at(map, xy(1024, 1024 + 150)).visible_z, -128, 0);
    assert_near(footing_at(map, xy(1792, 256)).visible_z, 32, 0);
    def.rules = wc3loco_retail_rules();
    assert_near(footing_at(open_map(&def), xy(1024, 1024)).z, 100, 0.01);
}

TEST(a_walkable_without_a_texture_acts_only_through_its_profile)
{
    wc3loco_map_def def = modelled_def();
    wc3loco_map *map = open_map(&def);
    const wc3loco_map_object stage = object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, STAGE);
    assert_true(stage.obstacle.generation != 0 && stage.deck.generation != 0);
    block_cells(wc3loco_get_map_world(map), 6, 41, 6, 41);
    assert_true(flags_at(map, centre(6, 41)) & WC3LOCO_UNWALKABLE);
    uint64_t seed = 17;
    for (int i = 0; i < 500; i++) {
        const wc3loco_vec2 point = xy(random_between(&seed, 64, 448), random_between(&seed, 1216, 1472));
        const float outside = fmaxf(fabsf(point.x - 256) - 128, fabsf(point.y - 1344) - 64);
        const wc3loco_altitude footing = footing_at(map, point);
        assert_true(footing.z == 0 && footing.surface == WC3LOCO_SURFACE_GROUND);
        if (outside < 0 || outside > 9)
            assert_near(footing.visible_z, outside < 0 ? 10 + (point.x - 128) / 4 : 0, 0.01);
    }
    assert_ok(wc3loco_set_destructable_alive(map, STAGE, false));
    assert_near(footing_at(map, xy(256, 1344)).visible_z, 0, 0);
    assert_false(object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, STAGE).alive);
    def.rules = wc3loco_retail_rules();
    assert_near(footing_at(open_map(&def), xy(256, 1344)).z, 42, 0.01);
    assert_no_leak_on_failure(def);
}

TEST(a_damaged_model_costs_a_note_and_leaves_the_estimate)
{
    const wc3loco_map_def def = modelled_def();
    file_in(&game, "Art\\Span.mdx")->size -= 20;
    wc3loco_map *map = open_map(&def);
    assert_true(is_noted(map, "Art\\Span.mdl") && report_of(map).left_out == 0);
    assert_near(footing_at(map, xy(1024, 1024)).visible_z, 16, 0.01);
}

static bool can_walk(wc3loco_world *world, wc3loco_vec2 from, wc3loco_vec2 to)
{
    bool clear = false;
    assert_ok(wc3loco_test_line(world, SMALL, wc3loco_static_filter(), from, to, &clear));
    return clear;
}

TEST(every_guessed_bridge_is_open_along_its_length_and_railed_across_it)
{
    static const char *const sizes[] = {"Small", "Large", "ExtraLarge"};
    static const struct {
        int angle;
        wc3loco_vec2 along;
    } forms[] = {{0, {1, 0}}, {45, {1, -1}}, {90, {0, 1}}, {135, {1, 1}}};
    const wc3loco_map_def def = river_def();
    wc3loco_map *map = open_map(&def);
    for (size_t i = 0; i < COUNT(sizes) * COUNT(forms); i++) {
        char name[64];
        (void)snprintf(name, sizeof name, "CityBridge%s%d.tga", sizes[i / 4], forms[i % 4].angle);
        wc3loco_deck_def deck = wc3loco_default_deck_def();
        assert_ok(wc3loco_get_map_texture(map, name, &deck.texture, NULL));
        wc3loco_world *world = field_world(NULL);
        assert_ok(wc3loco_add_deck(world, &deck, &(wc3loco_deck_id){0}));
        const wc3loco_vec2 along = forms[i % 4].along;
        for (int32_t side = -1; side <= 1; side += 2) {
            const float end = 800 * (float)side;
            assert_true(can_walk(world, xy(1, 1), xy(along.x * end, along.y * end)));
            for (int32_t cells = -4; cells <= 4; cells++) {
                const wc3loco_vec2 from = xy(along.x * 32 * (float)cells, along.y * 32 * (float)cells);
                assert_false(can_walk(world, from, xy(from.x - along.y * end, from.y + along.x * end)));
            }
        }
    }
}

/* Release 0.1.0 found neither the stage's deck, nor the random records, nor the gate. */
static wc3loco_map_def late_def(void)
{
    wc3loco_map_def def = modelled_def();
    const placed_object units[] = {{"bDNR", {256, 256, 0}, 0, RANDOM_FARM, 0, &(unit_links){-1, 2, 0, "hhou99"}},
                                   {"uDNR", {512, 512, 0}, 0, RANDOM_FOOTMAN, 0, &(unit_links){-1, 2, 0, "hfoo99"}},
                                   {"hhou", {1792, 1792, 32}, 0, FARM, 0, &(unit_links){.gate_region = -1}},
                                   {"hfoo", {256, 256, 0}, 0, FOOTMAN, 0, &(unit_links){.gate_region = -1}},
                                   {"nwgt", {1792, 1280, 32}, 0, WAY_GATE, 0, &(unit_links){.gate_region = 7}}};
    put_units(new_file(&river, "war3mapUnits.doo"), (placed_layout){8, 11, true}, units, COUNT(units));
    put_w3r(new_file(&river, "war3map.w3r"), 5);
    def.add_units = def.add_gates = true;
    return def;
}

static void assert_late_objects(wc3loco_map *map, bool present)
{
    const wc3loco_map_object farm = object_of(map, WC3LOCO_OBJECT_BUILDING, RANDOM_FARM);
    const wc3loco_map_object footman = object_of(map, WC3LOCO_OBJECT_UNIT, RANDOM_FOOTMAN);
    const wc3loco_map_object gate = object_of(map, WC3LOCO_OBJECT_GATE, WAY_GATE);
    const wc3loco_map_object stage = object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, STAGE);
    assert_true(farm.alive == present && footman.alive == present && gate.alive == present && stage.alive);
    assert_int_equal(farm.obstacle.generation + footman.unit.generation + gate.gate.generation + stage.deck.generation,
                     4 * present);
    assert_true(object_of(map, WC3LOCO_OBJECT_BUILDING, FARM).alive &&
                object_of(map, WC3LOCO_OBJECT_UNIT, FOOTMAN).alive);
    assert_int_equal(object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, BRIDGE).alive, present);
}

/* The command of release 0.1.0 saved it from late_def()'s files. It had killed the bridge, and added a farm just where
 * the random one stands, a deck at (256, 1600) with z 50, and a unit. */
static void load_old_snapshot(wc3loco_map *map)
{
    const file_writer saved = read_file(PROJECT_DIR "/tests/map/river-0.1.0.snapshot");
    assert_ok(wc3loco_load_snapshot(wc3loco_get_map_world(map), written(&saved), NULL));
}

TEST(objects_that_an_old_snapshot_never_had_are_absent_though_their_slots_are_taken)
{
    const wc3loco_map_def def = late_def();
    wc3loco_map *map = open_map(&def);
    wc3loco_world *world = wc3loco_get_map_world(map);
    assert_late_objects(map, true);
    assert_false(flags_at(map, unit_state(world, object_of(map, WC3LOCO_OBJECT_UNIT, FOOTMAN).unit).position) &
                 WC3LOCO_UNWALKABLE);
    const wc3loco_obstacle_id farm = object_of(map, WC3LOCO_OBJECT_BUILDING, RANDOM_FARM).obstacle;
    const saved_world fresh = save_world(world);

    load_old_snapshot(map);
    assert_ok(wc3loco_get_obstacle(world, farm, &(wc3loco_obstacle_state){0}));
    assert_late_objects(map, false);
    assert_ok(wc3loco_set_destructable_alive(map, STAGE, false));
    assert_near(footing_at(map, xy(256, 1600)).z, 50, 0);
    assert_ok(wc3loco_set_destructable_alive(map, STAGE, true));

    const saved_world resaved = save_world(world);
    assert_ok(load_world(world, fresh, NULL));
    assert_late_objects(map, true);
    assert_ok(load_world(world, resaved, NULL));
    assert_late_objects(map, false);
    free(resaved.data);
    free(fresh.data);
}

TEST(a_tree_that_a_snapshot_lacked_the_game_data_for_is_not_taken_for_a_farm_of_the_host)
{
    wc3loco_map_def def = river_def();
    wc3loco_map *map = open_map(&def);
    def.game_count = 0;
    wc3loco_world *sparse = wc3loco_get_map_world(open_map(&def));
    for (int32_t i = 0; i < 8; i++)
        (void)add_block(sparse, i, 20, i, 20);
    const saved_world saved = save_world(sparse);
    assert_ok(load_world(wc3loco_get_map_world(map), saved, NULL));
    free(saved.data);
    assert_int_equal(object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, TREE).obstacle.generation, 0);
    assert_int_equal(wc3loco_set_destructable_alive(map, TREE, false), WC3LOCO_NOT_FOUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_model_gives_the_visible_surface_and_leaves_the_default_z),
        RUN(a_walkable_without_a_texture_acts_only_through_its_profile),
        RUN(a_damaged_model_costs_a_note_and_leaves_the_estimate),
        RUN(every_guessed_bridge_is_open_along_its_length_and_railed_across_it),
        RUN(objects_that_an_old_snapshot_never_had_are_absent_though_their_slots_are_taken),
        RUN(a_tree_that_a_snapshot_lacked_the_game_data_for_is_not_taken_for_a_farm_of_the_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
