#include "formats/w3r.h"

#include "base/memory.h"
#include "base/valid.h"
#include "formats/cursor.h"

enum { FIRST_VERSION = 5, LAST_VERSION = 7, SHORTEST_REGION = 30 };

static wc3loco_status read_region(cursor *in, int32_t version, wc3loco_map_region *region)
{
    const file_place place = cursor_place(in, in->at);
    const vec2 corner = cursor_vec2(in);
    region->area = rect_of_corners(corner, cursor_vec2(in));
    region->name = cursor_text(in);
    region->id = cursor_i32(in);
    cursor_skip(in, sizeof(type_id)); /* Weather. */
    cursor_skip_texts(in, 1);         /* Sound. */
    cursor_skip(in, version == LAST_VERSION ? 12 : 4);
    TRY(cursor_check(in, "a region"));
    return valid_rect(region->area) ? WC3LOCO_OK
                                    : wc3loco__fail(in->error, WC3LOCO_DAMAGED, place, "a region is out of range");
}

wc3loco_status wc3loco__read_w3r(wc3loco_bytes bytes, const wc3loco_allocator *allocator, map_regions *regions,
                                 wc3loco_error *error)
{
    *regions = (map_regions){0};
    cursor in = cursor_on(bytes, NULL, error);
    const int32_t version = cursor_i32(&in);
    if (!in.overrun && version != FIRST_VERSION && version != LAST_VERSION)
        return wc3loco__fail(error, WC3LOCO_UNSUPPORTED_VERSION, cursor_place(&in, 0),
                             "version %d; only %d and %d can be read", version, FIRST_VERSION, LAST_VERSION);
    const size_t count = cursor_count(&in, SHORTEST_REGION);
    TRY(cursor_check(&in, "its regions"));
    regions->file = wc3loco__duplicate(allocator, bytes.data, bytes.size, 1);
    regions->items = wc3loco__allocate(allocator, count, sizeof *regions->items);
    if (!regions->file || !regions->items)
        return WC3LOCO_OUT_OF_MEMORY;
    in.bytes.data = regions->file;
    for (; regions->count < count; regions->count++)
        TRY(read_region(&in, version, &regions->items[regions->count]));
    return WC3LOCO_OK;
}

void wc3loco__release_regions(const wc3loco_allocator *allocator, map_regions *regions)
{
    wc3loco__release(allocator, regions->items);
    wc3loco__release(allocator, regions->file);
    *regions = (map_regions){0};
}
