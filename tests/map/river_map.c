#include "river_map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SOUTH DEGREES(270)

enum { MAX_OPEN_MAPS = 64 };

file_set river, game;

static wc3loco_map *open_maps[MAX_OPEN_MAPS];
static size_t open_count;

file_writer *file_in(file_set *set, const char *name)
{
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->names[i], name) == 0)
            return &set->files[i];
    assert_true(set->count < MAX_FILES);
    set->names[set->count] = name;
    return &set->files[set->count++];
}

file_writer *new_file(file_set *set, const char *name)
{
    file_writer *file = file_in(set, name);
    file->size = 0;
    return file;
}

void remove_file(file_set *set, const char *name)
{
    const ptrdiff_t index = file_in(set, name) - set->files;
    set->count--;
    set->names[index] = set->names[set->count];
    set->files[index] = set->files[set->count];
}

void write_table(file_set *set, const char *name, const char *rows)
{
    file_writer *file = new_file(set, name);
    put_text(file, "ID;PWXL\r\n");
    for (int x = 1, y = 1; *rows;) {
        const int length = (int)strcspn(rows, ",\n");
        char record[128];
        (void)snprintf(record, sizeof record, "C;X%d;Y%d;K\"%.*s\"\r\n", x, y, length, rows);
        put_text(file, record);
        y += rows[length] == '\n';
        x = rows[length] == '\n' ? 1 : x + 1;
        rows += length + 1;
    }
    put_text(file, "E\r\n");
}

static void write_terrain(void)
{
    file_writer *w3e = new_file(&river, "war3map.w3e");
    put_w3e_header(w3e, 11, 'L', 17, 17, xy(0, 0));
    for (int32_t i = 0; i < 17 * 17; i++) {
        const bool wet = i % 17 >= 6 && i % 17 <= 10;
        put_w3e_vertex(w3e, 11, (stored_vertex){i % 17 > 10 ? 128 : 0, 192, wet ? 1 : 2, wet, false});
    }
    file_writer *wpm = new_file(&river, "war3map.wpm");
    put_wpm_header(wpm, 64, 64);
    for (int32_t y = 0; y < 64; y++) {
        for (int32_t x = 0; x < 64; x++) {
            const uint32_t saved = x >= 22 && x <= 41 ? 0x0A : 0x40;
            put_u8(wpm, x >= 16 && x <= 47 && y >= 26 && y <= 37 ? 0 : saved);
        }
    }
}

static void write_objects(void)
{
    const placed_object doodads[] = {
        {"LT00", {1024, 1024, -192}, SOUTH, BRIDGE, 100, NULL}, {"LTlt", {128, 128, 0}, SOUTH, TREE, 100, NULL},
        {"LTlt", {384, 128, 0}, SOUTH, DEAD_TREE, 0, NULL},     {"LTg1", {256, 1792, 0}, 0, GATE, 100, NULL},
        {"B000", {1792, 256, 32}, SOUTH, ELEVATOR, 100, NULL},  {"LOrk", {128, 512, 0}, 0, SCENERY, 255, NULL}};
    const placed_object units[] = {{"hfoo", {1792, 1792, 32}, 1, FOOTMAN, 3, NULL},
                                   {"hhou", {1792, 1792, 32}, SOUTH, FARM, 3, NULL},
                                   {"hgry", {1024, 256, 0}, 0, GRYPHON, 27, NULL},
                                   {"sloc", {512, 512, 0}, 0, START_LOCATION, 0, NULL}};
    put_doodads(new_file(&river, "war3map.doo"), (placed_layout){8, 11, true}, doodads, COUNT(doodads));
    put_units(new_file(&river, "war3mapUnits.doo"), (placed_layout){8, 11, true}, units, COUNT(units));
    file_writer *changes = new_file(&river, "war3map.w3b");
    put_i32(changes, 2);
    put_i32(changes, 0);
    put_i32(changes, 1);
    put_change(changes, 2, "DTrx", "B000", 0);
}

