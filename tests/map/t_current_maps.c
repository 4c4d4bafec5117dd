/* Real maps, tables and models of today's game, against values from an independent reader and from the game. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "formats/script.h"
#include "map/map.h"
#include "map/surface.h"
#include "river_map.h"
#include "scratch.h"
#include "support/current_files.h"
#include "support/shared.h"

static const wc3loco_allocator HEAP = {0};
static wc3loco_tables *reforged;

/* What the test now running has loaded. */
static json_t *expectations;
static loaded_file sample;

static const json_t *expect(const char *name)
{
    json_decref(expectations);
    expectations = json_load_file(shared_path("%s", name), 0, NULL);
    assert_non_null(expectations);
    return expectations;
}

static const json_t *at(const json_t *object, const char *key)
{
    assert_non_null(json_object_get(object, key));
    return json_object_get(object, key);
}

static float item(const json_t *list, size_t index)
{
    return (float)json_number_value(json_array_get(list, index));
}

static float number(const json_t *object, const char *key)
{
    return (float)json_number_value(at(object, key));
}

static void assert_area(wc3loco_rect area, const json_t *expected)
{
    assert_point(area.min, item(expected, 0), item(expected, 1));
    assert_point(area.max, item(expected, 2), item(expected, 3));
}

/* Valid until the next one is read. */
static wc3loco_bytes read_from(const source_list *sources, const char *name)
{
    free(sample.data);
    assert_ok(wc3loco__load_file(sources, IN_MAP, name, &sample, NULL));
    return file_bytes(&sample);
}

static wc3loco_bytes read_sample(const char *folder, const char *name)
{
    source_list sources = {0};
    assert_ok(
        wc3loco__sources_add(&sources, wc3loco_path_source(shared_path("maps/current/%s", folder)), IN_MAP, NULL));
    const wc3loco_bytes bytes = read_from(&sources, name);
    wc3loco__sources_close(&sources);
    return bytes;
}

static wc3loco_map_def current_def(const char *name)
{
    if (!reforged) {
        const wc3loco_source install = wc3loco_path_source(shared_path("tables/reforged"));
        assert_ok(wc3loco_read_tables(&install, 1, NULL, &reforged, NULL));
    }
    wc3loco_map_def def = wc3loco_default_map_def(shared_path("maps/current/%s", name));
    def.tables = reforged;
    def.add_gates = true;
    return def;
}

static wc3loco_map *open_current(const char *name)
{
    const wc3loco_map_def def = current_def(name);
    return open_map(&def);
}

static void check_info(const w3i_file *info, const json_t *expected)
{
    assert_true(info->version == number(expected, "version") && info->editor_version == number(expected, "editor"));
    assert_int_equal(info->melee, json_is_true(at(expected, "melee")));
    assert_area(info->camera_bounds, at(expected, "camera_bounds"));
    for (size_t side = 0; side < MARGIN_COUNT; side++)
        assert_near(info->margins[side], item(at(expected, "margins"), side), 0);
    assert_int_equal(info->start_count, json_array_size(at(expected, "starts")));
    for (size_t i = 0; i < info->start_count; i++) {
        const json_t *start = json_array_get(at(expected, "starts"), i);
        assert_near(info->starts[i].player, item(start, 0), 0);
        assert_point(info->starts[i].position, item(start, 1), item(start, 2));
    }
}

static void assert_placed(const placed_record *record, const json_t *expected)
{
    assert_int_equal(record->type, type_id_at(json_string_value(at(expected, "type"))));
    assert_point(xy(record->position.x, record->position.y), number(expected, "x"), number(expected, "y"));
}

static void check_record(const placed_record *record, placement_file kind, const json_t *expected)
{
    assert_placed(record, expected);
    assert_point(xy(record->position.z, record->facing), number(expected, "z"), number(expected, "angle"));
    assert_near(record->editor_id, number(expected, "editor_id"), 0);
    assert_near(kind == UNIT_FILE ? record->owner : record->life,
                number(expected, kind == UNIT_FILE ? "owner" : "life"), 0);
}

