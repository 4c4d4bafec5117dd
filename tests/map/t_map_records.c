/* A map's info, and its objects beyond the plain ones: random records, items, way gates and what the script creates. */
#include <string.h>

#include "river_map.h"
#include "support/current_files.h"

static wc3loco_map_info map_info(const wc3loco_map *map)
{
    wc3loco_map_info info;
    assert_ok(wc3loco_get_map_info(map, &info));
    return info;
}

static wc3loco_map_def informed_def(void)
{
    wc3loco_map_def def = river_def();
    (void)put_w3i(new_file(&river, "war3map.w3i"), (written_info){.version = 25, .editor = 6059});
    put_w3r(new_file(&river, "war3map.w3r"), 5);
    def.add_units = def.add_gates = true;
    return def;
}

static void place_units(const placed_object *units, size_t count)
{
    put_units(new_file(&river, "war3mapUnits.doo"), (placed_layout){13, 9, true}, units, count);
}

TEST(the_info_gives_the_playable_area_the_starts_and_the_regions)
{
    wc3loco_map_def def = informed_def();
    wc3loco_map_info info = map_info(open_map(&def));
    assert_point(info.playable.min, 128, 384);
    assert_point(info.playable.max, 2048 - 256, 2048 - 512);
    assert_true(info.start_count == 2 && info.region_count == 2 && !info.melee);
    assert_string_equal(info.data_set, "Custom_V1");
    assert_string_equal(info.regions[1].name, "Far bank");

    def = river_def();
    def.add_objects = false;
    info = map_info(open_map(&def));
    assert_point(info.playable.max, 2048, 2048);
    assert_true(info.start_count == 1 && info.region_count == 0 && info.data_set[0] == '\0');
    assert_point(info.starts[0].position, 512, 512);
}

TEST(a_damaged_file_that_a_map_can_do_without_costs_one_note)
{
    static const char *const names[] = {"war3mapUnits.doo", "war3map.w3i",         "war3map.w3r",
                                        "war3map.w3t",      "Units\\ItemData.slk", "Units\\UnitSkin.txt"};
    for (size_t i = 0; i < COUNT(names); i++) {
        const wc3loco_map_def def = informed_def();
        put_text(new_file(&river, names[i]), "[junk");
        const wc3loco_map *map = open_map(&def);
        assert_true(report_of(map).note_count == 1 && is_noted(map, names[i] + (i >= 4 ? strlen("Units\\") : 0)));
        assert_true(report_of(map).destructables == 5 && report_of(map).buildings == (i > 0));
    }
}

TEST(an_empty_table_in_a_map_costs_a_note_and_that_of_the_game_serves)
{
    static const char *const forms[] = {"", "\r\n", "ID;PWXL;N;E", "ID;PWXL;N;E\r\nE\r\n",
                                        "ID\nC;X1;Y1;K\"unitID\"\nE\n"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        const wc3loco_map_def def = river_def();
        put_text(new_file(&river, "Units\\UnitData.slk"), forms[i]);
        (void)new_file(&river, "war3map.w3u");
        const wc3loco_map *map = open_map(&def);
        assert_true(report_of(map).buildings == 1 && report_of(map).note_count == 2);
        assert_true(is_noted(map, "UnitData.slk: the map's table is empty") && is_noted(map, "war3map.w3u"));
    }
}