static void write_filled(const char *name, uint32_t width, uint32_t height, char fill, char edge_rows)
{
    char drawing[512] = {0};
    memset(drawing, edge_rows, width * height);
    memset(drawing + width, fill, width * (height - 2));
    put_tga_drawing(new_file(&game, name), width, drawing);
}

static void write_game(void)
{
    write_table(&game, "Units\\DestructableData.slk",
                "DestructableID,walkable,pathTex,pathTexDeath,flyH,occH\n"
                "LT00,1,PathTextures\\Span.tga,PathTextures\\SpanDeath.tga,0,0\n"
                "LTlt,0,PathTextures\\4x4Default.tga,_,400,200\n"
                "LTg1,0,PathTextures\\Door.tga,PathTextures\\DoorDeath.tga,0,0\n"
                "DTrx,1,PathTextures\\Lift.tga,none,0,0\n");
    write_table(&game, "Units\\UnitData.slk",
                "unitID,movetp,moveHeight,moveFloor,turnRate,propWin,formation,pathTex\n"
                "hfoo,foot,0,0,0.6,60,0,_\n"
                "hgry,fly,240,90,0.4,45,2,_\n"
                "hhou,_,0,0,-,60,0,PathTextures\\4x4Default.tga\n");
    write_table(&game, "Units\\UnitBalance.slk",
                "unitBalanceID,collision,spd,minSpd,maxSpd,isbldg,repulse,repulseParam,repulseGroup,repulsePrio\n"
                "hfoo,31,270,0,0,0,0,0,0,0\n"
                "hgry,8,320,200,900,0,1,2,17,3\n"
                "hhou,72,-,0,0,1,0,0,0,0\n");
    write_table(&game, "Units\\UnitUI.slk",
                "unitUIID,elevRad,maxPitch,maxRoll,selZ,modelScale\nhgry,100,30,45,230,1.5\n");
    write_table(&game, "Units\\UnitWeapons.slk",
                "unitWeapID,impactZ,impactSwimZ,launchX,launchY,launchZ,launchSwimZ\nhgry,20,21,1,2,3,4\n");
    put_text(new_file(&game, "Units\\MiscGame.txt"), "[Misc]\nMinUnitSpeed=10\nMaxUnitSpeed=410\nMinBldgSpeed=25\n");
    write_filled("PathTextures\\Span.tga", 32, 12, '.', '#');
    write_filled("PathTextures\\SpanDeath.tga", 32, 12, '#', '#');
    write_filled("PathTextures\\4x4Default.tga", 4, 4, '#', '#');
    write_filled("PathTextures\\Lift.tga", 8, 8, '.', '.');
    put_tga_drawing(new_file(&game, "PathTextures\\Door.tga"), 4, "###g####");
    put_tga_drawing(new_file(&game, "PathTextures\\DoorDeath.tga"), 4, "#..##..#");
}

static wc3loco_status read_from_set(void *user_data, const char *name, wc3loco_bytes *bytes)
{
    const file_set *set = user_data;
    for (size_t i = 0; i < set->count; i++) {
        if (strcasecmp(set->names[i], name) == 0) {
            *bytes = written(&set->files[i]);
            return WC3LOCO_OK;
        }
    }
    return WC3LOCO_NOT_FOUND;
}

wc3loco_map_def river_def(void)
{
    static const wc3loco_source game_source = {"game", read_from_set, &game};
    river.count = game.count = 0;
    write_terrain();
    write_objects();
    write_game();
    wc3loco_map_def def = wc3loco_default_map_def(NULL);
    def.map = (wc3loco_source){"river", read_from_set, &river};
    def.game = &game_source;
    def.game_count = 1;
    return def;
}

wc3loco_map *open_map(const wc3loco_map_def *def)
{
    assert_true(open_count < MAX_OPEN_MAPS);
    wc3loco_error error;
    if (wc3loco_open_map(def, &open_maps[open_count], &error) != WC3LOCO_OK)
        fail_msg("%s: %s", error.file, error.cause);
    return open_maps[open_count++];
}

