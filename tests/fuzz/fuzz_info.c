/* A map's info, its regions, and a campaign's list of maps. */
#include "base/valid.h"
#include "formats/w3f.h"
#include "formats/w3i.h"
#include "formats/w3r.h"
#include "fuzz.h"

static const wc3loco_allocator HEAP = {0};

static void read_as_info(wc3loco_bytes input)
{
    w3i_file info;
    wc3loco_error error = {0};
    if (accepted(wc3loco__read_w3i(input, &HEAP, &info, &error), &error, input.size)) {
        REQUIRE(valid_rect(info.camera_bounds) && info.tables < DATA_SET_COUNT && info.random_types.count < input.size);
        for (size_t i = 0; i < info.start_count; i++)
            REQUIRE(valid_point(info.starts[i].position));
    }
    wc3loco__release_w3i(&HEAP, &info);
}

static void read_as_regions(wc3loco_bytes input)
{
    map_regions regions;
    wc3loco_error error = {0};
    if (accepted(wc3loco__read_w3r(input, &HEAP, &regions, &error), &error, input.size))
        for (size_t i = 0; i < regions.count; i++)
            REQUIRE(valid_rect(regions.items[i].area) && strlen(regions.items[i].name) < input.size);
    wc3loco__release_regions(&HEAP, &regions);
}

static void read_as_campaign(wc3loco_bytes input)
{
    wc3loco_campaign_map first = {""};
    size_t count = 0;
    wc3loco_error error = {0};
    if (accepted(wc3loco__read_w3f(input, &first, 1, &count, &error), &error, input.size))
        REQUIRE(count < input.size && strlen(first.name) < input.size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_info((wc3loco_bytes){data, size});
    read_as_regions((wc3loco_bytes){data, size});
    read_as_campaign((wc3loco_bytes){data, size});
    return 0;
}
