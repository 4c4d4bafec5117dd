/* Sixteen real maps and both editions' tables, against values from an independent reader. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "map/guesses.h"
#include "river_map.h"
#include "scratch.h"
#include "support/shared.h"

static const char *const FOLDERS[] = {"fixus",      "hivewe-test", "human06",    "humanx05",
                                      "humanx06",   "mcfc",        "nightelf02", "orc07",
                                      "prologue02", "risk-asia",   "sheep-tag",  "undeadx07b"};
static const char *const ARCHIVES[] = {"bridge-too-near.w3x", "ponds.w3x", "small-wars.w3x", "smallest-roc.w3m"};

typedef enum edition { NO_TABLES, REIGN_OF_CHAOS, FROZEN_THRONE, EDITION_COUNT } edition;

static wc3loco_tables *tables[EDITION_COUNT];

static wc3loco_map *open_real(const char *path, edition data)
{
    if (data != NO_TABLES && !tables[data]) {
        const wc3loco_source source =
            wc3loco_path_source(shared_path("tables/%s", data == FROZEN_THRONE ? "tft" : "roc"));
        assert_ok(wc3loco_read_tables(&source, 1, NULL, &tables[data], NULL));
    }
    const wc3loco_source textures = wc3loco_path_source(shared_path("pathtex/rebuilt"));
    wc3loco_map_def def = wc3loco_default_map_def(path);
    def.tables = tables[data];
    def.game = &textures;
    def.game_count = data == FROZEN_THRONE;
    return open_map(&def);
}

static wc3loco_terrain_sample terrain_at(const wc3loco_terrain *terrain, wc3loco_vec2 point)
{
    wc3loco_terrain_sample sample;
    assert_ok(wc3loco_sample_terrain(terrain, point, &sample));
    return sample;
}

static double number(const json_t *object, const char *key)
{
    assert_true(json_is_number(json_object_get(object, key)));
    return json_number_value(json_object_get(object, key));
}

static void assert_cell_counts(const wc3loco_terrain *terrain, const wc3loco_terrain_info *info, const json_t *expected)
{
    static const char *const keys[] = {"unwalkable", "unflyable", "unbuildable", "swimmable", "swimmable_unwalkable"};
    int32_t counts[COUNT(keys)] = {0};
    for (int32_t i = 0; i < info->width * info->height; i++) {
        const wc3loco_vec2 offset = centre(i % info->width, i / info->width);
        const wc3loco_terrain_sample cell =
            terrain_at(terrain, xy(info->origin.x + offset.x, info->origin.y + offset.y));
        counts[0] += !cell.walkable;
        counts[1] += !cell.flyable;
        counts[2] += !cell.buildable;
        counts[3] += cell.swimmable;
        counts[4] += cell.swimmable && !cell.walkable;
    }
    for (size_t i = 0; i < COUNT(keys); i++)
        assert_near(counts[i], number(expected, keys[i]), 0);
}

/* Returns the terrain's hash. */
static uint64_t assert_as_expected(wc3loco_map *map, json_t *expected, edition data)
{
    const wc3loco_terrain *terrain = info_of(map).terrain;
    wc3loco_terrain_info info;
    assert_ok(wc3loco_get_terrain_info(terrain, &info));
    const char *tileset = NULL;
    int width = 0;
    int height = 0;
    double x = 0;
    double y = 0;
    assert_int_equal(
        json_unpack(expected, "{s:s, s:[ii], s:[FF]}", "tileset", &tileset, "cells", &width, &height, "origin", &x, &y),
        0);
    assert_true(info.tileset == tileset[0] && info.width == width && info.height == height);
    assert_point(info.origin, x, y);
    assert_int_equal(report_of(map).doodad_records, (size_t)number(expected, "doodads"));
    assert_int_equal(report_of(map).unit_records, (size_t)number(expected, "units"));
    for (size_t i = 0; i < 12; i++) {
        const json_t *point = json_array_get(json_object_get(expected, "samples"), i);
        const wc3loco_terrain_sample sample =
            terrain_at(terrain, xy((float)number(point, "x"), (float)number(point, "y")));
        assert_near(sample.ground, number(point, "terrain_z") + number(point, "ramp_lift"), 0.01);
        assert_near(sample.water, number(point, "water_z"), 0.01);
        assert_near(sample.wpm, number(point, "wpm"), 0);
    }
    if (data == NO_TABLES)
        assert_cell_counts(terrain, &info, expected);
    return info.hash;
}