int close_maps(void **state)
{
    while (open_count > 0)
        wc3loco_close_map(open_maps[--open_count]);
    return destroy_scenes(state);
}

wc3loco_error failed_open(const wc3loco_map_def *def, wc3loco_status status)
{
    wc3loco_map *map = NULL;
    wc3loco_error error;
    assert_int_equal(wc3loco_open_map(def, &map, NULL), status);
    assert_int_equal(wc3loco_open_map(def, &map, &error), status);
    assert_true(!map && error.status == status && error.cause[0] != '\0');
    return error;
}

wc3loco_map_report report_of(const wc3loco_map *map)
{
    wc3loco_map_report report;
    assert_ok(wc3loco_get_map_report(map, &report));
    return report;
}

wc3loco_world_info info_of(wc3loco_map *map)
{
    wc3loco_world_info info;
    assert_ok(wc3loco_get_world_info(wc3loco_get_map_world(map), &info));
    return info;
}

wc3loco_map_object object_of(const wc3loco_map *map, wc3loco_object_kind kind, int32_t editor_id)
{
    wc3loco_map_object object;
    assert_ok(wc3loco_find_map_object(map, kind, editor_id, &object));
    return object;
}

wc3loco_unit_def unit_def_of(const wc3loco_map *map, const char *type)
{
    wc3loco_unit_def def;
    assert_ok(wc3loco_get_type_unit_def(map, type, &def));
    return def;
}

wc3loco_cell_flags flags_at(wc3loco_map *map, wc3loco_vec2 point)
{
    wc3loco_cell_flags flags = 0;
    assert_ok(wc3loco_get_cell_flags(wc3loco_get_map_world(map), wc3loco_static_filter(), point, &flags));
    return flags;
}

wc3loco_altitude footing_at(wc3loco_map *map, wc3loco_vec2 point)
{
    wc3loco_altitude altitude;
    assert_ok(wc3loco_check_ground(wc3loco_get_map_world(map), SMALL, point, 0, &altitude));
    return altitude;
}

bool is_noted(const wc3loco_map *map, const char *text)
{
    const wc3loco_map_report report = report_of(map);
    for (size_t i = 0; i < report.note_count; i++)
        if (strstr(report.notes[i], text))
            return true;
    return false;
}

void assert_same_world(wc3loco_map *a, wc3loco_map *b)
{
    wc3loco_map *const maps[] = {a, b};
    wc3loco_terrain_info terrains[2];
    uint64_t hashes[2];
    for (size_t i = 0; i < 2; i++) {
        assert_ok(wc3loco_get_terrain_info(info_of(maps[i]).terrain, &terrains[i]));
        assert_ok(wc3loco_get_hash(wc3loco_get_map_world(maps[i]), &hashes[i]));
    }
    assert_int_equal(terrains[0].hash, terrains[1].hash);
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_equal(report_of(a).guessed_textures, report_of(b).guessed_textures);
}

typedef struct heap {
    int until_failure;
    int live;
} heap;

static void *allocate(void *user_data, size_t size)
{
    heap *counts = user_data;
    if (counts->until_failure-- == 0)
        return NULL;
    counts->live++;
    return malloc(size);
}

static void release(void *user_data, void *memory)
{
    ((heap *)user_data)->live--;
    free(memory);
}

void assert_no_leak_on_failure(wc3loco_map_def def)
{
    for (int failure = 0;; failure++) {
        heap counts = {.until_failure = failure};
        def.allocator = (wc3loco_allocator){allocate, release, &counts};
        wc3loco_map *map = NULL;
        wc3loco_error error = {0};
        const wc3loco_status status = wc3loco_open_map(&def, &map, &error);
        wc3loco_close_map(map);
        assert_int_equal(counts.live, 0);
        assert_int_equal(status, counts.until_failure < 0 ? WC3LOCO_OUT_OF_MEMORY : WC3LOCO_OK);
        assert_int_equal(error.status, status);
        if (status == WC3LOCO_OK)
            break;
    }
}
