/* A whole load. An input is a row of files, each led by its name in double angle brackets. */
#include "base/valid.h"
#include "fuzz.h"
#include "wc3loco/map.h"

static wc3loco_status read_part(void *user_data, const char *name, wc3loco_bytes *bytes)
{
    const wc3loco_bytes *input = user_data;
    char label[300];
    const size_t length = (size_t)snprintf(label, sizeof label, "<<%s>>", name);
    REQUIRE(!strstr(label, "\\..\\") && !strstr(label, "<<..\\") && !strpbrk(name, "/:") && name[0] != '\\');
    const size_t start = find_text(*input, label) + length;
    if (start > input->size)
        return WC3LOCO_NOT_FOUND;
    *bytes = (wc3loco_bytes){input->data + start, input->size - start};
    bytes->size = find_text(*bytes, "<<");
    return WC3LOCO_OK;
}

static void use_objects(wc3loco_map *map)
{
    wc3loco_map_report report;
    REQUIRE(wc3loco_get_map_report(map, &report) == WC3LOCO_OK);
    REQUIRE(report.note_count > 0 || report.left_out + report.guessed_textures == 0);
    wc3loco_map_object object;
    size_t count = 0;
    for (; wc3loco_get_map_object(map, count, &object) == WC3LOCO_OK; count++)
        if (object.kind == WC3LOCO_OBJECT_DESTRUCTABLE)
            REQUIRE(wc3loco_set_destructable_alive(map, object.editor_id, !object.alive) == WC3LOCO_OK);
    REQUIRE(count == report.destructables + report.buildings + report.units + report.gates);
    wc3loco_map_info info;
    REQUIRE(wc3loco_get_map_info(map, &info) == WC3LOCO_OK && valid_rect(info.playable));
    const wc3loco_status listed = wc3loco_list_map_types(map, NULL, 0, &count);
    REQUIRE(listed == (count > 0 ? WC3LOCO_BUFFER_TOO_SMALL : WC3LOCO_OK));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    wc3loco_bytes input = {data, size};
    wc3loco_map_def def = wc3loco_default_map_def("input");
    def.map.read = read_part;
    def.map.user_data = &input;
    def.add_units = def.add_gates = true;
    def.campaign = def.map;
    if (size % 2 == 1)
        def.rules = wc3loco_retail_rules();
    wc3loco_map *map = NULL;
    wc3loco_error error = {0};
    if (accepted(wc3loco_open_map(&def, &map, &error), &error, size))
        use_objects(map);
    wc3loco_close_map(map);
    return 0;
}
