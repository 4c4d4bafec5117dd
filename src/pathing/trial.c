#include "pathing/trial.h"

#include "base/memory.h"
#include "base/result.h"

static void flip(fit_plane *fit, flipped_cells cells)
{
    const cell first = cells.first;
    fit_flip(fit, first.x, first.y, cells.bits);
    wc3loco__regions_touch(&fit->labels, (cell_rect){{first.x + lowest_bit(cells.bits), first.y},
                                                     {first.x + highest_bit(cells.bits), first.y}});
}

wc3loco_status wc3loco__trial_flip(trial *changes, const wc3loco_allocator *allocator, fit_plane *fit, cell first,
                                   uint64_t bits)
{
    if (!bits)
        return WC3LOCO_OK;
    TRY(RESERVE(allocator, changes->log, changes->capacity, changes->count + 1));
    changes->log[changes->count] = (flipped_cells){bits, first};
    flip(fit, changes->log[changes->count++]);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__trial_lay(trial *changes, const wc3loco_allocator *allocator, fit_plane *fit,
                                  const stamp *shape, wc3loco_cell_flags blocked_by)
{
    const cell_rect centres = rect_intersection(centres_touching(shape->cells, fit->side), frame_cells(&fit->map));
    for (int32_t y = centres.min.y; y <= centres.max.y; y++) {
        for (int32_t x = centres.min.x; x <= centres.max.x; x += STAMP_ROW_CELLS) {
            const uint64_t closed = stamp_blocked_row(shape, blocked_by, fit->side, (cell){x, y});
            TRY(wc3loco__trial_flip(changes, allocator, fit, (cell){x, y}, closed & plane_read(&fit->rows, x, y)));
        }
    }
    return WC3LOCO_OK;
}

void wc3loco__trial_undo(trial *changes, fit_plane *fit)
{
    while (changes->count > 0)
        flip(fit, changes->log[--changes->count]);
}

void wc3loco__trial_free(trial *changes, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, changes->log);
}