static void check_random(const placed_records *records, const json_t *expected)
{
    size_t count = 0;
    for (const placed_record *record = records->items; record < records->items + records->count; record++) {
        if (record->type >> 8 != type_id_at("uDNR") >> 8)
            continue;
        const json_t *entry = json_array_get(at(expected, "random"), count++);
        if (!entry)
            continue;
        assert_placed(record, entry);
        assert_near(record->random.kind, number(entry, "kind"), 0);
        const json_t *data = at(entry, "data");
        if (record->random.kind == RANDOM_FROM_GROUP)
            assert_true(record->random.group == item(data, 0) && record->random.column == item(data, 1));
        if (record->random.kind == RANDOM_FROM_LIST) /* Every sample is a tie. */
            assert_int_equal(record->random.likeliest,
                             type_id_at(json_string_value(json_array_get(json_array_get(data, 0), 0))));
    }
    assert_near((double)count, number(expected, "random_records"), 0);
}

static void check_records(wc3loco_bytes bytes, placement_file kind, const json_t *expected)
{
    placed_records records;
    assert_ok(wc3loco__read_placements(bytes, kind, &HEAP, &records, NULL));
    assert_near((double)records.count, number(expected, kind == UNIT_FILE ? "units" : "doodads"), 0);
    const json_t *all = json_object_get(expected, kind == UNIT_FILE ? "all_units" : "all_doodads");
    const json_t *listed =
        all ? all : at(expected, kind == UNIT_FILE ? "first_and_last_unit" : "first_and_last_doodad");
    for (size_t i = 0; i < json_array_size(listed); i++)
        check_record(&records.items[all ? i : i * (records.count - 1)], kind, json_array_get(listed, i));
    if (kind == UNIT_FILE && json_object_get(expected, "random"))
        check_random(&records, expected);
    free(records.items);
}

static void check_script(const wc3loco_map *map, const json_t *expected)
{
    const bool lua = strcmp(json_string_value(at(expected, "language")), "lua") == 0;
    const script_file script = {read_from(&map->sources, lua ? "war3map.lua" : "war3map.j"), lua, 24};
    script_objects found;
    assert_ok(wc3loco__read_script(&script, &HEAP, &found));
    assert_true(lua == map->info.has_lua && found.limit == WITHIN_LIMITS);
    assert_near((double)found.count, number(expected, "units") + number(expected, "destructables"), 0);
    for (size_t i = 0; i < 2; i++) {
        const placed_record *record = &found.items[i * (found.count - 1)].record;
        const json_t *unit = json_array_get(at(expected, "first_and_last_unit"), i);
        assert_placed(record, unit);
        assert_near(record->facing, DEGREES(number(unit, "facing")), 1e-4);
        const char *neutral = json_string_value(at(unit, "owner"));
        assert_near(record->owner, neutral ? 24 + 3 * (strstr(neutral, "passive") != NULL) : number(unit, "owner"), 0);
    }
    free(found.items);
}

static void check_gates(wc3loco_map *map, const json_t *expected)
{
    wc3loco_gate_id id = {0};
    assert_int_equal(report_of(map).gates, json_array_size(expected));
    for (size_t i = 0; wc3loco_next_gate(map->world, &id); i++) {
        wc3loco_gate_def gate;
        assert_ok(wc3loco_get_gate(map->world, id, &gate));
        const json_t *entry = json_array_get(expected, i);
        assert_point(rect_middle(gate.area), number(entry, "x"), number(entry, "y"));
        assert_point(gate.destination, item(at(entry, "target"), 0), item(at(entry, "target"), 1));
        assert_true(gate.enabled);
    }
}

static void check_map(wc3loco_map *map, const json_t *expected)
{
    const frame *cells = &map->terrain->map;
    assert_point(cells->origin, item(at(expected, "origin"), 0), item(at(expected, "origin"), 1));
    assert_point(xy((float)cells->width / 4 + 1, (float)cells->height / 4 + 1), item(at(expected, "vertices"), 0),
                 item(at(expected, "vertices"), 1));
    check_records(read_from(&map->sources, "war3map.doo"), DOODAD_FILE, expected);
    if (json_object_get(expected, "units"))
        check_records(read_from(&map->sources, "war3mapUnits.doo"), UNIT_FILE, expected);
    check_gates(map, json_object_get(expected, "way_gates"));
    if (json_object_get(expected, "script"))
        check_script(map, at(expected, "script"));
    if (!json_object_get(expected, "info"))
        return;
    check_info(&map->info, at(expected, "info"));
    wc3loco_map_info info;
    assert_ok(wc3loco_get_map_info(map, &info));
    assert_area(info.playable, at(at(expected, "info"), "playable_bounds"));
    assert_near((double)info.region_count, number(expected, "regions"), 0);
    const json_t *first = json_array_get(at(expected, "first_region"), 0);
    if (first) {
        assert_area(info.regions->area, at(first, "rect"));
        assert_string_equal(info.regions->name, json_string_value(at(first, "name")));
        assert_near(info.regions->id, number(first, "id"), 0);
    }
}

