#include "routing/overlay.h"

#include "base/memory.h"
#include "base/result.h"

enum { CLOSE_WORK = 1, UNIT_ROW_WORK = 6 };

/* Each entry closes at least one more cell, in one of the two copies. */
enum { BARRED_SIDE = 2 * MAX_BODY_SIDE - 1, ENTRIES_A_BODY = 2 * BARRED_SIDE * BARRED_SIDE, MOST_ENTRIES = 16384 };

wc3loco_status wc3loco__overlay_reserve(overlay *cover, const wc3loco_allocator *allocator, uint32_t bodies)
{
    const int32_t most = min_i32((int32_t)bodies * ENTRIES_A_BODY + 2 * WORD_BITS, MOST_ENTRIES);
    TRY(RESERVE(allocator, cover->log, cover->capacity, (size_t)most));
    cover->most = most;
    return WC3LOCO_OK;
}

void wc3loco__overlay_free(overlay *cover, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, cover->log);
    *cover = (overlay){0};
}

static void flip(fit_plane *fit, closed_cells cells)
{
    plane_flip(cells.in_columns ? &fit->columns : &fit->rows, cells.x, cells.y, cells.bits);
}

static void close_bits(overlay *cover, fit_plane *fit, bool in_columns, cell first, uint64_t bits)
{
    bits &= plane_read(in_columns ? &fit->columns : &fit->rows, first.x, first.y);
    if (!bits)
        return;
    const closed_cells cells = {bits, (int16_t)first.x, (int16_t)first.y, in_columns};
    cover->log[cover->count++] = cells;
    flip(fit, cells);
}

static void close_rect(overlay *cover, fit_plane *fit, bool in_columns, cell_rect rect)
{
    for (int32_t x = rect.min.x; x <= rect.max.x; x += WORD_BITS)
        for (int32_t y = rect.min.y; y <= rect.max.y; y++)
            close_bits(cover, fit, in_columns, (cell){x, y}, low_bits(rect.max.x - x + 1));
}

static int32_t words_in(cell_rect rect)
{
    return (rect_width(rect) + WORD_BITS - 1) / WORD_BITS * rect_height(rect);
}

static bool pay(const overlay *cover, int32_t entries, int32_t cost, int32_t *work)
{
    if (cover->count + entries > cover->most || cost > *work)
        return false;
    *work -= cost;
    return true;
}

bool wc3loco__overlay_close(overlay *cover, fit_plane *fit, cell_rect centres, int32_t *work)
{
    const cell_rect rect = rect_intersection(centres, frame_cells(&fit->map));
    if (rect_is_empty(rect))
        return true;
    const int32_t entries = words_in(rect) + words_in(rect_transposed(rect));
    if (!pay(cover, entries, entries * CLOSE_WORK, work))
        return false;
    close_rect(cover, fit, false, rect);
    close_rect(cover, fit, true, rect_transposed(rect));
    return true;
}

/* The block is at most a word on a side. Rows that cannot be paid for stay open. */
static void close_units_in_block(overlay *cover, const space *room, cell_rect block, int32_t *work)
{
    fit_plane *fit = room->fit;
    uint64_t columns[WORD_BITS] = {0};
    uint64_t touched = 0;
    for (int32_t y = block.min.y; y <= block.max.y && pay(cover, 1 + WORD_BITS, UNIT_ROW_WORK, work); y++) {
        const uint64_t taken = plane_read(&fit->rows, block.min.x, y) & ~wc3loco__space_row(room, block.min.x, y) &
                               low_bits(rect_width(block));
        close_bits(cover, fit, false, (cell){block.min.x, y}, taken);
        for (uint64_t rest = taken; rest; rest &= rest - 1)
            columns[lowest_bit(rest)] |= UINT64_C(1) << (y - block.min.y);
        touched |= taken;
    }
    for (; touched; touched &= touched - 1)
        close_bits(cover, fit, true, (cell){block.min.y, block.min.x + lowest_bit(touched)},
                   columns[lowest_bit(touched)]);
}

void wc3loco__overlay_close_units(overlay *cover, const space *room, cell_rect area, int32_t *work)
{
    const cell_rect rect = rect_intersection(area, frame_cells(&room->fit->map));
    if (room->layer == LAYER_NONE)
        return;
    for (int32_t y = rect.min.y; y <= rect.max.y; y += WORD_BITS) {
        for (int32_t x = rect.min.x; x <= rect.max.x; x += WORD_BITS) {
            const cell_rect block = {{x, y}, {x + WORD_BITS - 1, y + WORD_BITS - 1}};
            close_units_in_block(cover, room, rect_intersection(block, rect), work);
        }
    }
}

void wc3loco__overlay_lift(overlay *cover, fit_plane *fit)
{
    while (cover->count > 0)
        flip(fit, cover->log[--cover->count]);
}
