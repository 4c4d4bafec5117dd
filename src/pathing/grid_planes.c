#include "pathing/grid_planes.h"

#include "base/result.h"

static void read_cells(const grid *live, blocking_kind *kind, cell_rect cells)
{
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        for (int32_t west = cells.min.x; west <= cells.max.x; west += WORD_BITS) {
            const int32_t count = min_i32(WORD_BITS, cells.max.x - west + 1);
            uint64_t open = 0;
            for (int32_t i = 0; i < count; i++)
                open |= (uint64_t) !(wc3loco__grid_flags(live, (cell){west + i, y}, kind->sources) & kind->blocked_by)
                        << i;
            plane_flip(&kind->open, west, y, (plane_read(&kind->open, west, y) ^ open) & low_bits(count));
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
    return (blocking_flag_index(blocked_by) - 1) * FROM_BOTH + (int32_t)sources;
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