static void check_map(const char *name, const char *expected_path)
{
    json_t *expected = json_load_file(expected_path, 0, NULL);
    assert_non_null(expected);
    uint64_t hashes[EDITION_COUNT];
    for (edition data = NO_TABLES; data < EDITION_COUNT; data++) {
        wc3loco_map *map = open_real(shared_path("maps/%s", name), data);
        hashes[data] = assert_as_expected(map, expected, data);
        assert_int_equal(hashes[data], hashes[NO_TABLES]);
        assert_true(data == FROZEN_THRONE ? report_of(map).destructables > 0 : report_of(map).note_count > 0);
        assert_false(is_noted(map, "lack the fields"));
        (void)close_maps(NULL);
    }
    json_decref(expected);
}

TEST(every_map_gives_its_expected_values_with_either_tables_or_none)
{
    for (size_t i = 0; i < COUNT(FOLDERS); i++)
        check_map(FOLDERS[i], shared_path("maps/%s/expected.json", FOLDERS[i]));
    for (size_t i = 0; i < COUNT(ARCHIVES); i++) {
        char name[64];
        (void)snprintf(name, sizeof name, "archives/%s", ARCHIVES[i]);
        check_map(name, shared_path("maps/%.*s.expected.json", (int)strlen(name) - 4, name));
    }
}

TEST(an_archive_gives_the_same_world_as_its_unpacked_folder)
{
    for (size_t i = 0; i < COUNT(ARCHIVES); i++) {
        const char *path = shared_path("maps/archives/%s", ARCHIVES[i]);
        unpack_map(path, ARCHIVES[i]);
        assert_same_world(open_real(path, FROZEN_THRONE), open_real(ARCHIVES[i], FROZEN_THRONE));
    }
}

/* Its cells last until the next call. */
static wc3loco_texture read_texture(const char *folder, const char *name)
{
    static wc3loco_cell_flags cells[256];
    const file_writer tga = read_file(shared_path("%s/%s.tga", folder, name));
    wc3loco_texture texture;
    assert_ok(wc3loco_read_texture(written(&tga), cells, COUNT(cells), &texture, NULL));
    return texture;
}

TEST(names_with_a_size_imply_the_textures_recovered_from_saved_maps)
{
    static const char *const names[] = {"2x2Default",     "2x2Unbuildable", "4x4Default", "4x4SimpleSolid",
                                        "4x4Unbuildable", "6x6SimpleSolid", "8x2Default", "8x8Default",
                                        "8x8Unflyable",   "12x12Simple",    "8x8Round"};
    for (size_t i = 0; i < COUNT(names); i++) {
        const wc3loco_texture real = read_texture("pathtex/rebuilt", names[i]);
        texture_guess guess;
        wc3loco_cell_flags cells[256];
        assert_true(wc3loco__guess_texture(span_of(names[i]), &guess));
        assert_true(guess.width == real.width && guess.height == real.height);
        wc3loco__draw_guess(&guess, cells);
        assert_memory_equal(cells, real.cells, (size_t)(real.width * real.height));
    }
}

/* How many cells that a texture blocks are walkable in the saved terrain. */
static int count_stray_cells(wc3loco_map *map, const char *name, wc3loco_vec2 position, float facing)
{
    wc3loco_obstacle_def def = wc3loco_default_obstacle_def();
    def.texture = read_texture("maps/mcfc/DungeonWalls", name);
    def.position = position;
    def.quarter_turns = wc3loco_quarter_turns(facing);
    wc3loco_world *world = wc3loco_get_map_world(map);
    wc3loco_obstacle_id id;
    assert_ok(wc3loco_add_obstacle(world, &def, &id));
    int stray = 0;
    for (int32_t i = 0; i < 64; i++) {
        const wc3loco_vec2 offset = centre(i % 8 - 4, i / 8 - 4);
        const wc3loco_vec2 point = xy(position.x + offset.x, position.y + offset.y);
        stray += (flags_at(map, point) & WC3LOCO_UNWALKABLE) && terrain_at(info_of(map).terrain, point).walkable;
    }
    assert_ok(wc3loco_remove_obstacle(world, id));
    return stray;
}

TEST(textures_lie_as_the_editor_saved_them_and_in_no_other_turn)
{
    wc3loco_map *map = open_real(shared_path("maps/mcfc"), NO_TABLES);
    for (int32_t turn = 0; turn < 360; turn += 90) {
        const int left = count_stray_cells(map, "4x6CaveWallTransitionLeft", xy(-22464, -22176), DEGREES(270 + turn));
        const int corner = count_stray_cells(map, "6x6CaveInnerCorner", xy(-23264, -22048), DEGREES(turn));
        assert_int_equal(left + corner == 0, turn == 0);
    }
}

