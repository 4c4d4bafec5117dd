#include "pathing/grid_planes.h"

#include "base/result.h"
#include "pathing/regions.h"

/* A bit for each cell. The product gathers the lowest bit of each byte in the highest byte. */
static uint8_t open_cells(flag_row flags, wc3loco_cell_flags blocked_by)
{
    const flag_row open = blocked_by ? where_bit(~flags, blocked_by, 1) : EACH_BYTE;
    return (uint8_t)(open * UINT64_C(0x0102040810204080) >> (WORD_BITS - CHAR_BIT));
}

/* It reads whole rows of patches. */
static void read_cells(const grid *live, blocking_kind *kind, cell_rect cells)
{
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        for (int32_t x = cells.min.x & -PATCH_SIDE; x <= cells.max.x; x += PATCH_SIDE) {
            const flag_row flags = row_flags(patch_row_at(live, (cell){x, y}), kind->sources);
            *plane_byte(&kind->open, x, y) =
                open_cells(flags, kind->blocked_by) & (uint8_t)low_bits(live->map.width - x);
        }
    }
}

void wc3loco__grid_refresh_planes(grid *live, cell_rect cells)
{
    for (blocking_kind *kind = live->kinds; kind < live->kinds + BLOCKING_KINDS; kind++) {
        if (!kind->open.words)
            continue;
        read_cells(live, kind, cells);
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (kind->fits[i])
                wc3loco__fit_patch(kind->fits[i], &kind->open, cells);
    }
}

static int32_t kind_index(wc3loco_cell_flags blocked_by, grid_sources sources)
{
    if (!blocked_by || sources == FROM_NOTHING)
        return 0;
    return (blocking_flag_index(blocked_by) - 1) * FROM_LASTING + (int32_t)sources;
}

const bitplane *wc3loco__grid_open_cells(const grid *live, wc3loco_cell_flags blocked_by)
{
    return &live->kinds[kind_index(blocked_by, FROM_BOTH)].open;
}

wc3loco_status wc3loco__grid_fit(grid *live, wc3loco_cell_flags blocked_by, grid_sources sources, int32_t side,
                                 fit_plane **fit)
{
    blocking_kind *kind = &live->kinds[kind_index(blocked_by, sources)];
    if (!kind->open.words) {
        TRY(wc3loco__plane_init(&kind->open, &live->allocator, live->map.width, live->map.height));
        kind->blocked_by = blocked_by;
        kind->sources = sources;
        read_cells(live, kind, frame_cells(&live->map));
    }
    if (!kind->fits[side - 1])
        TRY(wc3loco__fit_create(&live->allocator, &live->map, &kind->open, side, &kind->fits[side - 1]));
    *fit = kind->fits[side - 1];
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__grid_copy_planes(grid *live, const grid *twin)
{
    live->coarse = twin->coarse ? wc3loco__duplicate(&live->allocator, twin->coarse, 1, twin->coarse->size) : NULL;
    if (twin->coarse && !live->coarse)
        return WC3LOCO_OUT_OF_MEMORY;
    for (int32_t index = 0; index < BLOCKING_KINDS; index++) {
        const blocking_kind *source = &twin->kinds[index];
        blocking_kind *kind = &live->kinds[index];
        if (!source->open.words)
            continue;
        TRY(wc3loco__plane_copy(&kind->open, &live->allocator, &source->open));
        kind->blocked_by = source->blocked_by;
        kind->sources = source->sources;
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (source->fits[i])
                TRY(wc3loco__fit_copy(&live->allocator, source->fits[i], &kind->fits[i]));
    }
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__grid_refresh_labels(grid *live)
{
    for (blocking_kind *kind = live->kinds; kind < live->kinds + BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (kind->fits[i] && kind->fits[i]->labels.stale_count > 0)
                TRY(wc3loco__prepare_regions(kind->fits[i], &live->allocator));
    return WC3LOCO_OK;
}