static const json_t *expect_of(const char *map)
{
    char name[128];
    const char *extension = strstr(map, ".w3");
    (void)snprintf(name, sizeof name, "maps/current/%.*s%sexpected.json", (int)(extension ? extension - map : 99), map,
                   extension ? "." : "/");
    return expect(name);
}

static const char *const MAPS[] = {"camera.w3x", "fountain.w3x",  "painted-world.w3x", "waygate.w3m",
                                   "editor-3.0", "converted-3.0", "walkable-models"};
enum { ARCHIVE_COUNT = 4 };

TEST(every_map_gives_its_expected_values)
{
    for (size_t i = 0; i < COUNT(MAPS); i++) {
        wc3loco_map *map = open_current(MAPS[i]);
        check_map(map, expect_of(MAPS[i]));
        assert_int_equal(report_of(map).left_out, i == 0); /* One random creep names no type. */
    }
    const wc3loco_map_def project = current_def("castle-fight");
    assert_non_null(strstr(failed_open(&project, WC3LOCO_NOT_FOUND).cause, "w3x2lni"));
}

TEST(a_campaign_gives_its_map_with_its_changes)
{
    wc3loco_map_def def = current_def("steal-paper.w3n");
    def.campaign = def.map;
    wc3loco_campaign_map inner;
    assert_ok(wc3loco_list_campaign_maps(&def.campaign, NULL, &inner, 1, &(size_t){0}, NULL));
    def.map.path = inner.name;
    wc3loco_map *map = open_map(&def);
    check_map(map, at(expect_of("steal-paper.w3n"), inner.name));
    assert_true(unit_def_of(map, "Hmkg").gait.speed == 295 && unit_def_of(map, "Hmkg").body.collision_size == 16);
    assert_true(unit_def_of(map, "hrif").gait.speed == 285 && unit_def_of(map, "hpea").gait.speed == 285);
}

TEST(other_versions_of_the_info_and_its_random_groups_give_their_expected_values)
{
    const char *name = NULL;
    const json_t *expected = NULL;
    w3i_file info;
    json_t *files = (json_t *)expect_of("info");
    json_object_foreach(files, name, expected)
    {
        assert_ok(wc3loco__read_w3i(read_sample("info", name), &HEAP, &info, NULL));
        check_info(&info, expected);
        wc3loco__release_w3i(&HEAP, &info);
    }
    expected = expect_of("random-group");
    check_records(read_sample("random-group", "war3mapUnits.doo"), UNIT_FILE, expected);
    assert_ok(wc3loco__read_w3i(read_sample("random-group", "war3map.w3i"), &HEAP, &info, NULL));
    check_info(&info, at(expected, "info"));
    for (size_t i = 0; i < 5; i++) {
        const json_t *group = json_array_get(at(at(expected, "info"), "random_groups"), i);
        const json_t *row = json_array_get(json_array_get(at(group, "rows"), 0), 1); /* All rows tie. */
        for (size_t column = 0; column < json_array_size(row); column++) {
            const random_choice choice = {RANDOM_FROM_GROUP, (int32_t)number(group, "number"), (int32_t)column, 0};
            type_id type = 0;
            char letters[5];
            assert_true(wc3loco__likeliest_type(&info, &choice, &type));
            spell_type_id(type, letters);
            assert_string_equal(letters, json_string_value(json_array_get(row, column)));
        }
    }
    wc3loco__release_w3i(&HEAP, &info);
}