static bool is_above_water(wc3loco_map *map, wc3loco_vec2 point, float z)
{
    const wc3loco_terrain_sample below = terrain_at(info_of(map).terrain, point);
    return !below.has_water || z > below.water;
}

/* Two dry points on opposite sides of a bridge, with a straight way between them. */
static void find_banks(wc3loco_map *map, wc3loco_vec3 middle, wc3loco_body body, wc3loco_vec2 banks[2])
{
    wc3loco_world *world = wc3loco_get_map_world(map);
    static const wc3loco_vec2 reaches[] = {{608, 0}, {0, 608}, {480, 480}, {480, -480}};
    for (size_t i = 0; i < COUNT(reaches); i++) {
        banks[0] = xy(middle.x - reaches[i].x, middle.y - reaches[i].y);
        banks[1] = xy(middle.x + reaches[i].x, middle.y + reaches[i].y);
        bool clear = false;
        assert_ok(wc3loco_test_line(world, body, wc3loco_static_filter(), banks[0], banks[1], &clear));
        if (clear && is_above_water(map, banks[0], footing_at(map, banks[0]).z))
            return;
    }
    fail_msg("no way over the bridge at (%.0f, %.0f)", middle.x, middle.y);
}

/* Walks a unit until its order ends. Returns how near it came to a point. */
static float walk(wc3loco_map *map, wc3loco_unit_id unit, wc3loco_vec2 goal, wc3loco_vec3 point, bool stays_dry)
{
    wc3loco_world *world = wc3loco_get_map_world(map);
    assert_ok(wc3loco_order_unit(world, unit, wc3loco_move_order(goal)));
    float nearest = INFINITY;
    for (int tick = 0; unit_state(world, unit).has_order; tick++) {
        assert_true(tick < 20000);
        assert_ok(wc3loco_step(world));
        const wc3loco_unit_state now = unit_state(world, unit);
        if (stays_dry && !is_above_water(map, now.position, now.altitude.visible_z))
            fail_msg("in the water at (%.0f, %.0f)", now.position.x, now.position.y);
        nearest = fminf(nearest, hypotf(now.position.x - point.x, now.position.y - point.y));
    }
    return nearest;
}

TEST(a_footman_crosses_each_canal_bridge_above_the_water_and_avoids_a_dead_one)
{
    wc3loco_map *map = open_real(shared_path("maps/human06"), FROZEN_THRONE);
    wc3loco_world *world = wc3loco_get_map_world(map);
    int bridges = 0;
    wc3loco_map_object bridge;
    for (size_t i = 0; wc3loco_get_map_object(map, i, &bridge) == WC3LOCO_OK; i++) {
        if (bridge.deck.generation == 0)
            continue;
        bridges++;
        wc3loco_unit_def def = unit_def_of(map, "hfoo");
        wc3loco_vec2 banks[2];
        find_banks(map, bridge.position, def.body, banks);
        def.position = banks[0];
        wc3loco_unit_id footman;
        assert_ok(wc3loco_add_unit(world, &def, &footman));
        assert_true(walk(map, footman, banks[1], bridge.position, true) < 64);
        assert_point(unit_state(world, footman).position, banks[1].x, banks[1].y);
        assert_ok(wc3loco_set_destructable_alive(map, bridge.editor_id, false));
        assert_true(walk(map, footman, banks[0], bridge.position, false) > 256);
        assert_ok(wc3loco_set_destructable_alive(map, bridge.editor_id, true));
        assert_ok(wc3loco_remove_unit(world, footman));
    }
    assert_int_equal(bridges, 8);
}

/* The most that visible_z changes between two cells near a deck, where a footman can step from one to the other. */
static float largest_step_round(wc3loco_map *map, wc3loco_rect deck)
{
    const wc3loco_body body = unit_def_of(map, "hfoo").body;
    const int32_t columns = (int32_t)(deck.max.x - deck.min.x) / 32 + 2;
    const int32_t rows = (int32_t)(deck.max.y - deck.min.y) / 32 + 2;
    float largest = 0;
    for (int32_t i = 0; i < 2 * columns * rows; i++) {
        const wc3loco_vec2 offset = centre(i / 2 % columns - 1, i / 2 / columns - 1);
        const wc3loco_vec2 from = xy(deck.min.x + offset.x, deck.min.y + offset.y);
        const wc3loco_vec2 to = i % 2 ? xy(from.x + 32, from.y) : xy(from.x, from.y + 32);
        bool there = false;
        bool back = false;
        assert_ok(wc3loco_test_line(wc3loco_get_map_world(map), body, wc3loco_static_filter(), from, to, &there));
        assert_ok(wc3loco_test_line(wc3loco_get_map_world(map), body, wc3loco_static_filter(), to, from, &back));
        if (there && back)
            largest = fmaxf(largest, fabsf(footing_at(map, from).visible_z - footing_at(map, to).visible_z));
    }
    return largest;
}

