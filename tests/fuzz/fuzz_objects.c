/* Both files of placed objects, a map's changes to types, and the header of an archive. */
#include "base/valid.h"
#include "formats/mpq_header.h"
#include "formats/placements.h"
#include "formats/type_table.h"
#include "fuzz.h"

static void read_as_placements(wc3loco_bytes input, placement_file file)
{
    const wc3loco_allocator allocator = {0};
    placed_records records;
    wc3loco_error error = {0};
    if (!accepted(wc3loco__read_placements(input, file, &allocator, &records, &error), &error, input.size))
        return;
    REQUIRE(records.count < input.size);
    for (size_t i = 0; i < records.count; i++)
        REQUIRE(valid_point3(records.items[i].position) && valid_length(records.items[i].facing));
    free(records.items);
}

static void read_as_overrides(wc3loco_bytes input, type_family family)
{
    type_table table = {0};
    wc3loco_error error = {0};
    if (accepted(wc3loco__read_overrides(input, family, &table, &error), &error, input.size))
        REQUIRE(table.values.count < input.size && table.text_size < input.size);
    wc3loco__release_type_table(&table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const wc3loco_bytes input = {data, size};
    read_as_placements(input, DOODAD_FILE);
    read_as_placements(input, UNIT_FILE);
    read_as_overrides(input, FAMILY_UNIT);
    read_as_overrides(input, FAMILY_DESTRUCTABLE);
    wc3loco_error error = {0};
    const wc3loco_status status = wc3loco__check_mpq_header(input, size, (file_place){0}, &error);
    REQUIRE(status == WC3LOCO_NOT_FOUND || !accepted(status, &error, size) || size >= 32);
    return 0;
}