TEST(without_its_unit_file_a_map_keeps_its_buildings_units_and_gates)
{
    for (size_t i = 0; i < ARCHIVE_COUNT; i++) {
        wc3loco_map_def def = current_def(MAPS[i]);
        def.add_units = true;
        const wc3loco_map *whole = open_map(&def);
        unpack_map(def.map.path, MAPS[i]);
        save_file(MAPS[i], "war3mapUnits.doo", (wc3loco_bytes){(const uint8_t *)"", 0});
        def.map.path = MAPS[i];
        wc3loco_map *map = open_map(&def);
        check_gates(map, at(at(expect_of(MAPS[i]), "script"), "way_gates"));
        assert_near((double)(report_of(map).from_script - report_of(map).gates),
                    number(at(expectations, "script"), "units"), 0);
        for (const wc3loco_map_object *made = map->objects + map->first_late; made < map->objects + map->object_count;
             made++) {
            const wc3loco_map_object *placed = whole->objects + report_of(whole).destructables;
            while (strcmp(placed->type, made->type) != 0 || placed->owner != made->owner ||
                   hypotf(placed->position.x - made->position.x, placed->position.y - made->position.y) > 1)
                assert_true(++placed < whole->objects + whole->object_count);
        }
    }
}

TEST(reforged_tables_give_their_expected_values)
{
    const wc3loco_map *map = open_current("editor-3.0");
    const json_t *expected = expect("tables/reforged/expected.json");
    assert_near((double)map->types.stock[UNIT_DATA]->id_count, number(expected, "units"), 0);
    assert_near((double)map->types.stock[DESTRUCTABLE_DATA]->id_count, number(expected, "destructables"), 0);
    assert_near((double)map->types.stock[ITEM_DATA]->id_count, number(expected, "items"), 0);
    wc3loco_map_def custom = river_def();
    (void)put_w3i(new_file(&river, "war3map.w3i"), (written_info){.version = 25});
    custom.tables = reforged;
    static const char *const groups[] = {"samples", "destructable_samples", "custom_v1"};
    for (size_t i = 0; i < COUNT(groups); i++) {
        const map_types *types = i == 2 ? &open_map(&custom)->types : &map->types;
        const char *id = NULL;
        const char *column = NULL;
        json_t *fields = NULL;
        const json_t *value = NULL;
        json_object_foreach((json_t *)at(expected, groups[i]), id, fields)
        {
            const object_type type =
                wc3loco__find_type(types, i == 1 ? FAMILY_DESTRUCTABLE : FAMILY_UNIT, type_id_at(id));
            json_object_del(fields, "modelScale:hd");
            json_object_foreach(fields, column, value)
            {
                const type_field field = wc3loco__field_of_column(type.family, span_of(column));
                const char *text = json_string_value(value);
                if (text)
                    assert_string_equal(wc3loco__type_text(&type, field), text + (text[0] == '_'));
                else
                    assert_near(wc3loco__type_number(&type, field, -9),
                                json_is_null(value) ? -9 : json_number_value(value), 1e-6);
            }
        }
    }
}

static float cast_ray(const mesh *model, const placed_record *record, vec2 point)
{
    const placed_mesh placed = wc3loco__place_mesh(model, record);
    float hits[4];
    assert_true(wc3loco__cast_rays(&placed, (wc3loco_rect){point, {point.x + 1, point.y + 1}},
                                   &(height_grid){2, 2, hits}, &(int64_t){INT64_MAX}));
    return hits[0];
}

static void check_heights(const mesh *model, const placed_record *record, const json_t *rows)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        assert_near(cast_ray(model, record, xy(item(row, 0), item(row, 1))),
                    json_is_null(json_array_get(row, 2)) ? NO_SURFACE : item(row, 2), 0.01);
    }
}