TEST(no_footman_steps_up_or_down_the_side_of_a_guessed_bridge)
{
    static const char *const names[] = {"archives/bridge-too-near.w3x", "human06", "humanx05", "prologue02"};
    int bridges = 0;
    for (size_t i = 0; i < COUNT(names); i++) {
        wc3loco_map *map = open_real(shared_path("maps/%s", names[i]), FROZEN_THRONE);
        wc3loco_map_object object;
        wc3loco_deck_state deck;
        for (size_t index = 0; wc3loco_get_map_object(map, index, &object) == WC3LOCO_OK; index++) {
            if (wc3loco_get_deck(wc3loco_get_map_world(map), object.deck, &deck) != WC3LOCO_OK ||
                deck.bounds.max.x - deck.bounds.min.x < 12 * 32)
                continue;
            bridges++;
            assert_ok(wc3loco_set_destructable_alive(map, object.editor_id, true));
            assert_true(largest_step_round(map, deck.bounds) < 100);
        }
    }
    assert_true(bridges >= 12 + 8 + 6 + 1);
}

TEST(a_unit_rides_each_elevator_through_its_three_levels)
{
    wc3loco_map *map = open_real(shared_path("maps/humanx06"), FROZEN_THRONE);
    wc3loco_world *world = wc3loco_get_map_world(map);
    int elevators = 0;
    wc3loco_map_object lift;
    for (size_t i = 0; wc3loco_get_map_object(map, i, &lift) == WC3LOCO_OK; i++) {
        if (strcmp(lift.type, "DTrx") != 0)
            continue;
        elevators++;
        wc3loco_unit_def def = unit_def_of(map, "hfoo");
        def.position = xy(lift.position.x, lift.position.y);
        wc3loco_unit_id rider;
        assert_ok(wc3loco_add_unit(world, &def, &rider));
        for (int32_t height = 0; height <= 256; height += 128) {
            assert_ok(wc3loco_set_deck_occluder_height(world, lift.deck, (float)height));
            assert_near(unit_state(world, rider).altitude.z, lift.position.z + (float)height, 0.01);
        }
        assert_ok(wc3loco_set_deck_occluder_height(world, lift.deck, 0));
    }
    assert_int_equal(elevators, 8);
}

TEST(sheep_and_wolves_have_their_authored_sizes_and_speeds)
{
    const wc3loco_map *map = open_real(shared_path("maps/sheep-tag"), FROZEN_THRONE);
    assert_true(unit_def_of(map, "uC04").body.collision_size == 16 && unit_def_of(map, "uC04").gait.speed == 380);
    assert_true(unit_def_of(map, "EC03").body.collision_size == 32 && unit_def_of(map, "EC03").gait.speed == 410);
}

TEST(missile_offsets_resolve_from_both_editions)
{
    for (edition data = REIGN_OF_CHAOS; data <= FROZEN_THRONE; data++) {
        const wc3loco_map *map = open_real(shared_path("maps/hivewe-test"), data);
        const wc3loco_unit_def gryphon = unit_def_of(map, "hgry");
        assert_true(gryphon.fly_height == 240 && gryphon.model.impact_z == 20);
        assert_true(gryphon.model.launch.x == 12 && gryphon.model.launch.y == -17 && gryphon.model.launch.z == 33);
        const wc3loco_model dragon = unit_def_of(map, "nrdr").model;
        assert_near(dragon.impact_z, data == REIGN_OF_CHAOS ? 60 : 0, 0);
        assert_near(dragon.launch.y, data == REIGN_OF_CHAOS ? 100 : 30, 0);
    }
}

static int finish(void **state)
{
    for (size_t i = 0; i < EDITION_COUNT; i++)
        wc3loco_destroy_tables(tables[i]);
    return remove_scratch_folder(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_map_gives_its_expected_values_with_either_tables_or_none),
        RUN(an_archive_gives_the_same_world_as_its_unpacked_folder),
        RUN(names_with_a_size_imply_the_textures_recovered_from_saved_maps),
        RUN(textures_lie_as_the_editor_saved_them_and_in_no_other_turn),
        RUN(a_footman_crosses_each_canal_bridge_above_the_water_and_avoids_a_dead_one),
        RUN(no_footman_steps_up_or_down_the_side_of_a_guessed_bridge),
        RUN(a_unit_rides_each_elevator_through_its_three_levels),
        RUN(sheep_and_wolves_have_their_authored_sizes_and_speeds),
        RUN(missile_offsets_resolve_from_both_editions),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, finish);
}
