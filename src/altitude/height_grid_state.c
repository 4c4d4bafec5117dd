#include "altitude/height_grid_state.h"

void wc3loco__code_heights(codec *io, height_grid *samples, const wc3loco_allocator *allocator)
{
    bool present = samples->heights != NULL;
    code_bool(io, &present);
    if (!present)
        return;
    code_i32(io, &samples->columns, 1, WC3LOCO_MAX_MAP_SIDE);
    code_i32(io, &samples->rows, 1, WC3LOCO_MAX_MAP_SIDE);
    const size_t count = height_count(samples);
    if (!is_reading(io)) {
        wc3loco__codec_put(io, samples->heights, count * sizeof(float));
        return;
    }
    const uint8_t *bytes = wc3loco__codec_take(io, count * sizeof(float));
    if (!bytes)
        return;
    samples->heights = wc3loco__duplicate(allocator, bytes, count, sizeof(float));
    wc3loco__codec_try(io, samples->heights ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY);
}