TEST(random_records_take_their_likeliest_entry_and_items_are_not_missed)
{
    const wc3loco_map_def def = informed_def();
    const placed_object units[] = {{"bDNR", {256, 256, 0}, 0, 1, 0, &(unit_links){-1, 2, 0, "hfoo30 hhou35 hgry35"}},
                                   {"bDNR", {256, 640, 0}, 0, 2, 0, &(unit_links){-1, 1, 1, NULL}},
                                   {"uDNR", {512, 256, 0}, 0, 3, 0, &(unit_links){-1, 2, 0, "hgry20"}},
                                   {"uDNR", {0, 0, 0}, 0, 4, 0, &(unit_links){-1, 2, 0, "----60 hfoo40"}},
                                   {"uDNR", {0, 0, 0}, 0, 5, 0, &(unit_links){-1, 1, 0, NULL}},
                                   {"uDNR", {0, 0, 0}, 0, 6, 0, &(unit_links){-1, 0, 3, NULL}},
                                   {"hfoo", {512, 512, 0}, 0, 7, 0, &(unit_links){-1, 2, 0, "hhou99"}},
                                   {"iDNR", {0, 0, 0}, 0, 8, 0, NULL},
                                   {"ratf", {0, 0, 0}, 0, 9, 0, NULL},
                                   {"I000", {0, 0, 0}, 0, 10, 0, NULL}};
    place_units(units, COUNT(units));
    write_table(&game, "Units\\ItemData.slk", "itemID,class\nratf,Artifact\n");
    file_writer *items = new_file(&river, "war3map.w3t");
    put_i32(items, 2);
    put_i32(items, 0);
    put_i32(items, 1);
    put_change(items, 2, "ratf", "I000", 0);
    const wc3loco_map *map = open_map(&def);
    assert_string_equal(object_of(map, WC3LOCO_OBJECT_BUILDING, 1).type, "hhou");
    assert_string_equal(object_of(map, WC3LOCO_OBJECT_BUILDING, 2).type, "hhou");
    assert_string_equal(object_of(map, WC3LOCO_OBJECT_UNIT, 3).type, "hgry");
    const wc3loco_map_report report = report_of(map);
    assert_true(report.buildings == 2 && report.units == 2 && report.items == 3 && report.left_out == 1);
    assert_true(report.note_count == 1 && is_noted(map, "uDNR"));
}

static wc3loco_gate_def gate_of(wc3loco_map *map, int32_t editor_id)
{
    wc3loco_gate_def gate;
    assert_ok(wc3loco_get_gate(wc3loco_get_map_world(map), object_of(map, WC3LOCO_OBJECT_GATE, editor_id).gate, &gate));
    return gate;
}

TEST(a_record_is_a_gate_by_the_id_of_its_region_and_only_on_request)
{
    wc3loco_map_def def = informed_def();
    const placed_object units[] = {{"nwgt", {256, 1280, 0}, 0, 1, 0, &(unit_links){.gate_region = 0}},
                                   {"hhou", {1792, 1792, 0}, 0, 2, 0, &(unit_links){.gate_region = 7}},
                                   {"hfoo", {512, 512, 0}, 0, 3, 0, &(unit_links){.gate_region = 0}},
                                   {"nwgt", {0, 0, 0}, 0, 4, 0, &(unit_links){.gate_region = -1}},
                                   {"nwgt", {0, 0, 0}, 0, 5, 0, &(unit_links){.gate_region = 1}}};
    place_units(units, COUNT(units));
    wc3loco_map *map = open_map(&def);
    assert_true(report_of(map).gates == 2 && is_noted(map, "no known region"));
    assert_true(gate_of(map, 1).enabled && object_of(map, WC3LOCO_OBJECT_GATE, 1).alive);
    assert_point(gate_of(map, 1).area.min, 56, 1080);
    assert_point(gate_of(map, 1).area.max, 456, 1480);
    assert_point(gate_of(map, 1).destination, 1856, 512);
    assert_point(gate_of(map, 2).destination, 64, 64);
    def.add_gates = wc3loco_default_map_def("").add_gates;
    assert_false(wc3loco_next_gate(wc3loco_get_map_world(open_map(&def)), &(wc3loco_gate_id){0}));
}

static const char SCRIPT[] = "function main takes nothing returns nothing\n"
                             "local unit u=CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE),'hhou',1850.,1800.,270.)\n"
                             "call WaygateSetDestination(u,64,96)\n"
                             "call CreateUnit(Player(1),'hfoo',1800.,1801.,0)\n"
                             "call CreateDestructable('LTlt',128.9,128,270,1,0)\n"
                             "call CreateDestructable('LTlt',130,150,270,1,0)\n"
                             "call CreateDeadDestructable('LTg1',1800,1100,0,1,0)\n"
                             "endfunction\n";

