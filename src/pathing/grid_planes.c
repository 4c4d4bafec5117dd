#include "pathing/grid_planes.h"

#include "base/result.h"
#include "pathing/regions.h"

/* Most cells lie under no patch, and those are read straight from the terrain. */
static uint64_t open_cells(const grid *live, const blocking_kind *kind, cell first, int32_t count)
{
    const uint32_t place = grid_place(live, first);
    const grid_patch *patch = live->patches[place / PATCH_CELLS];
    const uint8_t *saved = &live->terrain->cells[first.y * live->map.width + first.x];
    uint64_t open = 0;
    if (!patch && kind->sources >= FROM_BOTH) {
        for (int32_t i = 0; i < count; i++)
            open |= (uint64_t) !(decode_wpm(saved[i]) & kind->blocked_by) << i;
        return open;
    }
    for (uint32_t i = 0; i < (uint32_t)count; i++)
        open |= (uint64_t) !(combine_flags(decode_wpm(saved[i]), patch, place % PATCH_CELLS + i, kind->sources) &
                             kind->blocked_by)
                << i;
    return open;
}

static void read_cells(const grid *live, blocking_kind *kind, cell_rect cells)
{
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        for (int32_t x = cells.min.x, count = 0; x <= cells.max.x; x += count) {
            count = min_i32(PATCH_SIDE - x % PATCH_SIDE, cells.max.x - x + 1);
            const uint64_t open = open_cells(live, kind, (cell){x, y}, count);
            *plane_word(&kind->open, x, y) &= ~(low_bits(count) << plane_shift(x));
            *plane_word(&kind->open, x, y) |= open << plane_shift(x);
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