static void check_models(const char *folder, const json_t *models)
{
    const placed_record unmoved = {.scale = {1, 1, 1}};
    const char *name = NULL;
    const json_t *expected = NULL;
    json_object_foreach((json_t *)models, name, expected)
    {
        mesh model;
        assert_ok(wc3loco__read_mdx(read_sample(folder, name), &HEAP, &model, NULL));
        float triangles = 0;
        for (size_t i = 0; i < json_array_size(at(expected, "alive_geosets")); i++)
            triangles += item(json_array_get(at(expected, "geoset_vertices_triangles"),
                                             (size_t)item(at(expected, "alive_geosets"), i)),
                              1);
        assert_near((double)model.count, triangles, 0);
        const placed_mesh placed = wc3loco__place_mesh(&model, &unmoved);
        assert_point(wc3loco__mesh_bounds(&placed).min, item(at(expected, "min"), 0), item(at(expected, "min"), 1));
        assert_point(wc3loco__mesh_bounds(&placed).max, item(at(expected, "max"), 0), item(at(expected, "max"), 1));
        check_heights(&model, &unmoved, at(expected, "model_heights"));
        free(model.triangles);
    }
}

TEST(models_give_their_expected_heights_by_the_ray_and_in_the_world)
{
    check_models("models", expect_of("models"));
    check_models("walkable-models", at(expect_of("walkable-models"), "models"));
    wc3loco_map *map = open_current("walkable-models");
    const json_t *decks = at(expectations, "decks");
    assert_int_equal(report_of(map).modelled_decks, json_array_size(decks));
    for (size_t i = 0; i < json_array_size(decks); i++)
        assert_ok(wc3loco_set_destructable_alive(map, (int32_t)number(json_array_get(decks, i), "editor_id"), false));
    for (size_t i = 0; i < 3 * json_array_size(decks); i++) {
        const json_t *deck = json_array_get(decks, i / 3);
        const json_t *row = json_array_get(at(deck, "heights"), i % 3);
        const vec2 point = {item(row, 0), item(row, 1)};
        const float ground = footing_at(map, point).visible_z;
        assert_ok(wc3loco_set_destructable_alive(map, (int32_t)number(deck, "editor_id"), true));
        assert_near(footing_at(map, point).visible_z,
                    json_is_null(json_array_get(row, 2)) ? ground : fmaxf(ground, item(row, 2)), 1);
        assert_ok(wc3loco_set_destructable_alive(map, (int32_t)number(deck, "editor_id"), false));
    }
}

/* The rows of numbers below a file's first line. An empty cell is 0. */
static size_t read_numbers(const char *name, size_t columns, float *numbers, size_t capacity)
{
    file_writer file = read_file(shared_path("maps/current/models/%s", name));
    put_u8(&file, 0);
    size_t count = 0;
    for (const char *mark = strchr((const char *)file.data, '\n'); mark[1]; mark = strpbrk(mark + 1, ",\n")) {
        assert_true(count < capacity);
        numbers[count++] = strchr("\r\n", mark[1]) ? 0 : strtof(mark + 1, NULL);
    }
    return count / columns;
}

TEST(the_wooden_bridge_gives_the_heights_that_the_game_does)
{
    triangle triangles[64];
    float corners[64 * 9];
    float measured[28][4] = {{0}};
    const mesh model = {triangles, read_numbers("lt06_triangles.csv", 9, corners, COUNT(corners)), 0};
    memcpy(triangles, corners, sizeof triangles);
    assert_int_equal(read_numbers("lt06_heights.csv", 4, (float *)measured, 4 * COUNT(measured)), 28);

    /* The river map, with its ground put out of the way. */
    wc3loco_map_def def = river_def();
    wc3loco_world_info flat;
    assert_ok(wc3loco_get_world_info(field_world(NULL), &flat));
    def.terrain = flat.terrain;
    remove_file(&river, "war3map.w3e");
    def.tables = current_def("").tables;
    const placed_record record = {.position = {1024, 672, -192}, .scale = {1, 1, 1}, .facing = DEGREES(90)};
    const placed_object bridge = {"LT06", {0, 672, -192}, record.facing, BRIDGE, 100, NULL};
    put_doodads(new_file(&river, "war3map.doo"), (placed_layout){8, 11, true}, &bridge, 1);
    put_mdx_triangles(new_file(&game, "WoodBridgeLarge0.mdx"), corners, model.count);
    wc3loco_map *map = open_map(&def);
    for (size_t i = 0; i < COUNT(measured); i++) {
        const float *row = measured[i];
        assert_near(cast_ray(&model, &record, xy(row[0], row[1])), row[2] ? row[3] : NO_SURFACE, 0.001);
        assert_near(footing_at(map, xy(row[0] - 1024, row[1])).visible_z, row[2] ? row[3] : FIELD_GROUND, 1);
    }
}