TEST(the_script_stands_in_for_a_unit_file_that_is_missing_damaged_or_holds_only_starts)
{
    for (int form = 0; form < 3; form++) {
        const wc3loco_map_def def = informed_def();
        put_text(new_file(&river, form == 0 ? "war3map.j" : "Scripts\\war3map.j"), SCRIPT);
        put_text(new_file(&game, "Units\\DestructableSkin.txt"), "[LTg1]\nfixedRot=270\n");
        assert_int_equal(report_of(open_map(&def)).from_script, 0);
        place_units(&(placed_object){.type = "sloc"}, 1);
        file_in(&river, "war3mapUnits.doo")->size -= form == 1;
        if (form == 2)
            remove_file(&river, "war3mapUnits.doo");
        wc3loco_map *map = open_map(&def);
        const wc3loco_map_report report = report_of(map);
        assert_true(report.from_script == 4 && report.destructables == 6 && is_noted(map, "war3map.j"));
        /* A texture of 4 by 4 cells snaps to multiples of 64, and one of 4 by 2 to 32 more on its short axis. */
        const wc3loco_map_object farm = object_of(map, WC3LOCO_OBJECT_BUILDING, -1);
        assert_true(farm.from_script && farm.owner == 15 && farm.position.z == 32);
        assert_point(xy(farm.position.x, farm.position.y), 1792, 1792);
        const wc3loco_map_object door = object_of(map, WC3LOCO_OBJECT_DESTRUCTABLE, -5);
        assert_point(xy(door.position.x, door.position.y), 1792, 1120);
        assert_ok(wc3loco_set_destructable_alive(map, -5, !door.alive));
        assert_true(flags_at(map, xy(1792, 1100)) & WC3LOCO_UNWALKABLE);
        assert_false(gate_of(map, -1).enabled);
        const wc3loco_unit_id footman = object_of(map, WC3LOCO_OBJECT_UNIT, -2).unit;
        assert_false(flags_at(map, unit_state(wc3loco_get_map_world(map), footman).position) & WC3LOCO_UNWALKABLE);
    }
}

TEST(with_both_languages_the_info_chooses_and_a_script_without_main_is_noted)
{
    const wc3loco_map_def def = informed_def();
    remove_file(&river, "war3mapUnits.doo");
    put_text(new_file(&river, "war3map.j"), SCRIPT);
    put_text(new_file(&river, "war3map.lua"), "function config() end");
    assert_int_equal(report_of(open_map(&def)).buildings, 1);
    assert_no_leak_on_failure(def);
    (void)put_w3i(new_file(&river, "war3map.w3i"), (written_info){.version = 31, .lua = true});
    assert_true(is_noted(open_map(&def), "war3map.lua has no function `main`"));
}

TEST(gates_past_the_limit_of_a_world_are_noted)
{
    const wc3loco_map_def def = informed_def();
    remove_file(&river, "war3mapUnits.doo");
    put_text(new_file(&river, "war3map.lua"), "function a() u=CreateUnit(p,1,0,0,0) WaygateSetDestination(u,9,9) end "
                                              "function b() a()a()a()a() end function c() b()b()b()b() end "
                                              "function d() c()c()c()c() end function main() d()d()d()d() end");
    const wc3loco_map *map = open_map(&def);
    assert_true(report_of(map).gates == WC3LOCO_MAX_GATES && is_noted(map, "a world holds, left out: 1 "));
}

TEST(the_known_types_are_listed_once_each_in_order)
{
    const wc3loco_map_def def = river_def();
    const wc3loco_map *map = open_map(&def);
    static const char *const ids[] = {"hfoo", "hgry", "hhou", "B000", "DTrx", "LT00", "LTg1", "LTlt"};
    wc3loco_map_type types[COUNT(ids)];
    size_t count = 0;
    assert_int_equal(wc3loco_list_map_types(map, NULL, 0, &count), WC3LOCO_BUFFER_TOO_SMALL);
    assert_int_equal(count, COUNT(ids));
    assert_ok(wc3loco_list_map_types(map, types, count, &count));
    for (size_t i = 0; i < count; i++)
        assert_string_equal(types[i].id, ids[i]);
    assert_true(types[1].kind == WC3LOCO_OBJECT_UNIT && types[2].kind == WC3LOCO_OBJECT_BUILDING);
    assert_true(types[3].kind == WC3LOCO_OBJECT_DESTRUCTABLE && strcmp(types[3].base, "DTrx") == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_info_gives_the_playable_area_the_starts_and_the_regions),
        RUN(a_damaged_file_that_a_map_can_do_without_costs_one_note),
        RUN(an_empty_table_in_a_map_costs_a_note_and_that_of_the_game_serves),
        RUN(random_records_take_their_likeliest_entry_and_items_are_not_missed),
        RUN(a_record_is_a_gate_by_the_id_of_its_region_and_only_on_request),
        RUN(the_script_stands_in_for_a_unit_file_that_is_missing_damaged_or_holds_only_starts),
        RUN(with_both_languages_the_info_chooses_and_a_script_without_main_is_noted),
        RUN(gates_past_the_limit_of_a_world_are_noted),
        RUN(the_known_types_are_listed_once_each_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