/* Walks a footman until its order ends. Gives how far it walked, without its jumps. */
static float walk_footman(wc3loco_map *map, vec2 from, vec2 to)
{
    wc3loco_unit_def def = unit_def_of(map, "hfoo");
    def.position = from;
    wc3loco_unit_id unit;
    assert_ok(wc3loco_add_unit(map->world, &def, &unit));
    assert_ok(wc3loco_order_unit(map->world, unit, wc3loco_move_order(to)));
    float walked = 0;
    wc3loco_unit_state now = unit_state(map->world, unit);
    for (int tick = 0; now.has_order; tick++) {
        assert_true(tick < 20000);
        const wc3loco_unit_state before = now;
        assert_ok(wc3loco_step(map->world));
        now = unit_state(map->world, unit);
        const float stride = vec_distance(before.position, now.position);
        walked += stride < WC3LOCO_TILE_SIZE ? stride : 0;
    }
    assert_point(now.position, to.x, to.y);
    assert_ok(wc3loco_remove_unit(map->world, unit));
    return walked;
}

TEST(on_fountain_each_bridge_is_crossed_and_nobody_climbs_its_side)
{
    wc3loco_map *map = open_current("fountain.w3x");
    const json_t *bridges = at(expect_of("fountain.w3x"), "bridges");
    for (size_t i = 0; i < json_array_size(bridges); i++) {
        const json_t *bridge = json_array_get(bridges, i);
        const vec2 middle = {number(bridge, "x"), number(bridge, "y")};
        const json_t *rail = json_array_get(at(bridge, "a_rail_point_on_each_side"), 0);
        const vec2 across = fabsf(item(rail, 0) - middle.x) > 32 ? xy(1, 0) : xy(0, 1);
        const vec2 along = vec_right(across);
        int rail_cells = 0;
        for (int32_t cell = 0; cell < 32 * 22; cell++) {
            const vec2 offset = centre(cell % 32 - 16, cell / 32 - 11);
            const vec2 point = vec_add(middle, vec_add(vec_scale(along, offset.x), vec_scale(across, offset.y)));
            const bool blocked = flags_at(map, point) & WC3LOCO_UNWALKABLE;
            assert_int_equal(blocked, fabsf(offset.y) > 9 * 32);
            rail_cells += blocked;
        }
        assert_near(rail_cells, number(bridge, "guessed_rail_cells"), 0);
        const vec2 reach = vec_scale(along, 560);
        assert_near(walk_footman(map, vec_sub(middle, reach), vec_add(middle, reach)), 1120, 8);
    }
    bool reachable = true;
    assert_ok(
        wc3loco_test_reachable(map->world, unit_def_of(map, "hfoo").body, xy(-6032, 592), xy(-6224, 592), &reachable));
    assert_false(reachable);
}

TEST(on_painted_world_a_unit_takes_a_gate_because_it_is_shorter)
{
    const vec2 from = {-4480, 256};
    const vec2 to = {4000, 256};
    wc3loco_map_def def = current_def("painted-world.w3x");
    assert_true(walk_footman(open_map(&def), from, to) < 1000);
    def.add_gates = false;
    assert_true(walk_footman(open_map(&def), from, to) > vec_distance(from, to));
}

static int finish(void **state)
{
    wc3loco_destroy_tables(reforged);
    json_decref(expectations);
    free(sample.data);
    return remove_scratch_folder(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_map_gives_its_expected_values),
        RUN(a_campaign_gives_its_map_with_its_changes),
        RUN(other_versions_of_the_info_and_its_random_groups_give_their_expected_values),
        RUN(without_its_unit_file_a_map_keeps_its_buildings_units_and_gates),
        RUN(reforged_tables_give_their_expected_values),
        RUN(models_give_their_expected_heights_by_the_ray_and_in_the_world),
        RUN(the_wooden_bridge_gives_the_heights_that_the_game_does),
        RUN(on_fountain_each_bridge_is_crossed_and_nobody_climbs_its_side),
        RUN(on_painted_world_a_unit_takes_a_gate_because_it_is_shorter),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, finish);
}
